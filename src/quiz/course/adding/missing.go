package adding

import (
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// gapped is an equation of two parts and their whole, with one of the three missing.
type gapped int

const (
	secondAddend gapped = iota
	firstAddend
	wholeFirst
	takenAway
	startingNumber
)

func anyGap(d kit.Dice) gapped {
	return kit.ByLevel(d, kit.OneOf(d, secondAddend, firstAddend), kit.OneOf(d, secondAddend, firstAddend, takenAway, takenAway),
		kit.OneOf(d, wholeFirst, takenAway, startingNumber, startingNumber))
}

// write returns the equation with something in its gap. Unless it is the whole, the other part is missing.
func (g gapped) write(gap string, part, other int) string {
	formats := [...]string{"%[2]v + %[1]s = %[4]v", "%[1]s + %[2]v = %[4]v", "%[4]v = %[2]v + %[1]s", "%[4]v − %[1]s = %[2]v", "%[1]s − %[2]v = %[3]v"}
	return kit.Line(formats[g], gap, part, other, part+other).Name
}

// tried is a wrong number, with what the sum comes to when it is put in the gap.
func (g gapped) tried(n, part, other int) kit.Slip {
	sum, wanted := plus(part, n), part+other
	switch g {
	case firstAddend:
		sum = plus(n, part)
	case takenAway:
		sum, wanted = minus(part+other, n), part
	case startingNumber:
		sum, wanted = minus(n, part), other
	default:
	}
	if sum.Value() < 0 {
		return kit.Slip{}
	}
	return kit.Slipped(kit.Whole(n), "adding.pop.other", sum.String(), sum.Value(), wanted)
}

func (g gapped) problem(part, other int, near ...int) kit.Problem {
	answer, turned := other, kit.Slipped(kit.Whole(2*part+other), "adding.gap.part", part+other)
	if g == startingNumber {
		answer, turned = part+other, kit.Slipped(kit.Whole(max(part-other, other-part)), "adding.gap.whole")
	}
	problem := kit.Problem{Prompt: kit.Prompt{Maths: kit.Line("%s", g.write("___", part, other))}, Answer: kit.Whole(answer), Slips: []kit.Slip{turned}}
	for _, by := range near {
		problem.Slips = append(problem.Slips, g.tried(answer+by, part, other))
	}
	problem.Working = kit.Worked(nil, kit.Say("adding.gap.take", minus(part+other, part).Solved()), kit.Line("%s", g.write(kit.Numeral(answer), part, other)))
	if g == startingNumber {
		problem.Working.Steps[0] = kit.Say("adding.gap.add", plus(other, part).Solved())
	}
	return problem
}

func missingWithin10(d kit.Dice) kit.Problem {
	gap, thing, other := anyGap(d), anyThing(d), kit.ByLevel(d, d.Between(1, 6), d.Between(1, 8), d.Between(2, 8))
	part := d.Between(1, kit.ByLevel(d, 8, 10, 10)-other)
	problem := gap.problem(part, other, 1, -1)
	shown, worked := figure.TenFrames{Thing: thing, First: part, Wanted: other}, figure.TenFrames{Thing: thing, First: part, Second: other, Numbered: true}
	switch gap {
	case takenAway:
		shown = figure.TenFrames{Thing: thing, First: part + other, Crossed: other}
		worked, problem.Working.Steps[0] = shown, kit.Say("adding.gap.cross", part)
	case startingNumber:
		worked = figure.TenFrames{Thing: thing, First: other, Second: part, CountsOn: true}
	default:
		problem.Working.Steps[0] = kit.Say("adding.gap.on", part, part+other)
	}
	if d.Level < kit.Hard {
		problem.Prompt.Picture = shown.Picture()
	}
	problem.Working.Picture = worked.Large()
	return problem
}

// barWithGap draws a whole and one of its two parts.
func barWithGap(part, other int) figure.BarModel {
	return figure.BarModel{
		Rows:  [][]figure.BarPart{{{Size: part, Label: kit.Numeral(part), Fill: figure.Blue}, {Size: other, Label: "?", Fill: figure.Yellow}}},
		Whole: kit.Numeral(part + other),
	}
}

func missingWithin100(d kit.Dice) kit.Problem {
	gap, other := anyGap(d), d.Between(12, 68)
	part := d.Between(11, 99-other)
	if d.Level == kit.Easy { // nothing to carry
		part = 10*d.Between(1, 9-other/10) + d.IntN(10-other%10)
	}
	problem := gap.problem(part, other, 10, -10, 1)
	problem.Working.Picture = figure.PartsAndWhole(1, part, other)
	if gap == startingNumber {
		problem.Working.Picture = figure.PartsAndWhole(-1, other, part)
	}
	if d.Level == kit.Easy {
		problem.Prompt.Picture = barWithGap(part, other).Picture()
	}
	return problem
}

func bondStep(d kit.Dice) int { return kit.ByLevel(d, 10, 5, 1) }

func bondTo100(d kit.Dice) kit.Problem {
	held := kit.ByLevel(d, 10*d.Between(1, 9), 10*d.Between(1, 8)+5, 10*d.Between(1, 8)+kit.OneOf(d, 1, 2, 3, 4, 6, 7, 8, 9))
	wanted, ten := 100-held, (held+9)/10*10
	gap := kit.ByLevel(d, secondAddend, kit.OneOf(d, secondAddend, firstAddend), kit.OneOf(d, secondAddend, wholeFirst, takenAway))
	problem := kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%s", gap.write("___", held, wanted))}, Answer: kit.Whole(wanted).InSteps(kit.ByLevel(d, 10, 10, 1)),
		Slips:   []kit.Slip{gap.tried(wanted+10, held, wanted), gap.tried(wanted-10, held, wanted)},
		Working: kit.Worked(figure.JumpsThrough(held, 100), kit.Say("adding.bond.tens", held/10, wanted/10), kit.Line("%v + %v = 100", held, wanted)),
	}
	if ten > held {
		problem.Slips[0] = kit.Slipped(kit.Whole(wanted+10), "adding.bond.ninety")
		problem.Working = kit.Worked(figure.JumpsThrough(held, ten, 100), kit.Line("%s", plus(held, ten-held).Solved()),
			kit.Line("%s", plus(ten, 100-ten).Solved()), kit.Say("adding.bond.hops", ten-held, 100-ten, wanted))
	}
	if d.Level == kit.Easy {
		problem.Prompt.Picture = figure.BlocksOf(held).Picture()
	}
	return problem
}

func sortBondsTo100(d kit.Dice) kit.Sorting {
	step := bondStep(d)
	sums := func(total int) []bank.Sum {
		return each(20/step, 80/step, func(n int) bank.Sum { return plus(n*step, total-n*step) })
	}
	return written.sortMaking(d, sums, 100, 110, 90)
}

func pairsTo100(d kit.Dice) kit.Pairing { return pairsTo(d, 100, bondStep(d)) }
