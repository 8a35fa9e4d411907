package shape_test

import (
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func chipHas(measure func(draw.Path, float64) float64) coursetest.Judge {
	return func(prompt kit.Prompt, choice quiz.Content) bool {
		return isNear(measure(outline(choice.Picture), squareSide(choice.Picture)), valueOf(words.English(prompt.Maths)))
	}
}

// lengthAt is that of the height if a label is a triangle's or a parallelogram's third, and else that of the side nearest to it.
func lengthAt(shape draw.Path, at draw.Vec, isHeight bool) float64 {
	if isHeight {
		return float64(shape[0].Y - shape[1].Y)
	}
	side := nearest(at, len(shape), func(i int) draw.Vec { return shape[i].Add(sideOf(shape, i).Scale(0.5)) })
	return float64(sideOf(shape, side).Len())
}

// measuresShape takes its scale from the squares or the labels, which must all agree with the drawing.
func measuresShape(prompt kit.Prompt, choice quiz.Content) bool {
	picture, shape := prompt.Picture, outline(prompt.Picture)
	hasHeight := slices.ContainsFunc(picture.Labels, func(label quiz.Label) bool { return label.Color != draw.Ink })
	var unit, missing float64
	if len(picture.Labels) == 0 {
		unit = squareSide(picture)
	}
	for _, label := range picture.Labels {
		length := lengthAt(shape, label.At, hasHeight && label.Color != draw.Ink)
		switch {
		case label.Phrase.Name == "?":
			missing = length
		case unit == 0:
			unit = length / valueOf(label.Phrase.Name)
		case !isNear(length/unit, valueOf(label.Phrase.Name)):
			return false
		}
	}
	measure := areaOf(shape, unit)
	if asks(prompt, "perimeter") {
		measure = perimeterOf(shape, unit)
	}
	if missing > 0 {
		return isNear(measure, float64(coursetest.Numbers(prompt.Words)[0])) && is(choice, missing/unit)
	}
	return is(choice, measure)
}

func measuresCuboid(prompt kit.Prompt, choice quiz.Content) bool {
	product := 1.0
	for _, label := range prompt.Picture.Labels {
		if label.Phrase.Name != "?" {
			product *= valueOf(label.Phrase.Name)
		}
	}
	if asks(prompt, "height") {
		return is(choice, float64(coursetest.Numbers(prompt.Words)[0])/product)
	}
	// Each cut between cubes bends over an edge, and the cuts of one direction are alike in shape.
	cuts := map[[2]int]float64{}
	for _, layer := range prompt.Picture.Art.Layers {
		if len(layer.Path) == 3 {
			first, second := sideOf(layer.Path, 0), sideOf(layer.Path, 1)
			cuts[[2]int{draw.Round(first.X / first.Len()), draw.Round(100 * second.X / second.Len())}]++
		}
	}
	for _, count := range cuts {
		product *= count + 1
	}
	return is(choice, product)
}

func measuresArms(prompt kit.Prompt, choice quiz.Content) bool {
	return is(choice, opening(prompt.Picture))
}

// measuresLabelled holds each angle to the label nearest to its place, with the choice for the question mark.
func measuresLabelled(picture *quiz.Picture, choice quiz.Content, places []draw.Vec, size func(int) float64) bool {
	for _, label := range picture.Labels {
		written := label.Phrase.Name
		if written == "?" {
			written = choice.Plain()
		}
		if !isNear(size(nearest(label.At, len(places), func(i int) draw.Vec { return places[i] })), valueOf(written)) {
			return false
		}
	}
	return true
}

func measuresWedge(prompt kit.Prompt, choice quiz.Content) bool {
	var places []draw.Vec
	var sizes []float64
	for _, wedge := range outlines(prompt.Picture) {
		vertex, arc := wedge[len(wedge)-2], wedge[:len(wedge)-2]
		places = append(places, arc[len(arc)/2])
		sizes = append(sizes, math.Round(between(arc[0].Sub(vertex), arc[len(arc)-1].Sub(vertex))))
	}
	return measuresLabelled(prompt.Picture, choice, places, func(i int) float64 { return sizes[i] })
}

func measuresCorner(prompt kit.Prompt, choice quiz.Content) bool {
	shape := outline(prompt.Picture)
	return measuresLabelled(prompt.Picture, choice, shape, func(i int) float64 { return angleAt(shape, i) })
}
