package social

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

var (
	fruitBox = gadgets.CrateOf(cream, orange)
	fishBox  = gadgets.CrateOf(paleGlass, blue)
	pigeons  = gadgets.BirdsOf(concrete, steel)
)

// tramBell hangs in a bare frame, since a roof would be in the camera's way.
var tramBell = &gadgets.ChimeLook{Hung: gadgets.Bell.Hung, Sound: gadgets.Bell.Sound, Frame: model.Lazy(func(p pen) {
	const half, height = 1.6, gadgets.ChimeHeight
	p.Tube(4, vec{-half, height, 0}, vec{half, height, 0}, 0.13, ferryGreen)
	mesh.Pair(func(side float32) {
		p.At(side*half, 0, 0).Lathe(5, ferryGreen, 0.36, 0, 0.16, 0.6, 0.13, height)
		p.At(side*half, height+0.15, 0).Gem(0.3, yellow)
	})
})}

// signboard hangs out along z from a wall at its foot, above the camera.
var signboard = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	paint, name := kit.OneOf(rng, red, blue, ferryGreen, pink), kit.OneOf(rng, shopNames[:]...)
	p = p.At(0, kit.Between(rng, 7.2, 7.9), 0)
	p.Tube(3, vec{}, vec{0, 0, 5.2}, 0.06, navy)
	p.At(0, 0, 3.1).Turn(90).Sway(0.04).Glow().Around(2, func(p pen) {
		p.At(0, -1, 0.02).Panel(3.9, 2, yellow)
		p.At(0, -1, 0.05).Panel(3.6, 1.7, paint)
		for i, lines := range name {
			character(p.At(0.85-1.7*float32(i), -1, 0.09), lines, 1.3, white)
		}
	})
}}

// bunting hangs across a way 11 m wide, from poles.
var bunting = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	const flags, half, height, droop = 10, 5.5, 6.8, 0.8
	point := func(i int) vec {
		share := 2*float32(i)/flags - 1
		return vec{share * half, height - droop*(1-share*share), 0}
	}
	mesh.Pair(func(side float32) { p.At(side*half, -4, 0).Walls(0.2, height+4.2, 0.2, 0.7, white) })
	for i := range flags {
		half := point(i + 1).Sub(point(i)).Mul(0.5)
		tip, color := vec{0, -0.85, 0}, paints[i%len(paints)]
		sheet(p.To(point(i).Add(half)).Sway(0.15).Glow(), half.Mul(-1), half, tip, tip, color, color)
	}
}}

var stall = &stage.Prop{
	Solids: kit.Box(2.8, 1, 1.4),
	Draw: func(p pen, rng *rand.Rand) {
		p.Rooted(1).Box(2.8, 0.9, 1.4, ferryGreen)
		for i := range 3 {
			heap := p.At(0.9*float32(i-1), 0.9, 0.1)
			heap.Lathe(5, kit.OneOf(rng, red, orange, yellow, leaf), 0.45, 0, 0.4, 0.25, 0, 0.5)
		}
		p.At(1.2, 0, -0.5).Walls(0.1, 3, 0.1, 1, white)
		parasol(p.At(0.7, 2.8, -0.3), 1.9, kit.OneOf(rng, red, blue, orange))
		onlooker(p.At(-0.4, 0, -1.05), navy, white)
	},
}

func parasol(p pen, radius float32, color draw.Color) {
	const gores = 8
	for i := range gores {
		gore := [...]draw.Color{color, white}[i%2]
		left := space.Spot{}.Turned(360*float32(i)/gores).Place(0, 0, radius)
		right := space.Spot{}.Turned(360*float32(i+1)/gores).Place(0, 0, radius)
		top := space.Up(0.4 * radius)
		sheet(p, left, right, top, top, gore, gore)
	}
}

var teaTable = &stage.Prop{Solids: kit.Post(0.8, 0.9), Wobbles: true, Draw: func(p pen, rng *rand.Rand) {
	p.Lathe(6, white, 0.1, 0, 0.1, 0.75, 0.85, 0.85, 0, 0.9)
	p.Walls(0.08, 3, 0.08, 1, steel)
	parasol(p.At(0, 2.6, 0), 1.6, kit.OneOf(rng, paints...))
}}

var streetLamp = &stage.Prop{Solids: kit.Post(0.2, 3.6), Wobbles: true, Draw: func(p pen, _ *rand.Rand) {
	p.Lathe(4, ferryGreen, 0.28, 0, 0.1, 0.7, 0.08, 3)
	p.Glow().Band(5, 0.18, 3, 0.38, 3.55, lamplight, white)
	p.Band(5, 0.48, 3.55, 0, 3.95, ferryGreen, ferryGreen)
}}

var beltPost = &stage.Prop{Solids: kit.Post(0.25, 1.7), Wobbles: true, Draw: func(p pen, _ *rand.Rand) {
	p.Taper(0.3, 1.8, 0.3, 0.9, timber)
	p.Around(2, func(p pen) { lifebelt(p.At(0, 1.15, 0.18), 0.55) })
}}

var bench = &stage.Prop{Solids: kit.Box(2.2, 0.6, 0.7), Draw: func(p pen, rng *rand.Rand) {
	paint := kit.OneOf(rng, red, blue, orange)
	p.At(0, 0.4, 0).Box(2.2, 0.14, 0.7, paint)
	p.At(0, 0.65, -0.35).Box(2.2, 0.45, 0.1, paint)
	mesh.Pair(func(side float32) { p.At(side*0.9, 0, -0.1).Walls(0.12, 0.7, 0.55, 1, navy) })
}}

var taxi = &stage.Prop{Solids: kit.Box(1.9, 1.5, 3.8), Wobbles: true, Draw: func(p pen, _ *rand.Rand) {
	p.At(0, 0.3, 0).Taper(1.9, 0.65, 3.8, 0.96, red)
	p.At(0, 0.95, -0.2).Walls(1.7, 0.55, 2.2, 0.82, paleGlass)
	p.At(0, 1.5, -0.2).Box(1.45, 0.1, 1.85, white)
	p.At(0, 1.6, 0).Glow().Box(0.6, 0.22, 0.25, yellow)
	p.Around(2, func(p pen) {
		mesh.Pair(func(side float32) {
			disc(p.Turn(90).At(side*1.15, 0.38, 0.98), 7, 0, 0.4, navy)
			disc(p.At(side*0.6, 0.68, 1.9).Glow(), 5, 0, 0.18, lamplight)
		})
	})
}}

var waterTank = &stage.Prop{Solids: kit.Post(1, 3), Draw: func(p pen, rng *rand.Rand) {
	p.Walls(1.5, 0.8, 1.5, 0.8, steel)
	p.Lathe(8, kit.OneOf(rng, blue, teal, orange), 0, 0.8, 1.05, 0.8, 1.05, 2.5)
	p.Lathe(8, white, 1.2, 2.5, 0, 3.1)
}}

var washingLine = &stage.Prop{Wobbles: true, Draw: func(p pen, rng *rand.Rand) {
	const half, height = 2.4, 2.5
	p.Tube(3, vec{-half, height, 0}, vec{half, height, 0}, 0.05, cane)
	mesh.Pair(func(side float32) { p.At(side*half, 0, 0).Walls(0.12, height+0.2, 0.12, 1, cane) })
	for i := range 3 {
		shirt, color := p.At(1.5*float32(i-1), height, 0).Sway(0.3), kit.OneOf(rng, paints...)
		cloth(shirt, 1.3, 0.4, color)
		cloth(shirt.At(0, -0.4, 0), 0.75, 0.75, color)
	}
}}

var basket = &stage.Prop{Solids: kit.Post(0.2, 4), Wobbles: true, Draw: func(p pen, _ *rand.Rand) {
	p.Walls(0.3, 4, 0.3, 1, blue)
	p.At(0, 4.2, 0.2).Block(2.4, 1.6, 0.1, white)
	p.At(0, 4, 0.27).Panel(0.9, 0.7, red)
	p.At(0, 3.6, 0.8).Tilt(90).Hoop(6, 0.5, 0.06, orange)
	p.At(0, 3, 0.8).Band(6, 0.25, 0, 0.5, 0.6, white, white)
}}

var fountain = &stage.Prop{
	Solids: kit.Post(2.2, 0.7),
	Draw: func(p pen, _ *rand.Rand) {
		p.Lathe(10, white, 2.3, 0, 2.3, 0.7, 1.95, 0.7, 1.95, 0.5)
		p.At(0, 0.55, 0).Glow().Ring(10, 0, 2, teal.Mix(paleGlass, 0.5))
		p.Lathe(6, white, 0.4, 0.5, 0.25, 1.3, 0.9, 1.6, 0, 1.6)
	},
	Moving: model.Figure{{At: vec{0, 1.7, 0}, Spin: 1.4, Shift: vec{0, 0.14, 0}, Rate: 1.2, Mesh: model.Lazy(func(p pen) {
		p.Glow().Band(5, 0.08, -0.2, 0.3, 0.9, paleGlass, white)
		p.Glow().Around(5, func(p pen) {
			p.At(0, 0.85, 0.65).Gem(0.17, white)
			p.Turn(30).At(0, 0.1, 1.25).Gem(0.17, paleGlass)
		})
	})}}.Draw,
}

// The mission's litter, and the flower that is left in its place.
var (
	litter = model.Lazy(func(p pen) {
		bottle := p.Lean(25)
		bottle.At(0, -0.7, 0).Lathe(6, draw.Hex(0x4FD8C8), 0, 0, 0.36, 0, 0.36, 0.9, 0.14, 1.2, 0.14, 1.45, 0, 1.45)
		bottle.Lathe(6, red, 0.38, -0.45, 0.38, -0.05)
		p.At(-0.6, -0.4, 0.1).Lean(-30).Rod(6, 0.24, 0.6, orange)
		p.At(0.45, -0.55, 0.3).Pebble(0.3, white)
	})
	flower = model.Lazy(func(p pen) {
		p.At(0, -1, 0).Walls(0.1, 1.2, 0.1, 1, deepLeaf)
		mesh.Pair(func(side float32) { p.At(side*0.25, -0.55, 0).Lean(-side*30).Stretch(1, 0.35, 0.5).Gem(0.3, leaf) })
		for i := range 5 {
			p.At(0, 0.3, 0).Lean(72*float32(i)).At(0, 0.36, 0).Stretch(0.8, 1, 0.35).Glow().Gem(0.34, pink)
		}
		p.At(0, 0.3, 0).Glow().Gem(0.2, yellow)
	})
)
