package errand

import (
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/simtest"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
)

func stageOf(lay func(p *stage.Plan)) *stage.Stage {
	return simtest.Stage(func(p *stage.Plan) {
		p.Path(6, 4)
		p.Bend(6, 10, 70, 1)
		p.Area("errand")
		lay(p)
	})
}

func errands() map[string]*stage.Stage {
	return map[string]*stage.Stage{
		"chicks":  stageOf(func(p *stage.Plan) { Herd(p, p.Round(24), -5, 6, gadgets.Owl, Chicks) }),
		"kites":   stageOf(func(p *stage.Plan) { Herd(p, p.Path(20, 26), 6, -4, gadgets.Panda, Kites) }),
		"numbers": stageOf(func(p *stage.Plan) { Herd(p, p.Round(28), 4, -6, gadgets.Professor, Numbers) }),
		"bells":   stageOf(func(p *stage.Plan) { Ring(p, gadgets.Bell, Around(p.Round(30), 8)...) }),
		"gongs": stageOf(func(p *stage.Plan) {
			low := Around(p.Round(22), 4)
			p.Ramp(6, 14, 3)
			Ring(p, gadgets.BrassGong, append(low, Around(p.Round(18), 2)...)...)
		}),
	}
}

func TestAnErrandTakesAPupilUnderHalfAMinuteAndPaysOnce(t *testing.T) {
	for name, level := range errands() {
		area := level.Area("errand")
		run := bot.NewRun(bot.SetupOf(level, 1), sim.CheckpointAt(area), bot.Pupil)
		for !run.Here.IsDone {
			if err := run.Play(); err != nil {
				t.Fatal(err)
			}
		}
		seconds := run.Pacing.Total / game.Second
		t.Logf("%s: %d s", name, seconds)
		if seconds < 15 || seconds > 30 || run.Bits != rewardBits {
			t.Errorf("%s took %d s, and paid %d", name, seconds, run.Bits)
		}
		again := sim.New(run.Setup, run.Checkpoint())
		simtest.Run(again, 3*game.Second, sim.Controls{Ahead: 1, Fire: [2]bool{true}})
		if !again.Areas[area.Index].IsDone || again.Bits != rewardBits {
			t.Errorf("%s, after a reload, has paid %d", name, again.Bits)
		}
	}
}

func TestNothingIsDoneByStandingAndFiring(t *testing.T) {
	for name, level := range errands() {
		w := sim.New(bot.SetupOf(level, 1), sim.CheckpointAt(level.Area("errand")))
		simtest.Run(w, 30*game.Second, sim.Controls{Turn: 0.02, Fire: [2]bool{true}})
		if w.Here.IsDone || w.Damage > 0 {
			t.Errorf("%s: done is %v, with %d damage", name, w.Here.IsDone, w.Damage)
		}
	}
}

func TestRandomPlayAndSlowBotsNeverStick(t *testing.T) {
	for _, level := range errands() {
		simtest.Clear(t, bot.SetupOf(level, 1), bot.Sloppy)
		simtest.Clear(t, bot.SetupOf(level, 1), bot.Masher)
		for seed := range game.Seed(5) {
			simtest.Wander(t, level, level.Area("errand"), seed)
		}
	}
}

func TestRunawaysKeepToTheirFloorAndAFrameAllocatesNothing(t *testing.T) {
	level := errands()["kites"]
	run := bot.NewRun(bot.SetupOf(level, 1), sim.CheckpointAt(level.Area("errand")), bot.Pupil)
	h, _ := run.Here.Actor.(*herd)
	scene := view.Scene{View: view.New(run.World, nil, game.Seed(1).Stream(0))}
	scene.Into = &draw.World{View: draw.View{Eye: run.Camera.Eye.At, Focus: run.Camera.Focus.At, FogFar: 200}}
	allocations := testing.AllocsPerRun(900, func() {
		run.Step(run.Controls(run.World))
		scene.Into.Models = scene.Into.Models[:0]
		h.Draw(scene)
		for _, each := range h.runaways {
			if !h.floor.Under(each.At, 0) {
				t.Fatalf("one is at %v", each.At)
			}
		}
	})
	if allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
