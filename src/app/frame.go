package app

import (
	"slices"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/tier"
	"compuclick/src/ui"
)

// Frame takes in events, runs the ticks that are due, takes the worker's results, and presents the
// picture if it changed.
func (a *App) Frame(now time.Duration, events []input.Event) (changed bool, err error) {
	for _, event := range events {
		a.receive(event, now)
	}
	ticks, stalled := a.clock.advance(now, len(a.queue) > 0)
	if stalled {
		a.queue = append(a.queue, input.Event{Kind: input.Away})
		ticks = 1
	}
	for range ticks {
		a.tick()
	}
	if a.stack.holding() && slices.ContainsFunc(a.queue, func(e input.Event) bool { return e.Kind == input.Quit }) {
		a.Quit() // it alone waits for no task
	}
	a.Worker.Deliver()
	a.noticeChange()
	a.dropStalePresses()
	a.followVoice()
	a.followMusic(now)
	a.window.KeepAwake(a.playing() && !a.hidden)
	if a.Done() || a.hidden {
		return false, nil
	}
	if err := a.fitWindow(); err != nil {
		return false, err
	}
	a.draw()
	if !a.exposed && !a.stack.stale && a.canvas.Same(a.shown.list) {
		return false, nil
	}
	return true, a.present(now)
}

func (a *App) tick() {
	// While a screen is held, its keys wait for the one that comes next.
	for a.dropStalePresses(); len(a.queue) > 0 && !a.stack.holding(); a.dropStalePresses() {
		event := a.queue[0]
		a.queue = slices.Delete(a.queue, 0, 1)
		a.dispatch(event)
		a.noticeChange()
	}
	if !a.stack.holding() {
		a.steerPointers()
		a.reader.told = a.Voice()
		a.stack.top().Step()
	}
	a.stack.age++
	if a.stack.wait.task != nil {
		a.stack.wait.age++
	}
	a.noticeChange()
	a.stepVoice()
	a.toasts.step()
}

// fitWindow makes the window what the player's settings and the game on screen ask for.
func (a *App) fitWindow() error {
	if wanted := a.host.Preferences().Settings.Fullscreen; wanted != a.fullscreen {
		a.fullscreen, a.exposed = wanted, true
		if err := a.window.SetFullscreen(wanted); err != nil {
			a.Fail("app.settings.fullscreen.failed", err)
		}
	}
	open, _ := a.stack.setting()
	if open == nil { // the first screen is yet to come
		return nil
	}
	err := a.window.Use3D(open.ThreeD)
	if err != nil && open.ThreeD {
		a.Fail("app.flat", err)
		a.host.Home()
		a.noticeChange()
		return nil
	}
	return err
}

func (a *App) draw() {
	c, preferences := &a.canvas, a.host.Preferences()
	screen := a.stack.top()
	traits := screen.Traits()
	c.Words, c.Simplified = preferences.Words, preferences.Words.Simplified()
	c.Larger, c.Calm = a.option(game.LargerText), a.option(game.LessMotion)
	c.ToastShown = len(a.toasts) > 0
	c.Reset()
	c.Backdrop = ui.Backdrop
	choice := tier.Choice(game.Graphics.In(preferences.Settings.Options))
	c.World.Rich = a.window.Rich(choice)
	c.World.Lean = !c.World.Rich && a.window.Lean(choice)
	c.Hover = draw.Target{}
	if !a.stack.stale {
		c.Hover = a.shown.list.Hit(a.devices.pointer)
	}
	if !traits.Seamless && !c.Calm {
		c.Veil = 0.8 * (1 - a.stack.age.Progress(0, fadeTime))
	}
	a.window.SetPointing(c.Hover != draw.Target{})
	a.window.SetMouselook(traits.Mouselook)
	a.nameKeys(traits)

	screen.Draw(c, a.clock.between())
	if !traits.ShowsPlayer {
		drawNameTag(c, preferences.Player)
	}
	if preferences.WorkWaits {
		drawWaitingMark(c, traits.Keys == GameKeys || traits.Seamless)
	}
	a.toasts.draw(c)
	if traits.Keys == GameKeys {
		a.devices.drawPointers(c)
	}
	if a.option(game.HighContrast) {
		ui.Sharpen(c.List)
	}
}

func (a *App) present(now time.Duration) error {
	a.shown.list, a.canvas.List = a.canvas.List, a.shown.list
	isNew := a.stack.stale
	a.stack.stale, a.exposed = false, false
	err := a.window.Present(a.shown.list)
	a.shown.view = a.window.Viewport()
	if err != nil || !isNew {
		return err
	}
	a.shown.name = a.stack.showing.name
	// A slow PC takes long over a new screen, and a click made meanwhile was aimed at the old one.
	for _, event := range a.window.Events(nil, 0) {
		if event.Kind != input.Press {
			a.receive(event, now)
		}
	}
	return nil
}
