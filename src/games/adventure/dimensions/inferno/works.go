package inferno

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// turning returns the moving part of a prop that has a wheel at a height, facing along z.
func turning(wheel func() *draw.Mesh, height, rate float32) func(*draw.World, draw.Model, float32) {
	return func(world *draw.World, like draw.Model, time float32) {
		like.Mesh, like.Place = wheel(), like.Place.Mul4(model.Place(space.Up(height), 0, 1)).Mul4(mgl32.HomogRotate3DZ(rate*time))
		world.Add(like)
	}
}

var greatFan = moving(sight(func(p pen, _ *rand.Rand) {
	p.Taper(5, 2.5, 3, 0.5, darkSteel)
	p.At(0, 7, 0).Hoop(10, 4.9, 0.9, steel)
	p.At(0, 2, -0.8).Walls(0.8, 5, 0.6, 1, darkSteel)
}), turning(model.Lazy(func(p pen) {
	p.Stretch(1, 1, 0.8).Gem(1.1, scarlet)
	for i := range 5 {
		p.Lean(72*float32(i)).At(0, 4.3, 0).Turn(22).Lean(180).Taper(2.6, 3.8, 0.15, 0.3, frost)
	}
}), 7, 1.6))

// crane swings a ladle of lava on a chain.
var crane = moving(sight(func(p pen, _ *rand.Rand) {
	p.At(-3, 0, 0).GradedWalls(2.2, 11, 2.2, 0.5, rust, brass)
	p.At(-0.5, 11, 0).Box(9, 0.9, 1.1, brass)
	p.At(-4.4, 9.6, 0).Box(1.8, 1.5, 1.8, darkSteel)
	p.Tube(3, vec{-3, 6.5, 0}, vec{1, 11, 0}, 0.2, darkSteel)
}), model.Figure{{At: vec{3, 11, 0}, Swing: vec{0.12, 0, 0.16}, Rate: 0.22, Mesh: model.Lazy(func(p pen) {
	chain(p, vec{}, vec{0, -4.6, 0}, 0.9)
	p.Lathe(7, darkSteel, 0, -7.2, 1.3, -7, 1.9, -4.8)
	p.Glow().Band(7, 1.9, -4.8, 0, -4.4, ember, whiteHot)
})}}.Draw)

var geysers = moving(sight(func(p pen, _ *rand.Rand) {
	vent(p, 4, 3)
	vent(p.At(3.6, 0, 2.4), 2, 1.5)
	fire(p.At(3.6, 1.2, 2.4), 3)
}), spouting(2.6, 9))

func vent(p pen, radius, height float32) {
	p.Band(6, radius, 0, 0.4*radius, height, plum, rust)
	p.Glow().Band(6, 0.4*radius, height, 0, height, ember, whiteHot)
}

// spouting returns a jet of lava from a height, which swells and sinks. Each keeps its own time, by where it stands.
func spouting(from, height float32) func(*draw.World, draw.Model, float32) {
	return func(world *draw.World, like draw.Model, time float32) {
		swell := 0.62 + 0.38*model.Wave(0.25*time+0.13*like.Place.Col(3)[0])
		like.Mesh, like.Shadowless = jet(), true
		like.Place = like.Place.Mul4(model.Stretched(space.Up(from), time, vec{swell * height, swell * height, swell * height}))
		world.Add(like)
	}
}

var jet = model.Lazy(func(p pen) {
	p = p.Glow()
	p.Band(5, 0.07, 0, 0.12, 0.8, whiteHot, flameYellow)
	p.Band(5, 0.12, 0.8, 0.27, 0.76, flameYellow, ember)
	p.Band(5, 0.27, 0.76, 0.17, 0.97, ember, flameYellow)
	p.Band(5, 0.17, 0.97, 0, 1.02, flameYellow, whiteHot)
	p.Around(3, func(p pen) { p.At(0, 0.58, 0.33).Stretch(1, 1.6, 1).Gem(0.04, flameYellow) })
})

// bankRadius is that of the rock under each of the lesser props beside the way, in metres.
const bankRadius = 2.3

// bankRock is a prop apart from what stands on it, so that each is small enough to be left out from afar.
var bankRock = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	p.Band(5, 0, -4, bankRadius, -0.4, ember, plum)
	p.Band(5, bankRadius, -0.4, 0, 0.2, rock, rock)
}}

// small returns a prop for a bankRock. It must fit in a box whose diagonal is 8 m.
func small(shapes func(p pen, rng *rand.Rand)) *stage.Prop { return &stage.Prop{Draw: shapes} }

var (
	basaltColumns = small(func(p pen, rng *rand.Rand) {
		p.Scale(0.9).Around(3, func(p pen) {
			column, height := p.At(0, -0.3, 1.05), kit.Between(rng, 1.5, 5)
			column.Band(5, 1.05, 0, 1.05, height, plum, rock)
			column.Glow().Band(5, 1.05, height, 0, height+0.1, ember, flameYellow)
		})
	})
	flameTree = small(func(p pen, rng *rand.Rand) {
		p = p.Turn(kit.Between(rng, -20, 20))
		p.Band(4, 0.6, 0, 0.25, 3, soot, plum)
		tongue(p.At(0, 2.7, 0), 3.4, flameYellow, scarlet)
		mesh.Pair(func(side float32) {
			tip := vec{side * 1.6, 2.4 + 0.4*side, 0}
			p.Tube(3, vec{0, 1.2, 0}, tip, 0.18, soot)
			tongue(p.To(tip), 2, flameYellow, ember)
		})
	})
	smallGeyser = moving(small(func(p pen, _ *rand.Rand) { vent(p, 2.2, 1.4) }), spouting(1.2, 5))
	chimney     = moving(small(func(p pen, _ *rand.Rand) {
		p.Band(6, 1.6, 0, 1.2, 3, darkSteel, steel)
		p.Band(6, 1.2, 3, 1.1, 4.2, snow, snow)
		p.Band(6, 1.1, 4.2, 1, 5.6, scarlet, scarlet)
		p.Glow().Band(6, 1, 5.6, 0, 6.4, ember, whiteHot)
	}), rising(model.Lazy(func(p pen) { p.Glow().Pebble(0.7, draw.Hex(0xF0C8C8)) }), 6, 4, 0.22))
	cog = moving(small(func(p pen, _ *rand.Rand) { p.At(0, 0, -0.6).Walls(1.6, 3.6, 0.6, 0.4, darkSteel) }), turning(model.Lazy(func(p pen) {
		p.At(0, 0, -0.25).Tilt(90).Lathe(8, brass, 0, 0, 2, 0, 2, 0.6, 0, 0.7)
		p.At(0, 0, 0.45).Gem(0.6, scarlet)
		for i := range 4 {
			p.Lean(45*float32(i)).Block(0.8, 5.2, 0.4, brass.Mix(rust, 0.3))
		}
	}), 3.2, 0.6))
	valve = small(func(p pen, _ *rand.Rand) {
		p.Band(6, 1.5, 0, 1.3, 1, darkSteel, brass)
		p.Glow().Band(6, 1.2, 1, 1.3, 3.4, ember, flameYellow)
		p.Glow().Band(6, 1.3, 3.4, 0, 4.6, flameYellow, whiteHot)
		p.Band(6, 1.36, 2.1, 1.38, 2.4, darkSteel, darkSteel)
	})
	crystals = small(func(p pen, rng *rand.Rand) {
		p.Around(3, func(p pen) {
			shard, height := p.At(0, -0.2, 0.6).Tilt(16).Glow(), kit.Between(rng, 2.5, 5.2)
			shard.Band(4, 0.5, 0, 0.9, 0.7*height, model.Violet, gasBlue)
			shard.Band(4, 0.9, 0.7*height, 0, height, frost, snow)
		})
	})
	burner = small(func(p pen, _ *rand.Rand) {
		p.Band(6, 1.5, 0, 0.6, 1.2, darkSteel, steel)
		p.Band(6, 0.6, 1.2, 1.3, 1.9, brass, brass)
		tongue(p.At(0, 1.6, 0), 4.2, snow, gasBlue)
	})
)

// cinderCone is a little volcano out at sea.
var cinderCone = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	height := kit.Between(rng, 9, 17)
	p.Band(6, 10, -1, 5, 0.5*height, rust, plum)
	p.Band(6, 5, 0.5*height, 2.6, height, plum, soot)
	p.Glow().Band(6, 2.7, height-0.3, 0, height+4, ember, flameYellow)
}}

// skyline is one of the far volcanoes, which are low so that the great one stands out.
func skyline(p pen, rng *rand.Rand, color draw.Color) {
	radius, height := kit.Between(rng, 22, 34), kit.Between(rng, 9, 20)
	p.Lathe(5, color, 1.5*radius, -14, 0.55*radius, 0.4*height, 0.16*radius, height)
	p.Band(5, 0.16*radius, height, 0, 1.2*height, color.Mix(lava, 0.7), flameYellow)
}
