package fractions

import (
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

var half, quarter = fraction{1, 2}, fraction{1, 4}

// shapeOf returns any shape that shows a fraction.
func shapeOf(d kit.Dice, f fraction) figure.CutShape {
	cuts := []figure.Cut{figure.PieCut, figure.BarCut}
	if f.bottom%2 == 0 {
		cuts = append(cuts, figure.TileCut)
	}
	if f.bottom == 2 || f.bottom == 4 {
		cuts = append(cuts, figure.KiteCut)
	}
	shape := figure.CutShape{Cut: kit.OneOf(d, cuts...), Parts: f.bottom, Shaded: f.top}
	if d.Level > kit.Easy {
		shape.First = d.IntN(f.bottom - f.top + 1)
	}
	return shape
}

func chipOf(shape figure.CutShape) kit.Value { return kit.Drawn(nil, shape.OnChip()) }

// wrongShape is a shape that does not show the fraction that is asked for.
type wrongShape struct {
	shape figure.CutShape
	why   words.Phrase
}

func (w wrongShape) slip() kit.Slip { return kit.Slip{Value: chipOf(w.shape), Why: w.why} }

func (w wrongShape) working() kit.Working {
	if w.shape.IsUneven {
		return kit.Worked(w.shape.Numbered(), kit.Say("fractions.shape.must-match"))
	}
	return workShape(w.shape)
}

// unevenlyCut has as many parts as a unit fraction needs, but of different sizes.
func unevenlyCut(d kit.Dice, f fraction) wrongShape {
	uneven := figure.CutShape{Cut: kit.OneOf(d, figure.PieCut, figure.BarCut), Parts: f.bottom, Shaded: 1, IsUneven: true}
	return wrongShape{uneven, kit.Say("fractions.shape.uneven")}
}

// notShowing returns a picture that does not show a fraction, with why.
func notShowing(d kit.Dice, f fraction) wrongShape {
	if f.top == 1 && d.IntN(3) == 0 {
		return unevenlyCut(d, f)
	}
	for {
		bottom := kit.OneOf(d, 2, 3, 4, f.bottom, f.bottom+f.top)
		other := fraction{kit.OneOf(d, f.top, f.top, d.Between(1, bottom)), bottom}
		switch {
		case other.top >= bottom && bottom != f.bottom, other.top > bottom, other.lowest() == f.lowest():
		case bottom == f.bottom:
			return wrongShape{shapeOf(d, other), kit.Say("fractions.shape.coloured", other.top, f.top)}
		default:
			return wrongShape{shapeOf(d, other), kit.Say("fractions.shape.parts", bottom, f.bottom)}
		}
	}
}

func workShape(shape figure.CutShape) kit.Working {
	return kit.Worked(shape.Numbered(),
		kit.Say("fractions.shape.equal", shape.Parts),
		kit.Say("fractions.shape.is", shape.Shaded, shape.Parts, kit.Fraction(shape.Shaded, shape.Parts)),
	)
}

// showRule asks for halves or quarters. It shows one, since the child may not read the words or the fraction.
func showRule(d kit.Dice, f fraction, ofHalf, ofQuarter words.ID) kit.Prompt {
	prompt := kit.Prompt{Words: kit.Say(ofHalf), Maths: kit.Line("%v", f), Picture: shapeOf(d, f).Picture()}
	if f == quarter {
		prompt.Words = kit.Say(ofQuarter)
	}
	return prompt
}

// poseHalves shows an example only at the easy level, and then in another shape than the answer's.
func poseHalves(d kit.Dice) kit.Problem {
	f := kit.ByLevel(d, kit.OneOf(d, half, half, quarter), kit.OneOf(d, half, quarter), kit.OneOf(d, half, quarter, quarter))
	shape := shapeOf(d, f)
	problem := kit.Problem{
		Prompt:       showRule(d, f, "fractions.half.which", "fractions.quarter.which"),
		Answer:       chipOf(shape),
		Working:      workShape(shape),
		NeedsChoices: true,
	}
	problem.Prompt.Picture = nil
	switch d.Level {
	case kit.Easy:
		example := shapeOf(d, f)
		for example.Cut == shape.Cut {
			example = shapeOf(d, f)
		}
		problem.Prompt.Picture = example.Picture()
	case kit.Hard:
		problem.Slips = []kit.Slip{unevenlyCut(d, f).slip()}
	default:
	}
	for range 12 {
		problem.Slips = append(problem.Slips, notShowing(d, f).slip())
	}
	return problem
}

func sortShowing(d kit.Dice, rule kit.Prompt, f fraction) kit.Sorting {
	return compare.Sorting(rule, workShape(shapeOf(d, f)), func(wantsFit bool) kit.Slip {
		if wantsFit {
			return kit.Slip{Value: chipOf(shapeOf(d, f))}
		}
		wrong := notShowing(d, f)
		return compare.Explained(wrong.slip(), wrong.working())
	})
}

func sortHalves(d kit.Dice) kit.Sorting {
	f := kit.ByLevel(d, half, kit.OneOf(d, half, quarter), quarter)
	return sortShowing(d, showRule(d, f, "fractions.half.sort", "fractions.quarter.sort"), f)
}

func poseName(d kit.Dice) kit.Problem {
	bottom := kit.ByLevel(d, d.Between(2, 4), d.Between(3, 6), d.Between(5, 8))
	f := fraction{d.Between(kit.ByLevel(d, 1, 1, 2), kit.ByLevel(d, 1, bottom-1, bottom-1)), bottom}
	shape, plain := shapeOf(d, f), bottom-f.top
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("fractions.name.ask"), Picture: shape.Picture()},
		Answer: f.value().Within(0, 1),
		Slips: []kit.Slip{
			kit.Slipped(kit.Fraction(f.top, plain), "fractions.name.all", bottom),
			kit.Slipped(kit.Fraction(plain, bottom), "fractions.name.plain"),
			kit.Slipped(kit.Fraction(f.top, bottom+1), "fractions.name.all", bottom),
			kit.Slipped(kit.Fraction(f.top, bottom+2), "fractions.name.all", bottom),
		},
		Others:  []kit.Value{kit.Fraction(f.top, bottom+3), kit.Fraction(f.top, bottom+4), kit.Fraction(f.top+1, bottom+1), kit.Fraction(bottom, bottom+1)},
		Working: workShape(shape),
	}
	if f.top > 1 {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Fraction(bottom, f.top), "fractions.name.upside", bottom))
	}
	return problem
}

func sortNamed(d kit.Dice) kit.Sorting {
	f := kit.ByLevel(d, quarter, fraction{3, 4}, kit.OneOf(d, fraction{3, 4}, fraction{1, 6}, fraction{3, 8}, fraction{5, 6}))
	return sortShowing(d, kit.Prompt{Words: kit.Say("fractions.name.sort"), Maths: kit.Line("%v", f)}, f)
}

func orderPies(d kit.Dice) kit.Ordering {
	return compare.Ordering(kit.Say("fractions.name.tip"), func() kit.Value {
		bottom := kit.ByLevel(d, 6, 8, d.Between(2, 4))
		shape := figure.CutShape{Parts: bottom, Shaded: d.Between(1, bottom)}
		return kit.Drawn(kit.Ratio(shape.Shaded, bottom), shape.OnChip())
	})
}
