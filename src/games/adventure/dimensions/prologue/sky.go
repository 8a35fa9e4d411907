package prologue

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// taxiRadius is that of the round that the taxis fly, in metres.
const taxiRadius = 10.5

// taxiRank is a tower with taxis flying round its top.
var taxiRank = &stage.Prop{
	Solids: buildingSolids,
	Draw: func(p pen, rng *rand.Rand) {
		drawFlatRoof(p, rng, cobalt)
		p.At(0, 0.06, 0).Ring(10, 2.8, 3.5, model.Yellow)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const count, turnRate = 3, 0.5
		whole := like.Place
		like.Mesh, like.Shadowless = taxi(), true
		for i := range count {
			lag := float32(i) / count
			round := model.Place(vec{}, turnRate*time+4*space.QuarterTurn*lag, 1)
			like.Place = whole.Mul4(round).Mul4(model.Place(vec{-taxiRadius, 3.5 + 0.8*model.Wave(time/5+lag), 0}, 0, 1))
			world.Add(like)
		}
	},
}

var taxi = model.Lazy(func(p pen) {
	p.Taper(1.9, 0.8, 3.8, 0.9, model.Yellow)
	p.At(0, 0.8, -0.2).Walls(1.6, 0.7, 2.2, 0.75, navy)
	p.At(0, 1.5, -0.2).Box(1.3, 0.12, 1.7, model.Yellow)
	p.At(0, 1.8, -0.2).Glow().Gem(0.28, model.Red)
	mesh.Pair(func(side float32) {
		mesh.Pair(func(end float32) { p.At(side*1.05, 0.05, end*1.2).Stretch(1, 0.6, 1).Glow().Gem(0.5, model.Cyan) })
	})
})

// airBalloon drifts up and down about its basket.
var airBalloon = &stage.Prop{Moving: model.Figure{{Shift: vec{0, 1.2, 0}, Rate: 0.07, Spin: 0.1, Mesh: model.Lazy(func(p pen) {
	p.Box(1.2, 0.9, 1.2, model.Wood)
	p.Around(2, func(p pen) { p.Tube(3, vec{0.5, 0.9, 0}, vec{0.9, 2.2, 0}, 0.05, model.Ink) })
	sculpt.Shaded(p, 8, model.Red, model.Yellow, 0.9, 2.2, 2.9, 4.6)
	p.Lathe(8, white, 2.9, 4.6, 3.3, 6)
	p.Lathe(8, model.Red, 3.3, 6, 2.8, 7.8, 1.5, 8.9, 0, 9.2)
})}}.Draw}
