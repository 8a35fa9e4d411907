package times

import (
	"slices"
	"strconv"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// placesOf splits 305 into 300 and 5.
func placesOf(n int) (parts []int) {
	for place := 1; place <= n; place *= 10 {
		if part := n / place % 10 * place; part > 0 {
			parts = slices.Insert(parts, 0, part)
		}
	}
	return parts
}

func numerals(numbers []int, times int) (written []string) {
	for _, n := range numbers {
		written = append(written, kit.Numeral(n*times))
	}
	return written
}

func grid(a, b int) *quiz.Picture {
	across, down := placesOf(a), placesOf(b)
	area := figure.AreaGrid{Across: numerals(across, 1), Down: numerals(down, 1)}
	for _, part := range down {
		area.Cells = append(area.Cells, numerals(across, part))
	}
	return area.Picture()
}

func poseTwoDigits(d kit.Dice) kit.Problem {
	by := kit.ByLevel(d, d.Between(2, 3), d.Between(3, 5), kit.OneOf(d, 3, 4, 5, 8))
	tens := 10 * kit.ByLevel(d, d.Between(1, 9/by), d.Between(1, 3), d.Between(3, 9))
	ones := kit.ByLevel(d, d.Between(1, 9/by), d.Between(4, 9), d.Between(3, 9))
	n, carried := tens+ones, ones*by/10
	return kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v × %v", n, by)},
		Answer: kit.Whole(n * by).InSteps(by),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(n*by-10*carried), "times.written.carry", ones, by, ones*by, 10*carried),
			kit.Slipped(kit.Whole(tens+ones*by), "times.written.both", tens, by),
			kit.Slipped(kit.Whole(tens*by+ones), "times.written.both", ones, by),
			kit.Slipped(kit.Whole((tens+10*carried)*by+ones*by%10), "times.written.carry-late"),
			kit.Slipped(kit.Whole(n*(by+1)), "times.table.other", n, by+1, by),
		},
		Others: []kit.Value{kit.Whole(n*by + 10), kit.Whole(n*by - 10)},
		Working: kit.Worked(grid(n, by),
			kit.Line("%v × %v = %v", tens, by, tens*by),
			kit.Line("%v × %v = %v", ones, by, ones*by),
			kit.Line("%v + %v = %v", tens*by, ones*by, n*by),
		),
	}
}

func orderTwoDigits(d kit.Dice) kit.Ordering {
	return compare.Ordering(kit.Say("times.order.tip"), func() kit.Value {
		return product(kit.ByLevel(d, 10*d.Between(1, 5), 5*d.Between(2, 7), d.Between(11, 25)), d.Between(2, 5))
	})
}

func poseLongProduct(d kit.Dice) kit.Problem {
	a := 10*kit.ByLevel(d, d.Between(1, 3), d.Between(2, 8), d.Between(11, 48)) + d.Between(2, kit.ByLevel(d, 5, 9, 9))
	tens, ones := 10*kit.ByLevel(d, 1, d.Between(2, 5), d.Between(2, 6)), d.Between(2, kit.ByLevel(d, 5, 8, 9))
	b := tens + ones
	return kit.Problem{
		Prompt: kit.Prompt{Maths: kit.Line("%v × %v", a, b)},
		Answer: kit.Whole(a * b).InSteps(10),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(a*(tens/10+ones)), "times.long.zero", tens/10, b, tens),
			kit.Slipped(kit.Whole((a-a%10)*tens+a%10*ones), "times.long.corners", a, b),
			kit.Slipped(kit.Whole(a*b-100), "times.long.adding", a*tens, a*ones),
			kit.Slipped(kit.Whole(a*b+100), "times.long.adding", a*tens, a*ones),
			kit.Slipped(kit.Whole(a*tens), "times.long.row", a, tens, ones),
		},
		Working: kit.Worked(grid(a, b),
			kit.Say("times.long.top", a, tens, a*tens),
			kit.Say("times.long.bottom", a, ones, a*ones),
			kit.Line("%v + %v = %v", a*tens, a*ones, a*b),
		),
	}
}

func sortLongProducts(d kit.Dice) kit.Sorting {
	total := kit.ByLevel(d, 600, 1200, kit.OneOf(d, 1800, 2400))
	var firsts []int
	for _, factor := range factorsOf(total) {
		if factor >= 10 && factor < 100 && total/factor >= 10 && total/factor < 100 {
			firsts = append(firsts, factor)
		}
	}
	example := firsts[slices.IndexFunc(firsts, func(n int) bool { return n > 20 && n%10 != 0 })]
	working := kit.Worked(grid(example, total/example), kit.Line("%v × %v = %v", example, total/example, total))
	return compare.Equals(kit.Whole(total), working, func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		a := kit.OneOf(d, firsts...)
		b := total/a + 5*compare.Near(d, wantsFit, 0, 1)
		return product(a, b), kit.Whole(a * b), func() kit.Working {
			return kit.Worked(grid(a, b), kit.Say("times.long.add-parts"), kit.Line("%v × %v = %v", a, b, a*b))
		}
	})
}

func poseShortDivision(d kit.Dice) kit.Problem {
	by := kit.ByLevel(d, d.Between(2, 5), d.Between(3, 6), d.Between(6, 9))
	answer := d.Between(kit.ByLevel(d, 13, 42, 170), kit.ByLevel(d, 99, 999, 9999)/by)
	total := answer * by
	division := figure.Division{Dividend: total, Divisor: by}
	uncarried := 0
	for _, step := range division.Steps() {
		uncarried = 10*uncarried + step.Part%10/by
	}
	var slips []kit.Slip
	if 2*uncarried > answer { // a child would see that much less cannot be right
		slips = append(slips, kit.Slipped(kit.Whole(uncarried), "times.division.carry"))
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%v ÷ %v", total, by)},
		Answer:  kit.Whole(answer),
		Slips:   append(slips, quotientSlips(answer, by)...),
		Working: kit.Worked(division.Short(), divisionSteps(division)...),
	}
}

func quotientSlips(answer, by int) []kit.Slip {
	squeezed, _ := strconv.Atoi(strings.ReplaceAll(strconv.Itoa(answer), "0", "")) // the answer has a digit that is not 0
	return []kit.Slip{
		kit.Slipped(kit.Whole(squeezed), "times.division.zero", by),
		checkedBack(answer+1, by, answer*by),
		checkedBack(answer-1, by, answer*by),
		checkedBack(answer+10, by, answer*by),
		checkedBack(answer-10, by, answer*by),
	}
}

// divisionSteps tells the first three digits of the quotient, and then the answer.
func divisionSteps(division figure.Division) (lines []words.Phrase) {
	const mostLines = 3
	for _, step := range division.Steps() {
		switch {
		case len(lines) == 0 && step.Times == 0, len(lines) == mostLines:
		case step.Left == 0:
			lines = append(lines, kit.Line("%v ÷ %v = %v", step.Part, division.Divisor, step.Times))
		default:
			lines = append(lines, kit.Say("times.division.step", step.Part, division.Divisor, step.Times, step.Left))
		}
	}
	return append(lines, kit.Say("times.division.so", division.Dividend, division.Divisor, division.Dividend/division.Divisor))
}

func sortDivisible(d kit.Dice) kit.Sorting {
	by := kit.ByLevel(d, d.Between(3, 4), kit.OneOf(d, 3, 4, 6), d.Between(6, 9))
	draw := func() int { return by * d.Between(13, kit.ByLevel(d, 24, 40, 40)) }
	example := figure.Division{Dividend: draw(), Divisor: by}
	rule := kit.Prompt{Words: kit.Say("times.division.sort", by)}
	return compare.Sorting(rule, kit.Worked(example.Short(), divisionSteps(example)...), func(wantsFit bool) kit.Slip {
		n := compare.Near(d, wantsFit, draw(), by-1)
		if wantsFit {
			return kit.Slip{Value: kit.Whole(n)}
		}
		own := figure.Division{Dividend: n, Divisor: by}
		steps := divisionSteps(own)
		return checkedLeft(n, by).Showing(own.Short(), steps[:len(steps)-1]...)
	})
}

func poseLongDivision(d kit.Dice) kit.Problem {
	by := kit.ByLevel(d, d.Between(11, 15), 10*d.Between(1, 3)+d.Between(2, 8), 10*d.Between(1, 3)+d.Between(3, 9))
	answer := kit.ByLevel(d, d.Between(12, 35), d.Between(21, 68), d.Between(102, 9999/by))
	division := figure.Division{Dividend: answer * by, Divisor: by}
	return kit.Problem{
		Prompt:  kit.Prompt{Maths: kit.Line("%v ÷ %v", answer*by, by)},
		Answer:  kit.Whole(answer),
		Slips:   quotientSlips(answer, by),
		Working: kit.Worked(division.Long(), divisionSteps(division)...),
	}
}

func orderLongDivisions(d kit.Dice) kit.Ordering {
	return compare.Ordering(kit.Say("times.order.estimate"), func() kit.Value {
		by := kit.ByLevel(d, kit.OneOf(d, 11, 12, 20), kit.OneOf(d, 12, 15, 20, 25), d.Between(13, 24))
		return quotient(kit.OneOf(d, 2, 3, 5, 10, 15, 20, 30, 40), by)
	})
}
