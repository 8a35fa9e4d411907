package kit

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"unicode"
	"unicode/utf8"
)

// Children's mistakes gather round the answer and share its digits, so a plain list of them would
// give it away. The answer's rank among the choices is therefore drawn first. Of many sets with that
// rank, the one is taken that has the most mistakes without the answer's length or last digit
// standing out.

// candidate is a wrong answer that may be offered.
type candidate struct {
	Slip
	// worth is how much it adds to a set.
	worth float64
	looks looks
}

// looks are what a guesser can see of a choice without doing the sum: its length and its last digit.
type looks [2]int

func looksOf(v Value) looks {
	text := v.String()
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
	pool := p.candidates(count)
	count = min(count, len(pool))
	var chosen []candidate
	if p.Answer.Size == nil {
		chosen = unordered(pool, count, rng)
	} else {
		chosen = p.fairest(pool, count, rng)
		slices.SortFunc(chosen, func(a, b candidate) int { return a.Value.Size.Cmp(b.Value.Size) })
	}
	slips := make([]Slip, len(chosen))
	for i, c := range chosen {
		slips[i] = c.Slip
	}
	return slips
}

func unordered(pool []candidate, count int, rng *rand.Rand) []candidate {
	rng.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	slices.SortStableFunc(pool, func(a, b candidate) int { return int(math.Ceil(b.worth) - math.Ceil(a.worth)) })
	return pool[:count]
}

func (p *Problem) candidates(count int) (pool []candidate) {
	const firstSlipWorth, slipWorth, farCost = 1.5, 1, 0.04
	taken := map[string]bool{}
	add := func(slip Slip, worth float64) {
		value := slip.Value
		if !value.IsSet() || p.Answer.Size != nil && value.Size == nil || taken[keyOf(value)] {
			return
		}
		taken[keyOf(value)] = true
		pool = append(pool, candidate{slip, worth, looksOf(value)})
	}
	taken[keyOf(p.Answer)] = true
	for i, slip := range p.Slips {
		add(slip, max(firstSlipWorth-float64(i), slipWorth))
	}
	for _, other := range p.Others {
		add(Slip{Value: other}, 0)
	}
	for i, size := range p.nearSizes(pool, count) {
		if near, ok := p.Answer.write(size); ok {
			add(Slip{Value: near}, -farCost*math.Sqrt(float64(i)))
		}
	}
	return pool
}

func keyOf(v Value) string {
	if v.Size == nil {
		return v.String()
	}
	return v.Size.RatString()
}

// nearSizes lists the answer's neighbours, and those that would make a slip look like one of a pattern.
func (p *Problem) nearSizes(slips []candidate, count int) (sizes []*big.Rat) {
	answer := p.Answer
	if answer.write == nil {
		return nil
	}
	moved := func(from, by *big.Rat, times int) *big.Rat {
		offset := new(big.Rat).Mul(by, Ratio(times, 1))
		return offset.Add(offset, from)
	}
	for steps := 1; steps <= count; steps++ {
		sizes = append(sizes, moved(answer.Size, answer.step, steps), moved(answer.Size, answer.step, -steps))
	}
	for _, slip := range slips {
		if slip.Why.ID == "" {
			continue
		}
		size := slip.Value.Size
		offset := new(big.Rat).Sub(size, answer.Size)
		sizes = append(sizes,
			moved(size, answer.step, 1), moved(size, answer.step, -1),
			moved(answer.Size, offset, -1), moved(answer.Size, offset, 2), moved(answer.Size, offset, -2))
	}
	return sizes
}

func (p *Problem) fairest(pool []candidate, count int, rng *rand.Rand) []candidate {
	const tries = 120
	var below, above []candidate
	for _, c := range pool {
		if c.Value.Size.Cmp(p.Answer.Size) < 0 {
			below = append(below, c)
		} else {
			above = append(above, c)
		}
	}
	lowest, highest := max(count-len(above), 0), min(count, len(below))
	rank := lowest + rng.IntN(highest-lowest+1)

	answer := looksOf(p.Answer)
	set, best := make([]candidate, 0, count), make([]candidate, count)
	bestScore := math.Inf(-1)
	for range tries {
		set = append(set[:0], sample(below, rank, rng)...)
		set = append(set, sample(above, count-rank, rng)...)
		if score := scoreOf(set, answer); score > bestScore {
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

func scoreOf(set []candidate, answer looks) float64 {
	const mostWorth, unfairCost = 2.5, 7
	worth := 0.0
	for _, c := range set {
		worth += c.worth
	}
	score := min(worth, mostWorth)
	for feature := range answer {
		score -= unfairCost * unfairness(set, answer, feature)
	}
	return score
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
