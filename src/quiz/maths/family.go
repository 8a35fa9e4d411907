package maths

import (
	"iter"
	"math/rand/v2"

	"compuclick/src/formula"
	"compuclick/src/quiz"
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
	skill func(settings) quiz.Skill
	// blunder, if set, is the wrong answer that a mistake of method gives.
	blunder func(settings) Value
	// manyZeros is set if 0 answers so many of the problems that every ring must hold one.
	manyZeros bool
}

// always returns the skill of a family that has only one.
func always(skill quiz.Skill) func(settings) quiz.Skill {
	return func(settings) quiz.Skill { return skill }
}

// problem is one member of a family.
type problem struct {
	settings settings
	answer   Value
}

// all yields every problem of the family.
func (f *family) all() iter.Seq[problem] {
	return func(yield func(problem) bool) {
		for i := range f.size() {
			p, ok := f.nth(i)
			if ok && !yield(p) {
				return
			}
		}
	}
}

// size counts the ways to set the dials.
func (f *family) size() int {
	size := 1
	for _, d := range f.dials {
		size *= d.high - d.low + 1
	}
	return size
}

func (f *family) nth(n int) (p problem, ok bool) {
	for i, d := range f.dials {
		stops := d.high - d.low + 1
		p.settings[i] = d.low + n%stops
		n /= stops
	}
	p.answer, ok = f.solve(p.settings)
	return p, ok
}

// find looks at up to so many problems, each as likely as another, for one that is wanted.
func (f *family) find(looks int, rng *rand.Rand, wanted func(problem) bool) (problem, bool) {
	size := f.size()
	for range looks {
		p, ok := f.nth(rng.IntN(size))
		if ok && wanted(p) {
			return p, true
		}
	}
	return problem{}, false
}

// mostSlips is more than any problem has.
const mostSlips = 16

// appendNear adds the problems that differ from p by a slip in one dial, and have another answer.
func (f *family) appendNear(near []problem, p problem) []problem {
	for i, d := range f.dials {
		for _, amount := range d.slips {
			for _, setting := range [2]int{p.settings[i] - amount, p.settings[i] + amount} {
				if setting < d.low || setting > d.high {
					continue
				}
				s := p.settings
				s[i] = setting
				answer, ok := f.solve(s)
				if ok && answer != p.answer {
					near = append(near, problem{s, answer})
				}
			}
		}
	}
	return near
}

// appendSlips adds the wrong answers that a pupil might give to p: those of the near problems,
// the right one with the wrong sign, and the blunder.
func (f *family) appendSlips(slips []Value, p problem) []Value {
	var room [mostSlips]problem
	for _, near := range f.appendNear(room[:0], p) {
		slips = append(slips, near.answer)
	}
	slips = append(slips, p.answer.negated())
	if f.blunder != nil {
		slips = append(slips, f.blunder(p.settings))
	}
	return slips
}
