package decimals

import (
	"slices"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// byColumns works each column alone, with nothing carried or exchanged.
func byColumns(a, b int, column func(top, bottom int) int) (result int) {
	for place := 1; place <= max(a, b); place *= 10 {
		result += column(a/place%10, b/place%10) * place
	}
	return result
}

// unpadded is the count that a decimal's digits make when its last 0 is not written.
func unpadded(units int) int {
	if units%10 == 0 {
		return units / 10
	}
	return units
}

func poseSum(d kit.Dice) kit.Problem {
	places := kit.ByLevel(d, 1, 2, 2)
	a, b := unround(d, kit.ByLevel(d, 35, 350, 350), kit.ByLevel(d, 69, 699, 999)), unround(d, kit.ByLevel(d, 11, 101, 101), kit.ByLevel(d, 29, 299, 299))
	switch {
	case d.Level < kit.Hard:
	case d.Heads():
		a = 10 * unround(d, 35, 99)
	default:
		b = 10 * unround(d, 11, 29)
	}
	write := func(units int) kit.Value { return kit.Decimal(units, places) }
	column := figure.ColumnSum{Top: a, Bottom: b, Places: places, Minus: d.Heads(), Solved: true}
	sign, result, skewed := bank.Plus, a+b, unpadded(a)+unpadded(b)
	careless := kit.Slipped(write(byColumns(a, b, func(x, y int) int { return (x + y) % 10 })), "decimals.sum.carry")
	opposite := kit.Slipped(write(a-b), "decimals.sum.subtracted")
	if column.Minus {
		sign, result, skewed = bank.Minus, a-b, unpadded(a)-unpadded(b)
		careless = kit.Slipped(write(byColumns(a, b, func(x, y int) int { return max(x-y, y-x) })), "decimals.sum.exchange")
		opposite = kit.Slipped(write(a+b), "decimals.sum.added")
	}
	second := [...]words.ID{"decimals.sum.ones", "decimals.sum.tenths"}[places-1]
	steps := []words.Phrase{kit.Say("decimals.sum.line-up")}
	if d.Level == kit.Hard {
		short := a
		if b%10 == 0 {
			short = b
		}
		steps = append(steps, kit.Say("decimals.sum.pad", write(short), padded(short, places)))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v %s %v", write(a), sign, write(b))},
		Answer: write(result),
		Slips: []kit.Slip{
			kit.Slipped(write(skewed), "decimals.sum.points"),
			careless,
			kit.Slipped(write(10*result), "decimals.sum.point"),
			opposite,
			kit.Slipped(write(result+10), second),
			kit.Slipped(write(result-10), second),
		},
		Working: kit.Worked(column.Picture(), append(steps, kit.Say("decimals.sum.right"), kit.Line("%v %s %v = %v", write(a), sign, write(b), write(result)))...),
	}
}

func pairSums(d kit.Dice) kit.Pairing {
	total, step := kit.ByLevel(d, 500, 1000, 500), kit.ByLevel(d, 10, 10, 5)
	counts := d.Several(5, 2, total/2/step-1)
	for i := range counts {
		counts[i] *= step
	}
	pairing := kit.PairsTo(total, counts, hundredths)
	pairing.Show = func(pair [2]kit.Value) *quiz.Picture {
		return figure.ColumnSum{Top: inHundredths(pair[0]), Bottom: inHundredths(pair[1]), Places: 2, Solved: true}.Picture()
	}
	return pairing
}

// shifted returns some digits times a power of ten.
func shifted(digits, power int) kit.Value {
	for ; power > 0; power-- {
		digits *= 10
	}
	return kit.Decimal(digits, -power)
}

// shift is digits × 10^power, which are to move some places to the left, or with fewer than 0 to the right.
type shift struct{ digits, power, places int }

func (s shift) count() int { return max(s.places, -s.places) }

func (s shift) result() kit.Value { return shifted(s.digits, s.power+s.places) }

func (s shift) sum() kit.Value {
	sign := bank.Times
	if s.places < 0 {
		sign = bank.Divide
	}
	return kit.Written(s.result().Size, "%v %s %v", shifted(s.digits, s.power), sign, powersOfTen[s.count()])
}

func (s shift) working() kit.Working {
	moves := kit.Say("decimals.scale.left", s.count())
	if s.places < 0 {
		moves = kit.Say("decimals.scale.right", s.count())
	}
	picture := figure.PlaceShift(shifted(s.digits, s.power).String(), s.result().String(), s.places)
	return kit.Worked(picture, moves, kit.Line("%v = %v", s.sum(), s.result()))
}

// poseScaling offers the same digits in other places, since other digits would test nothing. The
// answer's place is drawn first and evenly, so that its length tells nothing either.
func poseScaling(d kit.Dice) kit.Problem {
	const lowestPower = -3
	digits, highestPower := unround(d, 12, 99), kit.ByLevel(d, 0, 1, 2)
	if d.Level == kit.Middling && d.Heads() {
		digits = unround(d, 102, 999)
	}
	power := d.Between(lowestPower, highestPower)
	var shifts []shift
	for from := lowestPower; from <= highestPower; from++ {
		s := shift{digits, from, power - from}
		if min(from, power) < 0 && s.count() >= kit.ByLevel(d, 1, 1, 2) && s.count() <= kit.ByLevel(d, 1, 2, 3) {
			shifts = append(shifts, s)
		}
	}
	s := kit.OneOf(d, shifts...)
	by, way := powersOfTen[s.count()], words.ID("decimals.scale.larger")
	if s.places < 0 {
		way = "decimals.scale.smaller"
	}
	problem := kit.Problem{Prompt: kit.Prompt{Maths: kit.Line("%v", s.sum())}, Answer: s.result().Alone(), Working: s.working()}
	for wrong := lowestPower; wrong <= highestPower; wrong++ {
		why := kit.Say("decimals.scale.count", s.count(), by)
		if (wrong-s.power)*s.places <= 0 {
			why = kit.Say(way, by)
		}
		problem.Slips = append(problem.Slips, kit.Slip{Value: shifted(digits, wrong), Why: why})
	}
	d.Shuffle(len(problem.Slips), func(i, j int) { problem.Slips[i], problem.Slips[j] = problem.Slips[j], problem.Slips[i] })
	return problem
}

func sortScalings(d kit.Dice) kit.Sorting {
	digits := kit.ByLevel(d, d.Between(2, 9), unround(d, 12, 99), unround(d, 12, 99))
	power := kit.ByLevel(d, 0, 0, -1)
	return compare.Equals(shifted(digits, power), shift{digits, power - 1, 1}.working(), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		places := kit.OneOf(d, -2, -1, 1, 2)
		s := shift{digits, compare.Near(d, wantsFit, power, 1) - places, places}
		return s.sum(), s.result(), s.working
	})
}

func poseProduct(d kit.Dice) kit.Problem {
	places, by := kit.ByLevel(d, 1, 1, 2), d.Between(kit.ByLevel(d, 2, 3, 3), kit.ByLevel(d, 6, 9, 8))
	units := kit.ByLevel(d, 10*d.Between(0, 1), 10*d.Between(2, 8), 100*d.Between(0, 4)+10*d.Between(1, 9)) + d.Between(2, 9)
	write := func(units int) kit.Value { return kit.Decimal(units, places) }
	grid := figure.AreaGrid{Down: []string{kit.Numeral(by)}, Cells: [][]string{nil}}
	for place := places; place >= 0; place-- {
		part := units / powersOfTen[place] % 10 * powersOfTen[place]
		if part > 0 {
			grid.Across, grid.Cells[0] = append(grid.Across, write(part).String()), append(grid.Cells[0], write(part*by).String())
		}
	}
	perWhole := powersOfTen[places]
	wholes, part := units/perWhole, units%perWhole
	slips := []kit.Slip{
		misplaced(d,
			kit.Slipped(kit.Decimal(units*by, places+1), "decimals.product.small", by, write(units)),
			kit.Slipped(kit.Decimal(units*by, places-1), "decimals.product.large", wholes+1, by, (wholes+1)*by),
		),
		kit.Slipped(write(units*(by+1)), "decimals.product.other", write(units), by+1, by),
	}
	if wholes > 0 {
		slips = append(slips, kit.Slipped(write(wholes*by*perWhole+part), "decimals.product.part", write(part), by))
	}
	if part*by > perWhole && wholes > 0 {
		apart := kit.Decimal(wholes*by*perWhole*10+part*by, places+1)
		slips = slices.Insert(slips, 0, kit.Slipped(apart, "decimals.product.over", write(part), by, write(part*by)))
	}
	steps := []words.Phrase{kit.Say([...]words.ID{"decimals.product.tenths", "decimals.product.hundredths"}[places-1], units, by, units*by)}
	picture := lots(write(units), by, write(units*by))
	if len(grid.Across) > 1 {
		picture = grid.Picture()
		steps = []words.Phrase{kit.Say("decimals.product.split", by), kit.Line("%s = %v", strings.Join(grid.Cells[0], " + "), write(units*by))}
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%v × %v", write(units), by)},
		Answer:  write(units * by).InSteps(by),
		Slips:   slips,
		Working: kit.Worked(picture, append(steps, kit.Line("%v × %v = %v", write(units), by, write(units*by)))...),
	}
}

func pairProducts(d kit.Dice) kit.Pairing {
	total := kit.ByLevel(d, 120, kit.OneOf(d, 240, 360), kit.OneOf(d, 180, 300))
	pairing := kit.Pairing{Op: bank.Times, Total: hundredths(total)}
	for by := 2; by <= 9; by++ {
		if total%(by*kit.ByLevel(d, 10, 10, 5)) == 0 && total/by%100 != 0 {
			pairing.Pairs = append(pairing.Pairs, [2]kit.Value{hundredths(total / by), kit.Whole(by)})
		}
	}
	pairing.Show = func(pair [2]kit.Value) *quiz.Picture {
		decimal, whole := pair[0], pair[1]
		if decimal.Size.IsInt() {
			decimal, whole = whole, decimal
		}
		return lots(decimal, inHundredths(whole)/100, pairing.Total)
	}
	return pairing
}

// lots draws a bar of so many equal parts.
func lots(each kit.Value, count int, total kit.Value) *quiz.Picture {
	parts := figure.EqualParts(count, figure.BarPart{Size: 1, Label: each.String(), Fill: figure.Blue})
	return figure.BarModel{Rows: [][]figure.BarPart{parts}, Whole: total.String()}.Wide()
}

// workQuotient divides with as many places as the answer has, which may be more than the dividend is written with.
func workQuotient(answer, by, places int) kit.Working {
	total := kit.Decimal(answer*by, places)
	var steps []words.Phrase
	if answer*by%10 == 0 {
		steps = append(steps, kit.Say("decimals.sum.pad", total, padded(answer*by, places)))
	}
	return kit.Worked(figure.Division{Dividend: answer * by, Divisor: by, Places: places}.Short(), append(steps,
		kit.Line("%v ÷ %v = %v", answer*by, by, answer),
		kit.Say("decimals.quotient.point", total),
		kit.Line("%v ÷ %v = %v", total, by, kit.Decimal(answer, places)),
	)...)
}

func poseQuotient(d kit.Dice) kit.Problem {
	places, by := kit.ByLevel(d, 1, d.Between(1, 2), 2), d.Between(kit.ByLevel(d, 2, 3, 4), kit.ByLevel(d, 5, 7, 9))
	answer := unround(d, kit.ByLevel(d, 3, 12, 102), kit.ByLevel(d, 19, 99, 899))
	total := kit.Decimal(answer*by, places)
	checked := func(guess, places int) kit.Slip {
		return kit.Slipped(kit.Decimal(guess, places), "decimals.quotient.check", kit.Decimal(guess, places), by, kit.Decimal(guess*by, places), total)
	}
	return kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v ÷ %v", total, by)},
		Answer: kit.Decimal(answer, places),
		Slips: []kit.Slip{
			checked(answer, places+misplaced(d, 1, -1)),
			checked(answer+1, places), checked(answer-1, places), checked(answer+10, places),
		},
		Working: workQuotient(answer, by, places),
	}
}

func sortQuotients(d kit.Dice) kit.Sorting {
	answer, places := kit.ByLevel(d, d.Between(2, 5), d.Between(6, 9), kit.OneOf(d, 6, 8, 12, 25)), kit.ByLevel(d, 1, 1, 2)
	return compare.Equals(kit.Decimal(answer, places), workQuotient(answer, 3, places), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		by, units, at := d.Between(2, 9), answer, places
		if d.Heads() {
			units = compare.Near(d, wantsFit, answer, 1)
		} else {
			at = compare.Near(d, wantsFit, places, 1)
		}
		worth = kit.Decimal(units, at)
		total := kit.Decimal(units*by, at)
		chip = kit.Written(worth.Size, "%v ÷ %v", total, by)
		return chip, worth, func() kit.Working {
			if at == 0 {
				return kit.Worked(lots(worth, by, total), kit.Line("%v = %v", chip, worth))
			}
			return workQuotient(units, by, at)
		}
	})
}
