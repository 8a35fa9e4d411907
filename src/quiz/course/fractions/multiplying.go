package fractions

import (
	"fmt"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func workTimesWhole(f fraction, by int, write writing) kit.Working {
	return kit.Worked(figure.FractionPies(f.bottom, slices.Repeat([]int{f.top}, by)...),
		kit.Say("fractions.times.lots", by, f.top, by*f.top),
		resultLine(fmt.Sprint(f, " × ", by), fraction{f.top * by, f.bottom}, write),
	)
}

func poseTimesWhole(d kit.Dice) kit.Problem {
	f := proper(d, kit.ByLevel(d, []int{5, 7, 8, 9, 10, 11, 12}, []int{3, 4, 5, 6, 7, 8}, []int{4, 5, 6, 8, 9, 10})...)
	by := kit.ByLevel(d, d.Between(2, 3), d.Between(2, 5), d.Between(4, 6))
	if d.Level == kit.Easy {
		f.top = d.Between(1, (f.bottom-1)/by)
		f = f.lowest()
	}
	f = harder(d, f)
	maths, write := kit.Line("%v × %v", f, by), beforeSimplifying(d)
	if d.Heads() {
		maths = kit.Line("%v × %v", by, f)
	}
	return sayingForm(fraction{f.top * by, f.bottom}, kit.Problem{
		Prompt: kit.Prompt{Maths: maths},
		Answer: write(f.top*by, f.bottom),
		Slips: []kit.Slip{
			kit.Slipped(f.times(by).value(), "fractions.times.both", f.value()),
			kit.Slipped(write(f.top+by, f.bottom), "fractions.times.added", by),
			kit.Slipped(kit.Fraction(f.top, f.bottom*by), "fractions.times.bottom", by),
			kit.Slipped(kit.Mixed(by*f.bottom+f.top, f.bottom), "fractions.times.beside", by, f.value()),
		},
		Working: workTimesWhole(f, by, write),
	})
}

func sortTimesWhole(d kit.Dice) kit.Sorting {
	wholes := kit.ByLevel(d, 1, 2, d.Between(2, 3))
	return compare.Equals(kit.Whole(wholes), workTimesWhole(quarter, 4*wholes, kit.Simplest), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		f := proper(d, 2, 3, 4, 5, 6)
		if wholes*f.bottom%f.top != 0 {
			f.top = 1
		}
		by := compare.Near(d, wantsFit, wholes*f.bottom/f.top, 1)
		worth = kit.Simplest(f.top*by, f.bottom)
		return kit.Written(worth.Size, "%v × %v", f, by), worth, func() kit.Working { return workTimesWhole(f, by, kit.Simplest) }
	})
}

func patch(a, b fraction) *quiz.Picture {
	return figure.FractionPatch{Columns: a.bottom, Across: a.top, Rows: b.bottom, Down: b.top}.Picture()
}

func poseProduct(d kit.Dice) kit.Problem {
	a := proper(d, kit.ByLevel(d, []int{2, 3, 4, 5, 6, 7}, []int{3, 4, 5, 7}, []int{5, 6, 7, 8, 9})...)
	b := proper(d, kit.ByLevel(d, []int{2, 3, 4}, []int{2, 3, 4, 5}, []int{3, 4, 5, 6})...)
	if d.Level == kit.Easy {
		b.top = 1
	}
	a = harder(d, a)
	result := fraction{a.top * b.top, a.bottom * b.bottom}
	return sayingForm(result, kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v × %v", a, b)},
		Answer: result.simplest().Within(0, 1),
		Slips: []kit.Slip{
			kit.Slipped(kit.Simplest(result.top, a.bottom+b.bottom), "fractions.product.bottoms", a.bottom, b.bottom),
			kit.Slipped(kit.Simplest(a.top+b.top, result.bottom), "fractions.product.tops", a.top, b.top),
			kit.Slipped(kit.Simplest(a.top*b.bottom, a.bottom*b.top), "fractions.product.crossed"),
			kit.Slipped(kit.Simplest(result.top, a.bottom*(b.bottom+1)), "fractions.product.bottoms", a.bottom, b.bottom),
			kit.Slipped(kit.Simplest(result.top, (a.bottom+1)*b.bottom), "fractions.product.bottoms", a.bottom, b.bottom),
		},
		Others: neighbours(result.lowest()),
		Working: kit.Worked(patch(a, b),
			kit.Say("fractions.product.all", a.bottom, b.bottom, result.bottom),
			kit.Say("fractions.product.starred", a.top, b.top, result.top),
			resultLine(fmt.Sprint(a, " × ", b), result, kit.Simplest),
		),
	})
}

func pairProducts(d kit.Dice) kit.Pairing {
	total := kit.ByLevel(d, fraction{1, 12}, fraction{1, 6}, fraction{1, 4})
	pairing := kit.Pairing{Op: bank.Times, Total: total.value(), Show: showProduct}
	for _, a := range [...]fraction{{1, 2}, {1, 3}, {2, 3}, {3, 4}, {2, 5}, {3, 5}, {4, 5}, {5, 6}, {7, 8}} {
		b := fraction{total.top * a.bottom, total.bottom * a.top}.lowest()
		isTaken := slices.ContainsFunc(pairing.Pairs, func(pair [2]kit.Value) bool { return pair[0].String() == b.String() })
		if !isTaken && b.top < b.bottom && b.bottom <= 16 {
			pairing.Pairs = append(pairing.Pairs, [2]kit.Value{a.value(), b.value()})
		}
	}
	return pairing
}

// showProduct puts the finer fraction across, where there is more room.
func showProduct(pair [2]kit.Value) *quiz.Picture {
	a, b := fractionOf(pair[0]), fractionOf(pair[1])
	if a.bottom < b.bottom {
		a, b = b, a
	}
	return patch(a, b)
}

func workQuotient(f fraction, by int) kit.Working {
	result := fraction{f.top, f.bottom * by}
	return kit.Worked(patch(f, fraction{1, by}),
		kit.Say("fractions.divide.share", by, kit.Fraction(1, by)),
		kit.Say("fractions.product.all", f.bottom, by, result.bottom),
		resultLine(fmt.Sprint(f, " ÷ ", by), result, kit.Simplest),
	)
}

func poseQuotient(d kit.Dice) kit.Problem {
	f := proper(d, kit.ByLevel(d, []int{2, 3, 4, 5, 6, 7}, []int{3, 4, 5, 7}, []int{5, 7, 8, 9, 10})...)
	by := d.Between(2, kit.ByLevel(d, 4, 5, 6))
	if d.Level == kit.Easy {
		f.top = 1
	}
	f = harder(d, f)
	result := fraction{f.top, f.bottom * by}
	return sayingForm(result, kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v ÷ %v", f, by)},
		Answer: result.simplest().Within(0, 1),
		Slips: []kit.Slip{
			kit.Slipped(kit.Simplest(f.top*by, f.bottom), "fractions.divide.multiplied", by),
			kit.Slipped(kit.Simplest(f.top, f.bottom+by), "fractions.divide.cut", f.bottom, by),
			kit.Slipped(kit.Simplest(1, result.bottom), "fractions.divide.each", f.top),
			kit.Slipped(kit.Simplest(f.top, f.bottom*(by+1)), "fractions.divide.cut", f.bottom, by),
			kit.Slipped(kit.Simplest(f.top, (f.bottom+1)*by), "fractions.divide.cut", f.bottom, by),
		},
		Others:  neighbours(result.lowest()),
		Working: workQuotient(f, by),
	})
}

func sortQuotients(d kit.Dice) kit.Sorting {
	bottom := kit.ByLevel(d, 6, kit.OneOf(d, 8, 10), 12)
	return compare.Equals(kit.Fraction(1, bottom), workQuotient(half, bottom/2), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		top := d.Between(2, min(bottom-1, 8))
		f, by := fraction{top, bottom}.lowest(), max(compare.Near(d, wantsFit, top, 2), 2)
		worth = kit.Simplest(f.top, f.bottom*by)
		return kit.Written(worth.Size, "%v ÷ %v", f, by), worth, func() kit.Working { return workQuotient(f, by) }
	})
}
