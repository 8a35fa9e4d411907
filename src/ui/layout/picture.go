package layout

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

// Painting is a node that paints itself, such as a chart.
type Painting struct {
	inert
	W, H  Extent
	Paint func(c *ui.Canvas, box draw.Rect)
}

// Width implements Node.
func (p Painting) Width(*ui.Canvas) Extent { return p.W }

// Height implements Node.
func (p Painting) Height(*ui.Canvas, float32) Extent { return p.H }

// Draw implements Node.
func (p Painting) Draw(c *ui.Canvas, box draw.Rect) {
	if p.Paint != nil {
		p.Paint(c, box)
	}
}

// Space takes the spare room of the stack that it is in, both ways.
func Space() Node { return Painting{W: Extent{Grow: 1}, H: Extent{Grow: 1}} }

// Push takes the spare width of a row, and leaves its height alone.
func Push() Node { return Painting{W: Extent{Grow: 1}} }

// Icon returns a picture of one size, in the middle of its box.
func Icon(art *draw.Art, ink draw.Color, size float32) Node {
	return Picture(art, ink, Exactly(size))
}

// Picture returns a picture that keeps its shape, in the middle of its box.
func Picture(art *draw.Art, ink draw.Color, height Extent) Node {
	aspect := art.W / art.H
	paint := func(c *ui.Canvas, box draw.Rect) {
		c.Art(art, draw.Around(box.Centre(), box.W, min(box.H, height.Best)), ink)
	}
	return Painting{W: Between(height.Least*aspect, height.Best*aspect), H: height, Paint: paint}
}

// Mascot returns Bit, who gives way when room is short.
func Mascot(mood ui.Mood, size float32) Node {
	return Picture(ui.Mascot(mood), ui.White, Between(size/2, size))
}

// Bar returns a bar that is filled by a share, from 0 to 1.
func Bar(filled float32, color draw.Color) Node {
	const thickness = 18
	paint := func(c *ui.Canvas, box draw.Rect) {
		bar := draw.Around(box.Centre(), box.W, thickness)
		c.Box(bar, ui.Flat(ui.Night, thickness/2))
		c.BoxPart(bar, ui.Flat(color, thickness/2), filled)
	}
	return Painting{W: Extent{Least: 40, Best: 100, Grow: 1}, H: Exactly(thickness), Paint: paint}
}

// Badge returns an icon and a few words on a coloured pill.
func Badge(icon *draw.Art, text Text, color draw.Color) Node {
	const height = 44
	inside := Row(Icon(icon, ui.Night, 24), text.In(ui.Label, ui.Night)).Gap(8)
	return Centre(Tall(Exactly(height), Panel(ui.Flat(color, height/2), 16, 2, inside)))
}
