package shape

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

const tokenKinds = 6

// token returns a small shape that differs from the others in both outline and colour.
func token(kind int) figure.FlatShape {
	heart := draw.Arc(-0.5, -0.4, 0.55, 140, 335).Then(draw.Arc(0.5, -0.4, 0.55, 205, 400)).Then(draw.Line(0, 1))
	corners := [tokenKinds]figure.Corners{
		figure.Corners(heart), figure.Corners(draw.Star(0, 0, 1, 0.48, 5)[:10]), figure.RegularCorners(roundCorners),
		figure.RegularCorners(3), figure.RegularCorners(4), figure.Corners(draw.Arc(0, 0, 1, 180, 360)),
	}[kind]
	name := [tokenKinds]words.ID{"shape.a.heart", "shape.a.star", "shape.a.circle", "shape.a.triangle", "shape.a.square", "shape.a.semicircle"}[kind]
	return figure.FlatShape{Corners: corners, Fill: figure.ShapeFills[kind], Description: kit.Say(name)}
}

func tokenChip(kind int) kit.Value { return kit.Drawn(nil, token(kind).Chip()) }

// repeated returns a row of tokens that follows a unit such as "AAB". Each letter stands for one of the kinds.
func repeated(unit string, kinds []int, length int) (row figure.ShapeRow) {
	for i := range length {
		row.Shapes = append(row.Shapes, token(kinds[unit[i%len(unit)]-'A']))
	}
	return row
}

func pattern(d kit.Dice) kit.Problem {
	unit := kit.ByLevel(d, "AB", kit.OneOf(d, "ABC", "AAB", "ABB"), kit.OneOf(d, "ABC", "AABB", "ABCD", "ABAC", "ABBC"))
	kinds, length := d.Several(tokenKinds, 0, tokenKinds-1), max(2*len(unit), 5)+d.Between(1, 3)
	gap, ask := length-1, kit.Say("shape.pattern.next")
	if d.Level == kit.Hard && d.Heads() {
		gap, ask = d.Between(len(unit), length-2), kit.Say("shape.pattern.missing")
	}
	kindAt := func(place int) int { return kinds[unit[place%len(unit)]-'A'] }
	row, whole := repeated(unit, kinds, length), repeated(unit, kinds, (length+len(unit)-1)/len(unit)*len(unit))
	row.Shapes[gap] = figure.FlatShape{}
	whole.Every, whole.Ringed = len(unit), []int{gap}
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: ask, Picture: row.Picture()},
		Answer: tokenChip(kindAt(gap)),
		Slips: []kit.Slip{
			kit.Slipped(tokenChip(kindAt(gap-1)), "shape.pattern.before"),
			kit.Slipped(tokenChip(kindAt(gap+1)), "shape.pattern.after"),
		},
		Working:      kit.Worked(whole.Picture(), kit.Say("shape.pattern.repeats", len(unit)), kit.Say("shape.pattern.answer", token(kindAt(gap)).Description)),
		NeedsChoices: true,
	}
	for i, kind := range kinds {
		if slices.Contains([]byte(unit), byte('A'+i)) {
			problem.Slips = append(problem.Slips, kit.Slipped(tokenChip(kind), "shape.pattern.elsewhere"))
		} else {
			problem.Others = append(problem.Others, tokenChip(kind))
		}
	}
	return problem
}

func sortPatterns(d kit.Dice) kit.Sorting {
	const length = 6
	unit := kit.ByLevel(d, "AB", kit.OneOf(d, "AB", "ABC"), kit.OneOf(d, "ABC", "AAB", "ABB"))
	row := func(unit string) figure.ShapeRow { return repeated(unit, d.Several(3, 0, tokenKinds-1), length) }
	example := row(unit)
	example.Every = len(unit)
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("shape.pattern.sort"), Picture: example.Picture()},
		Working: kit.Worked(example.Picture(), kit.Say("shape.pattern.repeats", len(unit))),
	}
	for _, other := range [...]string{"AB", "ABC", "AAB", "ABB", "AAABBB"} {
		if other != unit {
			sorting.Fit = append(sorting.Fit, kit.Drawn(nil, row(unit).Chip()))
			sorting.Unfit = append(sorting.Unfit, kit.Slipped(kit.Drawn(nil, row(other).Chip()), "shape.pattern.other"))
		}
	}
	return sorting
}
