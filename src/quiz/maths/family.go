package maths

import (
	"math/rand/v2"
	"slices"
	"sync"

	"compuclick/src/formula"
)

// dial is one number or sign in a family's pattern, running from low to high.
type dial struct {
	low, high int
	// slips are the amounts by which a pupil may get the dial wrong, in either direction.
	slips []int
}

func number(low, high int) dial { return dial{low, high, []int{1}} }

// oneOfThree is a dial, such as the operation, that can be mistaken for either other setting.
func oneOfThree() dial { return dial{0, 2, []int{1, 2}} }

// settings holds a value for each of a family's dials.
type settings [5]int

// family is all the problems of one pattern.
type family struct {
	dials []dial
	// solve reports false for settings that make no problem.
	solve func(settings) (Value, bool)
	write func(settings) *formula.Formula
	// blunder, if set, is the wrong answer that a mistake of method gives.
	blunder func(settings) Value

	listOnce sync.Once
	problems []settings
	byAnswer map[Value][]settings
}

// list finds every problem of the family, when it is first asked for one.
func (f *family) list() {
	f.listOnce.Do(func() {
		f.byAnswer = map[Value][]settings{}
		f.listFrom(0, settings{})
	})
}

func (f *family) listFrom(first int, s settings) {
	if first < len(f.dials) {
		for s[first] = f.dials[first].low; s[first] <= f.dials[first].high; s[first]++ {
			f.listFrom(first+1, s)
		}
	} else if answer, ok := f.solve(s); ok {
		f.problems = append(f.problems, s)
		f.byAnswer[answer] = append(f.byAnswer[answer], s)
	}
}

// problem is one member of a family, with the wrong answers that a pupil might give to it.
type problem struct {
	settings settings
	answer   Value
	// near holds the problems that differ in one dial.
	near []settings
	// slips holds their answers, in the same order, and then the sign slip and the blunder.
	slips []Value
}

func (f *family) problem(s settings) problem {
	const mostSlips = 16
	p := problem{settings: s, near: make([]settings, 0, mostSlips), slips: make([]Value, 0, mostSlips)}
	p.answer, _ = f.solve(s)
	for i, dial := range f.dials {
		for _, amount := range dial.slips {
			for _, setting := range [2]int{s[i] - amount, s[i] + amount} {
				if setting < dial.low || setting > dial.high {
					continue
				}
				near := s
				near[i] = setting
				if answer, ok := f.solve(near); ok {
					p.near, p.slips = append(p.near, near), append(p.slips, answer)
				}
			}
		}
	}
	p.slips = append(p.slips, p.answer.negated())
	if f.blunder != nil {
		// It is the mistake that the level is about, so it counts several times.
		p.slips = append(p.slips, slices.Repeat([]Value{f.blunder(s)}, 4)...)
	}
	return p
}

// confusable reports whether each problem's answer is a slip for the other.
func confusable(a, b problem) bool {
	return a.answer != b.answer && slices.Contains(a.slips, b.answer) && slices.Contains(b.slips, a.answer)
}

// partner tries once to find a problem that is confusable with p and has a wanted answer.
func (f *family) partner(p problem, wanted func(Value) bool, rng *rand.Rand) (problem, bool) {
	slip := rng.IntN(len(p.slips))
	for passed := 0; !wanted(p.slips[slip]); slip = (slip + 1) % len(p.slips) {
		if passed++; passed == len(p.slips) {
			return problem{}, false
		}
	}
	if slip < len(p.near) {
		q := f.problem(p.near[slip])
		return q, confusable(p, q)
	}
	const looks = 8
	candidates := f.byAnswer[p.slips[slip]]
	for range min(looks, len(candidates)) {
		if q := f.problem(candidates[rng.IntN(len(candidates))]); confusable(p, q) {
			return q, true
		}
	}
	return problem{}, false
}

// ring returns MostChoices problems with different answers, each confusable with the next and
// the last with the first.
func (f *family) ring(rng *rand.Rand) []problem {
	f.list()
	for {
		if ring := f.growRing(rng); len(ring) == MostChoices {
			return ring
		}
	}
}

// growRing starts from one problem and splices in more until the ring is whole or hemmed in.
func (f *family) growRing(rng *rand.Rand) []problem {
	const attempts = 200
	ring := append(make([]problem, 0, MostChoices), f.problem(f.problems[rng.IntN(len(f.problems))]))
	fresh := func(v Value) bool { return !slices.ContainsFunc(ring, func(p problem) bool { return p.answer == v }) }
	second, ok := f.partner(ring[0], fresh, rng)
	if !ok {
		return nil
	}
	ring = append(ring, second)
	for try := 0; try < attempts && len(ring) < MostChoices; try++ {
		at := rng.IntN(len(ring))
		left, ok := f.partner(ring[at], fresh, rng)
		if !ok {
			continue
		}
		bridges := func(v Value) bool { return slices.Contains(left.slips, v) && v != left.answer && fresh(v) }
		if right, ok := f.partner(ring[(at+1)%len(ring)], bridges, rng); ok && confusable(left, right) {
			ring = slices.Insert(ring, at+1, left, right)
		}
	}
	return ring
}
