package problems

import (
	"fmt"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// operation is something that is done to a number.
type operation struct {
	op bank.Op
	by int
}

func (o operation) String() string    { return fmt.Sprint(o.op, " ", o.by) }
func (o operation) on(n int) bank.Sum { return bank.Sum{A: n, B: o.by, Op: o.op} }

func (o operation) inverse() operation {
	return operation{map[bank.Op]bank.Op{bank.Plus: bank.Minus, bank.Minus: bank.Plus, bank.Times: bank.Divide, bank.Divide: bank.Times}[o.op], o.by}
}

// onBothSides is the step that does the operation to an equation, and leaves another.
func (o operation) onBothSides(leaves words.Phrase) words.Phrase {
	ids := map[bank.Op]words.ID{
		bank.Plus: "problems.n.sides-add", bank.Minus: "problems.n.sides-take",
		bank.Times: "problems.n.sides-times", bank.Divide: "problems.n.sides-divide",
	}
	return kit.Say(ids[o.op], o.by, leaves)
}

// expression is what is done to n, in order.
type expression []operation

func (e expression) String() string {
	written := "n"
	for i, o := range e {
		switch {
		case o.op == bank.Times && i == 0:
			written = fmt.Sprint(o.by, "n")
		case o.op == bank.Times:
			written = fmt.Sprintf("%d(%s)", o.by, written)
		default:
			written += " " + o.String()
		}
	}
	return written
}

// sums are the steps from a number. They are exact unless a division leaves a remainder.
func (e expression) sums(n int) (sums []bank.Sum, isExact bool) {
	isExact = true
	for _, o := range e {
		sums = append(sums, o.on(n))
		isExact = isExact && (o.op != bank.Divide || n%o.by == 0)
		n = o.on(n).Value()
	}
	return sums, isExact
}

func (e expression) at(n int) int {
	sums, _ := e.sums(n)
	return sums[len(sums)-1].Value()
}

// slip is the mistake of doing the operations to a number, if that comes out whole.
func (e expression) slip(n int, why words.Phrase) kit.Slip {
	if _, isExact := e.sums(n); !isExact {
		return kit.Slip{}
	}
	return kit.Slip{Value: kit.Whole(e.at(n)), Why: why}
}

func (e expression) undone() (back expression) {
	for _, o := range slices.Backward(e) {
		back = append(back, o.inverse())
	}
	return back
}

func (e expression) machine(n int, isUndone bool) *quiz.Picture {
	machine := figure.Machine{Stops: []string{kit.Numeral(n)}}
	for _, o := range e {
		n = o.on(n).Value()
		machine.Stops, machine.Forward = append(machine.Stops, kit.Numeral(n)), append(machine.Forward, o.String())
		if isUndone {
			machine.Back = append(machine.Back, o.inverse().String())
		}
	}
	return machine.Picture()
}

// balance returns the scales that show the expression's equation, if it only multiplies and then adds.
func (e expression) balance(n int) (figure.Balance, bool) {
	scales := figure.Balance{Boxes: 1, Total: e.at(n), Label: "n"}
	for i, o := range e {
		switch {
		case o.op == bank.Times && i == 0 && o.by <= 6:
			scales.Boxes = o.by
		case o.op == bank.Plus:
			scales.Weight = o.by
		default:
			return scales, false
		}
	}
	return scales, true
}

// divisorOf returns one of a number's divisors from 2 to 9, or the number if it has none.
func divisorOf(d kit.Dice, n int) int {
	for _, above := range d.Perm(8) {
		if n%(above+2) == 0 && above+2 < n {
			return above + 2
		}
	}
	return n
}

func oneStep(d kit.Dice, n int) expression {
	add, multiply := operation{bank.Plus, d.Between(3, kit.ByLevel(d, 15, 40, 85))}, operation{bank.Times, d.Between(2, kit.ByLevel(d, 6, 9, 12))}
	all := []operation{add, multiply, {bank.Minus, d.Between(max(n/3, 2), n-1)}, {bank.Divide, divisorOf(d, n)}}
	if all[3].by == n {
		all = all[:3]
	}
	return expression{kit.OneOf(d, kit.ByLevel(d, all[:2], all[:3], all[1:])...)}
}

func twoSteps(d kit.Dice, n int) expression {
	multiply, add := operation{bank.Times, d.Between(2, kit.ByLevel(d, 4, 6, 9))}, operation{bank.Plus, d.Between(1, 9)}
	take := operation{bank.Minus, d.Between(1, min(n-1, 9))}
	all := []expression{{multiply, add}, {multiply, take}, {add, multiply}, {take, multiply}}
	if divisor := divisorOf(d, n); divisor < n {
		all = append(all, expression{{bank.Divide, divisor}, add})
	}
	return kit.OneOf(d, kit.ByLevel(d, all[:1], all[:2], all[1:])...)
}

func solve(e expression, n int, hasScales bool) kit.Problem {
	total, back := e.at(n), e.undone()
	problem := kit.Problem{Prompt: kit.Prompt{Words: kit.Say("problems.n.ask"), Maths: kit.Line("%s = %v", e, total)}, Answer: kit.Whole(n)}
	problem.Working.Picture = e.machine(n, true)
	if scales, canBalance := e.balance(n); canBalance && hasScales {
		problem.Prompt.Picture = scales.Picture()
		scales.Label = kit.Numeral(n)
		problem.Working.Picture = scales.Picture()
	}
	sums, _ := back.sums(total)
	for i, sum := range sums {
		left := e[:len(e)-1-i]
		equation := kit.Line("%s = %v", left, sum.Value())
		if len(left) == 0 {
			equation = kit.Line("n = %s", sum)
		}
		problem.Working.Steps = append(problem.Working.Steps, back[i].onBothSides(equation))
	}
	problem.Working.Steps = append(problem.Working.Steps, kit.Line("n = %v", n))
	redone := slices.Concat(expression{back[0].inverse()}, back[1:])
	problem.Slips = []kit.Slip{redone.slip(total, kit.Say("problems.n.inverse", redone[0].String(), back[0].String()))}
	if len(e) > 1 {
		problem.Slips = []kit.Slip{
			back[:1].slip(total, kit.Say("problems.n.halfway", e[:1].String())), problem.Slips[0],
			expression{back[1], back[0]}.slip(total, kit.Say("problems.n.order", e[1].String())),
		}
	} else if e[0].op == bank.Times {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(total-e[0].by), "problems.n.times", e.String(), e[0].by))
	}
	if len(e) == 1 && e[0].op == bank.Minus && total < e[0].by { // a child takes the smaller from the larger
		problem.Slips[0].Value = kit.Whole(e[0].by - total)
	}
	apart := 1
	if e[0].op == bank.Divide { // or only the answer would divide exactly
		apart = e[0].by
	}
	problem.Answer = problem.Answer.InSteps(apart)
	for _, other := range [...]int{n - apart, n + apart} {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(other), "problems.n.tried", other, e.String(), e.at(other), total))
	}
	return problem
}

func oneStepEquation(d kit.Dice) kit.Problem {
	n := kit.ByLevel(d, d.Between(3, 12), d.Between(5, 20), d.Between(12, 48))
	return solve(oneStep(d, n), n, d.Level < kit.Hard)
}

func twoStepEquation(d kit.Dice) kit.Problem {
	n := d.Between(3, kit.ByLevel(d, 10, 14, 18))
	return solve(twoSteps(d, n), n, d.Level == kit.Easy)
}

func sortEquations(express func(kit.Dice, int) expression) func(kit.Dice) kit.Sorting {
	return func(d kit.Dice) kit.Sorting {
		n := d.Between(5, kit.ByLevel(d, 6, 9, 12))
		sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("problems.n.pop"), Maths: kit.Line("n = %v", n)}}
		seen := map[string]bool{}
		for len(seen) < 8 {
			root := n
			if len(seen) >= 4 {
				root += kit.OneOf(d, -2, -1, 1, 2)
			}
			e := express(d, root)
			chip := kit.Written(nil, "%s = %v", e, e.at(root))
			switch {
			case seen[e.String()] || len(e) > 1 && e[1].op == bank.Times || e[0].op == bank.Divide && len(e) > 1: // too long for a chip
				continue
			case root == n:
				sorting.Fit, sorting.Working = append(sorting.Fit, chip), evaluated(e, n)
			default:
				sorting.Unfit = append(sorting.Unfit, unsolved(chip, e, n, root))
			}
			seen[e.String()] = true
		}
		return sorting
	}
}

// unsolved tries n in an equation that has another root. If that leaves the whole numbers, it shows the root.
func unsolved(chip kit.Value, e expression, n, root int) kit.Slip {
	if _, isExact := e.sums(n); !isExact || e.at(n) < 0 {
		own := evaluated(e, root)
		return kit.Slipped(chip, "problems.n.root", root, n).Showing(own.Picture, own.Steps...)
	}
	return tried(chip, e, n, e.at(root))
}

// tried works out an expression that does not come to what is wanted.
func tried(chip kit.Value, e expression, n, wanted int) kit.Slip {
	own := evaluated(e, n)
	return kit.Slipped(chip, "problems.n.tried", n, e.String(), e.at(n), wanted).Showing(own.Picture, own.Steps...)
}

func evaluated(e expression, n int) kit.Working {
	working := kit.Worked(e.machine(n, false), kit.Say("problems.n.put", n))
	sums, _ := e.sums(n)
	for _, sum := range sums {
		if sum.Op == bank.Times { // 6n is 6 × n
			sum.A, sum.B = sum.B, sum.A
		}
		working.Steps = append(working.Steps, solved(sum))
	}
	return working
}

func substitute(d kit.Dice) kit.Problem {
	n := d.Between(3, kit.ByLevel(d, 9, 9, 12))
	e := kit.ByLevel(d, oneStep, twoSteps, twoSteps)(d, n)
	var slips []kit.Slip
	switch first := e[0]; {
	case first.op == bank.Times:
		why, beside := kit.Say("problems.n.times", e[:1].String(), first.by), 10*first.by
		if n > 9 {
			beside *= 10
		}
		slips = []kit.Slip{
			slices.Concat(expression{{bank.Plus, first.by}}, e[1:]).slip(n, why),
			slices.Concat(expression{{bank.Plus, beside}}, e[1:]).slip(n, why),
		}
	case len(e) > 1 && e[1].op == bank.Times:
		slips = []kit.Slip{expression{e[1], first}.slip(n, kit.Say("problems.n.brackets"))}
	case first.op == bank.Plus:
		slips = []kit.Slip{kit.Slipped(kit.Whole(first.by+1), "problems.n.not-one", n), kit.Slipped(kit.Whole(n*first.by), "problems.n.plus", first.by)}
	}
	if len(e) > 1 {
		slips = append(slips, e[:1].slip(n, kit.Say("problems.n.rest", e[1].String())))
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("problems.n.value", n), Maths: kit.Line("%s", e)},
		Answer: kit.Whole(e.at(n)), Slips: slips, Working: evaluated(e, n),
	}
}

func sortExpressions(d kit.Dice) kit.Sorting {
	n, factor := d.Between(3, kit.ByLevel(d, 4, 6, 9)), d.Between(3, 5)
	total := n * factor
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("problems.n.make", n), Maths: kit.Line("%v", total)}}
	fit := []expression{
		{{bank.Times, factor}}, {{bank.Plus, total - n}},
		{{bank.Times, factor - 1}, {bank.Plus, n}}, {{bank.Times, factor + 1}, {bank.Minus, n}},
	}
	for i, e := range fit {
		other := slices.Clone(e)
		other[len(e)-1].by += [...]int{1, n, -1, 1}[i]
		sorting.Fit = append(sorting.Fit, kit.Written(nil, "%s", e))
		sorting.Unfit = append(sorting.Unfit, tried(kit.Written(nil, "%s", other), other, n, total))
	}
	sorting.Working = evaluated(fit[2], n)
	return sorting
}
