package lesson

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// mouseWith draws a mouse with some shapes on its buttons.
func mouseWith(pressed ...draw.Layer) *draw.Art {
	layers := append([]draw.Layer{draw.Rounded(2, 2, 36, 56, 18).Fill(ui.Cream)}, pressed...)
	return &draw.Art{W: 40, H: 60, Layers: append(layers,
		draw.Line(20, 2, 20, 27).Stroke(1.6, ui.Night), draw.Line(2, 27, 38, 27).Stroke(1.6, ui.Night), draw.Rounded(17, 9, 6, 12, 3).Fill(ui.Night),
	)}
}

// click is a lit button with a dot on it: the left for −1, and the right for 1.
func click(side float32) *draw.Art {
	button := draw.Line(20, 27, 20+18*side, 27)
	for step := range 9 {
		way := space.Heading(space.QuarterTurn * float32(8-step) / 8)
		button = append(button, draw.Vec{X: 20 + 18*side*way[0], Y: 20 - 18*way[2]})
	}
	return mouseWith(button.Fill(ui.Orange), draw.Circle(20+10.5*side, 17, 3.6).Fill(ui.Night))
}

// figure is a head and some limbs.
func figure(headX, headY float32, limbs ...draw.Path) *draw.Art {
	layers := []draw.Layer{draw.Circle(headX, headY, 2.8).Fill(draw.Ink)}
	for _, limb := range limbs {
		layers = append(layers, limb.Stroke(2.3, draw.Ink))
	}
	return ui.Icon(layers...)
}

var (
	mouse, leftClick, rightClick = mouseWith(), click(-1), click(1)
	sideways                     = &draw.Art{W: 72, H: 12, Layers: []draw.Layer{
		draw.Line(2, 6, 70, 6).Stroke(2.5, draw.Ink), draw.Line(7, 2, 2, 6, 7, 10).Stroke(2.5, draw.Ink), draw.Line(65, 2, 70, 6, 65, 10).Stroke(2.5, draw.Ink),
	}}

	walking = figure(12.5, 3.2, draw.Line(12, 8, 11.5, 14, 7.5, 22), draw.Line(11.5, 14, 15, 17.5, 16, 22), draw.Line(7, 13, 8.5, 9.5, 12, 8, 14.5, 11.5, 17.5, 12.5))
	running = figure(17.5, 3.4, draw.Line(15.5, 8, 12.5, 14, 10, 18, 5, 18.5), draw.Line(12.5, 14, 17, 17, 15.5, 22),
		draw.Line(9, 10, 11, 7.5, 15.5, 8, 18, 11.5, 22, 11), draw.Line(1.5, 8, 5, 8), draw.Line(1.5, 13, 6, 13))
	jumping = figure(12, 3.2, draw.Line(12, 8, 12, 12.5), draw.Line(4.5, 4, 8, 8, 16, 8, 19.5, 4), draw.Line(8, 18, 7.5, 14.5, 12, 12.5, 16.5, 14.5, 16, 18), draw.Line(6, 22.6, 18, 22.6))
	eye     = ui.Icon(draw.Line(1.5, 12, 6, 7, 12, 5, 18, 7, 22.5, 12, 18, 17, 12, 19, 6, 17).Closed().Stroke(2.2, draw.Ink), draw.Circle(12, 12, 4).Fill(draw.Ink))
)
