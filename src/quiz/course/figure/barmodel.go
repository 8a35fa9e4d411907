package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// BarModel is up to three bars, one under another and to one scale. One row with a Whole shows parts
// and a whole; two rows show a comparison.
type BarModel struct {
	Rows [][]BarPart
	// Whole, if set, is written on a bracket over the first row, and Total on one beside all the rows.
	Whole, Total string
	// Owners, if set, names each row.
	Owners []words.ID
}

// BarPart is a piece of a bar. One too short for its label is drawn a little longer than its Size.
type BarPart struct {
	Size  int
	Label string
	// Fill is a fill of this package. With none the part is only outlined, as a difference is.
	Fill draw.Color
}

// EqualParts returns that many parts alike.
func EqualParts(count int, part BarPart) []BarPart {
	parts := make([]BarPart, count)
	for i := range parts {
		parts[i] = part
	}
	return parts
}

// PartsAndWhole draws a whole that is made of some numbers. The part at the index found is green, or
// with −1 none is.
func PartsAndWhole(found int, parts ...int) *quiz.Picture {
	row, whole := make([]BarPart, len(parts)), 0
	for i, part := range parts {
		row[i] = BarPart{part, kit.Numeral(part), [...]draw.Color{Blue, Violet, Orange}[i%3]}
		if i == found {
			row[i].Fill = Green
		}
		whole += part
	}
	return BarModel{Rows: [][]BarPart{row}, Whole: kit.Numeral(whole)}.Picture()
}

// Picture draws the bars 400 wide, beside their words. Two rows and a Whole fit CompactQuestion.
func (m BarModel) Picture() *quiz.Picture { return m.drawn(CompactQuestion.X, 64) }

// Wide draws the bars 760 wide, for many parts. Two rows and a Whole fit WideWorking.
func (m BarModel) Wide() *quiz.Picture { return m.drawn(WideQuestion.X, 50) }

func (m BarModel) drawn(width, height float32) *quiz.Picture {
	const gap, bracket, ownerRoom = 8, 54, 90
	top, room := float32(2), width-4
	if m.Whole != "" {
		top = bracket
	}
	if m.Total != "" {
		room -= barLabelRoom(m.Total) + 36
	}
	left := float32(2)
	if m.Owners != nil {
		left += ownerRoom
	}
	bottom := top + float32(len(m.Rows))*(height+gap) - gap
	sheet, scale := New(width, bottom+2), m.scale(room+2-left)
	var rows []string
	for i, row := range m.Rows {
		x, y, said := left, top+float32(i)*(height+gap), ""
		if m.Owners != nil {
			sheet.Caption(kit.Say(m.Owners[i]), ownerRoom/2, y+height/2, ownerRoom, draw.Ink)
		}
		for _, part := range row {
			length, color := part.length(scale), Dark
			sheet.Shape(Box(x, y, length, height), part.Fill)
			if part.Fill == (draw.Color{}) {
				color = draw.Ink
			}
			if part.Label != "" {
				sheet.LabelIn(part.Label, x+length/2, y+height/2, LabelSize+2, color)
			}
			x, said = x+length, said+"["+part.Label+"]"
		}
		if i == 0 && m.Whole != "" {
			middle := (2 + x) / 2
			sheet.Line(2, top-7, 6, top-14, middle-7, top-14, middle, top-21, middle+7, top-14, x-4, top-14, x, top-7)
			sheet.LabelIn(m.Whole, middle, 15, LabelSize+6, draw.Ink)
			said = m.Whole + " = " + said
		}
		rows = append(rows, said)
	}
	if m.Total != "" {
		x, middle := room+16, (top+bottom)/2
		sheet.Line(x-7, top, x, top+4, x, middle-7, x+7, middle, x, middle+7, x, bottom-4, x-7, bottom)
		sheet.LabelIn(m.Total, (x+10+width)/2, middle, LabelSize+4, draw.Ink)
		rows = append(rows, "= "+m.Total)
	}
	return sheet.Done(kit.Say("adding.bars", strings.Join(rows, "; ")))
}

func barLabelRoom(label string) float32 { return 14*float32(len([]rune(label))) + 8 }

func (p BarPart) length(scale float32) float32 {
	return max(float32(p.Size)*scale, barLabelRoom(p.Label))
}

// scale returns the largest length of a unit at which every row fits.
func (m BarModel) scale(room float32) float32 {
	scale := room
	for _, row := range m.Rows {
		fits, tooLong := float32(0), scale
		for range 32 {
			tried, length := (fits+tooLong)/2, float32(0)
			for _, part := range row {
				length += part.length(tried)
			}
			if length <= room {
				fits = tried
			} else {
				tooLong = tried
			}
		}
		scale = fits
	}
	return scale
}
