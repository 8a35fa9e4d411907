package sim_test

import (
	"testing"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

var walkOn = sim.Controls{Ahead: 1}

func openGround(p *stage.Plan) { p.Path(30, 30) }

func TestAJumpCannotBeSteered(t *testing.T) {
	w := simtest.World(openGround)
	w.Step(sim.Controls{Ahead: 1, Jump: true})
	from := w.Hero.At
	simtest.RunUntil(t, w, sim.Landed, sim.Controls{Ahead: -1, Aside: 1, Run: true, Turn: 0.05})
	if moved := w.Hero.At.Sub(from); space.Abs(moved[0]) > 0.01 || moved[2] < 4 {
		t.Errorf("he went %v", moved)
	}
}

func TestAJumpIsForgivenATenthOfASecondLateOrEarly(t *testing.T) {
	for off, works := range map[game.Ticks]bool{5: true, 9: false} {
		w := simtest.World(func(p *stage.Plan) { p.Path(6, 6).Bare() })
		for w.Hero.Grounded {
			w.Step(sim.Controls{Aside: 1})
		}
		simtest.Run(w, off, sim.Controls{})
		w.Step(sim.Controls{Jump: true})
		if w.Hero.Velocity[1] > 0 != works {
			t.Errorf("%d ticks after the edge, he rises at %v", off, w.Hero.Velocity[1])
		}

		w = simtest.World(openGround)
		w.Step(sim.Controls{Jump: true})
		simtest.RunUntil(t, w, sim.Landed, sim.Controls{})
		flight := w.Now
		w.Step(sim.Controls{Jump: true})
		simtest.Run(w, flight-off-1, sim.Controls{})
		w.Step(sim.Controls{Jump: true})
		simtest.Run(w, off+2, sim.Controls{})
		if w.Hero.Grounded == works {
			t.Errorf("%d ticks before landing: grounded is %v", off, w.Hero.Grounded)
		}
	}
}

func TestOneHeldKeyFollowsASpiralUpAndDownWithoutLeavingTheGround(t *testing.T) {
	w := simtest.World(func(p *stage.Plan) {
		p.Round(12)
		p.Bend(6, 9, 180, 5)
		p.Bend(6, 9, 180, 5)
		p.Stairs(6, 10, 5)
		p.Bend(6, 12, -120, -4)
		p.Round(14)
		p.Ramp(6, 12, -5)
	})
	for w.Here.Name == "test" {
		w.Step(sim.Controls{Ahead: 1, Run: true})
		if !w.Hero.Grounded || w.Now > 30*game.Second {
			t.Fatalf("at tick %d he is at %v, after floor %d", w.Now, w.Hero.At, w.Hero.LastOn.Index)
		}
	}
}

func TestHeCannotWalkOffAKerbButCanJumpTheGapFromIt(t *testing.T) {
	w := simtest.World(func(p *stage.Plan) {
		p.Path(8, 8)
		p.Gap(0, stage.HighestRise, stage.LongestGap).Path(8, 8)
	})
	simtest.Run(w, 3*game.Second, walkOn)
	if w.Hero.On != &w.Floors[0] {
		t.Fatalf("he is at %v", w.Hero.At)
	}
	w.Step(sim.Controls{Ahead: 1, Jump: true})
	simtest.Run(w, game.Second, sim.Controls{})
	if w.Hero.On != &w.Floors[1] || w.Damage > 0 {
		t.Errorf("he is at %v, with %d damage", w.Hero.At, w.Damage)
	}
}

func TestFallsAtOneJumpGrowCheapAndEndWithRoomToRunUp(t *testing.T) {
	w := simtest.World(func(p *stage.Plan) {
		p.Path(8, 8).Bare()
		p.Gap(0, 1, 2.5).Path(8, 8)
	})
	for range 5 {
		simtest.RunUntil(t, w, sim.Fell, walkOn)
		if !w.Floors[0].Under(w.Hero.At, -3) {
			t.Errorf("he is put back at %v", w.Hero.At)
		}
	}
	if w.Damage != 4+4+1+1+1 || w.Hero.HP != sim.FullHP-w.Damage {
		t.Errorf("%d damage, %d HP", w.Damage, w.Hero.HP)
	}
}

func TestAFloorThatTravelsOrSpinsCarriesHim(t *testing.T) {
	for name, lay := range map[string]func(*stage.Plan) *stage.Floor{
		"ferry":     func(p *stage.Plan) *stage.Floor { return p.Ferry(6, 6, 5, -4, 8) },
		"turntable": func(p *stage.Plan) *stage.Floor { return p.Round(12).Spinning(0.6) },
	} {
		var moving *stage.Floor
		w := simtest.World(func(p *stage.Plan) {
			p.Path(6, 4)
			moving = lay(p)
		})
		for w.Hero.On.Floor != moving || !w.Hero.On.Now.Under(w.Hero.At, -1) {
			w.Step(walkOn)
		}
		from := w.Hero.At
		simtest.Run(w, 4*game.Second, sim.Controls{})
		if w.Hero.On == nil || w.Hero.On.Floor != moving || space.Apart(from, w.Hero.At) < 4 {
			t.Errorf("%s: he went from %v to %v", name, from, w.Hero.At)
		}
	}
}

func TestASpringThrowsHimToTheNextFloorWhateverHeHolds(t *testing.T) {
	w := simtest.World(func(p *stage.Plan) {
		p.Path(8, 8)
		p.Spring(-14, 12, 20).Turn(-90).Round(8)
	})
	simtest.RunUntil(t, w, sim.Sprung, walkOn)
	simtest.RunUntil(t, w, sim.Landed, sim.Controls{Aside: 1, Run: true})
	if w.Hero.On != &w.Floors[1] {
		t.Errorf("he is at %v", w.Hero.At)
	}
}

func TestAPropStopsHimAndCanBeStoodOn(t *testing.T) {
	table := &stage.Prop{Solids: []space.Shape{space.Block(space.Spot{}, 6, 1.2, 6)}}
	w := simtest.World(func(p *stage.Plan) { p.Path(20, 30).Stand(table, 0, -5, 0) })
	simtest.Run(w, 3*game.Second, walkOn)
	if w.Hero.At[2] > 7-sim.HeroRadius+0.05 {
		t.Fatalf("he is at %v", w.Hero.At)
	}
	w.Step(sim.Controls{Ahead: 1, Jump: true})
	simtest.Run(w, game.Second, sim.Controls{})
	if !w.Hero.Grounded || space.Abs(w.Hero.At[1]-1.2) > 0.01 {
		t.Errorf("he is at %v", w.Hero.At)
	}
}

func TestWithHisBackToAWallTheCameraLooksOverIt(t *testing.T) {
	wall := &stage.Prop{Solids: []space.Shape{space.Block(space.Spot{}, 12, 3, 2)}}
	w := simtest.World(func(p *stage.Plan) { p.Path(20, 30).Stand(wall, 0, -14.3, 0) })
	simtest.Run(w, 3*game.Second, sim.Controls{})
	if away := w.Camera.Eye.At.Sub(w.Hero.At).Len(); away < 4 || w.IsInWall(w.Camera.Eye.At, 0) {
		t.Errorf("the camera is %v m from him", away)
	}
}
