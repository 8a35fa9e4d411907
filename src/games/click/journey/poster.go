package journey

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/games/click/scenery"
	"compuclick/src/quiz"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
)

// Poster is the Journey on the main menu.
var Poster = &game.Poster{Draw: drawPoster, Browse: mapButton}

// drawPoster shows the child's own robot, among chips, an island and a boss.
func drawPoster(c *ui.Canvas, box draw.Rect, viewer game.Viewer) {
	c.Box(box, draw.Box{Radius: 12, Top: draw.Hex(0x1F2A78), Bottom: draw.Hex(0x1B6C8C)})
	const leastShape = 2.4
	unit := min(box.H, box.W/leastShape)
	at := func(x, y, width, height float32) draw.Rect {
		centre := draw.Vec{X: box.X + x*box.W, Y: box.Y + y*box.H}
		return draw.Around(centre, float32(draw.Round(width*unit)), float32(draw.Round(height*unit)))
	}
	places := scenery.All()
	c.Art(places[0].Island(true), at(0.2, 0.68, 0.9, 0.62), ui.White)
	c.Art(places[2].Boss(scenery.Smug), at(0.85, 0.68, 0.56, 0.56), ui.White)
	c.Art(wardrobe.OutfitOf(viewer.PlayerID, viewer.Options).Robot(viewer.Mood), at(0.54, 0.56, 0.94, 0.94), ui.White)
	chips.Draw(c, quiz.Text("7"), draw.Around(at(0.17, 0.17, 0, 0).Centre(), 104, 72), ui.Cream)
	chips.Draw(c, quiz.Text("12"), draw.Around(at(0.85, 0.2, 0, 0).Centre(), 104, 72), ui.Cream)
}
