package social

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bosses/kraken"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
)

// Every turn and slope on the way moves the Kraken's pier, which must end up in the bay and just over its water.
func TestTheWayGoesRoundTheBayAndDownToItsWater(t *testing.T) {
	s := Stage()
	pier := s.Last().Floors[0]
	if over := pier.At[1] - kraken.WaterDepth - seaLevel; over < 0.5 || over > 1 {
		t.Errorf("the basin's water is %.1f m over the sea", over)
	}
	if !isInBay(s, s.Landmark) || isInBay(s, s.Floors[0].Place(0, -30)) {
		t.Errorf("the wheel, at %v, is not what the way goes round", s.Landmark)
	}
	for _, isle := range append(isles[:], s.Landmark) {
		if away := fromFloors(s, isle); away < 22 {
			t.Errorf("the island at %v is only %.0f m from a floor", isle, away)
		}
	}
}

func TestOneHeldKeyCrossesOnTheFerryWheneverHeSetsOut(t *testing.T) {
	s := Stage()
	for wait := range game.Ticks(8) {
		w := sim.New(bot.SetupOf(s, 1), sim.Checkpoint{})
		simtest.Run(w, wait*game.Second, sim.Controls{})
		for w.Here.Name != "clock-tower" {
			w.Step(sim.Controls{Ahead: 1})
			if w.Now > (wait+18)*game.Second {
				t.Fatalf("after waiting %d s he is at %v, in %s", wait, w.Hero.At, w.Here.Name)
			}
		}
	}
}

func TestNoHillComesUpThroughAFloor(t *testing.T) {
	s := Stage()
	hills := 0
	for _, placed := range s.Props {
		if placed.Prop != hill {
			continue
		}
		hills++
		for _, floor := range s.Floors {
			ground := placed.At[1] - max(space.Apart(placed.At, floor.At)-hillTop, 0)/hillSpread
			if ground > floor.At[1] {
				t.Errorf("the hill at %v buries a floor of %s", placed.At, floor.Area.Name)
			}
		}
	}
	if hills == 0 {
		t.Error("the park has no hill")
	}
}
