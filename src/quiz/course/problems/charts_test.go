package problems_test

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/coursetest"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/figure/figuretest"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

var thingName = regexp.MustCompile(`\b(apples|fish|stars|ducks|rockets|balloons|tennis|hockey|judo|rugby|piano|guitar|drums|violin|bus|train|car|ferry)\b`)

// placesOf returns where in a chart each of the things comes that some text names.
func placesOf(text string, chart *quiz.Picture) (places []int) {
	for _, name := range thingName.FindAllString(text, -1) {
		places = append(places, slices.Index(thingName.FindAllString(chart.Description, -1), name))
	}
	return places
}

// rowAt returns the row of a table whose heading picture is nearest to a height.
func rowAt(chart *quiz.Picture, y float32) (row int) {
	heads := figuretest.Fills(chart, figure.Glint)
	away := func(i int) float64 { return math.Abs(float64(heads[i].Centre().Y + 8 - y)) }
	for i := range heads {
		if away(i) < away(row) {
			row = i
		}
	}
	return row
}

func pictogramCounts(chart *quiz.Picture) []int {
	symbols := slices.DeleteFunc(figuretest.Fills(chart, figure.Orange), func(box draw.Rect) bool { return box.H < 30 })
	key, worth := symbols[len(symbols)-1], coursetest.Numbers(chart.Labels[len(chart.Labels)-1].Phrase)[0]
	counts := make([]int, figuretest.Things(chart))
	for _, symbol := range symbols[:len(symbols)-1] {
		counts[rowAt(chart, symbol.Centre().Y)] += draw.Round(float32(worth) * symbol.W / key.W)
	}
	return counts
}

func tallyCounts(chart *quiz.Picture) []int {
	counts := make([]int, figuretest.Things(chart))
	for _, layer := range chart.Art.Layers {
		if layer.Top == draw.Ink && len(layer.Path) == 2 {
			counts[rowAt(chart, figuretest.Bounds(layer.Path).Centre().Y)]++
		}
	}
	return counts
}

// onScale reads a height against a chart's first two labels.
func onScale(chart *quiz.Picture, y float32) int {
	zero, next := chart.Labels[0], chart.Labels[1]
	return draw.Round(float32(read(next.Phrase.Name)) * (y - zero.At.Y) / (next.At.Y - zero.At.Y))
}

func barCounts(chart *quiz.Picture) (counts []int) {
	for _, layer := range chart.Art.Layers {
		if box := figuretest.Bounds(layer.Path); layer.Filled && layer.Width == 0 && box.Y < chart.Labels[0].At.Y {
			counts = append(counts, onScale(chart, box.Y))
		}
	}
	return counts
}

func readsChart(counts func(*quiz.Picture) []int) coursetest.Judge {
	return func(prompt kit.Prompt, choice quiz.Content) bool {
		all, asked, answer := counts(prompt.Picture), placesOf(words.English(prompt.Words), prompt.Picture), read(choice.Plain())
		switch {
		case says(prompt, "more"):
			return all[asked[1]]+answer == all[asked[0]]
		case says(prompt, "together"):
			return answer-all[asked[1]] == all[asked[0]]
		}
		return answer == all[asked[0]]
	}
}

// readsUnaided also holds a table to showing the sign that its words ask for, for a child who cannot read them.
func readsUnaided(counts func(*quiz.Picture) []int) coursetest.Judge {
	return func(prompt kit.Prompt, choice quiz.Content) bool {
		shows := func(sign string) bool {
			return slices.ContainsFunc(prompt.Picture.Labels, func(label quiz.Label) bool { return label.Phrase.Name == sign })
		}
		return shows("−") == says(prompt, "more") && shows("+") == says(prompt, "together") && readsChart(counts)(prompt, choice)
	}
}

func isARow(prompt kit.Prompt, choice quiz.Content) bool {
	return slices.Contains(pictogramCounts(prompt.Picture), read(choice.Plain()))
}

func hasMoreMarks(prompt kit.Prompt, choice quiz.Content) bool {
	return len(choice.Picture.Art.Layers) > coursetest.Numbers(prompt.Maths)[0]
}

func hasTallerBar(prompt kit.Prompt, choice quiz.Content) bool {
	return barCounts(prompt.Picture)[placesOf(choice.Plain(), prompt.Picture)[0]] > coursetest.Numbers(prompt.Words)[0]
}

func readsGraph(prompt kit.Prompt, choice quiz.Content) bool {
	points, numbers, answer := figuretest.Fills(prompt.Picture, figure.Orange), coursetest.Numbers(prompt.Words), read(choice.Plain())
	at := func(time int) int { return onScale(prompt.Picture, points[time-1].Centre().Y) }
	switch {
	case says(prompt, "Pop"):
		return at(answer) > numbers[0]
	case says(prompt, "which"):
		return at(answer) == numbers[0]
	case says(prompt, "than"):
		return at(numbers[1])+answer == at(numbers[0])
	}
	return at(numbers[0]) == answer
}

// turnOf measures the share of a whole turn that the slice of the thing asked about takes.
func turnOf(prompt kit.Prompt) float64 {
	middle := draw.Vec{X: prompt.Picture.Art.W / 2, Y: prompt.Picture.Art.H / 2}
	pie := slices.DeleteFunc(slices.Clone(prompt.Picture.Art.Layers), func(layer draw.Layer) bool { return !layer.Filled || layer.Path[0] != middle })
	path := pie[placesOf(words.English(prompt.Words), prompt.Picture)[0]].Path
	angle := func(point draw.Vec) float64 { return math.Atan2(float64(point.Y-middle.Y), float64(point.X-middle.X)) }
	return math.Mod((angle(path[len(path)-1])-angle(path[1]))/(2*math.Pi)+1, 1)
}

func readsPie(prompt kit.Prompt, choice quiz.Content) bool {
	size, _ := coursetest.Size(choice.Plain()).Float64()
	if !strings.HasPrefix(words.English(prompt.Words), "Pop") {
		size /= float64(coursetest.Numbers(prompt.Words)[0])
	}
	return math.Abs(size-turnOf(prompt)) < 0.001
}
