package shape

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// class is a kind of triangle or quadrilateral.
type class struct {
	name, has, rule words.ID
	corners         func(d kit.Dice) figure.Corners
	// wider lists the other classes that it belongs to, whose names are true of it but not the best.
	wider      []words.ID
	isParallel bool
}

var triangleClasses = []class{
	{
		name: "shape.class.equilateral", has: "shape.has.equilateral", rule: "shape.rule.equilateral",
		corners: func(kit.Dice) figure.Corners { return figure.RegularCorners(3) },
		wider:   []words.ID{"shape.class.isosceles"},
	},
	{
		name: "shape.class.isosceles", has: "shape.has.isosceles", rule: "shape.rule.isosceles",
		corners: func(d kit.Dice) figure.Corners {
			height := kit.OneOf(d, 3, 5, 10, 12)
			return through(4, 0, 8, height, 0, height)
		},
	},
	{
		name: "shape.class.scalene", has: "shape.has.scalene", rule: "shape.rule.scalene",
		corners: func(d kit.Dice) figure.Corners { return through(kit.OneOf(d, -2, 2, 7, 11), 0, 9, 4, 0, 4) },
	},
}

var quadrilateralClasses = []class{
	{
		name: "shape.class.square", has: "shape.has.square", rule: "shape.rule.square", isParallel: true,
		corners: func(kit.Dice) figure.Corners { return rectangle(1, 1) },
		wider:   []words.ID{"shape.class.rectangle", "shape.class.rhombus", "shape.class.parallelogram", "shape.class.kite"},
	},
	{
		name: "shape.class.rectangle", has: "shape.has.rectangle", rule: "shape.rule.rectangle", isParallel: true,
		corners: func(d kit.Dice) figure.Corners { return rectangle(d.Between(5, 7), 3) },
		wider:   []words.ID{"shape.class.parallelogram"},
	},
	{
		name: "shape.class.rhombus", has: "shape.has.rhombus", rule: "shape.rule.rhombus", isParallel: true,
		corners: func(d kit.Dice) figure.Corners {
			return kit.OneOf(d, through(3, 0, 8, 0, 5, 4, 0, 4), through(5, 0, 10, 3, 5, 6, 0, 3))
		},
		wider: []words.ID{"shape.class.parallelogram", "shape.class.kite"},
	},
	{
		name: "shape.class.parallelogram", has: "shape.has.parallelogram", rule: "shape.rule.parallelogram", isParallel: true,
		corners: func(d kit.Dice) figure.Corners {
			base := d.Between(6, 8)
			return through(2, 0, base+2, 0, base, 4, 0, 4)
		},
	},
	{
		name: "shape.class.trapezium", has: "shape.has.trapezium", rule: "shape.rule.trapezium", isParallel: true,
		corners: func(d kit.Dice) figure.Corners { return through(d.IntN(3), 0, 7, 0, 9, 4, 0, 4) },
	},
	{
		name: "shape.class.kite", has: "shape.has.kite", rule: "shape.rule.kite",
		corners: func(d kit.Dice) figure.Corners { return through(3, 0, 6, 2, 3, d.Between(7, 9), 0, 2) },
	},
}

func (c class) shape(d kit.Dice) figure.FlatShape {
	return figure.FlatShape{Corners: c.corners(d).Turned(anyTurn(d)), Fill: anyFill(d), Description: kit.Say(c.has)}
}

func classify(d kit.Dice) kit.Problem {
	family := quadrilateralClasses
	if d.IntN(3) == 0 || d.Level == kit.Easy && d.Heads() {
		family = triangleClasses
	}
	wanted := kit.OneOf(d, family...)
	shape := wanted.shape(d)
	shape.MarksEqual, shape.MarksRight = true, true
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("shape.class.ask"), Picture: shape.Picture()},
		Answer:       kit.Named(kit.Say(wanted.name)),
		Working:      kit.Worked(shape.Large(), kit.Say("shape.class.this-has", wanted.has), kit.Say("shape.class.so", wanted.name)),
		NeedsChoices: true,
	}
	if d.Level == kit.Hard && d.Heads() {
		problem.Prompt = kit.Prompt{Words: kit.Say("shape.class.riddle", wanted.has)}
	}
	for _, other := range family {
		why := kit.Say(other.rule)
		if slices.Contains(wanted.wider, other.name) {
			why = kit.Say("shape.class.better")
		}
		problem.Slips = append(problem.Slips, kit.Slip{Value: kit.Named(kit.Say(other.name)), Why: why})
	}
	return problem
}

func sortByParallels(d kit.Dice) kit.Sorting {
	example := figure.FlatShape{Corners: through(2, 0, 7, 0, 9, 4, 0, 4), Fill: anyFill(d), Description: kit.Say("shape.has.trapezium")}
	example.Dashed = [][2]draw.Vec{{{X: -1}, {X: 10}}, {{X: -1, Y: 4}, {X: 10, Y: 4}}}
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.class.sort")},
		Working: kit.Worked(example.Large(), kit.Say("shape.class.parallel")),
	}
	for _, c := range slices.Concat(triangleClasses, quadrilateralClasses) {
		chip := kit.Drawn(nil, c.shape(d).Chip())
		if c.isParallel {
			sorting.Fit = append(sorting.Fit, chip)
		} else {
			sorting.Unfit = append(sorting.Unfit, kit.Slipped(chip, "shape.class.meet"))
		}
	}
	return sorting
}
