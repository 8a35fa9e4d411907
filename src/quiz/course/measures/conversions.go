package measures

import (
	"slices"
	"strconv"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// conversion says that one large unit is factor small ones.
type conversion struct {
	large, small string
	factor       int
	// mistaken are the factors that children use instead.
	mistaken []int
	// grain is the least amount of the small unit that is asked about.
	grain int
}

var (
	hourInMinutes           = conversion{"h", "min", 60, []int{100, 30}, 5}
	minuteInSeconds         = conversion{"min", "s", 60, []int{100, 30}, 5}
	centimetreInMillimetres = conversion{"cm", "mm", 10, []int{100, 1000}, 1}
	metreInCentimetres      = conversion{"m", "cm", 100, []int{10, 1000}, 1}
	kilometreInMetres       = conversion{"km", "m", 1000, []int{100, 10}, 10}
	kilogramInGrams         = conversion{"kg", "g", 1000, []int{100, 10}, 10}
	litreInMillilitres      = conversion{"L", "ml", 1000, []int{100, 10}, 10}
)

func (c conversion) fact() words.Phrase { return kit.Line("1 %s = %v %s", c.large, c.factor, c.small) }

func (c conversion) wrongFactor(value kit.Value, factor int) kit.Slip {
	return kit.Slipped(value, "measures.convert.factor", c.large, in(c.small)(c.factor), in(c.small)(factor))
}

// strip has a block for each large unit in an amount of the small one, and a block for the rest.
func (c conversion) strip(amount int, rest string) *quiz.Picture {
	blocks := slices.Repeat([]figure.UnitBlock{{Above: "1 " + c.large, Inside: in(c.small)(c.factor).String()}}, amount/c.factor)
	if amount%c.factor > 0 {
		blocks = append(blocks, figure.UnitBlock{Above: rest, Inside: in(c.small)(amount % c.factor).String(), Marked: true})
	}
	return figure.UnitStrip(blocks, in(c.small)(amount).String())
}

// anyRest is often short of a digit, since the zero that holds its place is easily lost.
func (c conversion) anyRest(d kit.Dice) int {
	most := c.factor/c.grain - 1
	if d.IntN(3) == 0 {
		most = min(most, 9)
	}
	return c.grain * d.Between(1, most)
}

func wholeConversions(conversions ...conversion) kit.Maker {
	return kit.Maker{
		Pose: func(d kit.Dice) kit.Problem {
			c := kit.OneOf(d, conversions...)
			switch {
			case d.Level == kit.Easy, d.Level == kit.Middling && d.IntN(3) == 0:
				return c.whole(d.Between(2, 8), d.Level == kit.Easy)
			case d.Level == kit.Hard && d.Heads():
				return c.split(d.Between(2, 7), c.anyRest(d))
			}
			return c.join(d.Between(1, kit.ByLevel(d, 3, 3, 7)), c.anyRest(d))
		},
		Order: func(d kit.Dice) kit.Ordering { return kit.OneOf(d, conversions...).order(d) },
		Pair: func(d kit.Dice) kit.Pairing {
			c := kit.OneOf(d, conversions...)
			return pairsMaking(d, c.factor, max(c.grain, c.factor/kit.ByLevel(d, 10, 20, 100)/c.grain*c.grain), in(c.small))
		},
	}
}

// whole converts a number of large units, down to the small one or up from it.
func (c conversion) whole(count int, isDown bool) kit.Problem {
	amount := count * c.factor
	if isDown {
		return kit.Problem{
			Prompt: kit.Prompt{Maths: kit.Line("%v %s = %s %s", count, c.large, quiz.Gap, c.small)},
			Answer: kit.Whole(amount).InSteps(c.factor).Within(1, 20*c.factor),
			Slips: []kit.Slip{
				c.wrongFactor(kit.Whole(count*c.mistaken[0]), c.mistaken[0]),
				c.wrongFactor(kit.Whole(count*c.mistaken[1]), c.mistaken[1]),
				kit.Slipped(kit.Whole(amount+c.factor), "measures.convert.other", in(c.small)(amount+c.factor), in(c.large)(count+1), in(c.large)(count)),
			},
			Working: kit.Worked(c.strip(amount, ""), c.fact(), kit.Line("%v × %v = %v", count, c.factor, amount)),
		}
	}
	problem := kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%v %s = %s %s", amount, c.small, quiz.Gap, c.large)},
		Answer:  kit.Whole(count).Within(1, 100),
		Working: kit.Worked(c.strip(amount, ""), c.fact(), kit.Line("%v ÷ %v = %v", amount, c.factor, count)),
	}
	for _, factor := range c.mistaken {
		if amount*100%factor == 0 {
			problem.Slips = append(problem.Slips, c.wrongFactor(kit.Decimal(amount*100/factor, 2), factor))
		}
	}
	problem.Slips = append(problem.Slips,
		kit.Slipped(kit.Whole(count-1), "measures.convert.other", in(c.large)(count-1), in(c.small)(amount-c.factor), in(c.small)(amount)))
	return problem
}

// join converts some large units and a rest to the small unit.
func (c conversion) join(count, rest int) kit.Problem {
	amount := count*c.factor + rest
	sideBySide, _ := strconv.Atoi(strconv.Itoa(count) + strconv.Itoa(rest))
	return kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v %s %v %s = %s %s", count, c.large, rest, c.small, quiz.Gap, c.small)},
		Answer: kit.Whole(amount).InSteps(max(c.factor/10/c.grain*c.grain, c.grain)),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(sideBySide), "measures.convert.first", in(c.large)(count), in(c.small)(count*c.factor)),
			c.wrongFactor(kit.Whole(count*c.mistaken[0]+rest), c.mistaken[0]),
			kit.Slipped(kit.Whole(count*c.factor), "measures.convert.rest", in(c.small)(rest)),
			c.wrongFactor(kit.Whole(count*c.mistaken[1]+rest), c.mistaken[1]),
			kit.Slipped(kit.Whole(amount+c.factor), "measures.convert.first", in(c.large)(count), in(c.small)(count*c.factor)),
		},
		Working: kit.Worked(c.strip(amount, in(c.small)(rest).String()),
			c.fact(), kit.Line("%v × %v = %v", count, c.factor, count*c.factor), kit.Line("%v + %v = %v", count*c.factor, rest, amount)),
	}
}

// split asks for what is left of an amount when its large units are taken out.
func (c conversion) split(count, rest int) kit.Problem {
	amount := count*c.factor + rest
	problem := kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v %s = %v %s %s %s", amount, c.small, count, c.large, quiz.Gap, c.small)},
		Answer: kit.Whole(rest).InSteps(c.grain),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(rest+c.factor), "measures.convert.first", in(c.large)(count), in(c.small)(count*c.factor)),
			kit.Slipped(kit.Whole(c.factor-rest), "measures.convert.next", in(c.large)(count+1)),
			c.wrongFactor(kit.Whole(amount-count*c.mistaken[0]), c.mistaken[0]),
		},
		Working: kit.Worked(c.strip(amount, in(c.small)(rest).String()),
			c.fact(), kit.Line("%v × %v = %v", count, c.factor, count*c.factor), kit.Line("%v − %v = %v", amount, count*c.factor, rest)),
	}
	return problem
}

func (c conversion) order(d kit.Dice) kit.Ordering {
	ordering := kit.Ordering{Tip: c.fact()}
	for i, count := range d.Several(6, 1, kit.ByLevel(d, 6, 7, 9)) {
		value := kit.Written(kit.Ratio(count*c.factor, 1), "%v %s", count, c.large)
		if i%2 == 0 {
			value = in(c.small)((count-1)*c.factor + kit.ByLevel(d, c.factor/2, c.anyRest(d), c.anyRest(d)))
		}
		ordering.Values = append(ordering.Values, value)
	}
	return ordering
}

func anyMetricConversion(d kit.Dice) conversion {
	return kit.OneOf(d, centimetreInMillimetres, metreInCentimetres, kilometreInMetres, kilogramInGrams, litreInMillilitres)
}

// inLarge writes an amount of the small unit as a decimal of the large one.
func (c conversion) inLarge(amount int) kit.Value {
	return kit.Decimal(amount, len(strconv.Itoa(c.factor))-1)
}

// misplacing returns the slip of putting the digits after the point one place out, where there is room to.
func (c conversion) misplacing(amount int, write func(int) kit.Value) []kit.Slip {
	rest := amount % c.factor
	misplaced := 10 * rest
	switch {
	case rest%10 == 0:
		misplaced = rest / 10
	case misplaced >= c.factor:
		return nil
	}
	return []kit.Slip{kit.Slipped(write(amount-rest+misplaced), "measures.convert.place", c.inLarge(rest).In(c.large), in(c.small)(rest))}
}

// miscounted is the slip of moving every digit one place too many or too few.
func (c conversion) miscounted(value kit.Value) kit.Slip {
	return kit.Slipped(value, "measures.convert.places", len(strconv.Itoa(c.factor))-1, c.factor)
}

func convertDecimal(d kit.Dice) kit.Problem {
	const places, perWhole = 5, 100_000 // enough for any slip
	c := anyMetricConversion(d)
	step := max(c.factor/kit.ByLevel(d, 10, 100, kit.OneOf(d, 100, 1000)), 1)
	rest := step * d.Between(1, kit.OneOf(d, 9, c.factor/step-1, c.factor/step-1))
	amount := c.factor*d.Between(kit.ByLevel(d, 1, 0, 0), 6) + rest
	large, strip := c.inLarge(amount), c.strip(amount, c.inLarge(rest).In(c.large).String())
	if d.Level == kit.Easy || d.Heads() {
		problem := kit.Problem{
			Prompt:  kit.Prompt{Maths: kit.Line("%v %s = %s %s", large, c.large, quiz.Gap, c.small)},
			Answer:  kit.Whole(amount).InSteps(step),
			Slips:   c.misplacing(amount, kit.Whole),
			Working: kit.Worked(strip, c.fact(), kit.Line("%v × %v = %v", large, c.factor, amount)),
		}
		for _, factor := range c.mistaken {
			problem.Slips = append(problem.Slips, c.wrongFactor(kit.Decimal(amount*factor*perWhole/c.factor, places), factor))
		}
		problem.Slips = append(problem.Slips, c.miscounted(kit.OneOf(d, kit.Whole(10*amount), kit.Decimal(amount, 1))))
		return problem
	}
	problem := kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%v %s = %s %s", amount, c.small, quiz.Gap, c.large)},
		Answer:  large.InSteps(step),
		Slips:   c.misplacing(amount, c.inLarge),
		Working: kit.Worked(strip, c.fact(), kit.Line("%v ÷ %v = %v", amount, c.factor, large)),
	}
	for _, factor := range c.mistaken {
		problem.Slips = append(problem.Slips, c.wrongFactor(kit.Decimal(amount*perWhole/factor, places), factor))
	}
	problem.Slips = append(problem.Slips, c.miscounted(kit.OneOf(d, c.inLarge(10*amount), kit.Decimal(amount*perWhole/10/c.factor, places))))
	return problem
}

func orderDecimalUnits(d kit.Dice) kit.Ordering {
	c := anyMetricConversion(d)
	ordering := kit.Ordering{Tip: c.fact()}
	step := max(c.factor/kit.ByLevel(d, 10, 20, 100), 1)
	for i, steps := range d.Several(6, 1, 3*c.factor/step) {
		value := in(c.small)(steps * step)
		if i%2 == 0 {
			value = kit.Written(value.Size, "%v %s", c.inLarge(steps*step), c.large)
		}
		ordering.Values = append(ordering.Values, value)
	}
	return ordering
}
