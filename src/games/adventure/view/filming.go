package view

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/scenery"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// opening is the flight from the landmark to Martin. The rules do not wait for it.
type opening struct {
	// left runs from 1, at the landmark, down to 0.
	left float32
	// isHurried is set once the player has moved him, or the camera from yaw.
	isHurried bool
	yaw       space.Angle
}

// The seconds that the opening takes, and the most that are left of it once it is hurried.
const openingTime, hurriedTime = 3.6, 0.2

// FlyIn starts the picture at the stage's landmark, if it has one.
func (v *View) FlyIn() {
	v.opening = opening{left: share(v.Stage.Landmark != sim.Vec{}), yaw: v.Camera.Yaw}
}

func (v *View) stepOpening() {
	const stir = 0.05
	o, h := &v.opening, &v.Hero
	o.isHurried = o.isHurried || h.Velocity.Len() > stir || h.Aiming > 0 || space.Abs(space.Turn(o.yaw, v.Camera.Yaw)) > stir || v.Camera.Filming() > 0
	seconds := float32(openingTime)
	if o.isHurried {
		seconds = hurriedTime
	}
	o.left = max(o.left-sim.Tick/seconds, 0)
}

// flyIn lingers at the landmark, and then draws back over the stage.
func (v *View) flyIn(from *scenery.Viewpoint) {
	const linger, standOff, arch, longest = 1.25, 34, 0.4, 110
	mark := v.Stage.Landmark
	back := space.Heading(space.YawOf(from.Eye.Sub(mark)) + 0.5*v.opening.left)
	eye := mark.Add(back.Mul(min(standOff, space.Apart(mark, from.Eye)))).Add(space.Up(3))
	there := space.Smooth(min(v.opening.left*linger, 1))
	lift := arch * min(space.Apart(eye, from.Eye), longest) * there * (1 - there)
	far := from.Eye.Add(space.Unit(from.Focus.Sub(from.Eye)).Mul(standOff))
	from.Eye = space.Toward(from.Eye, eye, there).Add(space.Up(lift))
	from.Focus = from.Eye.Add(space.Unit(space.Toward(far, mark.Sub(space.Up(5)), there).Sub(from.Eye)).Mul(8))
}

// circleVictor closes in on Martin's dance, and goes round him.
func (v *View) circleVictor(from *scenery.Viewpoint, between float32) {
	const closeTime, distance, sweep = game.Second, 4.4, 2.4
	age := v.Now - v.Here.DoneAt
	near := space.Smooth(age.Progress(between, closeTime)) * (1 - v.Camera.Filming())
	chest := from.Hero.Add(space.Up(1.25))
	yaw := v.Camera.Yaw + near*sweep*age.Progress(between, sim.VictoryTime)
	reach := space.Apart(from.Eye, chest)*(1-near) + distance*near
	eye := chest.Sub(space.Heading(yaw).Mul(reach))
	eye[1] = from.Eye[1]*(1-near) + (chest[1]+0.7)*near
	if v.Camera.Filming() > 0 {
		eye = space.Toward(from.Eye, eye, near)
	} else {
		eye = space.Toward(chest, eye, max(v.Clear(chest, eye, sim.CameraMargin), 0.3))
	}
	from.Eye, from.Focus = eye, space.Toward(from.Focus, chest, near)
}

// viewpoint returns where the picture is taken from. With less motion it is the camera's own place.
func (v *View) viewpoint(between float32, isCalm bool) scenery.Viewpoint {
	from := scenery.Viewpoint{
		Eye: v.Camera.Eye.Seen(between), Focus: v.Camera.Focus.Seen(between), Hero: v.Hero.Seen(between),
		Zone: v.Here.Zone, Time: (float32(v.Now) + between) * sim.Tick, IsCalm: isCalm,
	}
	switch {
	case isCalm:
	case v.Won():
		v.circleVictor(&from, between)
	case v.opening.left > 0:
		v.flyIn(&from)
	}
	return from
}
