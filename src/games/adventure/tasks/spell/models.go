package spell

import (
	"unicode"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

var (
	enamel, enamelDark = draw.Hex(0x35C4B5), draw.Hex(0x1C8C8C)
	brass, ribbonRed   = draw.Hex(0xFFC94A), draw.Hex(0xF2504B)
	paper, ruling      = draw.Hex(0xFFFDF4), draw.Hex(0x9CC3F5)
	leaf               = draw.Hex(0x7ED957)
)

// The typewriter's meshes have their origin at the middle of the row of keys.
var (
	machine = model.Lazy(func(p mesh.Pen) {
		const w, d, h = machineWidth, machineDepth, machineHeight
		body := p.At(0, 0, machineAhead+d/2)
		body.Rooted(0.6).Box(w+0.4, 0.4, d+0.4, model.Ink)
		body.At(0, 0.4, 0).GradedBox(w, h-1, d, enamelDark, enamel)
		body.At(0, h-0.6, 0).Taper(w, 0.7, d, 0.88, enamel)
		body.At(0, h-0.72, 0).Box(w+0.12, 0.14, d+0.12, brass)
		for row := range 2 { // small keys, which are its teeth
			for i := range 11 - row {
				key := p.At(0.9*(float32(i)-float32(10-row)/2), 0.75+0.75*float32(row), machineAhead-0.45+0.3*float32(row)).Tilt(-55)
				key.Band(6, 0.36, -0.3, 0.36, 0, model.Ink, brass)
				key.Ring(6, 0, 0.36, paper)
			}
		}
		mesh.Pair(func(side float32) { // the ribbon's spools are its eyes
			spool := p.At(side*(w/2-1.2), h+0.8, machineAhead+0.7).Tilt(-90)
			spool.At(0, -0.4, 0).Rod(12, 1.05, 0.4, ribbonRed)
			spool.At(0, 0.02, 0).Glow().Ring(12, 0, 0.85, model.White)
		})
	})
	pupils = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			eye := p.At(side*(machineWidth/2-1.2), 0, 0).Tilt(-90).Glow()
			eye.Ring(10, 0, 0.45, model.Ink)
			eye.At(0.15, 0.02, 0.15).Ring(5, 0, 0.14, model.White)
		})
	})
	carriage = model.Lazy(func(p mesh.Pen) {
		const half, rollerHeight = 7.4, machineHeight + 0.6
		roller := p.At(0, rollerHeight, lineAhead+0.7)
		roller.Tube(8, sim.Vec{-half, 0, 0}, sim.Vec{half, 0, 0}, 0.6, model.Ink)
		mesh.Pair(func(side float32) {
			roller.At(side*half, 0, 0).Lean(side*90).Lathe(8, brass, 0, 0, 0.85, 0, 0.85, 0.5, 0.4, 0.8, 0, 0.8)
		})
		roller.Tube(4, sim.Vec{-half, 0, 0}, sim.Vec{-half - 1, 1.3, -2}, 0.14, paper)
		roller.At(-half-1, 1.3, -2).Pebble(0.36, ribbonRed)
		sculpt.Dome(roller.At(half+0.4, 0.9, 0), 8, 0.6, 0.7, 0.6, brass, model.White)
		sheet := p.At(0, lineHeight-0.1, lineAhead+0.9).Glow()
		sheet.Panel(2*half-1, 3.6, paper.Mix(ruling, 0.3))
		sheet.Turn(180).Panel(2*half-1, 3.6, paper)
		for _, up := range [...]float32{-0.95, 1.15} {
			sheet.At(0, up, -0.03).Turn(180).Panel(2*half-1, 0.07, ruling)
		}
		sheet.At(0.9-half, 0, -0.04).Turn(180).Panel(0.08, 3.6, ribbonRed)
	})
	// blank marks where a letter will go.
	blank = model.Lazy(func(p mesh.Pen) { p.Glow().Turn(180).Panel(1.3, 0.2, model.White) })
	// hammer stands on its hinge.
	hammer = model.Lazy(func(p mesh.Pen) {
		p.Box(0.16, 2.4, 0.16, brass)
		p.At(0, 2.4, 0).Block(0.5, 0.5, 0.3, model.Ink)
	})
	// wing is a page, hinged at the origin, and reaches along x.
	wing = model.Lazy(func(p mesh.Pen) {
		for i := range 3 {
			feather := p.Turn(22*float32(i-1)).Tilt(65).At(0, 0, 0.05*float32(i)).Glow()
			sculpt.Fin(feather, paper.Mix(ruling, 0.25*float32(i)), 0, -0.5, 5.5-float32(i), -1, 6-float32(i), 0.8, 0, 0.5)
		}
	})
	keycap = model.Lazy(func(p mesh.Pen) {
		p.Lathe(12, brass, 1.1, 0, 1.1, 0.12, 0.92, 0.16)
		p.At(0, 0.16, 0).Ring(12, 0.72, 0.92, model.Ink)
		p.At(0, 0.16, 0).Ring(12, 0, 0.72, paper)
	})
	// spring is a metre tall.
	spring = model.Lazy(func(p mesh.Pen) { p.Glow().Band(8, 0.7, 0, 0.45, 1, model.White, model.White.Fade(0)) })
	// cubes has a block a metre wide in each choice's colour.
	cubes = func() (all [4]func() *draw.Mesh) {
		for i := range all {
			all[i] = model.Lazy(func(p mesh.Pen) {
				p.Block(1, 1, 1, view.ChoiceColor(i).Mix(model.Ink, 0.08))
				p.Around(4, func(p mesh.Pen) { p.At(0, 0, 0.51).Glow().Panel(0.76, 0.76, view.ChoiceColor(i).Mix(model.White, 0.6)) })
			})
		}
		return all
	}()
	// capitals are on the front and the back of a block.
	capitals = func() (all [26]func() *draw.Mesh) {
		for i := range all {
			all[i] = model.Lazy(func(p mesh.Pen) {
				p.Around(2, func(p mesh.Pen) { p.At(0, 0, -0.53).Glow().Text(string(rune('A'+i)), 0.6, 0, model.Ink) })
			})
		}
		return all
	}()
	boots = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) { p.At(side*0.25-0.05, -0.66, 0).Block(0.34, 0.2, 0.5, ribbonRed) })
	})
	wormHead = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Globe(p, 0.9, 0.85, 0.85, leaf, leaf.Mix(model.Yellow, 0.4))
		mesh.Pair(func(side float32) {
			eye := sculpt.On(p, 0.88, side*22, 14).Glow()
			sculpt.Oval(eye, 0.27, 0.3, model.White)
			sculpt.Hoop(eye.At(0, 0, 0.02), 8, 0.27, 0.35, model.Ink)
			sculpt.Oval(eye.At(0, 0, 0.03), 0.12, 0.15, model.Ink)
			p.Tube(3, sim.Vec{side * 0.3, 0.7, 0}, sim.Vec{side * 0.6, 1.4, 0}, 0.05, model.Ink)
			p.At(side*0.6, 1.4, 0).Gem(0.2, ribbonRed)
		})
		sculpt.Flat(sculpt.On(p, 0.88, 0, -18).Glow(), ribbonRed, sculpt.Arc(6, 0.3, 0.26, 180, 360)...)
	})
)

// drawBlock adds one, with a letter on it unless that is 0.
func drawBlock(s view.Scene, place mgl32.Mat4, piece int, letter rune) {
	s.Into.Add(draw.Model{Mesh: cubes[piece%len(cubes)](), Place: place})
	index := int(unicode.ToUpper(letter) - 'A')
	if index >= 0 && index < len(capitals) {
		s.Into.Add(draw.Model{Mesh: capitals[index](), Place: place, Shadowless: true})
	}
}
