package measures_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
)

func TestEverySkill(t *testing.T) {
	clocks := coursetest.Judges{Answer: showsTime, Fit: sameLongHand}
	coursetest.Check(t, "measures", map[quiz.Skill]coursetest.Judges{
		"measure-with-cubes":    {Answer: cubesLong},
		"ruler-cm":              {Answer: onRuler},
		"ruler-mm":              {Answer: onRuler},
		"read-scales":           {Answer: onScale},
		"o-clock":               clocks,
		"half-past":             clocks,
		"quarter-hours":         clocks,
		"five-minutes":          clocks,
		"durations":             {Answer: fitsSpan},
		"24-hour-clock":         {Answer: sameTimeOfDay, Fit: isAfterNoon},
		"timetables":            {Answer: inTimetable},
		"count-coins":           {Answer: worthOfCoins},
		"give-change":           {Answer: settlesSale},
		"money-sums":            {Answer: settlesSale},
		"convert-time":          {Answer: balances},
		"convert-length":        {Answer: balances},
		"convert-mass-capacity": {Answer: balances},
		"convert-decimal-units": {Answer: balances},
		"speed":                 {Answer: fitsJourney, Fit: hasSpeed},
	})
}

// The chips of these rounds mix units, which coursetest does not read.
func TestMixedUnitsAreOrderedByWhatIsWritten(t *testing.T) {
	ofDay := func(text string) float64 { return float64(timesIn(text)[0]) }
	for id, measure := range map[quiz.Skill]func(string) float64{
		"ruler-mm": amountIn, "convert-time": amountIn, "convert-length": amountIn, "convert-mass-capacity": amountIn,
		"convert-decimal-units": amountIn, "24-hour-clock": ofDay, "quarter-hours": ofDay, "five-minutes": ofDay,
	} {
		for seed := range uint64(90) {
			values := course.Find(id).Order(kit.Dice{Rand: rand.New(rand.NewPCG(seed, 1)), Level: kit.Easy + kit.Level(seed%3)}).Values
			slices.SortFunc(values, func(a, b kit.Value) int { return a.Size.Cmp(b.Size) })
			for i := 1; i < len(values); i++ {
				if measure(values[i-1].String()) >= measure(values[i].String()) {
					t.Fatalf("%s puts them in the order %v", id, values)
				}
			}
		}
	}
}
