package adding

import (
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// column is one place of a written sum.
type column struct {
	// heading starts a line, and name goes inside one.
	heading, name     words.ID
	unit, top, bottom int
	// in is 1 if the column on the right carries to this one or takes from it, and out if this one does so.
	in, out int
}

func columnsOf(sum bank.Sum) (columns []column) {
	names := [...]words.ID{"number.place.ones", "number.place.tens", "number.place.hundreds", "number.place.thousands"}
	headings := [...]words.ID{"adding.ones", "adding.tens", "adding.hundreds", "adding.thousands"}
	in := 0
	for unit := 1; unit <= max(sum.A, sum.B); unit *= 10 {
		c := column{heading: headings[len(columns)], name: names[len(columns)], unit: unit, top: sum.A / unit % 10, bottom: sum.B / unit % 10, in: in}
		if sum.Op == bank.Plus && c.top+c.bottom+in > 9 || sum.Op == bank.Minus && c.top-in < c.bottom {
			c.out = 1
		}
		columns, in = append(columns, c), c.out
	}
	return columns
}

// digitsSum is what is worked out in the column.
func (c column) digitsSum(op bank.Op) bank.Sum {
	switch {
	case op == bank.Minus:
		return minus(c.top-c.in+10*c.out, c.bottom)
	case c.in > 0:
		return bank.Sum{A: c.top, B: c.bottom, C: 1, Op: bank.Plus, Then: bank.Plus}
	}
	return plus(c.top, c.bottom)
}

// sumWith returns a sum of numbers of some digits, with that many carries or exchanges.
func sumWith(d kit.Dice, op bank.Op, digits, carries int) bank.Sum {
	least := [...]int{2: 11, 3: 101, 4: 1001}[digits]
	for {
		total := d.Between(3*least, 10*(least-1)-1)
		part := d.Between(least, total-least)
		sum := minus(total, part)
		if op == bank.Plus {
			sum = plus(total-part, part)
		}
		count := 0
		for _, c := range columnsOf(sum) {
			count += c.out
		}
		if count == carries && part%10 != 0 {
			return sum
		}
	}
}

func inColumns(op bank.Op, digits int) kit.Maker {
	choose := func(d kit.Dice) bank.Sum {
		return sumWith(d, op, digits, kit.ByLevel(d, d.Between(0, digits/4), max(digits-2, d.IntN(2)), digits-1))
	}
	maker := kit.Maker{Pose: func(d kit.Dice) kit.Problem { return columnProblem(choose(d), digits == 2 && d.Level == kit.Easy) }}
	// Rounds are played in the head, so their numbers have two digits and then zeros.
	scale := [...]int{2: 1, 3: 10, 4: 100}[digits]
	sums := func(total int) []bank.Sum {
		total /= scale
		if op == bank.Plus {
			return each(11, total-11, func(n int) bank.Sum { return plus(n*scale, (total-n)*scale) })
		}
		return each(11, 99-total, func(n int) bank.Sum { return minus((total+n)*scale, n*scale) })
	}
	maker.Sort = func(d kit.Dice) kit.Sorting {
		total := scale * kit.ByLevel(d, 10*d.Between(4, 6), 5*d.Between(7, 13), d.Between(35, 65))
		return written.sortMaking(d, sums, total, total+10*scale, total-10*scale, total+scale)
	}
	if op == bank.Plus {
		maker.Pair = func(d kit.Dice) kit.Pairing {
			return pairsTo(d, scale*kit.ByLevel(d, 10*d.Between(6, 10), 10*d.Between(6, 10), d.Between(45, 95)), scale*kit.ByLevel(d, 5, 1, 1))
		}
	}
	return maker
}

func columnProblem(sum bank.Sum, withBlocks bool) kit.Problem {
	written := figure.ColumnSum{Top: sum.A, Bottom: sum.B, Minus: sum.Op == bank.Minus}
	problem := kit.Problem{Prompt: asked(sum), Answer: kit.Whole(sum.Value()), Slips: columnSlips(sum)}
	problem.Prompt.Picture = written.Picture()
	switch blocks := figure.BlocksOf(sum.A); {
	case withBlocks && written.Minus:
		blocks.Crossed, blocks.CrossedOnes = sum.B/10, sum.B%10
		problem.Prompt.Picture = blocks.Picture()
	case withBlocks:
		problem.Prompt.Picture = figure.BlocksInRow("+", blocks, figure.BlocksOf(sum.B))
	}
	written.Solved = true
	problem.Working.Picture = written.Picture()
	columns := columnsOf(sum)
	for i, c := range columns {
		line := c.digitsSum(sum.Op).Solved()
		step := kit.Say("adding.column", c.heading, line)
		switch {
		case i == len(columns)-1:
			step = kit.Say("adding.column.last", c.heading, line, sum.Value())
		case c.out > 0 && sum.Op == bank.Plus:
			step = kit.Say("adding.column.carry", c.heading, line)
		case c.in > c.top && sum.Op == bank.Minus:
			step = kit.Say("adding.column.nine", c.heading, line)
		case c.out > 0:
			step = kit.Say("adding.column.exchange", c.heading, line)
		}
		problem.Working.Steps = append(problem.Working.Steps, step)
	}
	return problem
}

func columnSlips(sum bank.Sum) (slips []kit.Slip) {
	answer, columns, turned := sum.Value(), columnsOf(sum), 0
	for _, c := range columns {
		turned += c.unit * max(c.top-c.bottom, c.bottom-c.top)
	}
	for _, c := range columns {
		switch {
		case sum.Op == bank.Plus && c.in > 0:
			slips = append(slips, kit.Slipped(kit.Whole(answer-c.unit), "adding.column.dropped", c.name))
		case sum.Op == bank.Minus && c.in > 0:
			slips = append(slips, kit.Slipped(kit.Whole(answer+c.unit), "adding.column.kept", c.name))
		case sum.Op == bank.Minus && c.out > 0:
			slips = append(slips, kit.Slipped(kit.Whole(turned), "adding.column.turned", c.bottom, c.top))
		}
	}
	if ones := columns[0]; sum.Op == bank.Plus && len(columns) == 2 && ones.out > 0 {
		written := ones.top + ones.bottom
		slips = append(slips, kit.Slipped(kit.Whole(100*(sum.A/10+sum.B/10)+written), "adding.column.both", written))
	}
	for i, c := range columns {
		// A miscount by one, where that changes only this column's digit.
		way := 1 - 2*((i+answer)%2)
		if digit := answer/c.unit%10 + way; digit > 0 && digit <= 9 {
			slips = append(slips, kit.Slipped(kit.Whole(answer+way*c.unit), "adding.column.check", c.name, c.digitsSum(sum.Op).Solved()))
		}
	}
	return append(slips, otherWay(sum))
}
