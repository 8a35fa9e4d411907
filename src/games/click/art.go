package click

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

var iconBullseye = ui.Icon(
	draw.Circle(12, 12, 10).Stroke(2.4, draw.Ink), draw.Circle(12, 12, 5.6).Stroke(2.4, draw.Ink),
	draw.Circle(12, 12, 2.2).Fill(draw.Ink))
