package problems

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// cast is two children, and what they collect.
type cast struct {
	one, other words.ID
	goods      goods
}

type goods struct{ named, bare words.ID }

func anyCast(d kit.Dice) cast {
	names := [...]words.ID{"problems.mia", "problems.omar", "problems.ling", "problems.ben", "problems.priya", "problems.kofi"}
	two := d.Several(2, 0, len(names)-1)
	return cast{names[two[0]], names[two[1]], kit.OneOf(d,
		goods{"problems.stickers", "problems.some.flat"}, goods{"problems.cards", "problems.some.flat"}, goods{"problems.shells", "problems.some"},
		goods{"problems.marbles", "problems.some.round"}, goods{"problems.beads", "problems.some.round"})}
}

// tell fills a story's gaps: {1} and {2} are the children, {3} is the first number of the goods, and
// the other numbers follow.
func (c cast) tell(story words.ID, goods int, numbers ...any) words.Phrase {
	return kit.Say(story, append([]any{c.one, c.other, kit.Say(c.goods.named, goods)}, numbers...)...)
}

// some is a number of the goods without their name, which in Chinese keeps its measure word.
func (c cast) some(count int) words.Phrase { return kit.Say(c.goods.bare, count) }

type bars = [][]figure.BarPart

func known(n int) figure.BarPart {
	return figure.BarPart{Size: n, Label: kit.Numeral(n), Fill: figure.Blue}
}

func alsoKnown(n int) figure.BarPart {
	return figure.BarPart{Size: n, Label: kit.Numeral(n), Fill: figure.Violet}
}

func found(n int) figure.BarPart {
	return figure.BarPart{Size: n, Label: kit.Numeral(n), Fill: figure.Green}
}

// story is a question of one step. Its model draws the bars round the part or label that is the answer.
type story struct {
	words, why words.Phrase
	sum        bank.Sum
	model      func(answer figure.BarPart) figure.BarModel
}

func (s story) pictures() (asked, answered *quiz.Picture) {
	answer := s.sum.Value()
	return s.model(figure.BarPart{Size: answer, Label: "?", Fill: figure.Yellow}).Picture(), s.model(found(answer)).Picture()
}

func (s story) problem(isPictured bool, slips ...kit.Slip) kit.Problem {
	asked, answered := s.pictures()
	if !isPictured {
		asked = nil
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: s.words, Picture: asked}, Answer: kit.Whole(s.sum.Value()),
		Slips: slips, Working: kit.Worked(answered, s.why, solved(s.sum)),
	}
}

func addingStory(d kit.Dice, a, b int) story {
	c, total := anyCast(d), a+b
	whole := func(answer figure.BarPart) figure.BarModel {
		return figure.BarModel{Rows: bars{{known(a), alsoKnown(b)}}, Whole: answer.Label}
	}
	part := func(answer figure.BarPart) figure.BarModel {
		return figure.BarModel{Rows: bars{{answer, alsoKnown(b)}}, Whole: kit.Numeral(total)}
	}
	stories := []story{
		{c.tell("problems.gets", a, c.some(b)), kit.Say("problems.came"), plus(a, b), whole},
		{c.tell("problems.gives", total, c.some(b)), kit.Say("problems.went"), minus(total, b), part},
		{c.tell("problems.both", a, c.some(b)), kit.Say("problems.both.why"), plus(a, b), whole},
		{c.tell("problems.ahead", total, c.some(b)), kit.Say("problems.ahead.why"), minus(total, b), func(answer figure.BarPart) figure.BarModel {
			return figure.BarModel{Rows: bars{{known(total)}, {alsoKnown(b), answer}}}
		}},
		{c.tell("problems.needs", b, c.some(total)), kit.Say("problems.needs.why"), minus(total, b), part},
		{c.tell("problems.had", b, c.some(a)), kit.Say("problems.had.why"), plus(a, b), whole},
		{c.tell("problems.fewer", total, c.some(b)), kit.Say("problems.fewer.why", c.other), minus(total, b), func(answer figure.BarPart) figure.BarModel {
			return figure.BarModel{Rows: bars{{known(total)}, {answer, {Size: b, Label: kit.Numeral(b)}}}}
		}},
	}
	return kit.OneOf(d, kit.ByLevel(d, stories[:3], stories[:5], stories[3:])...)
}

func storyTo100(d kit.Dice) kit.Problem {
	a := d.Between(12, 68)
	b := d.Between(11, 99-a)
	if d.Level == kit.Easy { // nothing to carry
		b = 10*d.Between(1, 9-a/10) + d.IntN(10-a%10)
	}
	s := addingStory(d, a, b)
	answer := s.sum.Value()
	turned, careless := minus(max(a, b), min(a, b)), -10
	if s.sum.Op == bank.Minus {
		turned, careless = plus(s.sum.A, s.sum.B), 10
	}
	return s.problem(true, kit.Slip{Value: kit.Whole(turned.Value()), Why: s.why},
		kit.Slipped(kit.Whole(answer+careless), "problems.check.tens", s.sum.String()),
		kit.Slipped(kit.Whole(answer-careless/10), "problems.check.ones", s.sum.String()))
}

// sortForGap asks for the equations that say what a bar model does.
func sortForGap(d kit.Dice) kit.Sorting {
	parts := d.Several(2, 11, kit.ByLevel(d, 19, 35, 49))
	part, whole := parts[0], parts[0]+parts[1]
	model := func(answer figure.BarPart) figure.BarModel {
		return figure.BarModel{Rows: bars{{known(part), answer}}, Whole: kit.Numeral(whole)}
	}
	why := kit.Say("problems.gap.why", part, whole)
	asked, answered := story{sum: minus(whole, part), model: model}.pictures()
	sorting := kit.Sorting{Rule: kit.Prompt{Words: kit.Say("problems.facts.pop"), Picture: asked}, Working: kit.Worked(answered, why)}
	for _, format := range [...]string{"%[1]v + ? = %[2]v", "? + %[1]v = %[2]v", "%[2]v − %[1]v = ?", "%[2]v − ? = %[1]v"} {
		sorting.Fit = append(sorting.Fit, kit.Written(nil, format, part, whole))
	}
	for _, format := range [...]string{"%[2]v + %[1]v = ?", "? − %[1]v = %[2]v", "%[2]v + ? = %[1]v", "? − %[2]v = %[1]v"} {
		sorting.Unfit = append(sorting.Unfit, kit.Slip{Value: kit.Written(nil, format, part, whole), Why: why}.Showing(answered, solved(minus(whole, part))))
	}
	return sorting
}

func timesStory(d kit.Dice) kit.Problem {
	c, size := anyCast(d), kit.ByLevel(d, kit.OneOf(d, 2, 5, 10), kit.OneOf(d, 3, 4, 5), kit.OneOf(d, 3, 4, 8))
	count := d.Between(3, kit.ByLevel(d, 6, 8, 9))
	total := count * size
	groups := func(answer figure.BarPart) figure.BarModel {
		return figure.BarModel{Rows: bars{figure.EqualParts(count, known(size))}, Whole: answer.Label}
	}
	stories := []story{
		{c.tell("problems.bags", size, count), kit.Say("problems.bags.why", count, size), times(count, size), groups},
		{c.tell("problems.share", total, size), kit.Say("problems.share.why", size), divide(total, size), func(answer figure.BarPart) figure.BarModel {
			return figure.BarModel{Rows: bars{figure.EqualParts(size, answer)}, Whole: kit.Numeral(total)}
		}},
		{c.tell("problems.fill", total, c.some(size)), kit.Say("problems.fill.why", size, total), divide(total, size), func(figure.BarPart) figure.BarModel {
			return figure.BarModel{Rows: bars{figure.EqualParts(count, known(size))}, Whole: kit.Numeral(total)}
		}},
		{c.tell("problems.times", size, count), kit.Say("problems.times.why", count, size), times(count, size), func(answer figure.BarPart) figure.BarModel {
			return figure.BarModel{Rows: bars{figure.EqualParts(count, alsoKnown(size)), {known(size)}}, Whole: answer.Label}
		}},
	}
	s := kit.OneOf(d, stories[:kit.ByLevel(d, 2, 3, 4)]...)
	if s.sum.Op == bank.Times {
		problem := s.problem(d.Level == kit.Easy, kit.Slip{Value: kit.Whole(count + size), Why: s.why},
			kit.Slipped(kit.Whole(total-size), "problems.lots", count-1, size, count), kit.Slipped(kit.Whole(total+size), "problems.lots", count+1, size, count))
		problem.Answer = problem.Answer.InSteps(size)
		return problem
	}
	check := func(n int) kit.Slip {
		return kit.Slipped(kit.Whole(n), "adding.pop.other", times(n, size).String(), n*size, total)
	}
	return s.problem(d.Level == kit.Easy, kit.Slip{Value: kit.Whole(total - size), Why: s.why}, check(count-1), check(count+1))
}

// longStory has two steps: the second sum takes the first one's answer.
type longStory struct {
	words         words.Phrase
	first, second words.ID
	sums          [2]bank.Sum
	// turned is the second sum with the wrong operation.
	turned bank.Sum
	model  figure.BarModel
}

func addingLongStory(d kit.Dice, c cast) longStory {
	a, b, gone := d.Between(25, 70), d.Between(12, 45), d.Between(11, 24)
	if d.Heads() {
		return longStory{
			c.tell("problems.gets-gives", a, c.some(b), c.some(gone)), "problems.step.had", "problems.step.left", [2]bank.Sum{plus(a, b), minus(a+b, gone)}, plus(a+b, gone),
			figure.BarModel{Rows: bars{{known(a), known(b)}, {found(a + b - gone), alsoKnown(gone)}}, Whole: kit.Numeral(a + b)},
		}
	}
	return longStory{
		c.tell("problems.more-both", a, c.some(gone)), "problems.step.other", "problems.step.both", [2]bank.Sum{plus(a, gone), plus(a+gone, a)}, plus(a, a),
		figure.BarModel{Rows: bars{{known(a)}, {known(a), alsoKnown(gone)}}, Total: kit.Numeral(2*a + gone)},
	}
}

func timesLongStory(d kit.Dice, c cast) longStory {
	count, size := d.Between(3, 6), d.Between(6, 12)
	total, some := count*size, d.Between(5, 14)
	if d.Heads() {
		return longStory{
			c.tell("problems.bags-gives", size, count, kit.Say(c.goods.named, some)), "problems.step.had", "problems.step.left", [2]bank.Sum{times(count, size), minus(total, some)}, plus(total, some),
			figure.BarModel{Rows: bars{figure.EqualParts(count, known(size)), {found(total - some), alsoKnown(some)}}, Whole: kit.Numeral(total)},
		}
	}
	paid := (total/50 + 1) * 50
	return longStory{
		kit.Say("problems.pens", c.one, count, size, paid), "problems.step.cost", "problems.step.change", [2]bank.Sum{times(count, size), minus(paid, total)}, minus(paid, size),
		figure.BarModel{Rows: bars{append(figure.EqualParts(count, known(size)), found(paid-total))}, Whole: kit.Numeral(paid)},
	}
}

func sharingLongStory(d kit.Dice, c cast) longStory {
	count, size, kept := d.Between(3, 6), d.Between(4, 12), d.Between(5, 19)
	total := count*size + kept
	if d.Heads() {
		return longStory{
			c.tell("problems.keeps-shares", total, c.some(kept), count), "problems.step.left", "problems.step.each", [2]bank.Sum{minus(total, kept), divide(count*size, count)}, minus(count*size, count),
			figure.BarModel{Rows: bars{append(figure.EqualParts(count, found(size)), alsoKnown(kept))}, Whole: kit.Numeral(total)},
		}
	}
	return longStory{
		c.tell("problems.times-both", size, count), "problems.step.other", "problems.step.both", [2]bank.Sum{times(count, size), plus(count*size, size)}, minus(count*size, size),
		figure.BarModel{Rows: bars{{known(size)}, figure.EqualParts(count, alsoKnown(size))}, Total: kit.Numeral((count + 1) * size)},
	}
}

func twoStepStory(d kit.Dice) kit.Problem {
	c := anyCast(d)
	s := kit.ByLevel(d, addingLongStory, timesLongStory, kit.OneOf(d, sharingLongStory, sharingLongStory, timesLongStory))(d, c)
	write, first, second := kit.Whole, kit.Line("%s", s.sums[0]), kit.Line("%s", s.sums[1])
	if s.first == "problems.step.cost" {
		write, first, second = kit.Dollars, kit.Line("%v × $%v", s.sums[0].A, s.sums[0].B), kit.Line("$%v − $%v", s.sums[1].A, s.sums[1].B)
	}
	answer := s.sums[1].Value()
	return kit.Problem{
		Prompt: kit.Prompt{Words: s.words}, Answer: write(answer),
		Slips: []kit.Slip{
			kit.Slipped(write(s.sums[0].Value()), "problems.step.more", s.sums[0].Solved()),
			kit.Slipped(write(s.turned.Value()), "problems.step.turned", s.sums[1].String()),
			kit.Slipped(write(answer-1), "problems.check.ones", s.sums[1].String()),
		},
		Working: kit.Worked(s.model.Picture(), kit.Say(s.first, first, write(s.sums[0].Value()), c.other), kit.Say(s.second, second, write(answer))),
	}
}

func orderTwoSteps(d kit.Dice) kit.Ordering {
	ordering := kit.Ordering{Tip: kit.Say("problems.step.tip")}
	for _, value := range d.Several(5, 8, kit.ByLevel(d, 20, 35, 60)) {
		size := d.Between(3, kit.ByLevel(d, 4, 6, 9))
		count := max(value/size, 2)
		sum := bank.Sum{A: count, B: size, Op: bank.Times, Then: bank.Plus, C: value - count*size}
		if sum.C == 0 {
			sum.A, sum.C = count+1, -size
		}
		if sum.C < 0 {
			sum.Then, sum.C = bank.Minus, -sum.C
		}
		ordering.Values = append(ordering.Values, kit.Written(kit.Ratio(value, 1), "%s", sum))
	}
	return ordering
}
