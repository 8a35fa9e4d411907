package figure

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// PlaceChart is a place-value chart, headed 100, 10, 1, 0.1 and so on, with the columns that its numbers need.
type PlaceChart struct {
	// Rows are one to three numbers as they are written, such as "3.05" or "12,400".
	Rows []string
	// Lit holds the columns that stand out, as powers of ten: 1 for the tens, −2 for the hundredths.
	Lit []int
}

// Picture draws the chart. Up to five columns are compact, and two rows then fit CompactQuestion.
// More are wide, and two rows then fit WideQuestion.
func (c PlaceChart) Picture() *quiz.Picture {
	wholes, places := 1, 0
	for _, row := range c.Rows {
		whole, part, _ := strings.Cut(strings.ReplaceAll(row, ",", ""), ".")
		wholes, places = max(wholes, len(whole)), max(places, len(part))
	}
	columns := wholes + places
	cell, head, tall := min(396/float32(columns), 110), float32(46), float32(72)
	if columns > 5 {
		cell, head, tall = min(756/float32(columns), 120), 38, 54
	}
	height := head + tall*float32(len(c.Rows))
	sheet := New(min(cell*float32(columns)+4, WideQuestion.X), height+4)
	for column := range columns {
		power, x := wholes-1-column, 2+cell*float32(column)
		if slices.Contains(c.Lit, power) {
			sheet.Add(Box(x, 2+head, cell, height-head).Fill(Yellow))
		}
		sheet.Shape(Box(x, 2+head, cell, height-head), draw.Color{})
		sheet.Shape(Box(x, 2, cell, head), [...]draw.Color{Green, Blue, Violet}[(power+9)%3])
		size := float32(LabelSize)
		if power > 3 || power < -2 {
			size = 19
		}
		sheet.LabelIn(placeHeading(power), x+cell/2, 2+head/2, size, Dark)
	}
	for i, row := range c.Rows {
		whole, part, _ := strings.Cut(strings.ReplaceAll(row, ",", ""), ".")
		y := 2 + head + tall*(float32(i)+0.5)
		for at, digit := range whole + part {
			column, color := wholes-len(whole)+at, draw.Ink
			if slices.Contains(c.Lit, wholes-1-column) {
				color = Dark
			}
			sheet.LabelIn(string(digit), 2+cell*(float32(column)+0.5), y, tall*0.66, color)
		}
		if part != "" {
			sheet.Shape(draw.Circle(2+cell*float32(wholes), y+tall/5, 8), Red)
		}
	}
	return sheet.Done(kit.Say("number.chart", strings.Join(c.Rows, "; ")))
}

func placeHeading(power int) string {
	if power < 0 {
		return "0." + strings.Repeat("0", -power-1) + "1"
	}
	worth := 1
	for range power {
		worth *= 10
	}
	return kit.Numeral(worth)
}
