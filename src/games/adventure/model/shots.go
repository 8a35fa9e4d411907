package model

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
)

// Shots are centred on their middles, and fly along z. The wave and the nova are a metre in radius.
var Shots = map[sim.Weapon]func() *draw.Mesh{
	sim.Pencil: Lazy(func(p pen) {
		p = p.At(0, 0, -0.9).Tilt(90).Scale(0.2)
		p.Lathe(6, Pink, 0, 0, 1, 0, 1, 1.2)
		p.Lathe(6, Yellow, 1, 1.2, 1, 7)
		p.Lathe(6, hex(0xF5D7A8), 1, 7, 0.35, 8.6)
		p.Lathe(6, Ink, 0.35, 8.6, 0, 9.5)
	}),
	sim.Chalk: Lazy(func(p pen) { p.At(0, 0, -0.3).Tilt(90).Glow().Lathe(5, White, 0, 0, 0.13, 0, 0.1, 0.6, 0, 0.6) }),
	sim.Eraser: Lazy(func(p pen) {
		p = p.Scale(1.2)
		p.At(0, 0, 0.3).Block(0.7, 0.4, 0.5, Pink)
		p.Block(0.74, 0.44, 0.25, White)
		p.At(0, 0, -0.3).Block(0.7, 0.4, 0.4, Blue)
	}),
	sim.Brush: Lazy(drawInkWave),
	sim.Plane: Lazy(func(p pen) {
		p = p.Scale(1.35)
		pair(func(side float32) {
			sculpt.Fin(p.Lean(-side*22).Tilt(90).Glow(), White, 0, 0.8, side*0.62, -0.5, side*0.05, -0.4)
		})
		sculpt.Fin(p.Turn(-90).Glow(), hex(0x8FB4F0), 0.8, 0, -0.4, 0, -0.45, -0.3)
	}),
	sim.Ruler: Lazy(func(p pen) {
		p.At(0, 0, -1.5).Glow().Block(0.7, 0.1, 4.5, hex(0xC8FFD9))
		for i := range 9 {
			length := 0.22 + 0.18*float32(i%2)
			p.At(length/2-0.35, 0.07, 0.5-0.5*float32(i)).Glow().Patch(length, 0.12, hex(0x0B6B3A))
		}
	}),
	sim.Kindness: Lazy(func(p pen) { sculpt.Fin(p.Glow(), hex(0xFF5C93), sculpt.Heart(0.6)...) }),
	sim.Spark:    Lazy(func(p pen) { p.Stretch(0.7, 0.7, 1.6).Glow().Gem(0.4, White) }),
	sim.Nova: Lazy(func(p pen) {
		p.Glow().Ring(32, 0.93, 1, hex(0xE9DCFF))
		p.Glow().Band(32, 0.93, 0, 0.78, 0, Violet, Violet.Fade(0))
		p.Around(16, func(p pen) { p.At(0, 0, 1).Stretch(1, 2, 1).Glow().Gem(0.035, Violet) })
	}),
}

// drawInkWave adds a bowed breaker, 1 m tall at its middle, that curls forward under a crest of foam.
func drawInkWave(p pen) {
	const strips = 10
	profile := [...]struct {
		up, ahead float32
		color     draw.Color
	}{{0, -0.55, hex(0x2C3FA8).Fade(0.2)}, {0.3, -0.18, hex(0x2C3FA8)}, {0.75, -0.02, hex(0x4D8DFF)}, {0.92, 0.06, hex(0x8CC8FF)}, {1.05, 0.2, White}}
	point := func(strip, row int) vec {
		across := 2*float32(strip)/strips - 1
		tall := (1 - 0.6*across*across) * (1 + 0.1*float32(strip%2*(row/4)))
		return vec{across, profile[row].up * tall, profile[row].ahead - 0.45*across*across}
	}
	for strip := range strips {
		for row := range len(profile) - 1 {
			a, b, c, d := point(strip, row), point(strip+1, row), point(strip+1, row+1), point(strip, row+1)
			p.Glow().Quad(a, b, c, d, profile[row].color, profile[row+1].color)
			p.Glow().Quad(b, a, d, c, profile[row].color, profile[row+1].color)
		}
	}
}
