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

var tree = &stage.Prop{Wobbles: true, Solids: kit.Post(0.4, 3), Draw: func(p pen, rng *rand.Rand) { drawTree(p, kit.OneOf(rng, leaves...)) }}

func drawTree(p pen, crown draw.Color) {
	p.Walls(0.55, 2.8, 0.55, 0.6, model.DarkWood)
	p = p.Sway(0.025)
	p.At(0, 3.9, 0).Pebble(1.8, crown)
	p.At(1.1, 3, -0.4).Pebble(1.15, crown.Mix(white, 0.2))
}

var bench = &stage.Prop{Solids: kit.Box(2.6, 0.55, 0.8), Draw: func(p pen, _ *rand.Rand) {
	p.At(0, 0.45, 0).Box(2.6, 0.12, 0.8, teal)
	p.At(0, 0.7, -0.4).Box(2.6, 0.5, 0.1, teal)
	mesh.Pair(func(side float32) { p.At(side*1.1, 0, 0).Walls(0.16, 0.45, 0.7, 1, white) })
}}

// fountain is low enough to wade through.
var fountain = &stage.Prop{
	Solids: kit.Post(0.6, 2.2),
	Draw: func(p pen, _ *rand.Rand) {
		p.Lathe(14, white, 3.7, 0, 3.6, 0.35, 3.2, 0.35, 3.2, 0.1)
		p.At(0, 0.2, 0).Glow().Band(14, 3.2, 0, 0, 0, glass, water)
		p.Lathe(8, white, 0.8, 0, 0.4, 1.7, 1.5, 2.3, 1.3, 2.3)
		p.At(0, 2.28, 0).Glow().Ring(8, 0, 1.35, water)
	},
	Moving: drawSpray,
}

// drawSpray shrinks each drop to nothing as the camera comes close to it.
func drawSpray(world *draw.World, like draw.Model, time float32) {
	const jets, drops, rate, nearest, shrinkOver = 8, 5, 0.55, 2.5, 8
	whole := like.Place
	like.Mesh, like.Shadowless = droplet(), true
	for i := range jets * drops {
		out := kit.Fraction(time*rate + float32(i)/(jets*drops))
		way := space.Heading(4 * space.QuarterTurn * float32(i*3%jets) / jets)
		at := way.Mul(0.7 + 2*out).Add(space.Up(2.3 + 8*out - 10*out*out))
		distance := whole.Mul4x1(at.Vec4(1)).Vec3().Sub(world.Eye).Len()
		if distance > nearest {
			like.Place = whole.Mul4(model.Place(at, 0, min((distance-nearest)/shrinkOver, 1)))
			world.Add(like)
		}
	}
}

var droplet = model.Lazy(func(p pen) {
	p.Glow().Band(5, 0, -0.16, 0.14, -0.04, water, water)
	p.Glow().Band(5, 0.14, -0.04, 0, 0.22, water, white)
})

// hallRadius is that of the hall's steps, in metres.
const hallRadius = 10

var domedHall = &stage.Prop{Solids: kit.Post(hallRadius-1.5, 14), Draw: func(p pen, _ *rand.Rand) {
	p.Band(12, hallRadius, cloudLevel, hallRadius, -0.3, brick, model.Cream)
	p.Lathe(12, white, hallRadius+0.6, -0.6, hallRadius+0.6, 0, 9, 0, 9, 0.5, 0, 0.5)
	p.Band(12, 6.6, 0, 6.6, 6, navy, glass)
	p.Turn(15).Around(12, func(p pen) { p.At(0, 0, 8.2).Lathe(5, white, 0.6, 0, 0.5, 6) })
	p.Lathe(12, white, 0, 5.6, 9.2, 5.6, 9.2, 7.4, 7, 7.6)
	p.Lathe(12, teal, 7, 7.5, 6.4, 9.8, 4.6, 11.8, 2.2, 13, 0, 13.3)
	p.At(0, 13, 0).Cone(5, 0.6, 3, model.Yellow)
	p.At(0, 6.5, 9.2).Block(7.4, 2.3, 0.6, navy)
	lettering(p.At(0, 6.5, 9.55), "ASTU", 1.6, white)
	p.At(0, 2.3, 6.65).Glow().Panel(2.6, 3.6, lamplight)
}}

var grandstand = &stage.Prop{
	Solids: []space.Shape{space.Block(space.Spot{At: vec{0, 0, -0.5}}, 16, 3, 5)},
	Draw: func(p pen, rng *rand.Rand) {
		const rows, seats = 3, 9
		p.At(0, cloudLevel, 0).GradedWalls(16, -cloudLevel, 6, 1, brick, model.Cream)
		for row := range rows {
			step := p.At(0, 0, 2-2*float32(row))
			step.Box(16, 1+float32(row), 2, white)
			for seat := range seats {
				step.At(1.7*float32(seat-seats/2), 1.4+float32(row), 0).Panel(1.2, 0.8, paints[(seat+row)%len(paints)])
			}
		}
		for i := range 8 {
			p.At(2*float32(i)-7, 6.4, 0).Tilt(12).Block(2, 0.2, 6, [...]draw.Color{model.Red, white}[i%2])
		}
		mesh.Pair(func(side float32) {
			pole := p.At(side*7.8, 0, -2.8)
			pole.Walls(0.3, 10, 0.3, 0.6, navy)
			sheet(pole.At(0, 9.3, 0).Sway(0.15).At(1, 0, 0), 2, 1.2, kit.OneOf(rng, paints...))
		})
	},
}

// grove is a round garden on a tower of its own.
var grove = &stage.Prop{Solids: kit.Post(1.5, 6), Draw: func(p pen, rng *rand.Rand) {
	p.Band(7, 2.6, cloudLevel, 3, -2.5, brick, model.Cream)
	p.Lathe(7, model.Cream, 3, -2.5, groveRadius, -0.5, groveRadius, 0)
	p.Ring(7, 0, groveRadius, grass)
	drawTree(p.Turn(kit.Between(rng, 0, 360)).Scale(kit.Between(rng, 1.1, 1.5)), kit.OneOf(rng, leaves...))
	p.At(2.2, 0, 1.2).Cone(6, 1, 3.6, leaves[2])
	p.At(-2, 0.3, -1.4).Gem(0.9, kit.OneOf(rng, model.Pink, model.Yellow, coral))
}}

const groveRadius = 4
