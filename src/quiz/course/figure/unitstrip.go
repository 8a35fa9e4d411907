package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// UnitBlock is one amount written in two ways, such as 1 m and 100 cm.
type UnitBlock struct {
	Above, Inside string
	// Marked sets it apart from its neighbours.
	Marked bool
}

// UnitStrip draws up to thirteen blocks in a row. The total, if there is one, is bracketed under them.
func UnitStrip(blocks []UnitBlock, total string) *quiz.Picture {
	const top, tall = 34, 48
	pitch := min(880/float32(len(blocks)), 150)
	length := pitch * float32(len(blocks))
	width, height := max(length+20, CompactWorking.X+20), float32(top+tall+4)
	if total != "" {
		height += 52
	}
	sheet, left := New(width, height), (width-length)/2
	told := make([]string, len(blocks))
	for i, block := range blocks {
		x, fill := left+pitch*float32(i), Blue
		if block.Marked {
			fill = Orange
		}
		sheet.Shape(Box(x, top, pitch, tall), fill)
		sheet.LabelIn(block.Above, x+pitch/2, top-18, 20, draw.Ink)
		sheet.LabelIn(block.Inside, x+pitch/2, top+tall/2, 20, Dark)
		told[i] = block.Above + " → " + block.Inside
	}
	if total != "" {
		sheet.Line(left, top+tall+10, left, top+tall+19, left+length, top+tall+19, left+length, top+tall+10)
		sheet.Label(total, width/2, top+tall+39)
	}
	return sheet.Done(kit.Say("measures.strip", strings.Join(told, ", ")))
}
