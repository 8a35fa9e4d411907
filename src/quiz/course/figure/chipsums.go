package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// AddedOnChip draws two groups and a plus sign for a chip. Things are of one size for all totals up to most.
func AddedOnChip(t Thing, first, second, most int) *quiz.Picture {
	const sign, reach = 26, 7
	cell := min((OnChip.X-sign)/float32(most/2+1), OnChip.Y/2)
	left, right := cell*float32((first+1)/2), cell*float32((second+1)/2)
	sheet, x, y := New(OnChip.X, OnChip.Y), (OnChip.X-left-sign-right)/2, OnChip.Y/2
	sheet.Things(t, SpotsInRows(first, (first+1)/2, draw.XYWH(x, 0, left, OnChip.Y), cell))
	sheet.Things(t, SpotsInRows(second, (second+1)/2, draw.XYWH(x+left+sign, 0, right, OnChip.Y), cell))
	x += left + sign/2
	sheet.Add(draw.Line(x-reach, y, x+reach, y).Stroke(4, Dark), draw.Line(x, y-reach, x, y+reach).Stroke(4, Dark))
	return sheet.Done(kit.Say("number.heap", t.Name(), Beads(first)+" + "+Beads(second)))
}

// TakenOnChip draws up to 10 things for a chip, of which the last are crossed out.
func TakenOnChip(t Thing, count, crossed int) *quiz.Picture {
	sheet := New(OnChip.X, OnChip.Y)
	spots := SpotsInRows(count, 5, draw.XYWH(0, 0, OnChip.X, OnChip.Y), OnChip.X/5)
	for i, at := range spots.At {
		paint := sheet.Thing
		if i >= count-crossed {
			paint = sheet.TakenAway
		}
		paint(t, at.X, at.Y, spots.Size)
	}
	return sheet.Done(kit.Say("number.heap", t.Name(), strings.TrimSpace(Beads(count-crossed)+" "+heapMarks("×", crossed))))
}
