package figure

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// JumpsThrough draws an empty number line, with a hop from each of up to four stops to the next and a
// dot on the last. A long hop is longer than a short one, but not to scale. It fits WideQuestion.
func JumpsThrough(stops ...int) *quiz.Picture {
	const margin, axis, shortest = 50, 78, 90
	stops = slices.Compact(slices.Clone(stops))
	sorted := slices.Compact(slices.Sorted(slices.Values(stops)))
	spare := WideQuestion.X - 2*margin - shortest*float32(len(sorted)-1)
	x := func(stop int) float32 {
		share := float32(stop-sorted[0]) / float32(max(sorted[len(sorted)-1]-sorted[0], 1))
		return margin + shortest*float32(slices.Index(sorted, stop)) + spare*share
	}
	sheet := New(WideQuestion.X, 128)
	sheet.Line(margin/2, axis, WideQuestion.X-margin/2, axis)
	var said []string
	for i, stop := range stops {
		sheet.Line(x(stop), axis-11, x(stop), axis+11)
		sheet.LabelIn(kit.Numeral(stop), x(stop), axis+31, LabelSize+4, draw.Ink)
		if i > 0 {
			sheet.hop(x(stops[i-1]), x(stop), axis-12, HopLabel(stop-stops[i-1]))
		}
		said = append(said, kit.Numeral(stop))
	}
	sheet.Shape(draw.Circle(x(stops[len(stops)-1]), axis, 9), Green)
	return sheet.Done(kit.Say("course.line", strings.Join(said, " → ")))
}

// HopLabel writes a change with its sign: "+3" or "−3".
func HopLabel(change int) string {
	if change < 0 {
		return kit.Numeral(change)
	}
	return "+" + kit.Numeral(change)
}

// RoundingLines draws each of one or two numbers between its two nearest multiples of a unit, with the
// halfway mark and a dot on the multiple that it rounds to. It fits WideWorking.
func RoundingLines(unit int, numbers ...int) *quiz.Picture {
	const axis, margin = 74, 66
	width := min(WideWorking.X/float32(len(numbers)), WideQuestion.X)
	sheet := New(width*float32(len(numbers)), 124)
	var said []string
	for i, n := range numbers {
		low, left := n/unit*unit, width*float32(i)+margin
		x := func(value int) float32 { return left + (width-2*margin)*float32(value-low)/float32(unit) }
		nearest := (n + unit/2) / unit * unit
		sheet.Add(draw.Line(x(n), axis, x(nearest), axis).Stroke(13, Orange))
		sheet.Line(x(low), axis, x(low+unit), axis)
		for tenth := range 11 {
			value, reach := low+unit/10*tenth, float32(6)
			if tenth%5 == 0 {
				reach = 14
				sheet.Label(kit.Numeral(value), x(value), axis+33)
			}
			sheet.Line(x(value), axis-reach, x(value), axis+reach)
		}
		sheet.Shape(draw.Circle(x(nearest), axis, 11), Green)
		sheet.Add(draw.Line(x(n), axis-15, x(n)-10, axis-33, x(n)+10, axis-33).Blob(3, Yellow))
		sheet.LabelIn(kit.Numeral(n), x(n), axis-54, LabelSize+6, draw.Ink)
		said = append(said, kit.Numeral(low)+" ↓"+kit.Numeral(n)+" "+kit.Numeral(low+unit))
	}
	return sheet.Done(kit.Say("course.line", strings.Join(said, "; ")))
}

// HopOver draws one hop of up to 12 along a line of ones, and a dot on a number that it passes over.
func HopOver(from, to, over int) *quiz.Picture {
	line := NumberLine{
		Labels: make([]string, to-from+1),
		Dots:   []float32{float32(over - from)},
		Hops:   []Hop{{To: float32(to - from), Label: HopLabel(to - from)}},
	}
	for _, n := range [...]int{from, over, to} {
		line.Labels[n-from] = kit.Numeral(n)
	}
	return line.Picture()
}
