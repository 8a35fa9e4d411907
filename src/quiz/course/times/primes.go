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
	if d.Heads() {
		return askNotPrime(d)
	}
	answer := kit.OneOf(d, kit.ByLevel(d, []int{7, 11, 13, 17, 19, 23, 31}, []int{23, 29, 31, 37, 41, 43, 47, 59}, []int{53, 59, 61, 67, 71, 73, 79, 83, 89, 97})...)
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("times.prime.which")},
		Answer:       kit.Whole(answer).Alone(),
		Working:      kit.Worked(primeStrip(max(answer-6, 2)), kit.Say("times.prime.rule"), kit.Say("times.prime.so", answer)),
		NeedsChoices: true,
	}
	// What ends in 5 or is even would be ruled out at a glance, which only the easy level allows.
	for _, slip := range misfits(max(answer-42, 1), min(answer+42, 119), asPrime) {
		n := slip.Value.Size.Num().Int64()
		if n%2 == 1 && n%5 != 0 || d.Level == kit.Easy && n <= 15 && n%3 == 0 {
			problem.Slips = append(problem.Slips, slip)
		}
	}
	return problem
}

// askNotPrime hides an odd product among primes, since children take any odd number for a prime.
func askNotPrime(d kit.Dice) kit.Problem {
	answer := kit.OneOf(d, kit.ByLevel(d, []int{9, 15, 21, 27, 33}, []int{21, 27, 33, 39, 49, 51}, []int{51, 57, 63, 69, 77, 87, 91, 93})...)
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("times.prime.which-not")},
		Answer:       kit.Whole(answer).Alone(),
		Working:      kit.Worked(primeStrip(answer-4), kit.Say("times.prime.rule"), asPrime(answer).Why),
		NeedsChoices: true,
	}
	for n := nextPrime(max(answer-24, 1)); n <= answer+24; n = nextPrime(n) {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(n), "times.prime.so", n))
	}
	d.Shuffle(len(problem.Slips), func(i, j int) { problem.Slips[i], problem.Slips[j] = problem.Slips[j], problem.Slips[i] })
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
		slip := asPrime(n)
		if factors := factorsOf(n); len(factors) > 2 {
			return slip.Showing(figure.FactorPairs(factors, factors[1]), kit.Say("times.prime.rule"), kit.Say("times.factor.has", n, len(factors)))
		}
		return slip
	})
}
