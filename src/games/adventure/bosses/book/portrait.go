package book

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
)

// portrait returns its face, for when it speaks.
func portrait(binding draw.Color) *draw.Art {
	layers := []draw.Layer{draw.Line(2, 16, 50, 22, 98, 16, 98, 82, 50, 88, 2, 82).Closed().Fill(binding)}
	both := func(shapes func(x func(float32) float32) []draw.Layer) {
		layers = append(layers, shapes(func(from float32) float32 { return 50 - from })...)
		layers = append(layers, shapes(func(from float32) float32 { return 50 + from })...)
	}
	both(func(x func(float32) float32) []draw.Layer {
		return []draw.Layer{
			draw.Line(x(0), 20, x(16), 11, x(42), 11, x(42), 76, x(16), 76, x(0), 82).Closed().Fill(model.Cream),
			draw.Circle(x(17), 37, 13).Fill(binding), draw.Circle(x(17), 37, 11).Fill(model.White),
			draw.Circle(x(14), 39, 5.5).Fill(model.Ink), draw.Line(x(5), 28, x(31), 19).Stroke(6, model.Ink),
		}
	})
	layers = append(layers,
		draw.Rounded(24, 55, 52, 19, 9).Fill(model.Ink),
		draw.Line(45, 66, 59, 66, 62, 98, 55, 91, 48, 98).Closed().Fill(model.Red),
	)
	both(func(x func(float32) float32) []draw.Layer {
		return []draw.Layer{draw.Line(x(0), 55, x(5), 64, x(10), 55, x(15), 64, x(20), 55).Closed().Fill(model.White)}
	})
	return &draw.Art{W: 100, H: 100, Layers: layers}
}
