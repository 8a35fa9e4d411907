package figure

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// PieChart has a slice for each name, clockwise from the top.
type PieChart struct {
	// Names are short words, which are written beside the slices.
	Names []words.ID
	// Shares are the slices' sizes. None is less than a tenth of their total.
	Shares []int
	// Labels, if set, are written on the slices. Without them, or if Divided, the rim is marked in shares.
	Labels  []string
	Divided bool
	// Large makes it fit CompactWorking, and not CompactQuestion.
	Large bool
}

// Picture draws the chart.
func (p PieChart) Picture() *quiz.Picture {
	room, total := chartRoom(p.Large), 0
	for _, share := range p.Shares {
		total += share
	}
	sheet, middle, radius := New(room.X, room.Y), room.Scale(0.5), min(room.Y/2-10, room.X/2-pieMargin)
	on := func(distance, shares float32) draw.Vec {
		return middle.Add(draw.Polar(distance, 2*math.Pi*(shares/float32(total)-0.25)))
	}
	degrees := func(shares int) float32 { return 360*float32(shares)/float32(total) - 90 }
	var said []words.Phrase
	from := 0
	for i, share := range p.Shares {
		slice := draw.Path{middle}.Then(draw.Arc(middle.X, middle.Y, radius, degrees(from), degrees(from+share)))
		sheet.Add(slice.Fill([...]draw.Color{Blue, Violet, Orange, Green}[i].Mix(Cream, 0.55)), slice.Closed().Stroke(Pen, Dark))
		centre := float32(from) + float32(share)/2
		sheet.pieName(p.Names[i], on(radius, centre), middle, radius)
		size := kit.Say("problems.pie.share", share, total)
		if p.Labels != nil {
			size = words.Literal(p.Labels[i])
			at := on(radius*0.68, centre)
			sheet.LabelIn(p.Labels[i], at.X, at.Y, radius*0.195, Dark)
		}
		said, from = append(said, kit.Say("number.heap", p.Names[i], size)), from+share
	}
	for mark := 0; mark < total && (p.Labels == nil || p.Divided); mark++ {
		sheet.Add(draw.Path{on(radius*0.86, float32(mark)), on(radius, float32(mark))}.Stroke(Pen, Dark))
		sheet.Add(draw.Path{on(radius+2, float32(mark)), on(radius+7, float32(mark))}.Stroke(Pen, draw.Ink))
	}
	return sheet.Done(kit.Say("problems.pie", chartList(said)))
}

// pieMargin is the room for names on each side of a pie.
const pieMargin = 102

// pieName writes to the left or the right of the pie, with a line to a point on its rim.
func (s *Sheet) pieName(name words.ID, rim, middle draw.Vec, radius float32) {
	side := float32(1)
	if rim.X < middle.X {
		side = -1
	}
	y := min(max(rim.Y+(rim.Y-middle.Y)*0.07, 12), s.art.H-12)
	s.Add(draw.Line(rim.X, rim.Y, middle.X+side*(radius+12), y).Stroke(2, Faint))
	s.Caption(kit.Say(name), middle.X+side*(radius+pieMargin/2+7), y, pieMargin-14, draw.Ink)
}
