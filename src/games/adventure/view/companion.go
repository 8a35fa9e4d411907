package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/ui"
)

// companion is the pupil's robot. It keeps to the right of the picture's middle, where its pet is clear of Martin.
type companion struct {
	space.Body
	robot  *model.Robot
	pose   model.RobotPose
	facing space.Angle
}

// pointingAngle is how far to its right the robot points.
const pointingAngle = 0.85

func (v *View) placeCompanion() {
	perch := v.perch()
	v.companion.Body, v.companion.facing = space.BodyAt(perch.At), perch.Yaw
}

// perch returns where the robot wants to be, and the way to face when it is there.
func (v *View) perch() space.Spot {
	h := &v.Hero
	beside := space.Spot{At: h.At, Yaw: v.Camera.Yaw}
	toMartin := beside.Yaw - 2.4 // and toward the camera, so that its face is seen
	spot := space.Spot{At: beside.Place(1.5, 1, 0.5), Yaw: toMartin}
	switch {
	case v.Won():
		beside.Yaw = space.YawOf(h.At.Sub(v.viewpoint(1, false).Eye))
		spot = space.Spot{At: beside.Place(1.5, 0.7, 0.3), Yaw: beside.Yaw - 2.8}
	case v.Refill.IsShown: // the answers are on each side of him
		spot = space.Spot{At: beside.Place(0, 2.05, 0.6), Yaw: beside.Yaw + 2*space.QuarterTurn}
	case v.guide.isOn: // ahead of him in the picture, even when the way is behind
		spot = space.Spot{At: beside.Place(1.7, 1.3, 0.6).Add(space.Heading(v.guide.yaw).Mul(1.6)), Yaw: v.guide.yaw - pointingAngle}
	case v.Pose.Pace > 0.3 || h.Aiming > 0 || h.IsRiding:
		spot.Yaw = h.Facing
	}
	head := h.At.Add(space.Up(sim.HeroHeight - 0.4))
	if open := v.Clear(head, spot.At, 0.25); open < 1 { // by a wall it rises over his shoulder
		spot.At = space.Toward(head, spot.At, open).Add(space.Up(0.9 * (1 - open)))
	}
	return spot
}

func (v *View) stepCompanion() {
	const lag, turnLag, lost, lead = 0.09, 0.12, 20, 0.1
	c, perch := &v.companion, v.perch()
	if c.At.Sub(perch.At).Len() > lost {
		v.placeCompanion()
	}
	pace := v.Hero.At.Sub(v.Hero.Was).Mul(1 / sim.Tick)
	if pace.Len() < 4*sim.RunSpeed { // and was not put somewhere else
		perch.At = perch.At.Add(sim.Vec{pace[0], 0, pace[2]}.Mul(lead))
	}
	c.MoveTo(space.Toward(c.At, perch.At, lag))
	c.facing += space.Turn(c.facing, perch.Yaw) * turnLag
	c.pose.Pace += (min(space.Apart(c.At, c.Was)/sim.Tick/sim.RunSpeed, 1) - c.pose.Pace) * turnLag
	c.pose.Point = approach(c.pose.Point, share(v.guide.isOn), 0.08)
	c.pose.Mood = v.companionsMood()
}

func (v *View) companionsMood() ui.Mood {
	const joyTime, napAfter, lowHP = 2 * game.Second, 45 * game.Second, sim.FullHP / 5
	switch {
	case v.Won() || min(v.sinceRight, v.sinceSecret, v.sinceRecharge, v.sinceDone) < joyTime:
		return ui.Happy
	case v.IsCorrecting() || v.Refill.IsMissed():
		return ui.Sorry
	case v.SinceLine < LineTime && v.Line.Speaker == nil:
		return v.Line.Mood
	case min(v.sinceHurt, v.sinceSlip) < joyTime || v.WarningLeft > 0 || v.Hero.HP <= lowHP:
		return ui.Worried
	case v.acting.still > napAfter && !v.guide.isOn && v.InHand() == nil:
		return ui.Asleep
	}
	return ui.Calm
}

func (s Scene) drawCompanion() {
	const size, tooNear = 1.05, 2.2
	c := &s.companion
	at, pose := c.Seen(s.Between), c.pose
	if at.Sub(s.Into.Eye).Len() < tooNear {
		return
	}
	pose.Time = s.Time
	c.robot.Draw(s.Into, draw.Model{Place: model.Place(at, c.facing, size)}, pose)
	if !s.Into.Rich {
		s.Shadow(at, 0.3)
	}
}
