package shuffle

import (
	"compuclick/src/draw"
	"compuclick/src/games/shuffle/board"
	"compuclick/src/ui"
)

var (
	logo = ui.Wordmark("SHUFFLE", func(index int) draw.Color { return [...]draw.Color{ui.Green, ui.Accent}[index%2] })

	iconUndo = ui.Icon(ui.Pen(draw.Line(9, 4, 4, 9, 9, 14)),
		ui.Pen(draw.Line(4, 9).Then(draw.Arc(15, 14.5, 5.5, -90, 90)).Then(draw.Line(10, 20))))
	iconRedo = ui.Icon(ui.Pen(draw.Line(15, 4, 20, 9, 15, 14)),
		ui.Pen(draw.Line(20, 9).Then(draw.Arc(9, 14.5, 5.5, 270, 90)).Then(draw.Line(14, 20))))
	iconRewind = ui.Icon(ui.Pen(draw.Line(4, 5, 4, 19)), ui.Pen(draw.Line(14, 5, 8, 12, 14, 19)), ui.Pen(draw.Line(21, 5, 15, 12, 21, 19)))
	iconBulb   = ui.Icon(draw.Arc(12, 9, 6.5, 130, 410).Then(draw.Line(14.6, 16.5, 9.4, 16.5)).Blob(1.6, draw.Ink),
		draw.Line(9.8, 20.6, 14.2, 20.6).Stroke(3, draw.Ink))
)

// tileArrows point the way that the tile goes in each of the blank's moves.
var tileArrows = func() (arrows [board.MoveCount]*draw.Art) {
	for m, way := range tileWay {
		tip, side := way.Scale(9), draw.Vec{X: way.Y, Y: way.X}.Scale(8)
		arrows[m] = ui.Icon(
			draw.Path{side, tip, side.Scale(-1)}.Place(1, 12, 12).Stroke(4.5, draw.Ink),
			draw.Path{tip.Scale(-1), tip}.Place(1, 12, 12).Stroke(4.5, draw.Ink))
	}
	return arrows
}()

// gridIcon is a board of that size with its blank.
func gridIcon(size int) *draw.Art {
	icon := ui.Icon()
	for cell := range size*size - 1 {
		box := draw.XYWH(1, 1, 22, 22).Cell(cell, size, size, 4.4/float32(size))
		icon.Layers = append(icon.Layers, draw.Rounded(box.X, box.Y, box.W, box.H, box.W/4).Fill(draw.Ink))
	}
	return icon
}

// drawIntro drops eight tiles into a tray, one after another, each turning green as it lands.
func drawIntro(c *ui.Canvas, progress float32) {
	const size, tiles, fallShare = 3, 8, 0.3
	tray := draw.Around(draw.Vec{X: 640, Y: 364}, 352, 352)
	c.Art(logo, draw.XYWH(0, 48, draw.Stage.W, 124), ui.White)
	drawTray(c, tray, ui.Blue)
	for cell := range tiles {
		fall := (progress - 0.55*float32(cell)/tiles) / fallShare
		box := tray.Inset(frameRim, frameRim).Cell(cell, size, size, tileGap)
		from := draw.Polar(420, float32(cell)*2.4).Scale(1 - ui.Overshoot(fall))
		before := c.Fade(4 * fall)
		drawTile(c, board.Tile(cell+1), box.Move(from.X, from.Y), fall >= 1, false)
		c.Restore(before)
	}
	c.Text(c.Words.Get("shuffle.loading"), draw.XYWH(0, 556, draw.Stage.W, 36), ui.In(ui.Body, ui.Text, ui.Centre))
	bar := draw.XYWH(tray.X, 600, tray.W, 10)
	c.Box(bar, ui.Flat(ui.Raised, 5))
	c.BoxPart(bar, ui.Flat(ui.Green, 5), progress)
}
