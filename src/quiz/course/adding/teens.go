package adding

import (
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// The nearer a number is to ten, the easier it is to add or take: first the nines, then the eights.

func sumsAcross10() []bank.Sum {
	return easiestFirst(digitSums, 11, 18, func(sum bank.Sum) int { return -max(sum.A, sum.B) })
}

func takingsAcross10() []bank.Sum {
	return easiestFirst(teenTakings, 2, 9, func(sum bank.Sum) int { return -sum.B })
}

func addToTeen(d kit.Dice) kit.Problem {
	thing, total := anyThing(d), kit.ByLevel(d, d.Between(11, 19), d.Between(12, 19), d.Between(14, 19))
	ones := 0
	if d.Level > kit.Easy {
		ones = d.Between(1, total-11)
	}
	more := total - 10 - ones
	sum := plus(10+ones, more)
	frames := figure.TenFrames{Thing: thing, First: sum.A, Second: more}
	prompt := asked(sum)
	if d.Level < kit.Hard {
		prompt.Picture = frames.Picture()
	} else if d.Heads() {
		prompt = asked(plus(more, sum.A))
	}
	frames.CountsOn = true
	first := kit.Line("%s", plus(ones, more).Solved())
	if ones == 0 {
		first = kit.Say("adding.on", 10, more)
	}
	return kit.Problem{
		Prompt: prompt, Answer: kit.Whole(total),
		Slips:   append(countingOnSlips(sum), kit.Slipped(kit.Whole(total-10), "adding.teen.ten")),
		Working: kit.Worked(frames.Large(), first, kit.Line("%s", sum.Solved())),
	}
}

func addAcross10(d kit.Dice, sum bank.Sum) kit.Problem {
	thing, total, start := anyThing(d), sum.Value(), max(sum.A, sum.B)
	prompt := asked(sum)
	if d.Level == kit.Easy {
		prompt.Picture = figure.TenFrames{Thing: thing, First: sum.A, Second: sum.B, Apart: true}.Picture()
	}
	problem := kit.Problem{
		Prompt: prompt, Answer: kit.Whole(total),
		Slips: append(countingOnSlips(sum)[:2], kit.Slipped(kit.Whole(10+total-start), "adding.across.used", 10-start, total-10)),
		Working: kit.Worked(figure.TenFrames{Thing: thing, First: start, Second: total - start}.Large(),
			kit.Say("adding.across.make", start, 10-start), kit.Say("adding.across.rest", total-10, total)),
	}
	if total <= 13 { // more than half of the facts
		return within(10, 14, problem)
	}
	return within(12, 18, problem)
}

func takeAcross10(d kit.Dice, sum bank.Sum) kit.Problem {
	left, ones := sum.Value(), sum.A-10
	frames, prompt := figure.TenFrames{Thing: anyThing(d), First: sum.A, Crossed: sum.B}, asked(sum)
	if d.Level == kit.Easy {
		prompt.Picture = frames.Picture()
	}
	problem := kit.Problem{
		Prompt: prompt, Answer: kit.Whole(left),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(sum.B-ones), "adding.across.turned", sum.B, ones, sum.A),
			kit.Slipped(kit.Whole(left+1), "adding.take.few"),
			kit.Slipped(kit.Whole(10-sum.B), "adding.across.spare", sum.B, ones),
			kit.Slipped(kit.Whole(left-1), "adding.take.many"),
		},
		Working: kit.Worked(frames.Large(), kit.Say("adding.across.down", sum.A, ones), kit.Say("adding.across.more", sum.B-ones, left)),
	}
	for other := 2; other <= 10; other++ {
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(other), "adding.take.check", other, sum.B, other+sum.B, sum.A))
	}
	if left >= 6 { // most of the facts
		return within(6, 10, problem)
	}
	return within(2, 7, problem)
}
