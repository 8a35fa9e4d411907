package figure

import (
	"fmt"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// ColumnSum is an addition or a subtraction in columns, of up to six digits.
type ColumnSum struct {
	// Top and Bottom count in the last place: 3.25 is 325 with 2 Places. Top is the larger for Minus.
	Top, Bottom, Places int
	Minus               bool
	// Solved adds the answer, and the carries or exchanges over the columns.
	Solved bool
}

const columnWidth, columnRow, columnDigit = 58, 58, 46

// Picture draws the sum. It fits CompactQuestion or, if Solved, CompactWorking.
func (c ColumnSum) Picture() *quiz.Picture {
	sign, result := "+", c.Top+c.Bottom
	if c.Minus {
		sign, result = "−", c.Top-c.Bottom
	}
	columns, top, height := len(c.digits(max(c.Top, c.Bottom, result))), float32(32), float32(2*columnRow+20)
	if c.Solved {
		top, height = 76, 3*columnRow+64
	}
	width := float32(columns+1) * columnWidth
	if columns > 5 {
		width -= 8
	}
	sheet := New(width, height)
	x := func(column int) float32 { return width - (float32(column)+0.5)*columnWidth }
	for column := 0; column < columns && c.Solved; column += 2 {
		sheet.Add(draw.Rounded(x(column)-columnWidth/2, 0, columnWidth, height, 10).Fill(Blue.Fade(0.14)))
	}
	write := func(n int, y float32) {
		digits := c.digits(n)
		for i, digit := range digits {
			sheet.LabelIn(string(digit), x(len(digits)-1-i), y, columnDigit, draw.Ink)
		}
		if c.Places > 0 {
			sheet.Add(draw.Circle(x(c.Places)+columnWidth/2, y+13, 4.5).Fill(draw.Ink))
		}
	}
	write(c.Top, top)
	sheet.LabelIn(sign, x(columns)+4, top+columnRow, columnDigit, draw.Ink)
	write(c.Bottom, top+columnRow)
	sheet.Line(8, top+1.55*columnRow, width-2, top+1.55*columnRow)
	if c.Solved {
		write(result, top+2.15*columnRow)
		for column, note := range c.notes(columns) {
			if note == "" {
				continue
			}
			sheet.Add(draw.Rounded(x(column)-21, 8, 42, 34, 14).Fill(Yellow))
			sheet.LabelIn(note, x(column), 25, 26, Dark)
			if c.Minus {
				sheet.Add(draw.Line(x(column)-18, top+18, x(column)+18, top-18).Stroke(Pen+1, Red))
			}
		}
	}
	return sheet.Done(kit.Say("adding.columns", kit.Decimal(c.Top, c.Places), sign, kit.Decimal(c.Bottom, c.Places)))
}

func (c ColumnSum) digits(n int) string { return fmt.Sprintf("%0*d", c.Places+1, n) }

// notes are, from the right, each column's carry, or what its top digit becomes by exchanging.
func (c ColumnSum) notes(columns int) []string {
	notes, top, bottom, owed := make([]string, columns), c.Top, c.Bottom, 0
	for i := range notes {
		if c.Minus {
			digit := top%10 - owed
			owed = 0
			if digit < bottom%10 {
				digit, owed = digit+10, 1
			}
			if digit != top%10 {
				notes[i] = kit.Numeral(digit)
			}
		} else {
			if owed > 0 {
				notes[i] = "1"
			}
			owed = (top%10 + bottom%10 + owed) / 10
		}
		top, bottom = top/10, bottom/10
	}
	return notes
}
