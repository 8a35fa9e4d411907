package decimals

import (
	"slices"

	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

func posePercentage(d kit.Dice) kit.Problem {
	switch kit.ByLevel(d, 0, d.Between(0, 1), kit.OneOf(d, 1, 2, 2)) {
	case 1:
		return askRest(d.Between(11, 89))
	case 2:
		whole := kit.OneOf(d, 10, 20, 25, 50)
		return askScore(d.Between(whole/5+1, whole-1), whole)
	}
	n := d.Between(11, 94)
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("decimals.percent.ask"), Picture: figure.HundredSquares(n)},
		Answer: kit.Percent(n).Within(0, 1),
		Slips: []kit.Slip{
			kit.Slipped(kit.Percent(100-n), "decimals.plain"),
			kit.Slipped(kit.Percent(n/10+n%10), "decimals.percent.column"),
			kit.Slipped(kit.Percent(n+10), "decimals.percent.columns", n/10),
			kit.Slipped(kit.Percent(n-10), "decimals.percent.columns", n/10),
		},
		Working: kit.Worked(figure.SplitHundredSquares(n),
			kit.Say("decimals.percent.means"), kit.Say("decimals.percent.count", n/10, n%10, n), kit.Line("%v/100 = %v", n, kit.Percent(n))),
	}
}

func askRest(done int) kit.Problem {
	rest := 100 - done
	slips := []kit.Slip{kit.Slipped(kit.Percent(done), "decimals.rest.done", kit.Percent(done))}
	for _, guess := range [...]int{rest + 10, rest - 10} {
		slips = append(slips, kit.Slipped(kit.Percent(guess), "decimals.rest.check", kit.Percent(done), kit.Percent(guess), kit.Percent(done+guess)))
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("decimals.rest.ask", kit.Percent(done))},
		Answer:  kit.Percent(rest).Within(0, 1),
		Slips:   slips,
		Working: kit.Worked(figure.SplitHundredSquares(done), kit.Say("decimals.rest.whole"), kit.Line("100%% − %v = %v", kit.Percent(done), kit.Percent(rest))),
	}
}

func askScore(score, whole int) kit.Problem {
	by := 100 / whole
	n := score * by
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("decimals.score.ask", score, whole)},
		Answer: kit.Percent(n).InSteps(by).Within(0, 1),
		Slips: []kit.Slip{
			kit.Slipped(kit.Percent(score), "decimals.score.hundred", score, whole),
			kit.Slipped(kit.Percent(100-n), "decimals.score.missed"),
			kit.Slipped(kit.Percent(100-whole+score), "decimals.score.each", kit.Percent(by)),
		},
		Working: kit.Worked(figure.SplitHundredSquares(n),
			kit.Say("decimals.percent.means"), kit.Say("decimals.both", by), kit.Line("%v/%v = %v/100 = %v", score, whole, n, kit.Percent(n))),
	}
}

func pairPercentages(d kit.Dice) kit.Pairing {
	pairing := kit.PairsTo(100, partsOfHundred(d), kit.Percent)
	pairing.Show = showOnSquare
	return pairing
}

func percentLine(step int) kit.Placing {
	ticks := kit.Evenly(11, func(tick int) kit.Value { return kit.Percent(tick * step) })
	return kit.Placing{Ticks: ticks, Labelled: []int{0, 10}, Step: kit.Percent(step)}
}

func placePercentages(d kit.Dice) kit.Placing { return percentLine(kit.ByLevel(d, 10, 10, 5)) }

func placeForms(d kit.Dice) kit.Placing {
	step := kit.ByLevel(d, 10, 10, 5)
	placing, turn := percentLine(step), d.IntN(2)
	placing.Chip = func(tick int) kit.Value { return [...]form{hundredths, lowestTerms}[(tick+turn)%2](tick * step) }
	return placing
}

// form writes a number of hundredths.
type form func(int) kit.Value

func lowestTerms(n int) kit.Value { return kit.Simplest(n, 100) }

// friendlyPercent returns a percentage that is a simple fraction.
func friendlyPercent(d kit.Dice) int {
	bottom := kit.OneOf(d, kit.ByLevel(d, []int{4, 10, 10}, []int{4, 5, 10, 20}, []int{20, 25, 25, 50})...)
	return 100 / bottom * d.Between(1, bottom-1)
}

// workForms goes by way of n hundredths, and through the fraction only where one is given or asked for.
func workForms(n int, given, answer kit.Value) kit.Working {
	common, lowest := compare.CommonFactor(n, 100), lowestTerms(n)
	steps := []words.Phrase{kit.Say("decimals.forms.square", n, kit.Percent(n), hundredths(n))}
	switch lowest.String() {
	case kit.Fraction(n, 100).String(): // there is nothing to scale
	case given.String():
		steps = slices.Insert(steps, 0, kit.Say("decimals.forms.scaled", lowest, kit.Fraction(n, 100), common))
	case answer.String():
		steps = append(steps, kit.Say("decimals.forms.fraction", kit.Fraction(n, 100), lowest, common))
	}
	return kit.Worked(figure.SplitHundredSquares(n), append(steps, kit.Line("%v = %v", given, answer))...)
}

func poseConversion(d kit.Dice) kit.Problem {
	n := friendlyPercent(d)
	common := compare.CommonFactor(n, 100)
	top, bottom := n/common, 100/common
	problem := kit.Problem{Form: mark.Notation}
	var given kit.Value
	write := form(kit.Percent)
	switch d.IntN(5) {
	case 0:
		given, problem.Prompt.Words, problem.Answer = kit.Percent(n), kit.Say("decimals.forms.to-fraction"), lowestTerms(n).InSteps(common).Within(0, 1)
		problem.Form, write = mark.Simplest, lowestTerms
		problem.Slips = []kit.Slip{kit.Slipped(kit.Fraction(1, n), "decimals.forms.over", given, kit.Fraction(n, 100))}
	case 1:
		given, problem.Prompt.Words, problem.Answer = kit.Percent(n), kit.Say("decimals.write"), hundredths(n).Alone()
		write = hundredths
		problem.Slips = []kit.Slip{kit.Slipped(misplaced(d, kit.Decimal(n, 3), tenths(n)), "decimals.forms.divide", n)}
	case 2:
		given, problem.Prompt.Words, problem.Answer = lowestTerms(n), kit.Say("decimals.write"), hundredths(n).Alone()
		write, problem.Slips = hundredths, misreadFraction(top, bottom, hundredths)
	case 3:
		given, problem.Prompt.Words, problem.Answer = lowestTerms(n), kit.Say("decimals.forms.to-percent"), kit.Percent(n).Alone()
		problem.Slips = misreadFraction(top, bottom, kit.Percent)
	default:
		given, problem.Prompt.Words, problem.Answer = hundredths(n), kit.Say("decimals.forms.to-percent"), kit.Percent(n).Alone()
		wrong := misplaced(d, kit.Written(kit.Ratio(n, 1000), "%v%%", tenths(n)), kit.Percent(10*n))
		problem.Slips = []kit.Slip{kit.Slipped(wrong, "decimals.forms.hundredths", given, n)}
	}
	problem.Prompt.Maths = kit.Line("%v", given)
	problem.Slips = append(problem.Slips, otherShares(n, write)...)
	problem.Working = workForms(n, given, problem.Answer)
	return problem
}

// otherShares returns amounts near n hundredths, in the form that is asked for.
func otherShares(n int, write form) (slips []kit.Slip) {
	step := compare.CommonFactor(n, 100)
	for _, other := range [...]int{n + step, n - step, n + 10, n - 10, n + 20, n - 20, n + 5, n - 5} {
		if other > 0 && other < 100 {
			slips = append(slips, kit.Slipped(write(other), "decimals.forms.other", write(other), other, n))
		}
	}
	return slips
}

func misreadFraction(top, bottom int, write form) []kit.Slip {
	slips := []kit.Slip{
		kit.Slipped(write(top), "decimals.forms.scale", bottom, 100/bottom),
		kit.Slipped(write(bottom), "decimals.forms.scale", bottom, 100/bottom),
		kit.Slipped(write(100-100*top/bottom), "decimals.forms.rest", kit.Fraction(bottom-top, bottom)),
	}
	if bottom < 10 {
		slips[0] = kit.Slipped(write(10*top+bottom), "decimals.forms.digits")
	}
	return slips
}

func sortForms(d kit.Dice) kit.Sorting {
	n := kit.OneOf(d, kit.ByLevel(d, []int{50, 25, 10}, []int{75, 20, 40, 30}, []int{60, 80, 5, 15})...)
	working := workForms(n, kit.Percent(n), lowestTerms(n))
	return compare.Equals(kit.Percent(n), working, func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		m := n
		if !wantsFit {
			m = kit.OneOf(d, n+10, 100-n, max(n/10, 1), 100/compare.CommonFactor(n, 100))
		}
		common, by := compare.CommonFactor(m, 100), d.Between(1, 2)
		chip = kit.OneOf(d, hundredths(m), kit.Fraction(m, 100), kit.Fraction(by*m/common, by*100/common))
		return chip, kit.Percent(m), func() kit.Working { return workToPercent(m, chip) }
	})
}

// workToPercent first simplifies a fraction that is not in hundredths.
func workToPercent(n int, given kit.Value) kit.Working {
	lowest := lowestTerms(n)
	switch given.String() {
	case hundredths(n).String(), kit.Fraction(n, 100).String(), lowest.String():
		return workForms(n, given, kit.Percent(n))
	}
	working := workForms(n, lowest, kit.Percent(n))
	working.Steps[len(working.Steps)-1] = kit.Line("%v = %v", given, kit.Percent(n))
	working.Steps = slices.Insert(working.Steps, 0, kit.Line("%v = %v", given, lowest))
	return working
}

func orderForms(d kit.Dice) kit.Ordering {
	forms, turn := [...]form{kit.Percent, hundredths, lowestTerms}, d.IntN(3)
	return compare.Ordering(kit.Say("decimals.forms.tip"), func() kit.Value {
		turn++
		return forms[turn%len(forms)](friendlyPercent(d))
	})
}

// easyPercent is the percentage that is found first: 50, 25, 10 or 5.
func easyPercent(percent int) int {
	unit := compare.CommonFactor(percent, 100)
	if unit == 20 {
		return 10
	}
	return unit
}

func workPercentOf(percent, total int) kit.Working {
	unit := easyPercent(percent)
	if total*unit%100 != 0 { // a tenth is not whole
		unit = compare.CommonFactor(percent, 100)
	}
	parts, taken := 100/unit, percent/unit
	each := total / parts
	bar := figure.ShareBar{Parts: parts, Taken: taken, Whole: kit.Numeral(total), Each: kit.Numeral(each), Share: kit.Percent(percent).String()}
	working := kit.Worked(bar.Picture(),
		kit.Say("decimals.of.step", kit.Percent(100), total),
		kit.Say("decimals.of.step", kit.Percent(unit), kit.Line("%v ÷ %v = %v", total, parts, each)),
	)
	if taken > 1 {
		working.Steps = append(working.Steps, kit.Say("decimals.of.step", kit.Percent(percent), kit.Line("%v × %v = %v", each, taken, each*taken)))
	}
	return working
}

func posePercentOf(d kit.Dice) kit.Problem {
	percent := kit.OneOf(d, kit.ByLevel(d, []int{10, 25, 50}, []int{20, 30, 40, 60, 70, 75, 90}, []int{5, 15, 35, 45, 75, 80})...)
	parts := 100 / easyPercent(percent)
	unit := d.Between(3, kit.ByLevel(d, 19, 13, 16))
	total := unit * parts
	answer := total * percent / 100
	slips := []kit.Slip{
		kit.Slipped(kit.Whole(total-answer), "decimals.of.rest", kit.Percent(100-percent)),
		kit.Slipped(kit.Whole(total-percent), "decimals.of.subtracted", percent, total),
		kit.Slipped(kit.Whole(percent), "decimals.of.hundred", kit.Percent(percent), total),
	}
	for _, units := range [...]int{1, answer/unit + 1, answer/unit - 1} {
		if units > 0 {
			slips = append(slips, kit.Slipped(kit.Whole(units*unit), "decimals.of.other", kit.Percent(units*100/parts), total, kit.Percent(percent)))
		}
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("decimals.of.ask", kit.Percent(percent), total)},
		Answer:  kit.Whole(answer).Within(1, total),
		Slips:   slips,
		Working: workPercentOf(percent, total),
	}
}

func sortPercentsOf(d kit.Dice) kit.Sorting {
	share := kit.ByLevel(d, d.Between(3, 9), 6, kit.OneOf(d, 12, 18))
	percents := kit.ByLevel(d, []int{10, 20, 25, 50}, []int{10, 20, 25, 30, 50, 60, 75}, []int{5, 15, 20, 30, 40, 60, 75})
	return compare.Equals(kit.Whole(share), workPercentOf(25, 4*share), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		percent := kit.OneOf(d, percents...)
		common := compare.CommonFactor(percent, 100)
		unit := compare.Near(d, wantsFit, share*common/percent, 1)
		if unit < 1 {
			return chip, worth, nil
		}
		total := unit * 100 / common
		chip = kit.Named(kit.Say("decimals.of.chip", kit.Percent(percent), total))
		return chip, kit.Whole(unit * percent / common), func() kit.Working { return workPercentOf(percent, total) }
	})
}
