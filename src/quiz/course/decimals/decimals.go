// Package decimals makes the questions of the course's decimals strand, which has percentages and ratio too.
package decimals

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Makers returns the strand's skills, by their IDs.
func Makers() map[quiz.Skill]kit.Maker {
	return map[quiz.Skill]kit.Maker{
		"tenths":                   {Pose: poseTenths, Pair: pairTenths, Place: placeTenths},
		"hundredths":               {Pose: poseHundredths, Pair: pairHundredths, Sort: sortHundredths},
		"decimal-line":             {Pose: poseLine, Place: placeDecimals},
		"compare-decimals":         {Pose: poseComparison, Order: orderDecimals, Sort: sortLarger},
		"round-decimals":           {Pose: poseRounding, Sort: sortRounded},
		"add-decimals":             {Pose: poseSum, Pair: pairSums},
		"scale-decimals":           {Pose: poseScaling, Sort: sortScalings},
		"percentages":              {Pose: posePercentage, Pair: pairPercentages, Place: placePercentages},
		"fraction-decimal-percent": {Pose: poseConversion, Sort: sortForms, Order: orderForms, Place: placeForms},
		"multiply-decimals":        {Pose: poseProduct, Pair: pairProducts},
		"divide-decimals":          {Pose: poseQuotient, Sort: sortQuotients},
		"percent-of-amount":        {Pose: posePercentOf, Sort: sortPercentsOf},
		"equal-ratios":             {Pose: poseEqualRatio, Sort: sortRatios},
		"share-in-ratio":           {Pose: poseShare, Sort: sortShares},
	}
}
