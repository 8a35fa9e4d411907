package number

import (
	"slices"
	"strings"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// place is a column of a number, counted from 0 at the ones.
type place int

func (p place) unit() int {
	unit := 1
	for range p {
		unit *= 10
	}
	return unit
}

func (p place) digit(n int) int { return n / p.unit() % 10 }

func (p place) name() words.ID {
	return [...]words.ID{"number.place.ones", "number.place.tens", "number.place.hundreds", "number.place.thousands",
		"number.place.ten-thousands", "number.place.hundred-thousands"}[p]
}

// chart shows numbers with the place lit.
func (p place) chart(numbers ...int) figure.PlaceChart {
	chart := figure.PlaceChart{Lit: []int{int(p)}}
	for _, n := range numbers {
		chart.Rows = append(chart.Rows, kit.Numeral(n))
	}
	return chart
}

// unlikeDigits returns a number with no zero, and no digit twice.
func unlikeDigits(d kit.Dice, digits int) (n int) {
	for _, digit := range d.Several(digits, 1, 9) {
		n = 10*n + digit
	}
	return n
}

// partsOf returns what each digit but a zero is worth, largest first.
func partsOf(n int) (parts []int) {
	for unit := 1; unit <= n; unit *= 10 {
		if digit := n / unit % 10; digit > 0 {
			parts = append(parts, digit*unit)
		}
	}
	slices.Reverse(parts)
	return parts
}

func added(parts []int) string {
	written := make([]string, len(parts))
	for i, part := range parts {
		written[i] = kit.Numeral(part)
	}
	return strings.Join(written, " + ")
}

func placeValue(digits int) kit.Maker {
	pose := func(d kit.Dice) kit.Problem {
		digits := digits
		if digits > 4 && d.Level == kit.Easy {
			digits--
		}
		switch form := d.IntN(3); {
		case digits == 2 && form == 0:
			ones := kit.ByLevel(d, d.Between(1, 9), d.Between(0, 9), d.Between(11, 17))
			return readBlocks(figure.Blocks{Tens: d.Between(1, 7), Ones: ones})
		case digits == 3 && d.Level == kit.Easy && form < 2:
			return readHundreds(d.Between(1, 4)*100 + d.Between(1, 99))
		case form == 1:
			return digitWorth(unlikeDigits(d, digits), place(d.IntN(digits)), digits == 2 || d.Level == kit.Hard)
		}
		return buildNumber(d, digits)
	}
	return kit.Maker{Pose: pose, Sort: sortByDigit(digits), Order: orderDigits(digits)}
}

// swapped returns a number with the digits of a place and the next one up changed over.
func swapped(n int, p place) int {
	change := p.digit(n) - (p + 1).digit(n)
	return n + change*9*p.unit()
}

// leadingDigits writes the first digit of each part in turn, as a child does who ignores their places.
func leadingDigits(parts []int) (n int) {
	for _, part := range parts {
		n = 10*n + int(kit.Numeral(part)[0]-'0')
	}
	return n
}

func readHundreds(n int) kit.Problem {
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.blocks.ask"), Picture: figure.BlocksOf(n).Picture()},
		Answer: kit.Whole(n),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(leadingDigits(partsOf(n))), "number.place.zero"),
			kit.Slipped(kit.Whole(swapped(n, 0)), "number.blocks.swapped"),
			kit.Slipped(kit.Whole(n+10), "number.blocks.tens", n/10%10),
			kit.Slipped(kit.Whole(n-100), "number.blocks.hundreds", n/100),
			kit.Slipped(kit.Whole(n+100), "number.blocks.hundreds", n/100),
		},
		Working: kit.Worked(figure.PlaceChart{Rows: []string{kit.Numeral(n)}}.Picture(),
			kit.Say("number.blocks.worth"), kit.Line("%s = %v", added(partsOf(n)), n)),
	}
}

// digitWorth asks what a digit stands for. As an equation, it needs no reading.
func digitWorth(n int, p place, isEquation bool) kit.Problem {
	digit := p.digit(n)
	worth := digit * p.unit()
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("number.place.ask", digit), Maths: kit.Line("%v", n)},
		Answer: kit.Whole(worth).InSteps(p.unit()),
		Working: kit.Worked(p.chart(n).Picture(),
			kit.Say("number.place.in", digit, p.name()), kit.Say("number.place.worth", worth)),
	}
	if isEquation {
		problem.Prompt = kit.Prompt{Maths: kit.Line("%v = %v + ___", n, n-worth)}
	}
	if n > 99 { // any choice with another digit could be ruled out at a glance
		problem.Answer = problem.Answer.Alone()
	}
	for other := place(0); other.unit() <= max(n, min(10*n, 1000)); other++ {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(digit*other.unit()), "number.place.not", digit, p.name(), other.name()))
	}
	return problem
}

// buildNumber asks for the sum of a number's parts: in order, then with a zero, then jumbled.
func buildNumber(d kit.Dice, digits int) kit.Problem {
	const mostParts = 4
	n, zeros := unlikeDigits(d, digits), max(digits-mostParts, 0)
	if d.Level > kit.Easy && digits > 2 {
		zeros++
	}
	chart := figure.PlaceChart{}
	for _, at := range d.Several(zeros, 0, digits-2) {
		n -= place(at).digit(n) * place(at).unit()
		chart.Lit = append(chart.Lit, at)
	}
	chart.Rows = []string{kit.Numeral(n)}
	parts := partsOf(n)
	if d.Level == kit.Hard {
		first := d.Between(1, len(parts)-1)
		parts = slices.Concat(parts[first:], parts[:first])
	}
	problem := kit.Problem{Prompt: kit.Prompt{Maths: kit.Line("%s", added(parts))}, Answer: kit.Whole(n)}
	if zeros > 0 {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(leadingDigits(partsOf(n))), "number.place.zero"))
	}
	if d.Level == kit.Hard {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(leadingDigits(parts)), "number.place.order"))
	}
	for p := range place(digits - 1) {
		moved := p + 1
		if moved.digit(n) == 0 {
			moved = p
		}
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(swapped(n, p)), "number.place.goes", moved.digit(n), moved.name()))
	}
	if digits == 2 {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(n/10*100+n%10), "number.place.beside", n%10, n/10*10))
	}
	problem.Working = kit.Worked(chart.Picture(), kit.Say("number.place.each"), kit.Line("%s = %v", added(partsOf(n)), n))
	return problem
}

func sortByDigit(digits int) func(kit.Dice) kit.Sorting {
	return func(d kit.Dice) kit.Sorting {
		p, digit := place(d.IntN(digits)), d.Between(1, 9)
		pattern := []byte(strings.Repeat("?", digits))
		pattern[digits-1-int(p)] = byte('0' + digit)
		sorting := kit.Sorting{Rule: kit.Prompt{
			Words:   kit.Say("number.place.pop", digit, p.name()),
			Picture: figure.PlaceChart{Rows: []string{string(pattern)}, Lit: []int{int(p)}}.Picture(),
		}}
		seen := map[int]bool{}
		for len(sorting.Fit) < 5 || len(sorting.Unfit) < 5 {
			n := unlikeDigits(d, digits)
			at := place(slices.Index([]int{n % 10, n / 10 % 10, n / 100 % 10, n / 1000 % 10, n / 10_000 % 10, n / 100_000}, digit))
			switch {
			case seen[n] || at < 0:
			case at == p && len(sorting.Fit) < 5:
				sorting.Fit = append(sorting.Fit, kit.Whole(n))
				sorting.Working = kit.Worked(p.chart(n).Picture(), kit.Say("number.place.in", digit, p.name()))
			case at != p && len(sorting.Unfit) < 5:
				slip := kit.Slipped(kit.Whole(n), "number.place.not", digit, at.name(), p.name())
				sorting.Unfit = append(sorting.Unfit, slip.Showing(at.chart(n).Picture(), kit.Say("number.place.worth", digit*at.unit())))
			}
			seen[n] = true
		}
		return sorting
	}
}

// orderDigits orders numbers that, as the level rises, are made of fewer different digits.
func orderDigits(digits int) func(kit.Dice) kit.Ordering {
	return func(d kit.Dice) kit.Ordering {
		pool := d.Several(kit.ByLevel(d, 9, 5, 3), 1, 9)
		var numbers []int
		for len(numbers) < 5 {
			n := 0
			for range digits {
				n = 10*n + kit.OneOf(d, pool...)
			}
			if !slices.Contains(numbers, n) {
				numbers = append(numbers, n)
			}
		}
		return kit.Ordering{Values: valuesOf(numbers, kit.Whole), Tip: kit.Say("number.place.tip", place(digits-1).name())}
	}
}

func moreOrLess(d kit.Dice) kit.Problem {
	p, way := place(d.Between(1, 2)), kit.OneOf(d, 1, -1)
	n := 100*d.Between(2, 8) + 10*d.Between(1, 8) + d.Between(0, 9)
	switch {
	case d.Level == kit.Easy:
		n -= n / 600 * 400
	case d.Level == kit.Hard && d.IntN(4) > 0: // the hundreds change too
		p, n = 1, n/100*100+max(way, 0)*90+n%10
	}
	change := way * p.unit()
	answer := n + change
	prompt := kit.Prompt{Words: kit.Say("number.more.ask", p.unit(), n)}
	turned, sum := kit.Say("number.more.way"), kit.Line("%v + %v = %v", n, p.unit(), answer)
	if way < 0 {
		prompt.Words, turned, sum = kit.Say("number.less.ask", p.unit(), n), kit.Say("number.less.way"), kit.Line("%v − %v = %v", n, p.unit(), answer)
	}
	if d.Level == kit.Easy {
		prompt.Picture = figure.BlocksOf(n).Picture()
	}
	chart, rule := p.chart(n, answer), kit.Say("number.more.only", p.name())
	var slips []kit.Slip
	if p == 1 && answer/100 != n/100 {
		chart.Lit, rule = []int{1, 2}, kit.Say("number.more.cross")
		slips = append(slips, kit.Slipped(kit.Whole(answer-100*way), "number.more.hundreds"))
	}
	for _, other := range [...]place{3 - p, 0} {
		slips = append(slips, kit.Slipped(kit.Whole(n+way*other.unit()), "number.more.place", other.unit(), p.unit()))
	}
	return kit.Problem{
		Prompt: prompt, Answer: kit.Whole(answer).InSteps(p.unit()),
		Slips: append(slips, kit.Slip{Value: kit.Whole(n - change), Why: turned}), Working: kit.Worked(chart.Picture(), rule, sum),
	}
}

func placeMoreOrLess(d kit.Dice) kit.Placing {
	l := kit.ByLevel(d, line{d.Between(101, 299), 100}, line{100*d.Between(1, 8) + d.Between(1, 29), 10}, line{100*d.Between(1, 8) + d.Between(51, 89), 10})
	return l.placing(8, 0, 1, 7)
}
