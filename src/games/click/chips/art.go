// Package chips is what all of COMPUCLICK's modes play with: floating chips, and powerups.
package chips

import (
	"sync"
	"unicode"

	"compuclick/src/draw"
	"compuclick/src/quiz"
	"compuclick/src/ui"
)

// depth is how much of a chip's height is its front edge and shadow.
const depth = 9

var arts = struct {
	sync.Mutex
	bySize map[draw.Vec]*draw.Art
}{bySize: map[draw.Vec]*draw.Art{}}

// artOf returns a microchip with gold legs, whose face is the ink. It is one image, shadow and all,
// because it is what the game draws most.
func artOf(size draw.Vec) *draw.Art {
	const legs, radius = 6, 16
	arts.Lock()
	defer arts.Unlock()
	if art := arts.bySize[size]; art != nil {
		return art
	}
	art := &draw.Art{W: size.X, H: size.Y}
	gold := ui.Accent.Mix(ui.Orange, 0.5)
	for _, share := range [...]float32{0.265, 0.46, 0.655} {
		y := share * size.Y
		art.Layers = append(art.Layers, draw.Line(3.5, y, size.X-3.5, y).Stroke(size.Y/12, ui.Accent).Down(gold.Mix(ui.Night, 0.3)))
	}
	slab := func(y, h float32) draw.Path { return draw.Rounded(legs, y, size.X-2*legs, h, radius) }
	art.Layers = append(art.Layers,
		slab(6, size.Y-6).Fill(ui.Shadow),
		slab(0, size.Y-3).Fill(draw.Ink),
		slab(0, size.Y-3).Fill(draw.Hex(0x8A4A10).Fade(0.42)),
		slab(0, size.Y-depth).Fill(draw.Ink),
		slab(0, size.Y-depth).Fill(ui.White.Fade(0.5)).Down(ui.White.Fade(0)),
		draw.Circle(legs+11, 11, 2.6).Fill(ui.Night.Fade(0.2)),
	)
	arts.bySize[size] = art
	return art
}

// Draw paints a chip, without describing it.
func Draw(c *ui.Canvas, shown quiz.Content, box draw.Rect, face draw.Color) {
	font := ui.Title
	if box.H >= LargeHeight {
		font.Size = 52
	}
	c.Art(artOf(draw.Vec{X: box.W, Y: box.H}), box, face)
	inside := box.Row(0, box.H-depth).Inset(11, 2)
	if shown.Picture != nil {
		inside = inside.Inset(2, 4)
	}
	c.Content("", shown, inside, ui.In(font, ui.Night, ui.Centre))
}

// LargeHeight is the height of the Journey's chips.
const LargeHeight = 100

// SizeFor returns one size of large chip that suits all of some choices, so that none stands out.
func SizeFor(choices []quiz.Content) draw.Vec {
	const narrow, middling, wide = 140, 184, 236
	width := float32(narrow)
	for _, choice := range choices {
		switch length := lengthOf(choice); {
		case choice.Picture != nil:
			width = max(width, middling)
		case length > 7:
			width = wide
		case length > 3:
			width = max(width, middling)
		}
	}
	return draw.Vec{X: width, Y: LargeHeight}
}

// lengthOf is about how many digits wide a choice is.
func lengthOf(choice quiz.Content) (length int) {
	for _, r := range choice.Plain() {
		if !unicode.IsSpace(r) && r != '/' {
			length++
		}
	}
	if choice.Formula != nil { // half of a fraction's digits lie under the rest
		return length * 2 / 3
	}
	return length
}
