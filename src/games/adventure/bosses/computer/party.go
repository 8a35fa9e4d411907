package computer

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// The times of the party, in seconds. The friends leap from their screens one after another.
const (
	leapEvery, leapTime = 0.2, 1.1
	fireworkLasts       = 1.8
)

// partyAcross is where each friend dances, in metres to Martin's right. It leaves room for the robot.
var partyAcross = [len(cheers)]float32{-1.7, 2.4, -3.4, 4.1, -5.1, 5.5, -6.5}

// celebrate puts Martin among his friends, and keeps the camera on them all.
func (c *computer) celebrate(w *sim.World) {
	if c.State == boss.Falling && c.Passed(0) {
		w.SendBack(c.Stand)
	}
	if c.State == boss.Gone {
		w.Camera.Film(c.partyShot())
	}
}

func (c *computer) partyShot() (eye, focus sim.Vec) {
	return c.Stand.Place(0, 2.2, -8.5), c.Stand.Place(0, 3.1, 0)
}

// drawParty shows the friends and the fireworks, some seconds into it.
func (c *computer) drawParty(s view.Scene, since float32) {
	const height, leapHeight, fireworks = 2.3, 4, 5
	for i, friend := range cheers {
		flown := min(max((since-leapEvery*float32(i))/leapTime, 0), 1)
		at := space.Toward(c.screenAt(i).At, c.Stand.Place(partyAcross[i], 0, 0.8+0.6*float32(i/2%2)), flown)
		spot := space.Spot{At: at.Add(space.Up(leapHeight * model.Wave(flown/2)))}.Facing(s.Into.Eye)
		size := min(height/friend.figure.Height, 1.6)
		friend.figure.Draw(s.Into, draw.Model{Place: model.Place(spot.At, spot.Yaw, size)}, s.Time+0.3*float32(i), true)
	}
	for i := range fireworks {
		age := since/fireworkLasts - float32(i*2%fireworks)/fireworks
		if s.IsCalm { // they hang in the air
			age = 0.4
		}
		if age > 0 {
			at := c.Stand.Place(6*float32(i-fireworks/2), 6+1.5*float32(i%2), 9)
			c.drawFirework(s, at, fraction(age), model.Brights[(i+int(age))%len(model.Brights)])
		}
	}
}

// drawFirework is two rings of sparks that spread, sink and shrink.
func (c *computer) drawFirework(s view.Scene, at sim.Vec, age float32, color draw.Color) {
	const sparks, radius = 24, 3.4
	middle := space.Spot{At: at, Yaw: c.desk.Yaw}.Moved(0, -age*age, 0)
	s.Into.Add(mesh.Halo(middle.At, radius*(1-age), color.Fade(0.6)))
	for i := range sparks {
		turn, out, tint := float32(i)/sparks, radius*ui.EaseOut(age), color
		if i%2 == 1 {
			out, tint = 0.6*out, color.Mix(model.White, 0.6)
		}
		place := model.Place(middle.Place(out*model.Wave(turn), out*model.Wave(turn+0.25), 0), c.desk.Yaw+halfTurn, 1)
		place = onGlass(place, 0, 0, 0, 2*halfTurn*turn, 0.26*(1-age*age), 1.1*(1-age*age))
		s.Into.Add(draw.Model{Mesh: pane(), Place: place, Tint: tint, Shadowless: true})
	}
}
