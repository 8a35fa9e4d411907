// Package simtest gives the adventure's tests small stages, and plays any stage by bot or at random.
package simtest

import (
	"math"
	"slices"
	"testing"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Zone is a plain one.
var Zone = &stage.Zone{
	Name:   "adventure.zone.graph",
	Air:    stage.Air{Zenith: draw.Hex(0x3C8DFF), Horizon: draw.Hex(0xCDEBFF), Nadir: draw.Hex(0x86B4F5)},
	Ground: &stage.Surface{Top: draw.Hex(0xF0C896), Other: draw.Hex(0xE6B880), Side: draw.Hex(0xC93A32), Trim: draw.Hex(0xE2483D)},
}

// Stage returns a stage that starts in the area "test", which lay fills. It ends with a path and a finishing line.
func Stage(lay func(p *stage.Plan)) *stage.Stage {
	p := stage.NewPlan(&stage.Stage{
		ID: stage.Prologue, Subjects: []bank.Subject{bank.Maths}, Par: 100, Music: "maths",
		Mission: stage.Mission{Text: "adventure.mission.maths", Model: model.Heart},
	})
	p.Zone(Zone).Area("test")
	lay(p)
	p.Area("after")
	p.Path(8, 12).Put(stage.MissionItem, 0, 0)
	p.Area("finish")
	p.Path(8, 8)
	p.Task(finish{})
	return p.Finish()
}

// finish is a task that is done by coming to it.
type finish struct{}

func (finish) Census() stage.Census                    { return stage.Census{} }
func (f finish) Start(*sim.World, *sim.Area) sim.Actor { return f }
func (finish) Arrange(*sim.World)                      {}

func (finish) Step(w *sim.World, _ sim.Controls) {
	if !w.Here.IsDone {
		w.Finish()
	}
}

// World starts such a stage.
func World(lay func(p *stage.Plan)) *sim.World {
	return sim.New(bot.SetupOf(Stage(lay), 1), sim.Checkpoint{})
}

// Run holds some controls for that long.
func Run(w *sim.World, ticks game.Ticks, c sim.Controls) {
	for range ticks {
		w.Step(c)
	}
}

// Has reports whether something happened in the latest tick.
func Has(w *sim.World, what sim.What) bool {
	return slices.ContainsFunc(w.Happened, func(h sim.Happening) bool { return h.What == what })
}

// RunUntil holds some controls until something happens, and fails if it has not in a minute.
func RunUntil(tb testing.TB, w *sim.World, what sim.What, c sim.Controls) {
	tb.Helper()
	for range 60 * game.Second {
		w.Step(c)
		if Has(w, what) {
			return
		}
	}
	tb.Fatalf("happening %d never came; he is at %v in %s", what, w.Hero.At, w.Here.Name)
}

// Clear has a bot play a stage to its end.
func Clear(tb testing.TB, setup sim.Setup, skill bot.Skill) *bot.Run {
	tb.Helper()
	run := bot.NewRun(setup, sim.Checkpoint{}, skill)
	if err := run.Clear(); err != nil {
		tb.Fatal(err)
	}
	return run
}

// Wander plays at random from an area's checkpoint, and fails if Martin or the camera gets into a
// wall, or he is long in the air. A bot must then be able to finish the next task from where he is.
func Wander(tb testing.TB, level *stage.Stage, area *stage.Area, seed game.Seed) {
	tb.Helper()
	const wanderTime, longestFlight = 30 * game.Second, 6 * game.Second
	run := bot.NewRun(bot.SetupOf(level, seed), sim.CheckpointAt(area), bot.Expert)
	run.SkipsMission = true
	w, rng := run.World, seed.Stream(9)
	var c sim.Controls
	var airborne game.Ticks
	for range wanderTime {
		if rng.IntN(20) == 0 {
			c = sim.Controls{
				Ahead: float32(min(rng.IntN(5)-1, 1)), Aside: float32(rng.IntN(3) - 1), Run: rng.IntN(2) == 0, Jump: rng.IntN(3) == 0,
				Turn: (rng.Float32() - 0.5) * 0.08, Tilt: (rng.Float32() - 0.5) * 0.1, Fire: [2]bool{rng.IntN(4) == 0, rng.IntN(9) == 0},
			}
		}
		w.Hero.HP = sim.FullHP
		w.Step(c)
		airborne++
		if w.Hero.Grounded || w.Hero.IsRiding || Has(w, sim.Sprung) || Has(w, sim.Fell) || Has(w, sim.Jumped) || w.Outcome != sim.Playing {
			airborne = 0
		}
		isCameraInWall := w.IsInWall(w.Camera.Eye.At, sim.CameraMargin/2)
		isHeroInWall := w.Hero.Grounded && w.IsInWall(w.Hero.Chest(), 0)
		if isCameraInWall || isHeroInWall || airborne > longestFlight || math.IsNaN(float64(w.Hero.At.Len()+w.Camera.Eye.At.Len())) {
			tb.Fatalf("%s from %s, seed %d, tick %d, in %s: he is at %v (in a wall: %v; %d ticks in the air) and the camera at %v (in a wall: %v)",
				level.ID, area.Name, seed, w.Now, w.Here.Name, w.Hero.At, isHeroInWall, airborne, w.Camera.Eye.At, isCameraInWall)
		}
	}
	for done := run.Share(); run.Share() == done && !run.Won(); {
		if err := run.Play(); err != nil {
			tb.Fatalf("after random play from %s with seed %d: %v", area.Name, seed, err)
		}
	}
}
