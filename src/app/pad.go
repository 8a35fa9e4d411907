package app

import (
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// pad is what the app remembers of the game controllers.
type pad struct {
	// flicked is the direction that the left stick is pushed in.
	flicked input.Button
	// pointing is set while the stick, not the mouse, has the pointer.
	pointing bool
}

var menuKeys = map[input.Button]input.Key{
	input.PadUp: input.Up, input.PadDown: input.Down, input.PadLeft: input.Left, input.PadRight: input.Right,
	input.PadA: input.Enter, input.PadB: input.Escape, input.PadStart: input.Escape,
}

// receivePad turns a controller into the keys and clicks that the screen in hand knows.
func (a *App) receivePad(e input.Event, now time.Duration) {
	if e.Kind == input.LeftStick {
		a.flick(e.At, now)
		return
	}
	down := e.Kind == input.PadPress
	if down && !a.playing() {
		if key, ok := menuKeys[e.Button]; ok {
			a.queue = append(a.queue, input.Event{Kind: input.KeyPress, Key: key, Button: e.Button})
		}
		return
	}
	if down && a.open.Stick == game.StickPoints && e.Button == input.PadA && a.pad.pointing {
		a.receive(input.Event{Kind: input.Press, At: a.pointer.at}, now)
		a.held.Main, a.pad.pointing = false, true
	}
	for _, b := range bindingsOf(a.open) {
		if b.Pad == e.Button {
			a.held.Follow(b.Event(down))
			a.queue = append(a.queue, b.Event(down))
		}
	}
}

// flick presses a direction once for each push of the stick.
func (a *App) flick(stick draw.Vec, now time.Duration) {
	const pushed, letGo = 0.65, 0.35
	switch {
	case stick.Len() < letGo:
		a.pad.flicked = input.NoButton
	case stick.Len() > pushed && a.pad.flicked == input.NoButton && (!a.playing() || a.open.Stick == game.StickFlicks):
		a.pad.flicked = map[bool]input.Button{true: input.PadDown, false: input.PadUp}[stick.Y > 0]
		if stick.X*stick.X > stick.Y*stick.Y {
			a.pad.flicked = map[bool]input.Button{true: input.PadRight, false: input.PadLeft}[stick.X > 0]
		}
		a.receivePad(input.Event{Kind: input.PadPress, Button: a.pad.flicked}, now)
		a.receivePad(input.Event{Kind: input.PadRelease, Button: a.pad.flicked}, now)
	}
}

// steerPointer moves the pointer by one tick of the stick: slowly near the middle, for aiming.
func (a *App) steerPointer() {
	const fastest = 17 // stage units a tick
	stick := a.held.Sticks[0]
	if !a.playing() || a.open.Stick != game.StickPoints || stick == (draw.Vec{}) {
		return
	}
	at := a.pointer.at
	if !draw.Stage.Contains(at) {
		at = draw.Stage.Centre()
	}
	at = at.Add(stick.Scale(fastest * stick.Len()))
	a.pointer.at, a.pad.pointing = draw.Vec{X: min(max(at.X, 0), draw.Stage.W), Y: min(max(at.Y, 0), draw.Stage.H)}, true
}

func (a *App) drawPointer(c *ui.Canvas) {
	if a.pad.pointing && a.playing() {
		c.Art(ui.Cursor, draw.XYWH(a.pointer.at.X-12, a.pointer.at.Y-5, 52, 52), ui.White)
	}
}
