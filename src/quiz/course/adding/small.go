package adding

import (
	"slices"

	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

func anyThing(d kit.Dice) figure.Thing { return kit.OneOf(d, figure.Things...) }

func asked(sum bank.Sum) kit.Prompt { return kit.Prompt{Maths: kit.Line("%s", sum)} }

// within keeps a problem's choices to about those that its skill can have as answers. With so few
// answers, a child would soon learn which numbers are never right.
func within(least, most int, problem kit.Problem) kit.Problem {
	problem.Answer = problem.Answer.Within(least, most)
	problem.Slips = slices.DeleteFunc(problem.Slips, func(slip kit.Slip) bool {
		return !slip.Value.IsSet() || intOf(slip.Value) < least || intOf(slip.Value) > most
	})
	return problem
}

// easiestFirst lists the sums of some totals in order of how hard each is.
func easiestFirst(sums family, least, most int, hardness func(bank.Sum) int) (all []bank.Sum) {
	for total := least; total <= most; total++ {
		all = append(all, sums(total)...)
	}
	slices.SortStableFunc(all, func(a, b bank.Sum) int { return hardness(a) - hardness(b) })
	return all
}

func sumsTo5() []bank.Sum {
	return []bank.Sum{
		plus(1, 1), plus(2, 1), plus(1, 2), plus(3, 1), plus(2, 2), plus(1, 3),
		plus(4, 1), plus(1, 4), plus(3, 2), plus(2, 3), plus(2, 0), plus(0, 3),
	}
}

func sumsTo10() []bank.Sum {
	return append(easiestFirst(smallSums, 6, 10, func(sum bank.Sum) int { return min(sum.A, sum.B) }), plus(6, 0), plus(0, 7))
}

func takingsFrom10() []bank.Sum {
	return append(easiestFirst(smallTakings, 1, 9, func(sum bank.Sum) int { return 10*sum.B + sum.A }), minus(4, 4), minus(7, 0))
}

func bondsTo10() (sums []bank.Sum) {
	for _, held := range [...]int{9, 5, 8, 7, 6, 1, 2, 3, 4} {
		sums = append(sums, minus(10, held))
	}
	return sums
}

func doubles() []bank.Sum { return each(1, 10, func(n int) bank.Sum { return plus(n, n) }) }

func countingOnSlips(sum bank.Sum) []kit.Slip {
	start, total := max(sum.A, sum.B), sum.Value()
	if start == total {
		return []kit.Slip{kit.Slipped(kit.Whole(0), "adding.zero", total), kit.Slipped(kit.Whole(total+1), "adding.zero", total)}
	}
	return []kit.Slip{
		kit.Slipped(kit.Whole(total-1), "adding.on.short"),
		kit.Slipped(kit.Whole(total+1), "adding.on.far"),
		kit.Slipped(kit.Whole(2*start-total), "adding.took"),
	}
}

func addThings(d kit.Dice, sum bank.Sum) kit.Problem {
	thing, total, start := anyThing(d), sum.Value(), max(sum.A, sum.B)
	problem := kit.Problem{Prompt: asked(sum), Answer: kit.Whole(total), Slips: countingOnSlips(sum)}
	if d.Level < kit.Hard || start == total {
		problem.Prompt.Picture = figure.ThingGroups{Thing: thing, Sizes: []int{sum.A, sum.B}, Between: "+"}.Picture()
	}
	for other := 2; other <= 10; other++ {
		why := kit.Say("adding.few")
		if other > total {
			why = kit.Say("adding.many")
		}
		problem.Slips = append(problem.Slips, kit.Slip{Value: kit.Whole(other), Why: why})
	}
	solved := kit.Line("%s", sum.Solved())
	problem.Working = kit.Worked(countedOut(thing, sum), kit.Say("adding.all"), solved)
	if start == total {
		problem.Working.Steps[0] = kit.Say("adding.zero", total)
	}
	if total > 5 && start < total {
		frames := figure.TenFrames{Thing: thing, First: start, Second: total - start, CountsOn: true}
		problem.Working = kit.Worked(frames.Large(), kit.Say("adding.on", start, total-start), solved)
	}
	if total > 5 {
		return within(6, 10, problem)
	}
	return within(2, 5, problem)
}

func takeThings(d kit.Dice, sum bank.Sum) kit.Problem {
	left, row := sum.Value(), figure.ThingRow{Thing: anyThing(d), Count: sum.A, Crossed: sum.B}
	problem := kit.Problem{Prompt: asked(sum), Answer: kit.Whole(left), Slips: []kit.Slip{
		kit.Slipped(kit.Whole(sum.B), "adding.take.gone"),
		kit.Slipped(kit.Whole(left+1), "adding.take.few"),
		kit.Slipped(kit.Whole(sum.A+sum.B), "adding.added"),
		kit.Slipped(kit.Whole(left-1), "adding.take.many"),
	}}
	if sum.B == 0 {
		problem.Slips = []kit.Slip{kit.Slipped(kit.Whole(0), "adding.zero", left), kit.Slipped(kit.Whole(left-1), "adding.zero", left)}
	}
	if d.Level < kit.Hard {
		problem.Prompt.Picture = row.Picture()
	}
	row.Numbered = true
	problem.Working = kit.Worked(row.Picture(), kit.Say("adding.take", sum.B), kit.Line("%s", sum.Solved()))
	return problem
}

// fillFrame asks 10 − 7 as what 7 needs to make 10.
func fillFrame(d kit.Dice, sum bank.Sum) kit.Problem {
	thing, held, wanted := anyThing(d), sum.B, sum.Value()
	prompt := kit.Prompt{Maths: kit.Line("%v + ___ = 10", held), Picture: figure.TenFrames{Thing: thing, First: held, Wanted: wanted}.Picture()}
	if d.Level == kit.Hard {
		prompt = kit.Prompt{Maths: kit.Line(kit.OneOf(d, "%v + ___ = 10", "___ + %v = 10", "10 = %v + ___"), held)}
	}
	return kit.Problem{
		Prompt: prompt, Answer: kit.Whole(wanted),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(wanted+1), "adding.pop.other", plus(held, wanted+1).String(), 11, 10),
			kit.Slipped(kit.Whole(wanted-1), "adding.pop.other", plus(held, wanted-1).String(), 9, 10),
			kit.Slipped(kit.Whole(held), "adding.bond.held"),
		},
		Working: kit.Worked(figure.TenFrames{Thing: thing, First: held, Second: wanted, Numbered: true}.Large(),
			kit.Say("adding.bond.fill", wanted), kit.Line("%v + %v = 10", held, wanted)),
	}
}

func double(d kit.Dice, sum bank.Sum) kit.Problem {
	n, prompt := sum.A, asked(sum)
	switch {
	case d.Level < kit.Hard:
		prompt.Picture = figure.Ladybird(n, false)
	case d.Heads():
		prompt.Words = kit.Say("adding.double.ask", n)
	}
	return kit.Problem{
		Prompt: prompt, Answer: kit.Whole(2 * n).InSteps(2),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(2*n+2), "adding.double.other", n+1, n),
			kit.Slipped(kit.Whole(2*n-2), "adding.double.other", n-1, n),
			kit.Slipped(kit.Whole(n), "adding.double.half"),
		},
		Working: kit.Worked(figure.Ladybird(n, true), kit.Say("adding.double.sides", n), kit.Line("%s", sum.Solved())),
	}
}

func sortDoubles(d kit.Dice) kit.Sorting {
	spots := d.Between(2, 4)
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("adding.double.pop"), Picture: figure.Ladybird(spots, false)},
		Working: kit.Worked(figure.Ladybird(spots, true), kit.Say("adding.double.sides", spots), kit.Line("%s", plus(spots, spots).Solved())),
	}
	most := kit.ByLevel(d, 3, 5, 10)
	l := inThings(d, 2*most+1)
	for _, n := range d.Several(min(most, 5), 1, most) {
		if d.Level < kit.Hard {
			sorting.Fit = append(sorting.Fit, l.chip(plus(n, n)))
			sorting.Unfit = append(sorting.Unfit, l.slip(plus(n+1, n), kit.Say("adding.double.unlike", n+1, n)))
			continue
		}
		sorting.Fit = append(sorting.Fit, kit.Whole(2*n))
		groups := figure.ThingGroups{Sizes: []int{n, n, 1}, Between: "+"}
		slip := kit.Slipped(kit.Whole(2*n+1), "adding.double.odd", 2*n+1, n)
		sorting.Unfit = append(sorting.Unfit, slip.Showing(groups.Picture(), kit.Line("%v + %v + 1 = %v", n, n, 2*n+1)))
	}
	return sorting
}
