package book

import (
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
)

type book struct{ *boss.Fight }

func newBook(_ *sim.World, f *boss.Fight) boss.Body { return &book{f} }

func (*book) Arrange(*sim.World)                        {}
func (*book) Step(*sim.World, sim.Controls)             {}
func (b *book) Perform(w *sim.World) bool               { return b.Common(w, b.Floor.At) }
func (b *book) Face() sim.Vec                           { return b.Stand.Place(0, 4, 12) }
func (b *book) WeakPoint() (at sim.Vec, radius float32) { return b.Stand.Place(0, 1.5, 10), 1.3 }

func (b *book) Draw(s view.Scene) {
	if b.State != boss.Gone {
		s.Put(model.Cube(), b.Face(), b.Stand.Yaw, 4, b.Speaker.Color)
	}
}
