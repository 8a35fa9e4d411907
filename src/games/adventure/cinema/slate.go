package cinema

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
)

// A slate shows a sum and its mark, so that a child who cannot read sees who got what wrong.
var (
	board = model.Lazy(func(p pen) {
		p.Block(2.5, 1.5, 0.1, model.Wood)
		pane(p.At(0, 0, -0.06).Glow(), 2.3, 1.3, hex(0x24564C))
	})
	cross = model.Lazy(func(p pen) {
		disc(p.Glow(), 14, 0, 0.36, model.White)
		pair(func(side float32) { pane(p.At(0, 0, -0.02).Lean(side*45).Glow(), 0.12, 0.52, model.Red) })
	})
	tick = model.Lazy(func(p pen) {
		disc(p.Glow(), 14, 0, 0.36, hex(0x1FA85C))
		sculpt.Stroke(p.At(0, 0, -0.02).Turn(180).Glow(), 0.11, model.White, 0.2, 0, 0.06, -0.15, -0.2, 0.17)
	})

	slip     = chalked("2+2=5")
	tooHard  = chalked("3+5=9")
	asked    = chalked("3+5=?")
	answered = chalked("3+5=8")
	ownSlips = [...]thing{chalked("5−2=4"), chalked("3×3=6"), chalked("8+1=6")}
)

func chalked(sum string) thing {
	return model.Lazy(func(p pen) { p.At(0, 0.05, -0.08).Glow().Text(sum, 0.44, 0, model.White) })
}

// slate draws a sum, with a cross and a tick of those sizes at its corner.
func (k *take) slate(at vec, size float32, sum *draw.Mesh, wrong, right float32) {
	corner := at.Add(vec{1.15, 0.65, -0.14}.Mul(size))
	k.put(board(), at, 0, size)
	k.put(sum, at, 0, size)
	k.put(cross(), corner, 0, size*wrong)
	k.put(tick(), corner, 0, size*right)
}
