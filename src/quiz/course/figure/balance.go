package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// Balance is a level pair of scales. The left pan has up to six boxes of one unknown weight, and
// perhaps a known Weight; the right has the Total.
type Balance struct {
	Boxes, Weight, Total int
	// Label is written on each box: a letter or, once it is found, a number.
	Label string
}

// Picture draws the balance, which fits CompactQuestion.
func (b Balance) Picture() *quiz.Picture {
	const left, right, pan, box = 108, 310, 128, 46
	sheet := New(CompactQuestion.X, CompactQuestion.Y)
	sheet.Shape(draw.Line(209, 166, 243, 212, 175, 212), Violet)
	sheet.Add(draw.Line(left, pan+8, left, 166, right, 166, right, pan+8).Stroke(7, draw.Ink), draw.Circle(209, 166, 9).Fill(Yellow))
	sheet.Shape(draw.Rounded(left-104, pan, 208, 12, 6), Cream)
	sheet.Shape(draw.Rounded(right-70, pan, 140, 12, 6), Cream)
	columns := min(b.Boxes, 3)
	if b.Boxes == 4 {
		columns = 2
	}
	width, said := float32(box*columns), strings.TrimSpace(strings.Repeat("["+b.Label+"] ", b.Boxes))
	if b.Weight > 0 {
		width += 66
		sheet.balanceWeight(b.Weight, left+width/2-31, pan-2, 28)
		said += " " + kit.Numeral(b.Weight)
	}
	for i := range b.Boxes {
		x, y := left-width/2+box*float32(i%columns), pan-box*float32(i/columns+1)
		sheet.Add(draw.Rounded(x+1, y, box-2, box-2, 7).Fill(Yellow))
		sheet.LabelIn(b.Label, x+box/2, y+box/2-1, 26, Dark)
	}
	sheet.balanceWeight(b.Total, right, pan-2, 42)
	return sheet.Done(kit.Say("problems.balance", said, b.Total))
}

func (s *Sheet) balanceWeight(weight int, x, floor, half float32) {
	top := floor - 1.7*half
	s.Add(draw.Circle(x, top-4, half/3.5).Stroke(5, Blue), draw.Line(x-half, floor-3, x-half*0.7, top, x+half*0.7, top, x+half, floor-3).Blob(5, Blue))
	s.LabelIn(kit.Numeral(weight), x, floor-0.8*half, half*0.9, Dark)
}

// Machine is a number going through up to three operations, left to right.
type Machine struct {
	// Stops are what goes in, and what comes out of each operation.
	Stops []string
	// Forward has the operations, such as "× 3". Back, if set, has what undoes each.
	Forward, Back []string
}

// Picture draws the machine, which fits WideQuestion. What is found is green: the first stop if there is a way Back.
func (m Machine) Picture() *quiz.Picture {
	const apart, half, y = 220, 48, 66
	sheet := New(WideQuestion.X, 132)
	left, found := (WideQuestion.X-apart*float32(len(m.Forward)))/2, len(m.Forward)
	if m.Back != nil {
		found = 0
	}
	arrow := func(from, to, y, labelY float32, label string, color draw.Color) {
		head := to + (from-to)/8
		sheet.Add(draw.Line(from, y, head, y).Stroke(5, color), draw.Line(to, y, head, y-8, head, y+8).Blob(3, color))
		sheet.LabelIn(label, (from+to)/2, labelY, 30, draw.Ink)
	}
	var said []string
	for i, stop := range m.Stops {
		x, fill := left+apart*float32(i), Blue
		if i == found {
			fill = Green
		}
		sheet.Add(draw.Rounded(x-half, y-40, 2*half, 80, 16).Fill(fill))
		sheet.LabelIn(stop, x, y, 38, Dark)
		said = append(said, stop)
		if i == len(m.Forward) {
			break
		}
		said = append(said, m.Forward[i])
		if m.Back == nil {
			arrow(x+half+8, x+apart-half-8, y, y-30, m.Forward[i], Orange)
			continue
		}
		arrow(x+half+8, x+apart-half-8, y-14, y-42, m.Forward[i], Faint)
		arrow(x+apart-half-8, x+half+8, y+14, y+42, m.Back[i], Orange)
	}
	return sheet.Done(kit.Say("problems.machine", strings.Join(said, " → ")))
}
