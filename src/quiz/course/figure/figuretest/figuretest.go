// Package figuretest measures what is drawn in a picture, for the judges of the course's skills.
package figuretest

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
)

// Bounds returns the smallest box round a path.
func Bounds(path draw.Path) draw.Rect {
	low, high := path[0], path[0]
	for _, point := range path {
		low = draw.Vec{X: min(low.X, point.X), Y: min(low.Y, point.Y)}
		high = draw.Vec{X: max(high.X, point.X), Y: max(high.Y, point.Y)}
	}
	return draw.XYWH(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// Fills returns the box round each shape that is filled with a colour, in the order of painting.
func Fills(picture *quiz.Picture, color draw.Color) (boxes []draw.Rect) {
	for _, layer := range picture.Art.Layers {
		if layer.Filled && layer.Top == color {
			boxes = append(boxes, Bounds(layer.Path))
		}
	}
	return boxes
}

// Things counts the things and counters in a picture, crossed out or not.
func Things(picture *quiz.Picture) int { return len(Fills(picture, figure.Glint)) }

// Crosses counts what is crossed out.
func Crosses(picture *quiz.Picture) (count int) {
	for _, layer := range picture.Art.Layers {
		if !layer.Filled && layer.Top == figure.Cream && len(layer.Path) == 5 {
			count++
		}
	}
	return count
}

// Cubes returns how many unit cubes would cover a picture's base-ten blocks, but for those crossed out.
func Cubes(picture *quiz.Picture) int {
	flats, rods, ones := Fills(picture, figure.Violet), Fills(picture, figure.Blue), Fills(picture, figure.Green)
	cube, area := picture.Art.H, float32(0)
	for _, block := range slices.Concat(flats, rods, ones) {
		cube, area = min(cube, block.W), area+block.W*block.H
	}
	if len(rods)+len(ones) == 0 {
		cube /= 10
	}
	return draw.Round(area / (cube * cube))
}
