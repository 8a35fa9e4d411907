package kraken

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
)

// portrait returns its face, for when it speaks.
func portrait(color draw.Color, isDirty bool) *draw.Art {
	var layers []draw.Layer
	both := func(shapes func(x func(float32) float32) []draw.Layer) {
		layers = append(layers, shapes(func(from float32) float32 { return 50 - from })...)
		layers = append(layers, shapes(func(from float32) float32 { return 50 + from })...)
	}
	both(func(x func(float32) float32) []draw.Layer {
		return []draw.Layer{
			draw.Line(x(20), 80, x(33), 86, x(42), 80, x(44), 69, x(40), 63).Stroke(9, color),
			draw.Line(x(8), 80, x(11), 92, x(21), 94).Stroke(10, color),
		}
	})
	layers = append(layers, draw.Rounded(18, 27, 64, 59, 28).Fill(color.Mix(model.White, 0.25)).Down(color))
	if !isDirty {
		both(func(x func(float32) float32) []draw.Layer {
			return []draw.Layer{draw.Circle(x(14), 55, 7).Fill(model.Ink), draw.Circle(x(14)+2, 52, 2.5).Fill(model.White)}
		})
		return &draw.Art{W: 100, H: 100, Layers: append(layers, draw.Line(41, 68, 46, 73, 54, 73, 59, 68).Stroke(4, model.Ink))}
	}
	layers = append(layers,
		draw.Line(43, 28, 59, 1, 68, 32).Closed().Fill(model.Orange),
		draw.Line(52, 16, 62, 18).Stroke(5, model.White),
		draw.Line(38, 27, 72, 33).Stroke(6, model.Orange),
		draw.Circle(50, 74, 8).Fill(sucker), draw.Circle(50, 74, 4.5).Fill(model.Ink),
	)
	both(func(x func(float32) float32) []draw.Layer {
		return []draw.Layer{
			draw.Circle(x(14), 55, 10.5).Fill(model.White), draw.Circle(x(12), 56, 5.2).Fill(model.Ink),
			draw.Line(x(4), 47, x(25), 41).Stroke(5, deepSkin),
		}
	})
	return &draw.Art{W: 100, H: 100, Layers: layers}
}
