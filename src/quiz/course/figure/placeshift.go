package figure

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/quiz"
)

// PlaceShift draws a number, and under it the same digits moved some places to the left, or with a
// negative count to the right. Together they take at most five columns.
func PlaceShift(from, to string, places int) *quiz.Picture {
	const top, bottom, head = 112, 198, 13
	picture := PlaceChart{Rows: []string{from, "", to}}.Picture()
	wholes, tenths := 1, 0
	for _, number := range [...]string{from, to} {
		whole, part, _ := strings.Cut(strings.ReplaceAll(number, ",", ""), ".")
		wholes, tenths = max(wholes, len(whole)), max(tenths, len(part))
	}
	cell := (picture.Art.W - 4) / float32(wholes+tenths)
	whole, part, _ := strings.Cut(strings.ReplaceAll(from, ",", ""), ".")
	digits := whole + part
	first, last := len(digits)-len(strings.TrimLeft(digits, "0")), len(strings.TrimRight(digits, "0"))
	for at := first; at < last; at++ {
		x := 2 + cell*(float32(wholes-len(whole)+at)+0.5)
		tail, tip := draw.Vec{X: x, Y: top}, draw.Vec{X: x - cell*float32(places), Y: bottom}
		tail, tip = tail.Toward(tip, 0.06), tail.Toward(tip, 0.9)
		back := tail.Sub(tip).Scale(head / tail.Sub(tip).Len())
		side := draw.Vec{X: back.Y / 2, Y: -back.X / 2}
		picture.Art.Layers = append(picture.Art.Layers,
			draw.Path{tail, tip}.Stroke(Pen+1, Orange),
			draw.Path{tip, tip.Add(back).Add(side), tip.Add(back).Sub(side)}.Blob(3, Orange),
		)
	}
	return picture
}
