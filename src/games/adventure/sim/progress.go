package sim

import (
	"math"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/stage"
)

// Progress is how far the run has come, and the state of the task in hand.
type Progress struct {
	// Area is the farthest one reached. Open is set once its task is done, and SinceOpen counts from then.
	Area      int
	Open      bool
	SinceOpen game.Ticks
	Pops      int
	// Learned runs from 0 to 1 as the area's lesson is tried.
	Learned float32

	Quiz   *Quiz
	Puzzle *Puzzle
	Boss   *Boss
	// Missed is the latest question answered wrongly.
	Missed *Quiz

	checkpoint Checkpoint
}

// victoryTime lets the last boss finish popping.
const victoryTime = 3 * game.Second

// Here returns the farthest area reached.
func (w *World) Here() *stage.Area { return &w.Stage.Areas[w.Area] }

// Won reports whether the last task is done. Nothing counts against the player after that.
func (w *World) Won() bool { return w.Open && w.Area == len(w.Stage.Areas)-1 }

// limit is the z of the first thing that bars the way.
func (w *World) limit() float32 {
	for i := w.Area; i < len(w.Stage.Areas); i++ {
		if area := &w.Stage.Areas[i]; area.HasTask() && (i > w.Area || !w.Open) {
			return area.Limit
		}
	}
	return float32(math.Inf(1))
}

func (w *World) enter(index, phase int) {
	area := &w.Stage.Areas[index]
	w.Progress = Progress{Area: index, Open: !area.HasTask(), SinceOpen: victoryTime, checkpoint: w.checkpoint}
	if !area.NoCheckpoint {
		w.checkpoint = Checkpoint{Area: index, Tally: w.Tally}
	}
	w.tell(Reached, area.Start)
	// Targets are held by index, so the popped are cleared out only while none is.
	w.Shots, w.targets, w.Aim = w.Shots[:0], w.targets[:0], Target{}
	w.Bugs = slices.DeleteFunc(w.Bugs, func(b Bug) bool { return !b.Alive() || b.home.Area < index-2 })
	w.waiting = w.waiting[:0]
	for i := range w.Floors {
		for _, kind := range w.Floors[i].Bugs {
			if w.Floors[i].Area == index {
				w.waiting = append(w.waiting, arrival{kind, &w.Floors[i]})
			}
		}
	}
	switch {
	case area.Doors > 0:
		w.ask()
	case area.Boss != nil:
		w.wakeBoss(phase)
	case area.Puzzle != "":
		w.setPuzzle(0)
	}
}

// try counts a lesson as tried.
func (w *World) try(lesson stage.Lesson, tried bool) {
	if tried && w.Here().Lesson == lesson {
		w.Learned = 1
	}
}

// advance works the task in hand, and goes on to the next area when Martin sets foot in it.
func (w *World) advance(c Controls) {
	const lookEnough, runEnough = 1.2, 0.7 // radians, seconds
	h, area := &w.Hero, w.Here()
	switch {
	case area.Lesson == stage.LookLesson:
		w.Learned += abs(c.Turn) / lookEnough
	case area.Lesson == stage.RunLesson && c.Run && (c.Ahead != 0 || c.Aside != 0):
		w.Learned += dt / runEnough
	}
	w.SinceOpen++
	w.answer()
	w.workPuzzle()
	if !w.Open && !area.HasRoom() && w.Pops >= area.Pops && (area.Lesson == "" || w.Learned >= 1) {
		w.open()
	}
	switch {
	case w.Won() && w.SinceOpen >= victoryTime:
		w.Outcome = Cleared
	case w.Open && h.On != nil && h.On.Area > w.Area:
		w.enter(w.Area+1, 0)
	}
}

func (w *World) open() {
	area := w.Here()
	w.Open, w.SinceOpen = true, 0
	if area.Doors == 0 && !w.Won() {
		w.tell(Opened, area.Room().Nearest(Vec{area.Room().Top()[0], 0, area.Limit}, 0))
	}
}
