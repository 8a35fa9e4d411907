package plane

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// shot is where the camera is, and what it looks at, in metres from the plane's track.
type shot struct {
	eye, focus sim.Vec
	// follows is the share of his steering that it goes with.
	follows float32
}

var (
	chaseShot = shot{sim.Vec{0, 4.4, -8.2}, sim.Vec{0, 0.7, 5}, 0.7}
	// hoverShot has the rings below the tallest card, and Martin below the rings.
	hoverShot = shot{sim.Vec{0, 5.2, -10.2}, sim.Vec{0, 0.9, hoverGap}, 0.45}
	// loopShot has the top of the loop below the card.
	loopShot = shot{sim.Vec{13.5, 5, -12}, sim.Vec{0, 7.2, 0}, 0}
)

func (s shot) toward(other shot, share float32) shot {
	return shot{space.Toward(s.eye, other.eye, share), space.Toward(s.focus, other.focus, share), mix(s.follows, other.follows, share)}
}

// chase is the camera as it is now.
type chase struct {
	yaw space.Angle
	// lag is how many metres it has dropped behind.
	lag, aside float32
	// reading and looping are how far it has gone over to their shots.
	reading, looping float32
}

func (p *play) film(w *sim.World) {
	const turnShare, shotShare, lagPerSpeed, diveLag = 0.09, 0.06, 0.15, 0.7
	c := &p.chase
	var reading float32
	if p.state >= hovering || p.isSpelling() {
		reading = 1
	}
	if p.state > hovering {
		c.lag = max(diveLag*(p.flown-p.row.mark()), 0)
	} else {
		c.lag += (lagPerSpeed*max(p.speed-cruiseSpeed, 0) - c.lag) * shotShare
	}
	here := p.way(p.flown - c.lag)
	c.yaw = mixAngles(c.yaw, here.Yaw, turnShare)
	c.aside += (p.aside - c.aside) * turnShare
	c.reading += (reading - c.reading) * shotShare
	c.looping += (here.looping - c.looping) * turnShare
	now := chaseShot.toward(hoverShot, c.reading).toward(loopShot, c.looping)
	from := space.Spot{At: here.track, Yaw: c.yaw}.Moved(now.follows*c.aside, 0, 0)
	w.Camera.Film(from.Place(now.eye.Elem()), from.Place(now.focus.Elem()))
	w.Camera.Yaw = c.yaw // so that he aims along the course
}
