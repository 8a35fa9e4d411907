package problems

import (
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// poll is a question that was put to some pupils, and its four answers.
type poll struct {
	ask   words.ID
	names []words.ID
}

func anyPoll(d kit.Dice) poll {
	p := kit.OneOf(d,
		poll{"problems.pie.sport", []words.ID{"problems.tennis", "problems.hockey", "problems.judo", "problems.rugby"}},
		poll{"problems.pie.music", []words.ID{"problems.piano", "problems.guitar", "problems.drums", "problems.violin"}},
		poll{"problems.pie.travel", []words.ID{"problems.bus", "problems.train", "problems.car", "problems.ferry"}})
	d.Shuffle(len(p.names), func(i, j int) { p.names[i], p.names[j] = p.names[j], p.names[i] })
	return p
}

// anyPie returns a chart of equal parts, and how many there are. At the hard level they are labelled as percentages.
func anyPie(d kit.Dice, names []words.ID) (pie figure.PieChart, parts int) {
	shares := kit.ByLevel(d,
		kit.OneOf(d, []int{2, 1, 1}, []int{3, 2, 1}, []int{2, 2, 1}),
		kit.OneOf(d, []int{4, 3, 1}, []int{3, 2, 2, 1}, []int{4, 3, 2, 1}, []int{5, 2, 1}, []int{5, 4, 3}),
		kit.OneOf(d, []int{8, 5, 4, 3}, []int{9, 6, 3, 2}, []int{7, 6, 5, 2}, []int{11, 5, 4}))
	d.Shuffle(len(shares), func(i, j int) { shares[i], shares[j] = shares[j], shares[i] })
	pie = figure.PieChart{Names: names[:len(shares)], Shares: shares}
	for _, share := range shares {
		parts += share
		if d.Level == kit.Hard {
			pie.Labels = append(pie.Labels, kit.Percent(5*share).String())
		}
	}
	return pie, parts
}

func readPie(d kit.Dice) kit.Problem {
	asked := anyPoll(d)
	pie, parts := anyPie(d, asked.names)
	at, each := d.IntN(len(pie.Shares)), kit.OneOf(d, 2, 3, 4, 6, 7, 8, 9, 12)
	share, total := pie.Shares[at], parts*each
	answer, worked := share*each, pie
	worked.Large, worked.Divided, worked.Labels = true, pie.Labels == nil, nil
	for _, its := range pie.Shares {
		worked.Labels = append(worked.Labels, kit.Numeral(its*each))
	}
	size, top, bottom := kit.Say("problems.pie.slice", share, parts), share, parts
	slips := []kit.Slip{kit.Slipped(kit.Whole(each), "problems.pie.one", share)}
	if pie.Labels != nil {
		lowest := kit.Ratio(share, parts)
		top, bottom = int(lowest.Num().Int64()), int(lowest.Denom().Int64())
		size = kit.Line("%s = %v/%v", pie.Labels[at], top, bottom)
		slips = []kit.Slip{kit.Slipped(kit.Whole(5*share), "problems.pie.percent", pie.Labels[at], total)}
	}
	steps := []words.Phrase{size, kit.Say("problems.pie.part", divide(total, bottom).Solved())}
	if top > 1 {
		steps = append(steps, solved(times(top, total/bottom)))
	}
	if total%len(pie.Shares) == 0 {
		slips = append(slips, kit.Slipped(kit.Whole(total/len(pie.Shares)), "problems.pie.unequal"))
	}
	apart := each
	if share <= 3 { // or there would be too few wrong answers below it
		apart = 1
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say(asked.ask, total, pie.Names[at]), Picture: pie.Picture()},
		Answer:  kit.Whole(answer).InSteps(apart).Within(1, total),
		Slips:   append(slips, kit.Slipped(kit.Whole(total-answer), "problems.pie.rest")),
		Working: kit.Worked(worked.Picture(), steps...),
	}
}

// sortSlice asks for the ways of writing the share of one slice.
func sortSlice(d kit.Dice) kit.Sorting {
	parts := kit.ByLevel(d, 4, 5, 10)
	share := d.Between(1, parts-2)
	second := (parts - share) / 2
	pie := figure.PieChart{Names: anyPoll(d).names[:3], Shares: []int{share, second, parts - share - second}}
	why := kit.Say("problems.pie.slice", share, parts)
	ways := func(share int) []kit.Value {
		return []kit.Value{kit.Fraction(share, parts), kit.Percent(100 * share / parts), kit.Decimal(100*share/parts, 2), kit.Fraction(2*share, 2*parts)}
	}
	sorting := kit.Sorting{
		Rule: kit.Prompt{Words: kit.Say("problems.pie.pop", pie.Names[0]), Picture: pie.Picture()},
		Fit:  ways(share), Working: kit.Worked(pie.Picture(), why, kit.Line("%s = %s = %s", ways(share)[0], ways(share)[1], ways(share)[2])),
	}
	for _, other := range append(ways(share + 1)[:3], kit.Percent(share), kit.Fraction(share, parts+share)) {
		sorting.Unfit = append(sorting.Unfit, kit.Slip{Value: other, Why: why}.Showing(sorting.Working.Picture, sorting.Working.Steps[1:]...))
	}
	return sorting
}
