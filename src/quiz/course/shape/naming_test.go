package shape_test

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func isNamedIn(prompt kit.Prompt, shape draw.Path) bool {
	isEven := equalNeighbours(shape) == len(shape)
	return asks(prompt, "circle") && len(shape) > 20 && isEven ||
		asks(prompt, "triangle") && len(shape) == 3 ||
		asks(prompt, "rectangle") && rightAngles(shape) == 4 ||
		asks(prompt, "square") && rightAngles(shape) == 4 && isEven
}

func isFlatShape(prompt kit.Prompt, choice quiz.Content) bool {
	if choice.Picture != nil {
		return (prompt.Picture == nil || isNamedIn(prompt, outline(prompt.Picture))) && isNamedIn(prompt, outline(choice.Picture))
	}
	shown := outlines(prompt.Picture)
	return is(choice, float64(count(len(shown), func(i int) bool { return isNamedIn(prompt, shown[i]) })))
}

// tokensIn tells a picture's shapes apart by their numbers of corners.
func tokensIn(picture *quiz.Picture) (tokens []int) {
	for _, shape := range outlines(picture) {
		tokens = append(tokens, len(shape))
	}
	return tokens
}

func fillsPattern(prompt kit.Prompt, choice quiz.Content) bool {
	gap, _ := questionMark(prompt.Picture)
	shown := outlines(prompt.Picture)
	place := count(len(shown), func(i int) bool { return shown[i][0].X < gap.X })
	row := slices.Insert(tokensIn(prompt.Picture), place, tokensIn(choice.Picture)...)
	for period := 2; 2*period <= len(row); period++ {
		if slices.Equal(row[period:], row[:len(row)-period]) {
			return true
		}
	}
	return false
}

func repeatsAlike(prompt kit.Prompt, choice quiz.Content) bool {
	return slices.Equal(firstPlaces(tokensIn(prompt.Picture)), firstPlaces(tokensIn(choice.Picture)))
}

func firstPlaces(tokens []int) (places []int) {
	for _, token := range tokens {
		places = append(places, slices.Index(tokens, token))
	}
	return places
}

// countsCorners counts only the bends that a child could see.
func countsCorners(prompt kit.Prompt, choice quiz.Content) bool {
	corners := func(shape draw.Path) int {
		return count(len(shape), func(i int) bool { return angleAt(shape, i) < 162 })
	}
	if choice.Picture != nil {
		return corners(outline(choice.Picture)) == coursetest.Numbers(prompt.Words)[0]
	}
	return is(choice, float64(corners(outline(prompt.Picture))))
}

func isCurved(_ kit.Prompt, choice quiz.Content) bool { return len(outline(choice.Picture)) > 20 }

func solidName(picture *quiz.Picture) string {
	faces := outlines(picture)
	last := faces[len(faces)-1]
	switch {
	case len(faces) > 5:
		return "sphere"
	case len(last) > 20:
		return [...]string{1: "cone", 2: "cylinder"}[len(faces)]
	case len(faces[0]) == 3:
		return "pyramid"
	case len(last) == 3:
		return "prism"
	}
	// Seen from any side, the widths of a square's two sides are the legs of a right-angled triangle on its true side.
	side := math.Hypot(float64(sideOf(last, 0).X), float64(sideOf(last, 1).X))
	if math.Abs(float64(sideOf(faces[0], 1).Len())/side-1) < 0.1 {
		return "cube"
	}
	return "cuboid"
}

func fitsSolid(prompt kit.Prompt, choice quiz.Content) bool {
	if choice.Picture != nil {
		name := solidName(choice.Picture)
		return asks(prompt, name+"?") || name == "cube" && asks(prompt, "cuboid")
	}
	corners, edges := map[draw.Vec]bool{}, map[[2]draw.Vec]bool{}
	for _, layer := range prompt.Picture.Art.Layers {
		if len(layer.Path) == 2 {
			corners[layer.Path[0]], corners[layer.Path[1]], edges[[2]draw.Vec(layer.Path)] = true, true, true
		}
	}
	switch {
	case asks(prompt, "corners"):
		return is(choice, float64(len(corners)))
	case asks(prompt, "edges"):
		return is(choice, float64(len(edges)))
	}
	return is(choice, float64(2+len(edges)-len(corners))) // Euler's formula
}

// opening measures the arms, which are drawn last.
func opening(picture *quiz.Picture) float64 {
	return angleAt(picture.Art.Layers[len(picture.Art.Layers)-1].Path, 1)
}

func isKindOfAngle(prompt kit.Prompt, choice quiz.Content) bool {
	kindOf := func(picture *quiz.Picture) string {
		switch size := math.Round(opening(picture)); {
		case size < 90:
			return "acute"
		case size > 90:
			return "obtuse"
		}
		return "right"
	}
	switch {
	case choice.Picture != nil:
		return asks(prompt, kindOf(choice.Picture))
	case asks(prompt, "How many"):
		return is(choice, float64(rightAngles(outline(prompt.Picture))))
	}
	return choice.Plain() == kindOf(prompt.Picture)+" angle"
}

func countsMirrors(prompt kit.Prompt, choice quiz.Content) bool {
	if choice.Picture != nil {
		return mirrors(outline(choice.Picture)) > 0
	}
	return is(choice, float64(mirrors(outline(prompt.Picture))))
}

func bestName(shape draw.Path) string {
	equal := equalNeighbours(shape)
	switch {
	case len(shape) == 3:
		return [...]string{0: "scalene", 1: "isosceles", 3: "equilateral"}[equal]
	case rightAngles(shape) == 4:
		return [...]string{0: "rectangle", 4: "square"}[equal]
	case equal == 4:
		return "rhombus"
	case parallelPairs(shape) > 0:
		return [...]string{1: "trapezium", 2: "parallelogram"}[parallelPairs(shape)]
	}
	return [...]string{2: "kite"}[equal]
}

func isBestName(prompt kit.Prompt, choice quiz.Content) bool {
	if prompt.Picture != nil {
		return choice.Plain() == bestName(outline(prompt.Picture))
	}
	return asks(prompt, map[string]string{
		"equilateral": "3 sides, all equal", "isosceles": "just 2 of them equal", "scalene": "all different",
		"square": "4 equal sides and 4 right", "rectangle": "4 right angles, and 2 sides longer", "rhombus": "4 equal sides and no right",
		"parallelogram": "parallel pairs", "trapezium": "just 2 of them parallel", "kite": "2 equal pairs, and none parallel",
	}[choice.Plain()])
}

func hasParallelSides(_ kit.Prompt, choice quiz.Content) bool {
	return parallelPairs(outline(choice.Picture)) > 0
}

// pointsIn reads each marker's place off the numbers that are in line with it.
func pointsIn(grid *quiz.Picture) (points [][]int) {
	numbers := slices.DeleteFunc(slices.Clone(grid.Labels), func(label quiz.Label) bool { return coursetest.Size(label.Phrase.Name) == nil })
	for _, marker := range outlines(grid) {
		read := func(at draw.Vec) int {
			return int(valueOf(numbers[nearest(at, len(numbers), func(i int) draw.Vec { return numbers[i].At })].Phrase.Name))
		}
		at := middleOf(marker)
		points = append(points, []int{read(draw.Vec{X: at.X, Y: grid.Art.H}), read(draw.Vec{Y: at.Y})})
	}
	return points
}

func fitsGrid(prompt kit.Prompt, choice quiz.Content) bool {
	points, numbers := pointsIn(prompt.Picture), coursetest.Numbers(prompt.Words)
	x, y := points[0][0], points[0][1]
	switch {
	case choice.Picture != nil:
		return slices.Equal(points[slices.Index(tokensIn(prompt.Picture), tokensIn(choice.Picture)[0])], numbers)
	case asks(prompt, "fourth"): // each number comes twice among a rectangle's corners
		x, y = x^points[1][0]^points[2][0], y^points[1][1]^points[2][1]
	case asks(prompt, "moves"):
		sign := map[bool]int{true: 1, false: -1}
		x, y = x+sign[asks(prompt, "right")]*numbers[0], y+sign[asks(prompt, " up")]*numbers[1]
	}
	return choice.Plain() == fmt.Sprintf("(%d, %d)", x, y)
}

func isOnLine(prompt kit.Prompt, choice quiz.Content) bool {
	ends, point := pointsIn(prompt.Picture), coursetest.Numbers(words.Literal(choice.Plain()))
	return (ends[1][0]-ends[0][0])*(point[1]-ends[0][1]) == (ends[1][1]-ends[0][1])*(point[0]-ends[0][0])
}

func makesHalfTurn(_ kit.Prompt, choice quiz.Content) bool {
	return coursetest.Equal(strings.ReplaceAll(choice.Plain(), "° ", " + "), "180")
}
