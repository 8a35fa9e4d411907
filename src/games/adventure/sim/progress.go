package sim

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// Area is a stage's area as it is now.
type Area struct {
	*stage.Area
	// Actor is its task, or nil.
	Actor Actor
	// IsOpen is set once all that it needs is done, and IsDone once its own task is.
	IsOpen, IsDone, IsVisited bool
	// OpenedAt and DoneAt are by the floors' clock. For what came before the checkpoint they are long ago.
	OpenedAt, DoneAt game.Ticks
	// Phase is how far a long task has come. It is kept with the checkpoint by KeepPhase.
	Phase int
	// Middle and Radius are of a ball that holds its floors.
	Middle Vec
	Radius float32

	// asking holds its question while Martin is elsewhere.
	asking Asking
}

func (a *Area) isNear(at Vec) bool { return at.Sub(a.Middle).Len() < a.Radius+actorRange }

// Progress is how far the run has come.
type Progress struct {
	Areas []Area
	// Here is the area that Martin last stood in, and SinceEntering counts from his coming.
	Here          *Area
	SinceEntering game.Ticks

	checkpoint Checkpoint
	spent      Keepsakes
	// rights counts the right answers, by which the subjects take turns.
	rights int
	router stage.Router
}

// VictoryTime is how long Martin celebrates before the result.
const VictoryTime = 4 * game.Second

// Won reports whether the last task is done. Nothing counts against the player after that.
func (w *World) Won() bool { return w.Areas[len(w.Areas)-1].IsDone }

// Share returns how much of the stage's tasks is done, from 0 to 1.
func (w *World) Share() float32 {
	var done, all float32
	for i := range w.Areas {
		if w.Areas[i].Task != nil {
			all++
		}
		if w.Areas[i].IsDone {
			done++
		}
	}
	return done / all
}

// Missing counts the tasks that an area still needs.
func (w *World) Missing(area *stage.Area) (count int) {
	for _, needed := range area.Needs {
		if !w.Areas[needed.Index].IsDone {
			count++
		}
	}
	return count
}

// Finish marks the task of this area as done, and opens what waited for it.
func (w *World) Finish() {
	w.Here.IsDone, w.Here.DoneAt = true, w.Now
	for i := range w.Areas {
		area := &w.Areas[i]
		if !area.IsOpen && w.Missing(area.Area) == 0 {
			area.IsOpen, area.OpenedAt = true, w.Now
			w.Tell(Opened, area.Start.At)
		}
	}
	w.router.Forget()
	w.keepCheckpoint()
}

// KeepPhase makes this area's phase the checkpoint.
func (w *World) KeepPhase(phase int) {
	w.Here.Phase = phase
	w.keepCheckpoint()
}

// advance goes into the area that Martin has set foot in, and works its task.
func (w *World) advance(c Controls) {
	if on := w.Hero.On; on != nil && on.Area != w.Here.Area && !w.Won() {
		w.leave()
		w.enter(on.Area)
	}
	w.SinceEntering++
	w.stepAsking(c)
	w.stepActors(c)
	if w.Won() && w.Now-w.Here.DoneAt >= VictoryTime {
		w.Outcome = Cleared
	}
}

func (w *World) leave() {
	if leaver, tidies := w.Here.Actor.(Leaver); tidies {
		leaver.Leave(w)
	}
	w.Here.asking = w.Asking
}

func (w *World) enter(area *stage.Area) {
	w.Here, w.SinceEntering = &w.Areas[area.Index], 0
	w.Asking = w.Here.asking
	w.keepCheckpoint()
	w.Tell(Reached, area.Start.At)
	// Targets are held by index, so the popped are cleared out only while none is.
	w.Shots, w.targets, w.Aim = w.Shots[:0], w.targets[:0], Target{}
	w.Bugs = slices.DeleteFunc(w.Bugs, func(b Bug) bool { return !b.Alive() })
	w.Here.IsVisited = true
}

// NextTask returns the first open area whose task is not done, or nil.
func (w *World) NextTask() *Area {
	if w.Here.Task != nil && !w.Here.IsDone {
		return w.Here
	}
	for i := range w.Areas {
		area := &w.Areas[i]
		if area.Task != nil && area.IsOpen && !area.IsDone {
			return area
		}
	}
	return nil
}

// Way returns the link to take toward a floor, or nil if Martin is on it or there is no way.
func (w *World) Way(to *stage.Floor) *stage.Link {
	return w.router.Next(w.Hero.LastOn.Floor, to, func(area *stage.Area) bool { return w.Areas[area.Index].IsOpen })
}

func ballOf(area *stage.Area) (middle Vec, radius float32) {
	for _, floor := range area.Floors {
		middle = middle.Add(floor.At.Mul(1 / float32(len(area.Floors))))
	}
	for _, floor := range area.Floors {
		radius = max(radius, floor.At.Sub(middle).Len()+floor.Reach()+floor.Travel.Len())
	}
	return middle, radius
}

// IsAt reports whether Martin's feet are within a radius of a point, and about level with it.
func (w *World) IsAt(point Vec, radius float32) bool {
	return space.Apart(w.Hero.At, point) < radius && space.Abs(w.Hero.At[1]-point[1]) < 1
}
