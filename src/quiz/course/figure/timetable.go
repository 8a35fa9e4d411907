package figure

import (
	"slices"
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// Timetable has a row for each of four stops, and a column for each of three buses, which are lettered from A.
type Timetable struct {
	Stops [4]words.ID
	Times [4][3]string
	// Marked holds the stop and the bus of each cell that is ringed.
	Marked [][2]int
}

// BusLetter returns the heading of a timetable's column.
func BusLetter(bus int) string { return string(rune('A' + bus)) }

// Picture draws the timetable as a compact picture.
func (t Timetable) Picture() *quiz.Picture {
	const left, names, wide, tall = 2, 132, 88, 42
	sheet := New(CompactQuestion.X, 5*tall+4)
	sheet.Add(Box(left, 2, names+3*wide, 5*tall).Fill(Cream), Box(left, 2, names+3*wide, tall).Fill(Yellow))
	sheet.Caption(kit.Say("measures.table.bus"), left+names/2, 2+tall/2, names-10, Dark)
	for bus := range 3 {
		x := left + names + wide*float32(bus)
		sheet.Add(draw.Line(x, 3, x, 1+5*tall).Stroke(1.5, Dark))
		sheet.LabelIn(BusLetter(bus), x+wide/2, 2+tall/2, LabelSize, Dark)
	}
	var rows []words.Phrase
	for stop, times := range t.Times {
		y := 2 + tall*float32(stop+1)
		sheet.Add(draw.Line(left+1, y, left+names+3*wide-1, y).Stroke(1.5, Dark))
		sheet.Caption(kit.Say(t.Stops[stop]), left+names/2, y+tall/2, names-10, Dark)
		for bus, time := range times {
			x := left + names + wide*float32(bus)
			if slices.Contains(t.Marked, [2]int{stop, bus}) {
				ring := draw.Rounded(x+5, y+5, wide-10, tall-10, 12)
				sheet.Add(ring.Fill(Green), ring.Stroke(2, Dark))
			}
			sheet.LabelIn(time, x+wide/2, y+tall/2, LabelSize, Dark)
		}
		rows = append(rows, kit.Say("measures.table.row", t.Stops[stop], strings.Join(times[:], ", ")))
	}
	sheet.Shape(Box(left, 2, names+3*wide, 5*tall), draw.Color{})
	return sheet.Done(kit.Say("measures.table.picture", joinedWithSemicolons(rows)))
}
