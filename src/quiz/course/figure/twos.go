package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// InTwos draws up to 20 things in ringed pairs, with an odd one left alone, within some room. Up to 10 are of one size.
func InTwos(t Thing, count int, room draw.Vec) *quiz.Picture {
	columns := (count + 1) / 2
	cell := min((room.X-2)/float32(max(columns, 5)), (room.Y-4)/2, 88)
	sheet := New(room.X, 2*cell+4)
	left := (room.X - cell*float32(columns)) / 2
	for i := range count {
		x := left + cell*float32(i/2)
		if i%2 == 0 && i+1 < count {
			ring := draw.Rounded(x+cell*0.04, 2, cell*0.92, 2*cell, cell*0.4)
			sheet.Add(ring.Fill(Blue.Fade(0.2)), ring.Stroke(2, Blue))
		}
		sheet.Thing(t, x+cell/2, 2+cell*(1.45-0.9*float32(i%2)), cell*0.8)
	}
	return sheet.Done(kit.Say("number.heap", t.Name(), strings.TrimSpace(strings.Repeat("(● ●) ", count/2)+Beads(count%2))))
}

// Ladybird has up to 10 spots on each wing. If counted, the spots are numbered. It fits CompactQuestion.
func Ladybird(spots int, counted bool) *quiz.Picture {
	const middle, waist = 150, 128
	sheet := New(2*middle, CompactQuestion.Y)
	sides := [...]float32{-1, 1}
	for _, side := range sides {
		sheet.Line(middle+side*14, 22, middle+side*30, 7, middle+side*44, 9)
		for _, leg := range [...]float32{-1, 0, 1} {
			sheet.Line(middle+side*90, waist+leg*40, middle+side*132, waist+leg*54, middle+side*144, waist+leg*58+12)
		}
	}
	sheet.Shape(draw.Circle(middle, 50, 35), Dark)
	sheet.Shape(draw.Rounded(middle-122, 46, 244, 167, 76), Red)
	sheet.Add(draw.Line(middle, 48, middle, 211).Stroke(4, Dark))
	perRow := [...]int{1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}[spots]
	wing := SpotsInRows(spots, perRow, draw.XYWH(6, waist-62, 100, 128), 46)
	for i, side := range sides {
		sheet.Add(draw.Circle(middle+side*13, 33, 8).Fill(Cream), draw.Circle(middle+side*12, 34, 4).Fill(Dark))
		for j, at := range wing.At {
			x := middle + at.X + 56*(side-1)
			sheet.Add(draw.Circle(x, at.Y, wing.Size*0.47).Fill(Dark))
			if counted {
				sheet.LabelIn(kit.Numeral(i*spots+j+1), x, at.Y, max(18, wing.Size*0.55), Cream)
			}
		}
	}
	return sheet.Done(kit.Say("adding.ladybird", Beads(spots)))
}
