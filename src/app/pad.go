package app

import (
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
)

var menuKeys = map[input.Button]input.Key{
	input.PadUp: input.Up, input.PadDown: input.Down, input.PadLeft: input.Left, input.PadRight: input.Right,
	input.PadA: input.Enter, input.PadB: input.Escape, input.PadStart: input.Escape,
	input.PadLeftShoulder: input.PageUp, input.PadRightShoulder: input.PageDown,
}

func (a *App) playing() bool { return a.stack.top().Traits().Keys == GameKeys }

// receiveButton turns a controller's button into the key or the click that the top screen knows.
func (a *App) receiveButton(e input.Event, now time.Duration) {
	down := e.Kind == input.PadPress
	if down && !a.playing() {
		if key, ok := menuKeys[e.Button]; ok {
			a.queue = append(a.queue, input.Event{Kind: input.KeyPress, Key: key, Button: e.Button, Device: e.Device})
		}
		return
	}
	pad := a.devices.find(e.Device)
	if down && e.Button == input.PadA && pad.pointing && a.openGame().Stick == game.StickPoints {
		a.receive(input.Event{Kind: input.Press, At: pad.pointer, Device: e.Device}, now)
		a.devices.follow(input.Event{Kind: input.Release, Device: e.Device})
	}
	for binding := range a.openGame().Bindings() {
		if binding.Pad == e.Button {
			key := binding.Event(down)
			key.Device = e.Device
			a.devices.follow(key)
			a.queue = append(a.queue, key)
		}
	}
}

// flick presses a direction once for each push of the left stick.
func (a *App) flick(e input.Event, now time.Duration) {
	const pushed, letGo = 0.65, 0.35
	pad := a.devices.find(e.Device)
	flicks := !a.playing() || a.openGame().Stick == game.StickFlicks
	switch {
	case e.At.Len() < letGo:
		pad.flicked = input.NoButton
	case e.At.Len() > pushed && pad.flicked == input.NoButton && flicks:
		pad.flicked = directionOf(e.At)
		a.receiveButton(input.Event{Kind: input.PadPress, Button: pad.flicked, Device: e.Device}, now)
		a.receiveButton(input.Event{Kind: input.PadRelease, Button: pad.flicked, Device: e.Device}, now)
	}
}

func directionOf(stick draw.Vec) input.Button {
	sideways := stick.X*stick.X > stick.Y*stick.Y
	switch {
	case sideways && stick.X > 0:
		return input.PadRight
	case sideways:
		return input.PadLeft
	case stick.Y > 0:
		return input.PadDown
	}
	return input.PadUp
}

// steerPointers moves each controller's pointer by one tick of its stick: slowly near the middle, for aiming.
func (a *App) steerPointers() {
	const fastest = 17 // stage units a tick
	if !a.playing() || a.openGame().Stick != game.StickPoints {
		a.devices.hidePointers()
		return
	}
	for _, pad := range a.devices.list {
		stick := pad.held.Sticks[0]
		if stick == (draw.Vec{}) {
			continue
		}
		at := pad.pointer
		if !draw.Stage.Contains(at) {
			at = draw.Stage.Centre()
		}
		at = at.Add(stick.Scale(fastest * stick.Len()))
		pad.pointer = draw.Vec{X: min(max(at.X, 0), draw.Stage.W), Y: min(max(at.Y, 0), draw.Stage.H)}
		pad.pointing = true
		a.devices.pointer = pad.pointer
	}
}
