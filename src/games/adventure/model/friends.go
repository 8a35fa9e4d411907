package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
)

// Friend is someone to meet.
type Friend struct {
	// Height is in metres, with whatever floats over their head.
	Height float32
	// A friend is a person with a tool in hand, or else a creature.
	person   *Person
	tool     func() *draw.Mesh
	creature *friendlyCreature
}

// friendlyCreature is a body, a head and two arms that hang from its shoulders.
type friendlyCreature struct {
	// base stays on the ground, and tool stays upright in the right hand. They and body may be nil.
	base, body, tool func() *draw.Mesh
	heads            friendHeads
	arm              func() *draw.Mesh
	neck, shoulder   vec
	armLength        float32
	// hover is in metres, and rock, from side to side, in radians. twirl turns it right round for joy.
	hover, rock float32
	twirl       bool
	extras      Figure
}

// friendHeads has a head that waits, one that blinks and one that is happy.
type friendHeads struct{ waiting, blinking, happy func() *draw.Mesh }

func newFriendHeads(waiting Expression, shapes func(pen, Expression)) friendHeads {
	head := func(face Expression) func() *draw.Mesh { return sculpt.Smooth(func(p pen) { shapes(p, face) }) }
	return friendHeads{head(waiting), head(blinkingFace), head(HappyFace)}
}

// Draw adds the friend as they are at a time in seconds. like gives their place, tint and sheerness.
func (f *Friend) Draw(world *draw.World, like draw.Model, time float32, isHappy bool) {
	const waveEvery, waveSeconds = 6, 1.8
	wave := easedWithin(loopTime(time, waveEvery), waveEvery-waveSeconds, waveEvery, 0.3)
	if f.creature != nil {
		f.creature.draw(world, like, time, wave, isHappy)
		return
	}
	pose := Pose{Time: time, Wave: wave, Look: 0.3 * Wave(time/7)}
	if isHappy {
		pose = Pose{Time: time, Dance: 1}
	}
	f.person.Draw(world, like, pose)
	like.Mesh, like.Place = f.tool(), f.person.Hand(like.Place, pose)
	world.Add(like)
}

func (c *friendlyCreature) draw(world *draw.World, like draw.Model, time, wave float32, isHappy bool) {
	breath := Wave(time / breathSeconds)
	lift, tall := c.hover*(1+0.2*breath), 0.02*breath
	turn, nod := vec{0, 0, c.rock * Wave(time*0.4)}, vec{0, 0.25 * Wave(time/7), 0.08 * Wave(time/5)}
	raised := [2]float32{0.6 + 0.05*breath + wave*(1.5+0.35*Wave(time*2)), 0.6 + 0.15*Wave(time*0.5)}
	head := c.heads.waiting
	if isBlinking(time) {
		head = c.heads.blinking
	}
	if isHappy {
		const hopsASecond = 1.8
		hop := hopAt(time * hopsASecond)
		head, lift, tall = c.heads.happy, lift+0.4*hop, 0.2*hop-0.12
		turn, nod = vec{0, 0, 0.12 * Wave(time*hopsASecond/2)}, vec{-0.12, 0, 0.12 * Wave(time*hopsASecond/2)}
		raised = [2]float32{1.5 + 0.7*hop, 1.5 + 0.7*hop}
		if c.twirl {
			turn[1] = mgl32.DegToRad(360) * min(loopTime(time*hopsASecond, 4), 1)
		}
	}
	ground := like.Place
	body := ground.Mul4(jointAt(vec{0, lift, 0}, turn)).Mul4(mgl32.Scale3D(1-tall/2, 1+tall, 1-tall/2))
	put := func(mesh func() *draw.Mesh, place mgl32.Mat4) {
		if mesh != nil {
			like.Mesh, like.Place = mesh(), place
			world.Add(like)
		}
	}
	put(head, body.Mul4(jointAt(c.neck, nod)))
	put(c.body, body)
	put(c.base, ground)
	var hand vec
	for i, side := range [...]float32{-1, 1} {
		shoulder := vec{side * c.shoulder[0], c.shoulder[1], c.shoulder[2]}
		joint := jointAt(shoulder, vec{-0.3, 0, -side * raised[i]})
		put(c.arm, body.Mul4(joint))
		hand = mgl32.TransformCoordinate(vec{0, -c.armLength, 0}, joint)
	}
	put(c.tool, body.Mul4(jointAt(hand, vec{0, 0, 0.2 + 0.08*Wave(time*0.5)})))
	like.Place = body
	c.extras.Draw(world, like, time)
}

// drawFriendsFace adds a person's eyes, cheeks and mouth to a flat surface, with the eyes level with the pen.
func drawFriendsFace(p pen, face Expression) {
	p = p.Glow()
	pair(func(side float32) {
		drawPersonsEye(p.At(side*eyeOffset, 0, 0), side, face)
		sculpt.Dot(p.At(side*0.25, -0.13, 0).Stretch(1.3, 0.8, 1), 0.042, blushColor)
	})
	drawPersonsMouth(p.At(0, -0.15, 0), face)
}

// Caretaker looks after the campus, in the Prologue.
var Caretaker = &Friend{
	Height: 2.1,
	person: newPerson(personLooks{
		skin: brownSkin, coat: hex(0xFFE08A), trousers: hex(0x2E9E8F), shoes: DarkWood, size: vec{1.25, 1.1, 1.25},
		trim: func(p pen) {
			drawBelt(p, 0.54, 0.68, hex(0x2E9E8F))
			drawApron(p, hex(0x2E9E8F))
			sculpt.Hoop(p.At(-0.2, 0.52, 0.22), 6, 0.04, 0.07, gold)
		},
		head: func(p pen) {
			drawHair(p, greyHair)
			drawMoustache(p.At(0, -0.07, 0).Stretch(1.4, 1.4, 1), White)
			drawCap(p.At(0, hairline, -0.03), hex(0x2E9E8F), hex(0x1F6F66))
		},
	}),
	tool: sculpt.Smooth(func(p pen) {
		p = p.Tilt(-50).Lean(14)
		p.Lathe(5, Wood, 0.03, -0.5, 0.03, 0.85)
		p.Stretch(1, 1, 0.5).Lathe(6, Red, 0.03, 0.74, 0.13, 0.86)
		sculpt.Shaded(p.Stretch(1, 1, 0.5), 6, Orange, hex(0xFFE3A0), 0.13, 0.86, 0.28, 1.3, 0, 1.28)
	}),
}

// Conductor rings the tram's bell, in the Social Dimension.
var Conductor = &Friend{
	Height: 1.95,
	person: newPerson(personLooks{
		skin: tanSkin, coat: forestGreen, trousers: forestGreen, socks: Cream, shoes: Red, size: vec{1.14, 0.98, 1.14},
		trim: func(p pen) {
			drawSkirt(p, hex(0x14684A))
			sculpt.Stroke(p.At(0, 0, chestFront+0.012), 0.05, Wood, 0.15, 0.92, -0.12, 0.6)
			p.At(-0.14, 0.44, 0.27).Box(0.24, 0.18, 0.1, Red)
			p.At(-0.14, 0.66, 0.3).Panel(0.1, 0.1, White)
		},
		head: func(p pen) {
			drawHair(p, greyHair)
			pair(func(side float32) { p.At(side*0.44, 0.46, -0.08).Pebble(0.19, greyHair) })
			drawGlasses(p, hex(0xC2407A))
			hat := p.At(0, 0.66, -0.02).Tilt(-12)
			hat.Lathe(8, gold, 0.42, 0, 0.42, 0.09)
			hat.Lathe(8, forestGreen, 0.42, 0.09, 0.55, 0.25, 0, 0.32)
			hat.At(0, 0, 0.38).Stretch(0.3, 1, 0.22).Lathe(6, Ink, 0, -0.02, 1, 0, 0, 0.04)
			sculpt.Flat(hat.At(0, 0.16, 0.46).Tilt(30).Glow(), Yellow, sculpt.Star(5, 0.08)...)
		},
	}),
	tool: sculpt.Smooth(func(p pen) {
		p = p.Tilt(-35).Lean(45)
		p.Lathe(4, DarkWood, 0.03, -0.1, 0.03, 0.16)
		p.Lathe(8, gold, 0, 0.13, 0.1, 0.18, 0.12, 0.32, 0.19, 0.4, 0, 0.36)
	}),
}

// Panda is a calligrapher, in the Chinese Dimension.
var Panda = &Friend{Height: 2.3, creature: &friendlyCreature{
	neck: vec{0, 1.15, 0.05}, shoulder: vec{0.48, 1.02, 0.1}, rock: 0.04,
	body: sculpt.Smooth(func(p pen) {
		p.Lathe(10, White, 0, 0.1, 0.52, 0.16, 0.7, 0.45, 0.69, 0.62)
		p.Lathe(10, gold, 0.71, 0.6, 0.68, 0.72)
		p.Lathe(10, scarlet, 0.68, 0.72, 0.56, 1.05, 0.3, 1.28)
		for i := range 2 {
			p.At(0, 0.82+0.14*float32(i), 0.62-0.05*float32(i)).Tilt(-19).Panel(0.24, 0.045, gold)
		}
		pair(func(side float32) { sculpt.Bead(p.At(side*0.34, 0.14, 0.2), 0.26, 0.18, 0.36, charcoalCloth) })
		p.At(0, 0.35, -0.66).Pebble(0.15, White)
	}),
	heads: newFriendHeads(CalmFace, func(p pen, face Expression) {
		p = p.At(0, 0.42, 0)
		sculpt.Globe(p, 0.64, 0.54, 0.54, White, White)
		pair(func(side float32) {
			sculpt.Egg(p.At(side*0.46, 0.44, -0.04), 0.21, 0.21, 0.12, charcoalCloth)
			eye := sculpt.On(p, 0.545, side*26, 5)
			sculpt.Flat(eye.Lean(-side*25), charcoalCloth, sculpt.Round(10, 0.145, 0.19)...)
			sculpt.Oval(eye.At(0, 0.01, 0.008).Glow(), 0.095, 0.105, White)
			drawPersonsEye(eye.At(0, 0.01, 0.016).Stretch(1.15, 0.95, 1).Glow(), side, face)
		})
		sculpt.Bead(p.At(0, -0.1, 0.53), 0.085, 0.055, 0.05, Ink)
		drawPersonsMouth(sculpt.On(p, 0.55, 0, -25).Scale(1.2).Glow(), face)
		hat := p.At(0, 0.48, 0)
		hat.Lathe(8, scarlet, 0.27, 0, 0.2, 0.14, 0, 0.19)
		hat.At(0, 0.22, 0).Gem(0.06, gold)
	}),
	arm:       sculpt.Smooth(func(p pen) { sculpt.Egg(p.At(0, -0.28, 0), 0.2, 0.4, 0.2, charcoalCloth) }),
	armLength: 0.6,
	tool: sculpt.Smooth(func(p pen) {
		p = p.At(0.04, 0, 0.08)
		p.Lathe(6, Wood, 0, -0.45, 0.05, -0.45, 0.05, 0.9)
		p.Lathe(6, Cream, 0.05, 0.9, 0.17, 1.08, 0.14, 1.24)
		p.Lathe(6, Ink, 0.14, 1.24, 0, 1.58)
	}),
}}

var owlsFeathers = hex(0xA9703F)

// Owl is a librarian on a pile of books, in the English Dimension.
var Owl = &Friend{Height: 2.3, creature: &friendlyCreature{
	neck: vec{0, 1.25, 0}, shoulder: vec{0.44, 1.25, 0}, rock: 0.04,
	base: sculpt.Smooth(func(p pen) {
		for i, cover := range [...]draw.Color{Blue, Red} {
			book := p.At(0, 0.22*float32(i), 0).Turn(24*float32(i) - 10)
			book.Box(1.2, 0.22, 0.9, cover)
			book.At(0.03, 0.04, 0).Box(1.16, 0.14, 0.92, Cream)
		}
	}),
	body: sculpt.Smooth(func(p pen) {
		sculpt.Globe(p.At(0, 0.95, 0), 0.54, 0.52, 0.48, owlsFeathers, owlsFeathers)
		sculpt.Egg(p.At(0, 0.9, 0.2), 0.38, 0.4, 0.34, Cream)
		pair(func(side float32) {
			sculpt.Bead(p.At(side*0.2, 0.48, 0.3), 0.13, 0.07, 0.16, Orange)
			sculpt.Flat(p.At(0, 1.2, 0.5), Violet, 0, 0, side*0.2, 0.1, side*0.2, -0.12)
			sculpt.Stroke(p.At(side*0.11, 0.9, 0.53), 0.03, owlsFeathers, -0.06, 0.04, 0, -0.03, 0.06, 0.04)
		})
	}),
	heads: newFriendHeads(CalmFace, func(p pen, face Expression) {
		p = p.At(0, 0.38, 0)
		sculpt.Globe(p, 0.64, 0.48, 0.5, owlsFeathers, DarkWood)
		pair(func(side float32) {
			sculpt.Spike(p.At(side*0.38, 0.26, 0.05).Lean(side*36), 4, 0.2, 0.48, DarkWood)
			eye := p.At(side*0.26, 0.02, 0.49).Turn(side * 12)
			sculpt.Flat(eye.Glow(), Cream, sculpt.Round(12, 0.24, 0.24)...)
			sculpt.Hoop(eye.At(0, 0, 0.01), 12, 0.225, 0.275, gold)
			drawPersonsEye(eye.At(0, 0, 0.012).Stretch(2.1, 1.7, 1).Glow(), side, face)
		})
		sculpt.Spike(p.At(0, -0.13, 0.47).Tilt(125), 4, 0.11, 0.26, Orange)
		board := p.At(0, 0.42, 0).Tilt(-8)
		board.Lathe(6, Ink, 0.25, 0, 0.25, 0.15)
		board.At(0, 0.15, 0).Turn(45).Box(0.62, 0.04, 0.62, Ink)
		sculpt.Spike(board.At(0.18, -0.06, 0.28).Sway(0.3), 4, 0.05, 0.24, Yellow)
	}),
	arm: sculpt.Smooth(func(p pen) {
		for i := range 3 {
			sculpt.Bead(p.Lean(14*float32(i-1)).At(0, -0.33, 0), 0.11, 0.38, 0.14, DarkWood.Mix(owlsFeathers, 0.5*float32(i%2)))
		}
	}),
}}

// Professor walks on a pair of compasses, in the Maths Dimension.
var Professor = &Friend{Height: 2.7, creature: &friendlyCreature{
	neck: vec{0, 1.5, 0}, shoulder: vec{0.16, 1.36, 0}, rock: 0.1, twirl: true,
	body: sculpt.Smooth(func(p pen) {
		pair(func(side float32) {
			sculpt.Tube(p, 6, vec{side * 0.42, 0.48, 0}, vec{side * 0.06, 1.45, 0}, 0.07, 0.13, Blue)
			p.At(side*0.42, 0.48, 0).Pebble(0.12, gold)
			sculpt.Flat(p.At(0, 1.42, 0.17), Red, 0, 0, side*0.24, 0.12, side*0.24, -0.12)
		})
		sculpt.Tube(p, 5, vec{-0.5, 0, 0}, vec{-0.42, 0.48, 0}, 0, 0.06, silverShell)
		sculpt.Tube(p, 6, vec{0.47, 0.2, 0}, vec{0.42, 0.48, 0}, 0.09, 0.09, Yellow)
		sculpt.Tube(p, 6, vec{0.5, 0, 0}, vec{0.47, 0.2, 0}, 0, 0.09, Wood)
		sculpt.Tube(p, 4, vec{-0.42, 0.92, 0}, vec{0.42, 0.92, 0}, 0.03, 0.03, gold)
	}),
	heads: newFriendHeads(CalmFace, func(p pen, face Expression) {
		p = p.At(0, 0.48, 0)
		p.Tilt(90).Lathe(12, gold, 0, -0.2, 0.44, -0.2, 0.53, -0.08, 0.53, 0.1, 0.44, 0.2)
		sculpt.Flat(p.At(0, 0, 0.2).Glow(), Cream, sculpt.Round(12, 0.44, 0.44)...)
		drawFriendsFace(p.At(0, 0.06, 0.21).Scale(1.15), face)
		sculpt.Hoop(p.At(0.19, 0.06, 0.225), 10, 0.135, 0.165, Ink)
		drawMoustache(p.At(0, -0.3, -0.16).Stretch(1.3, 1.1, 1), Steel)
		p.At(0, 0.48, 0).Lathe(6, Blue, 0.09, 0, 0.09, 0.16, 0.13, 0.18, 0.13, 0.3, 0, 0.32)
		pair(func(side float32) {
			for i := range 3 {
				sculpt.Spike(p.Lean(side*(52+24*float32(i))).At(0, 0.44, 0).Sway(0.15), 4, 0.17, 0.42, White)
			}
		})
	}),
	arm: sculpt.Smooth(func(p pen) {
		p.Lathe(4, Steel, 0.045, -0.7, 0.045, 0)
		p.At(0, -0.76, 0).Pebble(0.13, White)
	}),
	armLength: 0.76,
	tool: sculpt.Smooth(func(p pen) { // a set square
		p.Around(2, func(p pen) { sculpt.Hoop(p.At(0, 0.2, 0).Glow(), 3, 0.16, 0.36, Orange) })
	}),
}}

// LostFile is a small page that has lost its folder, in Final 1. A pointer keeps it company.
var LostFile = &Friend{Height: 1.8, creature: &friendlyCreature{
	neck: vec{0, 0.3, 0}, shoulder: vec{0.42, 0.72, 0}, rock: 0.07, twirl: true,
	body: sculpt.Smooth(func(p pen) {
		pair(func(side float32) {
			p.At(side*0.17, 0, 0).Lathe(4, Blue, 0.04, 0.05, 0.04, 0.36)
			sculpt.Bead(p.At(side*0.19, 0.07, 0.06), 0.12, 0.08, 0.17, Blue)
		})
	}),
	heads: newFriendHeads(SadFace, func(p pen, face Expression) {
		p.Box(0.86, 0.86, 0.12, White)
		p.At(-0.14, 0.86, 0).Box(0.58, 0.28, 0.12, White)
		sculpt.Flat(p.At(0, 0, 0.062).Glow(), hex(0xF4F6FF), -0.42, 0.01, 0.42, 0.01, 0.42, 0.86, 0.14, 1.13, -0.42, 1.13)
		sculpt.Fin(p.At(0.15, 0.86, 0.07), Blue, 0, 0, 0.28, 0, 0, 0.28)
		drawFriendsFace(p.At(0, 0.52, 0.075).Scale(1.2), face)
		for i := range 2 {
			p.At(-0.15, 0.88+0.12*float32(i), 0.07).Panel(0.36, 0.05, hex(0x9ADBFF))
		}
		for i := range 4 {
			p.Turn(180).At(0, 0.2+0.17*float32(i), 0.07).Panel(0.6, 0.05, Blue)
		}
	}),
	arm: sculpt.Smooth(func(p pen) {
		p.Lathe(4, Blue, 0.035, -0.3, 0.035, 0)
		p.At(0, -0.34, 0).Pebble(0.085, White)
	}),
	extras: Figure{{At: vec{0.72, 1.6, 0}, Shift: vec{0.08, 0.08, 0}, Swing: vec{0, 0.4, 0.15}, Rate: 0.7, Mesh: Lazy(func(p pen) {
		p = p.Glow().Lean(-25)
		sculpt.Fin(p, Yellow, 0, 0.25, 0.18, -0.1, -0.18, -0.1)
		sculpt.Fin(p, Yellow, -0.05, -0.1, 0.05, -0.1, 0.05, -0.28, -0.05, -0.28)
	})}},
}}

// KindChip is the small part of the computer that is still kind, in Final 2.
var KindChip = &Friend{Height: 2.1, creature: &friendlyCreature{
	neck: vec{0, 0.1, 0}, shoulder: vec{0.55, 0.5, 0.1}, hover: 0.45, rock: 0.06, twirl: true,
	heads: newFriendHeads(CalmFace, func(p pen, face Expression) {
		p = p.At(0, 0.5, 0)
		plan := []float32{0.36, 0.48, 0.48, 0.36, 0.48, -0.36, 0.36, -0.48, -0.36, -0.48, -0.48, -0.36, -0.48, 0.36, -0.36, 0.48}
		sculpt.Loft(p.Tilt(90), plan, hex(0x22C3BC), 0, -0.16, 0.9, -0.16, 1, -0.08, 1, 0.08, 0.86, 0.16)
		sculpt.Flat(p.At(0, 0, 0.16).Scale(0.86).Glow(), hex(0xD8FFF4), plan...)
		drawFriendsFace(p.At(0, 0.06, 0.17).Scale(1.15), face)
		sculpt.Flat(p.Turn(180).At(0, 0, 0.17).Glow(), Pink, sculpt.Heart(0.24)...)
		for i := range 12 {
			p.Lean(90*float32(i/3)).At(0.24*float32(i%3-1), 0.48, 0).Taper(0.12, 0.15, 0.08, 0.6, gold)
		}
		plaster := p.At(-0.3, 0.32, 0.175).Lean(-40)
		plaster.Panel(0.3, 0.1, tanSkin)
		plaster.At(0, 0, 0.005).Panel(0.1, 0.1, White)
	}),
	arm: sculpt.Smooth(func(p pen) { p.At(0, -0.3, 0).Pebble(0.11, White) }),
	extras: Figure{{At: vec{0, 1.48, 0}, Shift: vec{0, 0.05, 0}, Swing: vec{0, 0.6, 0}, Rate: 0.8, Mesh: Lazy(func(p pen) {
		sculpt.Fin(p.Glow(), Pink, sculpt.Heart(0.19)...)
	})}},
}}

var meltWater = hex(0x9ADBFF)

// Snowman is melting, in the Inferno, under a parasol that is much too small.
var Snowman = &Friend{Height: 2.3, creature: &friendlyCreature{
	neck: vec{0, 1.02, 0}, shoulder: vec{0.42, 0.85, 0}, rock: 0.03,
	base: sculpt.Smooth(func(p pen) {
		p.Lathe(10, meltWater, 0.95, 0, 0.85, 0.06, 0, 0.08)
		p.Around(3, func(p pen) { sculpt.Bead(p.Turn(25).At(0, 0.02, 0.9), 0.36, 0.08, 0.3, meltWater) })
	}),
	body: sculpt.Smooth(func(p pen) {
		sculpt.Shaded(p, 10, meltWater, White, 0.6, 0, 0.76, 0.14, 0.68, 0.5, 0.52, 0.88, 0.25, 1.1)
		p.Lathe(8, Green, 0.4, 0.94, 0.48, 1.04, 0.32, 1.16)
		p.At(0.24, 0.62, 0.59).Tilt(-22).Turn(18).Box(0.17, 0.42, 0.05, Green)
		for i := range 2 {
			p.At(0, 0.42+0.24*float32(i), 0.66-0.07*float32(i)).Gem(0.07, Ink)
		}
	}),
	heads: newFriendHeads(SadFace, func(p pen, face Expression) {
		p = p.At(0, 0.42, 0)
		sculpt.Globe(p, 0.52, 0.46, 0.48, White, White)
		pair(func(side float32) { drawPersonsEye(sculpt.On(p, 0.505, side*24, 10).Scale(1.15).Glow(), side, face) })
		drawPersonsMouth(sculpt.On(p, 0.49, 0, -28).Scale(1.3).Glow(), face)
		droop := float32(115)
		if face == HappyFace {
			droop = 80
		}
		sculpt.Spike(p.At(0, -0.03, 0.42).Turn(12).Tilt(droop), 6, 0.075, 0.38, Orange)
		p.Lean(-22).At(0, 0.34, 0).Lathe(8, Red, 0.36, 0, 0.35, 0.06, 0.31, 0.07, 0.24, 0.42, 0, 0.42)
	}),
	arm: sculpt.Smooth(func(p pen) {
		p.Lathe(4, DarkWood, 0.035, -0.6, 0.05, 0)
		sculpt.Bead(p.At(0, -0.64, 0), 0.11, 0.13, 0.08, Red)
	}),
	armLength: 0.64,
	tool: sculpt.Smooth(func(p pen) {
		p = p.Lean(-8)
		p.Lathe(4, Wood, 0.02, -0.1, 0.02, 1.6)
		p.Lathe(8, Yellow, 0, 1.6, 0.42, 1.52, 0.22, 1.68)
		p.Lathe(8, Pink, 0.22, 1.68, 0, 1.76)
	}),
	extras: Figure{{At: vec{-0.5, 1.4, 0.25}, Shift: vec{0, 0.1, 0}, Rate: 0.5, Mesh: sculpt.Smooth(func(p pen) {
		p.Lathe(6, Blue, 0, -0.08, 0.075, -0.02, 0, 0.16)
	})}},
}}
