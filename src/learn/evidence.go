package learn

import "math/bits"

// evidence is what one answer says of its fact.
type evidence struct {
	gauge
	when  Instant
	right bool
	// weight is how many boxes a right answer is worth.
	weight float32
	// odds is how many times likelier the answer is if the fact was recalled than if it was not.
	odds float32
	// lateness is the logarithm of the time that a right answer took, over the player's usual time.
	lateness float32
	// isTimed says that its speed means something, and isQuick that it was right within quick.
	isTimed, isQuick bool
	// isSure says that it was right, quick and no guess.
	isSure bool
}

func (r *Record) weigh(a *Answer) evidence {
	e := evidence{when: a.When, right: a.Outcome == Right, weight: 1, isTimed: a.timesRecall()}
	if !e.right {
		e.weight, e.odds = 0, slipOdds
		return e
	}
	switch {
	case a.Way() == Built:
		e.weight = 0.5 // every part was on show
	case a.Choices > 0:
		e.weight -= 1 / float32(a.Choices) // the chance that it was not luck
	}
	e.odds = 1 / (1 - e.weight*(1-workedOut))
	if !e.isTimed {
		return e
	}
	e.isQuick = a.Took <= quick
	e.isSure = e.isQuick && (a.Choices == 0 || a.Choices > 2 && r.isInForm())
	switch {
	case a.Took > slow:
		e.weight /= 2
	case e.isSure:
		e.weight = 1
	}
	return e
}

// isInForm reports whether nine of the latest ten answers were right, which guessing does not do.
func (r *Record) isInForm() bool { return bits.OnesCount16(r.run&(1<<10-1)) >= 9 }

// takeTime has the time of a right answer tell whether it was recalled, or worked out or guessed.
func (r *Record) takeTime(a *Answer, e *evidence) {
	if e.right && e.isTimed {
		e.lateness = r.paces.of(a, e.isBasic).follow(a.Took)
		e.odds *= exp(oddsOfLateness * (evenLateness - e.lateness))
	}
}
