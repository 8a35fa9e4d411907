package learn

import (
	"math"
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// The simulated pupils learn the × and ÷ facts to 12 × 12. Nothing in them is taken from the
// scheduler: they have their own ideas of what is hard and of what is related.

// tableFact is one of those facts, by its place in the syllabus.
type tableFact int

const (
	tableFacts = 2 * GridSize * GridSize
	// testDelay is how many nights after the last lesson a pupil is tested.
	testDelay = 7
)

func tableFactOf(isDivision bool, a, b int) tableFact {
	place := tableFact((a-1)*GridSize + b - 1)
	if isDivision {
		place += GridSize * GridSize
	}
	return place
}

func (f tableFact) isDivision() bool { return f >= GridSize*GridSize }

func (f tableFact) factors() (a, b int) { return int(f)/GridSize%GridSize + 1, int(f)%GridSize + 1 }

// turned is 8 × 7 for 7 × 8, and 56 ÷ 7 for 56 ÷ 8.
func (f tableFact) turned() tableFact {
	a, b := f.factors()
	return tableFactOf(f.isDivision(), b, a)
}

// undone is 56 ÷ 8 for 7 × 8, and the reverse.
func (f tableFact) undone() tableFact { return (f + GridSize*GridSize) % tableFacts }

func (f tableFact) goesByRule() bool {
	a, b := f.factors()
	return slices.Contains([]int{1, 2, 10}, a) || slices.Contains([]int{1, 2, 10}, b)
}

func syllabus() (topic quiz.Topic) {
	for f := range tableFact(tableFacts) {
		op := bank.Times
		if f.isDivision() {
			op = bank.Divide
		}
		a, b := f.factors()
		topic = append(topic, bank.FactOf(op, a, b).Ask(false))
	}
	return topic
}

// pupil is a model of memory.
type pupil interface {
	// meet asks a fact and then shows its answer. It reports whether the pupil knew it, and how
	// many seconds that took.
	meet(fact tableFact) (knew bool, seconds float64)
	sleep()
	// recallAtTest is the chance of knowing a fact after testDelay more nights.
	recallAtTest(fact tableFact) float64
}

// earlierKnowledge is what a pupil brings: from none to nine of the tables, in a school's order,
// with gaps, with a few facts of the others, and with less of division.
func earlierKnowledge(rng *rand.Rand) (known [tableFacts]bool) {
	taught := []int{1, 10, 2, 5, 3, 4, 8, 6, 11}[:rng.IntN(10)]
	for a := 1; a <= GridSize; a++ {
		for b := a; b <= GridSize; b++ {
			chance := 0.08
			if slices.Contains(taught, a) || slices.Contains(taught, b) {
				chance = 0.85
			}
			product := tableFactOf(false, a, b)
			multiplies := rng.Float64() < chance
			divides := multiplies && rng.Float64() < 0.6
			for _, f := range []tableFact{product, product.turned()} {
				known[f] = multiplies && rng.Float64() < 0.95
				known[f.undone()] = divides && rng.Float64() < 0.95
			}
		}
	}
	return known
}

// scatter returns a factor around 1, whose logarithm has that spread.
func scatter(rng *rand.Rand, spread float64) float64 { return math.Exp(rng.NormFloat64() * spread) }
