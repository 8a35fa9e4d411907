package gallery

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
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
		for range 2 * game.Second {
			run.Step(sim.Controls{})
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
