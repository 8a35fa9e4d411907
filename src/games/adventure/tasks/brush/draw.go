package brush

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
)

const ringRadius = 2.3

var (
	inkBlack, inkSheen   = draw.Hex(0x15172B), draw.Hex(0x3B4478)
	petalPink, petalPale = draw.Hex(0xFF6F9C), draw.Hex(0xFFD3E0)
)

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	for _, b := range p.bridges {
		s.Into.Add(draw.Model{Mesh: model.Slab(), Place: model.Stretched(b.paper.At, b.entry.Yaw, sim.Vec{b.paper.Width, 0.01, b.paper.Length}), Tint: model.Cream})
		for _, floor := range b.bridge.floors {
			if b.isPainted {
				s.Put(model.Disc(), floor.At, 0, bridgeWidth/2, inkBlack)
			}
		}
	}
	for i := range p.scrolls {
		s.Put(model.Slab(), p.scrolls[i].At, 0, 1, view.ChoiceColor(i))
	}
}
