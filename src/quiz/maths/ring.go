package maths

import (
	"math"
	"math/rand/v2"
	"slices"
)

// These keep the shares of the problems even, as the tests measure them.
const (
	// signOdds and blunderOdds are how often a step tries that slip before a slip in a dial.
	signOdds    = 0.1
	blunderOdds = 0.3
	// looks bounds the search for a problem with a given answer. A rare answer is then seldom
	// reached, so its few problems are not asked over and over.
	looks = 16
	// leastWeight is what any answer weighs, before its problems are counted.
	leastWeight = 25
)

// ring is problems of one family with different answers. As far as can be had, each answer is a
// slip for the problems on either side, and the last stands beside the first.
//
// Nothing here knows which problem will be asked, so nothing here can give it away. What is
// settled here is how often each problem comes, and how likely the wrong answers look.
type ring struct {
	family   *family
	rng      *rand.Rand
	problems []problem
	// barred is the problem that was asked last, if there is one.
	barred problem
	// tally, if set, favours the problems that have been asked least.
	tally *tally
}

// fill makes a ring of so many problems, by a walk from slip to slip. A walk that is hemmed in
// jumps, and is never thrown away: the problems that are hard to place would then not be asked.
func (r *ring) fill(size int) {
	r.problems = r.problems[:0]
	if r.family.manyZeros {
		size--
	}
	for len(r.problems) < size {
		next, ok := r.step()
		if !ok {
			slices.Reverse(r.problems)
			next, ok = r.step()
		}
		if !ok {
			next = r.jump()
		}
		r.problems = append(r.problems, r.standIn(next))
	}
	if r.family.manyZeros {
		r.problems = append(r.problems, r.standIn(r.anyZero()))
	}
	arrange(r.family, r.problems)
}

// jump finds a problem to walk on from, anywhere in the family.
func (r *ring) jump() problem {
	if r.tally != nil {
		return leastAsked(r.tally.all, r.rng, r.admits)
	}
	next, _ := r.family.find(math.MaxInt, r.rng, r.admits)
	return next
}

// admits reports whether the walk may take a problem.
func (r *ring) admits(p problem) bool { return p != r.barred && r.lacks(p.answer) }

func (r *ring) lacks(answer Value) bool {
	if r.isKeptZero(answer) {
		return false
	}
	for i := range r.problems {
		if r.problems[i].answer == answer {
			return false
		}
	}
	return true
}

// isKeptZero reports whether an answer is the 0 that has a place kept for it.
func (r *ring) isKeptZero(answer Value) bool { return r.family.manyZeros && answer.Num == 0 }

func (r *ring) anyZero() problem {
	zero, _ := r.family.find(math.MaxInt, r.rng, func(p problem) bool { return p.answer.Num == 0 && p != r.barred })
	return zero
}

// step finds a problem whose answer is a slip for the latest.
func (r *ring) step() (problem, bool) {
	if len(r.problems) == 0 {
		return problem{}, false
	}
	latest := r.problems[len(r.problems)-1]
	var slip Value
	switch chance := r.rng.Float64(); {
	case chance < signOdds:
		slip = latest.answer.negated()
	case chance < signOdds+blunderOdds && r.family.blunder != nil:
		slip = r.family.blunder(latest.settings)
	default:
		return r.nearTo(latest)
	}
	if r.lacks(slip) {
		if next, ok := r.withAnswer(slip); ok {
			return next, true
		}
	}
	return r.nearTo(latest)
}

// nearTo picks a problem that is one slip of a dial away. The walk passes through 0, or the
// problems whose slips are mostly 0, such as 1 − 0, would seldom be reached.
func (r *ring) nearTo(from problem) (problem, bool) {
	var room [mostSlips]problem
	near := r.family.appendNear(room[:0], from)
	if len(near) > 0 && r.isKeptZero(near[r.rng.IntN(len(near))].answer) {
		near = r.family.appendNear(room[:0], r.anyZero())
	}
	near = slices.DeleteFunc(near, func(p problem) bool { return !r.admits(p) })
	var picked problem
	total := 0
	for _, p := range near {
		weight := r.weight(p.answer)
		total += weight
		if r.rng.IntN(total) < weight {
			picked = p
		}
	}
	return picked, total > 0
}

// weight favours an answer that many problems share, since they have one place in a ring between them.
func (r *ring) weight(answer Value) int {
	if r.tally == nil {
		return 1
	}
	return leastWeight + len(r.tally.byAnswer[answer])
}

func (r *ring) withAnswer(answer Value) (problem, bool) {
	return r.family.find(looks, r.rng, func(p problem) bool { return p.answer == answer && p != r.barred })
}

// standIn returns a problem with the same answer as p, which may be p. A walk seldom reaches the
// corners of a family, such as 9 + 0, but it reaches their answers.
func (r *ring) standIn(p problem) problem {
	if r.tally != nil {
		return leastAsked(r.tally.byAnswer[p.answer], r.rng, func(p problem) bool { return p != r.barred })
	}
	if other, ok := r.withAnswer(p.answer); ok {
		return other
	}
	return p
}
