package wardrobe

import (
	"sync"

	"compuclick/src/draw"
)

// Coin is the picture of a bit.
var Coin = &draw.Art{W: 24, H: 24, Layers: []draw.Layer{
	draw.Circle(12, 12, 11.6).Fill(outline(amber)),
	draw.Circle(12, 12, 10.6).Fill(lemon).Down(amber),
	draw.Circle(12, 12, 7.9).Fill(amber).Down(yellow),
	bolt(12, 12, 6).Blob(0.8, white),
}}

var pictures cache[*thing]

// picture returns the thing on its own, or on Bit where it would mean nothing alone.
func (t *thing) picture() *draw.Art {
	return pictures.get(t, func(t *thing) *draw.Art { return pictureOf(t.display) })
}

func (t *thing) display(s *sketch) {
	switch t.slot {
	case faceSlot, paintSlot:
		var model pose
		model.worn[t.slot] = t
		model.bareHead(s)
	case sparkSlot:
		t.firework(s)
	case martinShirtSlot:
		flatMartin{shirt: t}.top(s)
	case neckSlot:
		t.onBody(s)
	default:
		s.wear(t.behind)
		s.wear(t.front)
	}
}

// onBody puts Bit in front of what is worn on the back.
func (t *thing) onBody(s *sketch) {
	s.wear(t.behind)
	if t.behind != nil {
		pose{}.body(s)
		s.placed(0.62, 19, 33, pose{}.bareHead)
	}
	s.wear(t.front)
}

// signOf returns the picture of one of the shop's tabs, which is made when it is first shown.
func signOf(part func(*sketch)) func() *draw.Art {
	return sync.OnceValue(func() *draw.Art { return pictureOf(part) })
}

func palette(s *sketch) {
	s.solid(curve(50, 12, 94, 12, 94, 46, 94, 62, 74, 60, 60, 60, 64, 72, 66, 88, 46, 88, 6, 86, 6, 50, 8, 14, 50, 12), cream)
	for i, p := range draw.Line(42, 70, 24, 54, 32, 32, 55, 27, 76, 39) {
		s.dot(p.X, p.Y, 9.5, []draw.Color{purple, blue, green, orange, red}[i])
	}
}

func sparkles(s *sketch) {
	s.solid(star(40, 58, 32), magenta)
	s.solid(star(74, 26, 20), aqua)
	s.solid(star(82, 70, 13), white)
}
