package fractions

import (
	"slices"

	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
)

func poseLine(d kit.Dice) kit.Problem {
	bottom := kit.ByLevel(d, d.Between(3, 5), d.Between(5, 8), d.Between(7, 10))
	f := fraction{d.Between(1, bottom-1), bottom}
	labels := make([]string, bottom+1)
	labels[0], labels[bottom] = "0", "1"
	worked := figure.NumberLine{Labels: slices.Clone(labels), Dots: []float32{float32(f.top)}}
	for at := range f.top {
		worked.Hops = append(worked.Hops, figure.Hop{From: float32(at), To: float32(at + 1)})
		worked.Labels[at+1] = fraction{at + 1, bottom}.String()
	}
	return kit.Problem{
		Prompt: kit.Prompt{
			Words:   kit.Say("fractions.line.ask"),
			Picture: figure.NumberLine{Labels: labels, Arrows: []float32{float32(f.top)}}.Picture(),
		},
		Answer: f.value().Within(0, 1),
		Slips: []kit.Slip{
			kit.Slipped(kit.Fraction(f.top+1, bottom+1), "fractions.line.marks", bottom),
			kit.Slipped(kit.Fraction(f.top, bottom+1), "fractions.line.marks", bottom),
			kit.Slipped(kit.Fraction(f.top, bottom-1), "fractions.line.marks", bottom),
			kit.Slipped(kit.Fraction(bottom-f.top, bottom), "fractions.line.end"),
			kit.Slipped(kit.Fraction(f.top+1, bottom), "fractions.line.zero"),
		},
		Others: []kit.Value{kit.Fraction(f.top, bottom+2), kit.Fraction(f.top, bottom+3)},
		Working: kit.Worked(worked.Picture(),
			kit.Say("fractions.line.step", bottom, kit.Fraction(1, bottom)), kit.Say("fractions.line.hops", f.top, f.value())),
	}
}

// lineOf returns a line from 0 in steps of one part, with its whole numbers labelled.
func lineOf(bottom, wholes int, write writing) kit.Placing {
	placing := kit.Placing{Step: kit.Fraction(1, bottom)}
	for top := range bottom*wholes + 1 {
		tick := write(top, bottom)
		if top%bottom == 0 {
			tick = kit.Whole(top / bottom)
			placing.Labelled = append(placing.Labelled, top)
		}
		placing.Ticks = append(placing.Ticks, tick)
	}
	return placing
}

func placeFractions(d kit.Dice) kit.Placing {
	return lineOf(kit.ByLevel(d, d.Between(4, 5), d.Between(6, 8), d.Between(8, 10)), 1, kit.Fraction)
}

func placeEquivalent(d kit.Dice) kit.Placing {
	bottom := kit.ByLevel(d, 6, kit.OneOf(d, 8, 10), 12)
	placing := lineOf(bottom, 1, kit.Fraction)
	placing.Labelled = []int{0, 1, bottom}
	placing.Chip = func(tick int) kit.Value {
		f := fraction{tick, bottom}
		if f.lowest() == f {
			return f.times(2).value()
		}
		return f.lowest().value()
	}
	return placing
}

func placeMixed(d kit.Dice) kit.Placing {
	bottom := kit.ByLevel(d, d.Between(2, 3), d.Between(3, 4), d.Between(4, 6))
	placing := lineOf(bottom, min(12/bottom, 4), kit.Mixed)
	if d.Level > kit.Easy {
		placing.Chip = func(tick int) kit.Value { return kit.Fraction(tick, bottom) }
	}
	return placing
}

func poseMixed(d kit.Dice) kit.Problem {
	part := proper(d, kit.ByLevel(d, []int{3, 4, 5}, []int{3, 4, 5, 6}, []int{5, 6, 7, 8, 9})...)
	wholes, bottom := kit.ByLevel(d, d.Between(1, 2), d.Between(2, 4), d.Between(2, 5)), part.bottom
	top := wholes*bottom + part.top
	improper, mixed := kit.Fraction(top, bottom), kit.Mixed(top, bottom)
	pies := figure.FractionPies(bottom, wholes*bottom, part.top)
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("fractions.mixed.to-improper"), Maths: kit.Line("%v", mixed)},
		Answer: improper.Within(1, 9),
		Slips: []kit.Slip{
			kit.Slipped(kit.Fraction(wholes+part.top, bottom), "fractions.mixed.whole", bottom),
			kit.Slipped(kit.Fraction(wholes*bottom, bottom), "fractions.mixed.extra", part.value()),
			kit.Slipped(kit.Fraction(10*wholes+part.top, bottom), "fractions.mixed.whole", bottom),
			kit.Slipped(kit.Fraction(top+bottom, bottom), "fractions.mixed.count", wholes),
		},
		Working: kit.Worked(pies,
			kit.Say("fractions.mixed.wholes", wholes, bottom, wholes*bottom),
			kit.Line("%v + %v = %v", fraction{wholes * bottom, bottom}, part, improper),
		),
		Form: mark.Notation,
	}
	if d.Heads() {
		problem.Prompt = kit.Prompt{Words: kit.Say("fractions.mixed.to-mixed"), Maths: kit.Line("%v", improper)}
		problem.Answer, problem.Slips = mixed.InSteps(bottom).Within(1, 9), mixedSlips(wholes, part)
		problem.Working.Steps[0] = kit.Say("fractions.mixed.divide", top, bottom, wholes, part.top)
		problem.Working.Steps[1] = kit.Line("%v = %v", improper, mixed)
	}
	if d.Level == kit.Easy {
		problem.Prompt.Picture = pies
	}
	return problem
}

func mixedSlips(wholes int, part fraction) (slips []kit.Slip) {
	bottom, top := part.bottom, wholes*part.bottom+part.top
	if wholes < bottom {
		slips = append(slips, kit.Slipped(kit.Mixed(part.top*bottom+wholes, bottom), "fractions.mixed.swapped", wholes, part.top))
	}
	slips = append(slips, kit.Slipped(kit.Mixed(top+bottom, bottom), "fractions.mixed.count", wholes))
	if wholes > 1 {
		slips = append(slips, kit.Slipped(kit.Mixed(top-bottom, bottom), "fractions.mixed.count", wholes))
	}
	for _, left := range [...]int{part.top - 1, part.top + 1} {
		if left > 0 && left < bottom {
			slips = append(slips, kit.Slipped(kit.Mixed(wholes*bottom+left, bottom), "fractions.mixed.left", top, wholes*bottom, part.top))
		}
	}
	return slips
}

func orderMixed(d kit.Dice) kit.Ordering {
	bottom := kit.ByLevel(d, d.Between(2, 3), d.Between(4, 5), d.Between(6, 8))
	return compare.Ordering(kit.Say("fractions.mixed.tip"), func() kit.Value {
		return kit.OneOf(d, kit.Fraction, kit.Mixed)(d.Between(bottom+1, 4*bottom), bottom)
	})
}
