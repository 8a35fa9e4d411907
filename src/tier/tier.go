// Package tier chooses how to draw in 3D: rich, plain, or plain and lean.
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
	// The lean step is plainly coarser, so it waits for longer under 35 frames a second.
	slowPlainFrame, plainPatience = time.Second / 35, 5 * time.Second
)

// Judge watches the frames. Once a step's frames have stayed slow, it is given up for the rest of the
// run, so that the picture does not change to and fro.
type Judge struct{ rich, plain trial }

// trial is how one step has fared.
type trial struct {
	debt    time.Duration
	tooSlow bool
}

// Rich reports whether to use the rich tier. emulated says that the CPU does OpenGL's work.
func (j *Judge) Rich(choice Choice, emulated bool) bool {
	return choice == Fine || choice == Auto && !emulated && !j.rich.tooSlow
}

// Lean reports whether the plain tier is to draw less.
func (j *Judge) Lean(choice Choice) bool { return choice == Auto && j.plain.tooSlow }

// Took notes the time that a frame of the rich tier took to draw and show. That includes waiting for
// the display, which refreshes at an interval.
func (j *Judge) Took(frame, interval time.Duration) {
	j.rich.took(frame, interval, slowFrame, patience)
}

// TookPlain is Took for the plain tier.
func (j *Judge) TookPlain(frame, interval time.Duration) {
	j.plain.took(frame, interval, slowPlainFrame, plainPatience)
}

func (t *trial) took(frame, interval, slow, borne time.Duration) {
	if frame > max(slow, interval*6/5) {
		t.debt += min(frame, longestCounted)
	} else {
		t.debt = max(t.debt-interval, 0)
	}
	t.tooSlow = t.tooSlow || t.debt >= borne
}
