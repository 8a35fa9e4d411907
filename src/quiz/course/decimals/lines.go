package decimals

import (
	"compuclick/src/quiz/course/compare"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// line is eleven ticks, counted in units of its last decimal place.
type line struct{ start, step, places int }

func (l line) at(tick int) kit.Value { return kit.Decimal(l.start+tick*l.step, l.places) }

// labels has numbers at some ticks.
func (l line) labels(ticks ...int) []string {
	labels := make([]string, 11)
	for _, tick := range ticks {
		labels[tick] = l.at(tick).String()
	}
	return labels
}

func (l line) placing() kit.Placing {
	return kit.Placing{Ticks: kit.Evenly(11, l.at), Labelled: []int{0, 10}, Step: kit.Decimal(l.step, l.places)}
}

func drawLine(d kit.Dice) line {
	return kit.ByLevel(d,
		line{10 * d.Between(0, 3), 1, 1},
		kit.OneOf(d, line{10 * d.Between(4, 19), 1, 1}, line{10 * d.Between(0, 9), 1, 2}),
		kit.OneOf(d, line{10 * d.Between(11, 59), 1, 2}, line{10 * d.Between(11, 59), 1, 2}, line{10 * d.Between(0, 5), 2, 1}),
	)
}

func placeDecimals(d kit.Dice) kit.Placing { return drawLine(d).placing() }

func poseLine(d kit.Dice) kit.Problem {
	l, tick := drawLine(d), d.Between(1, 9)
	step := kit.Decimal(l.step, l.places)
	worked := figure.NumberLine{Labels: l.labels(0, 10), Dots: []float32{float32(tick)}}
	for at := range tick {
		worked.Hops = append(worked.Hops, figure.Hop{From: float32(at), To: float32(at + 1)})
		worked.Labels[at+1] = l.at(at + 1).String()
	}
	return kit.Problem{
		Prompt: kit.Prompt{
			Words:   kit.Say("decimals.line.ask"),
			Picture: figure.NumberLine{Labels: l.labels(0, 10), Arrows: []float32{float32(tick)}}.Picture(),
		},
		Answer: l.at(tick).InSteps(l.step),
		Slips: []kit.Slip{
			kit.Slipped(kit.Decimal(l.start+tick, l.places), "decimals.line.size", step),
			kit.Slipped(l.at(tick+1), "decimals.line.start", l.at(0)),
			kit.Slipped(l.at(10-tick), "decimals.line.end", l.at(0)),
			kit.Slipped(misplaced(d, kit.Decimal(10*l.start+tick, l.places+1), kit.Decimal(l.start+10*tick, l.places)), "decimals.line.size", step),
		},
		Working: kit.Worked(worked.Picture(),
			kit.Say("decimals.line.step", l.at(0), l.at(10), step), kit.Say("decimals.line.hops", tick, l.at(0), l.at(tick))),
	}
}

// rounding is a number with given places, to be rounded to kept.
type rounding struct{ units, given, kept int }

// spread is how many of its units lie between the two numbers that it may round to.
func (r rounding) spread() int { return powersOfTen[r.given-r.kept] }

func (r rounding) result() int { return (r.units + r.spread()/2) / r.spread() }

// digit is the one that decides.
func (r rounding) digit() int { return r.units % r.spread() * 10 / r.spread() }

func (r rounding) reason() words.Phrase {
	if r.digit() >= 5 {
		return kit.Say("decimals.round.up", r.digit())
	}
	return kit.Say("decimals.round.down", r.digit())
}

// nearness tells a child who rounded the wrong way what the working's rule comes from.
func (r rounding) nearness() words.Phrase {
	number, other := kit.Decimal(r.units, r.given), 2*(r.units/r.spread())+1-r.result()
	if 2*(r.units%r.spread()) == r.spread() {
		return kit.Say("decimals.round.halfway", number)
	}
	return kit.Say("decimals.round.nearer", number, padded(r.result(), r.kept), padded(other, r.kept))
}

func (r rounding) working() kit.Working {
	below, number := r.units/r.spread(), kit.Decimal(r.units, r.given)
	place := 10 * float32(r.units%r.spread()) / float32(r.spread())
	picture := figure.NumberLine{
		Labels: line{10 * below, 1, r.kept + 1}.labels(5),
		Dots:   []float32{place},
		Hops:   []figure.Hop{{From: place, To: 10 * float32(r.result()-below)}},
	}
	picture.Labels[0], picture.Labels[10] = padded(below, r.kept).String(), padded(below+1, r.kept).String()
	return kit.Worked(picture.Picture(),
		kit.Say("decimals.round.between", number, padded(below, r.kept), padded(below+1, r.kept)),
		r.reason(),
		kit.Say("decimals.round.so", number, padded(r.result(), r.kept)),
	)
}

func poseRounding(d kit.Dice) kit.Problem {
	r := kit.ByLevel(d,
		rounding{unround(d, 31, 199), 1, 0},
		rounding{unround(d, 301, 1999), 2, d.Between(0, 1)},
		rounding{unround(d, 101, 2999), 2, 1},
	)
	if d.Heads() {
		return askUnrounded(d, r)
	}
	below, result := r.units/r.spread(), r.result()
	ask := [...]words.ID{"decimals.round.whole", "decimals.round.tenth"}[r.kept]
	slips := []kit.Slip{
		{Value: padded(2*below+1-result, r.kept), Why: r.nearness()},
		kit.Slipped(padded(below-1, r.kept), "decimals.round.stays", padded(below, r.kept)),
		kit.Slipped(padded(below+2, r.kept), "decimals.round.next", padded(below+1, r.kept)),
	}
	if r.given == 2 {
		other := rounding{r.units, 2, 1 - r.kept}
		why := [...]words.ID{"decimals.round.no-places", "decimals.round.one-place"}[r.kept]
		slips = append(slips, kit.Slipped(padded(other.result(), other.kept), why))
	}
	return kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say(ask), Maths: kit.Line("%v", kit.Decimal(r.units, r.given))},
		Answer:  padded(result, r.kept),
		Slips:   slips,
		Working: r.working(),
	}
}

// askUnrounded asks which number rounds to a result, among others that just miss it.
func askUnrounded(d kit.Dice, r rounding) kit.Problem {
	ask := [...]words.ID{"decimals.round.which-whole", "decimals.round.which-tenth"}[r.kept]
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say(ask, padded(r.result(), r.kept))},
		Answer:       kit.Decimal(r.units, r.given).Alone(),
		Working:      r.working(),
		NeedsChoices: true,
	}
	spread := r.spread()
	for _, start := range [...]int{r.result()*spread - 3*spread/2, r.result()*spread + spread/2} {
		for _, units := range d.Several(7, start, start+spread-1) {
			if units%10 != 0 {
				number := kit.Decimal(units, r.given)
				problem.Slips = append(problem.Slips, kit.Slipped(number, "decimals.round.so", number, padded(rounding{units, r.given, r.kept}.result(), r.kept)))
			}
		}
	}
	return problem
}

func sortRounded(d kit.Dice) kit.Sorting {
	given, kept := kit.ByLevel(d, 1, 2, 2), kit.ByLevel(d, 0, 0, 1)
	target, spread := unround(d, 2, kit.ByLevel(d, 9, 19, 79)), powersOfTen[given-kept]
	ask := [...]words.ID{"decimals.round.sort-whole", "decimals.round.sort-tenth"}[kept]
	rule := kit.Prompt{Words: kit.Say(ask, padded(target, kept))}
	return compare.Sorting(rule, rounding{target*spread - 3*spread/10, given, kept}.working(), func(bool) kit.Slip {
		r := rounding{unround(d, (target-1)*spread, (target+1)*spread), given, kept}
		number := kit.Decimal(r.units, given)
		if r.result() == target {
			return kit.Slip{Value: number}
		}
		working := r.working()
		last := len(working.Steps) - 1
		return kit.Slip{Value: number, Why: working.Steps[last]}.Showing(working.Picture, working.Steps[:last]...)
	})
}
