package kingbug

import (
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/boss/bosstest"
	"compuclick/src/games/adventure/view"
)

func start(skill bot.Skill, seed game.Seed) (*bot.Run, *king) {
	run := bosstest.Start(helipadStage(), skill, grade.Normal, sim.Pencil, seed)
	k, _ := bosstest.FightOf(run.World).Body.(*king)
	return run, k
}

func helipadStage() *stage.Stage {
	return bosstest.Stage(func(p *stage.Plan, name stage.AreaName) { Lay(p, name) })
}

func TestFight(t *testing.T) {
	bosstest.Check(t, helipadStage(), bosstest.Length{Least: 50, Most: 72, Story: 80})
}

func TestEachBowlScattersSkittlesAndEndsOnItsBackNearMartin(t *testing.T) {
	const shortestRange, leastOpen = 9, 10
	for seed := range game.Seed(3) {
		run, k := start(bot.Pupil, seed)
		var open float32
		bosstest.Until(t, run, func(f *boss.Fight) bool {
			if f.State != boss.Open {
				return f.Area.IsDone
			}
			open += sim.Tick
			at, _ := k.WeakPoint()
			isScattered := slices.ContainsFunc(k.skittles[:], func(each skittle) bool { return each.isHit })
			if f.Passed(1) && (k.pitch > 0.9*recline || !isScattered || space.Apart(at, run.Hero.At) > shortestRange) {
				t.Errorf("seed %d, %s: pitch %.2f, %.1f m away; scattered is %v", seed, f.Attack, k.pitch, space.Apart(at, run.Hero.At), isScattered)
			}
			return false
		})
		t.Logf("open for %.1f s", open)
		if open < leastOpen {
			t.Errorf("seed %d: it is not open for long enough", seed)
		}
	}
}

func TestItIsDrawnWithinItsBudgetAndWithoutAllocating(t *testing.T) {
	const mostTriangles = 5000
	run, k := start(bot.Expert, 1)
	scene := view.Scene{View: &view.View{World: run.World}, Into: &draw.World{}}
	picture := func() {
		scene.Into.Models = scene.Into.Models[:0]
		k.Draw(scene)
	}
	peak := 0
	bosstest.Until(t, run, func(f *boss.Fight) bool {
		picture()
		triangles := 0
		for _, each := range scene.Into.Models {
			triangles += len(each.Mesh.Vertices) / 3
		}
		peak = max(peak, triangles)
		return f.State == boss.Gone
	})
	t.Logf("%d triangles at most", peak)
	if allocations := testing.AllocsPerRun(5, picture); peak > mostTriangles || allocations > 0 {
		t.Errorf("over budget, or %v allocations", allocations)
	}
}
