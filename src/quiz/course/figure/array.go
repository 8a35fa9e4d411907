package figure

import (
	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Array is rows of counters, in bands that show how a product is split.
type Array struct {
	Columns int
	Bands   []ArrayBand
}

// ArrayBand is some rows of an Array, with a label on their right.
type ArrayBand struct {
	Rows  int
	Label string
	// Short is how many counters its last row lacks.
	Short int
	// IsTaken crosses its counters out.
	IsTaken bool
}

// Picture draws the array as a compact working, with the length of a row above it.
func (a Array) Picture() *quiz.Picture {
	const left, right, top, gap, widestPitch = 44, 84, 44, 8, 60
	rows := 0
	for _, band := range a.Bands {
		rows += band.Rows
	}
	gaps := gap * float32(len(a.Bands))
	pitch := min((CompactWorking.X-left-right-1)/float32(a.Columns), (CompactWorking.Y-top-gaps-1)/float32(rows), widestPitch)
	width := pitch * float32(a.Columns)
	sheet := New(left+width+right, top+gaps+pitch*float32(rows))
	sheet.spanAbove(left+2, left+width-2, top-6, kit.Numeral(a.Columns))
	y := float32(top)
	for i, band := range a.Bands {
		height, fill := pitch*float32(band.Rows), [...]draw.Color{Blue, Yellow}[i%2]
		for n := range band.Rows*a.Columns - band.Short {
			sheet.arrayCounter(left+pitch*(float32(n%a.Columns)+0.5), y+pitch*(float32(n/a.Columns)+0.5), pitch*0.38, fill, band.IsTaken)
		}
		if band.Rows > 1 {
			sheet.LabelIn(kit.Numeral(band.Rows), left/2-2, y+height/2, 26, draw.Ink)
		}
		if band.Label != "" {
			edge := left + width + 4
			sheet.Line(edge, y+3, edge+7, y+3, edge+7, y+height-3, edge, y+height-3)
			sheet.LabelIn(band.Label, edge+44, y+height/2, 24, draw.Ink)
		}
		y += height + gap
	}
	return sheet.Done(kit.Say("times.figure.array", rows, a.Columns))
}

func (s *Sheet) arrayCounter(x, y, radius float32, fill draw.Color, isTaken bool) {
	if !isTaken {
		s.Add(draw.Circle(x, y, radius).Fill(fill))
		return
	}
	s.Add(draw.Circle(x, y, radius-1).Stroke(2, Red), draw.Line(x-radius, y+radius, x+radius, y-radius).Stroke(2, Red))
}

// spanAbove draws a bracket whose ends point down to y, with a label over it.
func (s *Sheet) spanAbove(from, to, y float32, label string) {
	s.Line(from, y, from, y-7, to, y-7, to, y)
	s.LabelIn(label, (from+to)/2, y-24, 26, draw.Ink)
}

// spanBelow draws a bracket whose ends point up to y, with a label under it.
func (s *Sheet) spanBelow(from, to, y float32, label string) {
	s.Line(from, y, from, y+7, to, y+7, to, y)
	s.LabelIn(label, (from+to)/2, y+25, 26, draw.Ink)
}

// ArrayOnChip draws rows of counters for a chip.
func ArrayOnChip(rows, columns int) *quiz.Picture {
	pitch := min(OnChip.X/float32(columns), OnChip.Y/float32(rows), 24)
	sheet := New(OnChip.X, OnChip.Y)
	left, top := (OnChip.X-pitch*float32(columns))/2, (OnChip.Y-pitch*float32(rows))/2
	for n := range rows * columns {
		sheet.Add(draw.Circle(left+pitch*(float32(n%columns)+0.5), top+pitch*(float32(n/columns)+0.5), pitch*0.37).Fill(draw.Ink))
	}
	return sheet.Done(kit.Say("times.figure.array", rows, columns))
}

// PowerBlock draws a square of tiles for a power of 2, or a cube of blocks for a power of 3.
func PowerBlock(side, power int) *quiz.Picture {
	const left, margin = 48, 40
	size, depth := float32(240), float32(0)
	if power == 3 {
		size, depth = 176, 72
	}
	top, pitch, slant := 6+depth, size/float32(side), depth/float32(side)
	right, bottom := left+size, top+size
	sheet := New(right+depth+margin, bottom+margin)
	rule := func(xy ...float32) { sheet.Add(draw.Line(xy...).Stroke(1.5, Dark)) }
	sheet.Shape(Box(left, top, size, size), Blue)
	if power == 3 {
		sheet.Shape(draw.Line(left, top, left+depth, top-depth, right+depth, top-depth, right, top), Yellow)
		sheet.Shape(draw.Line(right, top, right+depth, top-depth, right+depth, bottom-depth, right, bottom), Violet)
		sheet.Label(kit.Numeral(side), right+depth/2+22, bottom-depth/2+14)
	}
	for i := 1; i < side; i++ {
		along, back := pitch*float32(i), slant*float32(i)
		rule(left+along, bottom, left+along, top, left+along+depth, top-depth)
		rule(left, top+along, right, top+along, right+depth, top+along-depth)
		if power == 3 {
			rule(left+back, top-back, right+back, top-back, right+back, bottom-back)
		}
	}
	sheet.Label(kit.Numeral(side), left-24, top+size/2)
	sheet.Label(kit.Numeral(side), left+size/2, bottom+22)
	if power == 3 {
		return sheet.Done(kit.Say("times.figure.cube", side))
	}
	return sheet.Done(kit.Say("times.figure.array", side, side))
}
