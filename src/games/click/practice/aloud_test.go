package practice

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/input"
)

func TestTimeSpentListeningIsNotLoggedAsThinking(t *testing.T) {
	for _, row := range []struct {
		listens, thinks, want game.Ticks
	}{
		{0, 90, 92}, {120, 90, 92},
		{120, 0, 122}, // answered before the voice had ended
	} {
		s := start(nil, "", 1)
		var out game.Events
		if s.Step(game.Input{}, &out); out.Speech == nil || out.Speech.Lines[0] != s.turn.Prompt {
			t.Fatalf("it says %+v", out.Speech)
		}
		for tick := range row.listens + row.thinks {
			s.Step(game.Input{Voice: game.Voice{Busy: tick < row.listens}}, &game.Events{})
		}
		out = game.Events{}
		click := input.Event{Kind: input.Press, Target: s.chip(0)}
		s.Step(game.Input{Events: []input.Event{click}, Voice: game.Voice{Busy: row.thinks == 0}}, &out)
		if took := out.Answers[0].Took; took != row.want.Span() || out.Speech == nil {
			t.Errorf("%+v took %v, and says %v", row, took, out.Speech)
		}
	}
}
