package app

import (
	"time"

	"compuclick/src/input"
	"compuclick/src/screenfile"
)

// longestRest is how long a resting screen waits for input before it looks again.
const longestRest = time.Minute

// Run plays until the player quits. If screenFile is set, it is kept describing the frame on screen.
func (a *App) Run(window Window, speaker Speaker, screenFile string) (*FrameStats, error) {
	a.Attach(window, speaker)
	stats := &FrameStats{Renderer: window.Renderer()}
	defer a.finish()
	return stats, a.loop(stats, &screenfile.Writer{Path: screenFile, Worker: a.Worker})
}

// finish stores the player's work, even after an error or a panic.
func (a *App) finish() {
	a.Quit()
	a.Await(a.Done, time.Minute)
	// What is left is no child's work, and a folder that hangs must not keep the window open.
	a.Await(func() bool { return !a.Worker.Busy() }, 2*time.Second)
}

func (a *App) loop(stats *FrameStats, mirror *screenfile.Writer) error {
	began := time.Now()
	now := func() time.Duration { return time.Since(began) }
	describe := a.Describe
	var events []input.Event
	var due time.Duration
	for first, resting := true, false; !a.Done(); first = false {
		events = a.awaitEvents(events[:0], resting)
		started := now()
		if resting {
			a.clock.skipTo(started)
		}
		changed, err := a.Frame(started, events)
		if err != nil {
			return err
		}
		if err := mirror.Update(changed, started, describe); err != nil {
			return err
		}
		if stats.Renderer != a.window.Renderer() { // a new window takes long enough to pass for a stall
			stats.Renderer = a.window.Renderer()
			a.clock.skipTo(now())
		}
		stats.noteTier(&a.shown.list.World)
		stats.textures = max(stats.textures, a.window.Textures())
		stats.record(started, now(), changed, resting)
		if first { // devices can be slow to open, so the picture comes first
			a.openDevices()
			a.clock.skipTo(now())
			stats.restart(now())
		}

		due = max(due+a.window.FrameInterval(), now())
		a.window.Sleep(due - min(now(), due))
		resting = !changed && !a.Busy() && !mirror.Behind()
	}
	return nil
}

func (a *App) openDevices() {
	a.OpenSpeaker()
	if err := a.window.OpenPads(); err != nil {
		a.Log("no game controllers: " + err.Error())
	}
}

// awaitEvents returns what has happened. At rest it first waits for input, or for news from the worker.
func (a *App) awaitEvents(into []input.Event, resting bool) []input.Event {
	if !resting || !a.waker.listen(a.window.Wake) {
		return a.window.Events(into, 0)
	}
	defer a.waker.stopListening()
	return a.window.Events(into, longestRest)
}
