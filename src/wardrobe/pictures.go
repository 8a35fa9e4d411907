package wardrobe

import (
	"math"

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

// picture returns the thing on its own, or on Bit's head where it would mean nothing alone.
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
		firework(s, t.colors)
	case martinShirtSlot:
		flatMartin{shirt: t}.top(s)
	default:
		s.wear(t.behind)
		s.wear(t.front)
	}
}

func firework(s *sketch, colors []draw.Color) {
	const rays = 6
	for i := range rays {
		c, angle := colors[i%len(colors)], 2*math.Pi*float32(i)/rays
		tip, between := draw.Polar(37, angle), draw.Polar(36, angle+math.Pi/rays)
		s.line(draw.Path{tip.Scale(0.45), tip.Scale(0.62)}, 4, c)
		s.solid(star(tip.X, tip.Y, 13), c)
		s.dot(between.X, between.Y, 3.5, colors[(i+1)%len(colors)])
	}
	s.twinkle(0, 0, 13, white)
}
