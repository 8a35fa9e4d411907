package app

import (
	"slices"
	"time"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/ui"
)

const (
	// doubleClickTime is Windows' default, and the longest of the three systems'.
	doubleClickTime = 500 * time.Millisecond
	// doubleClickReach allows for a small hand's wobble, in stage units.
	doubleClickReach = 32
)

// offStage is where a pointer is taken to be until it moves.
var offStage = draw.Vec{X: -1e4, Y: -1e4}

// Devices is the state of the desk and of each controller: each by itself, and all as one.
type Devices struct {
	list []*device
	// held and pointer are for one player, who may use any of them.
	held    input.Held
	pointer draw.Vec
}

type device struct {
	id      input.Device
	held    input.Held
	pointer draw.Vec
	// hit is the latest press that landed on something.
	hit     input.Event
	hitTime time.Duration

	// flicked is the direction that a controller's left stick is pushed in.
	flicked input.Button
	// pointing is set while a controller has a pointer of its own on the screen.
	pointing bool
}

// Together returns what is held down on any device, and the pointer that moved last.
func (d *Devices) Together() (input.Held, draw.Vec) { return d.held, d.pointer }

// Alone returns what is held down on one device, and its own pointer.
func (d *Devices) Alone(id input.Device) (input.Held, draw.Vec) {
	one := d.find(id)
	return one.held, one.pointer
}

func (d *Devices) find(id input.Device) *device {
	for _, known := range d.list {
		if known.id == id {
			return known
		}
	}
	added := &device{id: id, pointer: offStage}
	d.list = append(d.list, added)
	return added
}

// follow keeps track of what is held down.
func (d *Devices) follow(e input.Event) {
	d.held.Follow(e)
	switch e.Kind {
	case input.Away, input.Hidden:
		for _, each := range d.list {
			each.held.Follow(e)
		}
	case input.PadGone:
		d.list = slices.DeleteFunc(d.list, func(each *device) bool { return each.id == e.Device })
	default:
		d.find(e.Device).held.Follow(e)
	}
	// A controller that lies idle must not cancel the one in use.
	for _, each := range d.list {
		for stick, push := range each.held.Sticks {
			if push.Len() > d.held.Sticks[stick].Len() {
				d.held.Sticks[stick] = push
			}
		}
	}
}

// point moves a pointer. It reports false for a press that repeats the one before, when what that
// one hit has since gone: it would land on whatever came next. Quick presses on one button all count.
func (d *Devices) point(e input.Event, now time.Duration) bool {
	one := d.find(e.Device)
	one.pointer, d.pointer = e.At, e.At
	if e.Kind != input.Press {
		return true
	}
	repeats := one.hit.Target != draw.Target{} &&
		now-one.hitTime <= doubleClickTime &&
		e.At.Sub(one.hit.At).Len() <= doubleClickReach
	if repeats && e.Target != one.hit.Target {
		return false
	}
	one.hit, one.hitTime = e, now
	return true
}

// hidePointers takes the controllers' pointers off the screen, until their sticks move again.
func (d *Devices) hidePointers() {
	for _, each := range d.list {
		each.pointing = false
	}
}

// drawPointers draws each controller's pointer, with its number if there are several.
func (d *Devices) drawPointers(c *ui.Canvas) {
	count := 0
	for _, each := range d.list {
		if each.pointing {
			count++
		}
	}
	for _, each := range d.list {
		if !each.pointing {
			continue
		}
		cursor := draw.XYWH(each.pointer.X-12, each.pointer.Y-5, 52, 52)
		c.Art(ui.Cursor, cursor, ui.White)
		if count > 1 {
			badge := draw.XYWH(cursor.X+34, cursor.Y+34, 28, 28)
			c.Box(badge, ui.Flat(ui.Accent, badge.H/2))
			c.Write(c.Words.Number(int(each.id)), badge, ui.In(ui.Label, ui.Night, ui.Centre))
		}
	}
}
