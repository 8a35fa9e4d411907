package adding

import (
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// wayOf is 1 for adding and −1 for taking away.
func wayOf(op bank.Op) int {
	if op == bank.Minus {
		return -1
	}
	return 1
}

func anyOp(d kit.Dice) bank.Op { return kit.OneOf(d, bank.Plus, bank.Minus) }

// moved is the sum that changes a number by an amount of either sign.
func moved(from, by int) bank.Sum {
	if by < 0 {
		return minus(from, -by)
	}
	return plus(from, by)
}

// otherWay is the slip of adding for taking away, or the reverse.
func otherWay(sum bank.Sum) kit.Slip {
	if sum.Op == bank.Minus {
		return kit.Slipped(kit.Whole(sum.A+sum.B), "adding.added")
	}
	return kit.Slipped(kit.Whole(sum.A-sum.B), "adding.took")
}

func addOrTakeTens(d kit.Dice) kit.Problem {
	tens, ones := d.Between(1, kit.ByLevel(d, 4, 4, 6)), kit.ByLevel(d, 0, d.Between(1, 9), d.Between(1, 9))
	rest := 10*d.Between(2, 9-tens) + ones
	sum := plus(rest, 10*tens)
	shown, worked := figure.BlocksInRow("+", figure.BlocksOf(rest), figure.Blocks{Tens: tens}), figure.BlocksOf(sum.Value())
	if d.Heads() {
		sum, worked.Crossed = minus(rest+10*tens, 10*tens), tens
		shown = worked.Picture()
	}
	prompt, answer, way := asked(sum), sum.Value(), wayOf(sum.Op)
	if d.Level < kit.Hard {
		prompt.Picture = shown
	}
	worked.Counted = true
	inTens := moved(sum.A/10, way*tens).Solved()
	return kit.Problem{
		Prompt: prompt, Answer: kit.Whole(answer).InSteps(10),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(sum.A+way*tens), "adding.tens.ones", tens, sum.B), otherWay(sum),
			kit.Slipped(kit.Whole(answer-10), "adding.column.check", words.ID("number.place.tens"), inTens),
			kit.Slipped(kit.Whole(answer+10), "adding.column.check", words.ID("number.place.tens"), inTens),
		},
		Working: kit.Worked(worked.Picture(), kit.Say("adding.column", words.ID("adding.tens"), inTens), kit.Line("%s", sum.Solved())),
	}
}

func nearHundreds(d kit.Dice) kit.Problem {
	round := kit.ByLevel(d, 100, 100*d.Between(1, 3), kit.OneOf(d, 300, 400, 500, 1000, 2000))
	off := kit.ByLevel(d, kit.OneOf(d, -1, -1, -2), kit.OneOf(d, -1, -1, -2, 1), kit.OneOf(d, -1, -2, -3, 2))
	sum := bank.Sum{A: round + d.Between(25, 480), B: round + off, Op: anyOp(d)}
	way, answer := wayOf(sum.Op), sum.Value()
	first := moved(sum.A, way*round)
	fix, near := moved(first.Value(), way*off), moved(round, off)
	mends := map[[2]bank.Op]words.ID{
		{bank.Plus, bank.Minus}: "adding.near.added-over", {bank.Plus, bank.Plus}: "adding.near.added-under",
		{bank.Minus, bank.Plus}: "adding.near.took-over", {bank.Minus, bank.Minus}: "adding.near.took-under",
	}
	mend := kit.Say(mends[[2]bank.Op{sum.Op, fix.Op}], fix.B, round)
	return kit.Problem{
		Prompt: asked(sum), Answer: kit.Whole(answer),
		Slips: []kit.Slip{
			{Value: kit.Whole(first.Value() - way*off), Why: mend}, {Value: kit.Whole(first.Value()), Why: mend},
			kit.Slipped(kit.Whole(answer-way*100), "adding.near.hundred", sum.B, round),
		},
		Working: kit.Worked(figure.JumpsThrough(sum.A, first.Value(), answer),
			kit.Line("%v = %s", sum.B, near), kit.Line("%s", first.Solved()), kit.Line("%s", fix.Solved())),
	}
}

// blurred returns a number that rounds to some units, and is not one itself.
func blurred(d kit.Dice, units, unit int) int {
	return units*unit + kit.OneOf(d, -1, 1)*d.Between(1, unit*4/10)
}

func estimate(d kit.Dice) kit.Problem {
	unit, op, units := kit.ByLevel(d, 10, 100, kit.OneOf(d, 100, 1000)), anyOp(d), d.Several(2, 2, 9)
	if d.Level == kit.Hard && unit == 100 {
		units = []int{d.Between(21, 49), d.Between(11, 19)}
	}
	if op == bank.Minus {
		units = []int{max(units[0]+units[1], 6), units[1]}
	}
	sum := bank.Sum{A: blurred(d, units[0], unit), B: blurred(d, units[1], unit), Op: op}
	rough := bank.Sum{A: units[0] * unit, B: units[1] * unit, Op: op}
	answer := rough.Value()
	// misrounded is the slip of taking one of the numbers to its other neighbour.
	misrounded := func(n, nearest, way int) kit.Slip {
		if n < nearest {
			way = -way
		}
		return kit.Slipped(kit.Whole(answer+way*unit), "adding.estimate.nearer", n, nearest)
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("adding.estimate.ask", nearestName(unit)), Maths: kit.Line("%v %s %v", sum.A, op, sum.B)},
		Answer: kit.Whole(answer).InSteps(unit),
		Slips:  []kit.Slip{misrounded(sum.A, rough.A, 1), misrounded(sum.B, rough.B, wayOf(op)), otherWay(rough)},
		Working: kit.Worked(figure.RoundingLines(unit, sum.A, sum.B),
			kit.Say("adding.estimate.round", sum.A, rough.A, sum.B, rough.B), kit.Line("%v %s %v = %v", rough.A, op, rough.B, answer)),
	}
}

func nearestName(unit int) words.ID {
	return map[int]words.ID{10: "number.nearest.10", 100: "number.nearest.100", 1000: "number.nearest.1000"}[unit]
}

func roughly(sum, rough bank.Sum, unit int) kit.Working {
	return kit.Worked(figure.RoundingLines(unit, sum.A, sum.B),
		kit.Say("adding.estimate.round", sum.A, rough.A, sum.B, rough.B), kit.Line("%s", rough.Solved()))
}

func sortEstimates(d kit.Dice) kit.Sorting {
	unit, units := kit.ByLevel(d, 10, 100, 100), d.Between(7, 9)
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("adding.estimate.pop", nearestName(unit)), Maths: kit.Line("%v", units*unit)}}
	for i, first := range d.Several(4, 2, 5) {
		fit, other := plus(blurred(d, first, unit), blurred(d, units-first, unit)), units+[...]int{-1, 1, 2, 1}[i]
		unfit := plus(blurred(d, first, unit), blurred(d, other-first, unit))
		own := roughly(unfit, plus(first*unit, (other-first)*unit), unit)
		sorting.Fit = append(sorting.Fit, chipOf(fit))
		sorting.Unfit = append(sorting.Unfit, kit.Slipped(chipOf(unfit), "adding.estimate.other", other*unit, units*unit).Showing(own.Picture, own.Steps...))
		sorting.Working = roughly(fit, plus(first*unit, (units-first)*unit), unit)
	}
	return sorting
}
