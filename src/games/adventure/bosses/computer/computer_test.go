package computer

import (
	"strings"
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

func level() *stage.Stage {
	return bosstest.Stage(func(p *stage.Plan, name stage.AreaName) { Lay(p, name) })
}

func TestFight(t *testing.T) {
	bosstest.Check(t, level(), bosstest.Length{Least: 180, Most: 240, Story: 220})
}

// resumed returns a fight carried on from a phase's checkpoint, and played until something is so.
func resumed(t *testing.T, phase int, weapon sim.Weapon, isSo func(c *computer) bool) (*bot.Run, *computer) {
	t.Helper()
	place := level()
	setup, from := bot.SetupOf(place, 1), sim.CheckpointAt(place.Area(bosstest.Area))
	setup.Weapons[0], from.Phase = weapon, phase
	run := bot.NewRun(setup, from, bot.Expert)
	c, _ := bosstest.FightOf(run.World).Body.(*computer)
	bosstest.Until(t, run, func(*boss.Fight) bool { return isSo(c) })
	return run, c
}

func starts(attack boss.Attack) func(c *computer) bool {
	return func(c *computer) bool { return c.State == boss.Attacking && c.Attack == attack }
}

func TestAHoleCostsOneHitAndThrowsHimOut(t *testing.T) {
	run, c := resumed(t, 3, sim.Pencil, starts(crash))
	run.Hero.Body, run.Hero.Safe = space.BodyAt(c.desk.At), 0
	simtest.Run(run.World, 11*game.Second/2, sim.Controls{})
	if run.Damage != boss.Damage || !run.Hero.Grounded || c.desk.under(run.Hero.At).isGone {
		t.Errorf("he lost %d HP, and is at %v", run.Damage, run.Hero.At)
	}
}

func TestHeCannotWalkIntoAHole(t *testing.T) {
	run, c := resumed(t, 3, sim.Pencil, starts(cables))
	rng := game.Seed(1).Stream(0)
	for range 30 {
		run.Camera.Yaw = c.desk.Facing(run.Hero.At).Turned(120 + 120*rng.Float32()).Yaw
		for range game.Second / 4 {
			run.Hero.Safe = game.Second
			run.Step(sim.Controls{Ahead: 1, Run: true})
			if c.desk.under(run.Hero.At).isGone {
				t.Fatalf("he is over a hole at %v", run.Hero.At)
			}
		}
	}
}

func TestOnlyAShelterKeepsOffTheGlare(t *testing.T) {
	for _, hides := range []bool{true, false} {
		run, c := resumed(t, 1, sim.Pencil, starts(glare))
		at := c.desk.middleOf(c.boxes[1])
		if !hides {
			at = c.desk.Place(0, 0, -reach+1)
		}
		run.Hero.Body, run.Hero.Safe = space.BodyAt(at), 0
		simtest.Run(run.World, glareOver*game.Second, sim.Controls{})
		if hides != (run.Damage == 0) {
			t.Errorf("hiding is %v, and he lost %d HP", hides, run.Damage)
		}
	}
}

func TestTheCommandIsSentInOrderWithAnyWeaponAndNoSP(t *testing.T) {
	for _, weapon := range sim.Arsenal {
		run, c := resumed(t, len(fight.Phases), weapon, func(c *computer) bool { return c.ending.puzzle != nil })
		shoot := func(piece int) {
			run.Camera.Yaw = space.YawOf(run.Puzzle.Pieces[piece].At.Sub(run.Hero.At))
			simtest.Run(run.World, 2, sim.Controls{})
			run.Step(sim.Controls{Fire: [2]bool{true}})
			simtest.Run(run.World, 3*game.Second/2, sim.Controls{})
		}
		shoot((run.Puzzle.Next() + 1) % letters)
		if c.ending.sent() != 0 || run.Puzzle.Slips == 0 || run.Damage > 0 {
			t.Errorf("%s: a wrong letter sent %d, and cost %d HP", weapon, c.ending.sent(), run.Damage)
		}
		var sent strings.Builder
		for i := range letters {
			shoot(run.Puzzle.Next())
			if c.ending.sent() != i+1 || run.Hero.SP() < sim.FullSP {
				t.Fatalf("%s: %d letters from %d shots, with %d SP", weapon, c.ending.sent(), i+1, run.Hero.SP())
			}
			sent.WriteString(run.Puzzle.Used[i].Text)
		}
		bosstest.Win(t, run)
		if sent.String() != sim.FormatCommand || fight.Music != "last-boss" {
			t.Errorf("%s: it sent %s, and left the stage with the music %s", weapon, &sent, fight.Music)
		}
	}
}

func TestItIsDrawnWithinItsBudgetAndWithoutAllocating(t *testing.T) {
	const mostTriangles, every = 6500, 20
	run := bosstest.Start(level(), bot.Expert, grade.Normal, sim.Pencil, 1)
	scene := view.Scene{View: &view.View{World: run.World}, Into: &draw.World{}}
	picture := func() {
		scene.Into.Models = scene.Into.Models[:0]
		scene.Into.View = draw.View{Eye: run.Camera.Eye.At, Focus: run.Camera.Focus.At, FogNear: 100, FogFar: 200}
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
		return f.State == boss.Gone
	})
	t.Logf("%d triangles and %d models at most", peak, models)
	if peak > mostTriangles {
		t.Errorf("%d triangles", peak)
	}
}

func TestNoHeartIsLeftOverAHole(t *testing.T) {
	run, c := resumed(t, 3, sim.Pencil, starts(cables))
	run.Drop(stage.Heart, c.Face(), c.desk.At)
	run.Step(sim.Controls{})
	for _, item := range run.Items[len(run.Stage.Items):] {
		if !item.IsDone && c.desk.under(item.At).isGone {
			t.Errorf("an item of kind %v is at %v", item.Kind, item.At)
		}
	}
}

func TestAJumpSkipsThePowerDownButNotItsStart(t *testing.T) {
	run, c := resumed(t, len(fight.Phases), sim.Pencil, func(c *computer) bool { return c.ending.isPoweringDown() })
	simtest.Run(run.World, 3*game.Second, sim.Controls{Jump: true})
	early := c.State
	simtest.Run(run.World, game.Second, sim.Controls{Jump: true})
	if early != boss.Finale || c.State != boss.Falling {
		t.Errorf("it was in state %d after 3 s, and %d after 4", early, c.State)
	}
}

func TestAPlayerWhoNeverDodgesWinsTheLastPhaseAtTheSecondTry(t *testing.T) {
	place := level()
	for seed := range game.Seed(3) {
		from := sim.CheckpointAt(place.Area(bosstest.Area))
		from.Phase = len(fight.Phases) - 1
		run := bot.NewRun(bot.SetupOf(place, seed), from, bot.Masher)
		bosstest.Until(t, run, func(f *boss.Fight) bool { return f.State == boss.Finale || run.Deaths > 1 })
		if run.Deaths > 1 {
			t.Errorf("seed %d: he died twice", seed)
		}
	}
}
