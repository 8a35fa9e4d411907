package figure

import (
	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// HundredSquares draws up to 200 hundredths, column by column, to fit CompactQuestion.
func HundredSquares(shaded int) *quiz.Picture { return hundredSquares(shaded, CompactQuestion, Blue) }

// SplitHundredSquares is HundredSquares for CompactWorking, with the column that is not full in its own colour.
func SplitHundredSquares(shaded int) *quiz.Picture {
	return hundredSquares(shaded, CompactWorking, Yellow)
}

func hundredSquares(shaded int, room draw.Vec, loose draw.Color) *quiz.Picture {
	const gap = 12
	squares := max((shaded+99)/100, 1)
	side := min(room.X/float32(squares)-gap, room.Y-4)
	sheet := New((side+gap)*float32(squares), side+4)
	for square := range squares {
		box := draw.XYWH(gap/2+(side+gap)*float32(square), 2, side, side)
		count, cell := min(shaded-100*square, 100), side/10
		full := cell * float32(count/10)
		if count >= 10 {
			sheet.Add(Box(box.X, box.Y, full, side).Fill(Blue))
		}
		if count%10 > 0 {
			sheet.Add(Box(box.X+full, box.Y, cell, cell*float32(count%10)).Fill(loose))
		}
		for i := 1; i < 10; i++ {
			along, width := cell*float32(i), float32(1.2)
			if i == 5 {
				width = 2.5
			}
			sheet.Add(
				draw.Line(box.X+along, box.Y, box.X+along, box.Bottom()).Stroke(width, draw.Ink),
				draw.Line(box.X, box.Y+along, box.Right(), box.Y+along).Stroke(width, draw.Ink),
			)
		}
		sheet.Shape(Box(box.X, box.Y, side, side), draw.Color{})
	}
	return sheet.Done(kit.Say("decimals.figure.square", shaded/10, shaded%10))
}
