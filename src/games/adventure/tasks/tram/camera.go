package tram

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// shot is where the camera is about the tram, in metres. round swings it to the tram's right.
type shot struct {
	back, up, focusAhead, focusUp float32
	round                         space.Angle
}

var (
	drivingShot  = shot{back: 8, up: 6.2, focusAhead: 5, focusUp: 3.2, round: 0.2}
	choosingShot = shot{back: 8, up: 12, focusAhead: 12, focusUp: 0.6}
	stopShot     = shot{back: 9, up: 5.2, focusAhead: 1.5, focusUp: 2.9, round: 0.75}
)

// film follows the line's heading, not the tram's, so that a turntable turns under a still camera.
func (p *play) film(w *sim.World) {
	const ease, turnEase, backPerSpeed, overHill = 0.06, 0.12, 0.1, 4
	wanted := drivingShot
	switch {
	case p.state == choosing || p.state == calling || p.state == rollingBack && w.Now-p.changedAt > dazeTime:
		wanted = choosingShot
	case p.state == loading:
		wanted = stopShot
	case p.state == rollingBack:
		wanted = shot{back: 12, up: 7, focusAhead: 2, focusUp: 2.6, round: 0.2}
	default:
		wanted.back += backPerSpeed * p.speed
	}
	s := &p.shot
	s.back += (wanted.back - s.back) * ease
	s.up += (wanted.up - s.up) * ease
	s.focusAhead += (wanted.focusAhead - s.focusAhead) * ease
	s.focusUp += (wanted.focusUp - s.focusUp) * ease
	s.round += (wanted.round - s.round) * ease

	heading := p.line.spot(p.metres + p.way*wheelbase).Turned(90 - 90*p.way).Yaw
	w.Camera.Yaw += space.Turn(w.Camera.Yaw, heading) * turnEase
	middle := space.Spot{At: p.car.At, Yaw: w.Camera.Yaw}
	if p.state == calling { // the stops stay in view as the tram goes to one
		s.back += p.speed * sim.Tick / 2
		s.focusAhead -= p.speed * sim.Tick
	}
	eye := space.Spot{At: middle.At, Yaw: middle.Yaw - s.round}.Place(0, s.up, -s.back)
	eye[1] = max(eye[1], p.line.spot(p.metres - p.way*s.back).At[1]+overHill)
	climb := p.line.spot(p.metres + p.way*s.focusAhead).At[1] - middle.At[1]
	w.Camera.Film(eye, middle.Place(0, s.focusUp+climb/2, s.focusAhead))
}
