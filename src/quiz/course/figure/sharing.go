package figure

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// ToShare draws up to 20 things over up to five empty boxes, with an arrow to each.
func ToShare(t Thing, count, boxes int) *quiz.Picture {
	const boxTop, boxHeight = 166, 46
	sheet := New(CompactQuestion.X, CompactQuestion.Y)
	perRow := 7
	if count <= 10 {
		perRow = 5
	}
	sheet.Things(t, SpotsInRows(count, perRow, draw.XYWH(0, 0, CompactQuestion.X, 138), 66))
	pitch := min(CompactQuestion.X/float32(boxes), 130)
	for i := range boxes {
		x, reach := CompactQuestion.X/2+pitch*(float32(i)-float32(boxes-1)/2), pitch/2-7
		sheet.Add(draw.Line(x, 143, x, 159, x-7, 152, x, 159, x+7, 152).Stroke(Pen+1, Orange))
		sheet.Shape(draw.Line(x-reach, boxTop, x+reach, boxTop, x+reach-10, boxTop+boxHeight, x-reach+10, boxTop+boxHeight), Blue)
		sheet.LabelIn("?", x, boxTop+boxHeight/2, 30, Dark)
	}
	return sheet.Done(kit.Say("times.figure.share", t.Name(), Beads(count), boxes))
}

// GroupsOnChip draws up to four rings for a chip, each with up to six counters.
func GroupsOnChip(sizes ...int) *quiz.Picture {
	sheet := New(OnChip.X, OnChip.Y)
	pitch := OnChip.X / float32(len(sizes))
	var marks []string
	for i, size := range sizes {
		ring := draw.XYWH(pitch*float32(i), 0, pitch, OnChip.Y).Inset(3, 2)
		sheet.Shape(draw.Rounded(ring.X, ring.Y, ring.W, ring.H, 12), [...]draw.Color{Blue, Yellow}[i%2])
		spots := SpotsInRows(size, min(2, (size+1)/2), ring.Inset(3, 4), 22)
		for _, at := range spots.At {
			sheet.Add(draw.Circle(at.X, at.Y, spots.Size*0.41).Fill(Dark))
		}
		marks = append(marks, "("+Beads(size)+")")
	}
	return sheet.Done(kit.Say("times.figure.groups", strings.Join(marks, " ")))
}

// ThingArray draws things in rows, each on a shelf of its own. With totals, the count so far follows each row.
func ThingArray(t Thing, rows, columns int, hasTotals bool) *quiz.Picture {
	room, margin, widest := CompactQuestion, float32(0), float32(84)
	if hasTotals {
		room, margin, widest = CompactWorking, 60, 96
	}
	pitch := min((room.X-margin-12)/float32(columns), room.Y/float32(rows), widest)
	width := pitch*float32(columns) + 10
	sheet := New(width+margin, pitch*float32(rows))
	for row := range rows {
		y := pitch * float32(row)
		sheet.Add(draw.Rounded(0, y+2, width, pitch-4, 12).Fill(Blue.Fade(0.2)))
		for column := range columns {
			sheet.Thing(t, 5+pitch*(float32(column)+0.5), y+pitch/2, pitch*0.86)
		}
		if hasTotals {
			sheet.numberTile(kit.Numeral((row+1)*columns), width+margin/2+2, y+pitch/2, 48, row == rows-1)
		}
	}
	marks := slices.Repeat([]string{Beads(columns)}, rows)
	return sheet.Done(kit.Say("times.figure.rows", t.Name(), strings.Join(marks, "; ")))
}
