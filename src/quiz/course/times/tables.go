package times

import (
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// factsOf lists some tables' facts in the order in which children come to know them.
func factsOf(op bank.Op, tables []int) func() []bank.Sum {
	return func() (sums []bank.Sum) {
		for _, count := range [...]int{2, 1, 10, 5, 3, 4, 11, 6, 9, 8, 7, 12} {
			for _, table := range tables {
				sums = append(sums, bank.FactOf(op, count, table))
			}
		}
		return sums
	}
}

func timesTables(tables ...int) kit.Maker {
	return kit.Maker{
		Facts:    factsOf(bank.Times, tables),
		PoseFact: poseProduct,
		Sort:     func(d kit.Dice) kit.Sorting { return sortTable(d, kit.OneOf(d, tables...)) },
		Place:    func(d kit.Dice) kit.Placing { return placeTable(d, kit.OneOf(d, tables...)) },
	}
}

func poseProduct(d kit.Dice, sum bank.Sum) kit.Problem {
	count, table := sum.A, sum.B
	slips := []kit.Slip{
		kit.Slipped(kit.Whole((count+1)*table), "times.table.more", count+1, table),
		kit.Slipped(kit.Whole((count-1)*table), "times.table.fewer", count-1, table),
	}
	if d.Heads() {
		slips = append(slips, kit.Slipped(kit.Whole(count+table), "times.added", count, table))
	}
	if !isCountedInSteps(table) && d.Heads() {
		other := table + kit.OneOf(d, -1, 1)
		slips = append(slips, kit.Slipped(kit.Whole(count*other), "times.table.other", count, other, table))
	}
	if table%2 == 0 { // an odd choice would be ruled out at a glance
		slips = slices.DeleteFunc(slips, func(slip kit.Slip) bool { return slip.Value.Size.Num().Bit(0) == 1 })
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%v × %v", count, table), Picture: firstGroups(d, count, table)},
		Answer:  kit.Whole(count*table).InSteps(table).Within(1, 20*table),
		Slips:   slips,
		Working: workProduct(count, table),
	}
}

// firstGroups draws a small fact of the first tables as rows of things, at the easy level only.
func firstGroups(d kit.Dice, count, table int) *quiz.Picture {
	if d.Level > kit.Easy || !isCountedInSteps(table) || count > 5 {
		return nil
	}
	return figure.ThingArray(kit.OneOf(d, figure.Things...), count, table, false)
}

// isCountedInSteps is true of the tables whose products are known by their last digit.
func isCountedInSteps(table int) bool { return table == 2 || table == 5 || table == 10 }

// workProduct builds a fact from easier ones, as each table is taught.
func workProduct(count, table int) kit.Working {
	result := kit.Line("%v × %v = %v", count, table, count*table)
	switch {
	case count == 1:
		return kit.Worked(bands(table, 1), kit.Say("times.table.one", table), result)
	case table == 2:
		return kit.Worked(bands(count, 1, 1), kit.Say("times.table.double", count), result)
	case count == 2:
		return kit.Worked(bands(table, 1, 1), kit.Say("times.table.double", table), result)
	case isCountedInSteps(table):
		return kit.Worked(hops(table, count), kit.Say("times.table.count", table, count), result)
	case count == 10:
		return kit.Worked(bands(10, table), kit.Say("times.table.tens", table), result)
	case count == 11:
		return kit.Worked(bands(table, 10, 1),
			kit.Line("10 × %v = %v", table, 10*table), kit.Line("11 × %v = %v + %[1]v = %[3]v", table, 10*table, 11*table))
	case table == 4 || table == 8:
		half := count * table / 2
		return kit.Worked(bands(count, table/2, table/2),
			kit.Line("%v × %v = %v", count, table/2, half), kit.Say("times.table.double-it", half, 2*half), result)
	case table == 9:
		picture := figure.Array{Columns: count, Bands: []figure.ArrayBand{
			{Rows: 9, Label: kit.Numeral(9 * count)}, {Rows: 1, Label: "−" + kit.Numeral(count), IsTaken: true},
		}}.Picture()
		return kit.Worked(picture,
			kit.Line("%v × 10 = %v", count, 10*count), kit.Say("times.table.less-one", count, 10*count, 9*count), result)
	}
	known := max(table/5*5, 2)
	return kit.Worked(bands(count, known, table-known),
		kit.Line("%v × %v = %v", count, known, count*known),
		kit.Line("%v × %v = %v", count, table-known, count*(table-known)),
		kit.Line("%v × %v = %v + %v = %v", count, table, count*known, count*(table-known), count*table),
	)
}

func divisionTables(tables ...int) kit.Maker {
	return kit.Maker{
		Facts:    factsOf(bank.Divide, tables),
		PoseFact: poseQuotient,
		Sort:     func(d kit.Dice) kit.Sorting { return sortQuotients(d, tables) },
		Order: func(d kit.Dice) kit.Ordering {
			return compare.Ordering(kit.Say("times.order.tip"), func() kit.Value {
				return quotient(d.Between(1, kit.ByLevel(d, 6, 10, 12)), kit.OneOf(d, tables...))
			})
		},
	}
}

// quotient returns the division that has an answer, as a chip.
func quotient(answer, divisor int) kit.Value {
	return kit.Written(kit.Ratio(answer, 1), "%v ÷ %v", answer*divisor, divisor)
}

func product(a, b int) kit.Value { return kit.Written(kit.Ratio(a*b, 1), "%v × %v", a, b) }

func poseQuotient(d kit.Dice, sum bank.Sum) kit.Problem {
	total, table := sum.A, sum.B
	count := total / table
	problem := kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v ÷ %v", total, table)},
		Answer: kit.Whole(count),
		Slips: []kit.Slip{
			checkedBack(count+1, table, total),
			checkedBack(count-1, table, total),
			kit.Slipped(kit.Whole(total-table), "times.subtracted", total, table),
			checkedBack(count+2, table, total),
			checkedBack(count-2, table, total),
		},
		Working: workQuotient(count, table),
	}
	if d.Level == kit.Easy && (table == 2 || table == 5) && total <= 20 {
		thing := kit.OneOf(d, figure.Things...)
		problem.Prompt.Picture = figure.ToShare(thing, total, table)
		problem.Working.Picture = trays(thing, table, count, func(int) int { return count })
		problem.Working.Steps[0] = kit.Say("times.share.each", thing.Count(count))
	}
	return problem
}

// checkedBack is a wrong quotient, shown to be so by multiplying.
func checkedBack(guess, divisor, total int) kit.Slip {
	return kit.Slipped(kit.Whole(guess), "times.check", guess, divisor, guess*divisor, total)
}

func workQuotient(count, table int) kit.Working {
	return kit.Worked(hops(table, count),
		kit.Say("times.divide.hops", count, table, count*table),
		kit.Line("%v ÷ %v = %v", count*table, table, count),
	)
}

func sortQuotients(d kit.Dice, tables []int) kit.Sorting {
	answer := kit.ByLevel(d, d.Between(3, 5), d.Between(4, 8), d.Between(6, 10))
	return compare.Equals(kit.Whole(answer), workQuotient(answer, tables[0]), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		count := compare.Near(d, wantsFit, answer, 2)
		table := kit.OneOf(d, tables...)
		return quotient(count, table), kit.Whole(count), func() kit.Working { return workQuotient(count, table) }
	})
}

// sortTable shows how the table starts, so that it can be played without reading.
func sortTable(d kit.Dice, table int) kit.Sorting {
	rule := kit.Prompt{Words: kit.Say("times.table.sort", table), Maths: kit.Line("%v, %v, %v", table, 2*table, 3*table)}
	most := kit.ByLevel(d, 8, 10, 12)
	working := kit.Worked(hops(table, most), kit.Say("times.multiple.count", table))
	return compare.Sorting(rule, working, func(wantsFit bool) kit.Slip {
		return asMultiple(compare.Near(d, wantsFit, table*d.Between(2, most), (table+1)/2), table)
	})
}

func placeTable(d kit.Dice, table int) kit.Placing {
	first := kit.ByLevel(d, 0, 0, 2)
	return kit.Placing{
		Ticks:    kit.Evenly(11, func(tick int) kit.Value { return kit.Whole((first + tick) * table) }),
		Labelled: kit.ByLevel(d, []int{0, 1, 2, 5, 10}, []int{0, 1, 5, 10}, []int{0, 1, 10}),
		Step:     kit.Whole(table),
	}
}

// withPairs adds the round in which chips are paired to make one of some products, which go from easy to hard.
func withPairs(maker kit.Maker, products ...int) kit.Maker {
	maker.Pair = func(d kit.Dice) kit.Pairing {
		total := kit.OneOf(d, products[:len(products)*int(d.Level)/int(kit.Hard)]...)
		factors := factorsOf(total)
		pairing := kit.Pairing{Op: bank.Times, Total: kit.Whole(total), Show: showPair}
		for i, factor := range factors[:(len(factors)+1)/2] {
			pairing.Pairs = append(pairing.Pairs, [2]kit.Value{kit.Whole(factor), kit.Whole(factors[len(factors)-1-i])})
		}
		slices.Reverse(pairing.Pairs) // the tables' own facts come first
		return pairing
	}
	return maker
}
