package cinema

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// mark returns where a stage starts, turned toward its landmark as far as keeps the camera behind the start.
func (l Location) mark() space.Spot {
	const mostTurn, stepsIn, margin = 0.6, 2, 1 // a few steps in, the floor's rail is behind the camera
	first := l.Stage.Areas[0]
	start := first.Start
	start.At = first.Floors[0].Nearest(start.Place(0, 0, stepsIn), margin)
	if l.Stage.Landmark != (vec{}) {
		start.Yaw += mgl32.Clamp(space.Turn(start.Yaw, start.Facing(l.Stage.Landmark).Yaw), -mostTurn, mostTurn)
	}
	return start
}

// DrawPoster adds a still picture of Martin leaping in over a stage's start. It leaves the left for a menu.
func (l Location) DrawPoster(list *draw.List, cast Cast) {
	const (
		moment = 0.35 // seconds into everyone's movement
		// The camera is turned this far left of the landmark, and pitched to have its top this far above the middle.
		aside, topAbove       = 0.3, 0.4
		leastPitch, mostPitch = -0.25, -0.05
	)
	k := take{Cast: cast, world: &list.World, clock: moment, isCalm: true, mark: l.mark()}
	eye := vec{0, 9, -13}
	_, up, away := k.mark.Local(l.Stage.Landmark)
	pitch := mgl32.Clamp(float32(math.Atan2(float64(up-eye[1]), float64(away-eye[2])))-topAbove, leastPitch, mostPitch)
	lens := space.Spot{At: eye, Yaw: -aside}
	inView := func(right, up, ahead float32) vec { return lens.Place(right, up+pitch*ahead, ahead) }
	k.look(l, camera{eye, inView(0, 0, 4)})
	k.martin(inView(3, -1.9, 4.4), towardUs+0.3, model.Pose{Airborne: 1, Rising: 1, Mood: model.HappyFace})
	k.robot(inView(0, -1.3, 4.4), towardUs-0.3, model.RobotPose{Pace: 0.5, Mood: ui.Happy})
	l.draw(k.world)
}
