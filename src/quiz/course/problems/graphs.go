package problems

import (
	"slices"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// graph is a line graph, and the words that ask about it.
type graph struct {
	figure.LineGraph
	value, when, rise, pop words.ID
}

const graphPoints = 6

func anyGraph(d kit.Dice) graph {
	g := graph{
		figure.LineGraph{Step: 2, Unit: "°C", Time: kit.Say("problems.day")},
		"problems.day.value", "problems.day.when", "problems.day.rise", "problems.day.pop",
	}
	heights := d.Several(graphPoints, 1, 7)
	if d.Heads() {
		g = graph{
			figure.LineGraph{Step: kit.OneOf(d, 2, 5, 10), Unit: "cm", Time: kit.Say("problems.week")},
			"problems.week.value", "problems.week.when", "problems.week.rise", "problems.week.pop",
		}
	}
	unit := g.Step
	if d.Level > kit.Easy && g.Step%2 == 0 {
		heights, unit = d.Several(graphPoints, 2, 14), g.Step/2
	}
	if g.Unit == "cm" {
		slices.Sort(heights)
	}
	for _, height := range heights {
		g.Values = append(g.Values, height*unit)
	}
	return g
}

func (g graph) write(n int) kit.Value {
	if g.Unit == "cm" {
		return kit.Whole(n).In(g.Unit)
	}
	return kit.Whole(n).Between("", g.Unit)
}

func (g graph) traced(points ...int) figure.LineGraph {
	g.Traced = points
	return g.LineGraph
}

func readGraph(d kit.Dice) kit.Problem {
	g, at := anyGraph(d), d.IntN(graphPoints)
	value := g.Values[at]
	switch {
	case d.Level == kit.Hard:
		return g.change(d)
	case d.Level == kit.Middling && d.Heads():
		problem := kit.Problem{
			Prompt: kit.Prompt{Words: kit.Say(g.when, g.write(value)), Picture: g.Picture()}, Answer: kit.Whole(at+1).Within(1, graphPoints),
			Working: kit.Worked(g.traced(at).Picture(), kit.Say("problems.graph.across", g.write(value)), kit.Say("problems.graph.down", at+1)),
		}
		for other, its := range g.Values {
			problem.Slips = append(problem.Slips, kit.Slipped(kit.Whole(other+1), "problems.graph.there", other+1, g.write(its), g.Time))
		}
		return problem
	}
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say(g.value, at+1), Picture: g.Picture()}, Answer: g.write(value).InSteps(g.Step),
		Slips:   scaleSlips(value, g.Step, g.write),
		Working: kit.Worked(g.traced(at).Picture(), kit.Say("problems.graph.up", at+1, g.Time), kit.Say("problems.graph.read", g.write(value))),
	}
}

func (g graph) change(d kit.Dice) kit.Problem {
	points := d.Several(2, 0, graphPoints-1)
	slices.SortFunc(points, func(a, b int) int { return g.Values[a] - g.Values[b] })
	low, high := g.Values[points[0]], g.Values[points[1]]
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say(g.rise, points[1]+1, points[0]+1), Picture: g.Picture()}, Answer: g.write(high - low),
		Slips: []kit.Slip{
			kit.Slipped(g.write(high), "problems.graph.one", g.write(low)),
			kit.Slipped(g.write(high+low), "problems.ahead.why"),
			kit.Slipped(g.write((high-low)/g.Step), "problems.scale.ones", g.Step),
		},
		Working: kit.Worked(g.traced(points...).Picture(),
			kit.Say("problems.graph.there", points[1]+1, g.write(high), g.Time), kit.Say("problems.graph.there", points[0]+1, g.write(low), g.Time),
			kit.Line("%s − %s = %s", g.write(high), g.write(low), g.write(high-low))),
	}
}

func sortTimes(d kit.Dice) kit.Sorting {
	g := anyGraph(d)
	pivot := slices.Sorted(slices.Values(g.Values))[graphPoints/2-1]
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say(g.pop, g.write(pivot)), Picture: g.Picture()},
		Working: kit.Worked(g.traced(slices.Index(g.Values, pivot)).Picture(), kit.Say("problems.graph.above", g.write(pivot))),
	}
	for at, value := range g.Values {
		if value > pivot {
			sorting.Fit = append(sorting.Fit, kit.Whole(at+1))
		} else {
			slip := kit.Slipped(kit.Whole(at+1), "problems.graph.low", at+1, g.write(pivot), g.Time)
			sorting.Unfit = append(sorting.Unfit, slip.Showing(g.traced(at).Picture(), kit.Say("problems.graph.up", at+1, g.Time), kit.Say("problems.graph.read", g.write(value))))
		}
	}
	return sorting
}
