package sim

import "compuclick/src/games/adventure/space"

// SteerByArrows is for a ride's Step. It returns the controls with the arrow keys as A and D, and keeps them from turning the camera.
func (w *World) SteerByArrows(c Controls) Controls {
	if c.Arrow != 0 && !w.IsHeld() {
		w.Camera.Yaw -= c.Turn
		c.Aside, c.Turn = min(max(c.Aside+c.Arrow, -1), 1), 0
	}
	return c
}

// StepByArrows is the same for a task in which he lines up on foot.
func (w *World) StepByArrows(c Controls) {
	const turnShare = 0.3
	h, side := &w.Hero, w.SteerByArrows(c).Aside-c.Aside
	if side == 0 || !h.Grounded || h.Dazed > 0 || h.IsThrownBack {
		return
	}
	// He has moved in this tick, so the push allows for the grip that the next one takes from it.
	wish := space.Spot{Yaw: w.Camera.Yaw}.Place(side*WalkSpeed, 0, 0)
	h.Velocity = h.Velocity.Add(wish.Mul(grip / (1 - grip)))
	h.Facing += space.Turn(h.Facing, space.YawOf(wish)) * turnShare
}
