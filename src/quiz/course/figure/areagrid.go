package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course/kit"
)

// AreaGrid is a product split by place value. Cells has a row for each of Down, and in it an entry for each of Across.
type AreaGrid struct {
	Across, Down []string
	Cells        [][]string
}

// Picture draws the grid as a compact working. The greater places are the wider, but not to scale.
func (g AreaGrid) Picture() *quiz.Picture {
	const left, top, width = 60, 44, 372
	heights := [...][]float32{{130}, {130, 84}}[len(g.Down)-1]
	shares := [...][]float32{{1}, {0.64, 0.36}, {0.43, 0.32, 0.25}}[len(g.Across)-1]
	fills := [...][3]draw.Color{{Blue, Yellow, Green}, {Violet, Orange, Cream}}
	sheet := New(CompactWorking.X, top+130+84*float32(len(g.Down)-1)+6)
	sheet.LabelIn("×", left/2, top/2, 28, draw.Ink)
	y := float32(top)
	for row, height := range heights {
		sheet.LabelIn(g.Down[row], left/2-2, y+height/2, 28, draw.Ink)
		x := float32(left)
		for column, share := range shares {
			sheet.Shape(Box(x, y, width*share, height), fills[row][column])
			sheet.LabelIn(g.Cells[row][column], x+width*share/2, y+height/2, 28, Dark)
			if row == 0 {
				sheet.LabelIn(g.Across[column], x+width*share/2, top/2, 28, draw.Ink)
			}
			x += width * share
		}
		y += height
	}
	return sheet.Done(kit.Say("times.figure.grid", strings.Join(g.Across, " + "), strings.Join(g.Down, " + ")))
}
