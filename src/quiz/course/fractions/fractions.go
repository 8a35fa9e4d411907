// Package fractions makes the questions of the course's fractions strand.
package fractions

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Makers returns the strand's skills, by their IDs.
func Makers() map[quiz.Skill]kit.Maker {
	return map[quiz.Skill]kit.Maker{
		"halves-and-quarters":      {Pose: poseHalves, Sort: sortHalves},
		"name-fractions":           {Pose: poseName, Sort: sortNamed, Order: orderPies},
		"half-of-amount":           {Pose: poseHalfOf, Sort: sortHalfOf},
		"fraction-line":            {Pose: poseLine, Place: placeFractions},
		"compare-simple-fractions": {Pose: poseSimpleComparison, Order: orderSimple},
		"add-like-fractions":       {Pose: poseLikeSum, Pair: pairLike},
		"equivalent-fractions":     {Pose: poseEquivalent, Sort: sortEquivalent, Place: placeEquivalent},
		"subtract-like-fractions":  {Pose: poseLikeDifference, Sort: sortDifferences},
		"fraction-of-amount":       {Pose: poseFractionOf, Sort: sortFractionsOf},
		"mixed-numbers":            {Pose: poseMixed, Place: placeMixed, Order: orderMixed},
		"compare-fractions":        {Pose: poseComparison, Order: orderUnlike, Sort: sortAgainstHalf},
		"add-related-fractions":    {Pose: poseRelated, Pair: pairRelated},
		"fraction-times-whole":     {Pose: poseTimesWhole, Sort: sortTimesWhole},
		"simplify-fractions":       {Pose: poseSimplify, Sort: sortSimplest},
		"add-unlike-fractions":     {Pose: poseUnlike, Pair: pairUnlike},
		"multiply-fractions":       {Pose: poseProduct, Pair: pairProducts},
		"divide-fractions":         {Pose: poseQuotient, Sort: sortQuotients},
	}
}
