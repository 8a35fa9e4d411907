package measures

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// route is when each of three buses calls at each of four stops.
type route struct {
	stops [4]words.ID
	times [4][3]int
}

// anyRoute has each bus leave after the one before has arrived, so that no time comes twice.
func anyRoute(d kit.Dice) (r route) {
	names := [...]words.ID{"measures.stop.park", "measures.stop.school", "measures.stop.zoo", "measures.stop.market", "measures.stop.beach", "measures.stop.library"}
	var legs [4]int
	for stop, name := range d.Several(len(r.stops), 0, len(names)-1) {
		r.stops[stop] = names[name]
		legs[stop] = kit.ByLevel(d, 5*d.Between(2, 4), 5*d.Between(2, 4), d.Between(8, 19))
	}
	time := hour*d.Between(7, 17) + 5*d.IntN(12)
	for bus := range 3 {
		for stop, leg := range legs {
			time += leg
			r.times[stop][bus] = time
		}
		time += 5 * d.IntN(3)
	}
	return r
}

func (r *route) picture(marked ...[2]int) *quiz.Picture {
	table := figure.Timetable{Stops: r.stops, Marked: marked}
	for stop, times := range r.times {
		for bus, time := range times {
			table.Times[stop][bus] = dayTime(time).String()
		}
	}
	return table.Picture()
}

// otherCells returns every time in the table, as what a child would be told who chose it.
func (r *route) otherCells(nearStop, nearBus int) (slips []kit.Slip, others []kit.Value) {
	for stop, times := range r.times {
		for bus, time := range times {
			if stop == nearStop || bus == nearBus {
				slips = append(slips, kit.Slipped(dayTime(time), "measures.table.cell", figure.BusLetter(bus), r.stops[stop]))
			} else {
				others = append(others, dayTime(time))
			}
		}
	}
	return slips, others
}

func readTimetable(d kit.Dice) kit.Problem {
	r := anyRoute(d)
	bus, from := d.IntN(3), d.IntN(3)
	to := d.Between(from+1, 3)
	var problem kit.Problem
	switch {
	case d.Level == kit.Easy:
		problem = r.lookUp(d.IntN(4), bus)
	case d.Level == kit.Hard && d.Heads():
		problem = r.lastBus(from, to, bus, d.Between(3, 15))
	default:
		trip := span{r.times[from][bus], r.times[to][bus], dayTime}
		problem = trip.howLong()
		problem.Prompt.Words = kit.Say("measures.table.how-long", figure.BusLetter(bus), r.stops[from], r.stops[to])
		problem.Working.Picture = r.picture([2]int{from, bus}, [2]int{to, bus})
	}
	problem.Prompt.Picture = r.picture()
	return problem
}

func (r *route) lookUp(stop, bus int) kit.Problem {
	answer := dayTime(r.times[stop][bus]).Alone()
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.table.when", figure.BusLetter(bus), r.stops[stop])},
		Answer: answer,
		Working: kit.Worked(r.picture([2]int{stop, bus}),
			kit.Say("measures.table.find", figure.BusLetter(bus), r.stops[stop]), kit.Say("measures.table.meet", answer)),
	}
	problem.Slips, problem.Others = r.otherCells(stop, bus)
	return problem
}

// lastBus has a deadline that many minutes after the bus arrives, which is before the next one does.
func (r *route) lastBus(from, to, bus, spare int) kit.Problem {
	deadline, answer := dayTime((r.times[to][bus]+spare+4)/5*5), dayTime(r.times[from][bus]).Alone()
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.table.latest", r.stops[to], deadline, r.stops[from])},
		Answer: answer,
		Working: kit.Worked(r.picture([2]int{from, bus}, [2]int{to, bus}),
			kit.Say("measures.table.in-time", deadline, figure.BusLetter(bus), dayTime(r.times[to][bus])),
			kit.Say("measures.table.leaves", r.stops[from], answer)),
	}
	if bus < 2 {
		problem.Slips = append(problem.Slips, kit.Slipped(dayTime(r.times[from][bus+1]), "measures.table.late", dayTime(r.times[to][bus+1]), deadline))
	}
	if bus > 0 {
		problem.Slips = append(problem.Slips, kit.Slipped(dayTime(r.times[from][bus-1]), "measures.table.early"))
	}
	slips, others := r.otherCells(from, bus)
	problem.Slips, problem.Others = append(problem.Slips, slips...), others
	return problem
}
