package adventure

import (
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/game/gametest"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/input"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/pack"
)

func TestGatesFavourDueFactsAskThePacksAndLogEveryAnswer(t *testing.T) {
	learner := &gametest.Learner{Time: 5, Installed: []pack.Pack{{Entries: []pack.Entry{
		{Question: "Legs on a spider?", Answer: "8"}, {Question: "Plural of ox?", Answer: "oxen", Wrong: []string{"a", "b", "c"}, Subject: "English"},
	}}}}
	learner.Past.Add(&learn.Answer{Fact: "maths/7×8", Outcome: learn.Wrong})
	a := newArcade(t, FreePlay{})
	a.setup.Learner = learner
	a.start(stage.Maths, game.Fresh)
	var asked []bank.Fact
	a.playUntil(expert, func(w *sim.World) bool {
		for _, answer := range w.Answers {
			asked = append(asked, answer.Fact)
		}
		return false
	})
	if len(asked) != 11 || asked[0] != "maths/7×8" || slices.Contains(asked[1:], asked[0]) || asked[2] != "pack/Legs on a spider?" ||
		slices.Contains(asked[3:], asked[2]) || slices.Contains(asked, "pack/Plural of ox?") {
		t.Errorf("%q", asked)
	}
}

func TestTwoThumbsAndASticksWalkLookJumpAndFire(t *testing.T) {
	var h hands
	var held input.Held
	var out game.Events
	read := func(events ...input.Event) sim.Controls {
		for _, e := range events {
			held.Follow(e)
		}
		return h.read(game.Input{Events: events, Held: held}, &out)
	}
	finger := func(kind input.Kind, id int64, at draw.Vec) input.Event {
		return input.Event{Kind: kind, Finger: id, At: at}
	}
	c := read(
		finger(input.FingerDown, 1, draw.Vec{X: 200, Y: 500}), finger(input.FingerMove, 1, draw.Vec{X: 200, Y: 380}),
		finger(input.FingerDown, 2, draw.Vec{X: 800, Y: 300}), finger(input.FingerMove, 2, draw.Vec{X: 860, Y: 300}),
		finger(input.FingerDown, 3, touchButtons[jumps].Centre()), finger(input.FingerDown, 4, touchButtons[firesSecond].Centre()))
	if c.Ahead < 1 || !c.Run || c.Turn <= 0 || !c.Jump || c.Fire != [2]bool{false, true} || out.Pause {
		t.Errorf("%+v", c)
	}
	if c = read(finger(input.FingerDown, 5, touchButtons[pauses].Centre()), input.Event{Kind: input.Away}); !out.Pause || c != (sim.Controls{}) {
		t.Errorf("%+v", c)
	}
	if c = read(input.Event{Kind: input.LeftStick, At: draw.Vec{Y: -0.5}}, input.Event{Kind: input.RightStick, At: draw.Vec{X: -1}}); c.Ahead != 0.5 || c.Turn >= 0 {
		t.Errorf("%+v", c)
	}
}
