package adding

import (
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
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
	return each(1, total-1, func(n int) bank.Sum { return plus(n, total-n) })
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

// look is how a sum goes on a chip, and how it is worked out.
type look struct {
	chip  func(bank.Sum) kit.Value
	model func(bank.Sum) *quiz.Picture
}

var written = look{chipOf, modelOf}

func (l look) slip(sum bank.Sum, why words.Phrase) kit.Slip {
	return kit.Slip{Value: l.chip(sum), Why: why}.Showing(l.model(sum), kit.Line("%s", sum.Solved()))
}

func (l look) sortMaking(d kit.Dice, sums family, total int, others ...int) kit.Sorting {
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("adding.pop"), Maths: kit.Line("%v", total)}}
	fit := some(d, 5, sums(total))
	for _, sum := range fit {
		sorting.Fit = append(sorting.Fit, l.chip(sum))
	}
	sorting.Working = kit.Worked(l.model(fit[0]), kit.Line("%s", fit[0].Solved()))
	for _, other := range others {
		for _, sum := range some(d, 2, sums(other)) {
			sorting.Unfit = append(sorting.Unfit, l.slip(sum, kit.Say("adding.pop.makes", other, total)))
		}
	}
	return sorting
}

func sortSums(sums family, least, most int) func(kit.Dice) kit.Sorting {
	return func(d kit.Dice) kit.Sorting {
		total := byLevel(d, least, most)
		if total > 20 {
			return written.sortMaking(d, sums, total, total-10, total+10, total+kit.OneOf(d, -2, -1, 1, 2))
		}
		return written.sortMaking(d, sums, total, total-1, total+1, total-2)
	}
}

// inThings is the look for year 1, whose sums come to no more than most. Only at Hard are the chips numerals.
func inThings(d kit.Dice, most int) look {
	thing := anyThing(d)
	if most > 8 { // any other thing would be too small to make out
		thing = figure.RoundCounter
	}
	l := look{chipOf, func(sum bank.Sum) *quiz.Picture { return countedOut(thing, sum) }}
	if d.Level < kit.Hard {
		l.chip = func(sum bank.Sum) kit.Value { return kit.Drawn(kit.Ratio(sum.Value(), 1), sumOnChip(thing, sum, most)) }
	}
	return l
}

func sumOnChip(thing figure.Thing, sum bank.Sum, most int) *quiz.Picture {
	switch {
	case sum.Op == bank.Minus:
		return figure.TakenOnChip(thing, sum.A, sum.B)
	case most > mostInARow:
		return figure.TenFrames{Thing: thing, First: sum.A, Second: sum.B}.OnChip()
	}
	return figure.AddedOnChip(thing, sum.A, sum.B, most)
}

const mostInARow = 11

// countedOut draws a sum of up to 20 in things, and numbers them.
func countedOut(thing figure.Thing, sum bank.Sum) *quiz.Picture {
	switch {
	case sum.Op == bank.Minus:
		return figure.ThingRow{Thing: thing, Count: sum.A, Crossed: sum.B, Numbered: true}.Picture()
	case sum.Value() > mostInARow:
		return figure.TenFrames{Thing: thing, First: sum.A, Second: sum.B, CountsOn: true}.Large()
	}
	return figure.ThingRow{Thing: thing, Count: sum.Value(), Added: sum.B, Numbered: true}.Picture()
}

// sortFirstSums is sortSums for year 1.
func sortFirstSums(sums family, least, most int) func(kit.Dice) kit.Sorting {
	return func(d kit.Dice) kit.Sorting {
		total, offered := byLevel(d, least, most), sums
		if d.Level == kit.Hard && total <= 5 {
			offered = func(total int) []bank.Sum { return append(sums(total), bank.Sum{A: total, Op: sums(total)[0].Op}) }
		}
		return inThings(d, total+1).sortMaking(d, offered, total, total-1, total+1, total-2)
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
	pairs := kit.PairsTo(total, firsts, kit.Signed)
	pairs.Show = func(pair [2]kit.Value) *quiz.Picture { return modelOf(plus(intOf(pair[0]), intOf(pair[1]))) }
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
