package shape

import (
	"math"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// measured returns a shape with the lengths of its sides on it. A side of 0 has no label, and one below 0 has a question mark.
func measured(d kit.Dice, corners figure.Corners, name words.ID, lengths ...int) figure.FlatShape {
	return relabelled(figure.FlatShape{Corners: corners, Fill: anyFill(d)}, name, lengths...)
}

const unknownSide = -1

func relabelled(shape figure.FlatShape, name words.ID, lengths ...int) figure.FlatShape {
	shape.Sides = make([]string, len(lengths))
	for i, length := range lengths {
		shape.Sides[i] = cm(length).String()
		if length == unknownSide {
			shape.Sides[i] = "?"
		}
	}
	shape.Description = kit.Say("shape.looks.measured", name, listed(shape.Sides))
	return shape
}

// triangleWith returns the triangle with those sides, clockwise from its bottom left corner.
func triangleWith(left, right, base int) figure.Corners {
	x := float64(left*left-right*right+base*base) / float64(2*base)
	return through(0, 0, x, -math.Sqrt(float64(left*left)-x*x), float64(base), 0)
}

func squaredRectangle(d kit.Dice, across, down int) figure.SquaredShape {
	return figure.SquaredShape{Corners: rectangle(across, down), Fill: anyFill(d), Description: kit.Say("shape.looks.squared", across, down)}
}

func perimeter(d kit.Dice) kit.Problem {
	down := d.Between(kit.ByLevel(d, 2, 3, 4), kit.ByLevel(d, 4, 8, 12))
	across := down + d.Between(1, kit.ByLevel(d, 4, 6, 9))
	switch form := d.IntN(3); {
	case d.Level == kit.Easy || form == 0:
		return rectanglePerimeter(d, across, down)
	case d.Level == kit.Hard && form == 1:
		return sideFromPerimeter(d, across, down)
	case d.Level == kit.Hard:
		l := anyEll(d)
		return addSides(measured(d, l.corners(), "shape.a.ell", l.sides()...), l.sides())
	case form == 1:
		sides := []int{down + 1, across, across + d.Between(1, 2)}
		return addSides(measured(d, triangleWith(sides[0], sides[1], sides[2]), "shape.a.triangle", sides...), sides)
	}
	return regularPerimeter(d, d.Between(3, 6), down)
}

func rectanglePerimeter(d kit.Dice, across, down int) kit.Problem {
	shape, total := measured(d, rectangle(across, down), "shape.a.rectangle", across, down), 2*(across+down)
	all := relabelled(shape, "shape.a.rectangle", across, down, across, down)
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.perimeter.ask"), Picture: shape.Picture()},
		Answer: cm(total).InSteps(2),
		Slips: []kit.Slip{
			kit.Slipped(cm(across+down), "shape.perimeter.half"),
			kit.Slipped(cm(across*down), "shape.perimeter.multiplied"),
			kit.Slipped(cm(total-down), "shape.perimeter.missed", cm(down)),
			kit.Slipped(cm(total+2*down), "shape.perimeter.twice"),
		},
	}
	if d.Level == kit.Easy {
		squared := squaredRectangle(d, across, down)
		problem.Prompt = kit.Prompt{Words: kit.Say("shape.perimeter.ask-squares"), Picture: squared.Picture()}
		problem.Slips[1].Why = kit.Say("shape.perimeter.area")
		problem.Slips[2] = kit.Slipped(cm(total-4), "shape.perimeter.corners")
		problem.Slips[3] = kit.Slipped(cm(total+4), "shape.perimeter.outside")
		all.Fill, all.Squares = squared.Fill, 1
	}
	problem.Working = kit.Worked(all.Large(), kit.Say("shape.perimeter.rule"), kit.Line("%s = %v", numerals([]int{across, down, across, down}, " + "), cm(total)))
	return problem
}

func addSides(shape figure.FlatShape, sides []int) kit.Problem {
	total, last := sum(sides), sides[len(sides)-1]
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.perimeter.ask"), Picture: shape.Picture()},
		Answer: cm(total),
		Slips: []kit.Slip{
			kit.Slipped(cm(total-last), "shape.perimeter.missed", cm(last)),
			kit.Slipped(cm(total+sides[0]), "shape.perimeter.twice"),
		},
		Working: kit.Worked(shape.Large(),
			kit.Say("shape.perimeter.rule"), kit.Line("%s = %v", numerals(sides, " + "), total), kit.Say("shape.perimeter.is", cm(total))),
	}
}

func regularPerimeter(d kit.Dice, sides, length int) kit.Problem {
	name := [...]words.ID{"shape.a.equilateral", "shape.a.square", "shape.a.regular-pentagon", "shape.a.regular-hexagon"}[sides-3]
	lengths := make([]int, sides)
	lengths[sides-1] = length
	shape := measured(d, figure.RegularCorners(sides), name, lengths...)
	for i := range lengths {
		lengths[i] = length
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.perimeter.ask-regular"), Picture: shape.Picture()},
		Answer: cm(sides * length),
		Slips: []kit.Slip{
			kit.Slipped(cm((sides-1)*length), "shape.perimeter.sides", sides),
			kit.Slipped(cm((sides+1)*length), "shape.perimeter.sides", sides),
		},
		Working: kit.Worked(relabelled(shape, name, lengths...).Large(), kit.Say("shape.perimeter.rule"), kit.Line("%v × %v = %v", sides, length, cm(sides*length))),
	}
}

func sideFromPerimeter(d kit.Dice, across, down int) kit.Problem {
	shape, total := measured(d, rectangle(across, down), "shape.a.rectangle", across, unknownSide), 2*(across+down)
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.perimeter.ask-side", cm(total)), Picture: shape.Picture()},
		Answer: cm(down),
		Slips: []kit.Slip{
			kit.Slipped(cm(2*down), "shape.perimeter.share", cm(2*down)),
			kit.Slipped(cm(total-across), "shape.perimeter.two", cm(across)),
		},
		Working: kit.Worked(relabelled(shape, "shape.a.rectangle", across, down, across, down).Large(),
			kit.Line("%v + %v = %v", across, across, 2*across), kit.Line("%v − %v = %v", total, 2*across, 2*down), kit.Line("%v ÷ 2 = %v", 2*down, cm(down))),
	}
}

// ell is an L: a tall rectangle, with a lower one at its right.
type ell struct{ left, tall, right, low int }

// anyEll has a notch that is large enough for its two labels.
func anyEll(d kit.Dice) ell {
	low := d.Between(2, 4)
	return ell{left: d.Between(3, 5), tall: low + d.Between(4, 5), right: d.Between(6, 8), low: low}
}

func (l ell) corners() figure.Corners {
	return through(0, 0, l.left, 0, l.left, l.tall-l.low, l.left+l.right, l.tall-l.low, l.left+l.right, l.tall, 0, l.tall)
}

func (l ell) sides() []int {
	return []int{l.left, l.tall - l.low, l.right, l.low, l.left + l.right, l.tall}
}

func sortByPerimeter(d kit.Dice) kit.Sorting {
	half := d.Between(kit.ByLevel(d, 6, 7, 8), kit.ByLevel(d, 6, 8, 9))
	example := measured(d, rectangle(half-2, 2), "shape.a.rectangle", half-2, 2, half-2, 2)
	example.Squares = 1
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.perimeter.sort"), Maths: kit.Line("%v", 2*half)},
		Working: kit.Worked(example.Large(), kit.Say("shape.perimeter.rule")),
	}
	for down := 1; down <= 4; down++ {
		other := half - down + kit.OneOf(d, -1, 1)
		if other > 8 {
			other -= 2
		}
		sorting.Fit = append(sorting.Fit, kit.Drawn(nil, squaredRectangle(d, half-down, down).Chip()))
		shape, sides := squaredRectangle(d, other, down), []int{other, down, other, down}
		own := measured(d, shape.Corners, "shape.a.rectangle", sides...)
		own.Squares, own.Fill = 1, shape.Fill
		slip := kit.Slipped(kit.Drawn(nil, shape.Chip()), "shape.other-amount", 2*(other+down), 2*half)
		sorting.Unfit = append(sorting.Unfit,
			slip.Showing(own.Large(), kit.Say("shape.perimeter.rule"), kit.Line("%s = %v", numerals(sides, " + "), 2*(other+down))))
	}
	return sorting
}
