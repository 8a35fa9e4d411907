package dragon

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

var (
	scales, sheen = draw.Hex(0x2B3A78), draw.Hex(0x4F74DC)
	mane, flame   = model.Red, draw.Hex(0xFF9A3D)
	gold, belly   = model.Yellow, draw.Hex(0xFFE9B0)
	ink           = draw.Hex(0x161A3A)
	inks          = []draw.Color{ink, scales, sheen}
)

// link is the body between two joints: of radius 1, from the origin to 1 along z, which is toward the head.
var link = sculpt.Smooth(func(p mesh.Pen) {
	const sides = 8
	rings := [...]struct {
		along, radius float32
		color         draw.Color
	}{{-0.22, 0.8, scales}, {0.12, 1.06, sheen}, {1.1, 0.86, scales}}
	corner := func(ring, side int) sim.Vec {
		round := space.Heading(fullTurn * float32(side) / sides).Mul(rings[ring].radius)
		return sim.Vec{round[0], round[2], rings[ring].along}
	}
	for ring := range len(rings) - 1 {
		for side := range sides {
			first, second := rings[ring].color, rings[ring+1].color
			if side == sides/2-1 || side == sides/2 {
				first, second = belly.Mix(gold, float32(1-ring)), belly.Mix(gold, float32(ring))
			}
			p.Quad(corner(ring, side+1), corner(ring, side), corner(ring+1, side), corner(ring+1, side+1), first, second)
		}
	}
	sculpt.Fin(p.Turn(-90), mane, 0.2, 0.9, 1.05, 0.8, 0.6, 1.6, -0.15, 1.95)
	mesh.Pair(func(side float32) {
		sculpt.Flat(p.At(0, 0, 0.5).Lean(-side*22.5).Turn(side*90).At(0, 0, 0.96).Glow(), gold, -side*0.2, 0.2, side*0.3, 0, -side*0.2, -0.2)
	})
})

// leg reaches along x from the origin, with its claws spread.
var leg = sculpt.Smooth(func(p mesh.Pen) {
	knee, foot := sim.Vec{1.9, 0.9, -0.5}, sim.Vec{2.5, -0.1, 0.5}
	sculpt.Tube(p, 5, sim.Vec{0.4, 0, 0}, knee, 0.6, 0.4, sheen)
	sculpt.Tube(p, 5, knee, foot, 0.4, 0.34, scales)
	sculpt.Spike(p.To(knee).Tilt(-50), 4, 0.42, 1.3, mane)
	for claw := range 3 {
		spread := float32(claw-1) * 0.55
		sculpt.Horn(p, 3, foot, foot.Add(sim.Vec{spread, 0.1, 0.7}), foot.Add(sim.Vec{1.4 * spread, -0.55, 1.15}), 0.26, gold)
	}
})

// tuft is the tail's tip: a writing brush that points back along z, dipped in ink.
var tuft = sculpt.Smooth(func(p mesh.Pen) {
	p = p.Tilt(-90)
	p.Lathe(7, gold, 0.6, -0.3, 0.7, 0.5)
	sculpt.Shaded(p, 7, belly, ink, 0.6, 0.5, 1.15, 1.5, 0.9, 2.7, 0, 4.6)
})

var skull = sculpt.Smooth(func(p mesh.Pen) {
	sculpt.Globe(p, 1.6, 1.3, 1.5, scales, sheen)
	sculpt.Globe(p.At(0, -0.3, 1.55), 1.15, 0.58, 1.45, scales, sheen)
	sculpt.Bead(p.At(0, 0.12, 2.6), 0.62, 0.36, 0.42, mane)
	p.At(0, 1.12, 0.72).Stretch(0.8, 1.3, 0.6).Glow().Gem(0.26, gold)
	mesh.Pair(func(side float32) {
		sculpt.Oval(p.At(side*0.27, 0.14, 3).Turn(side*20).Glow(), 0.12, 0.1, ink)
		sculpt.Horn(p, 5, sim.Vec{side * 0.7, 0.9, -0.1}, sim.Vec{side * 1.15, 2.2, -0.4}, sim.Vec{side * 1.1, 3.5, -1.2}, 0.3, gold)
		sculpt.Horn(p, 4, sim.Vec{side * 1.05, 1.9, -0.35}, sim.Vec{side * 1.8, 2.3, -0.3}, sim.Vec{side * 2.1, 3, -0.5}, 0.19, gold)
		sculpt.Horn(p, 4, sim.Vec{side * 1.3, 0.3, 0}, sim.Vec{side * 2.1, 0.55, 0}, sim.Vec{side * 2.7, 1.2, -0.3}, 0.38, sheen)
		for tooth := range 4 {
			round := sculpt.On(p.At(0, -0.58, 1.9), 0.92, side*(12+24*float32(tooth)), 0)
			sculpt.Spike(round.Lean(180).Glow(), 4, 0.17, 0.32+0.3*float32(tooth%3/2), model.White)
		}
	})
})

// eye returns a pen on one of the eyes, after drawing its white.
func eye(p mesh.Pen, side float32) mesh.Pen {
	p = p.At(side*0.72, 0.6, 1.12).Turn(side * 14).Glow()
	sculpt.Egg(p, 0.52, 0.52, 0.34, model.White)
	return p.At(0, 0, 0.35)
}

var (
	crossEyes = sculpt.Smooth(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			on := eye(p, side).At(-side*0.08, -0.04, 0)
			sculpt.Oval(on, 0.31, 0.34, flame)
			sculpt.Oval(on.At(0, 0, 0.02), 0.2, 0.27, ink)
			sculpt.Dot(on.At(0.09, 0.1, 0.04), 0.08, model.White)
			sculpt.Horn(p, 4, sim.Vec{side * 0.18, 0.84, 1.5}, sim.Vec{side * 0.95, 1.2, 1.32}, sim.Vec{side * 1.8, 1.75, 0.9}, 0.2, belly)
		})
	})
	dizzyEyes = sculpt.Smooth(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			sculpt.Stroke(eye(p, side), 0.09, ink, 0, 0, 0.1, 0.06, 0.02, 0.18, -0.17, 0.1, -0.18, -0.13, 0.04, -0.26, 0.28, -0.1, 0.3, 0.18, 0.08, 0.37)
			sculpt.Horn(p, 4, sim.Vec{side * 0.25, 1.35, 1.15}, sim.Vec{side * 0.95, 1.28, 1.25}, sim.Vec{side * 1.75, 0.7, 1}, 0.2, belly)
		})
	})
)

// jaw is hinged at the origin, and has the beard that it paints with.
var jaw = sculpt.Smooth(func(p mesh.Pen) {
	sculpt.Egg(p.At(0, -0.15, 1.2), 0.98, 0.34, 1.5, mane)
	sculpt.Bead(p.At(0, 0.12, 1.4), 0.45, 0.14, 0.95, model.Pink)
	sculpt.Shaded(p.At(0, -0.25, 1.9).Tilt(170), 5, belly, ink, 0.42, 0, 0.4, 0.4, 0, 1.1)
	mesh.Pair(func(side float32) { sculpt.Spike(p.At(side*0.5, 0, 2.25).Glow(), 4, 0.15, 0.45, model.White) })
})

// hair is the mane and the whiskers.
var hair = model.Figure{
	{Swing: sim.Vec{0, 0, 0.09}, Rate: 0.6, Mesh: ruff(11, -0.5, 1.9, 72, mane, flame)},
	{Swing: sim.Vec{0, 0, -0.12}, Rate: 0.5, Mesh: ruff(8, -1, 2.3, 42, flame, gold)},
	whisker(-1), whisker(1),
}

func ruff(locks int, along, length, spread float32, root, tip draw.Color) func() *draw.Mesh {
	return sculpt.Smooth(func(p mesh.Pen) {
		p.At(0, 0, along).Tilt(-90).Around(locks, func(p mesh.Pen) {
			sculpt.Shaded(p.At(0, 0, 1).Tilt(spread), 4, root, tip, 0.5, 0, 0.56, 0.4*length, 0, length)
		})
	})
}

func whisker(side float32) model.Limb {
	return model.Limb{At: sim.Vec{side * 0.7, -0.1, 2.5}, Swing: sim.Vec{0, 0.2 * side, 0.2 * side}, Rate: 0.55, Mesh: sculpt.Smooth(func(p mesh.Pen) {
		const pieces = 7
		at := func(piece int) sim.Vec {
			n := float32(piece)
			return sim.Vec{side * 0.6 * n, 0.5*model.Wave(n/6) - 0.1*n, -0.03 * n * n}
		}
		for piece := range pieces {
			sculpt.Tube(p.Glow(), 3, at(piece), at(piece+1), 0.13-0.015*float32(piece), 0.115-0.015*float32(piece), gold)
		}
	})}
}

var (
	pearl = sculpt.Smooth(func(p mesh.Pen) { sculpt.Globe(p.Glow(), 1, 1, 1, draw.Hex(0x7FE8FF), model.White) })
	// flames circle the pearl.
	flames = model.Lazy(func(p mesh.Pen) {
		p.Around(6, func(p mesh.Pen) { sculpt.Spike(p.At(0, -0.3, 1.05).Lean(50).Tilt(25).Glow(), 3, 0.24, 0.9, gold) })
	})
	blob = sculpt.Smooth(func(p mesh.Pen) { sculpt.Dome(p, 6, 1, 1, 1, ink, sheen) })
	drop = sculpt.Smooth(func(p mesh.Pen) { sculpt.Bead(p, 1, 1, 1, scales) })
)

// brushMark is 1 wide and runs to 1 along z: full where the brush lands, and parting into hairs where it lifts.
var brushMark = model.Lazy(func(p mesh.Pen) {
	const hairs = 7
	widths := [...]float32{0.2, 1.05, 1.15, 0.95, 0.9, 1, 1.05, 1, 0.9}
	alongs := [...]float32{0.03, 0.06, 0.12, 0.25, 0.4, 0.55, 0.7, 0.82, 1}
	for hair := range hairs {
		at := func(step int, edge float32) sim.Vec {
			along := alongs[step]
			if step == len(alongs)-1 {
				along, edge = along-0.03*float32(1+hair*3%4), 0.5
			}
			return sim.Vec{((float32(hair)+edge)/hairs - 0.5) * widths[step], 0, along}
		}
		color := ink.Mix(sheen, 0.14*float32(hair*2%3))
		for step := range len(alongs) - 1 {
			p.Glow().Quad(at(step, 1), at(step, 0), at(step+1, 0), at(step+1, 1), color, color)
		}
	}
})

// inlay is the gold lines of the inkstone: one round the rim, and clouds round where a coil closes.
var inlay = &stage.Prop{Draw: func(p mesh.Pen, _ *rand.Rand) {
	p = p.At(0, 0.04, 0)
	p.Ring(40, reach+0.3, reach+0.6, gold)
	p.Ring(24, tightest-1.2, tightest-1, gold)
	p.Around(8, func(p mesh.Pen) {
		sculpt.Stroke(p.At(0, 0, 11).Tilt(-90), 0.16, gold, -1.8, -0.6, 0.6, -0.6, 1.2, -0.2, 1.2, 0.4, 0.6, 0.8, 0, 0.5, 0, 0, 0.5, -0.05, 0.65, 0.3)
	})
}}
