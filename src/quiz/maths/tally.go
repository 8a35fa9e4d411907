package maths

import "math/rand/v2"

// tally counts how often a deck has asked each problem of a small family, so that those which
// lag behind can be put into rings more often.
type tally struct {
	all      []*tallied
	byAnswer map[Value][]*tallied
}

type tallied struct {
	problem
	asked int
}

func newTally(f *family) *tally {
	t := &tally{byAnswer: map[Value][]*tallied{}}
	for p := range f.all() {
		entry := &tallied{problem: p}
		t.all = append(t.all, entry)
		t.byAnswer[p.answer] = append(t.byAnswer[p.answer], entry)
	}
	return t
}

func (t *tally) count(asked problem) {
	for _, p := range t.byAnswer[asked.answer] {
		if p.problem == asked {
			p.asked++
		}
	}
}

// leastAsked returns, at random, one of the least asked problems that are wanted. There must be one.
func leastAsked(among []*tallied, rng *rand.Rand, wanted func(problem) bool) problem {
	var least tallied
	ties := 0
	for _, p := range among {
		if ties > 0 && p.asked > least.asked || !wanted(p.problem) {
			continue
		}
		if p.asked < least.asked {
			ties = 0
		}
		ties++
		if rng.IntN(ties) == 0 {
			least = *p
		}
	}
	return least.problem
}
