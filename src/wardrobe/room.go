package wardrobe

import (
	"sync"

	"compuclick/src/draw"
	"compuclick/src/ui"
)

// shelfPlace returns where a keepsake stands in the room: six along the top, and one on each side below.
func shelfPlace(index int) draw.Rect {
	const along = 6
	if index < along {
		return draw.XYWH(23+66*float32(index), 14, 62, 66)
	}
	return draw.XYWH(16+342*float32(index-along), 104, 66, 70)
}

var room = sync.OnceValue(func() *draw.Art {
	const floorTop = 350
	s, view := newSketch(), draw.XYWH(0, 0, roomBox.W, roomBox.H)
	walls := draw.Rounded(1, 1, view.W-2, view.H-2, 22)
	s.add(walls.Fill(draw.Hex(0x4B4FC4)).Down(draw.Hex(0x2A6FB8)))
	s.within(walls, func(s *sketch) {
		for i := range 8 {
			s.flat(rectangle(14+55*float32(i), 0, 27, floorTop), white.Fade(0.04))
		}
		s.add(draw.Circle(220, 250, 150).Fill(white.Fade(0.12)).Down(white.Fade(0)))
		s.add(rectangle(0, floorTop, view.W, view.H).Fill(ui.Raised).Down(ui.Panel))
		s.flat(rectangle(0, floorTop-8, view.W, 8), ui.Panel)
	})
	s.solid(oval(220, 394, 150, 20), purple)
	s.line(oval(220, 394, 132, 14), 2, violet)
	for _, plank := range []draw.Rect{draw.XYWH(16, 80, 408, 9), draw.XYWH(10, 174, 78, 9), draw.XYWH(352, 174, 78, 9)} {
		s.solid(draw.Rounded(plank.X, plank.Y, plank.W, plank.H, 4), tan)
	}
	s.line(walls, 2, ui.Raised)
	return s.art(view)
})
