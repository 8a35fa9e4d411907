package fractions

import (
	"fmt"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// sumBars draws two numbers of parts put together, running on into a second whole if they must.
func sumBars(first, second, bottom int) []figure.FractionBar {
	total := first + second
	bars := []figure.FractionBar{{Parts: bottom, Shaded: first, Added: min(total, bottom) - first}}
	if total > bottom {
		bars[0].Label = "1"
		bars = append(bars, figure.FractionBar{Parts: bottom, Added: total - bottom})
		total -= bottom
	}
	bars[len(bars)-1].Label = fraction{total, bottom}.String()
	return bars
}

func poseLikeSum(d kit.Dice) kit.Problem {
	bottom := kit.ByLevel(d, d.Between(4, 7), d.Between(6, 10), d.Between(8, 12))
	total := d.Between(kit.ByLevel(d, 2, 3, 5), bottom-1)
	a := fraction{d.Between(1, total-1), bottom}
	b, sum := fraction{total - a.top, bottom}, fraction{total, bottom}
	addend := b.bar()
	addend.IsOther = true
	problem := kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v + %v", a, b)},
		Answer: sum.value(),
		Slips: []kit.Slip{
			kit.Slipped(kit.Fraction(total, 2*bottom), "fractions.like.bottoms", bottom),
			kit.Slipped(kit.Fraction(a.top*b.top, bottom), "fractions.like.tops", a.top, b.top),
			kit.Slipped(kit.Fraction(total+1, bottom), "fractions.like.tops", a.top, b.top),
			kit.Slipped(kit.Fraction(total-1, bottom), "fractions.like.tops", a.top, b.top),
		},
		Others: []kit.Value{kit.Fraction(total+1, 2*bottom), kit.Fraction(total-1, 2*bottom)},
		Working: kit.Worked(figure.FractionWall(a.bar(), addend, sumBars(a.top, b.top, bottom)[0]),
			kit.Say("fractions.like.size", kit.Fraction(1, bottom)),
			kit.Say("fractions.like.count", kit.Line("%v + %v = %v", a.top, b.top, total)),
			kit.Line("%v + %v = %v", a, b, sum),
		),
	}
	switch {
	case d.Level == kit.Easy:
		problem.Prompt.Picture = figure.SmallFractionWall(figure.FractionBar{Parts: bottom, Shaded: a.top, Added: b.top})
	case d.Level == kit.Hard && d.Heads():
		problem.Prompt.Maths, problem.Answer, problem.Others = kit.Line("%v + %s = %v", a, quiz.Gap, sum), b.value(), nil
		problem.Slips = []kit.Slip{
			kit.Slipped(kit.Fraction(total+a.top, bottom), "fractions.like.missing", a.top, total),
			kit.Slipped(kit.Fraction(b.top+1, bottom), "fractions.like.missing", a.top, total),
			kit.Slipped(kit.Fraction(b.top-1, bottom), "fractions.like.missing", a.top, total),
		}
	}
	return problem
}

func workLikeDifference(from, taken fraction) kit.Working {
	left := fraction{from.top - taken.top, from.bottom}
	start := from.bar()
	start.Crossed = taken.top
	return kit.Worked(figure.FractionWall(start, left.bar()),
		kit.Say("fractions.like.size", kit.Fraction(1, from.bottom)),
		kit.Say("fractions.like.count", kit.Line("%v − %v = %v", from.top, taken.top, left.top)),
		kit.Line("%v − %v = %v", from, taken, left),
	)
}

func poseLikeDifference(d kit.Dice) kit.Problem {
	bottom := kit.ByLevel(d, d.Between(5, 8), d.Between(7, 10), d.Between(7, 12))
	left := d.Between(kit.ByLevel(d, 1, 2, 2), bottom-2)
	from := fraction{d.Between(left+1, bottom-1), bottom}
	if d.Level == kit.Hard && d.Heads() {
		from.top = bottom
	}
	taken := fraction{from.top - left, bottom}
	problem := kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v − %v", from, taken)},
		Answer: kit.Fraction(left, bottom).Within(0, 2),
		Slips: []kit.Slip{
			kit.Slipped(kit.OneOf(d, kit.Whole(left), kit.Fraction(left, 2*bottom)), "fractions.like.keep", bottom),
			kit.Slipped(kit.Fraction(from.top+taken.top, bottom), "fractions.added"),
			kit.Slipped(taken.value(), "fractions.like.taken", taken.value()),
		},
		Others:  []kit.Value{kit.Fraction(left+1, 2*bottom), kit.Fraction(left, bottom+taken.top)},
		Working: workLikeDifference(from, taken),
	}
	switch {
	case from.top == bottom:
		problem.Prompt.Maths = kit.Line("1 − %v", taken)
		problem.Working.Steps[0] = kit.Line("1 = %v", from)
	case d.Level == kit.Easy:
		problem.Prompt.Picture = figure.SmallFractionWall(figure.FractionBar{Parts: bottom, Shaded: from.top, Crossed: taken.top})
	}
	return problem
}

func sortDifferences(d kit.Dice) kit.Sorting {
	bottom := kit.ByLevel(d, d.Between(7, 8), 9, d.Between(10, 12))
	left := d.Between(2, bottom-4)
	working := workLikeDifference(fraction{left + 2, bottom}, fraction{2, bottom})
	return compare.Equals(kit.Fraction(left, bottom), working, func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		result := compare.Near(d, wantsFit, left, 1)
		from := d.Between(result+1, bottom)
		worth = kit.Fraction(result, bottom)
		start, taken := fraction{from, bottom}, fraction{from - result, bottom}
		return kit.Written(worth.Size, "%v − %v", start, taken), worth, func() kit.Working { return workLikeDifference(start, taken) }
	})
}

// pairsMaking pairs the numbers of parts that make a total, and writes each by a function.
func pairsMaking(total fraction, write writing) kit.Pairing {
	pairing := kit.Pairing{Op: bank.Plus, Total: total.simplest()}
	for top := 1; 2*top <= total.top; top++ {
		pairing.Pairs = append(pairing.Pairs, [2]kit.Value{write(top, total.bottom), write(total.top-top, total.bottom)})
	}
	pairing.Show = func(pair [2]kit.Value) *quiz.Picture {
		first := fractionOf(pair[0]).over(total.bottom).top
		return figure.FractionWall(append([]figure.FractionBar{
			{Label: pair[0].String(), Parts: total.bottom, Shaded: first},
			{Label: pair[1].String(), Parts: total.bottom, Shaded: total.top - first, IsOther: true},
		}, sumBars(first, total.top-first, total.bottom)...)...)
	}
	return pairing
}

func pairLike(d kit.Dice) kit.Pairing {
	bottom := kit.ByLevel(d, d.Between(8, 9), 10, d.Between(11, 12))
	return pairsMaking(fraction{bottom, bottom}, kit.Fraction)
}

// pairRelated writes one of each pair in smaller parts than the other, so that their tops cannot just be added.
func pairRelated(d kit.Dice) kit.Pairing {
	bottom := kit.ByLevel(d, 8, 10, 12)
	return pairsMaking(fraction{bottom, bottom}, func(top, bottom int) kit.Value {
		f := fraction{top, bottom}.lowest()
		if 2*top > bottom {
			f = f.times(2)
		}
		return f.value()
	})
}

func pairUnlike(d kit.Dice) kit.Pairing {
	return pairsMaking(kit.ByLevel(d, fraction{9, 12}, kit.OneOf(d, fraction{10, 12}, fraction{11, 12}), fraction{12, 24}), kit.Simplest)
}

func poseRelated(d kit.Dice) kit.Problem {
	a := proper(d, kit.ByLevel(d, []int{2, 3, 4}, []int{2, 3, 4, 5}, []int{3, 4, 5, 6})...)
	b := proper(d, a.bottom*d.Between(2, kit.ByLevel(d, 8, 12, 18)/a.bottom))
	return poseEither(d, a, b, beforeSimplifying(d))
}

// unlikePair returns two fractions, neither of whose bottoms divides the other.
func unlikePair(d kit.Dice) (a, b fraction) {
	bottoms := kit.OneOf(d, kit.ByLevel(d,
		[][2]int{{2, 3}, {2, 5}, {3, 4}, {3, 5}, {2, 7}},
		[][2]int{{3, 4}, {3, 5}, {4, 5}, {4, 6}, {3, 7}, {2, 9}},
		[][2]int{{4, 6}, {6, 8}, {6, 9}, {4, 10}, {5, 6}, {3, 8}, {4, 7}, {8, 12}},
	)...)
	return proper(d, bottoms[0]), proper(d, bottoms[1])
}

func poseUnlike(d kit.Dice) kit.Problem {
	a, b := unlikePair(d)
	return poseEither(d, a, b, kit.Simplest)
}

// poseEither adds or subtracts. Only the hard level has sums of more than 1.
func poseEither(d kit.Dice, a, b fraction, write writing) kit.Problem {
	isOverOne := fraction{b.bottom - b.top, b.bottom}.isLess(a)
	if isOverOne && d.Level < kit.Hard || !isOverOne && d.IntN(4) == 0 {
		if a.isLess(b) {
			a, b = b, a
		}
		return askDifference(a, b, write)
	}
	if d.Heads() {
		a, b = b, a
	}
	return askSum(a, b, write)
}

// renamed is the working up to the point where both fractions have one bottom.
func renamed(a, b fraction, last ...figure.FractionBar) kit.Working {
	common := compare.CommonMultiple(a.bottom, b.bottom)
	second := b.bar()
	second.IsOther = true
	working := kit.Worked(figure.FractionWall(append([]figure.FractionBar{a.bar(), second}, last...)...), kit.Say("fractions.common", common))
	for _, f := range [...]fraction{a, b} {
		if f.bottom != common {
			working.Steps = append(working.Steps, kit.Line("%v = %v", f, f.over(common)))
		}
	}
	return working
}

func askSum(a, b fraction, write writing) kit.Problem {
	common := compare.CommonMultiple(a.bottom, b.bottom)
	x, y := a.over(common), b.over(common)
	sum := fraction{x.top + y.top, common}
	working := renamed(a, b, sumBars(x.top, y.top, common)...)
	working.Steps = append(working.Steps, resultLine(fmt.Sprint(x, " + ", y), sum, write))
	return sayingForm(sum, kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v + %v", a, b)},
		Answer: write(sum.top, common).Within(0, 2),
		Slips: []kit.Slip{
			kit.Slipped(kit.Fraction(a.top+b.top, a.bottom+b.bottom), "fractions.unlike.added"),
			kit.Slipped(kit.Fraction(a.top+b.top, common), "fractions.unlike.tops"),
			kit.Slipped(kit.Fraction(sum.top, 2*common), "fractions.like.bottoms", common),
			kit.Slipped(kit.Fraction(a.top+b.top, max(a.bottom, b.bottom)), "fractions.unlike.sizes"),
			kit.Slipped(kit.Mixed(sum.top+1, common), "fractions.like.tops", x.top, y.top),
			kit.Slipped(kit.Mixed(sum.top-1, common), "fractions.like.tops", x.top, y.top),
		},
		Working: working,
	})
}

func askDifference(a, b fraction, write writing) kit.Problem {
	common := compare.CommonMultiple(a.bottom, b.bottom)
	x, y := a.over(common), b.over(common)
	left := fraction{x.top - y.top, common}
	start := x.bar()
	start.Crossed = y.top
	working := renamed(a, b, start)
	working.Steps = append(working.Steps, resultLine(fmt.Sprint(x, " − ", y), left, write))
	tops := max(a.top-b.top, b.top-a.top)
	return sayingForm(left, kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v − %v", a, b)},
		Answer: write(left.top, common).Within(0, 2),
		Slips: []kit.Slip{
			kit.Slipped(kit.Fraction(tops, max(a.bottom-b.bottom, b.bottom-a.bottom)), "fractions.unlike.subtracted"),
			kit.Slipped(kit.Fraction(tops, common), "fractions.unlike.tops"),
			kit.Slipped(write(x.top+y.top, common), "fractions.added"),
			kit.Slipped(kit.Fraction(left.top, 2*common), "fractions.like.keep", common),
		},
		Others:  neighbours(left.lowest()),
		Working: working,
	})
}
