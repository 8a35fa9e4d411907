// Package shape makes the questions of the course's shape strand: shapes, patterns, angles, area and volume.
package shape

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
)

// Makers returns the strand's skills, by their IDs.
func Makers() map[quiz.Skill]kit.Maker {
	return map[quiz.Skill]kit.Maker{
		"flat-shapes":        {Pose: flatShape, Sort: sortFlatShapes},
		"patterns":           {Pose: pattern, Sort: sortPatterns},
		"sides-and-corners":  {Pose: countSides, Sort: sortBySides},
		"solid-shapes":       {Pose: solidShape, Sort: sortSolids},
		"kinds-of-angle":     {Pose: kindOfAngle, Sort: sortAngles, Order: orderAngles},
		"symmetry":           {Pose: symmetry, Sort: sortBySymmetry},
		"classify-shapes":    {Pose: classify, Sort: sortByParallels},
		"coordinates":        {Pose: coordinates, Sort: sortCoordinates},
		"perimeter":          {Pose: perimeter, Sort: sortByPerimeter},
		"area-by-squares":    {Pose: areaBySquares, Sort: sortByArea, Order: orderByArea},
		"area-of-rectangles": {Pose: areaOfRectangle, Sort: sortRectangles},
		"area-of-triangles":  {Pose: areaOfTriangle, Sort: sortTriangles},
		"volume":             {Pose: volume, Sort: sortCuboids},
		"measure-angles":     {Pose: measureAngle, Place: placeDegrees, Order: orderAngles},
		"missing-angles":     {Pose: missingAngle, Pair: pairAngles},
		"angles-in-shapes":   {Pose: angleInShape, Sort: sortAngleSums},
	}
}

func anyFill(d kit.Dice) draw.Color { return kit.OneOf(d, figure.ShapeFills[:]...) }

// through returns the shape with the corners x1, y1, x2, y2 and so on.
func through[N int | float32 | float64](xy ...N) figure.Corners {
	corners := make(figure.Corners, len(xy)/2)
	for i := range corners {
		corners[i] = draw.Vec{X: float32(xy[2*i]), Y: float32(xy[2*i+1])}
	}
	return corners
}

// rectangle starts at its top left corner.
func rectangle(across, down int) figure.Corners {
	return through(0, 0, across, 0, across, down, 0, down)
}

// numerals writes some numbers with something between them.
func numerals(numbers []int, between string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = kit.Numeral(n)
	}
	return strings.Join(texts, between)
}

// counting returns the numerals from 1.
func counting(count int) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = kit.Numeral(i + 1)
	}
	return texts
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// in returns the way to write a whole number of a unit. There is no such measure as 0.
func in(unit string) func(int) kit.Value {
	return func(n int) kit.Value {
		return kit.Counted(n, 1, func(n int) string {
			if n < 1 {
				return ""
			}
			return kit.Numeral(n) + unit
		})
	}
}

var cm, squareCm, cubicCm, degrees = in(" cm"), in(" cm²"), in(" cm³"), in("°")

// listed joins the labels that are not empty.
func listed(labels []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return label == "" }), ", ")
}
