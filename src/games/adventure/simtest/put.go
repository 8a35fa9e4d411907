package simtest

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// Put stands Martin at a spot, with the camera behind him.
func Put(w *sim.World, spot space.Spot) {
	w.Hero.Body, w.Hero.Velocity, w.Hero.Facing = space.BodyAt(spot.At), sim.Vec{}, spot.Yaw
	w.Camera.Yaw = spot.Yaw
	w.Camera.Cut()
}
