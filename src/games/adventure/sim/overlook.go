package sim

import "compuclick/src/games/adventure/space"

// Overlook frames a puzzle for this tick. Once Martin is less than before metres short of its
// middle, the camera goes no nearer and no lower, so that the puzzle holds still as he walks about in it.
func (w *World) Overlook(middle Vec, before float32, framing Framing) {
	const farthest = 12
	past := min(max(w.Hero.At.Sub(middle).Dot(space.Heading(w.Camera.Yaw))+before, 0), farthest)
	slope := space.Heading(restPitch + framing.Down)
	framing.Back += past / slope[2]
	framing.Up -= past * slope[0] / slope[2]
	w.Camera.Frame(framing)
}
