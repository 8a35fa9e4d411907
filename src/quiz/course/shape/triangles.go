package shape

import (
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// slope is a sloping side whose run, rise and length are all whole.
type slope struct{ run, rise, length int }

var slopes = [...]slope{{3, 4, 5}, {4, 3, 5}, {6, 8, 10}, {8, 6, 10}, {5, 12, 13}, {12, 5, 13}, {9, 12, 15}, {12, 9, 15}}

func areaOfTriangle(d kit.Dice) kit.Problem {
	if d.Level == kit.Easy {
		return rightTriangle(d, 2*d.Between(2, 6), d.Between(3, 9))
	}
	s := kit.OneOf(d, slopes[:kit.ByLevel(d, 0, 4, len(slopes))]...)
	// The base leaves room beside the height for its label.
	base := s.run + s.rise + d.Between(0, 4)
	if d.IntN(3) == 0 {
		return parallelogramArea(d, s, base)
	}
	base += base * s.rise % 2
	shape := figure.FlatShape{Corners: through(0, s.rise, s.run, 0, base, s.rise), Fill: anyFill(d)}
	shape.Sides, shape.Height = []string{cm(s.length).String(), "", cm(base).String()}, figure.ShapeHeight{Corner: 1, Label: cm(s.rise).String()}
	shape.Description = kit.Say("shape.looks.sloping", kit.Say("shape.a.triangle"), cm(base), cm(s.length), cm(s.rise))
	if d.Level == kit.Hard && d.Heads() {
		return heightOfTriangle(shape, base, s.rise)
	}
	problem := triangleArea(shape, base, s.rise)
	if base*s.length%2 == 0 {
		problem.Slips = append(problem.Slips, kit.Slipped(squareCm(base*s.length/2), "shape.triangle.slope", cm(s.rise)))
	}
	return problem
}

func rightTriangle(d kit.Dice, base, height int) kit.Problem {
	shape := figure.FlatShape{Corners: through(0, height, 0, 0, base, height), Fill: anyFill(d), MarksRight: true}
	shape.Sides = []string{cm(height).String(), "", cm(base).String()}
	shape.Description = kit.Say("shape.looks.right-triangle", cm(base), cm(height))
	return triangleArea(shape, base, height)
}

func triangleArea(shape figure.FlatShape, base, height int) kit.Problem {
	boxed, area := shape, base*height/2
	boxed.Ghost = rectangle(base, height)
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.area.ask"), Picture: shape.Picture()},
		Answer: squareCm(area).Alone(),
		Others: nearAreas(base, height, 2),
		Slips: []kit.Slip{
			kit.Slipped(squareCm(2*area), "shape.triangle.half"),
			kit.Slipped(squareCm(2*(base+height)), "shape.triangle.multiply"),
		},
		Working: kit.Worked(boxed.Large(),
			kit.Say("shape.triangle.rule"), kit.Line("%v × %v = %v", base, height, 2*area), kit.Line("%v ÷ 2 = %v", 2*area, squareCm(area))),
	}
}

func heightOfTriangle(shape figure.FlatShape, base, height int) kit.Problem {
	shape.Sides[0] = ""
	boxed, area := shape, base*height/2
	boxed.Ghost = rectangle(base, height)
	shape.Height.Label, shape.Description = "?", kit.Say("shape.looks.no-height", cm(base))
	check := func(height int) kit.Slip {
		return kit.Slipped(cm(height), "shape.area.check", kit.Line("%v × %v ÷ 2 = %v", base, height, kit.Decimal(5*base*height, 1)), area)
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.triangle.ask-height", squareCm(area)), Picture: shape.Picture()},
		Answer: cm(height),
		Slips:  []kit.Slip{kit.Slipped(kit.Decimal(5*height, 1).In("cm"), "shape.triangle.double"), check(2 * height), check(height + 1)},
		Working: kit.Worked(boxed.Large(),
			kit.Say("shape.triangle.rule"), kit.Line("%v × 2 = %v", area, 2*area), kit.Line("%v ÷ %v = %v", 2*area, base, cm(height))),
	}
}

func parallelogramArea(d kit.Dice, s slope, base int) kit.Problem {
	shape := figure.FlatShape{
		Corners: through(0, s.rise, s.run, 0, s.run+base, 0, base, s.rise), Fill: anyFill(d),
		Sides: []string{cm(s.length).String(), "", "", cm(base).String()}, Height: figure.ShapeHeight{Corner: 1, Label: cm(s.rise).String()},
		Description: kit.Say("shape.looks.sloping", kit.Say("shape.a.parallelogram"), cm(base), cm(s.length), cm(s.rise)),
	}
	moved, area := shape, base*s.rise
	moved.Ghost = through(base, s.rise, s.run+base, 0, s.run+base, s.rise)
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.area.ask"), Picture: shape.Picture()},
		Answer: squareCm(area).Alone(),
		Others: nearAreas(base, s.rise, 1),
		Slips: []kit.Slip{
			kit.Slipped(squareCm(base*s.length), "shape.triangle.slope", cm(s.rise)),
			kit.Slipped(kit.Decimal(5*area, 1).In("cm²"), "shape.triangle.no-half"),
			kit.Slipped(squareCm(2*(base+s.length)), "shape.area.perimeter"),
		},
		Working: kit.Worked(moved.Large(), kit.Say("shape.triangle.move"), kit.Say("shape.triangle.base-height"), kit.Line("%v × %v = %v", base, s.rise, squareCm(area))),
	}
}

func sortTriangles(d kit.Dice) kit.Sorting {
	area := kit.ByLevel(d, 4, 6, kit.OneOf(d, 6, 12))
	onSquares := func(base, height int) figure.SquaredShape {
		return figure.SquaredShape{
			Corners: through(0, height, kit.ByLevel(d, base*d.IntN(2), d.IntN(base+1), d.IntN(base+1)), 0, base, height), Fill: anyFill(d),
			Description: kit.Say("shape.looks.squared-triangle", base, height),
		}
	}
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.area.sort-squares"), Maths: kit.Line("%v", area)},
		Working: kit.Worked(onSquares(area/2, 4).Large(), kit.Say("shape.triangle.rule")),
	}
	for height := 2; height <= 4; height++ {
		base := 2 * area / height
		if base*height != 2*area || base > 8 {
			continue
		}
		for _, other := range [...]int{base - 1, base%8 + 1} { // a chip is 8 squares wide
			sorting.Fit = append(sorting.Fit, kit.Drawn(nil, onSquares(base, height).Chip()))
			shape, covered := onSquares(other, height), kit.Decimal(5*other*height, 1)
			slip := kit.Slipped(kit.Drawn(nil, shape.Chip()), "shape.other-amount", covered, area)
			sorting.Unfit = append(sorting.Unfit,
				slip.Showing(shape.Large(), kit.Say("shape.triangle.rule"), kit.Line("%v × %v ÷ 2 = %v", other, height, covered)))
		}
	}
	return sorting
}
