package number

import (
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func celsius(n int) kit.Value { return kit.Signed(n).Between("", "°C") }

func belowZero(d kit.Dice) kit.Problem {
	switch form := d.IntN(3); {
	case d.Level == kit.Easy || form == 0:
		step := kit.ByLevel(d, 1, 1, 2)
		return readThermometer(kit.OneOf(d, -9, -8, -7, -6, -4, -3, -2, -1, -3, 2, 4, 7), step)
	case form == 1:
		step, asked := kit.ByLevel(d, 1, d.Between(1, 2), d.Between(2, 5)), d.Between(3, 4)
		problem := missingWagon(line{d.Between(1, asked*step-1), -step}, asked, kit.Signed)
		answer := int(problem.Answer.Size.Num().Int64())
		problem.Slips = append([]kit.Slip{kit.Slipped(kit.Signed(-answer), "number.zero.minus")}, problem.Slips...)
		return problem
	}
	return compareSigned(d)
}

func readThermometer(marks, step int) kit.Problem {
	reading, count, way := marks*step, max(marks, -marks), marks/max(marks, -marks)
	worked := figure.NumberLine{Labels: make([]string, 11)}
	zero := 0
	side, sign := kit.Say("number.zero.above", count, celsius(reading)), kit.Say("number.zero.plus")
	if way < 0 {
		zero, side, sign = 10, kit.Say("number.zero.below", count, celsius(reading)), kit.Say("number.zero.minus")
	}
	for tick := range worked.Labels {
		worked.Labels[tick] = kit.Numeral((tick - zero) * step)
	}
	for hop := range count {
		worked.Hops = append(worked.Hops, figure.Hop{From: float32(zero + way*hop), To: float32(zero + way*(hop+1))})
	}
	worked.Dots = []float32{float32(zero + marks)}
	slips := []kit.Slip{{Value: celsius(-reading), Why: sign}, kit.Slipped(celsius(marks), "number.line.ones", step)}
	if marks < 0 && count%5 != 0 { // read from the number on its left, as if the digits grew to the right
		left := (count/5 + 1) * 5
		slips = append(slips, kit.Slipped(celsius((count-2*left)*step), "number.zero.leftwards"))
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("number.zero.ask"), Picture: figure.Thermometer{Step: step, Reading: reading}.Picture()},
		Answer:  celsius(reading).InSteps(step),
		Slips:   append(slips, kit.Slipped(celsius(reading+way*step), "number.line.start", 0)),
		Working: kit.Worked(worked.Picture(), kit.Say("number.line.step", step), side),
	}
}

func compareSigned(d kit.Dice) kit.Problem {
	pair := d.Several(2, -9, kit.ByLevel(d, 3, 3, -1))
	a, b := pair[0], pair[1]
	problem := whichSign(kit.Numeral(a), a, b)
	if max(a, b) < 0 {
		problem.Slips[0].Why = kit.Say("number.zero.further", min(a, b))
	}
	worked := figure.NumberLine{Dots: []float32{float32(a + 9), float32(b + 9)}}
	for n := -9; n <= 3; n++ {
		worked.Labels = append(worked.Labels, kit.Numeral(n))
	}
	problem.Working = kit.Worked(worked.Picture(), kit.Say("number.compare.right"), kit.Line("%v %s %v", a, problem.Answer, b))
	return problem
}

func sortBelowZero(d kit.Dice) kit.Sorting {
	return sortAround(d, kit.ByLevel(d, 0, d.Between(-4, -1), d.Between(-12, -5)), 8)
}

func orderSigned(write func(int) kit.Value) func(kit.Dice) kit.Ordering {
	return func(d kit.Dice) kit.Ordering {
		below := kit.ByLevel(d, 2, 3, 4)
		numbers := append(d.Several(below, kit.ByLevel(d, -6, -10, -25), -1), d.Several(6-below, 0, 9)...)
		return kit.Ordering{Values: valuesOf(numbers, write), Tip: kit.Say("number.zero.tip")}
	}
}

func placeSigned(d kit.Dice) kit.Placing {
	step, zero := kit.ByLevel(d, 1, kit.OneOf(d, 1, 2), kit.OneOf(d, 2, 5, 10)), d.Between(4, 7)
	return line{-zero * step, step}.placing(11, 0, zero, 10)
}

// throughZero shows a move from one number to another, resting at zero if that is on the way.
func throughZero(from, to int, last words.Phrase) kit.Working {
	if from*to >= 0 {
		move := kit.Say("adding.signed.right", from, to-from)
		if to < from {
			move = kit.Say("adding.signed.left", from, from-to)
		}
		return kit.Worked(figure.JumpsThrough(from, to), move, last)
	}
	return kit.Worked(figure.JumpsThrough(from, 0, to),
		kit.Say("number.zero.from", from, 0, max(from, -from)), kit.Say("number.zero.from", 0, to, max(to, -to)), last)
}

func temperatureChange(d kit.Dice) kit.Problem {
	reach := kit.ByLevel(d, 7, 10, 18)
	from, to := d.Between(-reach, -1), d.Between(1, reach)
	if d.Level > kit.Easy && d.IntN(3) == 0 {
		to = from - d.Between(2, 8)
	}
	if d.Heads() {
		from, to = to, from
	}
	change := max(to-from, from-to)
	prompt := kit.Prompt{Words: kit.Say("number.heat.rise", celsius(from), celsius(change))}
	way, sum := kit.Say("number.heat.up"), kit.Say("number.heat.now", kit.Line("%v + %v = %v", from, change, to), celsius(to))
	if to < from {
		prompt.Words = kit.Say("number.heat.fall", celsius(from), celsius(change))
		way, sum = kit.Say("number.heat.down"), kit.Say("number.heat.now", kit.Line("%v − %v = %v", from, change, to), celsius(to))
	}
	if d.Level == kit.Easy {
		prompt.Picture = figure.Thermometer{Step: 1, Reading: from}.Picture()
	}
	slips := []kit.Slip{{Value: celsius(2*from - to), Why: way}, kit.Slipped(celsius(-to), "number.zero.side")}
	if from*to < 0 {
		slips = append(slips, kit.Slipped(celsius(to+(to-from)/change), "number.zero.counts"))
	}
	return kit.Problem{Prompt: prompt, Answer: celsius(to), Slips: slips, Working: throughZero(from, to, sum)}
}

func acrossZero(d kit.Dice) kit.Problem {
	least, reach := kit.ByLevel(d, 2, 5, 12), kit.ByLevel(d, 9, 20, 60)
	low, high := -d.Between(least, reach), d.Between(least, reach)
	ask, write := kit.Say(kit.OneOf[words.ID](d, "number.across.ask", "number.across.quiz", "number.across.game"), low, high), kit.Whole
	switch d.IntN(3) {
	case 0:
		low, high = max(low, -d.Between(15, 25)), min(high, d.Between(10, 18))
		ask = kit.Say(kit.OneOf[words.ID](d, "number.across.night", "number.across.cities", "number.across.freezer"), celsius(low), celsius(high))
		write = func(n int) kit.Value { return kit.Whole(n).Between("", "°C") }
	case 1:
		ask = kit.Say(kit.OneOf[words.ID](d, "number.across.sea", "number.across.mine", "number.across.cliff"), low, high)
		write = func(n int) kit.Value { return kit.Whole(n).In("m") }
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: ask}, Answer: write(high - low).Alone(), Slips: distanceSlips(d, low, high, write),
		Working: throughZero(low, high, kit.Line("%s + %s = %s", write(-low), write(high), write(high-low))),
	}
}

// distanceSlips nearly always has the slip of ignoring the minus sign. Among more, it would seldom be offered,
// since it is so far from the answer. The other two vary the answer's rank.
func distanceSlips(d kit.Dice, low, high int, write func(int) kit.Value) []kit.Slip {
	answer, unsigned := high-low, max(high+low, -high-low)
	usual := kit.Slipped(write(unsigned), "number.across.add", low, high)
	over, under := kit.Slipped(write(answer+1), "number.line.start", low), kit.Slipped(write(answer-1), "number.zero.counts")
	part := kit.Slipped(write(high), "number.across.part", low)
	if high == unsigned {
		part = kit.Slip{Value: write(answer - 2)}
	}
	if d.IntN(7) == 0 { // or the smallest choice would never be right
		return []kit.Slip{over, {Value: write(answer + 2)}, {Value: write(answer + 10)}}
	}
	return kit.OneOf(d,
		[]kit.Slip{usual, over, {Value: write(answer + 2)}},
		[]kit.Slip{usual, over, under},
		[]kit.Slip{usual, part, under})
}

func sortDistances(d kit.Dice) kit.Sorting {
	apart := kit.ByLevel(d, d.Between(6, 8), d.Between(9, 13), d.Between(14, 20))
	span := func(low, high int) kit.Value { return kit.Written(nil, "%v → %v", low, high) }
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("number.across.pop"), Maths: kit.Line("%v", apart)}}
	for i, below := range d.Several(4, 1, apart-2) {
		other := [...]int{apart + 1, apart + 2*below, apart - 1, apart + 2}[i]
		sorting.Fit = append(sorting.Fit, span(-below, apart-below))
		slip := kit.Slipped(span(-below, other-below), "number.across.other", other, apart)
		own := throughZero(-below, other-below, kit.Line("%v + %v = %v", below, other-below, other))
		sorting.Unfit = append(sorting.Unfit, slip.Showing(own.Picture, own.Steps...))
		sorting.Working = throughZero(-below, apart-below, kit.Line("%v + %v = %v", below, apart-below, apart))
	}
	return sorting
}
