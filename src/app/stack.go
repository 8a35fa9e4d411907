package app

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/worker"
)

const (
	fadeTime = game.Second / 7
	// holdTime is how long a task may take before the player is shown that it is under way.
	holdTime = game.Second / 8
)

// stack is the screens, from the first to the one on top.
type stack struct {
	screens []Screen
	wait    wait

	// showing is what was on top when last looked at, and age counts from when that changed.
	showing identity
	age     game.Ticks
	// stale is set from a change of screen until the new one has been presented.
	stale bool
}

// wait is a task that the top screen is held for.
type wait struct {
	task      *worker.Task
	meanwhile Screen
	age       game.Ticks
	// away is set if the player has left the window meanwhile, which the next screen must hear of.
	away bool
}

// identity tells one screen, or one page of it, from the next.
type identity struct {
	screen Screen
	name   string
	page   int
}

// holding reports whether the top screen is being shown, but takes no input and no ticks.
func (s *stack) holding() bool {
	return s.wait.task != nil && s.wait.age < holdTime && len(s.screens) > 0
}

// waitFor keeps the age of a wait that has only just ended, so that one after another makes no flicker.
func (s *stack) waitFor(task *worker.Task, meanwhile Screen) {
	s.wait.task, s.wait.meanwhile = task, meanwhile
}

func (s *stack) top() Screen {
	if s.wait.task != nil && !s.holding() {
		return s.wait.meanwhile
	}
	return s.screens[len(s.screens)-1]
}

// setting returns the game that the top screen belongs to, if any, and its music.
func (s *stack) setting() (*game.Game, game.Music) {
	for _, screen := range slices.Backward(s.screens) {
		if traits := screen.Traits(); traits.Game != nil {
			return traits.Game, traits.Music
		}
	}
	return nil, ""
}

// Push implements Navigator.
func (a *App) Push(screen Screen) { a.SetStack(append(slices.Clip(a.stack.screens), screen)...) }

// Pop implements Navigator.
func (a *App) Pop() { a.SetStack(a.belowTop()...) }

// Replace implements Navigator.
func (a *App) Replace(screen Screen) { a.SetStack(append(a.belowTop(), screen)...) }

func (a *App) belowTop() []Screen { return slices.Clone(a.stack.screens[:len(a.stack.screens)-1]) }

// SetStack implements Navigator.
func (a *App) SetStack(screens ...Screen) {
	if a.quitting {
		return
	}
	before := a.stack.screens
	a.stack.screens = screens
	for _, screen := range slices.Backward(before) {
		if !slices.Contains(screens, screen) {
			screen.Close()
		}
	}
}

// IsTop implements Navigator.
func (a *App) IsTop(screen Screen) bool {
	return !a.quitting && a.stack.wait.task.Ended() && a.stack.screens[len(a.stack.screens)-1] == screen
}

// Wait implements Navigator.
func (a *App) Wait(task *worker.Task, meanwhile Screen) {
	if !a.quitting {
		a.stack.waitFor(task, meanwhile)
	}
}

// noticeChange follows up whatever the latest event, tick or result did to the screens.
func (a *App) noticeChange() {
	s := &a.stack
	if s.wait.task.Ended() && !a.quitting {
		if s.wait.away {
			a.queue = append(a.queue, input.Event{Kind: input.Away})
		}
		s.wait = wait{}
	}
	traits := s.top().Traits()
	if now := (identity{s.top(), traits.Name, traits.Page}); now != s.showing {
		s.showing, s.age, s.stale = now, 0, true
		a.canvas.Focus = draw.Target{}
		a.leaveSpeech()
	}
}

// dropStalePresses forgets the clicks that were aimed at a screen that has gone, or is going.
func (a *App) dropStalePresses() {
	if a.stack.stale || a.stack.holding() {
		a.queue = slices.DeleteFunc(a.queue, func(e input.Event) bool { return e.Kind == input.Press })
	}
}
