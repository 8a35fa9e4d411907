package gallery

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

// A drone and its parcel face along z, about the parcel's middle. The sizes are in metres.
const (
	parcelWidth, parcelTall, parcelDeep = 2.9, 2, 1.4
	bodyHeight, rotorOut, rotorHeight   = 2, 1.55, 2.6
	pileInset, pileWidth                = 1.5, 2.4
)

var (
	cardboard = draw.Hex(0xF0B05E)
	paints    = [...]draw.Color{model.Red, draw.Hex(0x2FD0C8), model.Orange, model.Violet}
)

// eachOfFour returns a mesh for each lane or drone.
func eachOfFour(build func(func(mesh.Pen)) func() *draw.Mesh, shapes func(p mesh.Pen, index int)) (all [4]func() *draw.Mesh) {
	for i := range all {
		all[i] = build(func(p mesh.Pen) { shapes(p, i) })
	}
	return all
}

var bodies = eachOfFour(sculpt.Smooth, func(p mesh.Pen, index int) {
	body := p.At(0, bodyHeight, 0)
	sculpt.Globe(body, 1.05, 0.72, 0.85, paints[index], paints[index].Mix(model.White, 0.3))
	sculpt.Bead(body.At(0, 0, 0.55), 0.8, 0.48, 0.4, model.Ink)
	mesh.Pair(func(side float32) {
		sculpt.Oval(body.At(side*0.3, 0.04, 0.96).Glow(), 0.16, 0.23, model.Cyan)
		hub := sim.Vec{side * rotorOut, rotorHeight - 0.45, 0}
		p.Tube(4, sim.Vec{side * 0.8, bodyHeight, 0}, hub, 0.12, model.White)
		p.To(hub).Lathe(5, model.White, 0, -0.25, 0.26, 0, 0.06, 0.5)
		p.Tube(3, sim.Vec{side * 0.4, bodyHeight - 0.5, 0}, sim.Vec{side * 0.8, parcelTall / 2, 0}, 0.07, model.Ink)
	})
})

var rotor = model.Lazy(func(p mesh.Pen) {
	p.Around(3, func(p mesh.Pen) { p.At(0, 0, 0.42).Lean(22).Block(0.32, 0.05, 0.8, model.Yellow) })
})

var parcels = eachOfFour(model.Lazy, func(p mesh.Pen, index int) {
	wrap(p.At(0, -parcelTall/2.0, 0), parcelWidth, parcelTall, parcelDeep, view.ChoiceColor(index), model.White)
})

// wrap adds a box with ribbons round it.
func wrap(p mesh.Pen, w, h, d float32, paper, ribbon draw.Color) {
	p.Box(w, h, d, paper)
	p.At(0, -0.02, 0).Box(0.16*h, h+0.05, d+0.06, ribbon)
	p.At(0, 0.42*h, 0).Walls(w+0.06, 0.16*h, d+0.06, 1, ribbon)
}

// stall is what stands round the floor, about the middle of its near edge.
var stall = model.Lazy(func(p mesh.Pen) {
	const poleHeight, sag, flags = 8.4, 1.3, 14
	mesh.Pair(func(side float32) {
		pile := p.At(side*(width/2-pileInset), 0, length-pileInset)
		wrap(pile, pileWidth, 1.6, pileWidth, cardboard, model.Red)
		wrap(pile.At(0, 1.6, 0).Turn(25*side), 1.7, 1.3, 1.7, model.Blue, model.White)
		wrap(pile.At(0, 2.9, 0).Turn(-15*side), 1.1, 1, 1.1, model.Pink, model.Yellow)
		pole := p.At(side*(width/2-0.2), 0, length-0.2)
		pole.Walls(0.3, poleHeight, 0.3, 0.6, model.White)
		pole.At(0, poleHeight, 0).Gem(0.4, model.Yellow)
	})
	onLine := func(index int) sim.Vec {
		share := float32(index) / flags
		return sim.Vec{(share - 0.5) * (width - 0.4), poleHeight - 0.3 - sag*sine(share/2), length - 0.2}
	}
	for i := range flags {
		a, b, color := onLine(i), onLine(i+1), model.Brights[i%len(model.Brights)]
		tip := a.Add(b).Mul(0.5).Sub(sim.Vec{0, 1.2, 0})
		p.Glow().Quad(a, b, tip, tip, color, color)
		p.Glow().Quad(b, a, tip, tip, color, color)
	}
})

// counter is a long striped cushion.
var counter = sculpt.Smooth(func(p mesh.Pen) {
	const stripes = 11
	for i := range stripes {
		from := sim.Vec{(float32(i)/stripes - 0.5) * width, counterHeight / 2, 0}
		p.Tube(6, from, from.Add(sim.Vec{width / stripes, 0, 0}), counterHeight*0.6, [...]draw.Color{model.Red, model.White}[i%2])
	}
})

// mat is where he stands to face a lane, with an arrow that points down it.
var mat = model.Lazy(func(p mesh.Pen) {
	p.Ring(14, 0.95, 1.3, model.White)
	left, tip, right := sim.Vec{-0.7, 0, 1.55}, sim.Vec{0, 0, 2.5}, sim.Vec{0.7, 0, 1.55}
	p.Quad(left, tip, right, right, model.White, model.White)
})

var sights = model.Lazy(func(p mesh.Pen) {
	p = p.Glow()
	sculpt.Hoop(p, 20, 2.05, 2.3, model.Yellow)
	sculpt.Hoop(p.At(0, 0, -0.03), 20, 1.97, 2.38, model.Ink)
	for i := range 4 {
		sculpt.Flat(p.Lean(90*float32(i)+45).At(0, 0, 0.03), model.White, 0, 1.7, 0.35, 2.6, -0.35, 2.6)
	}
})

var spark = model.Lazy(func(p mesh.Pen) { p.Glow().Gem(1, model.White) })

var balloonMesh = sculpt.Smooth(func(p mesh.Pen) {
	sculpt.Egg(p, balloonRadius, 1.2*balloonRadius, balloonRadius, model.White)
	p.Tube(3, sim.Vec{0, -2.6, 0}, sim.Vec{}, 0.025, model.White)
})

// splat is a blob with drips, to wear or to lie on the floor.
var splat = sculpt.Smooth(func(p mesh.Pen) {
	sculpt.Egg(p, 0.62, 0.34, 0.62, goo)
	p.Around(5, func(p mesh.Pen) { sculpt.Bead(p.At(0, -0.16, 0.56), 0.2, 0.34, 0.2, goo) })
})
