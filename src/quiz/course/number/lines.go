package number

import (
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// line is eleven ticks, from a start in even steps.
type line struct{ start, step int }

func (l line) at(tick int) int { return l.start + tick*l.step }

// labels has numbers at the ends and the middle.
func (l line) labels() []string {
	labels := make([]string, 11)
	for _, tick := range [...]int{0, 5, 10} {
		labels[tick] = kit.Numeral(l.at(tick))
	}
	return labels
}

// numberLine reads and fills the lines that a function draws.
func numberLine(draw func(kit.Dice) line) kit.Maker {
	return kit.Maker{
		Pose:  func(d kit.Dice) kit.Problem { return readLine(draw(d), kit.OneOf(d, 1, 2, 3, 4, 6, 7, 8, 9)) },
		Place: func(d kit.Dice) kit.Placing { return draw(d).placing(11, 0, 5, 10) },
	}
}

// placing is a round on the line's first ticks.
func (l line) placing(ticks int, labelled ...int) kit.Placing {
	values := kit.Evenly(ticks, func(tick int) kit.Value { return kit.Signed(l.at(tick)) })
	return kit.Placing{Ticks: values, Labelled: labelled, Step: kit.Whole(l.step)}
}

func lineTo1000(d kit.Dice) line {
	easy := kit.OneOf(d, line{0, 100}, line{100 * d.Between(1, 9), 10})
	middling := kit.OneOf(d, line{100 * d.Between(0, 5), 50}, line{50 * d.Between(2, 18), 10})
	return kit.ByLevel(d, easy, middling, kit.OneOf(d, line{100 * d.Between(1, 8), 20}, line{50 * d.Between(2, 19), 5}))
}

func lineTo100(d kit.Dice) line {
	ones, twos := line{10 * d.Between(1, 9), 1}, line{10 * d.Between(2, 8), 2}
	middling := kit.OneOf(d, line{0, 10}, line{10, 2}, line{50 * d.Between(0, 1), 5})
	return kit.ByLevel(d, ones, middling, kit.OneOf(d, twos, line{10 * d.Between(1, 4), 5}))
}

func readLine(l line, tick int) kit.Problem {
	labelled := tick / 5 * 5
	from, hops, answer := l.at(labelled), tick-labelled, l.at(tick)
	worked := figure.NumberLine{Labels: l.labels(), Dots: []float32{float32(tick)}}
	for at := labelled; at < tick; at++ {
		worked.Hops = append(worked.Hops, figure.Hop{From: float32(at), To: float32(at + 1), Label: "+" + kit.Numeral(l.step)})
		worked.Labels[at+1] = kit.Numeral(l.at(at + 1))
	}
	return kit.Problem{
		Prompt: kit.Prompt{
			Words:   kit.Say("number.line.ask"),
			Picture: figure.NumberLine{Labels: l.labels(), Arrows: []float32{float32(tick)}}.Picture(),
		},
		Answer: kit.Whole(answer).InSteps(l.step),
		Slips: []kit.Slip{
			kit.Slipped(kit.Whole(from+hops), "number.line.ones", l.step),
			kit.Slipped(kit.Whole(answer+l.step), "number.line.start", from),
			kit.Slipped(kit.Whole(answer-l.step), "number.line.short"),
		},
		Working: kit.Worked(worked.Picture(),
			kit.Say("number.line.step", l.step),
			kit.Say("number.line.hops", hops, from, answer),
		),
	}
}
