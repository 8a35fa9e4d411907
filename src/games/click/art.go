package click

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

var (
	iconBullseye = ui.Icon(
		draw.Circle(12, 12, 10).Stroke(2.4, draw.Ink), draw.Circle(12, 12, 5.6).Stroke(2.4, draw.Ink),
		draw.Circle(12, 12, 2.2).Fill(draw.Ink))
	iconSnail = ui.Icon(
		draw.Arc(9.5, 11.5, 7.2, 90, 360).Then(draw.Arc(11.7, 11.5, 5, 0, 180)).Then(draw.Arc(9.5, 11.5, 2.8, 180, 390)).
			Stroke(2.2, draw.Ink),
		draw.Line(1.6, 20.4).Then(draw.Arc(16.5, 16, 4.4, 90, 0)).Then(draw.Line(20.9, 12.5)).Stroke(3, draw.Ink),
		draw.Line(19.4, 7.5, 20.9, 12, 22.9, 7.8).Stroke(1.4, draw.Ink))
	iconTwoStars = ui.Icon(
		draw.Star(8, 9, 7, 3.3, 5).Blob(1.6, draw.Ink), draw.Star(16.8, 16.6, 6.2, 2.9, 5).Blob(1.6, draw.Ink))
	iconStepDown = ui.Icon(
		draw.Line(5, 4.5, 12, 11, 19, 4.5).Stroke(3.6, draw.Ink), draw.Line(5, 13, 12, 19.5, 19, 13).Stroke(3.6, draw.Ink))
)

// chipArt is a microchip with gold legs, whose face is the ink. It is one image, shadow and all,
// because it is what the game draws most.
var chipArt = func() *draw.Art {
	const legs, radius = 6, 16
	art := &draw.Art{W: bodyWidth, H: bodyHeight}
	gold := ui.Accent.Mix(ui.Orange, 0.5)
	for _, y := range [...]float32{19, 33, 47} {
		art.Layers = append(art.Layers, draw.Line(3.5, y, bodyWidth-3.5, y).Stroke(6, ui.Accent).Down(gold.Mix(ui.Night, 0.3)))
	}
	slab := func(y, h float32) draw.Path { return draw.Rounded(legs, y, bodyWidth-2*legs, h, radius) }
	art.Layers = append(art.Layers,
		slab(6, bodyHeight-6).Fill(ui.Shadow),
		slab(0, bodyHeight-3).Fill(draw.Ink),
		slab(0, bodyHeight-3).Fill(draw.Hex(0x8A4A10).Fade(0.42)),
		slab(0, chipFace).Fill(draw.Ink),
		slab(0, chipFace).Fill(ui.White.Fade(0.5)).Down(ui.White.Fade(0)),
		draw.Circle(legs+11, 11, 2.6).Fill(ui.Night.Fade(0.2)),
	)
	return art
}()

// chipFace is the height of a chip's top surface.
const chipFace = bodyHeight - 9
