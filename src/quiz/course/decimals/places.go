package decimals

import (
	"fmt"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

var powersOfTen = [...]int{1, 10, 100, 1000}

func tenths(n int) kit.Value { return kit.Decimal(n, 1) }

func hundredths(n int) kit.Value { return kit.Decimal(n, 2) }

// padded writes a decimal with all of its places, as 3.0 or 0.50.
func padded(units, places int) kit.Value {
	perWhole := powersOfTen[places]
	return kit.Counted(units, perWhole, func(units int) string {
		switch {
		case units < 0:
			return ""
		case places == 0:
			return kit.Numeral(units)
		}
		return fmt.Sprintf("%d.%0*d", units/perWhole, places, units%perWhole)
	})
}

// unround returns a number from least to most that does not end in 0.
func unround(d kit.Dice, least, most int) int {
	for {
		n := d.Between(least, most)
		if n%10 != 0 {
			return n
		}
	}
}

// misplaced returns one of two mistakes with the point. Offered together, they would leave the answer
// as the choice of middle length.
func misplaced[T any](d kit.Dice, smaller, larger T) T { return kit.OneOf(d, smaller, larger) }

// tenthBars has a bar for each whole, and one for the rest.
func tenthBars(count int, areLabelled bool) (bars []figure.FractionBar) {
	for ; count > 0; count -= 10 {
		bar := figure.FractionBar{Parts: 10, Shaded: min(count, 10)}
		if areLabelled {
			bar.Label = tenths(bar.Shaded).String()
		}
		bars = append(bars, bar)
	}
	return bars
}

func poseTenths(d kit.Dice) kit.Problem {
	wholes, part := kit.ByLevel(d, 0, d.Between(0, 1), d.Between(1, 3)), d.Between(1, 9)
	count := 10*wholes + part
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("decimals.write"), Maths: kit.Line("%v", kit.Mixed(count, 10))},
		Answer: tenths(count),
		Slips: []kit.Slip{
			misplaced(d, kit.Slipped(hundredths(100*wholes+part), "decimals.tenths.place"), kit.Slipped(kit.Whole(count), "decimals.tenths.wholes", count)),
			kit.Slipped(tenths(count+1), "decimals.tenths.count", count),
		},
		Working: kit.Worked(figure.FractionWall(tenthBars(count, true)...),
			kit.Say("decimals.tenths.one"), kit.Line("%v = %v", kit.Mixed(count, 10), tenths(count))),
		Form: mark.Notation,
	}
	if count > 1 {
		problem.Slips = append(problem.Slips, kit.Slipped(tenths(count-1), "decimals.tenths.count", count))
	}
	if wholes > 0 {
		problem.Slips = append(problem.Slips, kit.Slipped(tenths(10*part+wholes), "decimals.tenths.after"))
	}
	switch {
	case d.Level == kit.Easy || wholes < 2 && d.Heads():
		problem.Prompt = kit.Prompt{Words: kit.Say("decimals.tenths.ask"), Picture: figure.SmallFractionWall(tenthBars(count, false)...)}
		problem.Slips = slices.Insert(problem.Slips, 0, kit.Slipped(tenths(10*wholes+10-part), "decimals.plain"))
	case d.Level == kit.Hard && d.Heads():
		problem.Prompt.Maths = kit.Line("%v/10", count)
		problem.Slips[0] = kit.Slipped(hundredths(count), "decimals.tenths.ten")
		problem.Working.Steps[1] = kit.Line("%v/10 = %v = %v", count, kit.Mixed(count, 10), tenths(count))
	}
	return problem
}

func inHundredths(value kit.Value) int {
	return int(100 * value.Size.Num().Int64() / value.Size.Denom().Int64())
}

func showOnSquare(pair [2]kit.Value) *quiz.Picture {
	return figure.HundredSquares(inHundredths(pair[0]))
}

func pairTenths(d kit.Dice) kit.Pairing {
	total := kit.ByLevel(d, 10, 10, 20)
	pairing := kit.PairsTo(total, d.Several(4, 1, total/2), tenths)
	pairing.Show = func(pair [2]kit.Value) *quiz.Picture {
		first := inHundredths(pair[0]) / 10
		bars := tenthBars(total, false)
		for i := range bars {
			bars[i].Shaded = min(max(first-10*i, 0), 10)
			bars[i].Added = 10 - bars[i].Shaded
		}
		return figure.FractionWall(bars...)
	}
	return pairing
}

func placeTenths(d kit.Dice) kit.Placing {
	placing := line{kit.ByLevel(d, 0, 0, 10*d.Between(1, 2)), 1, 1}.placing()
	if d.Level == kit.Middling {
		placing.Chip = func(tick int) kit.Value { return kit.Fraction(tick, 10) }
	}
	return placing
}

func workHundredths(count int) kit.Working {
	if count < 10 {
		return kit.Worked(figure.SplitHundredSquares(count),
			kit.Say("decimals.hundredths.one"), kit.Say("decimals.hundredths.squares", count, hundredths(count)))
	}
	return kit.Worked(figure.SplitHundredSquares(count),
		kit.Say("decimals.hundredths.columns", count/10, tenths(count/10)),
		kit.Say("decimals.hundredths.squares", count%10, hundredths(count%10)),
		kit.Line("%v + %v = %v", tenths(count/10), hundredths(count%10), hundredths(count)),
	)
}

func poseHundredths(d kit.Dice) kit.Problem {
	wholes := kit.ByLevel(d, 0, 0, d.Between(0, 1))
	part := unround(d, kit.ByLevel(d, 11, 1, 1), kit.ByLevel(d, 99, kit.OneOf(d, 9, 99, 99), kit.OneOf(d, 9, 99)))
	count := 100*wholes + part
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("decimals.write"), Maths: kit.Line("%v", kit.Mixed(count, 100))},
		Answer: hundredths(count),
		Slips: []kit.Slip{
			kit.Slipped(hundredths(100*wholes+part%10*10+part/10), "decimals.hundredths.order"),
			kit.Slipped(misplaced(d, kit.Decimal(1000*wholes+part, 3), tenths(count)), "decimals.hundredths.two"),
		},
		Working: workHundredths(count),
		Form:    mark.Notation,
	}
	if part < 10 {
		problem.Slips[0].Why = kit.Say("decimals.hundredths.none")
		problem.Slips[1] = kit.Slipped(kit.Decimal(1000*wholes+part, 3), "decimals.hundredths.two")
		problem.Others = []kit.Value{tenths(10*wholes + part + 1), kit.Decimal(1000*wholes+max(part-1, 1), 3)}
	}
	problem.Slips = append(problem.Slips, kit.Slipped(hundredths(count+10), "decimals.hundredths.other", count+10, count))
	switch {
	case d.Level == kit.Easy || d.IntN(3) == 0:
		problem.Prompt = kit.Prompt{Words: kit.Say("decimals.hundredths.ask"), Picture: figure.HundredSquares(count)}
		problem.Slips = append(problem.Slips, kit.Slipped(hundredths(100*wholes+100-part), "decimals.plain"))
	case wholes == 0 && part > 10 && d.Heads():
		problem.Prompt.Maths = kit.Line("%v/10 + %v/100", part/10, part%10)
	}
	return problem
}

func pairHundredths(d kit.Dice) kit.Pairing {
	pairing := kit.PairsTo(100, partsOfHundred(d), hundredths)
	pairing.Show = showOnSquare
	return pairing
}

// partsOfHundred returns numbers of up to 50, in fives but for the hard level.
func partsOfHundred(d kit.Dice) []int {
	step := kit.ByLevel(d, 5, 5, 1)
	counts := d.Several(kit.ByLevel(d, 4, 5, 5), 1, 49/step)
	for i := range counts {
		counts[i] *= step
	}
	return counts
}

func sortHundredths(d kit.Dice) kit.Sorting {
	digit := d.Between(2, 9)
	work := func(n int) kit.Working {
		chart := figure.PlaceChart{Rows: []string{hundredths(n).String()}, Lit: []int{-2}}.Picture()
		return kit.Worked(chart, kit.Say("decimals.hundredths.two"), kit.Say("decimals.hundredths.has", hundredths(n), n%10))
	}
	misplace := func(n int, why words.ID) kit.Slip {
		return compare.Explained(kit.Slipped(hundredths(n), why, digit), work(n))
	}
	rule := kit.Prompt{Words: kit.Say("decimals.hundredths.sort", digit)}
	return compare.Sorting(rule, work(110+digit), func(wantsFit bool) kit.Slip {
		other := func() int { return (digit+d.Between(0, 7))%9 + 1 }
		wholes := 100 * kit.ByLevel(d, 0, other(), other())
		switch {
		case wantsFit:
			return kit.Slip{Value: hundredths(wholes + 10*other() + digit)}
		case d.Level > kit.Easy && d.IntN(3) == 0:
			return misplace(100*digit+10*other()+other(), "decimals.hundredths.in-ones")
		}
		return misplace(wholes+10*digit+other(), "decimals.hundredths.in-tenths")
	})
}

func poseComparison(d kit.Dice) kit.Problem {
	wholes := 100 * kit.ByLevel(d, 0, d.Between(0, 5), d.Between(1, 12))
	digits := d.Several(2, 1, 9)
	a, b := wholes+10*digits[0]+digits[1], wholes+10*digits[1]+digits[0]
	why := kit.Say("decimals.compare.left")
	switch form := d.IntN(5); {
	case form == 0:
		a = wholes + 10*digits[0]
		b, why = a, kit.Say("decimals.compare.zero")
	case form == 1:
		b = a - digits[1] + digits[0]
	case d.Level > kit.Easy:
		// The shorter number is the larger more often than not, since that is the mistake that children make.
		a = wholes + 10*d.Between(2, 8)
		b, why = a+kit.OneOf(d, -10*d.Between(1, 2), -10, 0)+digits[1], kit.Say("decimals.compare.longer")
	}
	values, rows := [2]kit.Value{hundredths(a), padded(b, 2)}, []string{padded(a, 2).String(), padded(b, 2).String()}
	if d.Heads() {
		slices.Reverse(values[:])
		slices.Reverse(rows)
	}
	chart, step := figure.PlaceChart{Rows: rows}, kit.Say("decimals.compare.same")
	switch {
	case a/10 != b/10:
		chart.Lit, step = []int{-1}, kit.Say("decimals.compare.tenths", max(a, b)/10%10, min(a, b)/10%10)
	case a != b:
		chart.Lit, step = []int{-2}, kit.Say("decimals.compare.hundredths", max(a, b)%10, min(a, b)%10)
	}
	return compare.Signs(values[0], values[1], why, kit.Worked(chart.Picture(), kit.Say("decimals.compare.line-up"), step))
}

// mixedLengths returns a number of hundredths under 100, which is often a number of tenths.
func mixedLengths(d kit.Dice) int {
	if d.IntN(3) == 0 {
		return 10 * d.Between(1, 9)
	}
	return d.Between(1, 99)
}

func orderDecimals(d kit.Dice) kit.Ordering {
	wholes := 100 * kit.ByLevel(d, 0, 0, d.Between(1, 9))
	return compare.Ordering(kit.Say("decimals.compare.left"), func() kit.Value {
		return hundredths(wholes + kit.ByLevel(d, 10*d.Between(1, 19), mixedLengths(d), mixedLengths(d)))
	})
}

func sortLarger(d kit.Dice) kit.Sorting {
	limit := kit.ByLevel(d, 50, 10*d.Between(3, 7), unround(d, 31, 69))
	rule := kit.Prompt{Words: kit.Say("decimals.compare.sort"), Maths: kit.Line("%v", hundredths(limit))}
	chart := figure.PlaceChart{Rows: []string{"0.80", padded(limit, 2).String()}, Lit: []int{-1}}.Picture()
	working := kit.Worked(chart, kit.Say("decimals.compare.left"), kit.Line("0.8 > %v", hundredths(limit)))
	return compare.Sorting(rule, working, func(bool) kit.Slip {
		n := mixedLengths(d)
		switch {
		case n > limit:
			return kit.Slip{Value: hundredths(n)}
		case n == limit:
			return kit.Slip{}
		}
		place, differs := -1, kit.Say("decimals.compare.tenths", limit/10, n/10)
		if n/10 == limit/10 {
			place, differs = -2, kit.Say("decimals.compare.hundredths", limit%10, n%10)
		}
		own := figure.PlaceChart{Rows: []string{padded(n, 2).String(), padded(limit, 2).String()}, Lit: []int{place}}.Picture()
		return kit.Slipped(hundredths(n), "decimals.compare.fewer", padded(n, 2), padded(limit, 2)).
			Showing(own, differs, kit.Line("%v < %v", hundredths(n), hundredths(limit)))
	})
}
