package gallery

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/toytest"
)

func lay(p *stage.Plan, name stage.AreaName, level toy.Level) { Lay(p, name, level, 2) }

func TestItIsAToy(t *testing.T) { toytest.Check(t, lay) }

func TestArrowsLineHimUpAndTheKeysAreShown(t *testing.T) { toytest.CheckLiningUp(t, lay) }

// atQuestion returns a run whose first question has just come.
func atQuestion(t *testing.T, level toy.Level, weapon sim.Weapon) *bot.Run {
	t.Helper()
	s := toytest.Stage(lay, level)
	setup := bot.SetupOf(s, 1)
	setup.Weapons[0] = weapon
	run := bot.NewRun(setup, sim.CheckpointAt(s.Area(toytest.Name)), bot.Expert)
	toytest.PlayUntil(t, run, run.IsAsking)
	return run
}

func TestHoldingOrMashingFireAnswersNothing(t *testing.T) {
	for _, level := range toy.Levels {
		for _, every := range []game.Ticks{1, game.Second / 8, game.Second / 3} {
			run := atQuestion(t, level, sim.Eraser)
			run.Step(sim.Controls{})
			run.Step(sim.Controls{Aside: 1})
			for tick := range 20 * game.Second {
				run.Step(sim.Controls{Fire: [2]bool{tick%every == 0, false}})
				if len(run.Answers) > 0 || run.Hero.Locked {
					t.Fatalf("%s: a press every %d ticks answered or locked him, at tick %d", level, every, tick)
				}
			}
		}
	}
}

func TestAFreshPressOfAnyWeaponAnswersWithTheRingedParcel(t *testing.T) {
	for _, weapon := range sim.Arsenal {
		run := atQuestion(t, toy.Twisted, weapon)
		for tick := range 2 * game.Second {
			run.Step(sim.Controls{Aside: float32(tick % 2 * (1 - tick/game.Second))})
		}
		asked, marked := run.Quiz, run.Quiz.Chosen
		run.Step(sim.Controls{Fire: [2]bool{true, false}})
		for range zapTime {
			run.Step(sim.Controls{Aside: 1})
		}
		if !asked.IsAnswered || asked.Chosen != marked {
			t.Errorf("%s: he ringed %d, and has %+v", weapon, marked, asked)
		}
	}
}

func TestNothingIsRingedUntilHeStepsOrTurns(t *testing.T) {
	for _, move := range []sim.Controls{{Ahead: 1}, {Ahead: -1}, {Aside: 1}, {Turn: 0.01}} {
		run := atQuestion(t, toy.Shown, sim.Chalk)
		simtest.Run(run.World, 2*game.Second, sim.Controls{Ahead: 1})
		simtest.Run(run.World, game.Second, sim.Controls{})
		run.Step(sim.Controls{Fire: [2]bool{true, false}})
		simtest.Run(run.World, game.Second, sim.Controls{})
		if !run.IsAsking() || run.Quiz.Chosen >= 0 {
			t.Fatalf("walking in chose %d", run.Quiz.Chosen)
		}
		simtest.Run(run.World, game.Second/8, move)
		simtest.Run(run.World, game.Second/2, sim.Controls{})
		if run.Quiz.Chosen != 1 {
			t.Errorf("%+v ringed %d, not the one ahead", move, run.Quiz.Chosen)
		}
	}
}

func TestTheCounterThrowsHimBack(t *testing.T) {
	run := atQuestion(t, toy.Shown, sim.Chalk)
	entry := run.Here.Floors[0].Spot(0, -length/2)
	for tick := range 20 * game.Second {
		run.Step(sim.Controls{Ahead: 1, Run: true, Jump: tick%game.Second == 0})
		if _, _, ahead := entry.Local(run.Hero.At); ahead > rowDepth {
			t.Fatalf("he is past the drones at tick %d", tick)
		}
	}
}
