package bosstest

import (
	"testing"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/grade"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
)

// CheckDrawing draws the boss of a Stage all through a fight. It must keep to its budget, and allocate nothing.
func CheckDrawing(t *testing.T, level *stage.Stage) {
	t.Helper()
	const mostTriangles, mostModels = 5000, 80
	run := Start(level, bot.Expert, grade.Normal, sim.Pencil, 1)
	scene := view.Scene{View: &view.View{World: run.World}, Into: &draw.World{}}
	picture := func() {
		scene.Into.Models = scene.Into.Models[:0]
		FightOf(run.World).Body.Draw(scene)
	}
	peak, models := 0, 0
	Until(t, run, func(f *boss.Fight) bool {
		picture()
		triangles := 0
		for _, each := range scene.Into.Models {
			triangles += len(each.Mesh.Vertices) / 3
		}
		peak, models = max(peak, triangles), max(models, len(scene.Into.Models))
		return f.State == boss.Gone
	})
	t.Logf("form %d: %d triangles and %d models at most", FightOf(run.World).Form, peak, models)
	if allocations := testing.AllocsPerRun(5, picture); peak > mostTriangles || models > mostModels || allocations > 0 {
		t.Errorf("it is over budget, with %v allocations", allocations)
	}
}
