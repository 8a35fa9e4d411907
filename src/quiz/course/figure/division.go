package figure

import (
	"strconv"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Division is a written division by a whole number. The last Places digits of Dividend come after a decimal point.
type Division struct{ Dividend, Divisor, Places int }

// DivisionStep is what happens at one digit: Part, which is the digit with what was carried to it,
// holds the divisor Times times, with Left over.
type DivisionStep struct{ Part, Times, Left int }

// Steps has a step for each digit of the dividend.
func (d Division) Steps() (steps []DivisionStep) {
	left := 0
	for _, digit := range d.digits() {
		part := 10*left + int(digit-'0')
		left = part % d.Divisor
		steps = append(steps, DivisionStep{part, part / d.Divisor, left})
	}
	return steps
}

func (d Division) digits() string {
	digits := strconv.Itoa(d.Dividend)
	return strings.Repeat("0", max(d.Places+1-len(digits), 0)) + digits
}

// divisionFrame is where a division's digits go. The rule over the dividend is at y.
type divisionFrame struct{ left, y, pitch, row, size float32 }

func (f divisionFrame) x(column int) float32 { return f.left + f.pitch*(float32(column)+0.7) }

// head draws the divisor, the dividend and the quotient.
func (d Division) head(sheet *Sheet, f divisionFrame) {
	digits, divisor := d.digits(), strconv.Itoa(d.Divisor)
	ones := len(digits) - 1 - d.Places
	sheet.Line(f.left-9, f.y+f.row, f.left-2, f.y+f.row*0.7, f.left, f.y+f.row*0.35, f.left-3, f.y, f.x(len(digits)-1)+f.pitch/2, f.y)
	sheet.LabelIn(divisor, f.left-16-f.size*0.32*float32(len(divisor)), f.y+f.row*0.55, f.size, draw.Ink)
	hasBegun := false
	for i, step := range d.Steps() {
		sheet.LabelIn(digits[i:i+1], f.x(i), f.y+f.row*0.55, f.size, draw.Ink)
		hasBegun = hasBegun || step.Times > 0 || i >= ones
		if hasBegun {
			sheet.Add(draw.Rounded(f.x(i)-f.size*0.45, f.y-f.row+2, f.size*0.9, f.row-8, 8).Fill(Green))
			sheet.LabelIn(strconv.Itoa(step.Times), f.x(i), f.y-f.row/2-2, f.size, Dark)
		}
	}
	if d.Places > 0 {
		point := f.x(ones) + f.size*0.45 + 8
		sheet.Add(draw.Circle(point, f.y-14, 4.5).Fill(draw.Ink), draw.Circle(point, f.y+f.row*0.8, 4.5).Fill(draw.Ink))
	}
}

func (d Division) done(sheet *Sheet) *quiz.Picture {
	return sheet.Done(kit.Say("times.figure.division", kit.Decimal(d.Dividend, d.Places), d.Divisor))
}

// Short draws up to four digits divided by one, with each remainder carried to the next digit.
func (d Division) Short() *quiz.Picture {
	frame := divisionFrame{left: 66, y: 74, pitch: 84, row: 70, size: 52}
	steps := d.Steps()
	sheet := New(frame.x(len(steps)-1)+frame.pitch/2+4, 156)
	d.head(sheet, frame)
	for i, step := range steps[:len(steps)-1] {
		if step.Left > 0 {
			x, y := frame.x(i+1)-33, frame.y+22
			sheet.Add(draw.Circle(x, y, 15).Fill(Yellow))
			sheet.LabelIn(strconv.Itoa(step.Left), x, y, LabelSize, Dark)
		}
	}
	return d.done(sheet)
}

// Long draws a division with each subtraction written under it. Its quotient has up to three digits.
func (d Division) Long() *quiz.Picture {
	steps := d.Steps()
	var used []int
	for i, step := range steps {
		if step.Times > 0 {
			used = append(used, i)
		}
	}
	row := min(292/float32(2+2*len(used)), 48)
	frame := divisionFrame{left: 84, y: row + 2, pitch: 40, row: row, size: row * 0.76}
	sheet := New(frame.x(len(steps)-1)+frame.pitch, CompactWorking.Y)
	d.head(sheet, frame)
	y := frame.y + row*0.55
	write := func(number, lastColumn int) (firstColumn int) {
		y += row
		digits := strconv.Itoa(number)
		firstColumn = lastColumn - len(digits) + 1
		for i := range digits {
			sheet.LabelIn(digits[i:i+1], frame.x(firstColumn+i), y, frame.size, draw.Ink)
		}
		return firstColumn
	}
	for n, column := range used {
		first := write(steps[column].Times*d.Divisor, column)
		sheet.LabelIn("−", frame.x(first)-frame.pitch*0.8, y, frame.size, draw.Ink)
		sheet.Line(frame.x(first)-frame.pitch/2, y+row/2, frame.x(column)+frame.pitch/2, y+row/2)
		if n == len(used)-1 {
			write(steps[len(steps)-1].Left, len(steps)-1)
			break
		}
		next := used[n+1]
		x, tip := frame.x(next), y+row*0.45
		sheet.Add(draw.Line(x, frame.y+row+2, x, tip, x-6, tip-8, x, tip, x+6, tip-8).Stroke(Pen, Orange))
		write(steps[next].Part, next)
	}
	return d.done(sheet)
}
