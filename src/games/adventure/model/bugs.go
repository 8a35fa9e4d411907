package model

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/stage"
)

// Bugs are a metre in radius, to be scaled to their size.
var Bugs = map[stage.Bug]Figure{
	stage.Crawler: beetle(Red, func(pen) {}),
	stage.Charger: beetle(Orange, func(p pen) { p.At(0, 0.85, 1.1).Tilt(55).Cone(5, 0.26, 1.1, Cream) }),
	stage.Spitter: {
		Still(func(p pen) { p.Around(4, func(p pen) { p.Turn(45).At(0, 0, 0.8).Tilt(-30).Box(0.2, 0.8, 0.2, Ink) }) }),
		{At: vec{0, 1.15, 0}, Shift: vec{0, 0.08, 0}, Rate: 1.2, Mesh: Lazy(func(p pen) {
			p.Ball(0.85, Violet)
			p.At(0, -0.15, 0.6).Tilt(90).Lathe(6, hex(0x5B34B8), 0.22, 0, 0.36, 0.7, 0.24, 0.7)
			p.At(0, -0.15, 1.25).Tilt(90).Glow().Ring(6, 0, 0.26, Pink)
			Eyes(p.At(0, 0.4, 0.66), 0.6, 0.22)
		})},
	},
	stage.Splitter: jelly(hex(0x20C5B5), "÷"),
	stage.Half:     jelly(hex(0x7CE36B), "−"),
	stage.Blot: {{Shift: vec{0, 0.16, 0}, At: vec{0, 0.16, 0}, Swing: vec{0, 0, 0.12}, Rate: 2, Mesh: Lazy(func(p pen) {
		p.Lathe(8, hex(0x2C2F58), 0, 0, 0.95, 0.1, 1, 0.6, 0.6, 1.3, 0.18, 1.8, 0, 2.3)
		p.Around(5, func(p pen) { p.At(0, 0.12, 1.05).Pebble(0.24, hex(0x2C2F58)) })
		Eyes(p.At(0, 0.9, 0.8), 0.66, 0.26)
	})}},
	stage.Bee: append(Figure{{At: vec{0, 1, 0}, Shift: vec{0, 0.12, 0}, Rate: 1.5, Mesh: Lazy(func(p pen) {
		body := p.At(0, 0, -0.9).Tilt(90)
		body.Lathe(8, Ink, 0, -0.6, 0.2, 0)
		for i, radii := range [...][2]float32{{0.2, 0.7}, {0.7, 0.85}, {0.85, 0.85}, {0.85, 0.7}, {0.7, 0}} {
			body.Lathe(8, [...]draw.Color{Yellow, Ink}[i%2], radii[0], float32(i)*0.36, radii[1], float32(i+1)*0.36)
		}
		Eyes(p.At(0, 0.2, 0.74), 0.62, 0.26)
	})}}, wings(vec{0, 1.8, 0}, 1.1, 9, hex(0xDDF3FF))...),
	stage.Smog: {{At: vec{0, 1, 0}, Shift: vec{0, 0.15, 0}, Rate: 0.6, Mesh: Lazy(func(p pen) {
		p.Ball(0.9, hex(0x77708C))
		pair(func(side float32) {
			p.At(side*0.85, -0.2, 0).Pebble(0.62, hex(0x5E5873))
			p.At(side*0.4, 0.6, -0.3).Pebble(0.55, hex(0x8D86A3))
		})
		p.At(0, -1.15, 0).Stretch(0.5, 1, 0.5).Glow().Gem(0.4, hex(0xC6F03C))
		Eyes(p.At(0, 0.05, 0.82), 0.62, 0.24)
	})}},
	stage.Glitch: {
		Still(func(p pen) {
			p.At(0, 1, 0).Block(1.3, 1.3, 1.3, hex(0xFF3FA4))
			Eyes(p.At(0, 1.1, 0.66), 0.62, 0.24)
		}),
		{At: vec{0, 0.5, 0}, Shift: vec{0.35, 0, 0}, Rate: 2.3, Mesh: Lazy(func(p pen) { p.Glow().Block(1.5, 0.2, 1.4, Cyan) })},
		{At: vec{0, 1.7, 0}, Spin: 3, Mesh: Lazy(func(p pen) { p.Around(3, func(p pen) { p.At(0, 0.2, 1).Glow().Block(0.3, 0.3, 0.3, Cyan) }) })},
	},
}

func beetle(shell draw.Color, extras func(pen)) Figure {
	legs := func(flip float32) func() *draw.Mesh {
		return Lazy(func(p pen) {
			for i, side := range [...]float32{flip, -flip, flip} {
				p.At(side*1.15, 0, float32(i-1)*0.55).Lean(-side*42).Box(0.16, 0.75, 0.16, Ink)
			}
		})
	}
	return Figure{
		Still(func(p pen) {
			p.At(0, 0.35, -0.1).Stretch(1, 1, 1.15).Lathe(8, shell, 0, 0, 0.95, 0.05, 0.9, 0.55, 0.55, 0.95, 0, 1.1)
			p.At(0, 0.7, 0.85).Ball(0.55, hex(0x3A3560))
			Eyes(p.At(0, 0.86, 1.28), 0.5, 0.21)
			pair(func(side float32) {
				p.At(side*0.42, 1.22, -0.2).Block(0.3, 0.2, 0.3, Ink)
				feeler := p.At(side*0.2, 1.15, 0.9).Lean(side * 22)
				feeler.Box(0.07, 0.55, 0.07, Ink)
				feeler.At(0, 0.62, 0).Glow().Block(0.18, 0.18, 0.18, Cyan)
			})
			extras(p)
		}),
		{Mesh: legs(1), Shift: vec{0, 0.04, 0.16}, Rate: 3.5},
		{Mesh: legs(-1), Shift: vec{0, 0.04, 0.16}, Rate: 3.5, Phase: 0.5},
	}
}

func jelly(color draw.Color, sign string) Figure {
	return Figure{{At: vec{0, 0.14, 0}, Shift: vec{0, 0.14, 0}, Swing: vec{0.08, 0, 0}, Rate: 2.2, Mesh: Lazy(func(p pen) {
		p.Taper(1.7, 1.6, 1.6, 0.85, color)
		Eyes(p.At(0, 1.2, 0.72), 0.7, 0.22)
		p.At(0, 0.48, 0.82).Glow().Text(sign, 0.7, 0.06, White)
	})}}
}

func wings(at vec, span, rate float32, color draw.Color) (both []Limb) {
	pair(func(side float32) {
		both = append(both, Limb{At: at, Swing: vec{0, 0, side * 0.5}, Rate: rate, Mesh: Lazy(func(p pen) {
			p.Lean(-side*20).At(side*span*0.7, 0, 0).Stretch(1, 0.1, 0.55).Glow().Pebble(span*0.7, color)
		})})
	})
	return both
}
