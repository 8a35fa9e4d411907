package maths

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

// branch forks in two until it has no levels left, and then bears a crown.
func branch(p pen, length float32, levels int, leaves [2]draw.Color) {
	const shorter, spread = 0.72, 36
	p.Band(3, 0.12*length, 0, 0.08*length*float32(min(levels, 1)), 1.05*length, model.DarkWood, model.Wood)
	tip := p.At(0, length, 0)
	if levels == 0 {
		tip.Scale(length).Lathe(5, leaves[0], 0, -0.7, 0.95, -0.2, 0.7, 0.6, 0, 0.9)
		return
	}
	for i, side := range [...]float32{-1, 1} {
		branch(tip.Turn(50).Lean(side*spread), shorter*length, levels-1, [2]draw.Color{leaves[i], leaves[1-i]})
	}
}

func twosTree(p pen, rng *rand.Rand, trunk float32) {
	leaves := kit.OneOf(rng, [2]draw.Color{lime, grassGreen}, [2]draw.Color{model.Pink, model.Pink.Mix(paper, 0.4)}, [2]draw.Color{model.Yellow, starlight})
	branch(p.Turn(kit.Between(rng, 0, 180)).Sway(0.03), trunk, 2, leaves)
}

var sapling = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{}, 0.3, 2)}, Wobbles: true,
	Draw: func(p pen, rng *rand.Rand) { twosTree(p, rng, 1.6) },
}

// knollFoot is the radius of a knoll where it meets the grid.
const knollFoot = 17

// hill is one wave of a cosine, spun round and chequered. Its top is at the pen.
func hill(p pen, radius, height float32) {
	const sides, rings = 8, 4
	at := func(side, ring int) vec {
		share := float32(ring) / rings
		return space.Heading(4 * space.QuarterTurn * float32(side) / sides).Mul(radius * share).Add(space.Up(height * (model.Wave(0.25+0.42*share) - 1) / 1.88))
	}
	for ring := range rings {
		for side := range sides {
			color := [...]draw.Color{lime, grassGreen.Mix(lime, 0.3)}[(side+ring)%2].Mix(teal, 0.12*float32(ring))
			p.Quad(at(side, ring+1), at(side+1, ring+1), at(side+1, ring), at(side, ring), color, color)
		}
	}
}

// knoll is a prop apart from what stands on it, or the two would cast one great shadow.
var knoll = &stage.Prop{Draw: func(p pen, _ *rand.Rand) { hill(p, knollFoot, 15) }}

var tree = &stage.Prop{Draw: func(p pen, rng *rand.Rand) { twosTree(p.At(0, -0.2, 0), rng, kit.Between(rng, 2.5, 3.1)) }}

var bareHill = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	hill(p, 20, 17)
	sign, color := kit.OneOf(rng, "+", "=", "−", "÷"), kit.OneOf(rng, crayons...)
	p.At(0, 2.2, 0).Turn(kit.Between(rng, -40, 40)).Around(2, func(p pen) { p.Glow().Text(sign, 4.6, 0, color) })
}}

// barScale marks the sides of the secret's bar with a scale. Its top is at the pen.
var barScale = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	p.Around(4, func(p pen) {
		face := p.At(0, 0, 3.3)
		face.At(0, -1.8, 0).Turn(180).Text("9", 2, 0, paper)
		for i := range 6 {
			face.At(2.6, -0.8-1.1*float32(i), 0).Panel(1.2, 0.15, paper)
		}
	})
}}

const windmillHub = 6.6

// windmill has set squares for sails.
var windmill = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{}, 1.6, windmillHub+1)},
	Draw: func(p pen, _ *rand.Rand) {
		p.Band(6, 1.9, -1, 1.15, windmillHub, ruling, paper)
		p.Band(6, 1.7, windmillHub, 0, windmillHub+2.4, model.Red, coral)
		p.At(0, 0.9, 1.75).Panel(1, 1.8, biro)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const turnRate = 0.6
		like.Mesh, like.Place = sails(), like.Place.Mul4(mgl32.Translate3D(0, windmillHub-0.3, 2)).Mul4(mgl32.HomogRotate3DZ(turnRate*time))
		world.Add(like)
	},
}

var sails = model.Lazy(func(p pen) {
	outer := [...]vec{{0, 0.3, 0}, {0, 5, 0}, {2.7, 5, 0}}
	inner := [...]vec{{0.5, 2.2, 0}, {0.5, 4.5, 0}, {1.8, 4.5, 0}}
	for sail, color := range [...]draw.Color{model.Orange, model.Violet, model.Yellow, model.Red} {
		for i := range outer {
			next := (i + 1) % len(outer)
			sheet(p.Lean(90*float32(sail)).Glow(), outer[i], outer[next], inner[next], inner[i], color)
		}
	}
	p.Gem(0.6, graphite)
})

// sineRidge is a wall of graph paper, cut along the curve that is plotted on it. It runs along x.
var sineRidge = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	const pieces, pitch, depth = 16, 2.6, 2
	ink := kit.OneOf(rng, model.Red, model.Orange, model.Violet)
	at := func(i int) (x, top float32) {
		return (float32(i) - pieces/2) * pitch, (13 - 3.5*model.Wave(0.25+float32(i)/8)) * min(float32(i)/2, float32(pieces-i)/2, 1)
	}
	for i := range pieces {
		x, top := at(i)
		nextX, nextTop := at(i + 1)
		p.Quad(vec{x, top, depth}, vec{nextX, nextTop, depth}, vec{nextX, nextTop, -depth}, vec{x, top, -depth}, ink, ink)
		face := paper.Mix(ruling, 0.4*float32(i%2))
		p.Around(2, func(p pen) {
			p.Glow().Quad(vec{x, 0, depth}, vec{nextX, 0, depth}, vec{nextX, nextTop, depth}, vec{x, top, depth}, ruling, face)
		})
	}
}}

// liveChart is a chart whose bars rise and fall in a wave.
var liveChart = &stage.Prop{
	Solids: []space.Shape{block(vec{}, 8, 5, 1.4)},
	Draw: func(p pen, _ *rand.Rand) {
		mesh.Pair(func(side float32) { pencil(p.At(side*3, -18.5, 0), 0.7, 18, biro) })
		p.At(0, -0.5, 0).Box(9, 0.5, 3, model.Yellow)
		p.At(-4, 0, 0).Walls(0.25, 7, 0.25, 1, graphite)
		p.At(-4, 7, 0).Walls(0.9, 1, 0.9, 0, graphite)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		whole := like.Place
		like.Mesh = unitBar()
		for i, color := range crayons[:5] {
			height := 3.6 + 2.4*model.Wave(0.15*time+0.13*float32(i))
			like.Place, like.Tint = whole.Mul4(model.Stretched(vec{1.5*float32(i) - 2.7, 0, 0}, 0, vec{1.25, height, 1.25})), color
			world.Add(like)
		}
	},
}

var unitBar = model.Lazy(func(p pen) { p.Box(1, 1, 1, paper) })

// crayon stands point up, as a fence post.
var crayon = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{}, 0.35, 2.6)}, Wobbles: true,
	Draw: func(p pen, rng *rand.Rand) {
		color := kit.OneOf(rng, crayons...)
		p.Band(6, 0.33, 0, 0.33, 1.9, color, color)
		p.Band(6, 0.33, 1.9, 0.12, 2.5, cream, cream)
		p.Band(3, 0.16, 2.45, 0, 2.85, color, color)
	},
}

// protractorArch spans a way 9 m wide.
var protractorArch = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	const pieces, inner, outer, depth = 18, 6.6, 8.6, 0.25
	at := func(i int, radius float32) vec {
		rim := onDial(90-180*float32(i)/pieces, radius)
		return vec{rim[0], rim[1], depth}
	}
	back := vec{0, 0, -2 * depth}
	for i := range pieces {
		color := perspex.Mix(teal, 0.35*float32(i/3%2))
		p.Quad(at(i, inner).Add(back), at(i, inner), at(i+1, inner), at(i+1, inner).Add(back), teal, teal)
		p.Around(2, func(p pen) {
			p.Glow().Quad(at(i, inner), at(i, outer), at(i+1, outer), at(i+1, inner), color, color)
			long := 0.6 + 0.6*float32(1-min(i%3, 1))
			p.Lean(90-180*float32(i)/pieces).At(0, outer-long/2, depth+0.04).Panel(0.14, long, navy)
		})
	}
	mesh.Pair(func(side float32) { p.At(side*(inner+outer)/2, -18, 0).GradedBox(2.6, 18, 1.4, biro, model.Orange) })
}}

// clockHands lie on the clock's face, and turn.
var clockHands = &stage.Prop{
	Draw: func(p pen, _ *rand.Rand) { p.Lathe(12, gold, 1.1, 0, 1.1, 0.14, 0, 0.16) },
	Moving: model.Figure{
		{Mesh: hand(6, 0.55, graphite), At: vec{0, 0.05, 0}, Spin: 0.02},
		{Mesh: hand(9, 0.4, biro), At: vec{0, 0.1, 0}, Spin: 0.24},
	}.Draw,
}

func hand(length, half float32, color draw.Color) func() *draw.Mesh {
	return model.Lazy(func(p pen) {
		p = p.Turn(50)
		p.At(0, 0, length/2-2).Patch(2*half, length, color)
		tip := vec{0, 0, length}
		p.Quad(vec{2.4 * half, 0, length - 2}, vec{-2.4 * half, 0, length - 2}, tip, tip, color, color)
	})
}

// blackboard has the gaps that the Professor's numbers left.
var blackboard = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	mesh.Pair(func(side float32) { p.At(side*4, -3, -0.4).Walls(0.5, 9.4, 0.5, 1, model.DarkWood) })
	board := p.At(0, 3.6, 0)
	board.Block(10.4, 4.6, 0.4, model.Wood)
	board.At(0, 0, 0.23).Panel(9.7, 3.9, draw.Hex(0x1F6B58))
	board.At(0, 0, 0.3).Turn(180).Glow().Text("1+2=3", 1.8, 0, paper)
}}
