package kraken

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

// fightUntil returns a fight that an expert has played as far as a state of a phase.
func fightUntil(t *testing.T, phase int, state boss.State) (*bot.Run, *kraken) {
	t.Helper()
	run := bosstest.Start(stageOf(boss.First), bot.Expert, grade.Normal, sim.Pencil, 1)
	bosstest.Until(t, run, func(f *boss.Fight) bool { return f.Phase == phase && f.State == state })
	k, _ := bosstest.FightOf(run.World).Body.(*kraken)
	return run, k
}

func missing(w *sim.World, k *kraken) (count int) {
	for _, floor := range k.floors {
		if w.FloorOf(floor).IsGone {
			count++
		}
	}
	return count
}

func TestThePierIsSmashedUntilARightAnswerMendsIt(t *testing.T) {
	run, k := fightUntil(t, 1, boss.Shielded)
	simtest.Run(run.World, 5*game.Second, sim.Controls{})
	if missing(run.World, k) == 0 {
		t.Fatal("the pier is whole before the answer")
	}
	bosstest.Until(t, run, func(f *boss.Fight) bool { return f.State == boss.Attacking && f.Time > 1 })
	if left := missing(run.World, k); left > 0 {
		t.Errorf("%d sections are still missing", left)
	}
}

func TestMartinCanWalkOffALoneSectionInTime(t *testing.T) {
	run, k := fightUntil(t, 0, boss.Readying)
	w, before := run.World, run.Damage
	const section = 3
	k.wreck(w, section-1)
	k.wreck(w, section+1)
	w.Hero.Body, w.Hero.Safe = space.BodyAt(k.onPier(k.yawOf(section), inner+0.5)), 0
	bosstest.Until(t, run, func(*boss.Fight) bool { return k.wrecks[section].isSmashed })
	if run.Damage > before {
		t.Error("he was hit")
	}
}

func TestADuckingEndsOnTheBoardwalk(t *testing.T) {
	run, k := fightUntil(t, 0, boss.Shielded)
	w := run.World
	for i := range sections {
		w.Hero.Body, w.Hero.HP = space.BodyAt(k.onWater(k.yawOf(i), inner-2)), sim.FullHP
		w.Hero.Launch(sim.Vec{})
		for w.Step(sim.Controls{}); !w.Hero.Grounded; {
			w.Step(sim.Controls{})
		}
		if !w.Hero.On.IsSteady() || k.sectionAt(k.angleOf(w.Hero.At)) != i {
			t.Errorf("from section %d he came to %v", i, w.Hero.At)
		}
	}
}

func TestHeCannotWalkOrJumpIntoIt(t *testing.T) {
	for _, jumps := range []bool{false, true} {
		run, k := fightUntil(t, 0, boss.Open)
		for tick := range 4 * game.Second {
			run.Camera.Yaw = space.YawOf(k.head.At.Sub(run.Hero.At))
			run.Step(sim.Controls{Ahead: 1, Run: true, Jump: jumps && tick%game.Second == 0})
			if apart := space.Apart(run.Hero.At, k.head.At); apart < mouthAhead+binRadius && !run.Hero.IsThrownBack {
				t.Fatalf("jumping is %v, and he is %.1f m from its middle", jumps, apart)
			}
		}
	}
}

func TestTheWayGoesOnBeyondThePier(t *testing.T) {
	level := bosstest.Stage(func(p *stage.Plan, name stage.AreaName) {
		start := p.Spot
		Lay(p, name, boss.Risen)
		if p.At.Sub(start.Place(0, 0, Length)).Len() > 0.01 || space.Abs(space.Turn(p.Yaw, start.Yaw)) > 0.01 {
			t.Errorf("the plan went from %v to %v", start, p.Spot)
		}
		p.Area("beyond")
		p.Path(6, 10)
		Lay(p, "again", boss.First)
	})
	simtest.Clear(t, bot.SetupOf(level, 1), bot.Pupil)
}

func TestItIsDrawnWithinItsBudgetAndWithoutAllocating(t *testing.T) {
	const mostTriangles, mostModels = 5000, 90
	for _, form := range [...]boss.Form{boss.First, boss.Risen} {
		run := bosstest.Start(stageOf(form), bot.Expert, grade.Normal, sim.Pencil, 1)
		scene := view.Scene{View: &view.View{World: run.World}, Into: &draw.World{}}
		k, _ := bosstest.FightOf(run.World).Body.(*kraken)
		scene.Into.Eye, scene.Into.Focus, scene.Into.FogFar = k.Stand.At, k.middle.At, 100
		picture := func() {
			scene.Into.Models = scene.Into.Models[:0]
			k.Draw(scene)
		}
		peak, models := 0, 0
		bosstest.Until(t, run, func(f *boss.Fight) bool {
			picture()
			triangles := 0
			for _, each := range scene.Into.Models {
				triangles += len(each.Mesh.Vertices) / 3
			}
			peak, models = max(peak, triangles), max(models, len(scene.Into.Models))
			return f.State == boss.Gone
		})
		t.Logf("form %d: %d triangles and %d models at most", form, peak, models)
		if allocations := testing.AllocsPerRun(5, picture); peak > mostTriangles || models > mostModels || allocations > 0 {
			t.Errorf("form %d: over budget, or %v allocations", form, allocations)
		}
	}
}
