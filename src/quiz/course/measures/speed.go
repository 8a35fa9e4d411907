package measures

import (
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// traveller is something that moves, with the units and the range of its speed.
type traveller struct {
	name           words.ID
	distance, time string
	slow, fast     int
	grain          int
}

var travellers = [...]traveller{
	{"measures.mover.train", "km", "h", 7, 15, 10},
	{"measures.mover.car", "km", "h", 8, 18, 5},
	{"measures.mover.ferry", "km", "h", 18, 36, 1},
	{"measures.mover.cyclist", "km", "h", 11, 24, 1},
	{"measures.mover.horse", "m", "s", 6, 15, 1},
}

// journey is made at a steady rate, for a whole number of the traveller's units of time.
type journey struct {
	traveller
	rate, lasts int
}

func (j journey) length() int { return j.rate * j.lasts }

func (j journey) speedOf(rate int) kit.Value { return kit.Whole(rate).In(j.distance + "/" + j.time) }

func (j journey) strip() *quiz.Picture {
	block := figure.UnitBlock{Above: "1 " + j.time, Inside: in(j.distance)(j.rate).String()}
	return figure.UnitStrip(slices.Repeat([]figure.UnitBlock{block}, j.lasts), in(j.distance)(j.length()).String())
}

func speed(d kit.Dice) kit.Problem {
	t := kit.OneOf(d, travellers[:]...)
	j := journey{t, t.grain * d.Between(t.slow, t.fast), d.Between(2, kit.ByLevel(d, 4, 8, 8))}
	switch form := d.IntN(3); {
	case d.Level == kit.Hard && form > 0:
		return speedInMinutes(kit.OneOf(d, 10, 12, 15, 20, 30), 5*d.Between(8, 18))
	case form == 0 && d.Level > kit.Easy:
		return j.findTime()
	case form == 1:
		return j.findDistance()
	}
	return j.findSpeed()
}

func (j journey) findSpeed() kit.Problem {
	far, long := in(j.distance)(j.length()), in(j.time)(j.lasts)
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.speed.ask", j.name, far, long)},
		Answer: j.speedOf(j.rate).InSteps(j.grain),
		Slips: []kit.Slip{
			kit.Slipped(j.speedOf(j.length()*j.lasts), "measures.speed.divide", j.time, j.lasts),
			kit.Slipped(j.speedOf(j.length()), "measures.speed.whole", far, long, j.time),
			kit.Slipped(j.speedOf(j.rate-j.grain), "measures.speed.check", j.rate-j.grain, j.lasts, (j.rate-j.grain)*j.lasts, j.length()),
		},
		Working: kit.Worked(j.strip(), kit.Say("measures.speed.rule"), kit.Line("%v ÷ %v = %v", j.length(), j.lasts, j.speedOf(j.rate))),
	}
}

func (j journey) findDistance() kit.Problem {
	far := in(j.distance)
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.speed.ask-distance", j.name, j.speedOf(j.rate), in(j.time)(j.lasts))},
		Answer: far(j.length()).InSteps(j.grain),
		Slips: []kit.Slip{
			kit.Slipped(far(j.rate+j.lasts), "measures.speed.each", far(j.rate), j.time),
			kit.Slipped(far(j.length()+j.rate), "measures.speed.takes", in(j.time)(j.lasts+1)),
			kit.Slipped(far(j.length()-j.rate), "measures.speed.takes", in(j.time)(j.lasts-1)),
		},
		Working: kit.Worked(j.strip(), kit.Say("measures.speed.rule-distance"), kit.Line("%v × %v = %v", j.rate, j.lasts, far(j.length()))),
	}
}

func (j journey) findTime() kit.Problem {
	long := in(j.time)
	problem := kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("measures.speed.ask-time", j.name, j.speedOf(j.rate), in(j.distance)(j.length()))},
		Answer:  long(j.lasts).Within(1, 12),
		Working: kit.Worked(j.strip(), kit.Say("measures.speed.rule-time"), kit.Line("%v ÷ %v = %v", j.length(), j.rate, long(j.lasts))),
	}
	for _, lasts := range [...]int{j.lasts + 1, j.lasts - 1} {
		problem.Slips = append(problem.Slips, kit.Slipped(long(lasts), "measures.speed.check", j.rate, lasts, j.rate*lasts, j.length()))
	}
	return problem
}

// speedInMinutes has a car go, at about that speed, for a number of minutes that divides an hour.
func speedInMinutes(minutes, about int) kit.Problem {
	parts, kmh := hour/minutes, in("km/h")
	far := about / parts
	blocks := slices.Repeat([]figure.UnitBlock{{Above: in("min")(minutes).String(), Inside: in("km")(far).String()}}, parts)
	blocks[0].Marked = true
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.speed.ask-hourly", in("km")(far), in("min")(minutes))},
		Answer: kmh(far*parts).InSteps(parts).Within(far, 200),
		Slips: []kit.Slip{
			kit.Slipped(kmh(far*minutes), "measures.speed.parts", parts, minutes),
			kit.Slipped(kmh(far), "measures.speed.whole", in("km")(far), in("min")(minutes), "h"),
			kit.Slipped(kmh(far*(parts+1)), "measures.speed.parts", parts, minutes),
		},
		Working: kit.Worked(figure.UnitStrip(blocks, "1 h"),
			kit.Say("measures.speed.parts", parts, minutes), kit.Line("%v × %v = %v", far, parts, kmh(far*parts))),
	}
}

func sortSpeeds(d kit.Dice) kit.Sorting {
	j := journey{travellers[0], kit.ByLevel(d, 10*d.Between(2, 5), d.Between(4, 9), d.Between(11, 16)), 3}
	trip := func(rate, hours int) kit.Value { return kit.Written(nil, "%v km, %v h", rate*hours, hours) }
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("measures.speed.sort"), Maths: kit.Line("%v", j.speedOf(j.rate))},
		Working: kit.Worked(j.strip(), kit.Say("measures.speed.rule")),
	}
	for _, hours := range d.Several(5, 2, 6) {
		other := j.rate + kit.OneOf(d, -1, 1)*kit.ByLevel(d, 10, d.Between(1, 2), d.Between(1, 3))
		sorting.Fit = append(sorting.Fit, trip(j.rate, hours))
		slip := kit.Slipped(trip(other, hours), "measures.speed.other", j.speedOf(other), j.speedOf(j.rate))
		sorting.Unfit = append(sorting.Unfit, slip.Showing(journey{j.traveller, other, hours}.strip(),
			kit.Say("measures.speed.rule"), kit.Line("%v ÷ %v = %v", other*hours, hours, j.speedOf(other))))
	}
	return sorting
}
