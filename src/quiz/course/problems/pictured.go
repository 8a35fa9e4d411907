package problems

import (
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func plus(a, b int) bank.Sum   { return bank.Sum{A: a, B: b, Op: bank.Plus} }
func minus(a, b int) bank.Sum  { return bank.Sum{A: a, B: b, Op: bank.Minus} }
func times(a, b int) bank.Sum  { return bank.Sum{A: a, B: b, Op: bank.Times} }
func divide(a, b int) bank.Sum { return bank.Sum{A: a, B: b, Op: bank.Divide} }

func solved(sum bank.Sum) words.Phrase { return kit.Line("%s", sum.Solved()) }

// scene is a thing, and how some of it comes and goes.
type scene struct {
	thing      figure.Thing
	come, gone words.ID
}

func anyScene(d kit.Dice) scene {
	return kit.OneOf(d,
		scene{figure.Duck, "problems.ducks.come", "problems.ducks.go"},
		scene{figure.Fish, "problems.fish.come", "problems.fish.go"},
		scene{figure.Apple, "problems.apples.come", "problems.apples.go"},
		scene{figure.Rocket, "problems.rockets.come", "problems.rockets.go"},
		scene{figure.Balloon, "problems.balloons.come", "problems.balloons.go"},
		scene{figure.Star, "problems.stars.come", "problems.stars.go"})
}

// storyTo10 is told by its picture, for a child who cannot read it.
func storyTo10(d kit.Dice) kit.Problem {
	s, most := anyScene(d), kit.ByLevel(d, 7, 10, 10)
	switch d.IntN(kit.ByLevel(d, 2, 2, 4)) {
	case 0:
		total := d.Between(most/2+1, most)
		more := d.Between(1, total-2)
		return s.arrive(total-more, more)
	case 1:
		left := d.Between(1, most/2+1)
		return s.leave(d.Between(left+1, most), left)
	default:
		hidden := d.Between(2, 7)
		return s.hide(d.Between(1, most-hidden), hidden)
	}
}

func (s scene) arrive(first, more int) kit.Problem {
	total := first + more
	return kit.Problem{
		Prompt: kit.Prompt{
			Words:   kit.Say("problems.little.now", s.thing.Count(first), kit.Say(s.come, more)),
			Picture: figure.ThingGroups{Thing: s.thing, Sizes: []int{first, more}, Between: "+"}.Picture(),
		},
		Answer: kit.Whole(total),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(first-more), "problems.came"),
			kit.Slipped(kit.Whole(total-1), "adding.on.short"),
			kit.Slipped(kit.Whole(total+1), "adding.on.far"),
		},
		Working: kit.Worked(figure.ThingRow{Thing: s.thing, Count: total, Added: more, Numbered: true}.Picture(), kit.Say("problems.came"), solved(plus(first, more))),
	}
}

func (s scene) leave(first, left int) kit.Problem {
	gone := first - left
	row := figure.ThingRow{Thing: s.thing, Count: first, Crossed: gone}
	prompt := kit.Prompt{Words: kit.Say("problems.little.left", s.thing.Count(first), kit.Say(s.gone, gone)), Picture: row.Picture()}
	row.Numbered = true
	return kit.Problem{
		Prompt: prompt, Answer: kit.Whole(left),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(first+gone), "problems.went"),
			kit.Slipped(kit.Whole(gone), "adding.take.gone"),
			kit.Slipped(kit.Whole(left-1), "adding.take.many"),
		},
		Working: kit.Worked(row.Picture(), kit.Say("problems.went"), solved(minus(first, gone))),
	}
}

func (s scene) hide(seen, hidden int) kit.Problem {
	total := seen + hidden
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("problems.little.box", s.thing.Count(total)), Picture: figure.SomeInABox(s.thing, seen, total)},
		Answer: kit.Whole(hidden),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(seen), "problems.little.seen"),
			kit.Slipped(kit.Whole(total), "problems.little.all"),
			kit.Slipped(kit.Whole(hidden+1), "adding.pop.other", plus(seen, hidden+1).String(), total+1, total),
			kit.Slipped(kit.Whole(hidden-1), "adding.pop.other", plus(seen, hidden-1).String(), total-1, total),
		},
		Working: kit.Worked(figure.TenFrames{Thing: s.thing, First: seen, Second: hidden, Numbered: true}.Large(),
			solved(plus(seen, hidden)), kit.Say("problems.little.inside", s.thing.Count(hidden))),
	}
}

func factChip(sum bank.Sum) kit.Value { return kit.Written(nil, "%s", sum.Solved()) }

// factPicture draws what a fact says.
func factPicture(thing figure.Thing, sum bank.Sum) *quiz.Picture {
	switch {
	case sum.Op == bank.Plus:
		return figure.ThingGroups{Thing: thing, Sizes: []int{sum.A, sum.B}, Between: "+"}.Picture()
	case sum.Op == bank.Times:
		return figure.ThingGroups{Thing: thing, Sizes: slices.Repeat([]int{sum.B}, sum.A)}.Picture()
	case sum.Op == bank.Divide:
		return figure.ThingGroups{Thing: thing, Sizes: slices.Repeat([]int{sum.B}, sum.Value())}.Picture()
	case sum.A > 10:
		return figure.PartsAndWhole(0, sum.Value(), sum.B)
	}
	return figure.ThingRow{Thing: thing, Count: sum.A, Crossed: sum.B}.Picture()
}

// sortFacts asks for the four facts that a picture shows, among true ones that it does not.
func sortFacts(groups figure.ThingGroups, why words.Phrase, fit, unfit []bank.Sum) kit.Sorting {
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("problems.facts.pop"), Picture: groups.Picture()},
		Working: kit.Worked(groups.Picture(), why, solved(fit[0])),
	}
	for _, sum := range fit {
		sorting.Fit = append(sorting.Fit, factChip(sum))
	}
	for _, sum := range unfit {
		sorting.Unfit = append(sorting.Unfit, kit.Slip{Value: factChip(sum), Why: why}.Showing(factPicture(groups.Thing, sum), kit.Say("problems.facts.other", sum.Solved())))
	}
	return sorting
}

func sortPartFacts(d kit.Dice) kit.Sorting {
	small := d.Between(1, kit.ByLevel(d, 2, 3, 4))
	large := d.Between(small+1, kit.ByLevel(d, 6, 8, 9)-small)
	total := small + large
	return sortFacts(figure.ThingGroups{Thing: anyScene(d).thing, Sizes: []int{large, small}}, kit.Say("problems.facts.parts", large, small, total),
		[]bank.Sum{plus(large, small), plus(small, large), minus(total, small), minus(total, large)},
		[]bank.Sum{plus(large, small+1), plus(small, large+1), minus(total+1, small), minus(total-1, large)})
}

func sortGroupFacts(d kit.Dice) kit.Sorting {
	sizes := d.Several(2, 3, kit.ByLevel(d, 4, 5, 6))
	count, size := sizes[0], sizes[1]
	groups, total := figure.ThingGroups{Thing: anyScene(d).thing, Sizes: slices.Repeat([]int{size}, count)}, count*size
	return sortFacts(groups, kit.Say("problems.facts.groups", count, size, total),
		[]bank.Sum{times(count, size), times(size, count), divide(total, size), divide(total, count)},
		[]bank.Sum{plus(count, size), times(count, size+1), divide(total-size, size), minus(total, count)})
}
