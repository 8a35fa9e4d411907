// Package tier chooses between the two ways of drawing in 3D: plain, and rich.
package tier

import "time"

// Choice is the player's wish. Its number is stored.
type Choice int

// The choices.
const (
	Auto Choice = iota
	Simple
	Fine
)

// Names holds each Choice's name on the command line.
var Names = []string{Auto: "auto", Simple: "simple", Fine: "fine"}

const (
	// slowFrame is 50 frames a second.
	slowFrame = 20 * time.Millisecond
	// longestCounted keeps a few stalls, such as a stage's first frame, from settling it.
	longestCounted = 250 * time.Millisecond
	// patience is by how much slow frames must outlast quick ones.
	patience = 2 * time.Second
)

// Judge watches the rich tier's frames. Once they have stayed slow, Auto is plain for the rest of the
// run, so that the picture does not change to and fro.
type Judge struct {
	debt    time.Duration
	tooSlow bool
}

// Rich reports whether to use the rich tier. emulated says that the CPU does OpenGL's work.
func (j *Judge) Rich(choice Choice, emulated bool) bool {
	return choice == Fine || choice == Auto && !emulated && !j.tooSlow
}

// Took notes the time that a frame of the rich tier took to draw and show. That includes waiting for
// the display, which refreshes at an interval.
func (j *Judge) Took(frame, interval time.Duration) {
	if frame > max(slowFrame, interval*6/5) {
		j.debt += min(frame, longestCounted)
	} else {
		j.debt = max(j.debt-interval, 0)
	}
	j.tooSlow = j.tooSlow || j.debt >= patience
}
