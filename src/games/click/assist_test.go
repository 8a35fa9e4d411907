package click

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/learn"
)

func assisted(option game.Option, choice int) (*session, game.Input) {
	in := game.Input{Options: game.Options{option.ID: choice}}
	return newSession(game.Setup{Mode: game.Mode{ID: Impossible}, Seed: 1, Ranked: true, Options: in.Options}), in
}

func TestMoreTimeAndStillChipsCostARunItsRank(t *testing.T) {
	s, in := assisted(game.MoreTime, 1)
	var out game.Events
	ticks := game.Ticks(0)
	for ; out.Result == nil; ticks++ {
		s.Step(in, &out)
	}
	if ticks != 40*game.Second || out.Result.Unranked == "" || out.Answers[0].Outcome != learn.TimeOut || out.Result.Missed != s.fact() {
		t.Errorf("after %d ticks: %+v", ticks, out)
	}

	s, in = assisted(game.ChipSpeed, 2)
	before := s.Bodies[0].At
	s.Step(in, &out)
	if s.Bodies[0].At != before {
		t.Error("a still chip moved")
	}
	s.Step(game.Input{}, &out) // turning it off does not bring the rank back
	if s.Leave(&out); out.Result.Unranked == "" {
		t.Error("the run is ranked")
	}
}

func TestTheKeyboardAnswersByDigitsOrByArrows(t *testing.T) {
	s, in := assisted(game.KeyAnswers, 1)
	var out game.Events
	press := func(e input.Event) {
		e.Kind = input.KeyPress
		in.Events = []input.Event{e}
		s.Step(in, &out)
	}
	for round := range 30 {
		for _, digit := range s.question.Answer.Plain() {
			if round%2 == 0 {
				press(input.Event{Digit: map[bool]rune{true: '-', false: digit}[digit == '−']})
			}
		}
		for i := 0; round%2 == 1 && i < 10*len(s.Bodies); i++ {
			if press(input.Event{Key: input.Right}); s.chosenIsRight() {
				break
			}
		}
		if press(input.Event{Key: input.Enter}); s.score != round+1 || out.Answers[round].Outcome != learn.Right || out.Answers[round].Choices < 2 {
			t.Fatalf("round %d: %+v", round, out.Answers[round:])
		}
	}
}

func (s *session) chosenIsRight() bool {
	for _, b := range s.Bodies {
		if b.Serial == s.Chosen {
			return !b.IsPowerup && b.Choice == s.question.Answer
		}
	}
	return false
}
