package number

import (
	"slices"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// rounder is a place to round to, and how many digits the numbers have.
type rounder struct {
	to     place
	digits place
}

func smallRounding(d kit.Dice) rounder {
	return kit.ByLevel(d, rounder{1, 2}, rounder{place(d.Between(1, 2)), 3}, rounder{place(d.Between(1, 2)), 4})
}

func largeRounding(d kit.Dice) rounder {
	return kit.ByLevel(d, rounder{3, place(d.Between(4, 5))}, rounder{place(d.Between(3, 4)), 5}, rounder{place(d.Between(3, 5)), 6})
}

func nearest(n, unit int) int { return (n + unit/2) / unit * unit }

func rounding(choose func(kit.Dice) rounder) kit.Maker {
	return kit.Maker{
		Pose: func(d kit.Dice) kit.Problem { return choose(d).pose(d) },
		Sort: func(d kit.Dice) kit.Sorting { return choose(d).sort(d) },
	}
}

// nearestName is "100" in "to the nearest 100", where Chinese names the place.
func (r rounder) nearestName() words.ID {
	return [...]words.ID{1: "number.nearest.10", "number.nearest.100", "number.nearest.1000", "number.nearest.10000", "number.nearest.100000"}[r.to]
}

// number is one that needs rounding.
func (r rounder) number(d kit.Dice) int {
	first, unit := (r.digits - 1).unit(), r.to.unit()
	return d.Between(3*first, 9*first-1)/unit*unit + d.Between(1, unit-1)
}

func (r rounder) working(n int) kit.Working {
	unit, next := r.to.unit(), r.to-1
	low, way := n/unit*unit, kit.Say("number.round.down", next.digit(n), next.name())
	if next.digit(n) >= 5 {
		way = kit.Say("number.round.up", next.digit(n), next.name())
	}
	return kit.Worked(figure.RoundingLines(unit, n),
		kit.Say("number.round.between", n, low, low+unit), way, kit.Say("number.round.to", n, nearest(n, unit)))
}

// pose always offers both of the number's neighbours, since with only one there is nothing to decide.
func (r rounder) pose(d kit.Dice) kit.Problem {
	n, unit := r.number(d), r.to.unit()
	answer, low := nearest(n, unit), n/unit*unit
	slip, way := kit.Slipped(kit.Whole(low+unit), "number.round.under", n, low+unit/2), 1
	switch {
	case n == low+unit/2:
		slip, way = kit.Slipped(kit.Whole(low), "number.round.half", n), -1
	case answer > n:
		slip, way = kit.Slipped(kit.Whole(low), "number.round.over", n, low+unit/2), -1
	}
	beside := kit.OneOf(d, 0, 1, 2, 2) // so that the answer has each rank a quarter of the time
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.round.ask", r.nearestName()), Maths: kit.Line("%v", n)},
		Answer: kit.Whole(answer).Alone(), Working: r.working(n),
		Slips: slices.Concat([]kit.Slip{slip}, r.strays(n, way)[:beside], r.strays(n, -way)[:2-beside]),
	}
}

// strays lists two or more wrong answers on one side of the right one, other than n's neighbours.
func (r rounder) strays(n, way int) (slips []kit.Slip) {
	unit := r.to.unit()
	answer, low := nearest(n, unit), n/unit*unit
	taken := map[int]bool{low: true, low + unit: true}
	add := func(stray int, why words.Phrase) {
		if (stray-answer)*way > 0 && !taken[stray] {
			taken[stray], slips = true, append(slips, kit.Slip{Value: kit.Whole(stray), Why: why})
		}
	}
	for _, other := range [...]rounder{{to: r.to + 1}, {to: r.to - 1}} {
		if other.to > 0 && other.to < r.digits {
			add(nearest(n, other.to.unit()), kit.Say("number.round.place", other.nearestName(), r.nearestName()))
		}
	}
	if answer < n {
		add(low-unit, kit.Say("number.round.stays", r.to.name()))
	}
	for steps := 1; len(slips) < 2; steps++ {
		add(answer+way*steps*unit, kit.Say("number.round.far", n, low, low+unit))
	}
	return slips
}

func (r rounder) sort(d kit.Dice) kit.Sorting {
	unit := r.to.unit()
	target, tenth := nearest(r.number(d), unit), unit/10
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("number.round.pop", r.nearestName()), Maths: kit.Line("%v", target)}}
	for _, tenths := range d.Several(5, -5, 4) {
		sorting.Fit = append(sorting.Fit, kit.Whole(target+tenths*tenth+d.IntN(tenth)))
	}
	for _, tenths := range [...]int{-8, -6, 5, d.Between(6, 9)} {
		n := target + tenths*tenth + d.IntN(tenth)
		own := r.working(n)
		sorting.Unfit = append(sorting.Unfit, kit.Slipped(kit.Whole(n), "number.round.other", nearest(n, unit), target).Showing(own.Picture, own.Steps...))
	}
	sorting.Working = kit.Worked(figure.RoundingLines(unit, target-unit/2, target+unit/2-1),
		kit.Say("number.round.range", target-unit/2, target+unit/2-1, target))
	return sorting
}
