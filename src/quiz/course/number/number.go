// Package number makes the questions of the course's number strand.
package number

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Makers returns the strand's skills, by their IDs.
func Makers() map[quiz.Skill]kit.Maker {
	return map[quiz.Skill]kit.Maker{
		"count-to-10":         {Pose: countTo10, Sort: sortHeaps, Order: orderHeaps},
		"count-to-20":         {Pose: countTo20, Sort: sortFrames, Order: orderTo20, Place: placeTeens},
		"one-more-less":       {Pose: oneMoreOrLess, Place: placeNeighbours},
		"numbers-in-order":    {Pose: numbersInOrder, Order: orderTo20, Place: placeInOrder},
		"count-to-100":        {Pose: countTo100, Order: orderDigits(2), Place: placeTens},
		"count-in-steps":      {Pose: countInSteps, Sort: sortSteps, Place: placeSteps},
		"place-value-100":     placeValue(2),
		"compare-to-100":      {Pose: compareTo100, Sort: sortBySize, Order: orderDigits(2)},
		"odd-and-even":        {Pose: oddOrEven, Sort: sortOddOrEven},
		"number-line-100":     numberLine(lineTo100),
		"place-value-1000":    placeValue(3),
		"more-less-100":       {Pose: moreOrLess, Place: placeMoreOrLess},
		"number-line-1000":    numberLine(lineTo1000),
		"place-value-10000":   placeValue(4),
		"round-10-100":        rounding(smallRounding),
		"below-zero":          {Pose: belowZero, Sort: sortBelowZero, Order: orderSigned(kit.Signed), Place: placeSigned},
		"place-value-million": placeValue(6),
		"round-large":         rounding(largeRounding),
		"temperatures":        {Pose: temperatureChange, Order: orderSigned(celsius), Place: placeSigned},
		"across-zero":         {Pose: acrossZero, Sort: sortDistances, Place: placeSigned},
	}
}
