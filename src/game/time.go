package game

import (
	"fmt"
	"sync"

	"compuclick/src/learn"
)

// Ticks is a time in steps of the fixed clock.
type Ticks int

// Second is one second of play, whatever the display does.
const Second Ticks = 60

// LongAgo is the age of an animation that has not begun.
const LongAgo = 60 * Second

// Seconds is a time that need not be a whole number of ticks.
type Seconds float64

// Tick is the length of one tick.
const Tick = 1 / Seconds(Second)

// WholeSeconds rounds up, so that a countdown shows 0 only when it is over.
func (t Ticks) WholeSeconds() int { return int((t + Second - 1) / Second) }

// Span returns the time in the log's units.
func (t Ticks) Span() learn.Span { return learn.Span(t) * learn.Second / learn.Span(Second) }

// Clock returns the time as mm:ss, rounded down.
func (t Ticks) Clock() string {
	if seconds := int(t / Second); seconds >= 0 && seconds < len(firstHour()) {
		return firstHour()[seconds]
	}
	return t.spelled()
}

func (t Ticks) spelled() string { return fmt.Sprintf("%02d:%02d", t/Second/60, t/Second%60) }

// firstHour spares every frame an allocation.
var firstHour = sync.OnceValue(func() []string {
	clocks := make([]string, 3600)
	for i := range clocks {
		clocks[i] = (Ticks(i) * Second).spelled()
	}
	return clocks
})

// Progress returns how far through an animation of that length an age is, from 0 to 1.
// It is less than 0 for an age that is.
func (t Ticks) Progress(between float32, length Ticks) float32 {
	return min((float32(t)+between)/float32(length), 1)
}
