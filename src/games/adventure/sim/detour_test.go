package sim_test

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

var lampPost = &stage.Prop{Solids: []space.Shape{space.Post(sim.Vec{}, 0.4, 3)}}

func TestOneHeldKeySlidesHimRoundAPostEvenAtTheKerb(t *testing.T) {
	for _, each := range []struct{ post, hero, degrees float32 }{{0, 0, 0}, {0, 0.1, 0}, {3.5, 3.9, 0}, {3.5, 3, 20}, {-3.6, -3, -35}} {
		w := simtest.World(func(p *stage.Plan) { p.Path(8, 30).Stand(lampPost, each.post, 0, 0) })
		simtest.Put(w, w.Floors[0].Spot(each.hero, -4).Turned(each.degrees))
		simtest.Run(w, 2*game.Second, walkOn)
		if _, along := w.Floors[0].Local(w.Hero.At); along < 1 {
			t.Errorf("%+v: he is at %v", each, w.Hero.At)
		}
	}
}

func narrowing(p *stage.Plan) {
	p.Path(22, 10)
	p.Path(6, 30)
}

func TestHeSlidesAlongAKerbToAWayOnThatIsNear(t *testing.T) {
	for _, each := range []struct {
		across, degrees float32
		getsOn          bool
	}{{4, 0, true}, {-6.5, 0, true}, {4, 30, true}, {10, 0, false}} {
		w := simtest.World(func(p *stage.Plan) {
			if each.degrees == 0 {
				narrowing(p)
				return
			}
			p.Path(11, 10)
			p.Path(6, 30)
		})
		simtest.Put(w, w.Floors[0].Spot(each.across, 3).Turned(each.degrees))
		simtest.Run(w, 3*game.Second, walkOn)
		if w.Hero.On == &w.Floors[1] != each.getsOn || !each.getsOn && w.Hero.At[0] != each.across {
			t.Errorf("%+v: he is at %v", each, w.Hero.At)
		}
	}
}

func TestHeDoesNotSlideTowardAGapOrWhileChoosingOrOnceHeLetsGo(t *testing.T) {
	gap := simtest.World(func(p *stage.Plan) {
		p.Path(22, 10)
		p.Gap(0, -1, 0).Path(6, 30)
	})
	asked, idle := simtest.World(narrowing), simtest.World(narrowing)
	asked.Ask(3)
	for name, w := range map[string]*sim.World{"gap": gap, "asked": asked, "idle": idle} {
		simtest.Put(w, w.Floors[0].Spot(6, 5))
		c := walkOn
		if w == idle {
			simtest.Run(w, 5, c)
			c = sim.Controls{}
		}
		from := w.Hero.At
		simtest.Run(w, game.Second, c)
		if space.Apart(w.Hero.At, from) > 0.01 {
			t.Errorf("%s: he went from %v to %v", name, from, w.Hero.At)
		}
	}
}
