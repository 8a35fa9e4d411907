package social

import (
	"math/rand/v2"

	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// banyan stands beside a floor, on a knoll of its own. Its roots hang from its boughs.
var banyan = &stage.Prop{Solids: kit.Post(0.9, 5), Draw: func(p pen, rng *rand.Rand) {
	knoll(p)
	p.Lathe(5, timber, 1.5, -0.2, 0.7, 1, 0.6, 3, 1.6, 5)
	top := p.Sway(0.012).Turn(kit.Between(rng, 0, 120))
	crown(top.At(0, 6.8, 0), 7, 3.2, leaf)
	top.Around(3, func(p pen) {
		crown(p.At(0, kit.Between(rng, 5.2, 5.8), 2.5), 6, 2.3, kit.OneOf(rng, leaf, deepLeaf.Mix(leaf, 0.5)))
		p.Tube(3, vec{0.5, 0, 2.2}, vec{0.4, 5, 2.6}, 0.09, timber)
	})
}}

// bauhinia is the city's own tree, or a flame tree.
var bauhinia = &stage.Prop{Solids: kit.Post(0.4, 3), Draw: func(p pen, rng *rand.Rand) {
	knoll(p)
	p.Lathe(4, timber, 0.5, -0.2, 0.25, 1, 0.3, 3.4)
	blossom := kit.OneOf(rng, pink, pink, orange)
	crown(p.Sway(0.02).At(0.5, 4.3, 0), 6, 2.2, blossom)
	crown(p.Sway(0.02).At(-1.2, 3.3, 0.4), 5, 1.5, blossom.Mix(white, 0.25))
}}

func knoll(p pen) {
	p.Band(6, 9, -14, 3, -0.4, deepLeaf, leaf)
	p.Band(6, 3, -0.4, 0, 0, leaf, grass)
}

var palm = &stage.Prop{Solids: kit.Post(0.55, 4), Wobbles: true, Draw: func(p pen, rng *rand.Rand) {
	p.Lathe(5, brick, 0.5, 0, 0.7, 0.7, 0, 0.7)
	top := vec{kit.Between(rng, -0.4, 0.4), kit.Between(rng, 3.4, 4.2), 0}
	p.Sway(0.02).Tube(4, vec{}, top, 0.16, timber)
	p.Sway(0.02).To(top).Around(6, func(p pen) {
		left, right, tip := vec{-0.45, 0.45, 0.9}, vec{0.45, 0.45, 0.9}, vec{0, -0.45, 2}
		sheet(p, left, right, vec{}, vec{}, leaf, deepLeaf)
		sheet(p, left, right, tip, tip, leaf, grass)
	})
}}

var azalea = &stage.Prop{Wobbles: true, Draw: func(p pen, rng *rand.Rand) {
	crown(p.At(0, 0.45, 0), 5, 0.9, kit.OneOf(rng, pink, leaf, yellow, red))
}}

// A hill's sizes, in metres: the radius of its flat top, how far down it goes, and how far out for each metre down.
const hillTop, hillDepth, hillSpread = 17, 30, 0.95

// hill has its top at its foot, so that it can be put under a floor.
var hill = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	const sides, shoulder = 9, 8
	p.Band(sides, hillTop+hillSpread*hillDepth, -hillDepth, hillTop+hillSpread*shoulder, -shoulder, deepLeaf, leaf)
	p.Band(sides, hillTop+hillSpread*shoulder, -shoulder, hillTop, 0, leaf, grass.Mix(leaf, 0.4))
	p.Ring(sides, 0, hillTop, grass.Mix(leaf, 0.4))
	p.Around(8, func(p pen) {
		down := kit.Between(rng, 3, 12)
		crown(p.At(kit.Between(rng, -4, 4), 0.6-down, hillTop+hillSpread*down-1), 5, kit.Between(rng, 2.4, 3.6), kit.OneOf(rng, leaf, deepLeaf, deepLeaf, pink, orange))
	})
}}

var swing = &stage.Prop{
	Solids: kit.Box(3.4, 3, 0.6),
	Draw: func(p pen, _ *rand.Rand) {
		p.Tube(4, vec{-1.6, 3.2, 0}, vec{1.6, 3.2, 0}, 0.12, yellow)
		mesh.Pair(func(side float32) {
			mesh.Pair(func(end float32) { p.Tube(4, vec{side * 1.7, 0, end}, vec{side * 1.5, 3.2, 0}, 0.1, red) })
		})
	},
	Moving: model.Figure{{At: vec{0, 3.2, 0}, Swing: vec{0.55, 0, 0}, Rate: 0.45, Mesh: model.Lazy(func(p pen) {
		mesh.Pair(func(side float32) { p.Tube(3, vec{side * 0.5, 0, 0}, vec{side * 0.5, -2.5, 0}, 0.03, navy) })
		p.At(0, -2.5, 0).Block(1.2, 0.1, 0.5, blue)
		onlooker(p.At(0, -2.7, 0.1).Scale(0.75), navy, pink)
	})}}.Draw,
}

var telescope = &stage.Prop{Solids: kit.Post(0.3, 1.6), Wobbles: true, Draw: func(p pen, _ *rand.Rand) {
	p.Lathe(5, navy, 0.4, 0, 0.1, 0.3, 0.1, 1.3)
	p.At(0, 1.35, -0.5).Tilt(78).Lathe(6, yellow, 0, 0, 0.14, 0, 0.28, 1.2, 0, 1.2)
}}

var balloon = &stage.Prop{Moving: model.Figure{{Spin: 0.1, Shift: vec{1, 1.2, 0}, Rate: 0.05, Mesh: model.Lazy(func(p pen) {
	p.Box(1.2, 1, 1.2, timber)
	p = p.Glow()
	p.Band(8, 0.7, 1.8, 3, 4.6, orange, red)
	p.Band(8, 3, 4.6, 3.3, 6.2, cream, white)
	p.Band(8, 3.3, 6.2, 2.2, 8, red, red)
	p.Band(8, 2.2, 8, 0, 8.7, yellow, yellow)
})}}.Draw}
