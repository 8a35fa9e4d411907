package sim

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/space"
)

// An arrow key turns at arrowRate radians a second, after arrowRamp. No whole count of a mouse turns as far as one of its steps.
const arrowRate, arrowRamp = 2.4137, game.Second / 4

// ArrowTurn returns the Turn of the right arrow key when it has been held so long. A tap turns a little, for aiming.
func ArrowTurn(heldFor game.Ticks) space.Angle {
	const headStart = 3
	return arrowRate * Tick * float32(min(heldFor+headStart, arrowRamp)) / float32(arrowRamp)
}

// arrow returns −1 or 1 if the Turn is the left or right arrow key's, and 0 if it is a mouse's or a stick's.
func (c Controls) arrow() float32 {
	for heldFor := range arrowRamp {
		switch turn := ArrowTurn(heldFor); c.Turn {
		case turn:
			return 1
		case -turn:
			return -1
		}
	}
	return 0
}

// SteerByArrows is for a ride's Step. It returns the controls with the arrow keys as A and D, and keeps them from turning the camera.
func (w *World) SteerByArrows(c Controls) Controls {
	if side := c.arrow(); side != 0 && !w.IsHeld() {
		w.Camera.Yaw -= c.Turn
		c.Aside, c.Turn = min(max(c.Aside+side, -1), 1), 0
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
