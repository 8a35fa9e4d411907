package boss

import (
	"cmp"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// While a question is up the camera stands still behind the Stand, and above it. Martin's feet are
// then just over the talk box, the pads above those, and the boss's face under the tallest card.
const (
	// usualOverlook is how far behind it is, and overlookRise and overlookDip are slopes.
	usualOverlook, overlookRise, overlookDip = 15, 0.8, 0.375
	// It starts this far into Reeling, and this long before an entrance ends.
	overlookAfter, overlookBefore = 1, 0.5
	// mostVeer is how far from the picture's heading the arrows can steer him, in radians.
	mostVeer = 1.3
)

func (f *Fight) isOverlooked() bool {
	return f.State == Shielded || f.State == Reeling && f.Time > overlookAfter ||
		f.State == Entering && f.Time >= EntranceTime-overlookBefore
}

// overlook holds the camera on the whole row. It gives way only if Martin walks toward it.
func (f *Fight) overlook(w *sim.World) {
	const easeShare, focusAhead = 0.12, 20
	back := cmp.Or(f.Overlook, usualOverlook)
	_, _, ahead := f.Stand.Local(w.Hero.At)
	eye := f.Stand.Moved(0, overlookRise*back, min(ahead, 0)-back)
	share := float32(easeShare)
	if w.Camera.Filming() == 0 {
		share = 1
	}
	f.lastShot.Eye = space.Toward(f.lastShot.Eye, eye.At, share)
	f.lastShot.Focus = space.Toward(f.lastShot.Focus, eye.Place(0, -overlookDip*focusAhead, focusAhead), share)
	w.Camera.Film(f.lastShot.Eye, f.lastShot.Focus)
	// The keys go by the camera's heading. A held arrow still steers, for a child who uses no others.
	w.Camera.Yaw = f.Stand.Yaw + min(max(space.Turn(f.Stand.Yaw, w.Camera.Yaw), -mostVeer), mostVeer)
	w.Camera.SwingTo(f.Stand.Yaw)
}
