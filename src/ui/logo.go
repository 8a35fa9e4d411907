package ui

import "compuclick/src/draw"

// letter is a capital drawn with a round pen, 40 units high.
type letter struct {
	width   float32
	strokes []draw.Path
}

func alphabet() map[rune]letter {
	line := draw.Line
	return map[rune]letter{
		'A': {34, []draw.Path{line(0, 40, 17, 0, 34, 40), line(6, 29, 28, 29)}},
		'D': {31, []draw.Path{line(0, 40, 0, 0).Then(draw.Arc(11, 20, 20, -90, 90)).Closed()}},
		'N': {29, []draw.Path{line(0, 40, 0, 0, 29, 40, 29, 0)}},
		'R': {27, []draw.Path{line(0, 40, 0, 0).Then(draw.Arc(14, 12, 12, -90, 90)).Then(line(0, 24)), line(14, 24, 27, 40)}},
		'T': {28, []draw.Path{line(0, 0, 28, 0), line(14, 0, 14, 40)}},
		'V': {32, []draw.Path{line(0, 0, 16, 40, 32, 0)}},
		'C': {33, []draw.Path{draw.Arc(20, 20, 20, 48, 312)}},
		'E': {22, []draw.Path{line(22, 0, 0, 0, 0, 40, 22, 40), line(0, 20, 18, 20)}},
		'F': {22, []draw.Path{line(22, 0, 0, 0, 0, 40), line(0, 21, 18, 21)}},
		'H': {28, []draw.Path{line(0, 0, 0, 40), line(28, 0, 28, 40), line(0, 20, 28, 20)}},
		'I': {0, []draw.Path{line(0, 0, 0, 40)}},
		'K': {26, []draw.Path{line(0, 0, 0, 40), line(24, 0, 2, 23), line(9, 17, 26, 40)}},
		'L': {21, []draw.Path{line(0, 0, 0, 40, 21, 40)}},
		'M': {38, []draw.Path{line(0, 40, 0, 0, 19, 25, 38, 0, 38, 40)}},
		'O': {40, []draw.Path{draw.Circle(20, 20, 20)}},
		'P': {26, []draw.Path{line(0, 40, 0, 0).Then(draw.Arc(14, 12, 12, -90, 90)).Then(line(0, 24))}},
		'S': {26, []draw.Path{line(23, 1, 16, 0).Then(draw.Arc(11, 10, 10, 270, 100)).
			Then(draw.Arc(15, 30, 10, -80, 90)).Then(line(9, 40, 2, 38.5))}},
		'U': {30, []draw.Path{line(0, 0).Then(draw.Arc(15, 25, 15, 180, 0)).Then(line(30, 0))}},
	}
}

// Wordmark returns a title in the arcade's own lettering, with a colour for each letter.
func Wordmark(title string, colorOf func(index int) draw.Color) *draw.Art {
	const pen, outline, depth, spacing, margin = 12.5, 21, 5, 17.5, 12
	letters := alphabet()
	var behind, faces []draw.Layer
	x := float32(margin)
	for i, r := range []rune(title) {
		color := colorOf(i)
		y := float32(margin + 3*(i%2)) // letters hop a little
		var sides []draw.Layer
		for _, stroke := range letters[r].strokes {
			behind = append(behind,
				stroke.Place(1, x, y).Stroke(outline, Night), stroke.Place(1, x, y+depth).Stroke(outline, Night))
			sides = append(sides, stroke.Place(1, x, y+depth).Stroke(pen, color.Mix(Night, 0.45)))
		}
		faces = append(faces, sides...)
		for _, stroke := range letters[r].strokes {
			faces = append(faces, stroke.Place(1, x, y).Stroke(pen, color))
		}
		for _, stroke := range letters[r].strokes {
			faces = append(faces, stroke.Place(1, x-1.4, y-1.6).Stroke(pen/4, color.Mix(White, 0.55)))
		}
		x += letters[r].width + spacing
	}
	return &draw.Art{W: x - spacing + margin, H: 40 + 3 + depth + 2*margin, Layers: append(behind, faces...)}
}

// Logo is the arcade's name, with a pointer about to click it.
var Logo = func() *draw.Art {
	art := Wordmark("COMPUCLICK", func(index int) draw.Color {
		if index < len("COMPU") {
			return Blue.Mix(White, 0.25)
		}
		return Accent
	})
	arrow := pointer().Place(2, art.W-17, 24)
	art.Layers = append(art.Layers, arrow.Blob(9, Night), arrow.Blob(2, White))
	art.W += 26
	return art
}()
