package figure

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// Survey is how many there are of up to four things, or six for Bars, to be drawn as a chart.
type Survey struct {
	Things []Thing
	Counts []int
	// Step is what one symbol of a pictogram, or one line of a bar chart, stands for.
	Step int
	// Lit holds the indices of the things that are asked about.
	Lit []int
	// Sign, if set, asks for the sum or difference of two Lit rows in a way that needs no reading.
	Sign string
	// Told writes the counts of the Lit. The chart then fits CompactWorking, and otherwise CompactQuestion.
	Told bool
}

func chartRoom(isTold bool) draw.Vec {
	if isTold {
		return CompactWorking
	}
	return CompactQuestion
}

// rows draws a table with a thing at the head of each row. The function fills the rest, and describes it.
func (v Survey) rows(sheet *Sheet, height float32, fill func(count int, box draw.Rect) string) words.Phrase {
	tall, width := min((height-4)/float32(len(v.Things)), 84), sheet.art.W-4
	head := min(tall, 66)
	var said []words.Phrase
	for i, thing := range v.Things {
		row := draw.XYWH(2, 2+tall*float32(i), width, tall)
		frame, box := draw.Rounded(row.X, row.Y+2, row.W, row.H-4, 12), draw.XYWH(head+14, row.Y, width-head-58, tall)
		isLit := slices.Contains(v.Lit, i)
		switch {
		case !isLit:
			sheet.Add(frame.Stroke(2, Faint))
		case v.Told:
			sheet.Add(frame.Fill(Yellow.Fade(0.14)), frame.Stroke(Pen, Yellow))
			sheet.LabelIn(kit.Numeral(v.Counts[i]), width-22, row.Centre().Y, 26, draw.Ink)
		default:
			sheet.Add(frame.Fill(Yellow.Fade(0.14)), frame.Stroke(Pen, Yellow))
			if v.Sign == "" {
				sheet.LabelIn("?", width-20, row.Centre().Y, 32, draw.Ink)
			}
		}
		sheet.Thing(thing, 5+head/2, row.Centre().Y, head*0.8)
		sheet.Add(draw.Line(head+6, row.Y+8, head+6, row.Bottom()-8).Stroke(2, Faint))
		said = append(said, kit.Say("number.heap", thing.Name(), fill(v.Counts[i], box)))
	}
	return chartList(said)
}

// chartFooter is the height under a table that holds its key or its sum.
const chartFooter = 44

// sum draws the two Lit things with the Sign between them, centred under the table.
func (v Survey) sum(sheet *Sheet, x float32) {
	y := sheet.art.H - chartFooter/2
	sheet.Add(draw.Rounded(x-110, y-20, 220, 40, 12).Stroke(Pen, Yellow))
	sheet.Thing(v.Things[v.Lit[0]], x-80, y, 34)
	sheet.LabelIn(v.Sign, x-40, y, 30, draw.Ink)
	sheet.Thing(v.Things[v.Lit[1]], x, y, 34)
	sheet.LabelIn("= ?", x+64, y, 30, draw.Ink)
}

func chartList(items []words.Phrase) words.Phrase {
	if len(items) == 1 {
		return items[0]
	}
	return kit.Say("problems.list", items[0], chartList(items[1:]))
}

// Pictogram draws up to six symbols to a row, of which the last may be a half, and a key.
func (v Survey) Pictogram() *quiz.Picture {
	room := chartRoom(v.Told)
	sheet := New(room.X, room.Y)
	radius := min(room.Y/12, 22)
	rows := v.rows(sheet, room.Y-chartFooter, func(count int, box draw.Rect) string {
		at := func(i int) float32 { return box.X + box.W/6*(float32(i)+0.5) }
		for i := range count / v.Step {
			sheet.Shape(draw.Circle(at(i), box.Centre().Y, radius), Orange)
			if v.Told {
				sheet.LabelIn(kit.Numeral(v.Step), at(i), box.Centre().Y, LabelSize, Dark)
			}
		}
		if count%v.Step == 0 {
			return Beads(count / v.Step)
		}
		sheet.Shape(draw.Arc(at(count/v.Step), box.Centre().Y, radius, 90, 270), Orange)
		return Beads(count/v.Step) + " ½"
	})
	key := room.X/2 - 42
	if v.Sign != "" {
		key = 26
		v.sum(sheet, room.X-112)
	}
	sheet.Shape(draw.Circle(key, room.Y-chartFooter/2, 18), Orange)
	sheet.LabelIn("= "+kit.Numeral(v.Step), key+62, room.Y-chartFooter/2, 30, draw.Ink)
	return sheet.Done(kit.Say("problems.pictogram", v.Step, rows))
}

// Tally draws up to 20 marks to a row.
func (v Survey) Tally() *quiz.Picture {
	room := chartRoom(v.Told)
	sheet := New(room.X, room.Y)
	height := room.Y
	if v.Sign != "" {
		height -= chartFooter
	}
	rows := v.rows(sheet, height, func(count int, box draw.Rect) string {
		tall := min(38, box.H*0.6)
		return sheet.tallyMarks(count, draw.XYWH(box.X, box.Centre().Y-tall/2, box.W, tall), box.W/4)
	})
	if v.Sign != "" {
		v.sum(sheet, room.X/2)
	}
	return sheet.Done(kit.Say("problems.tally", rows))
}

// TallyOnChip draws up to 15 marks for a chip.
func TallyOnChip(count int) *quiz.Picture {
	const bundle = 50
	sheet := New(OnChip.X, OnChip.Y)
	width := float32(bundle * ((count + 4) / 5))
	return sheet.Done(kit.Say("problems.tally", sheet.tallyMarks(count, draw.XYWH((OnChip.X-width)/2, 12, width, 52), bundle)))
}

func (s *Sheet) tallyMarks(count int, box draw.Rect, bundle float32) (said string) {
	for i := range count {
		left := box.X + bundle*float32(i/5)
		x := left + bundle*(0.23+0.18*float32(i%5))
		mark := draw.Line(x, box.Y, x, box.Bottom())
		if i%5 == 4 {
			mark = draw.Line(left+bundle*0.1, box.Bottom()-7, left+bundle*0.9, box.Y+7)
		}
		s.Add(mark.Stroke(4, draw.Ink))
	}
	return strings.TrimSpace(strings.Repeat("(| | | | /) ", count/5) + heapMarks("|", count%5))
}

// chartLines is how many lines a chart has above its base.
const chartLines = 7

// chartGrid draws and numbers the lines of a chart, and returns how high a value is drawn.
func (s *Sheet) chartGrid(plot draw.Rect, step int) func(value int) float32 {
	y := func(value int) float32 { return plot.Bottom() - plot.H*float32(value)/float32(chartLines*step) }
	for line := range chartLines + 1 {
		s.Add(draw.Line(plot.X-5, y(line*step), plot.Right(), y(line*step)).Stroke(1.5, Faint))
		s.LabelIn(kit.Numeral(line*step), plot.X-27, y(line*step), 19, draw.Ink)
	}
	s.Line(plot.X, plot.Y, plot.X, plot.Bottom(), plot.Right(), plot.Bottom())
	return y
}

// chartHeight describes a value by the line that it reaches, or the two that it is between.
func chartHeight(value, step int) words.Phrase {
	if value%step == 0 {
		return kit.Say("problems.lines", value/step)
	}
	return kit.Say("problems.lines.half", value/step, value/step+1)
}

// Bars draws a bar chart, with counts of up to seven Steps that end on a line or halfway between two.
func (v Survey) Bars() *quiz.Picture {
	room := chartRoom(v.Told)
	sheet, plot := New(room.X, room.Y), draw.XYWH(52, 10, room.X-56, room.Y-52)
	if v.Told {
		plot = plot.Row(20, plot.H-20)
	}
	y, each := sheet.chartGrid(plot, v.Step), plot.W/float32(len(v.Things))
	var said []words.Phrase
	for i, thing := range v.Things {
		x, top := plot.X+each*(float32(i)+0.5), y(v.Counts[i])
		sheet.Add(Box(x-each*0.3, top, each*0.6, plot.Bottom()-top-1).Fill([...]draw.Color{Blue, Violet, Orange}[i%3]))
		sheet.Thing(thing, x, room.Y-20, 38)
		said = append(said, kit.Say("number.heap", thing.Name(), chartHeight(v.Counts[i], v.Step)))
	}
	for _, i := range v.Lit {
		if v.Told {
			x, top := plot.X+each*(float32(i)+0.5), y(v.Counts[i])
			sheet.Add(draw.Line(plot.X, top, x+each*0.3, top).Stroke(Pen, Yellow))
			sheet.chartTag(v.Counts[i], x, top-17)
		}
	}
	return sheet.Done(kit.Say("problems.bars", v.Step, chartList(said)))
}

func (s *Sheet) chartTag(value int, x, y float32) {
	s.Add(draw.Rounded(x-24, y-13, 48, 26, 12).Fill(Yellow))
	s.LabelIn(kit.Numeral(value), x, y, LabelSize, Dark)
}
