package model

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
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
	Alarm   = Lazy(func(p pen) { p.Glow().Text("!", 1, 0.2, White) })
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

// Keepsakes are the mission items of each stage, centred on their middles.
var Keepsakes = map[stage.ID]func() *draw.Mesh{
	stage.Prologue: Lazy(func(p pen) { chip(p.Tilt(90).Scale(0.22).At(0, -0.5, 0), Yellow, Green) }),
	stage.Chinese:  Lazy(func(p pen) { lantern(p.Scale(1.1)) }),
	stage.English:  Lazy(func(p pen) { book(p.Tilt(65).At(0, -0.15, 0), 1.1, 0.3, 1.4, Orange) }),
	stage.Maths: Lazy(func(p pen) {
		p.Gem(0.75, Orange)
		p.Lean(20).Around(3, func(p pen) { p.At(0, 0, 1).Block(0.22, 0.22, 0.22, Violet) })
	}),
	stage.Social: Lazy(func(p pen) {
		p.Lean(25).At(0, -0.7, 0).Lathe(6, hex(0x4FD8C8), 0, 0, 0.36, 0, 0.36, 0.9, 0.14, 1.2, 0.14, 1.45, 0, 1.45)
		p.Lean(25).Lathe(6, Red, 0.38, -0.45, 0.38, -0.05)
	}),
	stage.Final1: Lazy(func(p pen) {
		p.Stretch(0.6, 1.2, 0.6).Gem(1, hex(0xFF3FA4))
		p.Glow().Lathe(8, Cyan, 0.9, -0.08, 0.9, 0.08)
	}),
	stage.Final2: Lazy(func(p pen) {
		p.Block(1.4, 1.1, 0.5, Steel)
		p.Around(2, func(p pen) { p.At(0, 0, 0.26).Glow().Panel(1.15, 0.85, Green) })
	}),
	stage.Inferno: Lazy(func(p pen) { p.Lean(25).Tilt(25).Block(1, 1, 1, hex(0xA8ECFF)) }),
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

// The furniture of the puzzles.
var (
	Inkstone = Lazy(func(p pen) {
		p.Lathe(8, hex(0x4A4E6E), 2, 0, 1.9, 0.3, 1.6, 0.3, 1.5, 0.12)
		p.At(0, 0.12, 0).Ring(8, 0, 1.5, Ink)
	})
	House = Lazy(func(p pen) {
		p.Box(4.6, 3.4, 3.2, White)
		p.At(0, 3.4, 0).Taper(4.6, 1, 3.2, 0.5, Red)
		front := p.At(0, 0, -1.62).Turn(180)
		front.At(0, 1.1, 0).Panel(1.4, 2.2, Ink)
		pair(func(side float32) { front.At(side*1.55, 1.7, 0).Panel(0.9, 1, Ink) })
	})
)
