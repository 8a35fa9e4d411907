package problems

import (
	"fmt"
	"slices"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func someThings(d kit.Dice, count int) (things []figure.Thing) {
	for _, at := range d.Perm(len(figure.Things))[:count] {
		things = append(things, figure.Things[at])
	}
	return things
}

// surveyOf returns a survey of different counts, each from least to most of some unit.
func surveyOf(d kit.Dice, things, step, unit, least, most int) figure.Survey {
	survey := figure.Survey{Things: someThings(d, things), Step: step, Lit: []int{d.IntN(things)}}
	for _, units := range d.Several(things, least, most) {
		survey.Counts = append(survey.Counts, units*unit)
	}
	return survey
}

// chart is a survey, and a way to draw it.
type chart struct {
	figure.Survey
	draw func(figure.Survey) *quiz.Picture
}

func (c chart) worked(steps ...words.Phrase) kit.Working {
	c.Told, c.Sign = true, ""
	return kit.Worked(c.draw(c.Survey), steps...)
}

func (c chart) count() int { return c.Counts[c.Lit[0]] }

// one asks for the count that is lit.
func (c chart) one(slips []kit.Slip, steps ...words.Phrase) kit.Problem {
	thing := c.Things[c.Lit[0]]
	for i, count := range c.Counts {
		slips = append(slips, kit.Slipped(kit.Whole(count), "problems.chart.other", c.Things[i].Name(), thing.Name()))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: thing.HowMany(), Picture: c.draw(c.Survey)},
		Answer: kit.Whole(c.count()).InSteps(c.Step), Slips: slips, Working: c.worked(steps...),
	}
}

// two asks for the total of two counts, or their difference.
func (c chart) two(d kit.Dice) kit.Problem {
	c.Lit = d.Several(2, 0, len(c.Things)-1)
	if c.Counts[c.Lit[0]] < c.Counts[c.Lit[1]] {
		c.Lit[0], c.Lit[1] = c.Lit[1], c.Lit[0]
	}
	first, second, a, b := c.Things[c.Lit[0]], c.Things[c.Lit[1]], c.Counts[c.Lit[0]], c.Counts[c.Lit[1]]
	ask, why, sum, turned := words.ID("problems.chart.both"), kit.Say("problems.both.why"), plus(a, b), minus(a, b)
	if d.Heads() {
		ask, why, sum, turned = "problems.chart.more", kit.Say("problems.ahead.why"), turned, sum
	}
	c.Sign = fmt.Sprint(sum.Op)
	slips := []kit.Slip{{Value: kit.Whole(turned.Value()), Why: why}, kit.Slipped(kit.Whole(a), "problems.chart.only", first.Name(), second.Name())}
	if sum.Value()%c.Step == 0 {
		slips = append(slips, kit.Slipped(kit.Whole(sum.Value()/c.Step), "problems.chart.worth", c.Step))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say(ask, first.Name(), second.Name()), Picture: c.draw(c.Survey)},
		Answer: kit.Whole(sum.Value()).InSteps(c.Step), Slips: slips,
		Working: c.worked(kit.Say("problems.chart.counts", first.Count(a), second.Count(b)), solved(sum)),
	}
}

func readPictogram(d kit.Dice) kit.Problem {
	step := kit.ByLevel(d, kit.OneOf(d, 1, 2), kit.OneOf(d, 2, 5, 10), kit.OneOf(d, 2, 10))
	c := chart{surveyOf(d, 3, step, step, kit.ByLevel(d, 2, 1, 1), 6), figure.Survey.Pictogram}
	if d.Level == kit.Hard {
		if d.Heads() {
			return c.two(d)
		}
		c.Survey = surveyOf(d, 3, step, step/2, 3, 11)
	}
	count := c.count()
	whole := count / step * step
	slips := []kit.Slip{
		kit.Slipped(kit.Whole((count+step-1)/step), "problems.pictogram.key", step),
		kit.Slipped(kit.Whole(count+step), "problems.pictogram.over"),
		kit.Slipped(kit.Whole(count-step), "problems.pictogram.under"),
	}
	if whole == count {
		return c.one(slips, kit.Say("problems.pictogram.key", step), kit.Say("number.count.total", count, c.Things[c.Lit[0]].Count(count)))
	}
	half := kit.Say("problems.pictogram.half", step/2)
	slips = append(slips[:1], kit.Slip{Value: kit.Whole(whole + step), Why: half}, kit.Slip{Value: kit.Whole(whole), Why: half})
	return c.one(slips, half, solved(plus(whole, step/2)))
}

// sortThings asks for the things of a chart that have more than some count.
func (c chart) sortThings() kit.Sorting {
	pivot := slices.Sorted(slices.Values(c.Counts))[len(c.Counts)/2-1]
	c.Lit = nil
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("problems.chart.pop", pivot), Picture: c.draw(c.Survey)}}
	for i, thing := range c.Things {
		chip := kit.Drawn(nil, figure.HeapOnChip(thing, 1, 1))
		if c.Counts[i] > pivot {
			sorting.Fit, c.Lit = append(sorting.Fit, chip), append(c.Lit, i)
		} else {
			alone := c
			alone.Lit = []int{i}
			own := alone.worked(kit.Say("problems.bars.read"))
			sorting.Unfit = append(sorting.Unfit, kit.Slipped(chip, "problems.chart.few", thing.Count(c.Counts[i]), pivot).Showing(own.Picture, own.Steps...))
		}
	}
	sorting.Working = c.worked(kit.Say("problems.bars.read"))
	return sorting
}

// sortPictogram asks for the counts that a pictogram shows, among the numbers of its symbols and others.
func sortPictogram(d kit.Dice) kit.Sorting {
	step := kit.ByLevel(d, 10, 5, 2)
	c := chart{surveyOf(d, 3, step, step, 2, 6), figure.Survey.Pictogram}
	c.Lit = []int{0, 1, 2}
	key := kit.Say("problems.pictogram.key", step)
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("problems.pictogram.pop"), Picture: c.draw(c.Survey)}, Working: c.worked(key)}
	for _, n := range slices.Compact(slices.Sorted(slices.Values([]int{3, 5, 2 * step, 3 * step, 4 * step, 5 * step, 6 * step}))) {
		if slices.Contains(c.Counts, n) {
			sorting.Fit = append(sorting.Fit, kit.Whole(n))
		} else {
			sorting.Unfit = append(sorting.Unfit, kit.Slipped(kit.Whole(n), "problems.pictogram.none", n, step))
		}
	}
	return sorting
}

func tallyWorking(c chart) []words.Phrase {
	parts := slices.Repeat([]string{"5"}, c.count()/5)
	if c.count()%5 > 0 {
		parts = append(parts, kit.Numeral(c.count()%5))
	}
	if len(parts) == 1 {
		return []words.Phrase{kit.Say("number.count.total", c.count(), c.Things[c.Lit[0]].Count(c.count()))}
	}
	return []words.Phrase{kit.Say("problems.tally.five"), kit.Line("%s = %v", strings.Join(parts, " + "), c.count())}
}

func readTally(d kit.Dice) kit.Problem {
	c := chart{surveyOf(d, 3, 1, 1, kit.ByLevel(d, 4, 8, 4), kit.ByLevel(d, 10, 19, 18)), figure.Survey.Tally}
	if d.Level == kit.Hard {
		return c.two(d)
	}
	count := c.count()
	return c.one([]kit.Slip{
		kit.Slipped(kit.Whole(count-count/5), "problems.tally.across"),
		kit.Slipped(kit.Whole(count/5+count%5), "problems.tally.five"),
		kit.Slipped(kit.Whole(count+1), "number.count.twice"),
	}, tallyWorking(c)...)
}

func tallyChip(count int) kit.Value { return kit.Drawn(kit.Ratio(count, 1), figure.TallyOnChip(count)) }

func orderTallies(d kit.Dice) kit.Ordering {
	ordering := kit.Ordering{Tip: kit.Say("problems.tally.five")}
	for _, count := range d.Several(5, kit.ByLevel(d, 1, 3, 7), kit.ByLevel(d, 7, 12, 15)) {
		ordering.Values = append(ordering.Values, tallyChip(count))
	}
	return ordering
}

func sortTallies(d kit.Dice) kit.Sorting {
	pivot := kit.ByLevel(d, 5, d.Between(6, 8), d.Between(9, 11))
	c := chart{figure.Survey{Things: someThings(d, 1), Counts: []int{pivot}, Lit: []int{0}}, figure.Survey.Tally}
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("number.compare.pop.greater", pivot), Maths: kit.Line("___ > %v", pivot)},
		Working: c.worked(tallyWorking(c)...),
	}
	for away := 1; away <= 4; away++ {
		sorting.Fit = append(sorting.Fit, tallyChip(pivot+away))
		c.Counts = []int{pivot - away}
		own := c.worked(tallyWorking(c)...)
		sorting.Unfit = append(sorting.Unfit, kit.Slipped(tallyChip(pivot-away), "number.compare.less", pivot-away, pivot).Showing(own.Picture, own.Steps...))
	}
	return sorting
}

func chartStep(d kit.Dice) int {
	return kit.ByLevel(d, kit.OneOf(d, 1, 2), kit.OneOf(d, 2, 5, 10), kit.OneOf(d, 2, 4, 10))
}

// scaleSlips are the mistakes in reading a value off a chart's scale, and scaleStep says how it is read.
func scaleSlips(value, step int, write func(int) kit.Value) []kit.Slip {
	if low := value / step * step; low < value {
		why := scaleStep(value, step)
		return []kit.Slip{{Value: write(low), Why: why}, {Value: write(low + step), Why: why}, {Value: write(low + 1), Why: why}}
	}
	return []kit.Slip{
		kit.Slipped(write(value/step), "problems.scale.ones", step),
		kit.Slipped(write(value+step), "problems.scale.high"),
		kit.Slipped(write(value-step), "problems.scale.low"),
	}
}

func scaleStep(value, step int) words.Phrase {
	if low := value / step * step; low < value {
		return kit.Say("problems.scale.half", low, low+step)
	}
	return kit.Say("problems.bars.read")
}

func readBars(d kit.Dice) kit.Problem {
	step := chartStep(d)
	c := chart{surveyOf(d, 4, step, step, 2, 7), figure.Survey.Bars}
	if d.Level == kit.Hard {
		c.Survey = surveyOf(d, 4, step, step/2, 3, 14)
	}
	if d.Level > kit.Easy && d.Heads() {
		return c.two(d)
	}
	count := c.count()
	return c.one(scaleSlips(count, step, kit.Whole), scaleStep(count, step), kit.Say("number.count.total", count, c.Things[c.Lit[0]].Count(count)))
}

func sortBars(d kit.Dice) kit.Sorting {
	step := chartStep(d)
	return chart{surveyOf(d, 6, step, step, 1, 7), figure.Survey.Bars}.sortThings()
}

// placeOnScale fills in a chart's scale.
func placeOnScale(d kit.Dice) kit.Placing {
	step := kit.ByLevel(d, kit.OneOf(d, 2, 10), kit.OneOf(d, 5, 20), kit.OneOf(d, 4, 25, 50))
	return kit.Placing{Ticks: kit.Evenly(9, func(i int) kit.Value { return kit.Whole(i * step) }), Labelled: []int{0, 2, 8}, Step: kit.Whole(step)}
}
