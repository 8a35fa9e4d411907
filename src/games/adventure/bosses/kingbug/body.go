package kingbug

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
)

var shell, skin = draw.Hex(0xE0407B), draw.Hex(0x554C94)

type king struct {
	*boss.Fight
	middle space.Spot
}

func newKing(_ *sim.World, f *boss.Fight) boss.Body {
	return &king{f, f.Floor.Middle()}
}
func (*king) Arrange(*sim.World)            {}
func (*king) Step(*sim.World, sim.Controls) {}
func (k *king) Draw(s view.Scene) {
	if k.State != boss.Gone {
		s.Put(model.Cube(), k.Face(), 0, 5, skin)
	}
}
func (k *king) Perform(w *sim.World) bool     { return k.Common(w, k.middle.At) }
func (k *king) Face() sim.Vec                 { return k.middle.Place(0, 3, 8) }
func (k *king) WeakPoint() (sim.Vec, float32) { return k.Face(), 3 }
