package model

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/wardrobe"
)

// What a robot is born with, in the order of wardrobe.Look's numbers.

// robotHeadOutlines are the right halves, from the chin upward.
var robotHeadOutlines = [...][]float32{
	{24, -32, 37, -26, 42, -13, 42, 13, 37, 26, 24, 32},
	{12, -34, 32, -25, 43, -9, 43, 9, 32, 25, 12, 34},
	{37, -32, 41, -28, 41, -10, 41, 10, 41, 28, 37, 32},
	{36, -32, 43, -25, 43, -6, 38, 13, 27, 27, 10, 34},
	{25, -33, 37, -17, 47, -3, 47, 3, 37, 17, 25, 33},
	{42, -32, 47, -26, 42, -8, 37, 10, 31, 27, 24, 32},
	{24, -32, 31, -27, 37, -10, 42, 8, 47, 26, 42, 32},
}

func drawStalk(p pen, height float32, color draw.Color) { p.Lathe(4, color, 2.6, -2, 2.2, height) }

// robotAntennas stand on the top of the head.
var robotAntennas = [...]func(pen, wardrobe.Look){
	func(p pen, _ wardrobe.Look) {
		drawStalk(p, 14, silverShell)
		p.At(0, 19, 0).Pebble(8, hex(0xFF7A70))
	},
	func(p pen, look wardrobe.Look) {
		pair(func(side float32) {
			feeler := p.At(side*7, 0, 0).Lean(side * 18)
			drawStalk(feeler, 22, silverShell)
			feeler.At(0, 26, 0).Gem(8, look.Trim)
		})
	},
	func(p pen, _ wardrobe.Look) { sculpt.Fin(p.At(5, 18, 0).Glow(), Yellow, sculpt.Bolt(22)...) },
	func(p pen, _ wardrobe.Look) {
		drawStalk(p, 16, silverShell)
		sculpt.Fin(p.At(0, 23, 0).Glow(), Yellow, sculpt.Star(5, 15)...)
	},
	func(p pen, _ wardrobe.Look) {
		drawStalk(p, 13, Leaf)
		pair(func(side float32) {
			sculpt.Fin(p.At(0, 11, 0).Lean(side*55), Leaf, 0, 0, 8, 11, 7, 20, 0, 30, -7, 20, -8, 11)
		})
	},
	func(p pen, _ wardrobe.Look) {
		drawStalk(p, 14, silverShell)
		sculpt.Fin(p.At(0, 22, 0).Glow(), hex(0xFA6993), sculpt.Heart(13)...)
	},
	func(p pen, look wardrobe.Look) {
		for i := range 3 {
			sculpt.Spike(p.At(14*float32(i-1), -3, 0).Lean(16*float32(i-1)), 4, 12, 23+8*float32(i%2), look.Trim)
		}
	},
	func(p pen, _ wardrobe.Look) {
		p.Lathe(6, silverShell, 7, -2, 7, 11)
		p.At(0, 21, 0).Glow().Pebble(13, hex(0xFFEE85))
	},
}

// robotEars are drawn from the middle of the head.
var robotEars = [...]func(p pen, side float32, look wardrobe.Look){
	func(p pen, side float32, look wardrobe.Look) {
		p.Lean(side*90).Lathe(6, look.Trim, 14, 36, 13, 52, 0, 55)
	},
	func(p pen, side float32, look wardrobe.Look) {
		ear := p.At(side*36, 30, 0)
		ear.Stretch(1, 1, 0.5).Tilt(90).Pebble(18, look.Bottom)
		sculpt.Dot(ear.At(0, 0, 9.2), 10, look.Trim)
	},
	func(p pen, side float32, look wardrobe.Look) {
		ear := p.At(side*25, 18, 0).Lean(side * 26)
		sculpt.Spike(ear.Stretch(1, 1, 0.6), 4, 25, 42, look.Bottom)
		sculpt.Flat(ear.At(0, 12, 8.6).Tilt(-14), look.Trim, -8, 0, 8, 0, 0, 20)
	},
	func(p pen, side float32, look wardrobe.Look) {
		for i := range 3 {
			sculpt.Spike(p.At(side*32, 0, 0).Lean(side*(58+27*float32(i))), 4, 11, 42-7*float32(i), look.Trim)
		}
	},
	func(p pen, side float32, look wardrobe.Look) {
		bolt := p.Lean(side * 90)
		bolt.Lathe(4, silverShell, 7, 36, 7, 54)
		bolt.At(0, 53, 0).Rod(5, 15, 9, look.Trim)
	},
	func(p pen, side float32, look wardrobe.Look) {
		ear := p.At(side*22, 20, 0).Sway(0.12).Lean(side*22).At(0, 26, 0)
		sculpt.Bead(ear, 12, 30, 6, look.Bottom)
		sculpt.Flat(ear.At(0, 0, 5.4), look.Trim, 0, -16, 5, 0, 0, 16, -5, 0)
	},
	func(p pen, side float32, look wardrobe.Look) {
		sculpt.Horn(p, 5, vec{side * 28, 6, 0}, vec{side * 52, 12, 0}, vec{side * 58, 42, 0}, 11, look.Trim)
	},
}

var robotEyes = [...]func(pen, draw.Color){
	func(p pen, glow draw.Color) { sculpt.Oval(p, 5.4, 8.5, glow) },
	func(p pen, glow draw.Color) { sculpt.Hoop(p, 6, 4, 8.5, glow) },
	func(p pen, glow draw.Color) {
		p.Panel(13, 12, glow)
		p.At(2.5, 2, 0.6).Panel(4, 4, White)
	},
	func(p pen, glow draw.Color) {
		sculpt.Oval(p, 8.5, 9.5, White)
		sculpt.Dot(p.At(0, -1, 0.6), 5.6, glow.Mix(Ink, 0.8))
	},
	func(p pen, glow draw.Color) { sculpt.Flat(p, glow, sculpt.Star(4, 10)...) },
}

var robotBadges = [...]func() []float32{
	func() []float32 { return sculpt.Round(6, 5, 5) },
	func() []float32 { return sculpt.Star(5, 7.5) },
	func() []float32 { return sculpt.Heart(6) },
	func() []float32 { return sculpt.Bolt(7.5) },
	func() []float32 { return []float32{0, 7, 6, 0, 0, -7, -6, 0} },
	func() []float32 { return []float32{0, 6, 6, -5, -6, -5} },
	func() []float32 { return []float32{-3, -2, 2, 7, -5, 4, -6, -2, -2, -7, 6, -4} },
	func() []float32 { return []float32{-5, -5, 5, -5, 5, 5, -5, 5} },
}
