package app

import (
	"time"

	"compuclick/src/game"
)

const (
	tickLength = time.Second / time.Duration(game.Second)
	// mostCatchUp keeps a slow machine from falling ever further behind.
	mostCatchUp = 15
	// longStall is a gap that pauses the game: a closed lid, or a window dragged on Windows.
	longStall = time.Second
)

// clock turns the time between frames into fixed ticks.
type clock struct {
	last time.Duration
	// unticked is the time that no tick has been run for. It is negative after a tick was run early.
	unticked time.Duration
}

// advance returns the ticks due at a time. If input is waiting it runs one early rather than
// none, so that a click shows in the very next frame.
func (c *clock) advance(now time.Duration, inputWaiting bool) (ticks int, stalled bool) {
	elapsed := now - c.last
	c.last = now
	if elapsed > longStall {
		return 0, true
	}
	c.unticked = min(c.unticked+elapsed, mostCatchUp*tickLength)
	ticks = int(c.unticked / tickLength)
	if ticks == 0 && inputWaiting && c.unticked >= 0 {
		ticks = 1
	}
	c.unticked -= time.Duration(ticks) * tickLength
	return ticks, false
}

// skipTo passes over time in which nothing was meant to happen.
func (c *clock) skipTo(now time.Duration) { c.last, c.unticked = now, 0 }

// between returns how far the frame is from the tick before last to the last, from 0 to 1.
func (c *clock) between() float32 { return float32(max(c.unticked, 0)) / float32(tickLength) }
