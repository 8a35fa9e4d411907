// Package measures makes the questions of the course's measures strand: time, money, length, mass and capacity.
package measures

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Makers returns the strand's skills, by their IDs.
func Makers() map[quiz.Skill]kit.Maker {
	return map[quiz.Skill]kit.Maker{
		"measure-with-cubes":    {Pose: measureWithCubes, Order: orderCubes},
		"ruler-cm":              {Pose: rulerInCentimetres, Place: placeCentimetres, Pair: pairCentimetres},
		"ruler-mm":              {Pose: rulerInMillimetres, Place: placeMillimetres, Order: orderMillimetres},
		"read-scales":           {Pose: readScale, Place: placeOnScale},
		"o-clock":               {Pose: oClock, Sort: sortClocks(0), Order: orderTimes(60), Place: placeTimes(60)},
		"half-past":             {Pose: halfPast, Sort: sortClocks(30), Order: orderTimes(30), Place: placeTimes(30)},
		"quarter-hours":         {Pose: quarterHours, Sort: sortClocks(15, 45), Order: orderTimes(15), Place: placeTimes(15)},
		"five-minutes":          {Pose: fiveMinutes, Order: orderTimes(5), Place: placeTimes(5)},
		"durations":             {Pose: duration, Pair: pairMinutes},
		"24-hour-clock":         {Pose: twentyFourHours, Sort: sortAfternoon, Order: orderDay},
		"timetables":            {Pose: readTimetable, Order: orderDay},
		"count-coins":           {Pose: countCoins, Pair: pairDollars(8, 10, 10)},
		"give-change":           {Pose: giveChange, Pair: pairDollars(10, 20, 50)},
		"money-sums":            {Pose: moneySum, Pair: pairCents, Place: placeCents},
		"convert-time":          wholeConversions(hourInMinutes, minuteInSeconds),
		"convert-length":        wholeConversions(centimetreInMillimetres, metreInCentimetres, kilometreInMetres),
		"convert-mass-capacity": wholeConversions(kilogramInGrams, litreInMillilitres),
		"convert-decimal-units": {Pose: convertDecimal, Order: orderDecimalUnits},
		"speed":                 {Pose: speed, Sort: sortSpeeds},
	}
}

// pairsMaking returns up to six pairs of multiples of step that add up to total.
func pairsMaking(d kit.Dice, total, step int, write func(int) kit.Value) kit.Pairing {
	most := total / step / 2
	firsts := d.Several(min(most, 6), 1, most)
	for i := range firsts {
		firsts[i] *= step
	}
	return kit.PairsTo(total, firsts, write)
}

// evenTicks returns a line of that many steps, with numbers at its ends and its middle.
func evenTicks(from, step, steps int, write func(int) kit.Value, between kit.Value) kit.Placing {
	ticks := kit.Evenly(steps+1, func(tick int) kit.Value { return write(from + tick*step) })
	return kit.Placing{Ticks: ticks, Labelled: []int{0, steps / 2, steps}, Step: between}
}

// in returns the way to write whole numbers of a unit.
func in(unit string) func(int) kit.Value {
	return func(n int) kit.Value { return kit.Whole(n).In(unit) }
}
