package wardrobe

import (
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
