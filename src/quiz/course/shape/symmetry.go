package shape

import (
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// mirrored is a shape with that many lines of symmetry, evenly spread, of which one is upright.
type mirrored struct {
	name    words.ID
	corners figure.Corners
	lines   int
}

const mostLines = 6

func mirroredWith(d kit.Dice, lines int) mirrored {
	star := func(points int) figure.Corners { return figure.Corners(draw.Star(0, 0, 1, 0.5, points)[:2*points]) }
	options := [mostLines + 1][]mirrored{
		{
			{name: "shape.a.parallelogram", corners: through(2, 0, 7, 0, 5, 3, 0, 3)},
			{name: "shape.a.scalene", corners: through(1, 0, 6, 3, 0, 3)},
			{name: "shape.a.zed", corners: through(0, 0, 2, 0, 2, 1, 3, 1, 3, 2, 1, 2, 1, 1, 0, 1)},
			{name: "shape.a.right-trapezium", corners: through(0, 0, 3, 0, 6, 3, 0, 3)},
		},
		{
			{name: "shape.a.isosceles", corners: through(2, 0, 4, 5, 0, 5)},
			{name: "shape.a.kite", corners: through(2, 0, 4, 2, 2, 6, 0, 2)},
			{name: "shape.a.even-trapezium", corners: through(2, 0, 5, 0, 7, 4, 0, 4)},
			{name: "shape.a.arrow", corners: through(2, 0, 4, 2, 3, 2, 3, 5, 1, 5, 1, 2, 0, 2)},
			{name: "shape.a.tee", corners: through(0, 0, 3, 0, 3, 1, 2, 1, 2, 3, 1, 3, 1, 1, 0, 1)},
		},
		{
			{name: "shape.a.rectangle", corners: rectangle(5, 3)},
			{name: "shape.a.rhombus", corners: through(5, 0, 10, 3, 5, 6, 0, 3)},
			{name: "shape.a.aitch", corners: through(0, 0, 1, 0, 1, 1, 3, 1, 3, 0, 4, 0, 4, 3, 3, 3, 3, 2, 1, 2, 1, 3, 0, 3)},
		},
		{{name: "shape.a.equilateral", corners: figure.RegularCorners(3)}},
		{
			{name: "shape.a.square", corners: figure.RegularCorners(4)},
			{name: "shape.a.cross", corners: through(1, 0, 2, 0, 2, 1, 3, 1, 3, 2, 2, 2, 2, 3, 1, 3, 1, 2, 0, 2, 0, 1, 1, 1)},
		},
		{{name: "shape.a.regular-pentagon", corners: figure.RegularCorners(5)}, {name: "shape.a.star", corners: star(5)}},
		{{name: "shape.a.regular-hexagon", corners: figure.RegularCorners(6)}},
	}[lines]
	shape := kit.OneOf(d, options...)
	shape.lines = lines
	return shape
}

// folded returns the shape turned by some degrees, with lines through its middle at angles to its upright.
func (m mirrored) folded(fill draw.Color, turn float32, angles ...float32) figure.FlatShape {
	shape := figure.FlatShape{Corners: m.corners.Turned(turn), Fill: fill, Description: kit.Say(m.name)}
	middle := shape.Corners.Middle()
	for _, angle := range angles {
		way := draw.Polar(1, (turn+angle+rightAngle)*math.Pi/halfTurn)
		var least, most float32
		for _, corner := range shape.Corners {
			along := (corner.X-middle.X)*way.X + (corner.Y-middle.Y)*way.Y
			least, most = min(least, along), max(most, along)
		}
		beyond := (most - least) / 12
		shape.Dashed = append(shape.Dashed, [2]draw.Vec{middle.Add(way.Scale(least - beyond)), middle.Add(way.Scale(most + beyond))})
	}
	return shape
}

func (m mirrored) withEveryLine(fill draw.Color, turn float32) figure.FlatShape {
	angles := make([]float32, m.lines)
	for i := range angles {
		angles[i] = halfTurn * float32(i) / float32(m.lines)
	}
	return m.folded(fill, turn, angles...)
}

// misfolded shows a fold that is no line of symmetry, with where the shape would land.
func (m mirrored) misfolded(fill draw.Color, turn float32) figure.FlatShape {
	shape := m.folded(fill, turn, 0)
	shape.Ghost = figure.Corners(draw.Path(m.corners.Stretched(-1)).Place(1, 2*m.corners.Middle().X, 0)).Turned(turn)
	return shape
}

func anyTurn(d kit.Dice) float32 { return float32(kit.ByLevel(d, 0, 90*d.IntN(4), 15*d.IntN(24))) }

func symmetry(d kit.Dice) kit.Problem {
	if d.Level == kit.Easy {
		return findSymmetrical(d)
	}
	lines := d.IntN(kit.ByLevel(d, 0, 5, mostLines+1))
	shape, fill, turn := mirroredWith(d, lines), anyFill(d), anyTurn(d)
	problem := kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("shape.symmetry.ask"), Picture: shape.folded(fill, turn).Picture()},
		Answer:  kit.Whole(lines).Within(0, mostLines),
		Working: kit.Worked(shape.withEveryLine(fill, turn).Large(), kit.Say("shape.symmetry.rule"), kit.Say("shape.symmetry.found", lines)),
	}
	if lines == 0 {
		problem.Working = kit.Worked(shape.misfolded(fill, turn).Large(), kit.Say("shape.symmetry.none"), kit.Say("shape.symmetry.found", lines))
	}
	switch shape.name {
	case "shape.a.rectangle":
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(4), "shape.symmetry.diagonal"))
	case "shape.a.parallelogram":
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(2), "shape.symmetry.diagonal"))
	}
	if lines < mostLines {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(lines+1), "shape.symmetry.fewer"))
	}
	if lines > 0 {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(lines/2), "shape.symmetry.more"))
	}
	return problem
}

// lopsided returns one chip of each shape that has no line of symmetry.
func lopsided(d kit.Dice) (slips []kit.Slip) {
	var names []words.ID
	for len(names) < 4 {
		if shape := mirroredWith(d, 0); !slices.Contains(names, shape.name) {
			names = append(names, shape.name)
			slips = append(slips, kit.Slipped(kit.Drawn(nil, shape.folded(anyFill(d), anyTurn(d)).Chip()), "shape.symmetry.lopsided"))
		}
	}
	return slips
}

func findSymmetrical(d kit.Dice) kit.Problem {
	shape, fill, turn := mirroredWith(d, kit.OneOf(d, 1, 1, 2)), anyFill(d), float32(90*d.IntN(2))
	return kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("shape.symmetry.which")},
		Answer:       kit.Drawn(nil, shape.folded(fill, turn).Chip()),
		Slips:        lopsided(d),
		Working:      kit.Worked(shape.folded(fill, turn, 0).Large(), kit.Say("shape.symmetry.rule")),
		NeedsChoices: true,
	}
}

func sortBySymmetry(d kit.Dice) kit.Sorting {
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.symmetry.sort")},
		Unfit:   lopsided(d),
		Working: kit.Worked(mirroredWith(d, 1).withEveryLine(anyFill(d), 0).Large(), kit.Say("shape.symmetry.rule")),
	}
	for _, lines := range [...]int{1, 1, 2, d.Between(3, 4), d.Between(5, mostLines)} {
		sorting.Fit = append(sorting.Fit, kit.Drawn(nil, mirroredWith(d, lines).folded(anyFill(d), anyTurn(d)).Chip()))
	}
	return sorting
}
