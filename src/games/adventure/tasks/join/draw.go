package join

import (
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/view"
)

// Draw implements view.Drawer.
func (p *play) Draw(s view.Scene) {
	s.Put(model.Pad(), p.inkstone.At, 0, inkstoneRadius, model.Ink)
	for i := range p.stones {
		s.Put(model.Slab(), p.stones[i].At, p.inkstone.Yaw, stoneSize, view.ChoiceColor(i))
	}
}
