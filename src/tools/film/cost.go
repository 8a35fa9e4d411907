package film

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
	"compuclick/src/tools/studio"
	"compuclick/src/ui"
)

// moment is one frame of a run, and the CPU time that all threads spent on it.
type moment struct {
	area      stage.AreaName
	tick      game.Ticks
	triangles int
	// first is its cost when first drawn, which includes readying new meshes and text.
	cost, first time.Duration
}

// weigh has the bot play to the end, and prints the dearest moment of each of the dearest areas.
func (o *options) weigh(camera *studio.Studio, run *bot.Run) error {
	every := max(game.Ticks(cmp.Or(o.every, 1)*float64(game.Second)), 1)
	seen := view.New(run.World, scenery.New(run.Stage), game.Seed(1).Stream(0))
	dearest := map[stage.AreaName]moment{}
	var costs []time.Duration
	var err error
	for tick := game.Ticks(0); err == nil && run.Outcome != sim.Cleared; tick++ {
		err = run.Play()
		seen.World = run.World
		seen.Step(&game.Events{})
		if err != nil || tick%every != 0 {
			continue
		}
		now := moment{area: run.Here.Name, tick: tick}
		err = now.measure(camera, seen, dearest[now.area].cost)
		costs = append(costs, now.cost)
		if now.cost > dearest[now.area].cost {
			dearest[now.area] = now
		}
	}
	printCosts(slices.SortedFunc(maps.Values(dearest), func(a, b moment) int { return cmp.Compare(b.cost, a.cost) })[:min(o.count, len(dearest))], costs)
	return err
}

// measure draws the frame again while it seems dearer than a record, as other work only ever adds time.
func (m *moment) measure(camera *studio.Studio, seen *view.View, record time.Duration) error {
	const mostTries = 3
	for try := 0; try == 0 || try < mostTries && m.cost > record; try++ {
		began := cpuTime()
		err := camera.Rehearse(func(c *ui.Canvas) {
			seen.Draw(c, 1, string(m.area))
			m.triangles = triangles(c)
		})
		if err != nil {
			return err
		}
		took := cpuTime() - began
		m.first = cmp.Or(m.first, took)
		m.cost = min(cmp.Or(m.cost, took), took)
	}
	return nil
}

func printCosts(dearest []moment, all []time.Duration) {
	if len(all) == 0 {
		return
	}
	milliseconds := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	for _, m := range dearest {
		fmt.Printf("%-24s %5.1f ms at %3d s, %5d triangles (%.0f ms when first drawn)\n",
			m.area, milliseconds(m.cost), m.tick/game.Second, m.triangles, milliseconds(m.first))
	}
	slices.Sort(all)
	fmt.Printf("median of %d frames: %.1f ms of CPU, all threads together\n", len(all), milliseconds(all[len(all)/2]))
}
