package number

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// parities has the words for even numbers and for odd ones.
var parities = [2]struct{ ask, pop, is, pairs, ends, next words.ID }{
	{"number.even.ask", "number.even.pop", "number.even.is", "number.even.pairs", "number.even.ends", "number.even.next"},
	{"number.odd.ask", "number.odd.pop", "number.odd.is", "number.odd.pairs", "number.odd.ends", "number.odd.next"},
}

// parityRange is what a level chooses from: as many odd numbers as even ones.
type parityRange struct {
	least, most int
	thing       figure.Thing
	isDrawn     bool
}

func anyParityRange(d kit.Dice) parityRange {
	least := kit.ByLevel(d, 1, 1, d.Between(21, 80))
	return parityRange{least, least + kit.ByLevel(d, 9, 19, 19), anyThing(d), d.Level == kit.Easy}
}

func (r parityRange) value(n int) kit.Value {
	if r.isDrawn {
		return kit.Drawn(kit.Ratio(n, 1), figure.InTwos(r.thing, n, figure.OnChip))
	}
	return kit.Whole(n)
}

// parityExample shows what the word means, for a child who cannot read it.
func parityExample(parity int) *quiz.Picture {
	return figure.InTwos(figure.RoundCounter, 6+parity, figure.CompactQuestion)
}

func (r parityRange) unlike(n int) (slips []kit.Slip) {
	for other := r.least; other <= r.most; other++ {
		if other%2 != n%2 {
			slips = append(slips, kit.Slip{Value: r.value(other), Why: parityReason(other)})
		}
	}
	return slips
}

const mostPaired = 20

func parityReason(n int) words.Phrase {
	if n > mostPaired {
		return kit.Say(parities[n%2].ends, n, n%10)
	}
	return kit.Say(parities[n%2].pairs, n)
}

func (r parityRange) working(n int) kit.Working {
	shown, steps := n, []words.Phrase{parityReason(n)}
	if n > mostPaired {
		shown, steps = (n-1)%10+1, []words.Phrase{kit.Say("number.even.tens"), kit.Say(parities[n%2].is, n)}
		if n%10 == 0 { // there are no ones to pair up
			steps[1] = parityReason(n)
		}
	}
	return kit.Worked(figure.InTwos(r.thing, shown, figure.WideQuestion), steps...)
}

func oddOrEven(d kit.Dice) kit.Problem {
	r := anyParityRange(d)
	n := d.Between(r.least, r.most)
	if d.Level > kit.Easy && n > 6 && d.IntN(3) > 0 {
		return r.next(n)
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say(parities[n%2].ask), Picture: parityExample(n % 2)},
		Answer: r.value(n).Alone(), Slips: r.unlike(n), Working: r.working(n), NeedsChoices: true,
	}
}

// next asks for the last of a train of odd or even numbers, which needs no reading.
func (r parityRange) next(n int) kit.Problem {
	train := figure.Train{Numbers: []int{n - 6, n - 4, n - 2, n}, Asked: 3}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say(parities[n%2].next), Picture: train.Picture()},
		Answer: kit.Whole(n), Working: r.working(n),
		Slips: []kit.Slip{
			{Value: kit.Whole(n - 1), Why: parityReason(n - 1)},
			{Value: kit.Whole(n + 1), Why: parityReason(n + 1)},
			kit.Slipped(kit.Whole(n+2), "number.even.sooner", n),
			kit.Slipped(kit.Whole(n-2), "number.train.same", n-2),
		},
	}
}

func sortOddOrEven(d kit.Dice) kit.Sorting {
	r := anyParityRange(d)
	n := d.Between(r.least+2, r.most)
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say(parities[n%2].pop), Picture: parityExample(n % 2)}, Unfit: r.unlike(n), Working: r.working(n)}
	for i, slip := range sorting.Unfit {
		other := int(slip.Value.Size.Num().Int64())
		own := r.working(other)
		if other <= mostPaired { // its only step is what the Why says
			own.Steps = []words.Phrase{kit.Say("number.count.total", other, r.thing.Count(other))}
		}
		sorting.Unfit[i].Working = &own
	}
	for _, alike := range r.unlike(n + 1) {
		sorting.Fit = append(sorting.Fit, alike.Value)
	}
	return sorting
}
