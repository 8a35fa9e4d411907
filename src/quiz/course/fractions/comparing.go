package fractions

import (
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func poseSimpleComparison(d kit.Dice) kit.Problem {
	var a, b fraction
	why, rule := kit.Say("fractions.compare.bottoms"), kit.Say("fractions.compare.smaller-parts")
	switch form := d.IntN(5); {
	case form == 0:
		a, b = sameAmounts(d)
		why, rule = kit.Say("fractions.compare.same", a.value(), b.value()), kit.Say("fractions.compare.level")
	case form <= kit.ByLevel(d, 3, 2, 1):
		bottom := d.Between(4, kit.ByLevel(d, 6, 10, 12))
		tops := d.Several(2, 1, bottom-1)
		a, b = fraction{tops[0], bottom}, fraction{tops[1], bottom}
		why = kit.Say("fractions.compare.tops", max(a.top, b.top), min(a.top, b.top))
		rule = kit.Say("fractions.compare.same-parts")
	default:
		top := kit.ByLevel(d, 1, 1, d.Between(2, 4))
		bottoms := d.Several(2, top+1, kit.ByLevel(d, 6, 10, 12))
		a, b = fraction{top, bottoms[0]}, fraction{top, bottoms[1]}
	}
	problem := compare.Signs(a.value(), b.value(), why, kit.Worked(figure.FractionWall(a.bar(), b.bar()), rule))
	if d.Level == kit.Easy {
		problem.Prompt.Picture = figure.SmallFractionWall(a.bar(), b.bar())
	}
	return problem
}

// sameAmounts returns two ways of writing a whole or a half.
func sameAmounts(d kit.Dice) (a, b fraction) {
	if d.Heads() {
		bottoms := d.Several(2, 2, 8)
		return fraction{bottoms[0], bottoms[0]}, fraction{bottoms[1], bottoms[1]}
	}
	return half, half.times(d.Between(2, 5))
}

func orderSimple(d kit.Dice) kit.Ordering {
	if d.Level == kit.Easy {
		bottom := d.Between(7, 10)
		return compare.Ordering(kit.Say("fractions.compare.same-parts"), func() kit.Value { return kit.Fraction(d.Between(1, bottom), bottom) })
	}
	top := kit.ByLevel(d, 1, 1, d.Between(2, 3))
	return compare.Ordering(kit.Say("fractions.compare.smaller-parts"), func() kit.Value { return kit.Fraction(top, d.Between(top+1, 12)) })
}

func poseComparison(d kit.Dice) kit.Problem {
	a := proper(d, kit.ByLevel(d, []int{2, 3, 4}, []int{3, 4, 5, 6}, []int{3, 4, 5, 6})...)
	b := a.times(d.Between(2, kit.ByLevel(d, 3, 4, 4)))
	switch {
	case d.IntN(4) == 0:
	case d.Level == kit.Hard:
		a, b = closePair(d)
	case b.top == b.bottom-1 || d.Heads():
		b.top--
	default:
		b.top++
	}
	if d.Heads() {
		a, b = b, a
	}
	common := compare.CommonMultiple(a.bottom, b.bottom)
	working := kit.Worked(nil, kit.Say("fractions.common", common))
	var bars []figure.FractionBar
	for i, f := range [...]fraction{a, b} {
		bars = append(bars, f.bar())
		bars[len(bars)-1].IsOther = i == 1
		if f.bottom != common {
			working.Steps = append(working.Steps, kit.Line("%v = %v", f, f.over(common)))
			bars = append(bars, figure.FractionBar{Label: f.over(common).String(), Parts: common, Shaded: f.over(common).top, IsOther: i == 1})
		}
	}
	working.Picture = figure.FractionWall(bars...)
	why := kit.Say("fractions.compare.unlike", a.over(common).value(), b.over(common).value())
	if a.lowest() == b.lowest() {
		why, working = kit.Say("fractions.compare.same", a.value(), b.value()), workEquivalent(a.lowest(), common/a.lowest().bottom)
		working.Steps = working.Steps[:2]
	}
	return compare.Signs(a.value(), b.value(), why, working)
}

// closePair returns two unlike fractions that are too near each other to be compared at a glance.
func closePair(d kit.Dice) (a, b fraction) {
	const widestGap = 6 // a sixth
	for {
		a, b = unlikePair(d)
		gap := a.top*b.bottom - b.top*a.bottom
		if a.top != b.top && widestGap*max(gap, -gap) <= a.bottom*b.bottom {
			return a, b
		}
	}
}

func orderUnlike(d kit.Dice) kit.Ordering {
	common := kit.ByLevel(d, 8, kit.OneOf(d, 10, 12), kit.OneOf(d, 12, 18, 20))
	return compare.Ordering(kit.Say("fractions.common", common), func() kit.Value { return kit.Simplest(d.Between(1, common-1), common) })
}

func workAgainstHalf(f fraction) kit.Working {
	return kit.Worked(figure.FractionWall(half.bar(), f.bar()),
		kit.Say("fractions.compare.halve"), kit.Line("%v %s %v", f, compare.Sign(f.value(), half.value()), half))
}

func sortAgainstHalf(d kit.Dice) kit.Sorting {
	isMore := d.Heads()
	rule, example := kit.Prompt{Words: kit.Say("fractions.compare.sort-less"), Maths: kit.Line("%v", half)}, fraction{3, 8}
	if isMore {
		rule.Words, example = kit.Say("fractions.compare.sort-more"), fraction{5, 8}
	}
	return compare.Sorting(rule, workAgainstHalf(example), func(bool) kit.Slip {
		bottom := kit.ByLevel(d, 2*d.Between(2, 5), d.Between(3, 12), d.Between(7, 20))
		f := fraction{d.Between(max(bottom/2-2, 1), min(bottom/2+2, bottom-1)), bottom}
		switch {
		case f.lowest() == half:
			return compare.Explained(kit.Slipped(f.value(), "fractions.compare.same", f.value(), half.value()), workAgainstHalf(f))
		case f.isLess(half) != isMore:
			return kit.Slip{Value: f.value()}
		case isMore:
			return compare.Explained(kit.Slipped(f.value(), "fractions.compare.under-half", f.top, bottom), workAgainstHalf(f))
		}
		return compare.Explained(kit.Slipped(f.value(), "fractions.compare.over-half", f.top, bottom), workAgainstHalf(f))
	})
}
