package figure

import (
	"math"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Angles are in degrees, anticlockwise from the right, as at school.

func angleRay(degrees float32) draw.Vec { return draw.Polar(1, -degrees*math.Pi/180) }

func angleWedge(vertex draw.Vec, radius, from, size float32) draw.Path {
	return draw.Arc(vertex.X, vertex.Y, radius, -from, -from-size).Then(draw.Path{vertex}).Closed()
}

// Angle is two arms, of which the first points at From.
type Angle struct{ From, Size int }

// Picture draws the angle for a question.
func (a Angle) Picture() *quiz.Picture { return a.drawn(draw.Vec{X: 340, Y: 210}, false) }

// Chip draws the angle for a chip.
func (a Angle) Chip() *quiz.Picture { return a.drawn(draw.Vec{X: 130, Y: OnChip.Y}, false) }

// Compared draws the angle over a square corner.
func (a Angle) Compared() *quiz.Picture { return a.drawn(draw.Vec{X: 400, Y: 260}, true) }

func (a Angle) drawn(size draw.Vec, isCompared bool) *quiz.Picture {
	const wedge, corner = 0.34, 0.6
	sheet, from := New(size.X, size.Y), float32(a.From)
	first, second, upright := angleRay(from), angleRay(from+float32(a.Size)), angleRay(from+90)
	square := draw.Path{{}, first.Scale(corner), first.Add(upright).Scale(corner), upright.Scale(corner)}
	all := Corners(angleWedge(draw.Vec{}, wedge, from, float32(a.Size)).Then(draw.Path{first, second}))
	if isCompared {
		all = append(all, square...)
	}
	scale, dx, dy := all.fitting(draw.XYWH(0, 0, size.X, size.Y).Inset(5, 5))
	vertex := draw.Vec{X: dx, Y: dy}
	if isCompared {
		square = square.Place(scale, dx, dy).Closed()
		sheet.Add(square.Fill(Blue.Fade(0.4)), square.Stroke(2, Blue))
		place := first.Scale(0.78).Add(upright.Scale(0.55)) // clear of the second arm
		if a.Size < 58 {
			place = first.Scale(0.25).Add(upright.Scale(0.84))
		}
		at := vertex.Add(place.Scale(scale * corner))
		sheet.Label("90°", at.X, at.Y)
	}
	sheet.Add(angleWedge(vertex, wedge*scale, from, float32(a.Size)).Fill(Orange))
	sheet.Add(draw.Path{first, {}, second}.Place(scale, dx, dy).Stroke(2+size.Y/60, draw.Ink))
	// A screen reader cannot show an opening, but it can say it as two hands on a clock.
	minute := func(degrees int) int { return (810 - degrees) % 360 / 6 }
	return sheet.Done(kit.Say("shape.angle.picture", minute(a.From+a.Size), minute(a.From)))
}

// AngleFan is angles side by side about a point, which together make a right angle, a line or a whole turn.
type AngleFan struct {
	Sizes  []int
	Labels []string
}

// Picture draws the angles as a compact picture.
func (f AngleFan) Picture() *quiz.Picture {
	total := 0
	for _, size := range f.Sizes {
		total += size
	}
	sheet := New(CompactQuestion.X, CompactQuestion.Y)
	vertex, arm, wedge, labelled := draw.Vec{X: 200, Y: 202}, float32(192), float32(56), float32(100)
	kind := kit.Say("shape.fan.line")
	switch total {
	case 90:
		vertex.X, wedge, labelled, kind = 110, 84, 130, kit.Say("shape.fan.corner")
	case 360:
		vertex.Y, arm, wedge, labelled, kind = 108, 104, 34, 68, kit.Say("shape.fan.point")
	}
	from, arms := float32(0), []draw.Layer{draw.Path{vertex, vertex.Add(draw.Vec{X: arm})}.Stroke(4, draw.Ink)}
	for i, size := range f.Sizes {
		sheet.Add(angleWedge(vertex, wedge, from, float32(size)).Fill([...]draw.Color{Blue, Orange, Green, Violet}[i]))
		at := vertex.Add(angleRay(from + float32(size)/2).Scale(labelled))
		sheet.LabelIn(f.Labels[i], at.X, at.Y, 24, draw.Ink)
		from += float32(size)
		arms = append(arms, draw.Path{vertex, vertex.Add(angleRay(from).Scale(arm))}.Stroke(4, draw.Ink))
	}
	if total == 90 {
		sheet.rightAngleMark(vertex, draw.Vec{X: 1.5}, draw.Vec{Y: -1.5}, Dark)
	}
	sheet.Add(arms...)
	return sheet.Done(kit.Say("shape.fan.picture", kind, strings.Join(f.Labels, ", ")))
}

// Protractor is an angle under a protractor, with one arm along its base.
type Protractor struct {
	Size int
	// FromLeft has that arm point left. BothScales numbers the protractor from each end.
	FromLeft, BothScales bool
	// Swept shades the angle.
	Swept bool
}

// Picture draws the protractor as a compact picture.
func (p Protractor) Picture() *quiz.Picture {
	const radius, outer, inner, arm = 184, 150, 108, 196
	sheet, vertex := New(CompactQuestion.X, CompactQuestion.Y), draw.Vec{X: 200, Y: 199}
	base, way := float32(0), float32(1)
	if p.FromLeft {
		base, way = 180, -1
	}
	at := func(reach, degrees float32) draw.Vec { return vertex.Add(angleRay(degrees).Scale(reach)) }
	sheet.Shape(draw.Arc(vertex.X, vertex.Y, radius, 180, 360).Then(draw.Line(vertex.X+radius, vertex.Y+15, vertex.X-radius, vertex.Y+15)), Cream)
	swept := float32(40)
	if p.Swept {
		swept = radius - 2
	}
	sheet.Add(angleWedge(vertex, swept, base, way*float32(p.Size)).Fill(Orange.Fade(0.6)))
	for degrees := 0; degrees <= 180; degrees += 5 {
		turn, length := float32(degrees), float32(15)
		if degrees%10 != 0 {
			length = 8
		}
		sheet.Add(draw.Path{at(radius-length, turn), at(radius-1, turn)}.Stroke(1.2+length/16, Dark))
		if degrees%30 != 0 {
			continue
		}
		// The numbers at the ends are lifted clear of the arm.
		number := func(reach float32, value int, color draw.Color) {
			place := at(reach, turn)
			sheet.LabelIn(kit.Numeral(value), place.X, min(place.Y, vertex.Y-12), 18, color)
		}
		if p.BothScales || p.FromLeft {
			number(outer, 180-degrees, Dark)
		}
		if p.BothScales {
			number(inner, degrees, clockMinuteColor)
		} else if !p.FromLeft {
			number(outer, degrees, Dark)
		}
	}
	sheet.Add(draw.Path{at(arm, base), vertex, at(arm, base+way*float32(p.Size))}.Stroke(Pen, clockHourColor))
	return sheet.Done(kit.Say("shape.protractor.picture", p.Size%30/5, p.Size/30*30))
}
