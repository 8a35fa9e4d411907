package social

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// afloat lets the waves rock a boat. It is baked, since a prop that only moves is not seen from far.
func afloat(boat func() *draw.Mesh) *stage.Prop {
	return &stage.Prop{Draw: func(p pen, _ *rand.Rand) { p.Ripple(0.14).Mesh(boat()) }}
}

var (
	junk     = afloat(junkMesh)
	sampan   = afloat(sampanMesh)
	yacht    = afloat(yachtMesh)
	farFerry = afloat(ferryMesh)
	// rubberDuck is as big as a house.
	rubberDuck = afloat(duckMesh)
)

func hull(p pen, width, length, height float32, side, deck draw.Color) {
	p = p.Stretch(width/2, 1, length/2)
	p.Band(8, 0.7, -0.4, 1, height, side.Mix(navy, 0.3), side)
	p.Band(8, 1, height, 0, height-0.1, deck, deck)
}

var junkMesh = model.Lazy(func(p pen) {
	hull(p, 3.6, 11, 1.3, timber, cane)
	p.At(0, 1.2, -3.4).Taper(2.2, 1.3, 2.2, 1.1, brick)
	for i, size := range [...]float32{0.62, 1, 0.7} {
		mast := p.At(0, 1.2, 3.2*float32(i-1)).Turn(25).Scale(size)
		mast.Walls(0.2, 8, 0.2, 0.6, timber)
		for fold := range 4 {
			y, reach := 1.4+1.45*float32(fold), 3.2-0.17*float32(fold*fold)
			next := reach - 0.17*float32(2*fold+1)
			sheet(mast, vec{0, y, 0.8}, vec{0, y + 0.3*float32(fold), -reach}, vec{0, y + 1.75 + 0.3*float32(fold), -next}, vec{0, y + 1.45, 0.8}, red.Mix(navy, 0.2), red.Mix(orange, 0.4))
		}
	}
})

var sampanMesh = model.Lazy(func(p pen) {
	hull(p, 2.2, 6, 0.7, brick, cane)
	p.At(0, 0.6, -0.6).Taper(1.8, 1.2, 2.4, 0.65, ferryGreen)
	onlooker(p.At(0, 0.5, 1.5), cane, yellow)
})

var yachtMesh = model.Lazy(func(p pen) {
	hull(p, 2.4, 7, 0.8, white, cane)
	top := vec{0, 8.5, 0.4}
	sheet(p.Glow(), vec{0, 1.4, 0.4}, vec{0.8, 1.4, -3}, top, top, cream, white)
	sheet(p, vec{-0.3, 1.2, 0.7}, vec{0, 1, 3.4}, top, top, orange, yellow)
})

var duckMesh = model.Lazy(func(p pen) {
	p.At(0, 0.8, 0).Stretch(1, 0.72, 1.25).Ball(2.6, yellow)
	p.At(0, 1.4, -2.4).Tilt(-45).Cone(5, 1.2, 2.2, yellow)
	head := p.At(0, 3.7, 1.4)
	head.Ball(1.6, yellow)
	head.At(0, -0.3, 1.6).Stretch(1, 0.35, 1).Pebble(0.9, orange)
	mesh.Pair(func(side float32) { head.At(side*0.8, 0.45, 1.25).Gem(0.28, navy) })
})

var buoy = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p = p.Ripple(0.15)
	color := kit.OneOf(rng, red, ferryGreen, orange)
	p.Lathe(6, color, 1.1, -0.3, 1.1, 0.6, 0.5, 0.8)
	p.Band(6, 0.5, 0.8, 0.3, 1.8, white, white)
	p.Lathe(6, color, 0.5, 1.8, 0, 2.7)
}}

// gulls wheel round their foot.
var gulls = &stage.Prop{Moving: func(world *draw.World, like draw.Model, time float32) {
	const count, radius, turnRate = 4, 7, 0.45
	whole := like.Place
	like.Shadowless = true
	for i := range count {
		lag := float32(i)
		like.Place = whole.Mul4(model.Place(vec{}, turnRate*time-1.3*lag, 1)).Mul4(model.Place(vec{-radius - lag, 0.7 * lag, 0}, 0, 1))
		gull.Draw(world, like, time+0.3*lag)
	}
}}

var gull = model.Figure{
	model.Still(func(p pen) {
		p.Glow().Stretch(0.35, 0.35, 1).Gem(0.6, white)
		p.At(0, 0, 0.5).Tilt(90).Band(3, 0.08, 0, 0, 0.35, orange, orange)
	}),
	{Mesh: gullWing(-1), Swing: vec{0, 0, 0.5}, Rate: 1.3},
	{Mesh: gullWing(1), Swing: vec{0, 0, -0.5}, Rate: 1.3},
}

func gullWing(side float32) func() *draw.Mesh {
	return model.Lazy(func(p pen) {
		tip := vec{side * 1.3, 0.25, -0.2}
		sheet(p.Glow(), vec{0, 0, -0.25}, vec{0, 0.1, 0.35}, tip, tip, white, concrete)
	})
}

func container(p pen, width, length float32, color draw.Color) {
	const height, ribs = 2.3, 4
	p.Box(width, height, length, color)
	p.Around(2, func(p pen) {
		for i := range ribs {
			p.At(((float32(i)+0.5)/ribs-0.5)*width, height/2, length/2+0.03).Panel(0.18, height-0.4, color.Mix(navy, 0.3))
		}
	})
}

// cargo is low, so that the camera passes over it.
var cargo = &stage.Prop{Solids: kit.Box(2.2, 1.4, 1.6), Draw: func(p pen, rng *rand.Rand) {
	container(p.Stretch(1, 0.6, 1), 2.2, 1.6, kit.OneOf(rng, paints...))
}}

// cargoShip lies along x, piled with containers.
var cargoShip = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	hull(p.Turn(90), 10, 36, 3, red, concrete)
	for i := range 3 {
		for layer := range 2 + i%2 {
			container(p.At(6.2*float32(i)-4, 2.9+2.3*float32(layer), 0), 6, 5, kit.OneOf(rng, paints...))
		}
	}
	p.At(-10.5, 2.9, 0).Box(4.5, 7, 5.5, white)
	p.At(-10.5, 8, 0).Walls(4.6, 1, 5.6, 1, glass)
	p.At(-11, 9.9, 0).Rod(6, 0.9, 2, yellow)
}}

// crane stands on the sea, and swings a container.
var crane = &stage.Prop{
	Draw: func(p pen, _ *rand.Rand) {
		p.Box(5, 2.5, 5, concrete)
		p.Walls(2.2, 13, 2.2, 0.5, yellow)
	},
	Moving: model.Figure{{At: vec{0, 13, 0}, Swing: vec{0, 0.7, 0}, Rate: 0.06, Mesh: model.Lazy(func(p pen) {
		p.Box(2.2, 1.8, 3, red)
		p.Tube(4, vec{0, 1, -3}, vec{0, 3, 9}, 0.35, yellow)
		p.Tube(3, vec{0, 3, 8.6}, vec{0, -1, 8.6}, 0.06, navy)
		container(p.At(0, -3.3, 8.6), 4, 2.2, teal)
	})}}.Draw,
}
