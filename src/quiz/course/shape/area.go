package shape

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// squareRow is a run of whole squares, which may end in half of another.
type squareRow struct {
	from, length int
	hasHalf      bool
}

// stack is rows of squares, from the top down.
type stack []squareRow

func (s stack) lengths() (lengths []int) {
	for _, row := range s {
		lengths = append(lengths, row.length)
	}
	return lengths
}

func (s stack) shape(fill draw.Color) figure.SquaredShape {
	var right, left figure.Corners
	var rows []string
	for y, row := range s {
		end, half, written := row.from+row.length, 0, kit.Numeral(row.length)
		if row.hasHalf {
			half, written = 1, written+"½"
		}
		right = append(right, through(end, y, end+half, y+1)...)
		left = append(left, through(row.from, y, row.from, y+1)...)
		rows = append(rows, written)
	}
	slices.Reverse(left)
	return figure.SquaredShape{Corners: slices.Compact(append(right, left...)), Fill: fill, Description: kit.Say("shape.looks.rows", listed(rows))}
}

// anyStack has that many whole squares, in up to four rows of up to seven.
func anyStack(d kit.Dice, squares int) stack {
	lengths := shareOut(d, squares, d.Between(max((squares+5)/6, 2), min(squares/2, 4)), 1, 2, 7)
	s := make(stack, len(lengths))
	for i, length := range lengths {
		s[i] = squareRow{from: min(i, d.IntN(2)), length: length}
	}
	return s
}

func areaBySquares(d kit.Dice) kit.Problem {
	s, halves := anyStack(d, d.Between(8, 20)), 0
	switch d.Level {
	case kit.Easy:
		s = slices.Repeat(stack{{length: d.Between(3, 7)}}, d.Between(2, 4))
	case kit.Hard:
		s, halves = nil, 2*d.Between(1, 2)
		length, first := d.Between(1, 4), d.IntN(5-halves)
		for y := range 4 {
			hasHalf := y >= first && y < first+halves
			s = append(s, squareRow{length: length, hasHalf: hasHalf})
			if hasHalf {
				length++
			}
		}
	default:
	}
	whole, shape := sum(s.lengths()), s.shape(anyFill(d))
	area, counted := whole+halves/2, shape
	for y, row := range s {
		for x := range row.length {
			counted.Notes = append(counted.Notes, figure.SquareNote{Column: row.from + x, Row: y, Text: kit.Numeral(len(counted.Notes) + 1)})
		}
	}
	problem := kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("shape.area.ask-squares"), Picture: shape.Picture()},
		Answer:  squareCm(area),
		Working: kit.Worked(counted.Large(), kit.Say("shape.area.rows"), kit.Line("%s = %v", numerals(s.lengths(), " + "), squareCm(area))),
	}
	if halves > 0 {
		problem.Slips = []kit.Slip{kit.Slipped(squareCm(whole+halves), "shape.area.halves"), kit.Slipped(squareCm(whole), "shape.area.halves-too")}
		problem.Working = kit.Worked(counted.Large(),
			kit.Say("shape.area.whole", whole), kit.Say("shape.area.pairs", halves/2, halves), kit.Line("%v + %v = %v", whole, halves/2, squareCm(area)))
		return problem
	}
	if d.Level == kit.Easy {
		problem.Answer, problem.Others = problem.Answer.Alone(), nearAreas(s[0].length, len(s), 1)
	}
	var edge float32
	for i, corner := range shape.Corners {
		edge += shape.Corners.At(i + 1).Sub(corner).Len()
	}
	problem.Slips = []kit.Slip{
		kit.Slipped(squareCm(draw.Round(edge)), "shape.area.perimeter"),
		kit.Slipped(squareCm(area-1), "shape.count.missed"),
		kit.Slipped(squareCm(area+s[0].length), "shape.area.row-count", len(s)),
	}
	return problem
}

func stackChip(d kit.Dice, squares int) kit.Value {
	return kit.Drawn(kit.Ratio(squares, 1), anyStack(d, squares).shape(anyFill(d)).Chip())
}

func sortByArea(d kit.Dice) kit.Sorting {
	area := kit.ByLevel(d, d.Between(6, 7), d.Between(8, 10), d.Between(11, 14))
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.area.sort-squares"), Maths: kit.Line("%v", area)},
		Working: kit.Worked(anyStack(d, area).shape(anyFill(d)).Large(), kit.Say("shape.area.rows")),
	}
	for _, off := range [...]int{-2, -1, 1, 2} {
		sorting.Fit = append(sorting.Fit, stackChip(d, area))
		other := anyStack(d, area+off)
		shape := other.shape(anyFill(d))
		slip := kit.Slipped(kit.Drawn(kit.Ratio(area+off, 1), shape.Chip()), "shape.area.covers", area+off)
		sorting.Unfit = append(sorting.Unfit,
			slip.Showing(shape.Large(), kit.Say("shape.area.rows"), kit.Line("%s = %v", numerals(other.lengths(), " + "), area+off)))
	}
	return sorting
}

func orderByArea(d kit.Dice) kit.Ordering {
	ordering := kit.Ordering{Tip: kit.Say("shape.area.rows")}
	for _, squares := range d.Several(5, 4, kit.ByLevel(d, 9, 12, 15)) {
		ordering.Values = append(ordering.Values, stackChip(d, squares))
	}
	return ordering
}

func areaOfRectangle(d kit.Dice) kit.Problem {
	down := d.Between(kit.ByLevel(d, 2, 5, 4), kit.ByLevel(d, 6, 12, 12))
	across := down + d.Between(1, kit.ByLevel(d, 4, 9, 8))
	shape, area := measured(d, rectangle(across, down), "shape.a.rectangle", across, down), across*down
	ruled := shape
	ruled.Squares = 1
	switch {
	case d.Level == kit.Easy && d.Heads():
		shape = ruled
	case d.Level == kit.Hard && d.Heads():
		return areaOfEll(d, anyEll(d))
	case d.Level == kit.Hard:
		return kit.Problem{
			Prompt: kit.Prompt{Words: kit.Say("shape.area.ask-side", squareCm(area)), Picture: relabelled(shape, "shape.a.rectangle", across, unknownSide).Picture()},
			Answer: cm(down),
			Slips: []kit.Slip{
				kit.Slipped(cm(area-across), "shape.area.divide", across),
				kit.Slipped(cm(down-1), "shape.area.check", kit.Line("%v × %v = %v", across, down-1, area-across), area),
				kit.Slipped(cm(down+1), "shape.area.check", kit.Line("%v × %v = %v", across, down+1, area+across), area),
			},
			Working: kit.Worked(ruled.Large(), kit.Say("shape.area.rule"), kit.Line("%v ÷ %v = %v", area, across, cm(down))),
		}
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.area.ask"), Picture: shape.Picture()},
		Answer: squareCm(area).Alone(),
		Others: nearAreas(across, down, 1),
		Slips: []kit.Slip{
			kit.Slipped(squareCm(2*(across+down)), "shape.area.perimeter"),
			kit.Slipped(squareCm(area-across), "shape.area.multiply", down, across),
			kit.Slipped(squareCm(area+across), "shape.area.multiply", down, across),
		},
		Working: kit.Worked(ruled.Large(), kit.Say("shape.area.rule"), kit.Line("%v × %v = %v", across, down, squareCm(area))),
	}
}

// nearAreas returns the areas, in whole parts, of rectangles of nearly that size. Plain near
// numbers would let the answer stand out as the only one from a times table.
func nearAreas(across, down, parts int) (areas []kit.Value) {
	for a := max(across-2, 2); a <= across+2; a++ {
		for b := max(down-2, 2); b <= down+2; b++ {
			if a*b%parts == 0 {
				areas = append(areas, squareCm(a*b/parts))
			}
		}
	}
	return areas
}

func areaOfEll(d kit.Dice, l ell) kit.Problem {
	shape := measured(d, l.corners(), "shape.a.ell", l.sides()...)
	cut, first, second := shape, l.left*l.tall, l.right*l.low
	cut.Dashed = [][2]draw.Vec{[2]draw.Vec(through(l.left, l.tall-l.low, l.left, l.tall))}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.area.ask"), Picture: shape.Picture()},
		Answer: squareCm(first + second),
		Slips: []kit.Slip{
			kit.Slipped(squareCm((l.left+l.right)*l.tall), "shape.area.notch"),
			kit.Slipped(squareCm(sum(l.sides())), "shape.area.perimeter"),
			kit.Slipped(squareCm(first+second+l.left*l.low), "shape.area.overlap"),
			kit.Slipped(squareCm(first), "shape.area.part"),
		},
		Working: kit.Worked(cut.Large(), kit.Say("shape.area.cut"),
			kit.Line("%v × %v = %v", l.left, l.tall, first), kit.Line("%v × %v = %v", l.right, l.low, second),
			kit.Line("%v + %v = %v", first, second, squareCm(first+second))),
	}
}

func sortRectangles(d kit.Dice) kit.Sorting {
	area := kit.ByLevel(d, kit.OneOf(d, 24, 30), kit.OneOf(d, 36, 40, 48), kit.OneOf(d, 60, 72, 96))
	var example figure.FlatShape
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("shape.area.sort"), Maths: kit.Line("%v", squareCm(area))}}
	for down := 2; down*down <= area; down++ {
		if area%down != 0 {
			continue
		}
		across := area / down
		other := across + kit.OneOf(d, -1, 1)
		example = measured(d, rectangle(across, down), "shape.a.rectangle", across, down)
		sorting.Fit = append(sorting.Fit, kit.Written(nil, "%v × %v", across, down))
		own := measured(d, rectangle(other, down), "shape.a.rectangle", other, down)
		own.Squares = 1
		slip := kit.Slipped(kit.Written(nil, "%v × %v", other, down), "shape.other-amount", squareCm(other*down), squareCm(area))
		sorting.Unfit = append(sorting.Unfit,
			slip.Showing(own.Large(), kit.Say("shape.area.rule"), kit.Line("%v × %v = %v", other, down, squareCm(other*down))))
	}
	example.Squares = 1
	sorting.Working = kit.Worked(example.Large(), kit.Say("shape.area.rule"))
	return sorting
}
