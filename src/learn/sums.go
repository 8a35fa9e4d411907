package learn

import (
	"slices"
	"sync"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// This file knows how sums are related, and how hard they are.

// basicSum is one of the sums that are learned by heart: those of the grids, and + and − within 20.
// It names others by their places in basicSums' list.
type basicSum struct {
	fact     bank.Fact
	op       bank.Op
	hardness float32
	// twin is 8 × 7 for 7 × 8, and 56 ÷ 7 for 56 ÷ 8. That of 7 × 7 is itself.
	twin int
	// inverse is 56 ÷ 8 for 7 × 8, and the reverse.
	inverse int
	// numbers is 7 and 8 for 7 × 8, and for 56 ÷ 8.
	numbers [2]int
	// easier and harder hold the rest of its two tables, with one of each pair of twins.
	easier, harder []int
}

type sumIndex struct {
	list   []basicSum
	places map[bank.Fact]int
}

const largestBasicTotal = 20

var inverses = map[bank.Op]bank.Op{bank.Plus: bank.Minus, bank.Minus: bank.Plus, bank.Times: bank.Divide, bank.Divide: bank.Times}

var basicSums = sync.OnceValue(func() *sumIndex {
	type cell struct {
		op   bank.Op
		a, b int
	}
	index := &sumIndex{places: map[bank.Fact]int{}}
	var cells []cell
	places := map[cell]int{}
	for _, op := range bank.Ops {
		for i := range largestBasicTotal * largestBasicTotal {
			a, b := i/largestBasicTotal+1, i%largestBasicTotal+1
			if max(a, b) <= GridSize || isAdditive(op) && a+b <= largestBasicTotal {
				places[cell{op, a, b}] = len(cells)
				cells = append(cells, cell{op, a, b})
			}
		}
	}
	for place, c := range cells {
		sum := bank.FactOf(c.op, c.a, c.b)
		basic := basicSum{
			fact: sum.Fact(), op: c.op, hardness: hardnessOf(sum), numbers: [2]int{c.a, c.b},
			twin: places[cell{c.op, c.b, c.a}], inverse: places[cell{inverses[c.op], c.a, c.b}],
		}
		for _, pair := range slices.Compact([][2]int{{c.a, c.b}, {c.b, c.a}}) {
			table, own := pair[0], pair[1]
			for other := 1; other < largestBasicTotal; other++ {
				mate, exists := places[cell{c.op, table, other}]
				switch {
				case !exists || other == own:
				case rank(c.op, other) < rank(c.op, own):
					basic.easier = append(basic.easier, mate)
				default:
					basic.harder = append(basic.harder, mate)
				}
			}
		}
		index.places[basic.fact] = place
		index.list = append(index.list, basic)
	}
	return index
})

func opIndex(op bank.Op) int { return slices.Index(bank.Ops[:], op) }

func isAdditive(op bank.Op) bool { return op == bank.Plus || op == bank.Minus }

// tablesByEase lists the times tables from the easiest to the hardest.
var tablesByEase = [GridSize]int{1, 10, 2, 5, 3, 4, 11, 9, 6, 8, 7, 12}

// rank is higher for a number that is harder to add, or to multiply by.
func rank(op bank.Op, n int) int {
	switch {
	case isAdditive(op) && n == 10:
		return 2
	case isAdditive(op) || n == 0 || n > GridSize:
		return n
	}
	return slices.Index(tablesByEase[:], n)
}

// hardnessOf is near 0 for 1 + 1, near 1 for 17 − 9 and 7 × 12, and more for larger sums.
func hardnessOf(s bank.Sum) float32 {
	const undoing, twist = 0.1, 0.3
	if s.Then != "" || s.A < 0 || s.Value() < 0 {
		simpler, _ := easierThan(s)
		return twist + hardnessOf(simpler)
	}
	switch s.Op {
	case bank.Minus, bank.Divide:
		return undoing + hardnessOf(bank.Sum{A: s.Value(), B: s.B, Op: inverses[s.Op]})
	case bank.Times:
		a, b := rank(s.Op, s.A), rank(s.Op, s.B)
		return 0.25 + float32(2*min(a, b)+max(a, b))/40
	default:
		total := s.A + s.B
		hardness := 0.03 * float32(min(rank(s.Op, s.A), rank(s.Op, s.B), 9))
		hardness += 0.025*float32(min(total, 20)) + 0.003*float32(min(total, 100))
		if s.A%10+s.B%10 > 10 {
			hardness += 0.15
		}
		return hardness
	}
}

// gauge is what is known of a fact as a sum. For any other fact it is zero.
type gauge struct {
	op       bank.Op
	hardness float32
	// place is where a basic sum is in the list of them.
	place          int
	isSum, isBasic bool
}

func (s *sumIndex) gauge(place int) gauge {
	return gauge{s.list[place].op, s.list[place].hardness, place, true, true}
}

// tables returns 7 and 8 for 7 × 8 or 56 ÷ 8, and nothing for a fact outside the times tables.
func (g *gauge) tables() []int {
	if !g.isBasic || isAdditive(g.op) {
		return nil
	}
	return basicSums().list[g.place].numbers[:]
}

// basicGaugeOf is gaugeOf for basic sums alone.
func basicGaugeOf(fact bank.Fact) gauge {
	sums := basicSums()
	if place, isBasic := sums.places[fact]; isBasic {
		return sums.gauge(place)
	}
	return gauge{}
}

func gaugeOf(fact bank.Fact) gauge {
	if basic := basicGaugeOf(fact); basic.isBasic || fact.Subject() != bank.Maths {
		return basic
	}
	if sum, isSum := fact.Sum(); isSum {
		return gauge{op: sum.Op, hardness: hardnessOf(sum), isSum: true}
	}
	return gauge{}
}

// familyOf returns one name for 7 × 8, 8 × 7, 56 ÷ 7 and 56 ÷ 8. Any other fact is a family of its own.
func familyOf(id quiz.ID) quiz.ID {
	sums := basicSums()
	place, isBasic := sums.places[bank.Fact(id)]
	if !isBasic {
		return id
	}
	basic := &sums.list[place]
	return quiz.ID(sums.list[min(place, basic.twin, basic.inverse, sums.list[basic.inverse].twin)].fact)
}
