// Package adding makes the questions of the course's adding strand.
package adding

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/kit"
)

// Makers returns the strand's skills, by their IDs.
func Makers() map[quiz.Skill]kit.Maker {
	return map[quiz.Skill]kit.Maker{
		"add-within-5":           {Facts: sumsTo5, PoseFact: addThings, Sort: sortFirstSums(smallSums, 4, 5)},
		"add-within-10":          {Facts: sumsTo10, PoseFact: addThings, Sort: sortFirstSums(smallSums, 6, 9), Order: orderSums(smallSums, 3, 10), Pair: pairsMaking(7, 9)},
		"subtract-within-10":     {Facts: takingsFrom10, PoseFact: takeThings, Sort: sortFirstSums(smallTakings, 3, 5), Order: orderSums(smallTakings, 1, 7)},
		"bonds-to-10":            {Facts: bondsTo10, PoseFact: fillFrame, Sort: sortFirstSums(smallSums, 10, 10), Pair: pairsMaking(10, 10)},
		"missing-within-10":      {Pose: missingWithin10, Pair: pairsMaking(7, 10)},
		"doubles":                {Facts: doubles, PoseFact: double, Sort: sortDoubles, Order: orderSums(doubleSums, 2, 20)},
		"add-within-20":          {Pose: addToTeen, Sort: sortFirstSums(teenSums, 15, 19), Pair: pairsMaking(14, 20)},
		"add-across-10":          {Facts: sumsAcross10, PoseFact: addAcross10, Sort: sortSums(digitSums, 11, 14), Order: orderSums(digitSums, 11, 18), Pair: pairsMaking(11, 15)},
		"subtract-across-10":     {Facts: takingsAcross10, PoseFact: takeAcross10, Sort: sortSums(teenTakings, 6, 9), Order: orderSums(teenTakings, 3, 9)},
		"add-subtract-tens":      {Pose: addOrTakeTens, Sort: sortSums(tensSums, 35, 65), Order: orderSums(tensSums, 21, 79)},
		"add-2-digit":            inColumns(bank.Plus, 2),
		"subtract-2-digit":       inColumns(bank.Minus, 2),
		"bonds-to-100":           {Pose: bondTo100, Sort: sortBondsTo100, Pair: pairsTo100},
		"missing-within-100":     {Pose: missingWithin100, Pair: pairsMaking(30, 90)},
		"add-3-digit":            inColumns(bank.Plus, 3),
		"subtract-3-digit":       inColumns(bank.Minus, 3),
		"add-4-digit":            inColumns(bank.Plus, 4),
		"subtract-4-digit":       inColumns(bank.Minus, 4),
		"near-hundreds":          {Pose: nearHundreds, Sort: sortSums(nearHundredSums, 320, 680)},
		"estimate-sums":          {Pose: estimate, Sort: sortEstimates},
		"add-subtract-negatives": {Pose: signedSum, Sort: sortSums(signedSums, -6, -2), Order: orderSums(signedSums, -9, 5), Pair: pairsAcrossZero},
	}
}
