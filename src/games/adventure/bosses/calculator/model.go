package calculator

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// Everything is modelled to be seen looking along z.

// The size of its head, and of a key's top.
const (
	headWidth, headTall, headDepth = 16, 9.4, 2.6
	capWidth, capLength            = keyWidth - 0.9, keyLength - 0.9
)

var (
	casing, shell = draw.Hex(0x3E4A89), draw.Hex(0x6577D6)
	screen, well  = draw.Hex(0xB8F28C), draw.Hex(0x1B2450)
	pixel         = draw.Hex(0x1D3A2A)
)

// rounded returns the plan of a rectangle with round corners, for Loft.
func rounded(width, length, radius float32) (plan []float32) {
	const steps = 3
	for corner, toward := range [...][2]float32{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}} {
		for i := range steps {
			turn := (float32(corner) + float32(i)/(steps-1)) / 4
			plan = append(plan, toward[0]*(width/2-radius)+radius*model.Wave(turn), toward[1]*(length/2-radius)+radius*model.Wave(turn+0.25))
		}
	}
	return plan
}

// plate adds a level rectangle with round corners.
func plate(p mesh.Pen, width, length, radius float32, color draw.Color) {
	sculpt.Flat(p.Tilt(-90), color, outline(width, length, radius)...)
}

// outline is rounded the other way about, for Flat.
func outline(width, height, radius float32) []float32 {
	points := rounded(height, width, radius)
	for i := 0; i < len(points); i += 2 {
		points[i], points[i+1] = points[i+1], points[i]
	}
	return points
}

// base is the case, about the middle of its top.
var base = model.Lazy(func(p mesh.Pen) {
	sculpt.Loft(p, rounded(Width, Length, 1.2), casing, 0, -2.2, 0.98, -2.2, 1.05, -1.4, 1.05, -0.5)
	sculpt.Loft(p, rounded(Width, Length, 1.2), shell, 1.05, -0.5, 1.01, 0, 0, 0)
	plate(p.At(0, 0.03, keysBack), side*keyWidth+0.8, side*keyLength+0.8, 0.9, well)
	for cell := range 5 { // its solar panel
		p.At(2.1*float32(cell-2), 0.03, 0.9-Length/2).Patch(1.9, 1, draw.Hex(0x5A3444))
	}
})

// keycap adds a key with its top at the pen, and its legend if it has one.
func keycap(p mesh.Pen, color, ink draw.Color, legend rune) {
	sculpt.Loft(p, rounded(capWidth, capLength, 0.7), color.Mix(casing, 0.3), 1.14, -1.5, 1.12, -0.3, 1, 0)
	plate(p.Glow(), capWidth, capLength, 0.7, color)
	for _, stroke := range handwriting[legend] {
		write(p.Glow().At(0, 0.05, 0).Tilt(90).Scale(3), stroke, ink)
	}
}

// Each key is one mesh for each of its looks, since there are so many.
var (
	plainKeys = eachKey(func(p mesh.Pen, k key) { keycap(p, k.color(), model.Ink, legends[k]) })
	safeKeys  = eachKey(func(p mesh.Pen, k key) { keycap(p, ui.Green, model.Ink, legends[k]) })
	litKeys   = eachKey(func(p mesh.Pen, k key) {
		keycap(p, view.Danger.Mix(ui.White, 0.2), ui.White, legends[k])
		warning(p.At(0, 0.05, 0))
	})
	blankKey = model.Lazy(func(p mesh.Pen) { keycap(p, shell, shell, ' ') })
	deadKey  = model.Lazy(func(p mesh.Pen) { keycap(p, casing, casing, ' ') })
	keytop   = model.Lazy(func(p mesh.Pen) { plate(p.Glow(), capWidth, capLength, 0.7, ui.White) })
)

func eachKey(shapes func(p mesh.Pen, k key)) (all [keyCount]func() *draw.Mesh) {
	for k := range key(keyCount) {
		all[k] = model.Lazy(func(p mesh.Pen) { shapes(p, k) })
	}
	return all
}

var head = model.Lazy(func(p mesh.Pen) {
	sculpt.Loft(p.Tilt(-90), rounded(headWidth, headTall, 1.6), shell, 0, -headDepth, 0.92, -headDepth, 1.03, -headDepth+0.7, 1.03, -0.4, 0.99, 0, 0, 0)
	front := p.Glow().Turn(180)
	sculpt.Flat(front.At(0, 0, 0.05), well, outline(headWidth-1.1, headTall-1.1, 1.1)...)
	mesh.Pair(func(side float32) {
		p.At(side*headWidth/2, 0, headDepth/2).Lean(side*90).Rod(8, 1.1, 0.9, model.Orange)
		aerial := p.At(side*4.5, headTall/2, headDepth/2).Lean(side * 18)
		aerial.Rod(5, 0.18, 1.6, model.Steel)
		color := model.Yellow
		if side > 0 {
			color, aerial = model.Red, aerial.At(0, 2.4, 0).Lean(45).At(0, -2.4, 0)
		}
		aerial.At(0, 2.4, 0).Text("+", 2.8, 0.7, color)
	})
})

// glass is white, to be tinted.
var glass = model.Lazy(func(p mesh.Pen) {
	sculpt.Flat(p.Glow().Turn(180).At(0, 0, 0.1), ui.White, outline(headWidth-1.8, headTall-1.8, 0.8)...)
})

// Its features have a radius of about 1.
var (
	eye = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Flat(p.Glow().At(0, 0, -0.06).Turn(180), pixel, sculpt.Round(16, 1.14, 1.14)...)
		sculpt.Shaded(p.Glow().Tilt(-90), 16, draw.Hex(0xCFE6F2), ui.White, 1, 0, 0.8, 0.33, 0, 0.45)
	})
	pupil = model.Lazy(func(p mesh.Pen) {
		p.Glow().Turn(180).Panel(0.75, 0.9, model.Ink)
		p.Glow().Turn(180).At(0.16, 0.22, 0.03).Panel(0.24, 0.24, ui.White)
	})
	square = model.Lazy(func(p mesh.Pen) { p.Glow().Turn(180).Panel(1, 1, ui.White) })
	grin   = model.Lazy(func(p mesh.Pen) {
		front := p.Glow().Turn(180)
		sculpt.Flat(front, pixel, sculpt.Arc(9, 4.4, 2.3, 180, 360)...)
		for tooth := range 6 {
			front.At(1.2*(float32(tooth)-2.5), -0.5, 0.04).Panel(1.05, 0.75, ui.White)
		}
	})
)

// glove points straight down, with its fingertip at the origin.
var glove = sculpt.Smooth(func(p mesh.Pen) {
	p.Lathe(7, ui.White, 0, 0, 0.45, 0.15, 0.62, 0.6, 0.66, 3)
	sculpt.Globe(p.At(0.5, 3.5, 0), 1.6, 1.4, 1.05, draw.Hex(0xD5DAF0), ui.White)
	for knuckle := range 2 {
		sculpt.Egg(p.At(0.95+0.75*float32(knuckle), 2.5+0.25*float32(knuckle), -0.3), 0.5, 0.8, 0.65, ui.White)
	}
	sculpt.Egg(p.At(-1, 3.1, -0.3).Lean(30), 0.45, 0.9, 0.5, ui.White)
	p.At(0.3, 4.5, 0).Lathe(8, model.Orange, 0.9, 0, 1.35, 0.3, 1.35, 0.7, 0, 0.8)
})

var boot = sculpt.Smooth(func(p mesh.Pen) {
	sculpt.Dome(p.At(0, 0.35, -0.6), 10, 1.6, 1.7, 2.3, model.Red, model.Red.Mix(ui.White, 0.25))
	p.At(0, 0, -0.6).Stretch(1.7, 1, 2.4).Lathe(10, model.Cream, 1, 0, 1, 0.4, 0.8, 0.4)
})

// hose is a link of a leg or a wire.
var hose = sculpt.Smooth(func(p mesh.Pen) {
	sculpt.Shaded(p.Tilt(90), 5, casing, model.Steel.Mix(ui.White, 0.4), 0.8, -0.04, 1, 1.04)
})

var battery = sculpt.Smooth(func(p mesh.Pen) {
	p = p.Glow()
	sculpt.Shaded(p, 10, model.Orange, model.Yellow, 0, -1, 0.75, -1, 0.75, 0.4)
	p.Lathe(10, well, 0.75, 0.4, 0.75, 0.9, 0.3, 0.9)
	p.Lathe(6, ui.White, 0.3, 0.9, 0.3, 1.2, 0, 1.2)
	sculpt.Fin(p.At(0, -0.3, -0.8), well, sculpt.Bolt(0.6)...)
})

// warning adds a frame and two bolts, which tell a lit key without its colour.
func warning(p mesh.Pen) {
	const edge = 0.3
	p = p.Glow()
	mesh.Pair(func(side float32) {
		p.At(side*(capWidth-edge)/2, 0, 0).Patch(edge, capLength, ui.White)
		p.At(0, 0, side*(capLength-edge)/2).Patch(capWidth, edge, ui.White)
		sculpt.Fin(p.At(side*1.45, 0.7, 0), model.Yellow, sculpt.Bolt(0.75)...)
	})
}

// lightning stands on a key that is sparking.
var lightning = model.Lazy(func(p mesh.Pen) {
	for i := range 5 {
		at := p.Glow().Turn(72*float32(i)).At(0, 0, 1.5).Turn(-72 * float32(i))
		sculpt.Fin(at.At(0, 1.2, 0).Stretch(0.8, 1.3, 1), sparks[i%len(sparks)], sculpt.Bolt(1)...)
	}
})
