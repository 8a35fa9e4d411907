package figure

import (
	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Thermometer lies on its side, with ten marks each side of zero and a number at every fifth.
type Thermometer struct {
	// Step is the degrees from one mark to the next.
	Step, Reading int
}

// Picture draws the thermometer, which fits WideQuestion.
func (t Thermometer) Picture() *quiz.Picture {
	const zero, mark, middle = 392, 29, 44
	x := func(degrees int) float32 { return zero + mark*float32(degrees)/float32(t.Step) }
	sheet := New(WideQuestion.X, 128)
	sheet.Shape(draw.Arc(44, middle, 34, 32, 328).Then(draw.Arc(694, middle, 18, 270, 450)), Cream)
	sheet.Add(draw.Circle(44, middle, 25).Fill(Red), Box(44, middle-9, x(t.Reading)-44, 18).Fill(Red))
	for i := -10; i <= 10; i++ {
		at, reach := x(i*t.Step), float32(30)
		if i%5 == 0 {
			reach = 42
			sheet.LabelIn(kit.Numeral(i*t.Step), at, middle+62, LabelSize+4, draw.Ink)
		}
		sheet.Add(draw.Line(at, middle+2, at, middle+18).Stroke(1.5, Dark))
		sheet.Line(at, middle+18, at, middle+reach)
	}
	sheet.LabelIn("°C", 738, middle, LabelSize+4, draw.Ink)
	if t.Reading < 0 {
		return sheet.Done(kit.Say("number.thermometer.below", -t.Reading/t.Step, t.Step))
	}
	return sheet.Done(kit.Say("number.thermometer.above", t.Reading/t.Step, t.Step))
}
