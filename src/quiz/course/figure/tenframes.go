package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// TenFrames is one or two frames of ten, filled in order: First, then Second, then Wanted.
type TenFrames struct {
	// Thing is what the First and the Second are, the Second on a tile. After round counters, the Second
	// are square ones. The Wanted are empty rings.
	Thing                 Thing
	First, Second, Wanted int
	// Crossed is how many of the First, from the end, are taken away.
	Crossed int
	// Apart starts the Second in a frame of their own.
	Apart bool
	// Numbered writes 1, 2, 3 on the Second. CountsOn makes those numbers follow the First.
	Numbered, CountsOn bool
}

// Picture draws the frames, which fit CompactQuestion.
func (f TenFrames) Picture() *quiz.Picture { return f.drawn(CompactQuestion) }

// Large draws the frames as large as fits CompactWorking.
func (f TenFrames) Large() *quiz.Picture { return f.drawn(CompactWorking) }

// OnChip draws the frames for a chip.
func (f TenFrames) OnChip() *quiz.Picture { return f.drawn(OnChip) }

func (f TenFrames) drawn(room draw.Vec) *quiz.Picture {
	secondFrom := f.First
	if f.Apart {
		secondFrom = 10
	}
	filled := secondFrom + f.Second
	frames, gap := max((filled+f.Wanted+9)/10, 1), room.Y/20
	cell := min((room.X-4)/5, (room.Y-4-gap*float32(frames-1))/float32(2*frames))
	sheet := New(min(5*cell+4, room.X), min(float32(frames)*(2*cell+gap)-gap+4, room.Y))
	var marks []string
	for i := range 10 * frames {
		left, top := 2+cell*float32(i%5), 2+cell*float32(i/5)+gap*float32(i/10)
		if i%10 == 0 {
			sheet.tenFrame(left, top, cell)
			marks = append(marks, "|")
		}
		x, y, size, mark := left+cell/2, top+cell/2, cell*0.84, "○"
		paint, isCrossed := sheet.Thing, i < filled && i >= filled-f.Crossed
		if isCrossed {
			paint = sheet.TakenAway
		}
		switch {
		case i < f.First:
			paint(f.Thing, x, y, size)
			mark = "●"
		case i >= secondFrom && i < filled:
			f.drawSecond(sheet, i-secondFrom+1, draw.Vec{X: x, Y: y}, cell)
			mark = "■"
		case i >= filled && i < filled+f.Wanted:
			sheet.Add(draw.Circle(x, y, size*0.4).Stroke(Pen, Yellow))
			mark = "?"
		}
		if isCrossed {
			mark = "×"
		}
		marks = append(marks, mark)
	}
	return sheet.Done(kit.Say("number.frames", strings.Join(marks[1:], " ")))
}

// drawSecond draws the nth of the Second in its cell.
func (f TenFrames) drawSecond(sheet *Sheet, n int, at draw.Vec, cell float32) {
	isLabelled, size := f.CountsOn || f.Numbered, cell*0.44
	if f.Thing == RoundCounter {
		sheet.Thing(SquareCounter, at.X, at.Y, cell*0.84)
	} else {
		sheet.Add(draw.Rounded(at.X-cell*0.46, at.Y-cell*0.46, cell*0.92, cell*0.92, cell*0.12).Fill(Yellow.Fade(0.3)))
		sheet.Thing(f.Thing, at.X, at.Y, cell*0.84)
		if isLabelled { // in a corner, so that the thing still shows
			at, size = at.Add(draw.Vec{X: cell * 0.25, Y: cell * 0.25}), cell*0.3
			sheet.Add(draw.Circle(at.X, at.Y, cell*0.24).Fill(Dark), draw.Circle(at.X, at.Y, cell*0.22).Fill(Cream))
		}
	}
	if f.CountsOn {
		n += f.First
	}
	if isLabelled {
		sheet.LabelIn(kit.Numeral(n), at.X, at.Y+1, size, Dark)
	}
}

func (s *Sheet) tenFrame(x, y, cell float32) {
	s.Add(Box(x, y, 5*cell, 2*cell).Fill(Blue.Fade(0.12)), draw.Line(x, y+cell, x+5*cell, y+cell).Stroke(2, Faint))
	for column := float32(1); column < 5; column++ {
		s.Add(draw.Line(x+column*cell, y, x+column*cell, y+2*cell).Stroke(2, Faint))
	}
	s.Add(Box(x, y, 5*cell, 2*cell).Stroke(min(Pen, cell/12), draw.Ink))
}
