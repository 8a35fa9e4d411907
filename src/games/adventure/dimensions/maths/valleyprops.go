package maths

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// stackWidth is that of the cubes that wall the valley.
const stackWidth = 6.4

// cube hangs from the pen, a little askew, with a shape on each side.
func cube(p pen, rng *rand.Rand, size float32) {
	color := kit.OneOf(rng, clays...)
	foot := p.At(0, -size, 0).Turn(kit.Between(rng, -14, 14))
	foot.GradedWalls(size, size, size, 1, color.Mix(plum, 0.3), color)
	foot.At(0, size, 0).Patch(size, size, color.Mix(cream, 0.5))
	foot.At(0, size/2, 0).Around(4, func(p pen) { emblem(p.Scale(size).At(0, 0, 0.505), rng, color.Mix(cream, 0.6)) })
}

// pile is a cube on a plain pier, which goes down to the grid.
func pile(p pen, rng *rand.Rand, size float32) {
	const depth = 22
	cube(p, rng, size)
	p.At(0, -size-depth, 0).Turn(30).GradedWalls(0.85*size, depth, 0.85*size, 1, plum, kit.OneOf(rng, clays...))
}

// emblem is a regular shape on the face of a cube 1 m wide, as on a shape sorter.
func emblem(p pen, rng *rand.Rand, color draw.Color) {
	sculpt.Flat(p.Lean(-90), color, sculpt.Round(kit.OneOf(rng, 3, 4, 5), 0.33, 0.33)...)
}

// stackOf returns a pile of cubes that rises to a height above the way, with solids on top.
func stackOf(height float32) *stage.Prop {
	return &stage.Prop{
		Solids: []space.Shape{block(vec{0, -stackWidth, 0}, stackWidth, stackWidth+height, stackWidth), space.Post(space.Up(height), 1.8, 5)},
		Draw: func(p pen, rng *rand.Rand) {
			top := p.At(0, height, 0)
			pile(top, rng, stackWidth)
			if height < 0 {
				const size = 3.2
				top = top.At(0, size, 0).Turn(40)
				cube(top, rng, size)
			}
			solid(top, rng, kit.Between(rng, 2.8, 3.4)+0.4*height)
		},
	}
}

var lowStack, tallStack = stackOf(-1.2), stackOf(2.6)

// butte is a great pile that stands on the grid.
var butte = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	const size = 11
	pile(p.At(0, 2*size, 0), rng, size)
	solid(p.At(0, 2*size, 0), rng, kit.Between(rng, 7, 10))
}}

// smallSolid is one from a classroom's box.
var smallSolid = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{}, 0.6, 1.3)}, Wobbles: true,
	Draw: func(p pen, rng *rand.Rand) { solid(p, rng, kit.Between(rng, 1.1, 1.5)) },
}

// bigDie is cover in a fight.
var bigDie = &stage.Prop{
	Solids: []space.Shape{block(vec{}, 2.3, 2.3, 2.3)},
	Draw: func(p pen, rng *rand.Rand) {
		die(p.At(0, 1.15, 0).Turn(90*float32(rng.IntN(4))), 2.3, kit.OneOf(rng, model.Red, model.Blue, model.Violet), paper)
	},
}

// totem is cover too: a ball on a drum on a cube.
var totem = &stage.Prop{
	Solids: []space.Shape{block(vec{}, 1.9, 3, 1.9)},
	Draw: func(p pen, rng *rand.Rand) {
		p.Box(1.9, 1.5, 1.9, kit.OneOf(rng, clays...))
		solid(p.At(0, 1.5, 0), rng, 1.7)
	},
}

const dieSize = 3.4

// diceRun is a shelf, along x, on which a die tumbles to and fro.
var diceRun = &stage.Prop{
	Draw: func(p pen, rng *rand.Rand) {
		mesh.Pair(func(side float32) { pile(p.At(side*3.8, -0.8, 0), rng, 5) })
		p.At(0, -0.8, 0).Box(4.4*dieSize, 0.8, 5, teal)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const rolls, tripsASecond = 3, 0.09
		trip := time * tripsASecond
		rolled := rolls * 2 * space.Abs(trip-float32(int(trip))-0.5)
		done := float32(int(rolled))
		// It tips about its leading edge.
		edge := mgl32.Translate3D((done+0.5-rolls/2.0)*dieSize, 0, 0).Mul4(mgl32.HomogRotate3DZ(-space.Smooth(rolled-done) * space.QuarterTurn))
		body := mgl32.Translate3D(-dieSize/2, dieSize/2, 0).Mul4(mgl32.HomogRotate3DZ(-done * space.QuarterTurn))
		like.Mesh, like.Place = whiteDie(), like.Place.Mul4(edge).Mul4(body)
		world.Add(like)
	},
}

var whiteDie = model.Lazy(func(p pen) { die(p, dieSize, paper, model.Red) })

// floatingDie turns on one corner, over its foot.
var floatingDie = &stage.Prop{Moving: model.Figure{{
	Mesh: model.Lazy(func(p pen) { die(p.Tilt(35).Lean(45), dieSize, model.Violet, paper) }), Spin: 0.5, Shift: vec{0, 0.6, 0}, Rate: 0.2,
}}.Draw}

// solidArch is a prism across two drums, over a way 8 m wide.
var solidArch = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{-5.6, -2, 0}, 1.2, 9), space.Post(vec{5.6, -2, 0}, 1.2, 9)},
	Draw: func(p pen, rng *rand.Rand) {
		mesh.Pair(func(side float32) {
			foot := p.At(side*5.6, 0, 0)
			cube(foot.At(0, 1.4, 0), rng, 3)
			foot.Band(8, 1.1, -20, 1.1, 6.6, teal, teal.Mix(paper, 0.4))
			foot.At(0, 8.9, 0).Pebble(1.2, model.Pink)
		})
		p.At(0, 6.6, 0).Box(14, 1.2, 2.6, model.Violet)
		p.At(0, 7.8, 0).Walls(8, 2.8, 2.4, 0, model.Yellow)
	},
}
