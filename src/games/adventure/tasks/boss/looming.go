package boss

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
)

// The next boss is seen from loomRange metres, and any other that waits from nearRange.
const loomRange, nearRange = 400, 60

// looming moves and draws a waiting boss. It is a gadget, since a task is not seen through the fog.
type looming struct {
	area *stage.Area
	at   sim.Vec
}

func (*looming) Census() stage.Census                       { return stage.Census{} }
func (l *looming) Where() (at sim.Vec, radius float32)      { return l.at, loomRange }
func (l *looming) Start(*sim.World, sim.Keepsake) sim.Actor { return l }
func (*looming) Arrange(*sim.World)                         {}

// waiting returns the fight in an area, if it has one that has not begun.
func waiting(area *sim.Area) *Fight {
	f := In(area)
	if f == nil || f.State != Waiting {
		return nil
	}
	return f
}

func (l *looming) Step(w *sim.World, c sim.Controls) {
	if f := waiting(&w.Areas[l.area.Index]); f != nil {
		f.tick(w)
		f.Body.Step(w, c)
	}
}

func (l *looming) Draw(s view.Scene) {
	if f := waiting(&s.Areas[l.area.Index]); f != nil && f.Looms(s.World) {
		f.Body.Draw(s)
	}
}

// Looms reports whether a waiting boss is seen: it is close by, or the nearest of those that can be fought next.
func (f *Fight) Looms(w *sim.World) bool {
	distance := space.Apart(f.Floor.At, w.Hero.At)
	if distance <= nearRange {
		return true
	}
	for i := range w.Areas {
		other := waiting(&w.Areas[i])
		if other != nil && other.isNext(w) && space.Apart(other.Floor.At, w.Hero.At) < distance {
			return false
		}
	}
	return f.isNext(w)
}

// isNext reports whether no other boss bars the way to it.
func (f *Fight) isNext(w *sim.World) bool {
	for _, needed := range f.Area.Needs {
		if area := &w.Areas[needed.Index]; In(area) != nil && !area.IsDone {
			return false
		}
	}
	return true
}
