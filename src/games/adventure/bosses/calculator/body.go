package calculator

import (
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
)

type calculator struct{ *boss.Fight }

func newCalculator(_ *sim.World, f *boss.Fight) boss.Body { return &calculator{f} }

func (*calculator) Arrange(*sim.World)                        {}
func (*calculator) Step(*sim.World, sim.Controls)             {}
func (b *calculator) Perform(w *sim.World) bool               { return b.Common(w, b.Floor.At) }
func (b *calculator) Face() sim.Vec                           { return b.Stand.Place(0, 4, 12) }
func (b *calculator) WeakPoint() (at sim.Vec, radius float32) { return b.Stand.Place(0, 1.5, 10), 1.3 }

func (b *calculator) Draw(s view.Scene) {
	if b.State != boss.Gone {
		s.Put(model.Cube(), b.Face(), b.Stand.Yaw, 4, b.Speaker.Color)
	}
}
