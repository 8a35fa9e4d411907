// Package times makes the questions of the course's times strand.
package times

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Makers returns the strand's skills, by their IDs.
func Makers() map[quiz.Skill]kit.Maker {
	return map[quiz.Skill]kit.Maker{
		"share-equally":       {Pose: poseShare, Sort: sortFairShares},
		"equal-groups":        {Pose: poseGroups, Sort: sortGroups, Order: orderGroups},
		"arrays":              {Pose: poseArray, Sort: sortArrays},
		"multiply-10-100":     {Pose: poseScaling, Sort: sortScalings, Order: orderScalings},
		"times-2":             timesTables(2),
		"times-10":            timesTables(10),
		"times-5":             timesTables(5),
		"times-3":             timesTables(3),
		"times-4":             withPairs(timesTables(4), 24, 40, 48),
		"times-8":             withPairs(timesTables(8), 24, 40, 48),
		"times-6":             withPairs(timesTables(6), 24, 30, 36),
		"times-9":             withPairs(timesTables(9), 36, 54, 72),
		"times-7":             timesTables(7),
		"times-11-12":         withPairs(timesTables(11, 12), 36, 48, 60),
		"divide-2-5-10":       divisionTables(2, 10, 5),
		"divide-3-4-8":        divisionTables(3, 4, 8),
		"divide-tables":       divisionTables(6, 11, 9, 7, 12),
		"multiply-2-digit":    {Pose: poseTwoDigits, Order: orderTwoDigits},
		"remainders":          {Pose: poseRemainder, Sort: sortRemainders},
		"multiples":           {Pose: poseMultiple, Sort: sortMultiples},
		"factors":             withPairs(kit.Maker{Pose: poseFactor, Sort: sortFactors}, 24, 30, 36, 40, 42, 48, 56, 60, 72),
		"primes":              {Pose: posePrime, Sort: sortPrimes},
		"squares-and-cubes":   {Pose: posePower, Sort: sortSquares, Order: orderPowers},
		"long-multiplication": {Pose: poseLongProduct, Sort: sortLongProducts},
		"short-division":      {Pose: poseShortDivision, Sort: sortDivisible},
		"long-division":       {Pose: poseLongDivision, Order: orderLongDivisions},
		"common-factors":      {Pose: poseCommon, Sort: sortCommon},
		"order-of-operations": {Pose: poseOperations, Sort: sortOperations},
	}
}
