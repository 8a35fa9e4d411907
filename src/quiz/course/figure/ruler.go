package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// LongThing is something to measure.
type LongThing int

// The long things.
const (
	LongPencil LongThing = iota
	LongCaterpillar
	LongBrush
	LongRocket
)

func (t LongThing) name() words.ID {
	return [...]words.ID{"measures.thing.pencil", "measures.thing.caterpillar", "measures.thing.brush", "measures.thing.rocket"}[t]
}

// longThing draws a thing about a level, with dotted lines from its ends down to what measures it.
// A child counts whatever repeats, so only a caterpillar has such parts: one to each of the units.
func (s *Sheet) longThing(thing LongThing, left, right, y, floor float32, units int) {
	for _, x := range [...]float32{left, right} {
		for at := y + 4; at < floor-4; at += 9 {
			s.Add(draw.Line(x, at, x, at+4).Stroke(2, draw.Ink))
		}
	}
	switch thing {
	case LongPencil:
		s.Shape(Box(left, y-14, 16, 28), Red)
		s.Shape(Box(left+16, y-14, right-left-46, 28), Yellow)
		s.Add(draw.Line(left+22, y, right-36, y).Stroke(Pen, Orange))
		s.Shape(draw.Line(right-30, y-14, right, y, right-30, y+14), Cream)
		s.Add(draw.Line(right-13, y-5, right-2, y, right-13, y+5).Closed().Fill(Dark))
	case LongCaterpillar:
		s.caterpillar(left, right, y, units)
	case LongBrush:
		neck := right - 52
		s.Shape(draw.Line(left, y-5, neck-8, y-12, neck, y-11, neck, y+11, neck-8, y+12, left, y+5), Blue)
		s.Shape(draw.Line(right-36, y-11, right-27, y-16, right-17, y-14, right, y, right-17, y+14, right-27, y+16, right-36, y+11), Orange)
		s.Add(draw.Line(right-18, y-12, right-2, y, right-18, y+12, right-15, y+4, right-21, y-2).Closed().Fill(Red))
		s.Shape(Box(neck, y-12, 17, 24), Cream)
		s.Add(draw.Line(neck+6, y-11, neck+6, y+11).Stroke(1.5, Dark))
	default:
		nose := min((right-left)/3, 50)
		s.Shape(draw.Line(left, y-30, left+nose/2, y-30, left+nose, y-18, left+nose, y+18, left+nose/2, y+30, left, y+30, left+9, y), Red)
		s.Shape(Box(left+14, y-18, right-left-14-nose, 36), Blue)
		s.Shape(draw.Line(right-nose, y-18, right-nose/2, y-13, right, y, right-nose/2, y+13, right-nose, y+18), Red)
		if right-left >= 70 {
			s.Shape(draw.Circle(right-nose-19, y, 8), Yellow)
		}
	}
}

func (s *Sheet) caterpillar(left, right, y float32, segments int) {
	length := (right - left) / float32(segments)
	s.Line(right-26, y-14, right-30, y-30)
	s.Line(right-16, y-12, right-11, y-28)
	for i := range segments {
		s.Shape(ovalPath(left+length*(float32(i)+0.5), y, length/2, 21), Green)
	}
	s.Add(draw.Circle(right-17, y-5, 5.5).Fill(Cream), draw.Circle(right-16, y-5, 3).Fill(Dark))
	s.Add(draw.Arc(right-17, y+1, 8, 40, 130).Stroke(2, Dark))
}

func ovalPath(x, y, across, down float32) draw.Path {
	path := draw.Circle(0, 0, 1)
	for i, point := range path {
		path[i] = draw.Vec{X: x + point.X*across, Y: y + point.Y*down}
	}
	return path
}

// CubeRow is a row of up to twelve cubes, with a thing that lies along some of them.
type CubeRow struct {
	Thing               LongThing
	Cubes, From, Length int
	// Counted numbers the cubes under the thing.
	Counted bool
}

// Picture draws the row as a wide picture.
func (r CubeRow) Picture() *quiz.Picture {
	const side, top = 58, 76
	width := max(side*float32(r.Cubes)+20, CompactWorking.X+20)
	sheet := New(width, top+side+4)
	x := func(cube int) float32 { return width/2 + side*(float32(cube)-float32(r.Cubes)/2) }
	sheet.longThing(r.Thing, x(r.From), x(r.From+r.Length), 34, top, r.Length)
	for i := range r.Cubes {
		isUnder, fill := i >= r.From && i < r.From+r.Length, [...]draw.Color{Blue, Violet}[i%2]
		if r.Counted && isUnder {
			sheet.Shape(Box(x(i), top, side, side), Green)
			sheet.LabelIn(kit.Numeral(i-r.From+1), x(i)+side/2, top+side/2, 30, Dark)
			continue
		}
		sheet.Shape(Box(x(i), top, side, side), fill)
		sheet.Add(draw.Circle(x(i)+side/2, top+side/2, 13).Fill(fill.Mix(Cream, 0.4)))
	}
	return sheet.Done(kit.Say("measures.cubes.picture", r.Thing.name(), strings.Repeat(" ●", r.Length)[1:]))
}

// CubeChip draws up to eight cubes for a chip.
func CubeChip(cubes int) *quiz.Picture {
	const side = 18
	sheet := New(OnChip.X, 40)
	for i := range cubes {
		sheet.Shape(Box(3+side*float32(i), 11, side, side), [...]draw.Color{Blue, Violet}[i%2])
	}
	return sheet.Done(kit.Say("measures.cubes.chip", strings.Repeat(" ●", cubes)[1:]))
}

// Ruler is a ruler with a thing that lies along it. From and To are in millimetres.
type Ruler struct {
	Thing       LongThing
	Centimetres int
	From, To    int
	// Fine marks the millimetres, and Shaded colours the centimetres beside the thing.
	Fine, Shaded bool
}

// Picture draws the ruler as a wide picture.
func (r Ruler) Picture() *quiz.Picture {
	const width, top, height, zero, length = 760, 72, 72, 26, 660
	sheet := New(width, top+height+4)
	x := func(mm int) float32 { return zero + length*float32(mm)/float32(10*r.Centimetres) }
	sheet.longThing(r.Thing, x(r.From), x(r.To), 34, top, max((r.To-r.From+5)/10, 1))
	sheet.Shape(draw.Rounded(3, top, width-6, height, 6), Cream)
	for from := r.From; from < r.To && r.Shaded; from += 10 {
		fill := [...]draw.Color{Green, Green.Mix(Cream, 0.5)}[from/10%2]
		if from+10 > r.To {
			fill = Orange
		}
		sheet.Add(Box(x(from), top+2, x(min(from+10, r.To))-x(from), 26).Fill(fill))
	}
	for mm := range 10*r.Centimetres + 1 {
		switch {
		case mm%10 == 0:
			sheet.Add(draw.Line(x(mm), top+2, x(mm), top+32).Stroke(2.5, Dark))
			sheet.LabelIn(kit.Numeral(mm/10), x(mm), top+51, 24, Dark)
		case r.Fine && mm%5 == 0:
			sheet.Add(draw.Line(x(mm), top+2, x(mm), top+24).Stroke(2, Dark))
		case r.Fine:
			sheet.Add(draw.Line(x(mm), top+2, x(mm), top+15).Stroke(1.5, Dark))
		}
	}
	sheet.LabelIn("cm", width-30, top+51, 20, Dark)
	if r.To%10 != 0 {
		return sheet.Done(kit.Say("measures.ruler.picture-mm", r.To%10, r.Thing.name(), r.From/10, r.To/10))
	}
	return sheet.Done(kit.Say("measures.ruler.picture", r.Thing.name(), r.From/10, r.To/10))
}
