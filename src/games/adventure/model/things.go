package model

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/sim"
)

// Plain shapes, in white and of unit size, to be tinted and stretched.
var (
	Cube = Lazy(func(p pen) { p.Block(1, 1, 1, White) })
	Slab = Lazy(func(p pen) { p.Glow().Box(1, 1, 1, White) })
	Ball = Lazy(func(p pen) { p.Glow().Ball(1, White) })
	Disc = Lazy(func(p pen) { p.Glow().Ring(20, 0, 1, White) })
	Hoop = Lazy(func(p pen) { p.Glow().Ring(24, 0.86, 1, White) })
	// Fence is an open drum, seen from inside too, that fades upward; Hurdle is a solid one.
	Fence  = Lazy(func(p pen) { drum(p, White.Fade(0)) })
	Hurdle = Lazy(func(p pen) { drum(p, White) })
	Bubble = Lazy(func(p pen) { p.Lathe(10, White, 0, -1, 0.59, -0.81, 0.95, -0.31, 0.95, 0.31, 0.59, 0.81, 0, 1) })
	// Barrier is a wall of light that fades upward.
	Barrier = Lazy(func(p pen) { p.Stretch(0.7071, 1, 0.1).Glow().Band(4, 1, 0, 1, 1, White, White.Fade(0)) })
	Pad     = Lazy(func(p pen) { p.Lathe(16, White, 1, 0, 0.92, 0.08, 0, 0.08) })
)

func drum(p pen, top draw.Color) {
	p.Glow().Band(28, 1, 0, 1, 1, White, top)
	p.Glow().Band(28, 1, 1, 1, 0, top, White)
}

// Heart gives health.
var Heart = Lazy(heart)

func heart(p pen) {
	p = p.Stretch(1, 1, 0.55)
	p.At(0, -0.55, 0).Lathe(6, Red, 0, 0, 0.52, 0.62, 0, 0.7)
	pair(func(side float32) { p.At(side*0.24, 0.2, 0).Pebble(0.34, Red) })
}

// Part returns a program part, which carries one letter of the format command.
func Part(index int) *draw.Mesh { return parts[index]() }

var parts = func() (all [len(sim.FormatCommand)]func() *draw.Mesh) {
	for i := range all {
		all[i] = Lazy(func(p pen) {
			p.Block(1.4, 1.4, 0.5, Yellow)
			p.Around(2, func(p pen) { p.At(0, 0, -0.27).Glow().Text(sim.FormatCommand[i:i+1], 0.9, 0, Ink) })
		})
	}
	return all
}()
