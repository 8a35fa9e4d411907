package shape_test

import (
	"math"
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

func asks(prompt kit.Prompt, text string) bool {
	return strings.Contains(words.English(prompt.Words), text)
}

func valueOf(text string) float64 {
	value, _ := coursetest.Size(text).Float64()
	return value
}

func isNear(a, b float64) bool { return math.Abs(a-b) < 0.02 }

func is(choice quiz.Content, value float64) bool { return isNear(valueOf(choice.Plain()), value) }

func distance(a, b draw.Vec) float64 { return float64(a.Sub(b).Len()) }

func cross(a, b draw.Vec) float64 { return float64(a.X*b.Y - a.Y*b.X) }

// outlines returns the filled shapes of a picture, in the order of their drawing.
func outlines(picture *quiz.Picture) (all []draw.Path) {
	for _, layer := range picture.Art.Layers {
		if layer.Filled {
			all = append(all, layer.Path)
		}
	}
	return all
}

func outline(picture *quiz.Picture) draw.Path { return outlines(picture)[0] }

// sideOf counts round and round.
func sideOf(shape draw.Path, i int) draw.Vec { return shape[(i+1)%len(shape)].Sub(shape[i%len(shape)]) }

func between(a, b draw.Vec) float64 {
	return math.Abs(math.Atan2(cross(a, b), float64(a.X*b.X+a.Y*b.Y))) * 180 / math.Pi
}

func angleAt(shape draw.Path, i int) float64 {
	return 180 - between(sideOf(shape, i+len(shape)-1), sideOf(shape, i))
}

func count(n int, holds func(i int) bool) (found int) {
	for i := range n {
		if holds(i) {
			found++
		}
	}
	return found
}

func rightAngles(shape draw.Path) int {
	return count(len(shape), func(i int) bool { return isNear(angleAt(shape, i), 90) })
}

// equalNeighbours counts the corners that lie between equal sides.
func equalNeighbours(shape draw.Path) int {
	return count(len(shape), func(i int) bool { return isNear(float64(sideOf(shape, i).Len()), float64(sideOf(shape, i+1).Len())) })
}

func parallelPairs(shape draw.Path) int {
	return count(2, func(i int) bool { return len(shape) == 4 && isNear(between(sideOf(shape, i), sideOf(shape, i+2)), 180) })
}

func perimeterOf(shape draw.Path, unit float64) (length float64) {
	for i := range shape {
		length += float64(sideOf(shape, i).Len())
	}
	return length / unit
}

func areaOf(shape draw.Path, unit float64) (area float64) {
	for i, corner := range shape {
		area += cross(corner, sideOf(shape, i)) / 2
	}
	return math.Abs(area) / unit / unit
}

func middleOf(shape draw.Path) (middle draw.Vec) {
	for _, corner := range shape {
		middle = middle.Add(corner.Scale(1 / float32(len(shape))))
	}
	return middle
}

// mirrors counts the ways to number the corners backwards that keep every distance between them.
func mirrors(shape draw.Path) int {
	n := len(shape)
	return count(n, func(shift int) bool {
		image := func(i int) draw.Vec { return shape[(shift+n-i)%n] }
		return count(n*n, func(k int) bool { return isNear(distance(shape[k/n], shape[k%n]), distance(image(k/n), image(k%n))) }) == n*n
	})
}

// nearest returns the index, below n, of the place that is nearest to a point.
func nearest(to draw.Vec, n int, place func(int) draw.Vec) (best int) {
	for i := range n {
		if distance(place(i), to) < distance(place(best), to) {
			best = i
		}
	}
	return best
}

func questionMark(picture *quiz.Picture) (at draw.Vec, found bool) {
	i := slices.IndexFunc(picture.Labels, func(label quiz.Label) bool { return label.Phrase.Name == "?" })
	if i < 0 {
		return at, false
	}
	return picture.Labels[i].At, true
}

// squareSide is the distance between the first two upright lines of a grid.
func squareSide(picture *quiz.Picture) float64 {
	layers := picture.Art.Layers
	first := slices.IndexFunc(layers, func(layer draw.Layer) bool { return len(layer.Path) == 2 })
	return float64(layers[first+1].Path[0].X - layers[first].Path[0].X)
}
