package number

import (
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

const wagons = 5

// train has the line's first numbers on its wagons.
func (l line) train(asked int) figure.Train {
	train := figure.Train{Asked: asked}
	for i := range wagons {
		train.Numbers = append(train.Numbers, l.at(i))
	}
	return train
}

func (l line) hopped(asked int) figure.Train {
	train := l.train(asked)
	train.Hops = slices.Repeat([]string{figure.HopLabel(l.step)}, wagons-1)
	return train
}

// missingWagon asks for a number of a count, which may run backwards. The first is never asked.
func missingWagon(l line, asked int, write func(int) kit.Value) kit.Problem {
	before, answer, size := l.at(asked-1), l.at(asked), max(l.step, -l.step)
	rule, sum := kit.Say("number.train.up", size), kit.Line("%v + %v = %v", before, size, answer)
	if l.step < 0 {
		rule, sum = kit.Say("number.train.down", size), kit.Line("%v − %v = %v", before, size, answer)
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.train.ask"), Picture: l.train(asked).Picture()},
		Answer: write(answer).InSteps(size),
		Slips: []kit.Slip{
			kit.Slipped(write(before+l.step/size), "number.train.ones", size),
			kit.Slipped(write(answer+l.step), "number.train.skipped", before),
			kit.Slipped(write(before-l.step), "number.train.back", before),
			kit.Slipped(write(before), "number.train.same", before),
		},
		Working: kit.Worked(l.hopped(asked).Picture(), rule, sum),
	}
}

func numbersInOrder(d kit.Dice) kit.Problem {
	hard := kit.OneOf(d, line{d.Between(7, 20), -1}, line{d.Between(16, 28), 1})
	l, asked := kit.ByLevel(d, line{d.Between(1, 6), 1}, line{d.Between(7, 16), 1}, hard), d.Between(1, wagons-1)
	problem := missingWagon(l, asked, kit.Whole)
	switch n := l.at(asked); {
	case n > 11 && n < 20:
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(swapped(n, 0)), "number.count.teen", n))
	case n >= 20 && n%10 == 0:
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(n-10), "number.train.ten", n-1))
	}
	return problem
}

func orderTo20(d kit.Dice) kit.Ordering {
	first := d.Between(1, 12)
	numbers := kit.ByLevel(d, d.Several(5, first, first+4), d.Several(5, 5, 15), d.Several(6, 5, 20))
	return kit.Ordering{Values: valuesOf(numbers, kit.Whole), Tip: kit.Say("number.train.tip")}
}

func valuesOf(numbers []int, write func(int) kit.Value) []kit.Value {
	return kit.Evenly(len(numbers), func(i int) kit.Value { return write(numbers[i]) })
}

func placeInOrder(d kit.Dice) kit.Placing {
	return kit.ByLevel(d, line{d.Between(0, 4), 1}.placing(7, 0, 1, 3, 6), line{0, 1}.placing(11, 0, 5, 10), line{d.Between(5, 10), 1}.placing(11, 0, 5, 10))
}

// placeNeighbours labels every other tick, so that each gap is one more or one less than a label.
func placeNeighbours(d kit.Dice) kit.Placing {
	return line{kit.ByLevel(d, d.Between(0, 2), d.Between(2, 6), d.Between(7, 13)), 1}.placing(8, 0, 2, 4, 6)
}

func oneMoreOrLess(d kit.Dice) kit.Problem {
	thing, n := anyThing(d), kit.ByLevel(d, d.Between(3, 6), d.Between(4, 9), d.Between(9, 19))
	prompt := kit.Prompt{Words: kit.Say("number.one.more"), Maths: kit.Line("%v + 1 = ___", n)}
	prompt.Picture = figure.ThingGroups{Thing: thing, Sizes: []int{n, 1}, Between: "+"}.Picture()
	change, way, step := 1, kit.Say("number.one.more.way"), kit.Say("number.one.after", n, n+1)
	row := figure.ThingRow{Thing: thing, Count: n + 1, Added: 1, Numbered: true}
	if d.Heads() {
		row = figure.ThingRow{Thing: thing, Count: n, Crossed: 1, Numbered: true}
		prompt = kit.Prompt{Words: kit.Say("number.one.less"), Maths: kit.Line("%v − 1 = ___", n)}
		prompt.Picture = figure.ThingRow{Thing: thing, Count: n, Crossed: 1}.Picture()
		change, way, step = -1, kit.Say("number.one.less.way"), kit.Say("number.one.before", n, n-1)
	}
	worked := row.Picture()
	if d.Level == kit.Hard {
		prompt.Picture, worked = nil, oneHop(n, change)
	}
	return kit.Problem{
		Prompt: prompt, Answer: kit.Whole(n + change),
		Slips: []kit.Slip{
			{Value: kit.Whole(n - change), Why: way},
			kit.Slipped(kit.Whole(n), "number.one.same"),
			kit.Slipped(kit.Whole(n+2*change), "number.one.two"),
		},
		Working: kit.Worked(worked, step),
	}
}

func oneHop(from, change int) *quiz.Picture {
	hopped := figure.NumberLine{Dots: []float32{float32(3 + change)}, Hops: []figure.Hop{{From: 3, To: float32(3 + change), Label: figure.HopLabel(change)}}}
	for tick := from - 3; tick <= from+3; tick++ {
		hopped.Labels = append(hopped.Labels, kit.Numeral(tick))
	}
	return hopped.Picture()
}

func anyStep(d kit.Dice) int { return kit.OneOf(d, 2, 5, 10) }

func countInSteps(d kit.Dice) kit.Problem {
	step := anyStep(d)
	if d.Level == kit.Easy {
		return countGroups(anyThing(d), d.Between(3, 6), step)
	}
	l := line{step * d.Between(1, 6), step}
	if d.Level == kit.Hard && d.Heads() {
		l = line{step * d.Between(6, 10), -step}
	}
	return missingWagon(l, d.Between(kit.ByLevel(d, 3, 3, 1), wagons-1), kit.Whole)
}

func countGroups(thing figure.Thing, count, size int) kit.Problem {
	groups := figure.ThingGroups{Thing: thing, Sizes: slices.Repeat([]int{size}, count)}
	picture, total := groups.Picture(), count*size
	for i := range count {
		groups.Under = append(groups.Under, kit.Numeral((i+1)*size))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.steps.ask", size, thing.HowMany()), Picture: picture},
		Answer: kit.Whole(total).InSteps(size),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(total-size), "number.steps.missed"),
			kit.Slipped(kit.Whole(total+size), "number.steps.twice"),
			kit.Slipped(kit.Whole(count), "number.steps.groups", size),
		},
		Working: kit.Worked(groups.Picture(), kit.Say("number.train.up", size), kit.Say("number.count.total", total, thing.Count(total))),
	}
}

func sortSteps(d kit.Dice) kit.Sorting {
	step := anyStep(d)
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("number.steps.pop", step), Maths: kit.Line("%v → %v → %v →", step, 2*step, 3*step)},
		Working: kit.Worked(line{step, step}.hopped(-1).Picture(), kit.Say("number.train.up", step)),
	}
	for _, times := range d.Several(5, 2, kit.ByLevel(d, 6, 8, 10)) {
		n := times * step
		between := n - d.Between(1, step-1)
		sorting.Fit = append(sorting.Fit, kit.Whole(n))
		slip := kit.Slipped(kit.Whole(between), "number.steps.over", n-step, n, between)
		sorting.Unfit = append(sorting.Unfit, slip.Showing(figure.HopOver(n-step, n, between), kit.Line("%v + %v = %v", n-step, step, n)))
	}
	return sorting
}

func placeSteps(d kit.Dice) kit.Placing {
	l := line{0, anyStep(d)}
	return kit.ByLevel(d, l.placing(7, 0, 1, 2, 6), l.placing(9, 0, 1, 4, 8), l.placing(11, 0, 5, 10))
}
