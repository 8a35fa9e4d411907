package problems

import (
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

const terms = 6

// progression is a first term and the rule for the next: times a factor, or plus a step that may grow.
type progression struct{ first, step, growth, factor int }

func (p progression) train() (train figure.Train) {
	n := p.first
	for i := range terms {
		train.Numbers = append(train.Numbers, n)
		hop := p.step + i*p.growth
		n, train.Hops = n+hop, append(train.Hops, figure.HopLabel(hop))
		if p.factor > 0 {
			n, train.Hops[i] = n*p.factor, "×"+kit.Numeral(p.factor)
		}
	}
	train.Hops = train.Hops[:terms-1]
	return train
}

func (p progression) rule() words.Phrase {
	switch {
	case p.factor > 0:
		return kit.Say("problems.rule.times", p.factor)
	case p.growth > 0:
		return kit.Say("problems.rule.grows", p.growth)
	case p.step < 0:
		return kit.Say("problems.rule.take", -p.step)
	}
	return kit.Say("problems.rule.add", p.step)
}

func anyProgression(d kit.Dice) progression {
	step := d.Between(6, 15)
	return kit.ByLevel(d,
		progression{first: d.Between(1, 30), step: d.Between(3, 9)},
		kit.OneOf(d, progression{first: d.Between(80, 150), step: -step}, progression{first: d.Between(40, 400), step: kit.OneOf(d, step, 25, 50)}),
		kit.OneOf(d,
			progression{first: d.Between(1, 9), factor: 2}, progression{first: d.Between(1, 4), factor: 3},
			progression{first: d.Between(1, 20), step: d.Between(1, 4), growth: d.Between(1, 3)},
			progression{first: d.Between(step+1, 3*step), step: -step}))
}

func sequence(d kit.Dice) kit.Problem {
	p := anyProgression(d)
	worked := p.train()
	worked.Asked = kit.ByLevel(d, terms-1, d.Between(2, terms-1), d.Between(4, terms-1))
	shown := figure.Train{Numbers: worked.Numbers, Asked: worked.Asked}
	earlier, before, answer := worked.Numbers[worked.Asked-2], worked.Numbers[worked.Asked-1], worked.Numbers[worked.Asked]
	sum := plus(before, answer-before)
	switch {
	case p.factor > 0:
		sum = times(before, p.factor)
	case answer < before:
		sum = minus(before, before-answer)
	}
	slips := []kit.Slip{
		kit.Slipped(kit.Signed(2*before-earlier), "problems.rule.unlike"),
		kit.Slipped(kit.Signed(answer+1), "problems.rule.gap", sum.String()),
		kit.Slipped(kit.Signed(answer-1), "problems.rule.gap", sum.String()),
	}
	if answer < 0 {
		slips = append(slips, kit.Slipped(kit.Signed(-answer), "number.zero.minus"))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.train.ask"), Picture: shown.Boxes()}, Answer: kit.Signed(answer),
		Slips: slips, Working: kit.Worked(worked.Boxes(), p.rule(), solved(sum)),
	}
}

func evenProgression(d kit.Dice) progression {
	step := kit.ByLevel(d, kit.OneOf(d, 5, 10), d.Between(3, 6), d.Between(7, 9))
	return progression{first: d.Between(1, step-1), step: step}
}

func sortTerms(d kit.Dice) kit.Sorting {
	p := evenProgression(d)
	train := p.train()
	train.Asked = -1
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("problems.rule.pop"), Maths: kit.Line("%s →", listed(train.Numbers[:3], " → "))},
		Working: kit.Worked(train.Boxes(), p.rule()),
	}
	for _, steps := range d.Several(4, 3, 8) {
		term := p.first + steps*p.step
		between := term - d.Between(1, p.step-1)
		sorting.Fit = append(sorting.Fit, kit.Whole(term))
		slip := kit.Slipped(kit.Whole(between), "problems.rule.over", term-p.step, term, between)
		sorting.Unfit = append(sorting.Unfit, slip.Showing(figure.HopOver(term-p.step, term, between), p.rule(), solved(plus(term-p.step, p.step))))
	}
	return sorting
}

func placeTerms(d kit.Dice) kit.Placing {
	p := evenProgression(d)
	return kit.Placing{Ticks: kit.Evenly(9, func(i int) kit.Value { return kit.Whole(p.first + i*p.step) }), Labelled: []int{0, 1, 8}, Step: kit.Whole(p.step)}
}
