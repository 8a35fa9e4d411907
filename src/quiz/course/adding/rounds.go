package adding

import (
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func plus(a, b int) bank.Sum  { return bank.Sum{A: a, B: b, Op: bank.Plus} }
func minus(a, b int) bank.Sum { return bank.Sum{A: a, B: b, Op: bank.Minus} }

func chipOf(sum bank.Sum) kit.Value { return kit.Written(kit.Ratio(sum.Value(), 1), "%s", sum) }

// family lists the sums of a skill that come to a total.
type family func(total int) []bank.Sum

// each makes a sum of every number from least to most.
func each(least, most int, sum func(n int) bank.Sum) (sums []bank.Sum) {
	for n := least; n <= most; n++ {
		sums = append(sums, sum(n))
	}
	return sums
}

func smallSums(total int) []bank.Sum {
	least := min(total/6, 1) // small totals have too few sums without 0
	return each(least, total-least, func(n int) bank.Sum { return plus(n, total-n) })
}

func smallTakings(left int) []bank.Sum {
	return each(left+1, 10, func(n int) bank.Sum { return minus(n, n-left) })
}

func doubleSums(total int) []bank.Sum {
	if total%2 == 1 {
		return nil
	}
	return []bank.Sum{plus(total/2, total/2)}
}

func teenSums(total int) []bank.Sum {
	return each(10, total-1, func(n int) bank.Sum { return plus(n, total-n) })
}

func digitSums(total int) []bank.Sum {
	return each(total-9, 9, func(n int) bank.Sum { return plus(n, total-n) })
}

func teenTakings(left int) []bank.Sum {
	return each(11, left+9, func(n int) bank.Sum { return minus(n, n-left) })
}

func tensSums(total int) []bank.Sum {
	return slices.Concat(
		each(1, (total-1)/10, func(tens int) bank.Sum { return plus(total-10*tens, 10*tens) }),
		each(1, (99-total)/10, func(tens int) bank.Sum { return minus(total+10*tens, 10*tens) }))
}

func nearHundredSums(total int) (sums []bank.Sum) {
	for _, n := range [...]int{98, 99, 101, 199} {
		sums = append(sums, plus(total-n, n), minus(total+n, n))
	}
	return sums
}

func signedSums(total int) []bank.Sum {
	return slices.Concat(
		each(1, 6, func(n int) bank.Sum { return plus(min(total, 0)-n, n+max(total, 0)) }),
		each(1, 8, func(n int) bank.Sum { return minus(total+n, n) }))
}

// some returns up to that many of the sums, at random.
func some(d kit.Dice, count int, sums []bank.Sum) []bank.Sum {
	d.Shuffle(len(sums), func(i, j int) { sums[i], sums[j] = sums[j], sums[i] })
	return sums[:min(count, len(sums))]
}

// byLevel draws from the first half of a range, from all of it, or from its second half.
func byLevel(d kit.Dice, least, most int) int {
	middle := (least + most) / 2
	return kit.ByLevel(d, d.Between(least, middle), d.Between(least, most), d.Between(middle, most))
}

// modelOf draws any sum in the way that suits its size.
func modelOf(sum bank.Sum) *quiz.Picture {
	isSmall := max(sum.A, sum.Value()) <= 20
	switch {
	case min(sum.A, sum.B, sum.Value()) < 0:
		return figure.JumpsThrough(stopsOf(sum)...)
	case isSmall && sum.Op == bank.Plus:
		return figure.TenFrames{First: sum.A, Second: sum.B}.Large()
	case isSmall:
		return figure.TenFrames{First: sum.A, Crossed: sum.B}.Large()
	}
	return figure.ColumnSum{Top: sum.A, Bottom: sum.B, Minus: sum.Op == bank.Minus, Solved: true}.Picture()
}

func sortMaking(d kit.Dice, sums family, total int, others ...int) kit.Sorting {
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("adding.pop"), Maths: kit.Line("%v", total)}}
	fit := some(d, 5, sums(total))
	for _, sum := range fit {
		sorting.Fit = append(sorting.Fit, chipOf(sum))
	}
	sorting.Working = kit.Worked(modelOf(fit[0]), kit.Line("%s", fit[0].Solved()))
	for _, other := range others {
		for _, sum := range some(d, 2, sums(other)) {
			sorting.Unfit = append(sorting.Unfit, kit.Slipped(chipOf(sum), "adding.pop.other", sum.String(), other, total))
		}
	}
	return sorting
}

func sortSums(sums family, least, most int) func(kit.Dice) kit.Sorting {
	return func(d kit.Dice) kit.Sorting {
		total := byLevel(d, least, most)
		if total > 20 {
			return sortMaking(d, sums, total, total-10, total+10, total+kit.OneOf(d, -2, -1, 1, 2))
		}
		return sortMaking(d, sums, total, total-1, total+1, total-2)
	}
}

func orderSums(sums family, least, most int) func(kit.Dice) kit.Ordering {
	return func(d kit.Dice) kit.Ordering {
		ordering := kit.Ordering{Tip: kit.Say("adding.order")}
		for _, above := range d.Perm(most - least + 1) {
			if all := sums(least + above); len(all) > 0 && len(ordering.Values) < kit.ByLevel(d, 5, 5, 6) {
				ordering.Values = append(ordering.Values, chipOf(kit.OneOf(d, all...)))
			}
		}
		return ordering
	}
}

func intOf(value kit.Value) int { return int(value.Size.Num().Int64()) }

func pairing(total int, firsts []int) kit.Pairing {
	pairs := kit.Pairing{Op: bank.Plus, Total: kit.Signed(total)}
	pairs.Show = func(pair [2]kit.Value) *quiz.Picture { return modelOf(plus(intOf(pair[0]), intOf(pair[1]))) }
	for _, first := range firsts {
		pairs.Pairs = append(pairs.Pairs, [2]kit.Value{kit.Signed(first), kit.Signed(total - first)})
	}
	return pairs
}

func pairsMaking(least, most int) func(kit.Dice) kit.Pairing {
	return func(d kit.Dice) kit.Pairing {
		total := byLevel(d, least, most)
		smallest := min(total/2-3, max(total/8, 1))
		return pairing(total, d.Several(min(total/2-smallest+1, 5), smallest, total/2))
	}
}

// pairsTo pairs multiples of a step.
func pairsTo(d kit.Dice, total, step int) kit.Pairing {
	firsts := d.Several(5, max(total/10/step, 1), total/2/step)
	for i := range firsts {
		firsts[i] *= step
	}
	return pairing(total, firsts)
}
