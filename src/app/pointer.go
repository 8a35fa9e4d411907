package app

import (
	"time"

	"compuclick/src/draw"
	"compuclick/src/input"
)

const (
	// doubleClickTime is Windows' default, and the longest of the three systems'.
	doubleClickTime = 500 * time.Millisecond
	// doubleClickReach allows for a small hand's wobble, in stage units.
	doubleClickReach = 32
)

// offStage is where the pointer is taken to be until it moves.
var offStage = draw.Vec{X: -1e4, Y: -1e4}

// pointer follows the mouse, and drops the second half of a double click.
type pointer struct {
	at draw.Vec
	// hit is the latest press that landed on something.
	hit     input.Event
	hitTime time.Duration
}

// accept reports false for a press that repeats the one before, when what that one hit has since
// gone: it would land on whatever came next. Quick presses on one button all count.
func (p *pointer) accept(event input.Event, now time.Duration) bool {
	p.at = event.At
	if event.Kind != input.Press {
		return true
	}
	repeat := p.hit.Target != draw.Target{} && now-p.hitTime <= doubleClickTime &&
		event.At.Sub(p.hit.At).Len() <= doubleClickReach
	if repeat && event.Target != p.hit.Target {
		return false
	}
	p.hit, p.hitTime = event, now
	return true
}
