package kraken

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
)

var skin, deepSkin, sucker, timber = draw.Hex(0x5FA36B), draw.Hex(0x2F6B4F), draw.Hex(0xFFC9B5), draw.Hex(0x6B4428)

type kraken struct {
	*boss.Fight
	middle space.Spot
}

func newKraken(_ *sim.World, f *boss.Fight, middle space.Spot, _ [sections]*stage.Floor) boss.Body {
	return &kraken{f, middle}
}
func (*kraken) Arrange(*sim.World)            {}
func (*kraken) Step(*sim.World, sim.Controls) {}
func (k *kraken) Draw(s view.Scene) {
	if k.State != boss.Gone {
		s.Put(model.Cube(), k.Face(), 0, 5, skin)
	}
}
func (k *kraken) Perform(w *sim.World) bool     { return k.Common(w, k.middle.At) }
func (k *kraken) Face() sim.Vec                 { return k.middle.Place(0, 3, -8) }
func (k *kraken) WeakPoint() (sim.Vec, float32) { return k.Face(), 3 }
