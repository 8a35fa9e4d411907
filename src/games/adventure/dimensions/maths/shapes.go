package maths

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
)

type (
	pen = mesh.Pen
	vec = space.Vec
)

// block is a solid that stands at a point of its prop.
func block(foot vec, width, height, length float32) space.Shape {
	return space.Block(space.Spot{At: foot}, width, height, length)
}

// pips has the places of the spots on each face of a die, in a square from −1 to 1.
var pips = [...][]point{
	1: {{0, 0}},
	2: {{-1, -1}, {1, 1}},
	3: {{-1, -1}, {0, 0}, {1, 1}},
	4: {{-1, -1}, {1, 1}, {-1, 1}, {1, -1}},
	5: {{-1, -1}, {1, 1}, {-1, 1}, {1, -1}, {0, 0}},
	6: {{-1, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, 0}, {1, 0}},
}

// die is centred on the pen. Its opposite faces add up to seven.
func die(p pen, size float32, color, spots draw.Color) {
	p.Block(size, size, size, color)
	faces := [...]pen{1: p.Tilt(-90), 2: p, 3: p.Turn(90), 4: p.Turn(-90), 5: p.Turn(180), 6: p.Tilt(90)}
	for count := 1; count < len(faces); count++ {
		for _, pip := range pips[count] {
			sculpt.Dot(faces[count].Scale(size).At(0.26*pip[0], 0.26*pip[1], 0.51), 0.11, spots)
		}
	}
}

// solid is a cone, a ball, a drum or a pyramid, standing on the pen.
func solid(p pen, rng *rand.Rand, size float32) {
	color := kit.OneOf(rng, glazes...)
	pale := color.Mix(paper, 0.35)
	p = p.Scale(size / 2)
	switch rng.IntN(4) {
	case 0:
		p.Band(8, 1, 0, 0, 2.6, color, pale)
	case 1:
		p.At(0, 0.95, 0).Lathe(7, color, 0, -1, 0.9, -0.5, 1.02, 0.2, 0.6, 0.85, 0, 1.05)
	case 2:
		p.Band(7, 0.85, 0, 0.85, 1.9, color, pale)
		p.Band(7, 0.85, 1.9, 0, 1.9, pale, pale)
	default:
		p.GradedWalls(1.9, 2, 1.9, 0, color, pale)
	}
}

// pencil has its point at the pen and its rubber straight above.
func pencil(p pen, radius, length float32, paint draw.Color) {
	const sides = 6
	p.Band(sides, 0, 0, 0.35*radius, radius, graphite, graphite)
	p.Band(sides, 0.35*radius, radius, radius, 3*radius, cream, cream)
	p.Band(sides, radius, 3*radius, radius, length-2*radius, paint, paint)
	p.Band(sides, radius, length-2*radius, radius, length-1.2*radius, silver, silver)
	p.Lathe(sides, model.Pink, radius, length-1.2*radius, 0.9*radius, length, 0, length)
}

// bead is threaded on the upright, and centred on the pen.
func bead(p pen, sides int, radius float32, color draw.Color) {
	p.Band(sides, 0.2*radius, -0.55*radius, radius, 0, color.Mix(navy, 0.25), color)
	p.Band(sides, radius, 0, 0.2*radius, 0.55*radius, color, color.Mix(paper, 0.5))
}

// sheet is a four-cornered face that is seen from both sides.
func sheet(p pen, a, b, c, d vec, color draw.Color) {
	p.Quad(a, b, c, d, color, color)
	p.Quad(b, a, d, c, color, color)
}

// gem is the mission's item: a cluster of blue crystals, unlike the gold point of its marker in shape and colour.
var gem = model.Lazy(func(p pen) {
	const sides = 6
	crystal := func(p pen, color draw.Color) {
		p.Band(sides, 0, 0, 0.36, 0.3, model.Violet, color)
		p.Band(sides, 0.36, 0.3, 0.42, 1.15, color, color.Mix(paper, 0.3))
		p.Glow().Band(sides, 0.42, 1.15, 0, 1.6, model.Cyan, paper)
	}
	foot := p.At(0, -0.8, 0)
	crystal(foot, model.Blue)
	foot.Around(3, func(p pen) { crystal(p.Lean(40).Scale(0.75), model.Violet) })
})

// numberBlocks are the stage's crates.
var numberBlocks = []*gadgets.CrateLook{gadgets.BlockOf("1", model.Red), gadgets.BlockOf("2", model.Blue), gadgets.BlockOf("3", model.Green)}

var (
	beachBall = gadgets.BallOf(crayons...)
	rubber    = gadgets.MattressOf(model.Pink)
)
