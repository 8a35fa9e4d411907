package figure

import (
	"math"
	"strconv"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// Clock is a clock with hands. It shows that many minutes after midnight.
type Clock int

// The hands are deeper in colour than the fills, to stand out on a cream face.
var clockHourColor, clockMinuteColor = draw.Hex(0xD62F3F), draw.Hex(0x1763C6)

const clockRadius = 104

// Picture draws the clock for a question.
func (c Clock) Picture() *quiz.Picture {
	const middle = clockRadius + 3
	sheet := New(2*middle, 2*middle)
	c.drawFace(sheet, draw.Vec{X: middle, Y: middle}, clockRadius)
	c.drawHands(sheet, draw.Vec{X: middle, Y: middle}, clockRadius)
	return sheet.Done(c.description())
}

// Until draws this clock, an arrow, and a later one.
func (c Clock) Until(later Clock) *quiz.Picture {
	const radius, width = 89, 400
	sheet := New(width, 2*radius+6)
	for i, clock := range [...]Clock{c, later} {
		centre := draw.Vec{X: radius + 2 + float32(i)*(width-2*radius-4), Y: radius + 3}
		clock.drawFace(sheet, centre, radius)
		clock.drawHands(sheet, centre, radius)
	}
	sheet.Add(draw.Line(-12, -4, 0, -4, 0, -11, 13, 0, 0, 11, 0, 4, -12, 4).Place(1, width/2, radius+3).Blob(2, Orange))
	return sheet.Done(kit.Say("measures.clock.two", c.description(), later.description()))
}

// Chip draws the clock small. Its 12, 3, 6 and 9 are strokes, as a chip has no labels.
func (c Clock) Chip() *quiz.Picture {
	const radius = 37
	centre := draw.Vec{X: radius + 1, Y: radius + 1}
	sheet := New(2*centre.X, 2*centre.Y)
	sheet.Add(draw.Circle(centre.X, centre.Y, radius).Fill(draw.Hex(0xFFFFFF)), draw.Circle(centre.X, centre.Y, radius).Stroke(2, Dark))
	six := draw.Line(2, -5, -1, -3).Then(draw.Arc(0, 1.8, 3.1, 190, -170))
	numerals := map[int][]draw.Path{
		0: {draw.Line(-5.5, -3.5, -3.5, -5, -3.5, 5), draw.Arc(3, -2.3, 2.7, 190, 400).Then(draw.Line(0.3, 5, 6, 5))},
		3: {draw.Arc(0, -2.6, 2.4, 210, 450).Then(draw.Arc(0, 2.4, 2.7, 270, 510))},
		6: {six},
		9: {six.Place(-1, 0, 0)},
	}
	for hour := range 12 {
		at := clockPoint(centre, 29, float32(hour)*30)
		if numerals[hour] == nil {
			sheet.Add(draw.Circle(at.X, at.Y, 1.7).Fill(Dark))
		}
		for _, stroke := range numerals[hour] {
			sheet.Add(stroke.Place(1, at.X, at.Y).Stroke(1.6, Dark))
		}
	}
	c.drawHands(sheet, centre, radius+2)
	return sheet.Done(c.description())
}

// Explained draws the clock with its hands named, and the minutes that have passed shaded and counted in fives.
func (c Clock) Explained() *quiz.Picture {
	const keyX = 352
	centre := draw.Vec{X: 140, Y: 140}
	sheet := New(410, 280)
	c.drawFace(sheet, centre, clockRadius)
	minutes := int(c) % 60
	if minutes > 0 {
		swept := draw.Arc(centre.X, centre.Y, clockRadius-6, -90, float32(6*minutes-90))
		sheet.Add(swept.Then(draw.Path{centre}).Closed().Fill(Blue.Fade(0.35)))
	}
	for passed := min(5, minutes); passed <= minutes; passed += 5 {
		at := clockPoint(centre, clockRadius+20, float32(6*passed))
		sheet.LabelIn(strconv.Itoa(passed/10)+strconv.Itoa(passed%10), at.X, at.Y, 20, Blue)
	}
	sheet.Add(draw.Rounded(keyX-56, 72, 112, 136, 12).Fill(Cream))
	sheet.Add(draw.Line(keyX-20, 94, keyX+20, 94).Stroke(9, clockHourColor), draw.Line(keyX-34, 156, keyX+34, 156).Stroke(5, clockMinuteColor))
	sheet.Caption(kit.Say("measures.clock.hour"), keyX, 119, 104, Dark)
	sheet.Caption(kit.Say("measures.clock.minutes"), keyX, 179, 104, Dark)
	c.drawHands(sheet, centre, clockRadius)
	return sheet.Done(c.description())
}

// clockPoint is at an angle in degrees clockwise from 12.
func clockPoint(centre draw.Vec, radius, degrees float32) draw.Vec {
	return centre.Add(draw.Polar(radius, (degrees-90)*math.Pi/180))
}

func (Clock) drawFace(sheet *Sheet, centre draw.Vec, radius float32) {
	sheet.Shape(draw.Circle(centre.X, centre.Y, radius), Yellow)
	sheet.Add(draw.Circle(centre.X, centre.Y, radius-6).Fill(Cream))
	for minute := range 60 {
		inner, width := radius-10, float32(1.2)
		if minute%5 == 0 {
			inner, width = radius-13, 2.6
		}
		degrees := float32(6 * minute)
		sheet.Add(draw.Path{clockPoint(centre, inner, degrees), clockPoint(centre, radius-7, degrees)}.Stroke(width, Dark))
	}
	for hour := 1; hour <= 12; hour++ {
		at := clockPoint(centre, radius-25, float32(30*hour))
		sheet.LabelIn(strconv.Itoa(hour), at.X, at.Y, max(radius/5, 18), Dark)
	}
}

func (c Clock) drawHands(sheet *Sheet, centre draw.Vec, radius float32) {
	pen := 2 + radius/16
	sheet.Add(
		draw.Path{centre, clockPoint(centre, radius*0.39, float32(c%720)/2)}.Stroke(pen*1.1, clockHourColor),
		draw.Path{centre, clockPoint(centre, radius*0.61, float32(c%60)*6)}.Stroke(pen*0.6, clockMinuteColor),
		draw.Circle(centre.X, centre.Y, pen*0.7).Fill(Dark),
	)
}

func (c Clock) description() words.Phrase {
	onDial := func(n int) int { return (n+11)%12 + 1 }
	hour, minutes := int(c)/60, int(c)%60
	if minutes == 0 {
		return kit.Say("measures.clock.on", onDial(hour))
	}
	return kit.Say("measures.clock.between", onDial(hour), onDial(hour+1), minutes/5)
}
