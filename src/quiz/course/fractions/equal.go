package fractions

import (
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
)

// mostParts is the finest that a bar can be cut and still be counted.
const mostParts = 36

func workEquivalent(f fraction, by int) kit.Working {
	return kit.Worked(figure.FractionWall(f.bar(), f.times(by).bar()),
		kit.Say("fractions.equal.cut", by),
		kit.Say("fractions.equal.both", f.top, f.bottom, by, f.top*by, f.bottom*by),
		kit.Line("%v = %v", f, f.times(by)),
	)
}

func poseEquivalent(d kit.Dice) kit.Problem {
	f := harder(d, proper(d, kit.ByLevel(d, []int{2, 3, 4}, []int{3, 4, 5}, []int{4, 5, 7, 8, 9})...))
	by := d.Between(2, kit.ByLevel(d, 20, 27, mostParts)/f.bottom)
	to := f.times(by)
	known, wanted, maths := f.bottom, f.top, kit.Line("%v = %s/%v", f, quiz.Gap, to.bottom)
	if d.Level > kit.Easy && d.Heads() {
		known, wanted, maths = f.top, f.bottom, kit.Line("%v = %v/%s", f, to.top, quiz.Gap)
	}
	problem := kit.Problem{
		Prompt: kit.Prompt{Maths: maths},
		Answer: kit.Whole(wanted*by).InSteps(wanted).Within(1, 99),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(wanted+known*by-known), "fractions.equal.added", known*by-known),
			kit.Slipped(kit.Whole(wanted*(by+1)), "fractions.equal.by", known, by, known*by, wanted),
			kit.Slipped(kit.Whole(wanted*(by-1)), "fractions.equal.by", known, by, known*by, wanted),
		},
		Working: workEquivalent(f, by),
	}
	if wanted > 1 {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(wanted), "fractions.equal.one-side", by))
	}
	if d.Level == kit.Easy {
		problem.Prompt.Picture = figure.SmallFractionWall(figure.FractionBar{Parts: f.bottom, Shaded: f.top}, figure.FractionBar{Parts: to.bottom})
	}
	return problem
}

func sortEquivalent(d kit.Dice) kit.Sorting {
	f := proper(d, kit.ByLevel(d, []int{2}, []int{3, 4}, []int{3, 4, 5})...)
	return compare.Equals(f.value(), workEquivalent(f, 2), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		equal := f.times(d.Between(2, 6))
		other := equal
		if d.Heads() {
			other.top = compare.Near(d, wantsFit, other.top, 1)
		} else {
			other.bottom = compare.Near(d, wantsFit, other.bottom, 1)
		}
		return other.value(), other.value(), func() kit.Working {
			return kit.Worked(figure.FractionWall(f.bar(), equal.bar(), other.bar()),
				kit.Line("%v = %v", f, equal), kit.Line("%v %s %v", other, compare.Sign(other.value(), equal.value()), equal))
		}
	})
}

func workSimplify(f fraction) kit.Working {
	lowest := f.lowest()
	by := f.top / lowest.top
	return kit.Worked(figure.FractionWall(f.bar(), lowest.bar()),
		kit.Say("fractions.simple.factor", f.top, f.bottom, by),
		kit.Say("fractions.simple.both", f.top, f.bottom, by, lowest.top, lowest.bottom),
		kit.Line("%v = %v", f, lowest),
	)
}

// A simplified answer, and each wrong one beside it, has a denominator from coarsest to finest.
const coarsest, finest = 3, 9

func poseSimplify(d kit.Dice) kit.Problem {
	f := proper(d, d.Between(coarsest, finest))
	by := d.Between(kit.ByLevel(d, 2, 3, 4), kit.ByLevel(d, min(18/f.bottom, 3), 4, mostParts/f.bottom))
	given := f.times(by)
	problem := kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("fractions.simple.ask"), Maths: kit.Line("%v", given)},
		Answer:  f.value().Alone(),
		Slips:   simplifyingSlips(f, by),
		Working: workSimplify(given),
		Form:    mark.Simplest,
	}
	for _, left := range [...]int{2, 3} {
		if by > left && by%left == 0 && d.Heads() {
			// Stopping too soon leaves a fraction of the same size, so these choices go by how they are written.
			problem.Answer, problem.NeedsChoices = kit.Written(nil, "%v", f), true
			problem.Slips = slices.Insert(problem.Slips, 0, kit.Slipped(f.times(left).value(), "fractions.simple.unfinished", left))
			for i := range problem.Slips {
				problem.Slips[i].Value.Size = nil
			}
			break
		}
	}
	return problem
}

// simplifyingSlips has wrong divisions only where they leave a simplest form, since any other is ruled out at a glance.
func simplifyingSlips(f fraction, by int) []kit.Slip {
	given := f.times(by)
	slips := []kit.Slip{
		kit.Slipped(kit.Fraction(f.top, given.bottom), "fractions.simple.same", by),
		kit.Slipped(kit.Fraction(given.top-by, given.bottom-by), "fractions.simple.subtracted", by),
	}
	for bottom := coarsest; bottom <= finest; bottom++ {
		for _, way := range [...]int{-1, 1} {
			near := nextSimplest(f, bottom, way)
			switch {
			case near.top < 1 || near.top >= bottom:
			case bottom != f.bottom:
				slips = append(slips, kit.Slipped(near.value(), "fractions.simple.check", given.bottom, by, f.bottom))
			default:
				slips = append(slips, kit.Slipped(near.value(), "fractions.simple.check", given.top, by, f.top))
			}
		}
	}
	return slips
}

// nextSimplest returns the first simplest form with a denominator that lies below a fraction, or with a way of 1 above it.
func nextSimplest(f fraction, bottom, way int) fraction {
	near := fraction{f.top * bottom / f.bottom, bottom}
	for near.top*way*f.bottom <= f.top*way*bottom || near.top > 0 && near.lowest() != near {
		near.top += way
	}
	return near
}

func sortSimplest(d kit.Dice) kit.Sorting {
	most := kit.ByLevel(d, 10, 16, 28)
	return compare.Sorting(kit.Prompt{Words: kit.Say("fractions.simple.sort")}, workSimplify(fraction{6, 9}), func(bool) kit.Slip {
		bottom := d.Between(most/2-1, most)
		f := fraction{d.Between(2, bottom-1), bottom}
		if f.lowest() == f {
			return kit.Slip{Value: f.value()}
		}
		slip := kit.Slipped(f.value(), "fractions.simple.further", f.top, f.bottom, compare.CommonFactor(f.top, f.bottom), f.lowest().value())
		return compare.Explained(slip, workSimplify(f))
	})
}
