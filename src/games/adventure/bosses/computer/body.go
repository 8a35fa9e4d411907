package computer

import (
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
)

type body struct{ *boss.Fight }

func newBody(_ *sim.World, f *boss.Fight) boss.Body { return &body{f} }

func (*body) Arrange(*sim.World)                        {}
func (*body) Step(*sim.World, sim.Controls)             {}
func (b *body) Perform(w *sim.World) bool               { return b.Common(w, b.Floor.At) }
func (b *body) Face() sim.Vec                           { return b.Stand.Place(0, 4, 12) }
func (b *body) WeakPoint() (at sim.Vec, radius float32) { return b.Stand.Place(0, 1.5, 10), 1.3 }

func (b *body) Draw(s view.Scene) {
	if b.State != boss.Gone {
		s.Put(model.Cube(), b.Face(), b.Stand.Yaw, 4, b.Speaker.Color)
	}
}
