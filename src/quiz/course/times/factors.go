package times

import (
	"slices"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func factorsOf(n int) (factors []int) {
	for factor := 1; factor <= n; factor++ {
		if n%factor == 0 {
			factors = append(factors, factor)
		}
	}
	return factors
}

// asMultiple returns a chip, with why it is no multiple if it is not.
func asMultiple(n, of int) kit.Slip {
	if n%of == 0 {
		return kit.Slip{Value: kit.Whole(n)}
	}
	below := n / of * of
	return kit.Slipped(kit.Whole(n), "times.multiple.between", n, of, below, below+of)
}

// asFactor returns a chip, with why it is no factor if it is not.
func asFactor(n, of int) kit.Slip {
	switch {
	case of%n == 0:
		return kit.Slip{Value: kit.Whole(n)}
	case n > of:
		return kit.Slipped(kit.Whole(n), "times.factor.large", of)
	}
	return kit.Slipped(kit.Whole(n), "times.factor.leaves", of, n, of%n)
}

// misfits returns the chips from least to most that have a Why.
func misfits(least, most int, judge func(n int) kit.Slip) (slips []kit.Slip) {
	for n := least; n <= most; n++ {
		slip := judge(n)
		if slip.Why.ID != "" {
			slips = append(slips, slip)
		}
	}
	return slips
}

func multipleBase(d kit.Dice) int {
	return kit.ByLevel(d, d.Between(3, 4), d.Between(6, 9), kit.OneOf(d, 7, 8, 9, 12, 15, 25))
}

func poseMultiple(d kit.Dice) kit.Problem {
	of, count := multipleBase(d), kit.ByLevel(d, d.Between(4, 10), d.Between(4, 10), d.Between(6, 12))
	answer := of * count
	step := compare.CommonFactor(of, 10) // so that no choice is ruled out by its last digit
	judge := func(n int) kit.Slip { return asMultiple(answer+n*step, of) }
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("times.multiple.which", of)},
		Answer:       kit.Whole(answer).Alone(),
		Slips:        misfits(-10, 10, judge),
		Working:      kit.Worked(hops(of, count), kit.Say("times.multiple.count", of), kit.Line("%v × %v = %v", count, of, answer)),
		NeedsChoices: true,
	}
	d.Shuffle(len(problem.Slips), func(i, j int) { problem.Slips[i], problem.Slips[j] = problem.Slips[j], problem.Slips[i] })
	if d.IntN(3) > 0 {
		factors := factorsOf(of)
		if factor := factors[len(factors)-2]; factor > 1 && d.Heads() {
			problem.Slips = slices.Insert(problem.Slips, 0, kit.Slipped(kit.Whole(factor), "times.multiple.factor", factor, of))
		}
		return problem
	}
	problem.Prompt.Words, problem.NeedsChoices = kit.Say("times.multiple.nth", count, of), false
	problem.Answer = kit.Whole(answer).InSteps(of).Within(1, 2*answer)
	problem.Slips = []kit.Slip{
		kit.Slipped(kit.Whole(answer-of), "times.multiple.first", of),
		kit.Slipped(kit.Whole(answer+of), "times.table.more", count+1, of),
	}
	return problem
}

func sortMultiples(d kit.Dice) kit.Sorting {
	of := multipleBase(d)
	rule := kit.Prompt{Words: kit.Say("times.multiple.sort", of)}
	return compare.Sorting(rule, kit.Worked(hops(of, 12), kit.Say("times.multiple.count", of)), func(wantsFit bool) kit.Slip {
		step := compare.CommonFactor(of, 10)
		return asMultiple(step*compare.Near(d, wantsFit, of/step*d.Between(2, 12), of/step-1), of)
	})
}

func richNumber(d kit.Dice) int {
	return kit.OneOf(d, kit.ByLevel(d, []int{12, 16, 18, 20, 24, 28, 30}, []int{32, 36, 40, 42, 44, 45, 48, 50}, []int{54, 56, 60, 63, 64, 66, 70, 72, 75, 84, 90})...)
}

func poseFactor(d kit.Dice) kit.Problem {
	of := richNumber(d)
	factors := factorsOf(of)
	at := d.Between(len(factors)/2-kit.ByLevel(d, 1, 0, 0), len(factors)-2)
	answer := factors[at]
	if d.IntN(4) == 0 {
		return countFactors(of)
	}
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.factor.which", of)},
		Answer: kit.Whole(answer).Alone(),
		Slips:  nonFactors(answer, of),
		Working: kit.Worked(figure.FactorPairs(factors, answer),
			kit.Line("%v × %v = %v", answer, of/answer, of), kit.Say("times.factor.so", answer, of)),
		NeedsChoices: true,
	}
	if len(factors) <= 9 && d.Heads() {
		// A gap in the list would rule out every choice that is not between its neighbours.
		list := slices.Delete(numerals(factors, 1), at, at+1)
		problem.Prompt = kit.Prompt{Words: kit.Say("times.factor.missing", of), Maths: kit.Line("%s", strings.Join(list, ", "))}
		problem.NeedsChoices = false
		return problem
	}
	problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(2*of), "times.factor.multiple", 2*of, of))
	return problem
}

// nonFactors lists numbers near a factor that are not factors, leaving out the large primes, which tempt nobody.
func nonFactors(near, of int) []kit.Slip {
	return misfits(max(near-12, 2), min(near+12, of), func(n int) kit.Slip {
		if n > 7 && isPrime(n) {
			return kit.Slip{}
		}
		return asFactor(n, of)
	})
}

func countFactors(of int) kit.Problem {
	factors := factorsOf(of)
	count := len(factors)
	slips := []kit.Slip{
		kit.Slipped(kit.Whole(count-2), "times.factor.ends", of),
		kit.Slipped(kit.Whole((count+1)/2), "times.factor.pairs"),
		kit.Slipped(kit.Whole(count-1), "times.factor.ends", of),
		kit.Slipped(kit.Whole(count+2), "times.factor.extra", of),
	}
	if count%2 == 1 {
		slips = append(slips, kit.Slipped(kit.Whole(count+1), "times.factor.once", factors[count/2]))
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("times.factor.count", of)},
		Answer:  kit.Whole(count).Within(2, 16),
		Slips:   slips,
		Working: kit.Worked(figure.FactorPairs(factors, 0), kit.Say("times.factor.find", of), kit.Say("times.factor.has", of, count)),
	}
}

func sortFactors(d kit.Dice) kit.Sorting {
	of := richNumber(d)
	factors := factorsOf(of)
	working := kit.Worked(figure.FactorPairs(factors, 0), kit.Say("times.factor.find", of))
	return compare.Sorting(kit.Prompt{Words: kit.Say("times.factor.sort", of)}, working, func(wantsFit bool) kit.Slip {
		if wantsFit {
			return asFactor(kit.OneOf(d, factors...), of)
		}
		return asFactor(kit.OneOf(d, d.Between(3, 12), d.Between(3, of/2+4), d.Between(3, 12), 2*of), of)
	})
}

// commonPair returns two numbers, neither of which divides the other, with a common factor of least to most.
func commonPair(d kit.Dice, least, most int) (a, b int) {
	shares := [][2]int{{2, 3}, {3, 4}, {2, 5}, {3, 5}, {4, 5}, {2, 7}, {5, 6}}
	share, common := kit.OneOf(d, shares[:kit.ByLevel(d, 3, 5, 7)]...), d.Between(least, most)
	return share[0] * common, share[1] * common
}

func poseCommon(d kit.Dice) kit.Problem {
	if d.Heads() {
		return askLowestMultiple(commonPair(d, kit.ByLevel(d, 1, 2, 2), kit.ByLevel(d, 2, 3, 5)))
	}
	return askHighestFactor(commonPair(d, kit.ByLevel(d, 2, 4, 8), kit.ByLevel(d, 6, 12, 16)))
}

func commonFactorLists(a, b int) *quiz.Picture {
	return figure.SharedLists([2]int{a, b}, [2][]int{factorsOf(a), factorsOf(b)}, compare.CommonFactor(a, b))
}

// asCommonFactor returns a chip, with why it is no factor of one of two numbers if it is not.
func asCommonFactor(n, a, b int) kit.Slip {
	if a%n != 0 {
		return asFactor(n, a)
	}
	return asFactor(n, b)
}

func askHighestFactor(a, b int) kit.Problem {
	answer := compare.CommonFactor(a, b)
	var slips []kit.Slip
	for _, factor := range slices.Backward(slices.Concat(factorsOf(b), factorsOf(a))) {
		if 3*factor < answer {
			continue
		}
		slip := asCommonFactor(factor, a, b)
		if answer%factor == 0 {
			slip = kit.Slipped(kit.Whole(factor), "times.common.higher", factor)
		}
		slips = append(slips, slip)
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.common.factor", a, b)},
		Answer: kit.Whole(answer).Within(1, b),
		Slips:  slips,
		Working: kit.Worked(commonFactorLists(a, b),
			kit.Say("times.common.list-factors", a, b), kit.Say("times.common.highest", answer)),
	}
}

func askLowestMultiple(a, b int) kit.Problem {
	answer := compare.CommonMultiple(a, b)
	var lists [2][]int
	for i, of := range [...]int{a, b} {
		for n := of; n <= answer+of; n += of {
			lists[i] = append(lists[i], n)
		}
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("times.common.multiple", a, b)},
		Answer: kit.Whole(answer).InSteps(compare.CommonFactor(a, b)).Within(1, 3*answer),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(a*b), "times.common.lower", a*b),
			kit.Slipped(kit.Whole(compare.CommonFactor(a, b)), "times.common.swapped", compare.CommonFactor(a, b)),
			kit.Slipped(kit.Whole(2*answer), "times.common.lower", 2*answer),
			asMultiple(answer-a, b), asMultiple(answer-b, a), asMultiple(answer+a, b), asMultiple(answer+b, a),
		},
		Working: kit.Worked(figure.SharedLists([2]int{a, b}, lists, answer),
			kit.Say("times.common.list-multiples", a, b), kit.Say("times.common.lowest", answer)),
	}
}

func sortCommon(d kit.Dice) kit.Sorting {
	common := kit.ByLevel(d, kit.OneOf(d, 6, 8), kit.OneOf(d, 8, 10, 12), kit.OneOf(d, 12, 16, 18))
	a, b := 2*common, kit.OneOf(d, 3, 5)*common
	factors := slices.Concat(factorsOf(a), factorsOf(b))
	rule := kit.Prompt{Words: kit.Say("times.common.sort", a, b)}
	return compare.Sorting(rule, kit.Worked(commonFactorLists(a, b), kit.Say("times.common.list-factors", a, b)), func(bool) kit.Slip {
		return asCommonFactor(kit.OneOf(d, factors...), a, b)
	})
}
