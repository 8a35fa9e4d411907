package shape_test

import (
	"testing"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
)

func TestEverySkill(t *testing.T) {
	coursetest.Check(t, "shape", map[quiz.Skill]coursetest.Judges{
		"flat-shapes":        {Answer: isFlatShape, Fit: isFlatShape},
		"patterns":           {Answer: fillsPattern, Fit: repeatsAlike},
		"sides-and-corners":  {Answer: countsCorners, Fit: countsCorners},
		"solid-shapes":       {Answer: fitsSolid, Fit: isCurved},
		"kinds-of-angle":     {Answer: isKindOfAngle, Fit: isKindOfAngle},
		"symmetry":           {Answer: countsMirrors, Fit: countsMirrors},
		"classify-shapes":    {Answer: isBestName, Fit: hasParallelSides},
		"coordinates":        {Answer: fitsGrid, Fit: isOnLine},
		"perimeter":          {Answer: measuresShape, Fit: chipHas(perimeterOf)},
		"area-by-squares":    {Answer: measuresShape, Fit: chipHas(areaOf)},
		"area-of-rectangles": {Answer: measuresShape},
		"area-of-triangles":  {Answer: measuresShape, Fit: chipHas(areaOf)},
		"volume":             {Answer: measuresCuboid},
		"measure-angles":     {Answer: measuresArms},
		"missing-angles":     {Answer: measuresWedge},
		"angles-in-shapes":   {Answer: measuresCorner, Fit: makesHalfTurn},
	})
}
