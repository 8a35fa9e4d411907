package firewall

import (
	"testing"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/boss/bosstest"
	"compuclick/src/games/adventure/view"
)

func level() *stage.Stage {
	return bosstest.Stage(func(p *stage.Plan, name stage.AreaName) { Lay(p, name) })
}

func TestFight(t *testing.T) {
	bosstest.Check(t, level(), bosstest.Length{Least: 100, Most: 130, Story: 135})
}

// sweeping returns a fight in which an attack has just begun.
func sweeping(t *testing.T, attack boss.Attack, weapon sim.Weapon) (*bot.Run, *firewall) {
	t.Helper()
	run := bosstest.Start(level(), bot.Expert, grade.Normal, weapon, 1)
	bosstest.Until(t, run, func(f *boss.Fight) bool { return f.State == boss.Attacking && f.Attack == attack })
	b, _ := bosstest.FightOf(run.World).Body.(*firewall)
	return run, b
}

func TestOnlyItsWayLeadsThroughAWall(t *testing.T) {
	for name, each := range map[string]struct {
		attack         boss.Attack
		inWay, isBurnt bool
	}{
		"in the gap":          {attack: gapWall, inWay: true},
		"beside the gap":      {attack: gapWall, isBurnt: true},
		"at unbroken cracks":  {attack: crackedWall, inWay: true, isBurnt: true},
		"not jumping":         {attack: lowWall, inWay: true, isBurnt: true},
		"in the ring's gap":   {attack: ring, inWay: true},
		"in the ring's heart": {attack: ring, isBurnt: true},
	} {
		run, b := sweeping(t, each.attack, sim.Pencil)
		v, before := &b.walls[0], run.Damage
		at := v.wayAt(5)
		switch {
		case each.inWay:
		case v.isRing:
			at = v.At
		default:
			at = v.spotAt(float32(v.first)-0.5, 0).At
		}
		run.Hero.Body, run.Hero.Safe, run.Shots = space.BodyAt(at), 0, nil
		for b.State == boss.Attacking {
			run.Step(sim.Controls{})
		}
		if isBurnt := run.Damage > before; isBurnt != each.isBurnt {
			t.Errorf("%s: burnt is %v", name, isBurnt)
		}
	}
}

func TestEveryWeaponBreaksTheCrackedBricksInTime(t *testing.T) {
	for _, weapon := range sim.Arsenal {
		run, _ := sweeping(t, crackedWall, weapon)
		before := run.Damage
		bosstest.Until(t, run, func(f *boss.Fight) bool { return f.State == boss.Open })
		if run.Damage > before {
			t.Errorf("%s did not", weapon)
		}
	}
}

func TestItIsDrawnWithinItsBudgetAndWithoutAllocating(t *testing.T) {
	const mostTriangles, mostModels, every = 3000, 90, 20
	run := bosstest.Start(level(), bot.Expert, grade.Normal, sim.Pencil, 1)
	scene := view.Scene{View: &view.View{World: run.World}, Into: &draw.World{}}
	picture := func() {
		scene.Into.Models = scene.Into.Models[:0]
		bosstest.FightOf(run.World).Body.Draw(scene)
	}
	peak, models := 0, 0
	bosstest.Until(t, run, func(f *boss.Fight) bool {
		if run.Now%every == 0 {
			if allocations := testing.AllocsPerRun(1, picture); allocations > 0 {
				t.Fatalf("%v allocations in state %d, at %s", allocations, f.State, f.Attack)
			}
			triangles := 0
			for _, each := range scene.Into.Models {
				triangles += len(each.Mesh.Vertices) / 3
			}
			peak, models = max(peak, triangles), max(models, len(scene.Into.Models))
		}
		return f.Area.IsDone
	})
	t.Logf("%d triangles and %d models at most", peak, models)
	if peak > mostTriangles || models > mostModels {
		t.Error("that is too many")
	}
}
