package sim_test

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

func courtWithAnItem() (*sim.World, *sim.Item) {
	w := simtest.World(func(p *stage.Plan) { p.Path(20, 30).Put(stage.MissionItem, 4, 0) })
	for i := range w.Items {
		if w.Items[i].Kind == stage.MissionItem {
			return w, &w.Items[i]
		}
	}
	return w, nil
}

// nearCrate is a thing to shoot, straight ahead of Martin.
type nearCrate struct{}

func (nearCrate) Step(*sim.World, sim.Controls)         {}
func (nearCrate) Strike(*sim.World, int, sim.Blow) bool { return false }
func (c nearCrate) Arrange(w *sim.World) {
	w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: c}, Kind: sim.Thing, At: w.Hero.Chest().Add(sim.Vec{0, 0, 2}), Radius: 0.5})
}

func TestTheAimPrefersAMissionItemToANearerCrate(t *testing.T) {
	for way, isCrate := range map[stage.Way]bool{stage.ByShot: false, stage.ByTouch: true} {
		w, _ := courtWithAnItem()
		w.Stage.Mission.Way, w.Here.Actor = way, nearCrate{}
		simtest.Run(w, 2, sim.Controls{})
		if !w.Aim.Exists() || (w.Aim.Owner == nearCrate{}) != isCrate {
			t.Errorf("way %d: he aims at %+v", way, w.Aim)
		}
	}
}

func TestAFootOnAnItemsRingTakesIt(t *testing.T) {
	for beyond, isTaken := range map[float32]bool{sim.HeroRadius / 2: true, 2 * sim.HeroRadius: false} {
		w, item := courtWithAnItem()
		w.Hero.At = item.At.Add(sim.Vec{sim.ItemReach + beyond, 0, 0})
		w.Step(sim.Controls{})
		if item.IsDone != isTaken {
			t.Errorf("%v m beyond the ring, taken is %v", beyond, item.IsDone)
		}
	}
}

func TestAnOverlookingCameraHoldsStillAsHeWalksIn(t *testing.T) {
	w, item := courtWithAnItem()
	eyeWith := func(ahead float32) sim.Vec {
		w.Hero.At = item.At.Add(sim.Vec{-4, 0, ahead})
		for range 3 * game.Second {
			w.Overlook(item.At, 4, sim.Framing{Back: 3, Down: 0.2})
			w.Step(sim.Controls{})
		}
		return w.Camera.Eye.At
	}
	if first, later := eyeWith(-4), eyeWith(5); space.Apart(first, later) > 0.1 || space.Abs(first[1]-later[1]) > 0.1 {
		t.Errorf("it moved from %v to %v", first, later)
	}
}
