package tram

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

// mostStops is the most choices that a question has.
const mostStops = 4

var (
	tramGreen, peakRed = draw.Hex(0x1FA565), draw.Hex(0xD2353F)
	brass, glass       = draw.Hex(0xFFC94A), draw.Hex(0xA9E4FF)
	iron, ballast      = draw.Hex(0x39406A), draw.Hex(0x5D6488)
	skins              = [...]draw.Color{draw.Hex(0xFFD9B8), draw.Hex(0xC98C5A), draw.Hex(0xF2C096)}
)

var (
	streetTram = model.Lazy(func(p mesh.Pen) { drawTram(p, tramGreen, "88") })
	peakTram   = model.Lazy(func(p mesh.Pen) { drawTram(p, peakRed, "PEAK") })
	// trolley reaches from the roof to the wire.
	trolley = model.Lazy(func(p mesh.Pen) {
		top := sim.Vec{wireAside, wireHeight, -0.6}
		p.Tube(4, sim.Vec{-0.95, roofHeight, 0.6}, top, 0.025, model.Steel.Mix(model.White, 0.5))
		p.To(top).Gem(0.1, brass)
	})
	// bell hangs from the origin.
	bell = sculpt.Smooth(func(p mesh.Pen) {
		p.Lathe(8, brass, 0, -0.46, 0.32, -0.5, 0.21, -0.34, 0.17, -0.1, 0, 0)
		p.At(0, -0.54, 0).Gem(0.09, model.Red)
	})
	ripple = model.Lazy(func(p mesh.Pen) { p.Glow().Ring(20, 0.94, 1, model.White) })

	signal = model.Lazy(func(p mesh.Pen) {
		p.Rooted(1).Rod(6, 0.12, 3, model.White)
		p.At(0, 2.8, 0).Box(0.85, 1.6, 0.4, iron)
		p.At(0, 4.4, 0).Taper(1.05, 0.3, 0.6, 0.2, brass)
	})
	turntable = model.Lazy(func(p mesh.Pen) {
		p.At(0, 0.1, 0).Ring(20, 0, 2.7, model.Steel)
		for i := range 16 {
			p.Turn(22.5*float32(i)).At(0, 0.11, 2.85).Patch(1.2, 0.45, [...]draw.Color{brass, model.Ink}[i%2])
		}
		mesh.Pair(func(side float32) { p.At(side*gauge/2, 0.13, 0).Patch(railWidth, 5.3, model.White) })
	})
	// buffers are in white and red whichever stop they are at. They face back along the line.
	buffers = model.Lazy(func(p mesh.Pen) {
		for i := range 5 {
			p.At(0.5*float32(i-2), 0.55, 0.3).Box(0.5, 0.55, 0.3, [...]draw.Color{model.Red, model.White}[i%2])
		}
		mesh.Pair(func(side float32) {
			p.At(side*0.75, 0, 0.6).Taper(0.3, 1, 0.9, 0.4, iron)
			p.At(side*0.75, 0.82, 0.15).Tilt(-90).Rod(6, 0.24, 0.25, brass)
		})
	})
	// shutter hangs from the origin.
	shutter = model.Lazy(func(p mesh.Pen) {
		const slats = 6
		for i := range slats {
			p.Turn(180).At(0, -shelterHeight*(float32(i)+0.5)/slats, 0).Panel(shelterWidth-0.3, shelterHeight/slats, model.White.Mix(model.Steel, 0.15+0.3*float32(i%2)))
		}
	})
	shelters = byChoice(drawShelter)
	boards   = byChoice(func(p mesh.Pen, color draw.Color) {
		mesh.Pair(func(side float32) { p.At(side*1.1, 0, 0.5).Walls(0.14, signHeight, 0.14, 1, model.White) })
		p.At(0, signHeight, 0.45).Block(2.9, 1.6, 0.14, model.White)
		p.At(0, signHeight, 0.36).Turn(180).Glow().Panel(2.6, 1.3, color)
	})

	pigeon = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Bead(p.At(0, 0.28, 0).Tilt(-15), 0.22, 0.22, 0.38, draw.Hex(0xDDE3F5))
		p.At(0, 0.58, 0.24).Gem(0.19, draw.Hex(0x58B5B0))
		sculpt.Spike(p.At(0, 0.57, 0.38).Tilt(90), 3, 0.06, 0.18, model.Orange)
	})
	wings = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			sculpt.Fin(p.Lean(-side*35).Tilt(90), model.White, 0, 0.2, side*0.85, 0.1, side*0.6, -0.25, 0, -0.2)
		})
	})
	// litterBug is a bag of rubbish under a balloon, about its middle.
	litterBug = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Egg(p, 0.72, 0.62, 0.62, draw.Hex(0x6B4FB8))
		p.At(0, 0.5, 0).Lathe(5, draw.Hex(0x6B4FB8), 0.12, 0, 0.34, 0.4)
		model.Eyes(p.At(0, 0.1, 0.52), 0.5, 0.2)
		model.Teeth(p.At(0, -0.2, 0.58), 3, 0.45)
		sculpt.Horn(p, 3, sim.Vec{0.2, 0.7, 0}, sim.Vec{0.6, 0.95, 0}, sim.Vec{0.85, 0.55, 0}, 0.12, model.Yellow)
		p.Tube(3, sim.Vec{0, 0.7, 0}, sim.Vec{0, 1.4, 0}, 0.02, model.White)
		sculpt.Bead(p.At(0, 1.8, 0), 0.42, 0.5, 0.42, model.Pink)
	})
	// cat is asleep in every shelter that has no queue.
	cat = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Bead(p.At(0.15, 0.25, 0), 0.55, 0.28, 0.32, model.Orange)
		head := p.At(-0.4, 0.36, 0.14)
		sculpt.Egg(head, 0.3, 0.26, 0.26, model.Orange)
		mesh.Pair(func(side float32) {
			sculpt.Spike(head.At(side*0.17, 0.16, 0).Lean(side*20), 3, 0.12, 0.24, model.Orange)
			head.At(side*0.11, 0.02, 0.265).Panel(0.12, 0.03, model.Ink)
		})
		sculpt.Horn(p, 3, sim.Vec{0.6, 0.2, 0}, sim.Vec{0.85, 0.1, 0.3}, sim.Vec{0.8, -0.4, 0.4}, 0.09, model.White)
	})
	snore = model.Lazy(func(p mesh.Pen) { p.Glow().Text("Z", 1, 0, model.White) })
	duck  = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Egg(p.At(0, 0.42, 0), 0.62, 0.45, 0.75, model.Yellow)
		sculpt.Spike(p.At(0, 0.55, -0.55).Tilt(-50), 4, 0.28, 0.55, model.Yellow)
		sculpt.Egg(p.At(0, 1.1, 0.28), 0.43, 0.42, 0.42, model.Yellow)
		sculpt.Bead(p.At(0, 1.02, 0.72), 0.26, 0.09, 0.24, model.Red)
		mesh.Pair(func(side float32) { p.At(side*0.23, 1.24, 0.6).Gem(0.08, model.Ink) })
	})
	// passengers are far plainer than model.Citizens, since a dozen are in view. Each has arms down, and arms up.
	passengers = func() (all [6][2]func() *draw.Mesh) {
		for i := range all {
			for pose, armDegrees := range [...]float32{155, 28} {
				all[i][pose] = sculpt.Smooth(func(p mesh.Pen) { drawPassenger(p, i, armDegrees) })
			}
		}
		return all
	}()
)

func byChoice(shapes func(mesh.Pen, draw.Color)) (all [mostStops]func() *draw.Mesh) {
	for i := range all {
		all[i] = model.Lazy(func(p mesh.Pen) { shapes(p, view.ChoiceColor(i)) })
	}
	return all
}

// drawTram draws one that is the same at both ends.
func drawTram(p mesh.Pen, paint draw.Color, name string) {
	const x, z, corner, parapet = bodyWidth / 2, bodyLength / 2, 0.35, roofHeight + 0.55
	plan := []float32{x - corner, z, x, z - corner, x, corner - z, x - corner, -z, corner - x, -z, -x, corner - z, -x, z - corner, corner - x, z}
	sculpt.Loft(p, plan, iron, 0.86, 0.15, 0.9, 0.4)
	sculpt.Loft(p, plan, paint, 0.9, 0.4, 1, 0.4, 1, 1.2)
	sculpt.Loft(p, plan, model.Cream, 1, 1.2, 1, 2.12)
	sculpt.Loft(p, plan, brass, 1, 2.12, 1.04, 2.15, 1.04, 2.25, 1, 2.28)
	sculpt.Loft(p, plan, paint, 1, 2.28, 1.02, parapet)
	sculpt.Loft(p, plan, model.Cream, 1.02, parapet, 1.05, parapet+0.08, 0.93, parapet+0.08, 0.93, roofHeight)
	sculpt.Loft(p, plan, model.Wood, 0.93, roofHeight, 0, roofHeight)
	p.Around(2, func(p mesh.Pen) {
		end, side := p.At(0, 0, z+0.01), p.Turn(90).At(0, 0, x+0.01)
		mesh.Pair(func(hand float32) {
			drawWindow(end.At(hand*0.34, 1.66, 0), 0.58)
			sculpt.Oval(end.At(hand*0.44, 0.88, 0).Glow(), 0.17, 0.17, model.Yellow)
			side.At(hand*wheelbase/2, 0.36, -0.1).Tilt(90).Rod(8, 0.36, 0.16, iron)
			sculpt.Dot(side.At(hand*wheelbase/2, 0.36, 0.07), 0.16, brass)
		})
		sculpt.Stroke(end, 0.06, model.Cream, -0.24, 0.72, -0.12, 0.6, 0.12, 0.6, 0.24, 0.72)
		end.At(0, 0.2, 0).Box(1.7, 0.18, 0.36, model.Red)
		end.At(0, 2.6, 0.05).Glow().Panel(1.3, 0.44, model.Ink)
		end.At(0, 2.6, 0.06).Turn(180).Glow().Text(name, 0.3, 0, model.Yellow)
		for i := range 5 {
			along := 0.78 * float32(i-2)
			drawWindow(side.At(along, 1.66, 0), 0.62)
			sculpt.Flat(side.At(along, parapet, 0.04).Glow(), model.Brights[(2*i+2)%len(model.Brights)], -0.3, 0, 0, -0.46, 0.3, 0)
		}
		side.At(0, 1, 0).Panel(3.9, 0.09, brass)
	})
	p.Tube(4, sim.Vec{bellAt[0], parapet, bellAt[2]}, bellAt, 0.04, iron)
}

// bellAt is where the bell hangs, on the tram.
var bellAt = sim.Vec{0.85, roofHeight + 1.55, bodyLength/2 - 0.25}

func drawWindow(p mesh.Pen, width float32) {
	p.Panel(width, 0.7, iron)
	p.At(0, 0, 0.01).Glow().Panel(width-0.1, 0.6, glass)
}

// A shelter stands to the right of its buffers. Its front, at the origin, faces back along the line.
const shelterWidth, shelterHeight, shelterDepth, shelterAside = 3.2, 2.2, 1.6, 3.2

func drawShelter(p mesh.Pen, color draw.Color) {
	p.At(0, 0.05, -1.2).Patch(shelterWidth, 5.4, model.Cream)
	p.At(0.2-shelterWidth/2, 0.06, -1.9).Patch(0.2, 3.8, model.Yellow)
	p.At(0, 0, shelterDepth).Rooted(2).Box(shelterWidth, shelterHeight, 0.12, color)
	p.At(0, 0, shelterDepth-0.4).Box(shelterWidth-0.8, 0.55, 0.6, model.Wood)
	mesh.Pair(func(side float32) {
		p.At(side*(shelterWidth/2-0.08), 0, shelterDepth/2).Rooted(1).Walls(0.16, shelterHeight, shelterDepth, 1, model.Cream)
	})
	roof := p.At(0, shelterHeight, shelterDepth/2)
	roof.Box(shelterWidth+0.3, 0.12, shelterDepth+0.7, model.White)
	roof.At(0, 0.12, 0).Taper(shelterWidth+0.2, 0.6, shelterDepth+0.6, 0.5, color)
	roof.At(0, 0.88, 0).Gem(0.2, brass)
}

func drawPassenger(p mesh.Pen, index int, armDegrees float32) {
	coat, skin := model.Brights[index*3%len(model.Brights)], skins[index%len(skins)]
	p.Lathe(5, iron, 0.18, 0, 0.25, 0.3)
	p.Lathe(6, coat, 0.31, 0.28, 0.26, 0.7, 0.1, 0.82)
	head := p.At(0, 1.06, 0)
	sculpt.Egg(head, 0.34, 0.31, 0.32, skin)
	sculpt.Flat(head.At(0, -0.08, 0.315), model.Red, -0.09, 0, 0, -0.09, 0.09, 0)
	mesh.Pair(func(side float32) {
		head.At(side*0.12, 0.02, 0.31).Panel(0.06, 0.11, model.Ink)
		arm := p.At(side*0.24, 0.68, 0).Lean(side * armDegrees)
		arm.Lathe(3, coat, 0.1, 0, 0.07, 0.48)
		arm.At(0, 0.52, 0).Gem(0.11, skin)
	})
	top := head.At(0, 0.08, -0.03).Tilt(-22)
	switch index % 3 {
	case 0:
		top.Lathe(6, draw.Hex(0xFFE3A0), 0, 0.05, 0.58, 0.05, 0, 0.42)
	case 1:
		sculpt.Dome(top, 6, 0.37, 0.3, 0.36, model.Ink, model.Ink)
		top.At(0, 0.36, 0).Gem(0.15, model.Ink)
	default:
		sculpt.Dome(top, 6, 0.37, 0.3, 0.36, model.Brights[index-2], model.White)
	}
}
