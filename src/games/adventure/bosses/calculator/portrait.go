package calculator

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
)

// portrait returns its face, for when it speaks.
func portrait(shell draw.Color) *draw.Art {
	layers := []draw.Layer{
		draw.Rounded(10, 3, 80, 94, 14).Fill(shell.Mix(model.White, 0.35)).Down(shell.Mix(model.White, 0.1)),
		draw.Rounded(17, 10, 66, 52, 8).Fill(screen),
		draw.Line(36, 53, 43, 49, 50, 53, 57, 49, 64, 53).Stroke(4, model.Ink),
	}
	for _, side := range [...]float32{-1, 1} {
		layers = append(layers,
			draw.Circle(50+side*15, 32, 11).Fill(model.White), draw.Circle(50+side*12.5, 33, 5.5).Fill(model.Ink),
			draw.Line(50+side*4, 24, 50+side*27, 16).Stroke(5, model.Ink),
		)
	}
	for i, color := range [...]draw.Color{model.Cream, model.Cream, model.Orange, model.Red, model.Cream, model.Orange} {
		layers = append(layers, draw.Rounded(19+22*float32(i%3), 67+13*float32(i/3), 18, 10, 4).Fill(color))
	}
	return &draw.Art{W: 100, H: 100, Layers: layers}
}
