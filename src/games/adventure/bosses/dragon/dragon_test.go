package dragon

import (
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/boss/bosstest"
	"compuclick/src/games/adventure/view"
)

func stageOf(form boss.Form) *stage.Stage {
	return bosstest.Stage(func(p *stage.Plan, name stage.AreaName) { Lay(p, name, form) })
}

func TestFirst(t *testing.T) { bosstest.Check(t, stageOf(boss.First), bosstest.Subject) }
func TestRisen(t *testing.T) { bosstest.Check(t, stageOf(boss.Risen), bosstest.Risen) }

// coiling returns a fight in which a coil of some kind has just begun.
func coiling(t *testing.T, attack boss.Attack) (*sim.World, *dragon) {
	t.Helper()
	run := bosstest.Start(stageOf(boss.First), bot.Expert, grade.Normal, sim.Pencil, 1)
	bosstest.Until(t, run, func(f *boss.Fight) bool { return f.State == boss.Attacking && f.Attack == attack })
	d, _ := bosstest.FightOf(run.World).Body.(*dragon)
	run.Hero.Body, run.Hero.Safe = space.BodyAt(d.Floor.At), 0
	return run.World, d
}

func TestOnlyTheWayOutLeadsOutOfACoil(t *testing.T) {
	for name, each := range map[string]struct {
		attack       boss.Attack
		turn         space.Angle
		jumps, isHit bool
	}{
		"under the hump":    {attack: hump},
		"over the dip":      {attack: dip, jumps: true},
		"into the dip":      {attack: dip, isHit: true},
		"over the far side": {attack: hump, turn: fullTurn / 2, jumps: true, isHit: true},
	} {
		w, d := coiling(t, each.attack)
		before := w.Damage
		simtest.Run(w, 2*game.Second, sim.Controls{})
		for d.State == boss.Attacking {
			w.Camera.Yaw = d.self().coil.gap + each.turn
			w.Step(sim.Controls{Ahead: 1, Jump: each.jumps && w.Hero.Grounded})
		}
		if isHit := w.Damage > before; isHit != each.isHit {
			t.Errorf("%s: hit is %v", name, isHit)
		}
	}
}

func TestItIsDrawnWithinItsBudgetAndWithoutAllocating(t *testing.T) {
	for form, most := range map[boss.Form]int{boss.First: 5000, boss.Risen: 8000} {
		run := bosstest.Start(stageOf(form), bot.Expert, grade.Normal, sim.Pencil, 1)
		scene := view.Scene{View: &view.View{World: run.World}, Into: &draw.World{}}
		picture := func() {
			scene.Into.Models = scene.Into.Models[:0]
			bosstest.FightOf(run.World).Body.Draw(scene)
		}
		peak := 0
		bosstest.Until(t, run, func(f *boss.Fight) bool {
			picture()
			triangles := 0
			for _, each := range scene.Into.Models {
				triangles += len(each.Mesh.Vertices) / 3
			}
			peak = max(peak, triangles)
			return f.State == boss.Falling
		})
		t.Logf("form %d: %d triangles at most", form, peak)
		if allocations := testing.AllocsPerRun(5, picture); peak > most || allocations > 0 {
			t.Errorf("form %d: %d triangles and %v allocations", form, peak, allocations)
		}
	}
}
