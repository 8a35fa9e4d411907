package model

import "compuclick/src/draw"

// BugPose is what a bug is doing.
type BugPose struct {
	// Time is in seconds. The rest run from 0 to 1: Winding rises until it attacks.
	Time, Pace, Winding, Stunned float32
}

// DrawBug adds one of the bugs in a pose. like gives its place, tint and sheerness.
func (f Figure) DrawBug(world *draw.World, like draw.Model, pose BugPose) {
	f.Draw(world, like, pose.Time)
}

// Shellback has a shield at its front, and Mite swarms. Like Bugs, they are a metre in radius.
var Shellback, Mite = beetle(Steel, func(pen) {}), beetle(Pink, func(pen) {})
