package fractions

import (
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
	f := proper(d, kit.ByLevel(d, []int{2, 3, 4}, []int{3, 4, 5}, []int{4, 5, 6, 7, 8})...)
	by := d.Between(2, kit.ByLevel(d, 16, 24, mostParts)/f.bottom)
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
	return compare.Equals(f.value(), workEquivalent(f, 2), func(wantsFit bool) (chip, worth kit.Value) {
		other := f.times(d.Between(2, 6))
		if d.Heads() {
			other.top = compare.Near(d, wantsFit, other.top, 1)
		} else {
			other.bottom = compare.Near(d, wantsFit, other.bottom, 1)
		}
		return other.value(), other.value()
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

func poseSimplify(d kit.Dice) kit.Problem {
	f := proper(d, kit.ByLevel(d, []int{3, 4, 5, 6}, []int{4, 5, 6, 7, 8}, []int{3, 4, 5, 7, 8, 9})...)
	by := d.Between(kit.ByLevel(d, 2, 3, 4), kit.ByLevel(d, 3, 4, mostParts/f.bottom))
	given := f.times(by)
	slips := []kit.Slip{
		kit.Slipped(kit.Fraction(f.top, given.bottom), "fractions.simple.same", by),
		kit.Slipped(kit.Fraction(given.top-by, given.bottom-by), "fractions.simple.subtracted", by),
		kit.Slipped(kit.Fraction(f.top, f.bottom+1), "fractions.simple.check", given.bottom, by, f.bottom),
		kit.Slipped(kit.Fraction(f.top, f.bottom-1), "fractions.simple.check", given.bottom, by, f.bottom),
		kit.Slipped(kit.Fraction(f.top+1, f.bottom), "fractions.simple.check", given.top, by, f.top),
		kit.Slipped(kit.Fraction(f.top-1, f.bottom), "fractions.simple.check", given.top, by, f.top),
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("fractions.simple.ask"), Maths: kit.Line("%v", given)},
		Answer:  f.value().Within(0, 1),
		Slips:   slips,
		Others:  neighbours(f),
		Working: workSimplify(given),
		Form:    mark.Simplest,
	}
}

func sortSimplest(d kit.Dice) kit.Sorting {
	most := kit.ByLevel(d, 10, 16, 28)
	return compare.Sorting(kit.Prompt{Words: kit.Say("fractions.simple.sort")}, workSimplify(fraction{6, 9}), func(bool) kit.Slip {
		bottom := d.Between(most/2-1, most)
		f := fraction{d.Between(2, bottom-1), bottom}
		if f.lowest() == f {
			return kit.Slip{Value: f.value()}
		}
		return kit.Slipped(f.value(), "fractions.simple.further", f.top, f.bottom, compare.CommonFactor(f.top, f.bottom), f.lowest().value())
	})
}
