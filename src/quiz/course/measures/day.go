package measures

import (
	"fmt"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/quiz/mark"
	"compuclick/src/words"
)

// dayTime returns a time on the 24-hour clock.
func dayTime(time int) kit.Value {
	return kit.Counted(time, 1, func(time int) string {
		if time < 0 || time >= day {
			return ""
		}
		return fmt.Sprintf("%02d:%02d", time/hour, time%hour)
	})
}

// halfDayTime returns a time with am or pm.
func halfDayTime(time int) kit.Value {
	if time < 0 || time >= day {
		return kit.Value{}
	}
	return kit.Value{Size: kit.Ratio(time, 1), Shown: kit.Told(kit.Say(partOfDay(time/hour), dialTime(time)))}
}

// partOfDay has more parts than am and pm, since mainland schools name them.
func partOfDay(hours int) words.ID {
	switch {
	case hours < 6:
		return "measures.day.night"
	case hours < 12:
		return "measures.day.am"
	case hours == 12:
		return "measures.day.midday"
	case hours < 19:
		return "measures.day.pm"
	}
	return "measures.day.evening"
}

// halfDayStrip sets the hours of a time's half of the day over their 24-hour names.
func halfDayStrip(time int) *quiz.Picture {
	blocks := make([]figure.UnitBlock, 12)
	for i := range blocks {
		hours := time/noon*12 + i
		blocks[i] = figure.UnitBlock{Above: dialTime(hours * hour).String(), Inside: dayTime(hours * hour).String(), Marked: hours == time/hour}
	}
	return figure.UnitStrip(blocks, "")
}

func twentyFourHours(d kit.Dice) kit.Problem {
	hours := kit.ByLevel(d, d.Between(13, 21), kit.OneOf(d, d.Between(5, 11), d.Between(13, 23), d.Between(13, 23)), kit.OneOf(d, 0, 12, d.Between(1, 23), d.Between(13, 23)))
	time := hours*hour + kit.ByLevel(d, 30*d.IntN(2), 5*d.Between(1, 11), d.Between(1, 59))
	from, to := halfDayTime, dayTime
	problem := kit.Problem{Prompt: kit.Prompt{Words: kit.Say("measures.day.to-24", from(time))}, Form: mark.Notation}
	isTo24 := d.Level == kit.Easy || d.Heads()
	if !isTo24 {
		from, to = dayTime, halfDayTime
		problem.Prompt.Words = kit.Say("measures.day.to-12", from(time))
		for _, away := range [...]int{-3, -2, -1, 1, 2, 3} {
			problem.Others = append(problem.Others, to(time+away*hour))
		}
	}
	problem.Answer = to(time).InSteps(hour)
	rule := kit.Say("measures.day.morning")
	switch {
	case hours == 0:
		rule = kit.Say("measures.day.midnight")
	case hours == 12:
		rule = kit.Say("measures.day.noon")
	case hours > 12 && isTo24:
		rule = kit.Say("measures.day.add", hours-12, hours)
		problem.Slips = []kit.Slip{kit.Slipped(to(time-2*hour), "measures.day.twelve")}
	case hours > 12:
		rule = kit.Say("measures.day.take", hours, hours-12)
		problem.Slips = []kit.Slip{kit.Slipped(to(time+2*hour), "measures.day.twelve")}
	}
	if hours%12 == 0 && isTo24 {
		past := day + time%hour
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Written(kit.Ratio(past, 1), "24:%02d", time%hour), "measures.day.no-24"))
	}
	other := (time + noon) % day
	problem.Slips = append(problem.Slips, kit.Slipped(to(other), "measures.day.other-half", to(other), from(other)))
	problem.Working = kit.Worked(halfDayStrip(time), rule, kit.Say("measures.day.same", from(time), to(time)))
	return problem
}

func sortAfternoon(d kit.Dice) kit.Sorting {
	sorting := kit.Sorting{
		Rule:    kit.Prompt{Words: kit.Say("measures.day.sort")},
		Working: kit.Worked(halfDayStrip(noon), kit.Say("measures.day.from-noon")),
	}
	for _, hours := range d.Several(5, kit.ByLevel(d, 1, 1, 0), 11) {
		morning := hours*hour + kit.ByLevel(d, 0, 15*d.IntN(4), 5*d.IntN(12))
		sorting.Fit = append(sorting.Fit, dayTime(noon+hours*hour+kit.ByLevel(d, 0, 15*d.IntN(4), 5*d.IntN(12))))
		slip := kit.Slipped(dayTime(morning), "measures.day.same", dayTime(morning), halfDayTime(morning))
		sorting.Unfit = append(sorting.Unfit, slip.Showing(halfDayStrip(morning), kit.Say("measures.day.from-noon")))
	}
	return sorting
}

func orderDay(d kit.Dice) kit.Ordering {
	ordering := kit.Ordering{Tip: kit.Say("measures.day.tip"), IsOfTimes: true}
	for i, hours := range d.Several(6, kit.ByLevel(d, 6, 9, 1), kit.ByLevel(d, 22, 19, 23)) {
		write := dayTime
		if d.Level > kit.Easy && i%2 == 0 {
			write = halfDayTime
		}
		ordering.Values = append(ordering.Values, write(hours*hour+5*d.IntN(12)))
	}
	return ordering
}
