package measures

import (
	"fmt"
	"slices"

	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// Times are counted in minutes from midnight.
const hour, noon, day = 60, 12 * hour, 24 * hour

// onDial returns an hour as a clock's face has it, from 1 to 12.
func onDial(hours int) int { return (hours+11)%12 + 1 }

// dialTime returns a time from 1:00 to 12:59.
func dialTime(time int) kit.Value {
	return kit.Counted(onDial(time/hour)*hour+time%hour, 1, func(time int) string {
		if time < hour || time >= noon+hour {
			return ""
		}
		return fmt.Sprintf("%d:%02d", time/hour, time%hour)
	})
}

func clockChip(time int) kit.Value { return kit.Drawn(nil, figure.Clock(time).Chip()) }

// misreading is a time that a child may take a clock to show, and why.
type misreading struct {
	time int
	why  words.Phrase
}

func misreadings(time int) (wrong []misreading) {
	hours, minutes := time/hour, time%hour
	long := onDial(minutes / 5)
	add := func(time int, why words.ID, values ...any) {
		wrong = append(wrong, misreading{time, kit.Say(why, values...)})
	}
	switch minutes {
	case 0:
		add(noon, "measures.time.swapped", hours)
		add(time+30, "measures.time.long-top")
		add(time+hour, "measures.time.look")
		add(time-hour, "measures.time.look")
		return wrong
	case 30:
		add(time+hour, "measures.time.not-yet", onDial(hours+1))
		add(time-30, "measures.time.long-on", long, minutes)
	default:
		add(time+hour, "measures.time.not-yet", onDial(hours+1))
		add(hours*hour+hour-minutes, "measures.time.clockwise", long, minutes)
	}
	add(time-hour, "measures.time.look")
	add(long*hour+hours%12*5, "measures.time.hands")
	add(hours*hour+long, "measures.time.long-on", long, minutes)
	return wrong
}

func clockWorking(time int) kit.Working {
	hours, minutes := time/hour, time%hour
	picture := figure.Clock(time).Explained()
	if minutes == 0 {
		return kit.Worked(picture, kit.Say("measures.time.short-on", hours), kit.Say("measures.time.is-o-clock", dialTime(time)))
	}
	last := kit.Say("measures.time.is-minutes", minutes, minutes/5, dialTime(time))
	if minutes == 30 {
		last = kit.Say("measures.time.is-half-past", hours, dialTime(time))
	}
	return kit.Worked(picture, kit.Say("measures.time.passed", hours), last)
}

// readClock offers only the misreadings that are multiples of grain, so that the answer does not stand out.
func readClock(time, grain, step int) kit.Problem {
	problem := kit.Problem{
		Prompt:  kit.Prompt{Words: kit.Say("measures.time.ask"), Picture: figure.Clock(time).Picture()},
		Answer:  dialTime(time).InSteps(step),
		Working: clockWorking(time),
	}
	for _, wrong := range misreadings(time) {
		if wrong.time%grain == 0 {
			problem.Slips = append(problem.Slips, kit.Slip{Value: dialTime(wrong.time), Why: wrong.why})
		}
	}
	return problem
}

// findClock has clocks for its choices.
func findClock(time, grain int) kit.Problem {
	problem := kit.Problem{
		Prompt:       kit.Prompt{Words: kit.Say("measures.time.find"), Maths: kit.Line("%v", dialTime(time))},
		Answer:       clockChip(time),
		Working:      clockWorking(time),
		NeedsChoices: true,
	}
	for _, wrong := range misreadings(time) {
		if wrong.time%grain == 0 {
			why := kit.Say("measures.time.that-shows", dialTime(wrong.time))
			problem.Slips = append(problem.Slips, kit.Slip{Value: clockChip(wrong.time), Why: why})
		}
	}
	for _, hours := range [...]int{3, 6, 9} {
		problem.Others = append(problem.Others, clockChip(time+hours*hour))
	}
	return problem
}

// fromWords asks for a time that is said as so much past or to an hour.
func fromWords(time, step int) kit.Problem {
	hours, minutes := time/hour, time%hour
	next, left := onDial(hours+1), hour-minutes
	problem := kit.Problem{Answer: dialTime(time).InSteps(step)}
	picture, said := figure.Clock(time).Explained(), kit.Say("measures.said.past", minutes, hours)
	switch {
	case minutes == 15:
		said = kit.Say("measures.said.quarter-past", hours)
	case minutes == 45:
		said = kit.Say("measures.said.quarter-to", next)
	case minutes > 30:
		said = kit.Say("measures.said.to", left, next)
	}
	problem.Prompt.Words = kit.Say("measures.said.ask", said)
	if minutes < 30 {
		problem.Slips = []kit.Slip{
			kit.Slipped(dialTime(time-2*minutes), "measures.said.after", hours),
			kit.Slipped(dialTime(hours*hour+left), "measures.said.only", minutes, hours),
		}
		problem.Working = kit.Worked(picture, kit.Say("measures.said.on", minutes, dialTime(hours*hour), dialTime(time)))
		return problem
	}
	problem.Slips = []kit.Slip{
		kit.Slipped(dialTime(time+hour), "measures.said.before", next),
		kit.Slipped(dialTime(time+2*left), "measures.said.before", next),
		kit.Slipped(dialTime(hours*hour+left), "measures.said.left", left, next),
	}
	problem.Working = kit.Worked(picture, kit.Line("60 − %v = %v", left, minutes), kit.Say("measures.said.back", left, dialTime(next*hour), dialTime(time)))
	return problem
}

func anyHour(d kit.Dice) int { return hour * d.Between(1, 12) }

func oClock(d kit.Dice) kit.Problem {
	time := kit.ByLevel(d, hour*d.Between(1, 11), anyHour(d), anyHour(d))
	switch {
	case d.Level == kit.Hard && d.Heads():
		return hourLater(time, d.Between(1, 2))
	case d.Level > kit.Easy && d.Heads():
		return findClock(time, 30)
	}
	return readClock(time, hour, hour)
}

func hourLater(time, hours int) kit.Problem {
	answer := dialTime(time + hours*hour)
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.time.later", hours), Picture: figure.Clock(time).Picture()},
		Answer: answer.InSteps(hour),
		Slips: []kit.Slip{
			kit.Slipped(dialTime(time), "measures.time.now", hours),
			kit.Slipped(dialTime(time+noon-hours*hour), "measures.time.earlier"),
			kit.Slipped(dialTime(time+hours*hour+hour), "measures.time.too-far", hours),
		},
		Working: kit.Worked(figure.Clock(time).Until(figure.Clock(time+hours*hour)),
			kit.Say("measures.time.is-now", dialTime(time)), kit.Say("measures.time.is-later", hours, answer)),
	}
}

func halfPast(d kit.Dice) kit.Problem {
	time := anyHour(d) + kit.ByLevel(d, 30, kit.OneOf(d, 0, 30, 30), kit.OneOf(d, 0, 30, 30))
	if d.Level == kit.Hard && d.Heads() {
		return findClock(time, 30)
	}
	return readClock(time, 30, kit.ByLevel(d, hour, 30, 30))
}

func quarterHours(d kit.Dice) kit.Problem {
	time := anyHour(d) + kit.ByLevel(d, kit.OneOf(d, 15, 15, 30), kit.OneOf(d, 15, 45, 45), kit.OneOf(d, 15, 45))
	switch form := d.IntN(3); {
	case d.Level == kit.Hard && form == 0:
		return fromWords(time, 15)
	case d.Level == kit.Hard && form == 1:
		return findClock(time, 15)
	}
	return readClock(time, 15, 15)
}

func fiveMinutes(d kit.Dice) kit.Problem {
	time := anyHour(d) + kit.ByLevel(d, kit.OneOf(d, 5, 10, 20, 25), 5*d.Between(1, 11), kit.OneOf(d, 35, 40, 50, 55))
	if d.Level == kit.Hard && d.Heads() {
		return fromWords(time-kit.OneOf(d, 0, 0, 30), 5)
	}
	return readClock(time, 1, 5)
}

// sortClocks asks for the clocks whose long hands show one of some minutes.
func sortClocks(choices ...int) func(kit.Dice) kit.Sorting {
	rules := map[int]words.ID{0: "measures.sort.o-clock", 15: "measures.sort.quarter-past", 30: "measures.sort.half-past", 45: "measures.sort.quarter-to"}
	return func(d kit.Dice) kit.Sorting {
		minutes := kit.OneOf(d, choices...)
		others := slices.DeleteFunc([]int{0, 30, 15, 45}, func(other int) bool { return other == minutes })
		hours, long := d.Several(11, 1, 12), onDial(minutes/5)
		example := figure.Clock(hours[10]*hour + minutes)
		sorting := kit.Sorting{
			Rule:    kit.Prompt{Words: kit.Say(rules[minutes]), Picture: example.Picture()},
			Working: kit.Worked(example.Explained(), kit.Say("measures.sort.long", long)),
		}
		for i := range 5 {
			other := others[d.IntN(kit.ByLevel(d, 1, 2, 3))]
			sorting.Fit = append(sorting.Fit, clockChip(hours[i]*hour+minutes))
			time := hours[5+i]*hour + other
			slip := kit.Slipped(clockChip(time), "measures.sort.other", onDial(other/5), long)
			sorting.Unfit = append(sorting.Unfit, slip.Showing(figure.Clock(time).Explained(), sorting.Working.Steps...))
		}
		return sorting
	}
}

func orderTimes(step int) func(kit.Dice) kit.Ordering {
	return func(d kit.Dice) kit.Ordering {
		span := min(kit.ByLevel(d, 6, 10, 24), 10*hour/step)
		from := hour * d.Between(1, 11-span*step/hour)
		ordering := kit.Ordering{Tip: kit.Say("measures.time.tip"), IsOfTimes: true}
		for _, steps := range d.Several(kit.ByLevel(d, 5, 5, 6), 0, span) {
			ordering.Values = append(ordering.Values, dialTime(from+steps*step))
		}
		return ordering
	}
}

func placeTimes(step int) func(kit.Dice) kit.Placing {
	return func(d kit.Dice) kit.Placing {
		steps, between := kit.ByLevel(d, 6, 8, 8), in("min")(step)
		if step == hour {
			between = kit.Written(kit.Ratio(hour, 1), "1 h")
		}
		return evenTicks(hour*d.Between(1, 12-steps*step/hour), step, steps, dialTime, between)
	}
}
