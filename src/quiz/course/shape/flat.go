package shape

import (
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// flatKind is a shape that year 1 knows by name.
type flatKind int

const (
	circle flatKind = iota
	triangle
	square
	oblong
	oval
	pentagon
	hexagon
)

// askedKinds is how many of the kinds are asked for. The others are only offered.
const askedKinds = 4

var flatWords = [...]struct{ one, many, looks words.ID }{
	{"shape.a.circle", "shape.many.circle", "shape.looks.circle"},
	{"shape.a.triangle", "shape.many.triangle", "shape.looks.triangle"},
	{"shape.a.square", "shape.many.square", "shape.looks.square"},
	{"shape.a.rectangle", "shape.many.rectangle", "shape.looks.rectangle"},
	{one: "shape.a.oval", looks: "shape.looks.oval"},
	{one: "shape.a.pentagon", looks: "shape.looks.pentagon"},
	{one: "shape.a.hexagon", looks: "shape.looks.hexagon"},
}

const roundCorners = 48

// plain returns the shape as a poster has it.
func (k flatKind) plain(fill draw.Color) figure.FlatShape {
	corners := figure.RegularCorners([...]int{roundCorners, 3, 4, 4, roundCorners, 5, 6}[k])
	if k == oblong || k == oval {
		corners = corners.Stretched(1.8)
	}
	return figure.FlatShape{Corners: corners, Fill: fill, Description: kit.Say(flatWords[k].looks)}
}

// varied turns and stretches the shape at the higher levels, since a triangle on its point is still a triangle.
func (k flatKind) varied(d kit.Dice) figure.FlatShape {
	shape := k.plain(anyFill(d))
	if k == triangle && d.Level > kit.Easy {
		shape.Corners = kit.OneOf(d, shape.Corners, shape.Corners.Stretched(0.6), through(0, 0, 3, 2, 0, 2), through(3, 0, 4, 2, 0, 2))
	}
	shape.Corners = shape.Corners.Turned(float32(kit.ByLevel(d, 0, 90*d.IntN(4), 15*d.IntN(24))))
	return shape
}

// unlike lists the kinds that are not this one, those most like it first. A square is a rectangle, so it is never wrong for one.
func (k flatKind) unlike() []flatKind {
	return [...][]flatKind{
		circle:   {oval, hexagon, pentagon, square, triangle},
		triangle: {pentagon, square, oblong, hexagon, circle},
		square:   {oblong, pentagon, triangle, hexagon, circle},
		oblong:   {oval, pentagon, triangle, hexagon, circle},
	}[k]
}

func (k flatKind) working(shape figure.FlatShape) kit.Working {
	if k == square {
		shape.Sides = counting(len(shape.Corners))
	} else if k != circle && k != oval {
		shape.Numbered = counting(len(shape.Corners))
	}
	return kit.Worked(shape.Large(), k.rule())
}

func (k flatKind) rule() words.Phrase {
	return kit.Say([...]words.ID{
		"shape.flat.circle", "shape.flat.triangle", "shape.flat.square", "shape.flat.rectangle",
		"shape.flat.oval", "shape.flat.pentagon", "shape.flat.hexagon",
	}[k])
}

func (k flatKind) slip(shape figure.FlatShape) kit.Slip {
	return kit.Slipped(kit.Drawn(nil, shape.Chip()), "shape.that-is", flatWords[k].one)
}

func flatShape(d kit.Dice) kit.Problem {
	kind := flatKind(d.IntN(askedKinds))
	if d.Level == kit.Hard && d.IntN(3) > 0 || d.Level == kit.Middling && d.IntN(3) == 0 {
		return countShapes(d, kind)
	}
	shape := kind.varied(d)
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("shape.which-is", flatWords[kind].one)},
		Answer:       kit.Drawn(nil, shape.Chip()),
		Working:      kind.working(shape),
		NeedsChoices: true,
	}
	if d.Level == kit.Easy { // later the child must know the shape by its name
		problem.Prompt.Picture = kind.plain(figure.Cream).Picture()
	}
	for _, other := range kind.unlike() {
		problem.Slips = append(problem.Slips, other.slip(other.varied(d)))
	}
	return problem
}

func countShapes(d kit.Dice, kind flatKind) kit.Problem {
	all := kit.ByLevel(d, 6, 7, 8)
	count := d.Between(1, all-1)
	places := d.Several(count, 0, all-1)
	var row figure.ShapeRow
	counted, found := figure.ShapeRow{Under: make([]string, all)}, 0
	for i := range all {
		shape := kit.OneOf(d, kind.unlike()...).varied(d)
		if slices.Contains(places, i) {
			found++
			shape, counted.Under[i] = kind.varied(d), kit.Numeral(found)
		}
		row.Shapes = append(row.Shapes, shape)
	}
	counted.Shapes = row.Shapes
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("shape.flat.count", flatWords[kind].many), Picture: row.Picture()},
		Answer: kit.Whole(count).Within(1, all),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(count-1), "shape.count.missed"),
			kit.Slipped(kit.Whole(count+1), "shape.flat.only", flatWords[kind].many),
		},
		Working: kit.Worked(counted.Picture(), kind.working(kind.plain(figure.Cream)).Steps[0], kit.Say("shape.flat.found", count)),
	}
}

func sortFlatShapes(d kit.Dice) kit.Sorting {
	kind := flatKind(d.IntN(askedKinds))
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.pop-all", flatWords[kind].many), Picture: kind.plain(figure.Cream).Picture()},
		Working: kind.working(kind.varied(d)),
	}
	for _, other := range kind.unlike() {
		sorting.Fit = append(sorting.Fit, kit.Drawn(nil, kind.varied(d).Chip()))
		shape := other.varied(d)
		sorting.Unfit = append(sorting.Unfit, other.slip(shape).Showing(other.working(shape).Picture, other.rule(), kind.rule()))
	}
	return sorting
}

const fewestSides, mostSides = 3, 8

// polygon is regular at first, then uneven, and at last may have a dent.
func polygon(d kit.Dice, sides int) figure.FlatShape {
	corners := figure.RegularCorners(sides)
	if d.Level > kit.Easy {
		for i := range corners {
			step := 2 * math.Pi / float32(sides)
			corners[i] = draw.Polar(1, step*(float32(i)+0.24*(d.Float32()-0.5)))
		}
		if d.Level == kit.Hard && sides > 4 {
			corners[0] = corners[1].Toward(corners[sides-1], 0.5).Sub(corners[0].Scale(0.45))
		}
		corners = corners.Turned(float32(d.IntN(360))).Stretched(1.1 + 0.3*d.Float32())
	}
	return figure.FlatShape{Corners: corners, Fill: anyFill(d), Description: kit.Say("shape.looks.polygon", bullets(sides))}
}

func bullets(count int) string { return string(slices.Repeat([]rune(" ●"), count)[1:]) }

func countSides(d kit.Dice) kit.Problem {
	// The fewest and the most come half as often, as they do among the wrong answers.
	sides := d.Between(2*fewestSides+1, 2*mostSides) / 2
	shape := polygon(d, sides)
	counted := shape
	var ask, found words.ID = "shape.sides.ask", "shape.sides.found"
	if d.Heads() {
		counted.Sides = counting(sides)
	} else {
		ask, found, counted.Numbered = "shape.corners.ask", "shape.corners.found", counting(sides)
	}
	problem := kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say(ask), Picture: shape.Picture()},
		Answer:  kit.Whole(sides).Within(fewestSides, mostSides),
		Working: kit.Worked(counted.Large(), kit.Say("shape.sides.round"), kit.Say(found, sides)),
	}
	if sides < mostSides {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(sides+1), "shape.count.twice"))
	}
	if sides > fewestSides {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(sides-1), "shape.count.missed"))
	}
	return problem
}

func sortBySides(d kit.Dice) kit.Sorting {
	sides := d.Between(fewestSides, kit.ByLevel(d, 4, 5, 6))
	counted := polygon(d, sides)
	counted.Sides = counting(sides)
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.sides.sort", sides), Picture: counted.Picture()},
		Working: kit.Worked(counted.Large(), kit.Say("shape.sides.round"), kit.Say("shape.sides.found", sides)),
	}
	for other := fewestSides; other < mostSides; other++ {
		if other != sides {
			sorting.Fit = append(sorting.Fit, kit.Drawn(nil, polygon(d, sides).Chip()))
			shape := polygon(d, other)
			slip := kit.Slipped(kit.Drawn(nil, shape.Chip()), "shape.sides.found", other)
			shape.Sides = counting(other)
			sorting.Unfit = append(sorting.Unfit, slip.Showing(shape.Large(), kit.Say("shape.sides.round")))
		}
	}
	return sorting
}
