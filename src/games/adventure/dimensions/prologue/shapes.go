package prologue

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
)

type (
	pen = mesh.Pen
	vec = space.Vec
)

// sheet is a panel that is seen from both sides.
func sheet(p pen, width, height float32, color draw.Color) {
	p.Around(2, func(p pen) { p.Panel(width, height, color) })
}

// lettering is read from in front of a prop.
func lettering(p pen, text string, height float32, color draw.Color) {
	p.Turn(180).Glow().Text(text, height, 0, color)
}

var dataChip = model.Lazy(func(p pen) {
	p.Block(1.1, 1.1, 0.24, model.Yellow)
	p.Glow().Block(0.6, 0.6, 0.28, model.Green)
	for i := range 3 {
		offset := 0.33 * float32(i-1)
		p.At(offset, 0, 0).Block(0.13, 1.5, 0.08, model.Steel)
		p.At(0, offset, 0).Block(1.5, 0.13, 0.08, model.Steel)
	}
})
