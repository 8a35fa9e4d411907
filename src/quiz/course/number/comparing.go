package number

import (
	"cmp"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// signOf returns <, = or > for −1, 0 or 1.
func signOf(order int) kit.Value { return kit.Written(nil, "%s", [...]string{"<", "=", ">"}[order+1]) }

// whichSign asks for the sign between two numbers, the first of which is written in some way.
func whichSign(written string, a, b int) kit.Problem {
	order := cmp.Compare(a, b)
	problem := kit.Problem{Prompt: kit.Prompt{Maths: kit.Line("%s ___ %v", written, b)}, Answer: signOf(order), NeedsChoices: true}
	problem.Slips = []kit.Slip{
		kit.Slipped(signOf(-order), "number.compare.wide", max(a, b)),
		kit.Slipped(signOf(0), "number.compare.differ", a, b),
	}
	if order == 0 {
		same := kit.Say("number.compare.same", a)
		problem.Slips = []kit.Slip{{Value: signOf(-1), Why: same}, {Value: signOf(1), Why: same}}
	}
	return problem
}

func compareTo100(d kit.Dice) kit.Problem {
	a := unlikeDigits(d, 2)
	b := kit.OneOf(d, a, swapped(a, 0), a/10*10+d.IntN(10), d.Between(10, 99), d.Between(10, 99))
	written := kit.Numeral(a)
	if d.Level == kit.Hard {
		written, b = added(partsOf(a)), kit.OneOf(d, a, swapped(a, 0), swapped(a, 0), a-1, a+1)
	}
	problem := whichSign(written, a, b)
	if d.Level == kit.Easy {
		problem.Prompt.Picture = figure.BlocksInRow("?", figure.BlocksOf(a), figure.BlocksOf(b))
	}
	chart, rule := place(1).chart(a, b), kit.Say("number.compare.tens", max(a, b))
	switch {
	case a == b:
		chart.Lit, rule = []int{0, 1}, kit.Say("number.compare.equal")
	case a/10 == b/10:
		chart.Lit, rule = []int{0}, kit.Say("number.compare.ones", max(a, b))
	}
	problem.Working = kit.Worked(chart.Picture(), rule, kit.Line("%s %s %v", written, problem.Answer, b))
	return problem
}

// sortAround asks for the numbers on one side of a pivot, among those within some reach of it.
func sortAround(d kit.Dice, pivot, reach int) kit.Sorting {
	way := kit.OneOf(d, -1, 1)
	ask, why := words.ID("number.compare.pop.greater"), words.ID("number.compare.less")
	if way < 0 {
		ask, why = "number.compare.pop.less", "number.compare.greater"
	}
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say(ask, pivot), Maths: kit.Line("___ %s %v", signOf(way), pivot)}}
	others := d.Several(5, 1, reach)
	for i, distance := range d.Several(5, 1, reach) {
		other := pivot - way*others[i]
		sorting.Fit = append(sorting.Fit, kit.Signed(pivot+way*distance))
		slip := kit.Slipped(kit.Signed(other), why, other, pivot)
		sorting.Unfit = append(sorting.Unfit, slip.Showing(figure.JumpsThrough(pivot, other), kit.Say("number.compare.right"), kit.Line("%v %s %v", other, signOf(-way), pivot)))
	}
	sorting.Unfit[0] = kit.Slipped(kit.Signed(pivot), "number.compare.itself", pivot)
	picture := figure.NumberLine{Dots: []float32{5}}
	for tick := range 11 {
		picture.Labels = append(picture.Labels, kit.Numeral(pivot-5+tick))
	}
	sorting.Working = kit.Worked(picture.Picture(), kit.Say("number.compare.right"))
	return sorting
}

func sortBySize(d kit.Dice) kit.Sorting {
	return sortAround(d, kit.ByLevel(d, 10*d.Between(4, 6), d.Between(31, 69), d.Between(21, 79)), kit.ByLevel(d, 35, 25, 12))
}
