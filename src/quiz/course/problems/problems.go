// Package problems makes the questions of the course's problems strand.
package problems

import (
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Makers returns the strand's skills, by their IDs.
func Makers() map[quiz.Skill]kit.Maker {
	return map[quiz.Skill]kit.Maker{
		"stories-to-10":        {Pose: storyTo10, Sort: sortPartFacts},
		"pictograms":           {Pose: readPictogram, Sort: sortPictogram},
		"tallies":              {Pose: readTally, Sort: sortTallies, Order: orderTallies},
		"stories-to-100":       {Pose: storyTo100, Sort: sortForGap},
		"bar-charts":           {Pose: readBars, Sort: sortBars, Place: placeOnScale},
		"stories-times-divide": {Pose: timesStory, Sort: sortGroupFacts},
		"line-graphs":          {Pose: readGraph, Sort: sortTimes},
		"two-step-stories":     {Pose: twoStepStory, Order: orderTwoSteps},
		"sequences":            {Pose: sequence, Sort: sortTerms, Place: placeTerms},
		"balance-equations":    {Pose: oneStepEquation, Sort: sortEquations(oneStep)},
		"mean":                 {Pose: mean, Sort: sortMeans},
		"pie-charts":           {Pose: readPie, Sort: sortSlice},
		"substitute":           {Pose: substitute, Sort: sortExpressions},
		"two-step-equations":   {Pose: twoStepEquation, Sort: sortEquations(twoSteps)},
	}
}
