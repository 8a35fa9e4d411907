package figure

import (
	"math"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// NumberLine is a line of even ticks. Places on it are counted in ticks from the left, from 0.
type NumberLine struct {
	// Labels has an entry for each tick, which is empty for one that shows no number.
	Labels []string
	// Arrows point down at places, and Dots lie on them.
	Arrows, Dots []float32
	Hops         []Hop
}

// Hop is a jump along a number line, in either direction.
type Hop struct {
	From, To float32
	Label    string
}

// Picture draws the line as a wide picture.
func (l NumberLine) Picture() *quiz.Picture {
	const width, margin, axis = 760, 44, 78
	height := float32(124)
	if strings.Contains(strings.Join(l.Labels, ""), "/") {
		height = WideQuestion.Y
	}
	sheet := New(width, height)
	x := func(place float32) float32 { return margin + place*(width-2*margin)/float32(len(l.Labels)-1) }
	sheet.Line(margin/2, axis, width-margin/2, axis)
	for i, label := range l.Labels {
		at, reach := x(float32(i)), float32(8)
		if label != "" {
			reach = 13
			sheet.Label(label, at, (axis+reach+height)/2+1)
		}
		sheet.Line(at, axis-reach, at, axis+reach)
	}
	for _, hop := range l.Hops {
		sheet.hop(x(hop.From), x(hop.To), axis-10, hop.Label)
	}
	for _, place := range l.Dots {
		sheet.Shape(draw.Circle(x(place), axis, 9), Green)
	}
	for _, place := range l.Arrows {
		at, tip := x(place), float32(axis-18)
		sheet.Add(draw.Line(at, tip, at-15, tip-20, at-5, tip-20, at-5, tip-46, at+5, tip-46, at+5, tip-20, at+15, tip-20).Blob(3, Yellow))
	}
	return sheet.Done(l.description())
}

func (s *Sheet) hop(from, to, y float32, label string) {
	const segments, head = 20, 13
	rise := min(float32(math.Abs(float64(to-from)))/2, 34)
	var arc draw.Path
	for i := range segments + 1 {
		along := float32(i) / segments
		arc = append(arc, draw.Vec{X: from + (to-from)*along, Y: y - 4*rise*along*(1-along)})
	}
	tip, back := arc[segments], arc[segments-1].Sub(arc[segments])
	angle := float32(math.Atan2(float64(back.Y), float64(back.X)))
	s.Add(arc.Stroke(Pen+1, Orange))
	s.Add(draw.Path{tip, tip.Add(draw.Polar(head, angle-0.45)), tip.Add(draw.Polar(head, angle+0.45))}.Blob(2, Orange))
	if label != "" {
		s.Label(label, (from+to)/2, y-rise-17)
	}
}

// description reads the ticks from the left, with a bar for one that has no number and an arrow for one that is pointed at.
func (l NumberLine) description() words.Phrase {
	ticks := make([]string, len(l.Labels))
	for i, label := range l.Labels {
		ticks[i] = label
		if label == "" {
			ticks[i] = "|"
		}
	}
	for _, place := range l.Arrows {
		nearest := draw.Round(place)
		ticks[nearest] = "↓" + strings.TrimPrefix(ticks[nearest], "|")
	}
	return kit.Say("course.line", strings.Join(ticks, " "))
}
