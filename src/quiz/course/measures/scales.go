package measures

import (
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func readScale(d kit.Dice) kit.Problem {
	gauge := figure.Gauge{Kind: figure.GaugeKind(d.IntN(int(figure.GaugeKinds)))}
	step, every := kit.ByLevel(d, 1, kit.OneOf(d, 5, 10), kit.OneOf(d, 2, 10)), kit.ByLevel(d, kit.OneOf(d, 2, 5), 2, 5)
	var ask words.ID
	switch gauge.Kind {
	case figure.GaugeJug:
		ask, gauge.Unit = "measures.scale.ask-jug", kit.ByLevel(d, "L", "ml", "ml")
	case figure.GaugeDial:
		ask, gauge.Unit = "measures.scale.ask-dial", kit.ByLevel(d, "kg", "g", "g")
	default:
		ask, gauge.Unit = "measures.scale.ask-thermometer", "°C"
		step = kit.ByLevel(d, 1, 5, 2)
	}
	write := in(gauge.Unit)
	if gauge.Kind == figure.GaugeThermometer {
		write = func(n int) kit.Value { return kit.Whole(n).Between("", gauge.Unit) }
	}
	for mark := 0; mark <= figure.GaugeMarks; mark += every {
		gauge.Labels[mark] = kit.Numeral(mark * step)
	}
	below, past := every*d.IntN(figure.GaugeMarks/every), d.Between(1, every-1)
	if d.IntN(5) == 0 {
		past = every // on a number
	}
	gauge.Reading = below + past
	answer, counted := write(gauge.Reading*step), gauge
	for mark := below; mark <= gauge.Reading; mark++ {
		counted.Labels[mark] = kit.Numeral(mark * step)
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say(ask), Picture: gauge.Picture()},
		Answer: answer.InSteps(step).Within(1, figure.GaugeMarks*step),
		Slips: []kit.Slip{
			kit.Slipped(write(below*step+past), "measures.scale.ones", step),
			kit.Slipped(write((below+every)*step), "measures.scale.under", (below+every)*step),
			kit.Slipped(write(below*step), "measures.scale.over", below*step),
			kit.Slipped(write((below+every)*step-(every-past)), "measures.scale.ones", step),
		},
		Working: kit.Worked(counted.Large(), kit.Say("measures.scale.step", step), kit.Say("measures.scale.count", below*step, answer)),
	}
}

func placeOnScale(d kit.Dice) kit.Placing {
	step, write := kit.ByLevel(d, 1, 10, kit.OneOf(d, 2, 5)), in(kit.ByLevel(d, "kg", "ml", "g"))
	return evenTicks(0, step, figure.GaugeMarks, write, write(step))
}
