package kingbug

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
)

// portrait returns its face, for when it speaks.
func portrait() *draw.Art {
	layers := []draw.Layer{
		draw.Rounded(6, 30, 88, 62, 30).Fill(shell.Mix(model.White, 0.2)).Down(shell),
		draw.Rounded(20, 32, 60, 60, 28).Fill(skin.Mix(model.White, 0.2)).Down(skin),
		draw.Rounded(33, 26, 34, 11, 3).Fill(model.Yellow),
		draw.Circle(50, 82, 5).Fill(model.Ink),
	}
	for _, x := range [...]float32{38, 50, 62} {
		layers = append(layers, draw.Line(x-6, 28, 50+1.25*(x-50), 8, x+6, 28).Closed().Fill(model.Yellow))
	}
	for _, side := range [...]float32{-1, 1} {
		x := func(from float32) float32 { return 50 + side*from }
		layers = append(layers,
			draw.Line(x(21), 41, x(30), 22, x(38), 16).Stroke(3.5, skin), draw.Circle(x(39), 15, 5.5).Fill(model.Cyan),
			draw.Circle(x(13), 56, 10.5).Fill(model.White), draw.Circle(x(11.5), 57, 5).Fill(model.Ink),
			draw.Line(x(4), 47, x(23), 42).Stroke(4, model.Cream),
			draw.Line(x(3), 72, x(15), 77, x(27), 75, x(33), 66).Stroke(6.5, model.Cream),
		)
	}
	return &draw.Art{W: 100, H: 100, Layers: append(layers, draw.Circle(50, 31, 3.5).Fill(model.Red))}
}
