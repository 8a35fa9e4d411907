package film

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/tools/studio"
	"compuclick/src/ui"
)

// fromTheAir takes a stage from above and from three sides, with its areas named.
func fromTheAir(camera *studio.Studio, run *bot.Run) error {
	low, high := run.Stage.Floors[0].At, run.Stage.Floors[0].At
	for _, floor := range run.Stage.Floors {
		for axis := range 3 {
			low[axis], high[axis] = min(low[axis], floor.At[axis]), max(high[axis], floor.At[axis])
		}
	}
	middle := space.Toward(low, high, 0.5)
	span := min(high.Sub(low).Len()*0.75+30, 0.6*draw.Farthest)
	seen := view.New(run.World, scenery.New(run.Stage), game.Seed(1).Stream(0))
	for _, offset := range [...]space.Vec{{0, 1.1, -0.02}, {0, 0.45, -0.8}, {0.7, 0.45, 0.4}, {-0.7, 0.45, 0.4}} {
		err := camera.Take(func(c *ui.Canvas) {
			seen.DrawFrom(c.List, scenery.Viewpoint{Eye: middle.Add(offset.Mul(span)), Focus: middle, Zone: run.Here.Zone, IsClear: true}, 0)
			for _, area := range run.Stage.Areas {
				at, _, _ := c.World.Project(area.Start.At)
				c.Text(string(area.Name), draw.Around(at, 200, 24), ui.In(ui.Small, ui.Night, ui.Centre))
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
