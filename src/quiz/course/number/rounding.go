package number

import (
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
	return d.Between(2*first, 9*first)/unit*unit + d.Between(1, unit-1)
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

func (r rounder) pose(d kit.Dice) kit.Problem {
	n, unit := r.number(d), r.to.unit()
	answer, low := nearest(n, unit), n/unit*unit
	slip := kit.Slipped(kit.Whole(low+unit), "number.round.under", n, low+unit/2)
	switch {
	case n == low+unit/2:
		slip = kit.Slipped(kit.Whole(low), "number.round.half", n)
	case answer > n:
		slip = kit.Slipped(kit.Whole(low), "number.round.over", n, low+unit/2)
	}
	slips := []kit.Slip{slip}
	for _, other := range [...]int{unit * 10, unit / 10} {
		if other > 1 && other < n {
			slips = append(slips, kit.Slipped(kit.Whole(nearest(n, other)), "number.round.place", other, unit))
		}
	}
	if answer < n {
		slips = append(slips, kit.Slipped(kit.Whole(low-unit), "number.round.stays", r.to.name()))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.round.ask", r.nearestName()), Maths: kit.Line("%v", n)},
		Answer: kit.Whole(answer).InSteps(unit), Slips: slips, Working: r.working(n),
	}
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
		sorting.Unfit = append(sorting.Unfit, kit.Slipped(kit.Whole(n), "number.round.to", n, nearest(n, unit)))
	}
	sorting.Working = kit.Worked(figure.RoundingLines(unit, target-unit/2, target+unit/2-1),
		kit.Say("number.round.range", target-unit/2, target+unit/2-1, target))
	return sorting
}
