package decimals

import (
	"fmt"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

type ratio [2]int

// A bar has room for so many labelled parts in a compact picture, and in a wide one.
const mostCompactParts, mostWideParts = 7, 14

func (r ratio) String() string { return fmt.Sprintf("%d : %d", r[0], r[1]) }

func (r ratio) value() kit.Value { return kit.Written(nil, "%v", r) }

func (r ratio) times(n int) ratio { return ratio{r[0] * n, r[1] * n} }

func (r ratio) lowest() ratio {
	common := compare.CommonFactor(r[0], r[1])
	return ratio{r[0] / common, r[1] / common}
}

// bars draws a bar for each side, with so much in every part.
func (r ratio) bars(each kit.Value, total string, owners ...words.ID) *quiz.Picture {
	part := figure.BarPart{Size: 1, Label: each.String(), Fill: figure.Blue}
	other := part
	other.Fill = figure.Yellow
	rows := [][]figure.BarPart{figure.EqualParts(r[0], part), figure.EqualParts(r[1], other)}
	if owners != nil || max(r[0], r[1]) > mostCompactParts {
		return figure.BarModel{Rows: rows, Total: total, Owners: owners}.Wide()
	}
	return figure.BarModel{Rows: rows, Total: total}.Picture()
}

// drawRatio returns a ratio in its lowest terms, whose sides differ.
func drawRatio(d kit.Dice) ratio {
	for {
		sides := d.Several(2, kit.ByLevel(d, 1, 1, 2), kit.ByLevel(d, 4, 5, 7))
		r := ratio{sides[0], sides[1]}
		if r.lowest() == r {
			return r
		}
	}
}

func workRatio(r ratio, by int) kit.Working {
	return kit.Worked(r.bars(kit.Whole(by), ""), kit.Say("decimals.ratio.both", by), kit.Line("%v = %v", r, r.times(by)))
}

func poseEqualRatio(d kit.Dice) kit.Problem {
	r, by := drawRatio(d), d.Between(2, kit.ByLevel(d, 6, 9, 12))
	if d.Level > kit.Easy && d.IntN(3) == 0 {
		return askSimplestRatio(r, by)
	}
	to, side := r.times(by), kit.ByLevel(d, 1, d.IntN(2), d.IntN(2))
	known, wanted := r[1-side], r[side]
	shown := [2]string{kit.Numeral(to[0]), kit.Numeral(to[1])}
	shown[side] = quiz.Gap
	return kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v = %s : %s", r, shown[0], shown[1])},
		Answer: kit.Whole(to[side]).Within(1, 999),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(wanted+known*by-known), "decimals.ratio.added", known*by-known),
			kit.Slipped(kit.Whole(wanted*(by+1)), "decimals.ratio.by", known, by, known*by, wanted),
			kit.Slipped(kit.Whole(wanted*(by-1)), "decimals.ratio.by", known, by, known*by, wanted),
			kit.Slipped(kit.Whole(by), "decimals.ratio.by", known, by, known*by, wanted),
		},
		Working: workRatio(r, by),
	}
}

func askSimplestRatio(r ratio, by int) kit.Problem {
	given := r.times(by)
	slips := []kit.Slip{
		kit.Slipped(ratio{r[1], r[0]}.value(), "decimals.ratio.order"),
		kit.Slipped(ratio{r[0], r[0] + r[1]}.value(), "decimals.ratio.total"),
		kit.Slipped(ratio{r[0] + 1, r[1]}.value(), "decimals.ratio.check", given[0], by, r[0]),
		kit.Slipped(ratio{r[0], r[1] + 1}.value(), "decimals.ratio.check", given[1], by, r[1]),
		kit.Slipped(ratio{r[1] + 1, r[0]}.value(), "decimals.ratio.check", given[0], by, r[0]),
	}
	if by%2 == 0 && by > 2 {
		slips = append(slips, kit.Slipped(r.times(2).value(), "decimals.ratio.further"))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("decimals.ratio.simplify"), Maths: kit.Line("%v", given)},
		Answer: r.value(),
		Slips:  slips,
		Working: kit.Worked(r.bars(kit.Whole(by), ""),
			kit.Say("decimals.ratio.divide", by), kit.Line("%v = %v", given, r)),
		Form: mark.Simplest,
	}
}

// workLowest brings a ratio of amounts to its lowest terms.
func workLowest(r ratio, amount func(int) kit.Value) kit.Working {
	lowest := r.lowest()
	by := r[0] / lowest[0]
	steps := []words.Phrase{kit.Say("decimals.ratio.divide", by), kit.Line("%v : %v = %v", amount(r[0]), amount(r[1]), lowest)}
	if by == 1 {
		steps = []words.Phrase{kit.Say("decimals.ratio.coprime", r[0], r[1])}
	}
	if max(lowest[0], lowest[1]) <= mostWideParts {
		return kit.Worked(lowest.bars(amount(by), ""), steps...)
	}
	uncut := figure.BarModel{Rows: [][]figure.BarPart{
		{{Size: r[0], Label: amount(r[0]).String(), Fill: figure.Blue}},
		{{Size: r[1], Label: amount(r[1]).String(), Fill: figure.Yellow}},
	}}
	return kit.Worked(uncut.Picture(), steps...)
}

// sortInRatio offers multiples of a ratio among those that are turned round, or made by adding.
func sortInRatio(d kit.Dice, ask words.ID, amount func(int) kit.Value, write func(ratio) kit.Value) kit.Sorting {
	r := drawRatio(d)
	rule := kit.Prompt{Words: kit.Say(ask), Maths: kit.Line("%v", r)}
	return compare.Sorting(rule, workRatio(r, 3), func(wantsFit bool) kit.Slip {
		n := d.Between(2, kit.ByLevel(d, 6, 8, 10))
		if wantsFit {
			return kit.Slip{Value: write(r.times(n))}
		}
		other := kit.OneOf(d, ratio{r[1] * n, r[0] * n}, ratio{r[0] + n, r[1] + n}, ratio{r[0] * n, r[1] * (n + 1)})
		why := kit.Say("compare.comes-to", other.value(), other.lowest().value(), r.value())
		if other.lowest() == other {
			why = kit.Say("decimals.ratio.lowest", other.value(), r.value())
		}
		return compare.Explained(kit.Slip{Value: write(other), Why: why}, workLowest(other, amount))
	})
}

func sortRatios(d kit.Dice) kit.Sorting {
	return sortInRatio(d, "compare.equal", kit.Whole, ratio.value)
}

func sortShares(d kit.Dice) kit.Sorting {
	return sortInRatio(d, "decimals.share.sort", kit.Dollars, func(r ratio) kit.Value { return kit.Written(nil, "$%v:$%v", r[0], r[1]) })
}

var names = [...]words.ID{"decimals.name.mei", "decimals.name.sam", "decimals.name.ali", "decimals.name.zoe", "decimals.name.ravi"}

func poseShare(d kit.Dice) kit.Problem {
	r, each, side := drawRatio(d), d.Between(kit.ByLevel(d, 2, 3, 4), kit.ByLevel(d, 9, 12, 15)), d.IntN(2)
	people := d.Several(2, 0, len(names)-1)
	first, second, asked, other := names[people[0]], names[people[1]], names[people[side]], names[people[1-side]]
	parts, shares := r[0]+r[1], r.times(each)
	total := kit.Dollars(parts * each)
	last := kit.Say("decimals.share.gets", asked, r[side], kit.Dollars(each), kit.Dollars(shares[side]))
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("decimals.share.ask", first, second, total, asked, r.value())},
		Answer: kit.Dollars(shares[side]).Within(1, parts*each),
		Slips: []kit.Slip{
			kit.Slipped(kit.Dollars(shares[1-side]), "decimals.share.other", other),
			kit.Slipped(kit.Dollars(each), "decimals.share.one", r[side], asked, parts),
			kit.Slipped(kit.Dollars(r[side]), "decimals.share.parts", r[side], asked, parts),
			kit.Slipped(total, "decimals.share.total"),
			kit.Slipped(kit.Dollars(shares[side]+each), "decimals.share.miscounted", r[side]+1, asked, r[side], parts),
		},
		Working: kit.Worked(r.bars(kit.Dollars(each), total.String(), first, second),
			kit.Say("decimals.share.count", r[0], r[1], parts), kit.Say("decimals.share.each", total, parts, kit.Dollars(each)), last),
	}
	if d.Level == kit.Hard && d.Heads() {
		known := kit.Dollars(shares[1-side])
		problem.Prompt.Words = kit.Say("decimals.share.known", first, second, other, known, asked, r.value())
		problem.Slips[0] = kit.Slipped(kit.Dollars(shares[1-side]+r[side]-r[1-side]), "decimals.share.worth", kit.Dollars(each))
		problem.Working.Steps = []words.Phrase{kit.Say("decimals.share.each", known, r[1-side], kit.Dollars(each)), last}
		return problem
	}
	if parts*each%2 == 0 {
		// Halving is likelier than any later mistake that gives the same amount.
		problem.Slips = slices.Insert(problem.Slips, 1, kit.Slipped(kit.Dollars(parts*each/2), "decimals.share.half"))
	}
	if r[side] > 1 && parts*each%r[side] == 0 {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Dollars(parts*each/r[side]), "decimals.share.own", total, parts, r[side]))
	}
	return problem
}
