package adventure

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

// menuPicture shows the game in the main menu: a gate on a floating block, in 3D.
var menuPicture = &draw.Art{W: 100, H: 100, Layers: []draw.Layer{
	draw.Rounded(1, 1, 98, 98, 12).Fill(ui.Blue).Down(ui.Blue.Mix(ui.White, 0.6)),
	draw.Circle(82, 18, 9).Fill(ui.Cream),
	draw.Line(10, 64, 50, 80, 50, 95, 10, 77).Fill(draw.Hex(0xB0703C)),
	draw.Line(90, 64, 50, 80, 50, 95, 90, 77).Fill(draw.Hex(0x7E4A24)),
	draw.Line(10, 64, 50, 48, 90, 64, 50, 80).Blob(2, ui.Green),
	draw.Line(46, 58, 46, 28, 74, 37, 74, 68).Fill(ui.Violet.Fade(0.8)),
	draw.Line(46, 58, 46, 28, 74, 37, 74, 68).Stroke(6, ui.Accent),
	draw.Line(30, 58, 27, 69).Stroke(5, ui.Night), draw.Line(32, 58, 37, 68).Stroke(5, ui.Night),
	draw.Line(31, 48, 31, 56).Stroke(12, ui.Red),
	draw.Circle(31, 36, 8).Fill(draw.Hex(0xFFD2A6)),
	draw.Arc(31, 36, 8.5, 170, 370).Blob(1, ui.Night),
}}
