package prologue

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

var waterTank = &stage.Prop{Solids: kit.Post(1.3, 3.2), Draw: func(p pen, rng *rand.Rand) {
	drawTank(p, kit.OneOf(rng, coral, model.Blue, model.Yellow))
}}

func drawTank(p pen, color draw.Color) {
	p.Walls(1.7, 0.7, 1.7, 0.85, cobalt)
	p.Lathe(8, color, 0.9, 0.6, 1.3, 0.9, 1.3, 2.7)
	p.Lathe(8, white, 1.33, 1.6, 1.33, 2)
	p.Lathe(8, navy, 1.5, 2.65, 0, 3.5)
}

var solarPanel = &stage.Prop{Solids: kit.Box(3.2, 1.1, 1.6), Draw: func(p pen, _ *rand.Rand) { drawSolarPanel(p) }}

func drawSolarPanel(p pen) {
	p.Walls(2, 0.8, 0.5, 0.6, model.Steel)
	face := p.At(0, 0.85, 0).Tilt(35)
	face.Block(3.3, 0.1, 2, white)
	for i := range 6 {
		face.At(1.05*float32(i%3-1), 0.07, 0.94*float32(i/3)-0.47).Patch(0.95, 0.84, navy.Mix(water, 0.3*float32(i%2)))
	}
}

// roofFan is a cooler with a pinwheel on top.
var roofFan = &stage.Prop{
	Solids: kit.Box(1.8, 1, 1.8),
	Draw: func(p pen, _ *rand.Rand) {
		p.Box(1.8, 0.9, 1.8, frost)
		p.At(0, 0.92, 0).Ring(8, 0, 0.85, model.Ink)
		p.Around(4, func(p pen) {
			p.At(0, 0.3, 0.91).Panel(1.3, 0.13, cobalt)
			p.At(0, 0.58, 0.91).Panel(1.3, 0.13, cobalt)
		})
	},
	Moving: model.Figure{{At: vec{0, 1.08, 0}, Spin: 5, Mesh: model.Lazy(func(p pen) {
		for i := range 4 {
			p.Turn(90*float32(i)).At(0, 0, 0.42).Lean(22).Patch(0.5, 0.7, paints[i])
		}
	})}}.Draw,
}

var washingLine = &stage.Prop{Solids: []space.Shape{space.Post(vec{-3, 0, 0}, 0.1, 2.9), space.Post(vec{3, 0, 0}, 0.1, 2.9)}, Draw: drawWashing}

func drawWashing(p pen, rng *rand.Rand) {
	const half, height, count = 3, 2.7, 4
	mesh.Pair(func(side float32) { p.At(side*half, 0, 0).Walls(0.16, height+0.2, 0.16, 1, navy) })
	p.Tube(3, vec{-half, height, 0}, vec{half, height, 0}, 0.03, white)
	first := rng.IntN(len(paints))
	for i := range count {
		cloth, color := p.At(1.4*(float32(i)-1.5), height, 0).Sway(0.22), paints[(first+i)%len(paints)]
		if i%2 == 0 { // a shirt, and then trousers
			sheet(cloth.At(0, -0.2, 0), 1.25, 0.4, color)
			sheet(cloth.At(0, -0.75, 0), 0.72, 0.7, color)
			continue
		}
		sheet(cloth.At(0, -0.2, 0), 0.8, 0.4, color)
		mesh.Pair(func(side float32) { sheet(cloth.At(side*0.24, -0.85, 0), 0.32, 0.9, color) })
	}
}

var planter = &stage.Prop{Wobbles: true, Solids: kit.Box(2.4, 0.7, 0.9), Draw: func(p pen, rng *rand.Rand) {
	p.Walls(2.3, 0.5, 0.8, 1.1, white)
	p.At(0, 0.45, 0).Taper(2.5, 0.5, 0.9, 0.7, model.Leaf)
	for i := range 4 {
		p.Sway(0.05).At(0.55*(float32(i)-1.5), 1.05, kit.Between(rng, -0.2, 0.2)).Gem(0.24, kit.OneOf(rng, model.Pink, model.Yellow, model.Red))
	}
}}

var sunflowers = &stage.Prop{Wobbles: true, Solids: kit.Post(0.5, 0.7), Draw: func(p pen, rng *rand.Rand) {
	p.Lathe(6, brick, 0.45, 0, 0.65, 0.7, 0, 0.6)
	p = p.Sway(0.05)
	for i := range 3 {
		top := vec{0.7 * float32(i-1), kit.Between(rng, 1.6, 2.6), 0.1 * float32(i)}
		p.Tube(3, vec{}, top, 0.06, model.Leaf)
		p.To(top).Around(2, func(p pen) { p.At(0, 0, 0.06).Tilt(90).Glow().Ring(8, 0, 0.48, model.Yellow) })
		p.To(top).At(0, 0, 0.1).Tilt(90).Ring(6, 0, 0.24, model.DarkWood)
	}
}}

var parasol = &stage.Prop{Solids: kit.Post(0.9, 0.9), Draw: func(p pen, rng *rand.Rand) {
	p.Lathe(8, white, 0.15, 0, 0.15, 0.75, 0.9, 0.8, 0, 0.9)
	drawParasol(p, kit.OneOf(rng, coral, teal, model.Pink))
}}

func drawParasol(p pen, color draw.Color) {
	const panels, radius, rim = 8, 2, 2.6
	p.Walls(0.1, 3.4, 0.1, 1, white)
	a, b, top := vec{-0.414 * radius, rim, radius}, vec{0.414 * radius, rim, radius}, vec{0, 3.5, 0}
	for i := range panels {
		stripe := [...]draw.Color{color, white}[i%2]
		p.Turn(45*float32(i)).Quad(a, b, top, top, stripe, stripe)
		p.Turn(45*float32(i)).Quad(b, a, top, top, stripe, stripe)
	}
}

var dish = &stage.Prop{
	Solids: kit.Post(0.5, 1.4),
	Draw:   func(p pen, _ *rand.Rand) { p.Walls(0.9, 1.5, 0.9, 0.25, cobalt) },
	Moving: model.Figure{{At: vec{0, 1.5, 0}, Swing: vec{0, 0.7, 0}, Rate: 0.12, Mesh: model.Lazy(func(p pen) {
		p.Tilt(55).Lathe(8, white, 0, 0, 1.1, 0.45, 0, 0.15)
		p.Tilt(55).Walls(0.08, 1, 0.08, 1, model.Steel)
		p.Tilt(55).At(0, 1, 0).Glow().Gem(0.16, model.Red)
	})}}.Draw,
}

var streetLamp = &stage.Prop{Wobbles: true, Draw: func(p pen, rng *rand.Rand) {
	p.Walls(0.24, 3.6, 0.24, 0.5, navy)
	p.At(0, 3.8, 0).Glow().Pebble(0.36, lamplight)
	sheet(p.At(0, 3.2, 0).Sway(0.08).Turn(90).At(-0.45, -0.6, 0), 0.7, 1.2, kit.OneOf(rng, paints...))
}}

// gantrySign spans the sky bridge.
var gantrySign = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	mesh.Pair(func(side float32) { p.At(side*4.3, -1, 0).Walls(0.45, 8, 0.45, 1, white) })
	p.At(0, 7, 0).Block(9.6, 1.8, 0.4, navy)
	lettering(p.At(0, 7, 0.25), "ABC CITY", 1.1, white)
}}
