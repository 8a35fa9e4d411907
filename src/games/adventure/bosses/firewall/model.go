package firewall

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/mesh"
)

var (
	clay, soot, throat = draw.Hex(0xD2553A), draw.Hex(0x6E2A2A), draw.Hex(0x3A0E12)
	ember, whiteHot    = draw.Hex(0xFF8A2B), draw.Hex(0xFFF0A0)
)

// flame adds one that is 2.4 m tall, and flickers in the wind.
func flame(p mesh.Pen) {
	p = p.Glow().Sway(0.2)
	p.Band(5, 0.35, 0, 0.75, 0.7, whiteHot, model.Yellow)
	p.Band(5, 0.75, 0.7, 0, 2.4, model.Yellow, model.Red)
}

func block(p mesh.Pen, bottom, top draw.Color) {
	const mortar = 0.16
	p.At(0, mortar/2, 0).GradedBox(brickWidth-mortar, brickHeight-mortar, brickDepth, bottom, top)
}

// brickLooks stand on the origin.
var brickLooks = [...]func() *draw.Mesh{
	plain: model.Lazy(func(p mesh.Pen) { block(p, clay.Mix(soot, 0.35), clay.Mix(ember, 0.25)) }),
	burning: model.Lazy(func(p mesh.Pen) {
		block(p, clay, ember)
		mesh.Pair(func(side float32) { flame(p.At(0.68*side, brickHeight-0.2, 0).Stretch(0.85, 0.56+0.14*side, 0.7)) })
	}),
	cracked: model.Lazy(func(p mesh.Pen) {
		block(p.Glow(), model.Yellow, whiteHot)
		p.Around(2, func(p mesh.Pen) {
			p = p.At(0, brickHeight/2, brickDepth/2+0.03).Glow()
			sculpt.Stroke(p, 0.16, throat, -0.5, 0.62, -0.1, 0.2, -0.4, -0.1, 0.2, -0.62)
			sculpt.Stroke(p, 0.12, throat, -0.1, 0.2, 0.5, 0.3, 0.7, -0.1, 1.25, -0.2)
			sculpt.Stroke(p, 0.12, throat, -0.4, -0.1, -0.9, 0, -1.2, -0.4)
		})
	}),
}

// The parts of its face are seen from z, and are in metres.
var (
	// tongue is one of the flames that the bricks are built round, 1 m wide and 1 m tall.
	tongue = model.Lazy(func(p mesh.Pen) {
		p = p.Glow()
		p.Band(6, 0.4, 0, 0.5, 0.35, whiteHot, model.Yellow)
		p.Band(6, 0.5, 0.35, 0.36, 0.7, model.Yellow, ember)
		p.Band(6, 0.36, 0.7, 0, 1, ember, model.Red)
	})
	eyeball = model.Lazy(func(p mesh.Pen) {
		sculpt.Flat(p.Glow(), throat, sculpt.Round(14, 1.5, 1.6)...)
		sculpt.Flat(p.At(0, 0, 0.05).Glow(), model.White, sculpt.Round(14, 1.3, 1.4)...)
	})
	pupil = model.Lazy(func(p mesh.Pen) {
		sculpt.Flat(p.Glow(), model.Ink, sculpt.Round(10, 0.62, 0.7)...)
		sculpt.Dot(p.At(0.2, 0.26, 0.04).Glow(), 0.19, model.White)
	})
	brow  = model.Lazy(func(p mesh.Pen) { p.Block(3.3, 0.75, 0.7, throat) })
	mouth = model.Lazy(func(p mesh.Pen) {
		p.Glow().Quad(sim.Vec{-3.2, 0, 0}, sim.Vec{-2.6, -1, 0}, sim.Vec{2.6, -1, 0}, sim.Vec{3.2, 0, 0}, throat, throat)
		sculpt.Flat(p.At(0, -1, 0.04).Glow(), ember, sculpt.Arc(6, 1.8, 0.4, 0, 180)...)
	})
	teeth = model.Lazy(func(p mesh.Pen) {
		for i := range 6 {
			sculpt.Flat(p.At(float32(i)-2.5, 0, 0).Glow(), model.White, -0.47, 0, 0.47, 0, 0, -0.8)
		}
	})
	// scowl is the pair of eyes on a wall that it has sent out.
	scowl = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			eye := p.At(0.7*side, 0, 0).Scale(0.42)
			eye.Mesh(eyeball())
			eye.At(0, -0.2, 0.15).Mesh(pupil())
			eye.At(0, 1.3, 0.3).Lean(-20 * side).Mesh(brow())
		})
	})
	fist = model.Lazy(func(p mesh.Pen) {
		p.Block(2.6, 2.4, 2.2, clay)
		for i := range 4 {
			p.At(0.66*(float32(i)-1.5), 0.35, 1.2).Block(0.58, 1.5, 0.7, clay.Mix(ember, 0.5))
		}
		flame(p.At(0, 1, 0).Scale(1.3))
	})
	// coal is its blue flame: ragged tongues round a white-hot heart.
	coal = model.Lazy(func(p mesh.Pen) {
		lick := func(p mesh.Pen, foot, tip draw.Color) {
			p.Band(4, 0.1, 0, 0.42, 0.5, model.White, foot)
			p.Band(4, 0.42, 0.5, 0.2, 1.2, foot, model.Blue)
			p.At(0, 1.15, 0).Tilt(-28).Band(4, 0.22, 0, 0, 0.8, model.Blue, tip)
		}
		p = p.At(0, -1, 0).Glow().Sway(0.2)
		lick(p.Scale(1.6), model.White, model.Blue)
		for i := range 6 {
			lick(p.Turn(60*float32(i)).At(0, 0, 0.25).Tilt(36-12*float32(i%2)).Scale(0.9+0.35*float32(i%2)), model.Cyan, model.Violet)
		}
	})
	// ledge is the crag that it stands on, just under the summit's top.
	ledge = model.Lazy(func(p mesh.Pen) {
		p = p.At(0, -0.1, 0).Stretch(1, 1, 0.45)
		sculpt.Shaded(p, 9, draw.Hex(0x2A2434), draw.Hex(0x5A4C6C), 0, -9, 6, -5, 10.5, -1, 10.5, 0, 0, 0)
	})
	// camp is the logs, the marshmallows and the contented face of what it ends as.
	camp = model.Lazy(func(p mesh.Pen) {
		p.Around(5, func(p mesh.Pen) { p.Tube(5, sim.Vec{0.3, 0.15, 1.6}, sim.Vec{0, 0.7, 0.2}, 0.22, model.DarkWood) })
		mesh.Pair(func(side float32) {
			tip := sim.Vec{1.6 * side, 2.2, 0}
			p.Tube(4, sim.Vec{3.6 * side, 0, 0.6}, tip, 0.05, model.Wood)
			p.To(tip).Lean(-42*side).Rod(7, 0.26, 0.5, model.Cream)
			face := p.At(0.42*side, 1.55, 1.15).Glow()
			sculpt.Stroke(face, 0.1, throat, sculpt.Arc(5, 0.2, 0.2, 0, 180)...)
			sculpt.Dot(face.At(0.28*side, -0.25, 0), 0.15, model.Pink)
		})
		sculpt.Stroke(p.At(0, 1.3, 1.15).Glow(), 0.1, throat, sculpt.Arc(6, 0.28, 0.22, 190, 350)...)
	})
)

// portrait returns its face, for when it speaks.
func portrait() *draw.Art {
	layers := []draw.Layer{
		draw.Line(10, 40, 14, 12, 28, 24, 38, 4, 50, 20, 64, 3, 72, 24, 86, 12, 90, 40).Blob(2, ember),
		draw.Rounded(6, 28, 88, 68, 6).Fill(model.Yellow),
	}
	for course := range 4 {
		y, joint := 30+16.5*float32(course), 36+26*float32(course%2)
		layers = append(layers, draw.Rounded(8, y, joint-9, 14.5, 2).Fill(clay), draw.Rounded(joint+1, y, 91-joint, 14.5, 2).Fill(clay))
	}
	mesh.Pair(func(side float32) {
		layers = append(layers,
			draw.Circle(50+18*side, 53, 11).Fill(model.White), draw.Circle(50+16*side, 55, 5).Fill(model.Ink),
			draw.Line(50+6*side, 46, 50+32*side, 37).Stroke(6, throat),
		)
	})
	layers = append(layers, draw.Rounded(26, 70, 48, 19, 5).Fill(throat), draw.Line(29, 71, 36, 81, 43, 71, 50, 81, 57, 71, 64, 81, 71, 71).Closed().Fill(model.White))
	return &draw.Art{W: 100, H: 100, Layers: layers}
}
