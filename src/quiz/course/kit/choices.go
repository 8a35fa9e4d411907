package kit

import (
	"math"
	"math/rand/v2"
	"slices"
	"unicode"
	"unicode/utf8"
)

// Children's mistakes gather round the answer and share its digits, so a plain list of them would
// give it away. The answer's rank among the choices is therefore drawn first. Of many sets with that
// rank, the one is taken that has the most mistakes without the answer's length or last digit
// standing out.

// candidate is a wrong answer that may be offered. Most never are, so it holds only what is needed to choose.
type candidate struct {
	// given is its place among the Slips and then the Others. A near wrong answer has isNear.
	given int
	size  exact
	// worth is how much it adds to a set.
	worth float64
	looks looks
}

const isNear = -1

// looks are what a guesser can see of a choice without doing the sum: its length and its last digit.
type looks [2]int

func looksOf(text string) looks {
	last := 0
	for _, r := range text {
		if unicode.IsDigit(r) {
			last = int(r)
		}
	}
	return looks{utf8.RuneCountInString(text), last}
}

// Wrong returns up to that many wrong answers, smallest first where they have sizes.
func (p *Problem) Wrong(count int, rng *rand.Rand) []Slip {
	var chosen []candidate
	if p.Answer.Size == nil {
		chosen = unordered(p.unsizedCandidates(), count, rng)
	} else {
		chosen = p.fairest(p.sizedCandidates(count), count, rng)
	}
	slips := make([]Slip, len(chosen))
	for i, c := range chosen {
		slips[i] = p.slipOf(c)
	}
	if p.Answer.Size != nil {
		slices.SortFunc(slips, func(a, b Slip) int { return a.Value.Size.Cmp(b.Value.Size) })
	}
	return slips
}

func (p *Problem) slipOf(c candidate) Slip {
	switch near := p.Answer.near; {
	case c.given == isNear:
		units, _ := near.unitsIn(c.size)
		return Slip{Value: Counted(units, near.perWhole, near.write)}
	case c.given < len(p.Slips):
		return p.Slips[c.given]
	}
	return Slip{Value: p.Others[c.given-len(p.Slips)]}
}

// given yields the Slips and the Others that are set.
func (p *Problem) given(yield func(candidate, *Value) bool) {
	const firstSlipWorth, slipWorth = 1.5, 1
	for i := range len(p.Slips) + len(p.Others) {
		var value *Value
		c := candidate{given: i}
		if i < len(p.Slips) {
			value, c.worth = &p.Slips[i].Value, max(firstSlipWorth-float64(i), slipWorth)
		} else {
			value = &p.Others[i-len(p.Slips)]
		}
		if value.IsSet() && !yield(c, value) {
			return
		}
	}
}

func (p *Problem) unsizedCandidates() (pool []candidate) {
	taken := map[string]bool{p.Answer.String(): true}
	for c, value := range p.given {
		key := value.String()
		if value.Size != nil {
			key = value.Size.RatString()
		}
		if !taken[key] {
			taken[key] = true
			pool = append(pool, c)
		}
	}
	return pool
}

func unordered(pool []candidate, count int, rng *rand.Rand) []candidate {
	rng.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	slices.SortStableFunc(pool, func(a, b candidate) int { return int(math.Ceil(b.worth) - math.Ceil(a.worth)) })
	return pool[:min(count, len(pool))]
}

func (p *Problem) sizedCandidates(count int) []candidate {
	const farCost, usualSize = 0.04, 32
	answer, near := exactOf(p.Answer.Size), p.Answer.near
	pool := make([]candidate, 0, usualSize)
	isNew := func(size exact) bool {
		return size != answer && !slices.ContainsFunc(pool, func(c candidate) bool { return c.size == size })
	}
	for c, value := range p.given {
		if value.Size != nil && isNew(exactOf(value.Size)) {
			c.size, c.looks = exactOf(value.Size), looksOf(value.String())
			pool = append(pool, c)
		}
	}
	for i, units := range p.nearCounts(pool, count) {
		size := lowestTerms(units, near.perWhole)
		if !isNew(size) {
			continue
		}
		written := near.write(units)
		if written != "" {
			pool = append(pool, candidate{isNear, size, -farCost * math.Sqrt(float64(i)), looksOf(written)})
		}
	}
	return pool
}

func (s scale) unitsIn(size exact) (units int, isWhole bool) {
	return size.top * (s.perWhole / size.bottom), s.perWhole%size.bottom == 0
}

// nearCounts lists, in the answer's units, its neighbours and what would make a slip look like one of
// a pattern. A slip may be far off, since children do make it, but nobody would choose its neighbours.
func (p *Problem) nearCounts(given []candidate, count int) []int {
	near := p.Answer.near
	if near.write == nil {
		return nil
	}
	answer, _ := near.unitsIn(exactOf(p.Answer.Size))
	counts := make([]int, 0, 2*count+5*len(given))
	for steps := 1; steps <= count; steps++ {
		counts = append(counts, answer+steps*near.step, answer-steps*near.step)
	}
	for _, c := range given {
		slip, isWhole := near.unitsIn(c.size)
		if !isWhole || c.given >= len(p.Slips) {
			continue
		}
		offset := slip - answer
		for _, units := range [...]int{slip + near.step, slip - near.step, answer - offset, answer + 2*offset, answer - 2*offset} {
			if isBelievable(units, answer, near.step) {
				counts = append(counts, units)
			}
		}
		counts = append(counts, misplacedNeighbours(slip, answer, near.step)...)
	}
	return counts
}

// isBelievable is true of a count that is a few steps from the answer, or out by at most half of it.
func isBelievable(units, answer, step int) bool {
	const fewSteps = 10
	out := max(units-answer, answer-units)
	return out%step == 0 && out <= fewSteps*step || 2*out <= max(answer, -answer)
}

// misplacedNeighbours makes a slip of place value with the answer's neighbours too: 0.3 for 0.03 brings 0.2 and 0.4.
func misplacedNeighbours(slip, answer, step int) []int {
	for _, by := range [...]int{10, 100, 1000} {
		switch {
		case slip == answer*by:
			return []int{slip + step*by, slip - step*by}
		case slip*by == answer && step%by == 0:
			return []int{slip + step/by, slip - step/by}
		}
	}
	return nil
}

func (p *Problem) fairest(pool []candidate, count int, rng *rand.Rand) []candidate {
	const tries, mostWorth, unfairCost = 120, 2.5, 7
	count = min(count, len(pool))
	size, smaller := exactOf(p.Answer.Size), 0
	for i := range pool {
		if pool[i].size.isLess(size) {
			pool[smaller], pool[i] = pool[i], pool[smaller]
			smaller++
		}
	}
	below, above := pool[:smaller], pool[smaller:]
	lowest, highest := max(count-len(above), 0), min(count, len(below))
	rank := lowest + rng.IntN(highest-lowest+1)

	answer := looksOf(p.Answer.String())
	set, best := make([]candidate, count), make([]candidate, count)
	bestScore := math.Inf(-1)
	for try := 0; try < tries && bestScore < mostWorth; try++ {
		copy(set, sample(below, rank, rng))
		copy(set[rank:], sample(above, count-rank, rng))
		score := min(worthOf(set), mostWorth)
		for feature := 0; feature < len(answer) && score > bestScore; feature++ {
			score -= unfairCost * unfairness(set, answer, feature)
		}
		if score > bestScore {
			bestScore = score
			copy(best, set)
		}
	}
	return best
}

// sample moves that many candidates to the front, at random, and returns them.
func sample(pool []candidate, count int, rng *rand.Rand) []candidate {
	for i := range count {
		j := i + rng.IntN(len(pool)-i)
		pool[i], pool[j] = pool[j], pool[i]
	}
	return pool[:count]
}

func worthOf(set []candidate) (worth float64) {
	for i := range set {
		worth += set[i].worth
	}
	return worth
}

// unfairness is how far from chance a guesser is who picks among the choices that are as common in
// a feature as the answer is.
func unfairness(set []candidate, answer looks, feature int) float64 {
	sharing := func(value int) (count int) {
		if answer[feature] == value {
			count++
		}
		for i := range set {
			if set[i].looks[feature] == value {
				count++
			}
		}
		return count
	}
	own, alike := sharing(answer[feature]), 1
	for i := range set {
		if sharing(set[i].looks[feature]) == own {
			alike++
		}
	}
	all := float64(len(set) + 1)
	return (all/float64(alike) - 1) / 4
}
