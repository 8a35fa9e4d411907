package journey

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

// Icon stands for the Journey.
var Icon = iconFlag

var (
	mapIcon = ui.Icon(
		ui.Pen(draw.Line(3, 6, 9, 3.5, 15, 6, 21, 3.5, 21, 18, 15, 20.5, 9, 18, 3, 20.5).Closed()),
		draw.Line(9, 4, 9, 18).Stroke(2, draw.Ink), draw.Line(15, 6, 15, 20).Stroke(2, draw.Ink))
	iconFlag = ui.Icon(ui.Pen(draw.Line(5, 3, 5, 22)), draw.Line(6, 3.5, 20.5, 8.5, 6, 13.5).Blob(2, draw.Ink))
	iconBulb = ui.Icon(
		draw.Arc(12, 9, 7, 135, 405).Then(draw.Line(15, 16.5, 9, 16.5)).Blob(1, draw.Ink),
		draw.Line(9.5, 19.3, 14.5, 19.3).Stroke(2, draw.Ink), draw.Line(11, 22.2, 13, 22.2).Stroke(2, draw.Ink))

	iconSun = ui.Icon(draw.Circle(12, 12, 6).Fill(draw.Ink), draw.Star(12, 12, 11.5, 7.5, 10).Stroke(1.2, draw.Ink))

	kindIcons = map[Kind]*draw.Art{
		Pick: ui.IconPointer,
		Sort: ui.Icon(draw.Circle(6, 7, 4.6).Fill(draw.Ink), draw.Circle(18, 7, 4.6).Fill(draw.Ink), draw.Circle(12, 18, 4.6).Fill(draw.Ink)),
		Order: ui.Icon(
			draw.Rounded(2, 15, 5.6, 7, 1).Fill(draw.Ink), draw.Rounded(9.2, 9, 5.6, 13, 1).Fill(draw.Ink),
			draw.Rounded(16.4, 2, 5.6, 20, 1).Fill(draw.Ink)),
		Pair: ui.Icon(draw.Circle(5.5, 12, 5).Fill(draw.Ink), draw.Circle(18.5, 12, 5).Fill(draw.Ink), ui.Pen(draw.Line(6, 12, 18, 12))),
		Place: ui.Icon(
			ui.Pen(draw.Line(2, 19, 22, 19)), ui.Pen(draw.Line(3, 16, 3, 22)), ui.Pen(draw.Line(21, 16, 21, 22)),
			draw.Line(12, 14, 6.5, 4, 17.5, 4).Blob(2, draw.Ink)),
	}

	goldStar = ui.Icon(
		draw.Star(12, 12.8, 10.4, 5.2, 5).Blob(2.8, draw.Hex(0x7A3E00)),
		draw.Star(12, 12.6, 9.4, 4.7, 5).Blob(1.6, draw.Hex(0xFFF09A)).Down(ui.Orange))
	emptyStar = ui.Icon(
		draw.Star(12, 12.8, 10, 5, 5).Blob(2.6, ui.Raised.Mix(ui.Muted, 0.35)),
		draw.Star(12, 12.8, 9.2, 4.5, 5).Blob(0.8, ui.Night))
)

// handArt is a glove that points up. Its fingertip is 0.36 of the way along its top.
var handArt = func() *draw.Art {
	art := &draw.Art{W: 100, H: 100}
	parts := []struct {
		path  draw.Path
		width float32
	}{
		{draw.Line(36, 13, 36, 56), 17}, {draw.Line(52, 42, 52, 56), 16}, {draw.Line(66, 46, 66, 58), 16},
		{draw.Line(79, 52, 78, 64), 14}, {draw.Line(17, 58, 34, 76), 16}, {draw.Line(46, 68, 66, 68), 36},
	}
	for _, part := range parts {
		art.Layers = append(art.Layers, part.path.Stroke(part.width+7, ui.Night))
	}
	for _, part := range parts {
		art.Layers = append(art.Layers, part.path.Stroke(part.width, ui.White))
	}
	art.Layers = append(art.Layers,
		draw.Line(44.5, 44, 44.5, 54).Stroke(2, ui.Muted), draw.Line(59, 46, 59, 56).Stroke(2, ui.Muted), draw.Line(73, 51, 73, 59).Stroke(2, ui.Muted),
		draw.Line(40, 89, 72, 89).Stroke(19, ui.Night), draw.Line(40, 89, 72, 89).Stroke(12, ui.Blue))
	return art
}()
