package toytest

import (
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// earlyKeyNeverAnswers presses every key that could answer in a question's first second, and keeps it down or lets it repeat.
func (s subject) earlyKeyNeverAnswers(t *testing.T) {
	t.Helper()
	const holdTime, repeatEvery = 6 * game.Second, game.Second / 4
	for _, from := range [...]game.Ticks{0, game.Second} {
		for _, upFor := range [...]game.Ticks{0, repeatEvery / 2} {
			run := s.start(quick, 1)
			PlayUntil(t, run, run.IsAsking)
			hold(run.World, from/2, sim.Controls{Aside: -1})
			hold(run.World, from/2, sim.Controls{})
			for tick := range holdTime {
				keys := sim.Controls{Ahead: 1, Jump: tick == 0, Fire: [2]bool{true}}
				if tick%repeatEvery >= repeatEvery-upFor {
					keys = sim.Controls{}
				}
				if hold(run.World, 1, keys) > 0 {
					t.Fatalf("a key pressed at tick %d, and up for %d at a time, answered", from, upFor)
				}
			}
		}
	}
}

// CheckLiningUp is for a toy in which he lines up with an answer. At every question its keys must be
// shown, and an arrow key must do as D does, and leave the camera alone. The mouse must not.
func CheckLiningUp(t *testing.T, lay Lay) {
	t.Helper()
	const pressTime, slack = game.Second / 3, 0.3
	s := subject{toy.Grown, Stage(lay, toy.Grown)}
	after := func(keys func(tick game.Ticks) sim.Controls) *bot.Run {
		run := s.start(quick, 1)
		playToRead(t, run)
		hold(run.World, game.Second, sim.Controls{Aside: -1})
		hold(run.World, game.Second, sim.Controls{})
		for tick := range pressTime {
			run.Step(keys(tick))
		}
		hold(run.World, game.Second, sim.Controls{})
		return run
	}
	byLetter := after(func(game.Ticks) sim.Controls { return sim.Controls{Aside: 1} })
	byArrow := after(func(game.Ticks) sim.Controls { return sim.Controls{Turn: 0.04, Arrow: 1} })
	byMouse := after(func(game.Ticks) sim.Controls { return sim.Controls{Turn: 0.0032} })
	isAsLetter := func(run *bot.Run) bool {
		return space.Apart(run.Hero.At, byLetter.Hero.At) < slack && run.Quiz.Chosen == byLetter.Quiz.Chosen
	}
	if !isAsLetter(byArrow) || isAsLetter(byMouse) || space.Abs(space.Turn(byArrow.Camera.Yaw, byLetter.Camera.Yaw)) > 0.02 {
		t.Errorf("D leads to %v, the arrow to %v and the mouse to %v", byLetter.Hero.At, byArrow.Hero.At, byMouse.Hero.At)
	}

	run := s.start(quick, 1)
	screen := NewScreen(t, run)
	for range s.questions() {
		playToRead(t, run)
		screen.Draw()
		for _, key := range [...]string{"A", "D"} {
			if !slices.ContainsFunc(screen.Ops, func(op draw.Op) bool { return op.Text == key }) {
				t.Errorf("%s is not shown", key)
			}
		}
		playToAnswer(t, run)
	}
}
