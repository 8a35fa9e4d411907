package times

import (
	"slices"
	"strconv"
	"strings"

	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// expression is numbers and signs, with at most one pair of brackets, which hold one operation.
type expression []string

func expressionOf(format string, numbers ...any) expression {
	return strings.Fields(kit.Line(format, numbers...).Name)
}

func (e expression) String() string {
	return strings.NewReplacer("( ", "(", " )", ")").Replace(strings.Join(e, " "))
}

// precedence returns where the sign is that is done next.
type precedence func(expression) int

func firstOf(e expression, signs string) int {
	return slices.IndexFunc(e, func(token string) bool { return strings.Contains(signs, token) })
}

func rightOrder(e expression) int {
	if open := slices.Index(e, "("); open >= 0 {
		return open + 2
	}
	return max(firstOf(e, "×÷"), 1)
}

func fromTheLeft(expression) int { return 1 }

func fromTheRight(e expression) int { return len(e) - 2 }

// step does the operation at a sign. It fails if the result is no whole number.
func (e expression) step(at int) (row figure.FunnelRow, rest expression, ok bool) {
	a, _ := strconv.Atoi(e[at-1]) // a sign stands between numbers
	b, _ := strconv.Atoi(e[at+1])
	var result int
	switch e[at] {
	case "+":
		result = a + b
	case "−":
		result = a - b
	case "×":
		result = a * b
	default:
		if b == 0 || a%b != 0 {
			return row, nil, false
		}
		result = a / b
	}
	row = figure.FunnelRow{Tokens: e, From: at - 1, To: at + 1}
	if at >= 2 && e[at-2] == "(" {
		row.From, row.To = at-2, at+2
	}
	return row, slices.Concat(e[:row.From], expression{strconv.Itoa(result)}, e[row.To+1:]), result >= 0
}

// value is not set if working in that order leaves the whole numbers.
func (e expression) value(next precedence) kit.Value {
	for len(e) > 1 {
		_, rest, ok := e.step(next(e))
		if !ok {
			return kit.Value{}
		}
		e = rest
	}
	n, _ := strconv.Atoi(e[0]) // the last token is a result
	return kit.Whole(n)
}

func (e expression) working() kit.Working {
	var rows []figure.FunnelRow
	var steps []words.Phrase
	for len(e) > 1 {
		at := rightOrder(e)
		row, rest, _ := e.step(at)
		line := kit.Line("%v = %s", e[at-1:at+2], rest[row.From])
		switch {
		case len(steps) > 0:
		case row.To-row.From > 2:
			line = kit.Say("times.operations.brackets-first", line)
		case at == 1 && (firstOf(e, "+−") < 0 || firstOf(e, "×÷") < 0):
			line = kit.Say("times.operations.left-first", line)
		case e[at] == "×":
			line = kit.Say("times.operations.multiply-first", line)
		default:
			line = kit.Say("times.operations.divide-first", line)
		}
		rows, steps, e = append(rows, row), append(steps, line), rest
	}
	return kit.Worked(figure.Funnel(append(rows, figure.FunnelRow{Tokens: e})), steps...)
}

func drawExpression(d kit.Dice) expression {
	a, b, c, e := d.Between(2, 9), d.Between(2, 9), d.Between(2, 6), d.Between(2, 9)
	switch kit.ByLevel(d, d.Between(0, 2), d.Between(2, 7), d.Between(7, 11)) {
	case 0:
		return expressionOf("%v + %v × %v", a, b, c)
	case 1:
		return expressionOf("%v − %v × %v", b*c+a, b, c)
	case 2:
		return expressionOf("%v + %v ÷ %v", a*c, b*c, c)
	case 3:
		return expressionOf("( %v + %v ) × %v", a, b, c)
	case 4:
		return expressionOf("%v × ( %v − %v )", c, a+b, b)
	case 5:
		return expressionOf("%v − %v + %v", a+b+e+c, b, e)
	case 6:
		return expressionOf("%v ÷ %v × 2", 2*a*c, c)
	case 7:
		return expressionOf("%v − ( %v − %v )", 2*a+b+e, a+b, b)
	case 8:
		return expressionOf("%v × %v + %v × %v", a, c, b, e)
	case 9:
		return expressionOf("%v + %v × ( %v − %v )", e, c, a+b, b)
	case 10:
		return expressionOf("%v − %v ÷ %v + %v", (a+b)*c, b*c, c, e)
	}
	return expressionOf("( %v + %v ) × %v − %v", a, b, c, d.Between(1, c-1))
}

func poseOperations(d kit.Dice) kit.Problem {
	e := drawExpression(d)
	bare := slices.DeleteFunc(slices.Clone(e), func(token string) bool { return token == "(" || token == ")" })
	var slips []kit.Slip
	switch {
	case len(bare) < len(e):
		slips = append(slips, kit.Slipped(bare.value(rightOrder), "times.operations.brackets"))
	case firstOf(e, "+−") < 0 || firstOf(e, "×÷") < 0:
		slips = append(slips, kit.Slipped(e.value(fromTheRight), "times.operations.equals"))
	}
	if len(bare) == len(e) {
		slips = append(slips, kit.Slipped(e.value(fromTheLeft), "times.operations.before"))
	}
	at := rightOrder(e)
	first := e[at-1 : at+2]
	slips = append(slips, kit.Slipped(first.value(rightOrder), "times.operations.unfinished", first.String()))
	return kit.Problem{Prompt: kit.Prompt{Maths: kit.Line("%v", e)}, Answer: e.value(rightOrder), Slips: slips, Working: e.working()}
}

// sortOperations offers, as those that do not fit, sums that would if they were worked from the left.
func sortOperations(d kit.Dice) kit.Sorting {
	total := kit.ByLevel(d, 12, kit.OneOf(d, 16, 18, 20), kit.OneOf(d, 24, 30, 36))
	factors := slices.DeleteFunc(factorsOf(total), func(n int) bool { return n == 1 || n > 9 || total/n < 3 })
	example := expressionOf("%v + 2 × 4", total-8)
	return compare.Equals(kit.Whole(total), example.working(), func(wantsFit bool) (chip, worth kit.Value, work func() kit.Working) {
		by := kit.OneOf(d, factors...)
		n := d.Between(2, total/by-1)
		e := expressionOf("%v + %v × %v", total/by-n, n, by)
		switch {
		case wantsFit && d.Heads():
			e = expressionOf("( %v + %v ) × %v", total/by-n, n, by)
		case wantsFit:
			e = expressionOf("%v + %v × %v", total-n*by, n, by)
		}
		worth = e.value(rightOrder)
		return kit.Written(worth.Size, "%s", strings.ReplaceAll(e.String(), " ", "")), worth, e.working
	})
}
