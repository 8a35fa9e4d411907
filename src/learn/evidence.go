package learn

import "math/bits"

// evidence is what one answer says of its fact.
type evidence struct {
	gauge
	when  Instant
	right bool
	// weight is how many boxes a right answer is worth, and doubt is from 0, for a quick one, to 1 for a miss.
	weight, doubt float32
	// isTimed says that its speed means something, and isQuick that it was right within quick.
	isTimed, isQuick bool
	// isSure says that it was right, quick and no guess.
	isSure bool
}

func (r *Record) weigh(a *Answer) evidence {
	e := evidence{when: a.When, right: a.Outcome == Right, weight: 1, isTimed: a.timesRecall()}
	if !e.right {
		e.weight, e.doubt = 0, 1
		return e
	}
	switch {
	case a.Way() == Built:
		e.weight = 0.5 // every part was on show
	case a.Choices > 0:
		e.weight -= 1 / float32(a.Choices) // the chance that it was not luck
	}
	if !e.isTimed {
		return e
	}
	lateness := float32(a.Took) / float32(usualPace+r.pace)
	e.doubt = min(max((lateness-sureTime)/(lostTime-sureTime), 0), 1)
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

// followPace moves the player's usual time a little towards that of a right answer, and so finds their median.
func (r *Record) followPace(a *Answer, e *evidence) {
	const parts = 100
	usual := usualPace + r.pace
	switch {
	case !e.right || !e.isTimed:
	case a.Took > usual:
		r.pace += usual / parts
	case usual > Second:
		r.pace -= usual / parts
	}
}
