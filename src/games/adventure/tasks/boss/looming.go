package boss

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/view"
)

// A waiting boss is seen from loomRange metres, or from nearRange if another waits nearer to Martin.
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
	f, distance := waiting(&s.Areas[l.area.Index]), space.Apart(l.at, s.Hero.At)
	if f == nil {
		return
	}
	for i := range s.Areas {
		other := waiting(&s.Areas[i])
		if other != nil && distance > nearRange && space.Apart(other.Floor.At, s.Hero.At) < distance {
			return
		}
	}
	f.Body.Draw(s)
}
