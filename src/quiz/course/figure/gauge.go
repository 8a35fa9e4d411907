package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// GaugeKind is an instrument with a scale.
type GaugeKind int

// The instruments, and their number.
const (
	GaugeJug GaugeKind = iota
	GaugeDial
	GaugeThermometer
	GaugeKinds
)

// GaugeMarks is how many steps a scale has.
const GaugeMarks = 10

// Gauge is an instrument that reads one of its marks.
type Gauge struct {
	Kind GaugeKind
	Unit string
	// Labels has an entry for each mark from the lowest, which is empty for one that shows no number.
	Labels  [GaugeMarks + 1]string
	Reading int
}

// Picture draws the instrument for a question.
func (g Gauge) Picture() *quiz.Picture { return g.drawn(CompactQuestion.Y) }

// Large draws the instrument with room for a number at every mark.
func (g Gauge) Large() *quiz.Picture { return g.drawn(CompactWorking.Y) }

func (g Gauge) drawn(height float32) *quiz.Picture {
	sheet := New(height+50, height)
	switch g.Kind {
	case GaugeJug:
		g.drawJug(sheet, height)
	case GaugeThermometer:
		g.drawThermometer(sheet, height)
	default:
		g.drawDial(sheet, height)
	}
	marks := make([]string, len(g.Labels))
	for i, label := range g.Labels {
		marks[i] = label
		if label == "" {
			marks[i] = "|"
		}
	}
	marks[g.Reading] = "↓" + g.Labels[g.Reading]
	kind := [...]words.ID{"measures.gauge.jug", "measures.gauge.dial", "measures.gauge.thermometer"}[g.Kind]
	return sheet.Done(kit.Say("measures.gauge.picture", kind, g.Unit, strings.Join(marks, " ")))
}

func (g Gauge) drawJug(sheet *Sheet, height float32) {
	const left, top = 76, 6
	right, bottom := height-12, height-14
	sheet.Add(draw.Arc(right, height*0.42, 46, -90, 90).Stroke(11, Violet))
	body := draw.Line(left-20, top, right, top, right, bottom, left, bottom, left, top+16)
	sheet.Add(body.Closed().Fill(Cream))
	level := gaugeLevel(g.Reading, bottom, top+24)
	sheet.Add(Box(left, level, right-left, bottom-level).Fill(Blue))
	g.drawMarks(sheet, left, bottom, top+24)
	sheet.Shape(body, draw.Color{})
	sheet.LabelIn(g.Unit, right-24, top+13, 20, Dark)
}

func (g Gauge) drawThermometer(sheet *Sheet, height float32) {
	const left, top = 116, 16
	bottom := height - 36
	sheet.Shape(draw.Rounded(left, 3, 72, height-6, 14), Cream)
	sheet.Add(draw.Line(left+48, top-2, left+48, bottom).Stroke(14, Faint), draw.Circle(left+48, bottom+14, 14).Fill(clockHourColor))
	level := gaugeLevel(g.Reading, bottom, top)
	sheet.Add(Box(left+41, level, 14, bottom+8-level).Fill(clockHourColor))
	g.drawMarks(sheet, left, bottom, top)
	sheet.Label(g.Unit, left+98, top+4)
}

func gaugeLevel(mark int, bottom, top float32) float32 {
	return bottom + (top-bottom)*float32(mark)/GaugeMarks
}

func (g Gauge) drawMarks(sheet *Sheet, left, bottom, top float32) {
	for mark, label := range g.Labels {
		y, from := gaugeLevel(mark, bottom, top), left+16
		if label != "" {
			from = left + 2
			sheet.Label(label, left-28, y)
		}
		if g.Kind == GaugeJug {
			sheet.Add(draw.Line(left+2, y, 2*left+42-from, y).Stroke(2.5, Dark))
		} else {
			sheet.Add(draw.Line(from, y, left+40, y).Stroke(2.5, Dark))
		}
	}
}

func (g Gauge) drawDial(sheet *Sheet, height float32) {
	const sweep = 280
	radius := height/2 - 19
	centre := draw.Vec{X: height/2 + 25, Y: height - radius - 8}
	sheet.Shape(draw.Line(centre.X-radius-24, 3, centre.X+radius+24, 3, centre.X+radius, 16, centre.X-radius, 16), Yellow)
	sheet.Shape(draw.Rounded(centre.X-radius-12, 22, 2*radius+24, height-25, 26), Red)
	sheet.Shape(draw.Circle(centre.X, centre.Y, radius), Cream)
	angle := func(mark int) float32 { return sweep * (float32(mark)/GaugeMarks - 0.5) }
	for mark, label := range g.Labels {
		sheet.Add(draw.Path{clockPoint(centre, radius-14, angle(mark)), clockPoint(centre, radius-2, angle(mark))}.Stroke(Pen, Dark))
		if label != "" {
			at := clockPoint(centre, radius-33, angle(mark))
			sheet.LabelIn(label, at.X, at.Y, 20, Dark)
		}
	}
	sheet.LabelIn(g.Unit, centre.X, centre.Y+radius-20, 20, Dark)
	reach := radius - 18
	if g.Labels[g.Reading] != "" {
		reach = radius - 52
	}
	sheet.Add(draw.Path{centre, clockPoint(centre, reach, angle(g.Reading))}.Stroke(5, clockHourColor), draw.Circle(centre.X, centre.Y, 7).Fill(Dark))
}
