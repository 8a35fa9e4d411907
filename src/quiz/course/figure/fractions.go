package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// Cut is a shape, and how it is cut into parts.
type Cut int

// The cuts. TileCut needs an even number of parts, and KiteCut two or four.
const (
	PieCut Cut = iota
	BarCut
	TileCut
	KiteCut
)

// CutShape is a whole in Parts, of which Shaded are coloured, starting at the part First.
type CutShape struct {
	Cut                  Cut
	Parts, Shaded, First int
	// IsUneven makes the first part of a pie or a bar far larger than the others.
	IsUneven bool
}

// Picture draws the shape to fit CompactQuestion.
func (c CutShape) Picture() *quiz.Picture { return c.drawn(draw.Vec{X: 340, Y: 204}, false) }

// Numbered draws the shape to fit CompactWorking, with its parts counted, the coloured ones first.
func (c CutShape) Numbered() *quiz.Picture { return c.drawn(draw.Vec{X: 400, Y: 270}, true) }

// OnChip draws the shape for a chip.
func (c CutShape) OnChip() *quiz.Picture { return c.drawn(OnChip, false) }

func (c CutShape) drawn(size draw.Vec, isNumbered bool) *quiz.Picture {
	sheet := New(size.X, size.Y)
	box := draw.XYWH(0, 0, size.X, size.Y).Inset(3, 3)
	for n := range c.Parts {
		path, middle := c.part((c.First+n)%c.Parts, box)
		fill, colour := draw.Color{}, draw.Ink
		if n < c.Shaded {
			fill, colour = [...]draw.Color{PieCut: Orange, BarCut: Blue, TileCut: Violet, KiteCut: Red}[c.Cut], Dark
		}
		sheet.Shape(path, fill)
		if isNumbered {
			sheet.LabelIn(kit.Numeral(n+1), middle.X, middle.Y, 28, colour)
		}
	}
	name := [...]words.ID{"fractions.figure.pie", "fractions.figure.bar", "fractions.figure.tile", "fractions.figure.kite"}[c.Cut]
	if c.IsUneven {
		return sheet.Done(kit.Say("fractions.figure.uneven", name, c.Parts, c.Shaded))
	}
	return sheet.Done(kit.Say("fractions.figure.even", name, c.Parts, c.Shaded))
}

// edge is the share of the whole that comes before a part.
func (c CutShape) edge(part int) float32 {
	if c.IsUneven && part > 0 {
		first := 0.25 + 1/float32(c.Parts)
		return first + (1-first)*float32(part-1)/float32(c.Parts-1)
	}
	return float32(part) / float32(c.Parts)
}

func (c CutShape) part(index int, box draw.Rect) (path draw.Path, middle draw.Vec) {
	from, to, centre := c.edge(index), c.edge(index+1), box.Centre()
	switch c.Cut {
	case PieCut:
		return pieSlice(centre, box.H/2, from, to)
	case KiteCut:
		corners := draw.Line(centre.X, box.Y, centre.X+box.H*0.7, centre.Y, centre.X, box.Bottom(), centre.X-box.H*0.7, centre.Y, centre.X, box.Y)
		rim := corners[index*4/c.Parts : (index+1)*4/c.Parts+1]
		return append(draw.Path{centre}, rim...), centre.Toward(rim[0].Toward(rim[len(rim)-1], 0.5).Toward(rim[len(rim)/2], 1-float32(c.Parts)/4), 0.62)
	case TileCut:
		box = draw.Around(centre, min(box.H*max(float32(c.Parts)/4, 1), box.W), box.H).Cell(index, c.Parts/2, 2, 0)
	default:
		bar := draw.Around(centre, box.W, max(box.H/2, 48))
		box = bar.Column(bar.W*from, bar.W*(to-from))
	}
	return Box(box.X, box.Y, box.W, box.H), box.Centre()
}

// pieSlice returns the slice between two shares of a turn, from the top, and a point well inside it.
func pieSlice(centre draw.Vec, radius, from, to float32) (path draw.Path, middle draw.Vec) {
	path = draw.Arc(centre.X, centre.Y, radius, 360*from-90, 360*to-90)
	if to-from == 1 {
		return path, centre
	}
	halfway := draw.Arc(centre.X, centre.Y, radius*0.64, 180*(from+to)-90, 360)[0]
	return append(path, centre), halfway
}

// FractionPies draws groups of slices, one after another and in turns of colour, in up to six pies.
// Up to three fit CompactQuestion, and more WideQuestion.
func FractionPies(parts int, groups ...int) *quiz.Picture {
	var fills []draw.Color
	for i, slices := range groups {
		for range slices {
			fills = append(fills, [...]draw.Color{Orange, Blue}[i%2])
		}
	}
	pies := (len(fills) + parts - 1) / parts
	pitch := min(WideQuestion.X/float32(pies), WideQuestion.Y)
	width := WideQuestion.X
	if pies <= 3 {
		width = CompactQuestion.X
		pitch = min(width/float32(pies), CompactQuestion.Y)
	}
	sheet := New(width, pitch)
	for n := range pies * parts {
		centre := draw.Vec{X: width/2 + pitch*(float32(n/parts)-float32(pies-1)/2), Y: pitch / 2}
		path, _ := pieSlice(centre, pitch/2-8, float32(n%parts)/float32(parts), float32(n%parts+1)/float32(parts))
		var fill draw.Color
		if n < len(fills) {
			fill = fills[n]
		}
		sheet.Shape(path, fill)
	}
	coloured := make([]string, pies)
	for pie := range coloured {
		coloured[pie] = strings.Repeat(" ●", min(len(fills)-pie*parts, parts))[1:]
	}
	return sheet.Done(kit.Say("fractions.figure.pies", parts, strings.Join(coloured, "; ")))
}

// FractionBar is one whole in Parts. From the left, Shaded of them are blue, or violet if IsOther, and
// then Added are violet. The last Crossed of those are taken away.
type FractionBar struct {
	Label                         string
	Parts, Shaded, Added, Crossed int
	IsOther                       bool
}

// FractionWall draws up to four bars of one length, one under another, to fit CompactWorking.
func FractionWall(bars ...FractionBar) *quiz.Picture { return fractionWall(CompactWorking, bars) }

// SmallFractionWall draws up to two bars to fit CompactQuestion.
func SmallFractionWall(bars ...FractionBar) *quiz.Picture { return fractionWall(CompactQuestion, bars) }

func fractionWall(room draw.Vec, bars []FractionBar) *quiz.Picture {
	left, pitch := float32(3), min(room.Y/float32(len(bars)), 88)
	for _, bar := range bars {
		if bar.Label != "" {
			left = 64
		}
	}
	sheet := New(room.X, pitch*float32(len(bars)))
	var said []words.Phrase
	for i, bar := range bars {
		box := draw.XYWH(left, pitch*float32(i)+10, room.X-left-3, pitch-20)
		sheet.fractionBar(bar, box)
		if bar.Label != "" {
			sheet.LabelIn(bar.Label, left/2-4, box.Centre().Y, 26, draw.Ink)
		}
		said = append(said, bar.description())
	}
	return sheet.Done(kit.Joined(said))
}

// description tells the parts of a sum, and not what they come to.
func (b FractionBar) description() words.Phrase {
	switch {
	case b.Crossed > 0:
		return kit.Say("fractions.figure.row-crossed", b.Parts, b.Shaded+b.Added, b.Crossed)
	case b.Shaded > 0 && b.Added > 0:
		return kit.Say("fractions.figure.row-added", b.Parts, b.Shaded, b.Added)
	}
	return kit.Say("fractions.figure.row", b.Parts, b.Shaded+b.Added)
}

func (s *Sheet) fractionBar(bar FractionBar, box draw.Rect) {
	coloured := bar.Shaded + bar.Added
	for n := range bar.Parts {
		cell := box.Cell(n, bar.Parts, 1, 0)
		var fill draw.Color
		switch {
		case n >= coloured:
		case n >= bar.Shaded || bar.IsOther:
			fill = Violet
		default:
			fill = Blue
		}
		isCrossed := n < coloured && n >= coloured-bar.Crossed
		if isCrossed {
			fill = fill.Fade(0.35)
		}
		s.Shape(Box(cell.X, cell.Y, cell.W, cell.H), fill)
		centre, reach := cell.Centre(), min(cell.W/2-3, 13)
		switch {
		case isCrossed:
			s.Add(draw.Line(-1, -1, 1, 1, 0, 0, 1, -1, -1, 1).Place(reach, centre.X, centre.Y).Stroke(Pen+1, Red))
		case fill == Violet: // the dot tells the two colours apart on paper
			s.Add(draw.Circle(centre.X, centre.Y, min(reach, 4)).Fill(Dark))
		}
	}
}

// FractionPatch is a whole in Columns and Rows. Across of its columns are coloured, and Down of their rows are starred.
type FractionPatch struct {
	Columns, Across, Rows, Down int
}

// Picture draws the patch to fit CompactWorking, with the two fractions beside it.
func (p FractionPatch) Picture() *quiz.Picture {
	box := draw.XYWH(66, 76, 330, 220)
	sheet := New(box.Right()+4, box.Bottom()+4)
	for n := range p.Columns * p.Rows {
		cell := box.Cell(n, p.Columns, p.Rows, 0)
		isAcross, isDown := n%p.Columns < p.Across, n/p.Columns < p.Down
		var fill draw.Color
		switch {
		case isAcross && isDown:
			fill = Green
		case isAcross:
			fill = Blue.Fade(0.55)
		}
		sheet.Shape(Box(cell.X, cell.Y, cell.W, cell.H), fill)
		if isAcross && isDown {
			reach := min(cell.W, cell.H, 48) * 0.33
			sheet.Add(draw.Star(cell.Centre().X, cell.Centre().Y, reach, reach/2, 5).Fill(Dark))
		}
	}
	right := box.X + box.W*float32(p.Across)/float32(p.Columns)
	bottom := box.Y + box.H*float32(p.Down)/float32(p.Rows)
	sheet.Line(box.X, box.Y-6, box.X, box.Y-12, right, box.Y-12, right, box.Y-6)
	sheet.Line(box.X-6, box.Y, box.X-12, box.Y, box.X-12, bottom, box.X-6, bottom)
	sheet.LabelIn(kit.Fraction(p.Across, p.Columns).String(), (box.X+right)/2, 30, 26, draw.Ink)
	sheet.LabelIn(kit.Fraction(p.Down, p.Rows).String(), 26, (box.Y+bottom)/2, 26, draw.Ink)
	return sheet.Done(kit.Say("fractions.figure.patch", p.Columns, p.Rows, p.Across, p.Down))
}

// ShareBar is an amount in equal parts, of which the first Taken are coloured.
type ShareBar struct {
	Parts, Taken int
	// Whole is written over the bar, Each in every part, and Share under those that are taken.
	Whole, Each, Share string
}

// Picture draws the bar as a wide working.
func (b ShareBar) Picture() *quiz.Picture {
	box := draw.XYWH(40, 44, 680, 56)
	sheet := New(WideQuestion.X, 144)
	for n := range b.Parts {
		cell := box.Cell(n, b.Parts, 1, 0)
		fill, colour := draw.Color{}, draw.Ink
		if n < b.Taken {
			fill, colour = Green, Dark
		}
		sheet.Shape(Box(cell.X, cell.Y, cell.W, cell.H), fill)
		sheet.LabelIn(b.Each, cell.Centre().X, cell.Centre().Y, 24, colour)
	}
	sheet.spanAbove(box.X, box.Right(), box.Y-6, b.Whole)
	sheet.spanBelow(box.X, box.X+box.W*float32(b.Taken)/float32(b.Parts), box.Bottom()+6, b.Share)
	return sheet.Done(kit.Say("fractions.figure.share", b.Whole, b.Parts, b.Taken))
}

// CountersOnChip draws up to twelve counters for a chip, of which the first few are filled.
func CountersOnChip(count, filled int) *quiz.Picture {
	sheet := New(OnChip.X, OnChip.Y)
	perRow := count
	if count > 4 {
		perRow = (count + 1) / 2
	}
	spots := SpotsInRows(count, perRow, draw.XYWH(0, 0, OnChip.X, OnChip.Y), 37)
	for n, at := range spots.At {
		var fill draw.Color
		if n < filled {
			fill = Red
		}
		sheet.Shape(draw.Circle(at.X, at.Y, spots.Size/2-2), fill)
	}
	return sheet.Done(kit.Say("fractions.figure.counters", count, filled))
}
