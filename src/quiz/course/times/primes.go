package times

import (
	"fmt"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func isPrime(n int) bool { return len(factorsOf(n)) == 2 }

func nextPrime(after int) int {
	n := after + 1
	for !isPrime(n) {
		n++
	}
	return n
}

// asPrime returns a chip, with why it is not prime if it is not.
func asPrime(n int) kit.Slip {
	switch factors := factorsOf(n); len(factors) {
	case 1:
		return kit.Slipped(kit.Whole(n), "times.prime.one")
	case 2:
		return kit.Slip{Value: kit.Whole(n)}
	default:
		return kit.Slipped(kit.Whole(n), "times.prime.product", n, factors[1], n/factors[1])
	}
}

func primeStrip(first int) *quiz.Picture {
	products := make([]string, 9)
	for i := range products {
		if factors := factorsOf(first + i); len(factors) > 2 {
			products[i] = fmt.Sprintf("%d × %d", factors[1], (first+i)/factors[1])
		}
	}
	return figure.PrimeStrip(first, products)
}

func posePrime(d kit.Dice) kit.Problem {
	answer := kit.OneOf(d, kit.ByLevel(d, []int{7, 11, 13, 17, 19, 23, 31}, []int{23, 29, 31, 37, 41, 43, 47, 59}, []int{53, 59, 61, 67, 71, 73, 79, 83, 89, 97})...)
	after := answer - 2
	for !isPrime(after) && answer-after < 6 {
		after--
	}
	problem := kit.Problem{
		Answer:  kit.Whole(answer).Alone(),
		Working: kit.Worked(primeStrip(max(answer-6, 2)), kit.Say("times.prime.rule"), kit.Say("times.prime.so", answer)),
	}
	if d.Heads() {
		problem.Prompt.Words = kit.Say("times.prime.next", after)
		for n := max(answer-12, 1) | 1; n <= answer+12; n += 2 {
			slip := asPrime(n)
			switch {
			case n%5 == 0 || n == after:
				continue
			case slip.Why.ID != "":
			case n > answer:
				slip.Why = kit.Say("times.prime.later", n)
			default:
				slip.Why = kit.Say("times.before", n, after)
			}
			problem.Slips = append(problem.Slips, slip)
		}
		return problem
	}
	problem.Prompt.Words, problem.NeedsChoices = kit.Say("times.prime.which"), true
	// What ends in 5 or is even would be ruled out at a glance, which only the easy level allows.
	for _, slip := range misfits(max(answer-42, 1), min(answer+42, 119), asPrime) {
		n := slip.Value.Size.Num().Int64()
		if n%2 == 1 && n%5 != 0 || d.Level == kit.Easy && n <= 15 && n%3 == 0 {
			problem.Slips = append(problem.Slips, slip)
		}
	}
	return problem
}

func sortPrimes(d kit.Dice) kit.Sorting {
	least, most := kit.ByLevel(d, 1, 9, 31), kit.ByLevel(d, 19, 47, 97)
	working := kit.Worked(primeStrip(least+1), kit.Say("times.prime.rule"))
	return compare.Sorting(kit.Prompt{Words: kit.Say("times.prime.sort")}, working, func(wantsFit bool) kit.Slip {
		n := d.Between(least, most)
		switch {
		case wantsFit:
			n = nextPrime(n - 1)
		case d.Level > kit.Easy:
			n |= 1
		}
		return asPrime(n)
	})
}
