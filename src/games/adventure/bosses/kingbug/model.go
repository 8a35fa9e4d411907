package kingbug

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/mesh"
)

var (
	shell, sheen = draw.Hex(0xE0407B), draw.Hex(0xFF8AB0)
	skin, limb   = draw.Hex(0x6A5CC0), draw.Hex(0x3A3560)
	tummy, gold  = draw.Hex(0xFFE2A8), model.Yellow
)

// Where its head is, from the middle of its body.
const headHeight, headAhead = 2.75, 0.5

// crane is how far its head comes forward for each radian that it lies back.
const crane = 1.6

func globe(p mesh.Pen, size float32, below, top draw.Color) {
	sculpt.Shaded(p.Scale(size), 14, below, top, 0, -1, 0.44, -0.9, 0.78, -0.62, 0.97, -0.22, 0.97, 0.22, 0.78, 0.62, 0.44, 0.9, 0, 1)
}

func spot(p mesh.Pen, round, up, size float32) {
	sculpt.Dome(sculpt.On(p, radius-0.14, round, up).Tilt(90), 7, size, 0.22, size, limb, limb)
}

// trunk is its shell, with a plated tummy and an ermine collar.
var trunk = sculpt.Smooth(func(p mesh.Pen) {
	globe(p, radius, shell.Mix(limb, 0.25), sheen)
	for i, round := range [...]float32{68, 110, 150, 210, 250, 292} {
		spot(p, round, 22*float32(1-i%2*2), 0.55)
	}
	p.At(0, 1.75, 0.25).Tilt(8).Around(10, func(p mesh.Pen) {
		sculpt.Bead(p.At(0, 0, 1.5), 0.62, 0.42, 0.5, model.White)
		sculpt.Flat(p.At(0, 0, 2.01), model.Ink, 0, 0.17, -0.09, -0.1, 0.09, -0.1)
	})
	mesh.Pair(func(side float32) { // wing cases, worn as a cloak
		sculpt.Egg(p.At(side*1.75, -0.2, -1).Lean(-side*20).Turn(side*35), 1.35, 2.2, 0.55, shell)
	})
})

var belly, glowingBelly = sculpt.Smooth(func(p mesh.Pen) { drawBelly(p, tummy) }), sculpt.Smooth(func(p mesh.Pen) {
	drawBelly(p.Glow(), gold)
})

func drawBelly(p mesh.Pen, color draw.Color) {
	for i, width := range [...]float32{1.3, 1.62, 1.65, 1.5, 1.1} {
		plate := sculpt.On(p, radius-0.62, 0, 22-19*float32(i))
		sculpt.Shaded(plate.Stretch(width, 0.62, 0.9), 10, color.Mix(model.Orange, 0.55), color.Mix(model.White, 0.4), 0, -1, 0.85, -0.55, 1, 0.1, 0.7, 0.7, 0, 1)
	}
}

// ball is all that shows when it curls up. Its bands show it turning about x.
var ball = sculpt.Smooth(func(p mesh.Pen) {
	globe(p.Lean(90), radius, shell, sheen)
	for i := range 6 {
		turned := p.Tilt(60 * float32(i))
		spot(turned, 32*float32(1-i%2*2), 0, 0.62)
		sculpt.Spike(turned.At(0, radius-0.15, 0), 4, 0.4, 0.5, gold)
	}
	p.Lean(90).Lathe(14, gold, radius, -0.2, radius, 0.2)
})

var head = sculpt.Smooth(func(p mesh.Pen) {
	globe(p.Stretch(1.15, 0.92, 0.95), 1.5, skin.Mix(limb, 0.4), skin.Mix(model.White, 0.2))
	sculpt.Bead(p.At(0, -0.2, 1.45), 0.32, 0.26, 0.3, sheen)
	mesh.Pair(func(side float32) {
		sculpt.Globe(p.At(side*0.62, 0.32, 1.12).Turn(side*15).Glow(), 0.56, 0.6, 0.36, draw.Hex(0xDDDDF0), model.White)
		tip := sim.Vec{side * 2.1, 2.1, 0.3}
		sculpt.Horn(p, 4, sim.Vec{side * 1.05, 0.9, 0}, sim.Vec{side * 1.5, 1.9, 0}, tip.Add(sim.Vec{side * 0.2, 0.05, 0.1}), 0.12, limb)
		sculpt.Bead(p.To(tip).Glow(), 0.28, 0.28, 0.28, model.Cyan)
	})
})

func eachEye(p mesh.Pen, shapes func(p mesh.Pen, side float32)) {
	mesh.Pair(func(side float32) { shapes(p.At(side*0.62, 0.32, 1.12).Turn(side*15).At(0, 0, 0.38).Glow(), side) })
}

var (
	// proudEyes look down its nose, one through a monocle.
	proudEyes = model.Lazy(func(p mesh.Pen) {
		eachEye(p, func(p mesh.Pen, side float32) {
			sculpt.Flat(p.At(-side*0.08, -0.08, 0), model.Ink, sculpt.Round(10, 0.25, 0.29)...)
			sculpt.Dot(p.At(0.08-side*0.08, 0.02, 0.02), 0.08, model.White)
			lift := 0.12 * (1 + side)
			sculpt.Stroke(p.At(0, lift, 0.03), 0.2, model.Cream, -side*0.42, 0.42, side*0.1, 0.62, side*0.58, 0.66)
			if side > 0 {
				sculpt.Hoop(p.At(0, 0, 0.02), 12, 0.5, 0.61, gold)
			}
		})
	})
	dizzyEyes = model.Lazy(func(p mesh.Pen) {
		eachEye(p, func(p mesh.Pen, side float32) {
			sculpt.Stroke(p.Scale(1.1), 0.09, model.Ink, 0, 0, 0.1, 0.06, 0.02, 0.18, -0.17, 0.1, -0.18, -0.13, 0.04, -0.26, 0.28, -0.1, 0.3, 0.18, 0.08, 0.37)
			sculpt.Stroke(p, 0.2, model.Cream, -side*0.35, 0.82, side*0.15, 0.74, side*0.6, 0.5)
		})
	})
	// moustache and mouth are centred under its nose.
	moustache = sculpt.Smooth(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			sculpt.Egg(p.At(side*0.55, -0.05, 0).Lean(side*14), 0.62, 0.27, 0.25, model.Cream)
			sculpt.Horn(p, 5, sim.Vec{side * 0.8, -0.12, 0}, sim.Vec{side * 1.6, -0.1, -0.1}, sim.Vec{side * 1.95, 0.65, -0.15}, 0.22, model.Cream)
		})
	})
	mouth = model.Lazy(func(p mesh.Pen) {
		sculpt.Oval(p.Glow(), 0.42, 0.32, draw.Hex(0x40102A))
		sculpt.Oval(p.At(0, -0.14, 0.02).Glow(), 0.24, 0.14, model.Red)
	})
	// crown stands on the origin.
	crown = sculpt.Smooth(func(p mesh.Pen) {
		p.Lathe(10, gold, 0.85, 0, 1, 0.55)
		sculpt.Dome(p.At(0, 0.3, 0), 8, 0.88, 0.75, 0.88, model.Red, model.Red)
		p.Ring(10, 0, 0.85, model.Red)
		p.Around(5, func(p mesh.Pen) {
			sculpt.Fin(p.At(0, 0.5, 0.95).Tilt(16), gold, -0.55, 0, 0.55, 0, 0, 0.95)
			p.At(0, 1.45, 1.22).Glow().Gem(0.17, model.White)
			p.At(0, 0.3, 0.95).Glow().Gem(0.17, model.Cyan)
		})
	})
	// arm, sceptreArm and leg reach up from the origin.
	arm        = sculpt.Smooth(drawArm)
	sceptreArm = sculpt.Smooth(func(p mesh.Pen) {
		drawArm(p)
		rod := p.At(0, 1.75, 0.55).Lean(40)
		rod.At(0, -0.8, 0).Rod(5, 0.1, 2.7, gold)
		rod.At(0, 2.2, 0).Glow().Gem(0.5, model.Cyan)
	})
	leg = sculpt.Smooth(func(p mesh.Pen) {
		sculpt.Tube(p, 6, sim.Vec{}, sim.Vec{0, 1.1, 0}, 0.3, 0.24, limb)
		sculpt.Egg(p.At(0, 1.2, 0.35), 0.55, 0.36, 0.85, model.Red)
		sculpt.Bead(p.At(0, 0.95, 1), 0.2, 0.2, 0.2, gold)
	})
	pin = sculpt.Smooth(func(p mesh.Pen) {
		p.Lathe(5, model.White, 0.22, 0, 0.38, 0.5, 0.17, 1)
		p.Lathe(5, model.Red, 0.17, 1, 0.15, 1.2)
		p.At(0, 1.4, 0).Glow().Gem(0.28, gold)
	})
)

func drawArm(p mesh.Pen) {
	elbow, hand := sim.Vec{0, 0.95, 0}, sim.Vec{0, 1.7, 0.5}
	sculpt.Tube(p, 5, sim.Vec{}, elbow, 0.24, 0.19, limb)
	sculpt.Tube(p, 5, elbow, hand, 0.19, 0.17, limb)
	sculpt.Bead(p.To(hand), 0.42, 0.42, 0.42, model.White)
}
