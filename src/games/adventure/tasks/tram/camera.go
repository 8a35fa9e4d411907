package tram

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

var (
	drivingFrame  = sim.Framing{Back: 3.2, Up: -1.5, Down: 0.09}
	choosingFrame = sim.Framing{Back: 4.4, Up: 0.6, Down: 0.25}
	bumpFrame     = sim.Framing{Back: 5, Up: -1.2, Down: 0.2}
)

// film follows the line's heading, not the tram's, so that a turntable turns under a still camera.
func (p *play) film(w *sim.World) {
	// On the way the camera is a little to the right, to show the tram's side and see past its passengers.
	const toTheSide, turnEase, backPerSpeed, downPerPitch = 0.32, 0.12, 0.08, 0.7
	heading := p.line.spot(p.metres + p.way*wheelbase/2).Turned(90 - 90*p.way).Yaw
	frame := choosingFrame
	switch {
	case p.state == choosing || p.state == rollingBack && w.Now-p.changedAt > dazeTime:
	case p.state == rollingBack || p.state == calling:
		frame = bumpFrame
	default:
		frame = drivingFrame
		frame.Back += backPerSpeed * p.speed
		frame.Down -= downPerPitch * p.car.pitch
		heading -= toTheSide
	}
	if p.state == loading && w.Now-p.changedAt < loadTime-jumpTime/2 {
		stop := space.Spot{At: p.car.At, Yaw: p.current().entry.Yaw}
		w.Camera.Film(stop.Place(6.4, 3.8, -6.6), stop.Place(1.4, 2.3, 0.5))
	}
	w.Camera.Yaw += space.Turn(w.Camera.Yaw, heading) * turnEase
	w.Camera.Frame(frame)
}
