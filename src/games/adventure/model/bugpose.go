package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model/sculpt"
)

// BugPose is what a bug is doing.
type BugPose struct {
	// Time is in seconds. The rest run from 0 to 1: Winding rises until it attacks.
	Time, Pace, Winding, Stunned float32
}

// A bug's limb that moves at scuttleRate is a set of legs, and one at bounceRate is a soft body that
// hops. Both move with its pace. They are in swings a second.
const scuttleRate, bounceRate = 4.5, 1.3

var (
	angerMark = Lazy(func(p pen) {
		for i := range 5 {
			sculpt.Spike(p.Glow().Lean(32*float32(i-2)).At(0, 1.75, 0).Lean(180), 3, 0.17, 0.55, Yellow)
		}
	})
	dizzyStars = Lazy(func(p pen) {
		p.Around(3, func(p pen) { sculpt.Fin(p.At(0, 0, 0.8).Tilt(-30).Glow(), Yellow, sculpt.Star(4, 0.34)...) })
	})
)

// DrawBug adds one of the bugs in a pose. like gives its place, tint and sheerness. With no tint of
// its own, it reddens as it winds up.
func (f Figure) DrawBug(world *draw.World, like draw.Model, pose BugPose) {
	t, place := pose.Time, like.Place
	pace := max(pose.Pace, pose.Winding) * (1 - pose.Stunned) // it paws the ground before a dash
	squash := 0.22*pose.Winding + 0.12*pose.Stunned + 0.025*Wave(t*0.8)
	turn := vec{0.06*pose.Winding + 0.18*pose.Stunned*Wave(t*1.3), 0.07 * pace * Wave(t*scuttleRate), 0.18 * pose.Stunned * Wave(t*1.3+0.25)}
	whole := place.Mul4(jointAt(vec{0, 0, -0.3 * pose.Winding}, turn)).Mul4(mgl32.Scale3D(1+squash/2, 1-squash, 1+squash/2))
	mark := draw.Model{Sheer: like.Sheer}
	if like.Tint.A == 0 && pose.Winding > 0 {
		like.Tint = scarlet.Fade(0.25 * min(pose.Winding, 1))
	}
	for _, limb := range f {
		like.Place = whole
		switch limb.Rate {
		case scuttleRate:
			limb.Swing, limb.Shift = limb.Swing.Mul(min(2*pace, 1)), limb.Shift.Mul(min(2*pace, 1))
		case bounceRate:
			hop := hopAt(2 * bounceRate * t)
			tall := (0.08 + 0.3*pace) * (hop - 0.6)
			like.Place = whole.Mul4(Stretched(vec{0, 0.45 * pose.Pace * hop, 0}, 0, vec{1 - tall/2, 1 + tall, 1 - tall/2}))
		}
		Figure{limb}.Draw(world, like, t)
	}
	switch {
	case pose.Stunned > 0:
		mark.Mesh, mark.Place = dizzyStars(), place.Mul4(Place(vec{0, 2.1, 0}, 5*t, min(2*pose.Stunned, 1)))
		world.Add(mark)
	case pose.Winding > 0:
		mark.Mesh, mark.Place = angerMark(), place.Mul4(Place(vec{0, 0.9, 0}, 0, min(0.7+pose.Winding, 1)+0.05*Wave(t*2.5)))
		world.Add(mark)
	}
}
