package prologue

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
)

// holdUntil holds W, with a hop every so many ticks if that is not 0, until Martin is in an area.
func holdUntil(t *testing.T, w *sim.World, area stage.AreaName, hopEvery game.Ticks) {
	t.Helper()
	for tick := range 30 * game.Second {
		if w.Here.Name == area {
			return
		}
		w.Step(sim.Controls{Ahead: 1, Jump: hopEvery > 0 && tick%hopEvery == 0})
	}
	t.Fatalf("hopping every %d ticks, he is in %s and not %s", hopEvery, w.Here.Name, area)
}

func TestHoldingForwardAndHoppingAtAnyPaceReachesTheRunLessonUnharmed(t *testing.T) {
	level := Stage()
	for hopEvery := game.Ticks(3); hopEvery < 3*game.Second; hopEvery += 7 {
		w := sim.New(bot.SetupOf(level, 1), sim.Checkpoint{})
		holdUntil(t, w, "roof-garden", 0)
		w.Step(sim.Controls{Turn: 0.7})
		w.Step(sim.Controls{Turn: -0.7})
		holdUntil(t, w, "sky-bridge", hopEvery)
		if w.Damage > 0 || w.Here.Hint != "adventure.hint.run" {
			t.Errorf("hopping every %d ticks cost %d HP, and led to %s", hopEvery, w.Damage, w.Here.Hint)
		}
	}
}

func TestALockedPlayerCanFireInEachLessonThatTellsHimTo(t *testing.T) {
	level := Stage()
	for _, area := range []stage.AreaName{"crate-roof", "front-lawn"} {
		w := sim.New(bot.SetupOf(level, 1), sim.CheckpointAt(level.Area(area)))
		w.Hero.Locked = true
		w.Step(sim.Controls{})
		if w.Hero.Locked {
			t.Errorf("he is locked in %s", area)
		}
	}
}
