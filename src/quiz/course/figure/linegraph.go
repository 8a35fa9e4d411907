package figure

import (
	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// LineGraph has a value for each of the times 1, 2, 3 and so on, of up to seven Steps.
type LineGraph struct {
	Values []int
	Step   int
	// Unit heads the upright axis, and Time the other.
	Unit string
	Time words.Phrase
	// Traced holds the indices of the points that are traced to the axes. With some, the graph fits
	// CompactWorking, and otherwise CompactQuestion.
	Traced []int
}

// Picture draws the graph.
func (g LineGraph) Picture() *quiz.Picture {
	room := chartRoom(g.Traced != nil)
	sheet, plot := New(room.X, room.Y), draw.XYWH(52, 32, room.X-56, room.Y-58)
	y := sheet.chartGrid(plot, g.Step)
	x := func(i int) float32 { return plot.X + (plot.W-84)*float32(i+1)/float32(len(g.Values)) }
	sheet.LabelIn(g.Unit, plot.X-27, 10, 19, draw.Ink)
	sheet.Caption(g.Time, room.X-36, room.Y-12, 72, draw.Ink)
	var path draw.Path
	var said []words.Phrase
	for i, value := range g.Values {
		sheet.Add(draw.Line(x(i), plot.Y, x(i), plot.Bottom()).Stroke(1.5, Faint))
		sheet.LabelIn(kit.Numeral(i+1), x(i), room.Y-11, 19, draw.Ink)
		path = append(path, draw.Vec{X: x(i), Y: y(value)})
		said = append(said, kit.Say("number.heap", i+1, chartHeight(value, g.Step)))
	}
	for _, i := range g.Traced {
		sheet.Add(draw.Line(plot.X, path[i].Y, path[i].X, path[i].Y, path[i].X, plot.Bottom()).Stroke(Pen, Yellow))
	}
	sheet.Add(path.Stroke(Pen+1, Blue))
	for _, point := range path {
		sheet.Add(draw.Circle(point.X, point.Y, 5.5).Fill(Orange))
	}
	for _, i := range g.Traced {
		sheet.chartTag(g.Values[i], path[i].X, path[i].Y-19)
	}
	return sheet.Done(kit.Say("problems.graph", g.Step, g.Unit, g.Time, chartList(said)))
}

// Towers draws up to six numbers of up to 12 as towers of cubes. With a Level, the cubes above it are
// yellow, and the gaps that they would fill are outlined.
type Towers struct {
	Heights []int
	Level   int
}

// Picture draws the towers. They fit CompactQuestion or, with a Level, CompactWorking.
func (t Towers) Picture() *quiz.Picture {
	room, tallest := chartRoom(t.Level > 0), 6
	for _, height := range t.Heights {
		tallest = max(tallest, height)
	}
	sheet, floor := New(room.X, room.Y), room.Y-32
	cube, each := (floor-4)/float32(tallest), (room.X-60)/float32(len(t.Heights))
	var said []words.Phrase
	for i, height := range t.Heights {
		x := each * (float32(i) + 0.5)
		for at := range max(height, t.Level) {
			block := draw.Rounded(x-22, floor-cube*float32(at+1)+1, 44, cube-2, 4)
			switch {
			case at >= height:
				sheet.Add(block.Stroke(2, Yellow))
			case t.Level > 0 && at >= t.Level:
				sheet.Add(block.Fill(Yellow))
			default:
				sheet.Add(block.Fill(Blue))
			}
		}
		sheet.LabelIn(kit.Numeral(height), x, floor+18, 26, draw.Ink)
		said = append(said, words.Literal(kit.Numeral(height)))
	}
	if t.Level > 0 {
		y := floor - cube*float32(t.Level)
		sheet.Line(4, y, room.X-56, y)
		sheet.chartTag(t.Level, room.X-28, max(y, 14))
	}
	return sheet.Done(kit.Say("problems.towers", chartList(said)))
}
