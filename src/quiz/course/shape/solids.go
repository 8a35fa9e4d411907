package shape

import (
	"slices"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

type namedSolid struct {
	name, looks words.ID
	kind        figure.SolidKind
	sides       int
	height      float32
}

// cubeHeight is the side of a square of radius 1, as it is seen from a little above.
const cubeHeight = 1.3

var (
	cube        = namedSolid{"shape.a.cube", "shape.looks.cube", figure.SolidPrism, 4, cubeHeight}
	cuboid      = namedSolid{"shape.a.cuboid", "shape.looks.cuboid", figure.SolidPrism, 4, 2.5}
	pyramid     = namedSolid{"shape.a.pyramid", "shape.looks.pyramid", figure.SolidPyramid, 4, 1.6}
	prism       = namedSolid{"shape.a.prism", "shape.looks.prism", figure.SolidPrism, 3, 1.5}
	namedSolids = [...]namedSolid{
		cube, cuboid, pyramid, prism,
		{"shape.a.cylinder", "shape.looks.cylinder", figure.SolidPrism, 0, 2},
		{"shape.a.cone", "shape.looks.cone", figure.SolidPyramid, 0, 2.2},
		{"shape.a.sphere", "shape.looks.sphere", figure.SolidSphere, 0, 0},
	}
)

// varied returns the solid in any colour and, unless it is a cube, taller or shorter.
func (s namedSolid) varied(d kit.Dice) figure.Solid {
	solid := figure.Solid{Kind: s.kind, Sides: s.sides, Height: s.height, Fill: anyFill(d), Description: kit.Say(s.looks), Glass: s.kind == figure.SolidPyramid}
	switch {
	case s == cuboid && d.Heads():
		solid.Height = 0.55
	case s != cube:
		solid.Height *= 0.85 + 0.3*d.Float32()
	}
	return solid
}

func solidShape(d kit.Dice) kit.Problem {
	if d.Level == kit.Hard || d.Level == kit.Middling && d.Heads() {
		return countOnSolid(d)
	}
	wanted := kit.OneOf(d, namedSolids[:]...)
	solid := wanted.varied(d)
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("shape.which-is", wanted.name)},
		Answer:       kit.Drawn(nil, solid.Chip()),
		Working:      kit.Worked(solid.Picture(), kit.Say("shape.this-is", wanted.name), kit.Say("shape.solid.has", wanted.looks)),
		NeedsChoices: true,
	}
	if d.Level == kit.Easy {
		problem.Prompt.Picture = wanted.varied(d).Picture()
	}
	for _, other := range namedSolids {
		if wanted != cuboid || other != cube { // a cube is a cuboid
			problem.Slips = append(problem.Slips, kit.Slipped(kit.Drawn(nil, other.varied(d).Chip()), "shape.that-is", other.name))
		}
	}
	return problem
}

// solidPart is what may be counted on a solid: at its base, around it, and at its top.
type solidPart struct {
	ask, name, other words.ID
	prism, pyramid   func(sides int) []int
}

var solidParts = [...]solidPart{
	{
		"shape.solid.ask-faces", "shape.solid.faces", "shape.solid.those-faces",
		func(n int) []int { return []int{1, n, 1} }, func(n int) []int { return []int{1, n, 0} },
	},
	{
		"shape.solid.ask-corners", "shape.solid.corners", "shape.solid.those-corners",
		func(n int) []int { return []int{n, 0, n} }, func(n int) []int { return []int{n, 0, 1} },
	},
	{
		"shape.solid.ask-edges", "shape.solid.edges", "shape.solid.those-edges",
		func(n int) []int { return []int{n, n, n} }, func(n int) []int { return []int{n, n, 0} },
	},
}

func (p solidPart) on(solid figure.Solid) []int {
	if solid.Kind == figure.SolidPrism {
		return p.prism(solid.Sides)
	}
	return p.pyramid(solid.Sides)
}

func countOnSolid(d kit.Dice) kit.Problem {
	solid := kit.OneOf(d, cube, cuboid, pyramid, prism).varied(d)
	if d.Level == kit.Hard && d.Heads() {
		solid.Sides, solid.Height = kit.OneOf(d, 3, 5, 6), 1.5
	}
	solid.Glass, solid.Description = true, kit.Say("shape.solid.any-pyramid", solid.Sides)
	if solid.Kind == figure.SolidPrism {
		solid.Description = kit.Say("shape.solid.any-prism", solid.Sides)
	}
	asked := d.IntN(kit.ByLevel(d, 2, 2, 3))
	part := solidParts[asked]
	counts := part.on(solid)
	total, beaded := sum(counts), solid
	beaded.Beads = part.name == "shape.solid.corners"
	where := kit.Say("shape.solid.three-places", counts[0], counts[1], counts[2])
	switch {
	case counts[1] == 0:
		where = kit.Say("shape.solid.ends", counts[0], counts[2])
	case counts[2] == 0:
		where = kit.Say("shape.solid.base-and-sides", counts[0], counts[1])
	}
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say(part.ask), Picture: solid.Picture()},
		Answer: kit.Whole(total).Within(3, 20),
		Slips:  []kit.Slip{kit.Slipped(kit.Whole(total-1), "shape.solid.back"), kit.Slipped(kit.Whole(total+1), "shape.count.twice")},
		Working: kit.Worked(beaded.Picture(), where,
			kit.Say(part.name, numerals(slices.DeleteFunc(counts, func(n int) bool { return n == 0 }), " + "), total)),
	}
	for _, other := range solidParts {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(sum(other.on(solid))), other.other))
	}
	return problem
}

func sortSolids(d kit.Dice) kit.Sorting {
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.solid.sort")},
		Working: kit.Worked(namedSolids[4].varied(d).Picture(), kit.Say("shape.solid.rolls")),
	}
	for _, solid := range slices.Concat(namedSolids[:], namedSolids[4:6]) {
		chip := kit.Drawn(nil, solid.varied(d).Chip())
		if solid.sides == 0 {
			sorting.Fit = append(sorting.Fit, chip)
		} else {
			sorting.Unfit = append(sorting.Unfit, kit.Slipped(chip, "shape.solid.flat"))
		}
	}
	return sorting
}
