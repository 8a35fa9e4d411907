package dragon

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
)

// portrait returns its face, for when it speaks.
func portrait(skin draw.Color) *draw.Art {
	layers := []draw.Layer{draw.Star(50, 56, 44, 31, 11).Fill(mane).Down(flame)}
	both := func(shapes func(x func(float32) float32) []draw.Layer) {
		layers = append(layers, shapes(func(from float32) float32 { return 50 - from })...)
		layers = append(layers, shapes(func(from float32) float32 { return 50 + from })...)
	}
	both(func(x func(float32) float32) []draw.Layer {
		return []draw.Layer{draw.Line(x(13), 32, x(20), 16, x(18), 4).Stroke(6, gold), draw.Line(x(19), 18, x(31), 11).Stroke(5, gold)}
	})
	layers = append(layers,
		draw.Rounded(22, 27, 56, 48, 21).Fill(skin.Mix(sheen, 0.7)).Down(skin),
		draw.Rounded(33, 70, 34, 21, 10).Fill(mane.Mix(ink, 0.35)),
		draw.Rounded(28, 57, 44, 21, 10).Fill(skin.Mix(sheen, 0.9)).Down(skin),
		draw.Rounded(41, 57, 18, 10, 5).Fill(mane),
	)
	both(func(x func(float32) float32) []draw.Layer {
		return []draw.Layer{
			draw.Circle(x(13), 47, 9).Fill(model.White), draw.Circle(x(11.5), 48, 4.6).Fill(ink),
			draw.Line(x(4), 41, x(24), 33).Stroke(5, belly),
			draw.Line(x(14), 77, x(10), 86, x(6), 77).Closed().Fill(model.White),
			draw.Line(x(17), 66, x(30), 62, x(39), 69, x(47), 67).Stroke(3, gold),
		}
	})
	return &draw.Art{W: 100, H: 100, Layers: layers}
}
