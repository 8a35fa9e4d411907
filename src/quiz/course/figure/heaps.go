package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// Spots are the middles of some things of one size, in counting order.
type Spots struct {
	At   []draw.Vec
	Size float32
}

// spotShare is how much of its cell a thing takes.
const spotShare = 0.94

// SpotsInRows fills rows from the left, as large as fits a box and no larger than most.
func SpotsInRows(count, perRow int, box draw.Rect, most float32) Spots {
	columns := max(min(count, perRow), 1)
	rows := max((count+columns-1)/columns, 1)
	cell := min(box.W/float32(columns), box.H/float32(rows), most)
	grid := draw.Around(box.Centre(), cell*float32(columns), cell*float32(rows))
	spots := Spots{Size: cell * spotShare}
	for i := range count {
		spots.At = append(spots.At, grid.Cell(i, columns, rows, 0).Centre())
	}
	return spots
}

// SpotsAsDice lays out up to 9 as on a die or a domino, and more in rows of five.
func SpotsAsDice(count int, box draw.Rect) Spots {
	faces := [...][]int{{}, {4}, {0, 8}, {0, 4, 8}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 1, 2, 6, 7, 8},
		{0, 1, 2, 4, 6, 7, 8}, {0, 1, 2, 3, 5, 6, 7, 8}, {0, 1, 2, 3, 4, 5, 6, 7, 8}}
	side := min(box.W, box.H)
	if count >= len(faces) {
		return SpotsInRows(count, 5, box, side)
	}
	spots := Spots{Size: side / 3 * 0.98}
	for _, cell := range faces[count] {
		spots.At = append(spots.At, draw.Around(box.Centre(), side, side).Cell(cell, 3, 3, 0).Centre())
	}
	return spots
}

// Things draws a Thing on each spot.
func (s *Sheet) Things(t Thing, spots Spots) {
	for _, at := range spots.At {
		s.Thing(t, at.X, at.Y, spots.Size)
	}
}

// Beads is how a count is described without being told: "● ● ●".
func Beads(count int) string { return heapMarks("●", count) }

func heapMarks(mark string, count int) string {
	return strings.TrimSpace(strings.Repeat(mark+" ", count))
}

// HeapPicture draws things on spots that lie within CompactQuestion.
func HeapPicture(t Thing, spots Spots) *quiz.Picture {
	sheet := New(CompactQuestion.X, CompactQuestion.Y)
	sheet.Things(t, spots)
	return sheet.Done(kit.Say("number.heap", t.Name(), Beads(len(spots.At))))
}

// HeapOnChip draws from 1 to 10 things for a chip. They are of one size for all counts up to most, so
// that fewer never looks like more.
func HeapOnChip(t Thing, count, most int) *quiz.Picture {
	perRow, box := [...]int{1, 1, 2, 3, 2, 3, 3, 4, 4, 5, 5}, draw.XYWH(0, 0, OnChip.X, OnChip.Y)
	cell := SpotsInRows(most, perRow[most], box, 50).Size / spotShare
	return SpotsOnChip(t, SpotsInRows(count, perRow[count], box, cell))
}

// SpotsOnChip draws things on spots that lie within OnChip.
func SpotsOnChip(t Thing, spots Spots) *quiz.Picture {
	sheet := New(OnChip.X, OnChip.Y)
	sheet.Things(t, spots)
	return sheet.Done(kit.Say("number.heap", t.Name(), Beads(len(spots.At))))
}

// ThingRow is up to 11 things in one wide row, with a gap after the fifth. The last Crossed are taken away.
type ThingRow struct {
	Thing          Thing
	Count, Crossed int
	// Added, if set, is how many of the last come after a plus sign, which takes the place of the gap.
	Added int
	// Numbered writes 1, 2, 3 under those that are not crossed out.
	Numbered bool
}

// Picture draws the row, which fits WideQuestion.
func (r ThingRow) Picture() *quiz.Picture {
	gap, gapAt := float32(20), 5
	isSum := r.Added > 0 && r.Added < r.Count
	if isSum {
		gap, gapAt = 56, r.Count-r.Added
	}
	cell := min((WideQuestion.X-gap)/float32(max(r.Count, 1)), 104)
	height := cell
	if r.Numbered {
		height += 44
	}
	sheet := New(WideQuestion.X, height)
	x := (WideQuestion.X - gap - cell*float32(r.Count-1)) / 2
	for i := range r.Count {
		if i == gapAt && isSum {
			sheet.LabelIn("+", x+(gap-cell)/2, cell/2, 48, draw.Ink)
		}
		if i == gapAt {
			x += gap
		}
		paint, left := sheet.Thing, r.Count-r.Crossed
		if i >= left {
			paint = sheet.TakenAway
		}
		paint(r.Thing, x, cell/2, cell*0.94)
		if r.Numbered && i < left {
			sheet.countLabel(i+1, x, cell+22, i == left-1)
		}
		x += cell
	}
	marks := strings.TrimSpace(Beads(r.Count-r.Crossed) + " " + heapMarks("×", r.Crossed))
	return sheet.Done(kit.Say("number.heap", r.Thing.Name(), marks))
}

// countLabel writes a counting number, and makes a medal of the last.
func (s *Sheet) countLabel(n int, x, y float32, isLast bool) {
	color := draw.Ink
	if isLast {
		s.Add(draw.Circle(x, y, 21).Fill(Green))
		color = Dark
	}
	s.LabelIn(kit.Numeral(n), x, y, 28, color)
}

// ThingGroups is up to 10 trays of things side by side, with up to 10 on each.
type ThingGroups struct {
	Thing Thing
	Sizes []int
	// Between, such as "+", is written between the trays.
	Between string
	// Under, if set, has a label for each tray.
	Under []string
}

// Picture draws the trays, which fit WideQuestion.
func (g ThingGroups) Picture() *quiz.Picture {
	gap, height, count := float32(10), WideQuestion.Y, float32(len(g.Sizes))
	if g.Between != "" {
		gap = 56
	}
	if g.Under != nil {
		height -= 36
	}
	most := 1
	for _, size := range g.Sizes {
		most = max(most, size)
	}
	width := min((WideQuestion.X-gap*(count-1))/count, max(70*float32(min(most, 5)), 150))
	perRow, size := 1, float32(0)
	for _, across := range [...]int{5, 4, 3, 2, 1} {
		if fits := SpotsInRows(most, across, draw.XYWH(0, 0, width-16, height-16), 76).Size; fits > size*1.1 && (most != 10 || across == 5 || across == 2) {
			perRow, size = across, fits
		}
	}
	sheet := New(WideQuestion.X, WideQuestion.Y)
	x := (WideQuestion.X - width*count - gap*(count-1)) / 2
	var marks []string
	for i, held := range g.Sizes {
		tray := draw.Rounded(x+2, 2, width-4, height-4, 16)
		sheet.Add(tray.Fill(Blue.Fade(0.14)), tray.Stroke(Pen, Faint))
		sheet.Things(g.Thing, SpotsInRows(held, perRow, draw.XYWH(x+8, 8, width-16, height-16), size/spotShare))
		if g.Under != nil {
			sheet.LabelIn(g.Under[i], x+width/2, height+19, 28, draw.Ink)
		}
		if i > 0 && g.Between != "" {
			sheet.LabelIn(g.Between, x-gap/2, height/2, 48, draw.Ink)
		}
		marks = append(marks, "("+Beads(held)+")")
		x += width + gap
	}
	return sheet.Done(kit.Say("number.heap", g.Thing.Name(), words.Literal(strings.Join(marks, g.Between+" "))))
}

// SomeInABox draws up to 9 things beside a closed box, and the total of those seen and those in it.
// It fits WideQuestion.
func SomeInABox(t Thing, seen, total int) *quiz.Picture {
	sheet := New(WideQuestion.X, WideQuestion.Y)
	tray := draw.Rounded(42, 2, 346, 146, 16)
	sheet.Add(tray.Fill(Blue.Fade(0.14)), tray.Stroke(Pen, Faint))
	sheet.Things(t, SpotsInRows(seen, 5, draw.XYWH(50, 8, 330, 134), 80))
	sheet.LabelIn("+", 420, 75, 48, draw.Ink)
	sheet.Add(draw.Rounded(462, 48, 116, 92, 10).Fill(Yellow).Down(Orange), draw.Rounded(452, 24, 136, 28, 8).Fill(Orange))
	sheet.LabelIn("?", 520, 96, 56, Dark)
	sheet.LabelIn("= "+kit.Numeral(total), 668, 75, 56, draw.Ink)
	return sheet.Done(kit.Say("number.heap", t.Name(), Beads(seen)+" + [?] = "+kit.Numeral(total)))
}
