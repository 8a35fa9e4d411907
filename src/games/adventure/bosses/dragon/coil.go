package dragon

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

const (
	// A coil closes between its first two times, snaps shut at the third, and has sprung open at the last.
	coilStarts, coilClosed, coilSnaps, coilOver = 1.4, 5.8, 6.2, 6.9
	// It goes this much faster once Martin is out.
	coilHurry = 2.2
	// tightest is the radius that it closes to, and the twin follows by these seconds and metres.
	tightest, twinDelay, twinRoom = 4.8, 2, 3.8
	// The way out is this wide, and is this high to a child's feet if it is a dip.
	gapWidth, dipHeight = 5.4, 0.35
)

var (
	coilFraming = sim.Framing{Back: 8, Up: 1.2, Down: 0.3}
	creak       = sim.Effect{Sound: "rumble", Shake: 0.35}
	escaped     = sim.Effect{Sound: "ring"}
)

// coil is a body tightening round the floor. It is only a wall until it snaps shut.
type coil struct {
	isOn bool
	// time is in seconds, and is less than 0 while it waits its turn.
	time, wide, tight float32
	// gap is the angle of the way out, which is a dip to jump or else a hump to run under.
	gap   space.Angle
	isDip bool
	// isLeft is set once Martin has been outside.
	isLeft bool
}

func (c *coil) closed() float32 { return min(max((c.time-coilStarts)/(coilClosed-coilStarts), 0), 1) }

func (c *coil) radius() float32 {
	const snapTime, snapBy = 0.15, 2.6
	return c.wide + (c.tight-c.wide)*c.closed() - snapBy*space.Smooth(1+(c.time-coilSnaps)/snapTime)
}

// isWall reports whether it has yet to snap.
func (c *coil) isWall() bool { return c.isOn && c.time < coilSnaps }

// pose keeps the head beside the way out, looking on.
func (c *coil) pose(s *serpent) (to pose, head sim.Vec) {
	const beside = 0.8
	s.radius = c.radius()
	s.slither(c.gap - beside + 3*s.aside) // where neck and tail meet must be clear of the gap
	to = pose{radius: s.radius, lift: 0.85, swell: 0.15, rear: 1, jaw: c.closed()}
	return to, s.at(s.angle, perchRadius+1.5, perchHeight-0.8)
}

// shape raises the hump, or sinks the dip.
func (c *coil) shape(s *serpent, angle space.Angle, place sim.Vec, girth float32) (sim.Vec, float32) {
	const humpHeight, slope, thinned = 3.8, 3, 0.4
	if !c.isOn {
		return place, girth
	}
	from := space.Abs(space.Turn(c.gap, angle)) * s.radius
	share := space.Smooth((gapWidth/2+slope-from)/slope+0.1) * space.Smooth(2*c.time+2*twinDelay*s.aside) * space.Smooth(3*(coilSnaps-c.time))
	if !c.isDip {
		return place.Add(space.Up(share * (humpHeight - 0.08*from*from))), girth
	}
	place[1] += share * (s.middle[1] + 0.05 - place[1])
	return place, girth + share*(thinned-girth)
}

// overWayOut returns a point above the next way out, if Martin has a coil to leave. The pearl hangs
// there, so that aiming at it and escaping are the same direction.
func (d *dragon) overWayOut() (at sim.Vec, found bool) {
	const overHump, overDip = 6.8, 4
	for i := range d.serpents {
		s := &d.serpents[i]
		switch {
		case !s.coil.isWall() || s.coil.isLeft:
		case s.coil.isDip:
			return s.at(s.coil.gap, min(s.radius, rim), overDip), true
		default:
			return s.at(s.coil.gap, s.radius, overHump), true
		}
	}
	return at, false
}

// isAtGap reports whether a place is in line with the way out.
func (d *dragon) isAtGap(c *coil, at sim.Vec, width float32) bool {
	right, _, ahead := space.Spot{At: d.Floor.At, Yaw: c.gap}.Local(at)
	return ahead > 0 && space.Abs(right) < width/2
}

// tighten is a coil, or the twins' one after the other.
func (d *dragon) tighten(w *sim.World) (isOver bool) {
	if d.Passed(0) {
		d.startCoils(w)
	}
	last := &d.serpents[len(d.serpents)-1].coil
	seconds := w.Pace * sim.Tick
	if last.isLeft && space.Apart(w.Hero.At, d.Floor.At) > last.radius() {
		seconds *= coilHurry
	}
	isOver = last.time+seconds >= coilOver
	for i := range d.serpents {
		d.close(w, &d.serpents[i].coil, seconds)
		d.serpents[i].coil.isOn = !isOver
	}
	return isOver
}

// startCoils opens the way out ahead of Martin, and a little to one side. In the last phase it is further round.
func (d *dragon) startCoils(w *sim.World) {
	const meetingRadius, aside, furtherAside, twinAside = 9, 0.3, 0.7, 0.12
	side, turn := float32(2*w.Motion.IntN(2)-1), float32(aside)
	if d.Form == boss.First && d.Phase == len(d.Phases)-1 {
		turn = furtherAside
	}
	gap := d.angleOf(d.edge(w.Hero.At, w.Camera.Yaw, meetingRadius)) + side*turn
	for i := range d.serpents {
		n, s := float32(i), &d.serpents[i]
		s.coil = coil{
			isOn: true, time: -n * twinDelay, wide: s.rest.radius, tight: tightest + n*twinRoom,
			gap: gap - n*side*twinAside, isDip: d.Attack == dip || i > 0,
		}
	}
	w.Show(&creak, d.Floor.At)
}

func (d *dragon) close(w *sim.World, c *coil, seconds float32) {
	wasWall := c.isWall()
	c.time += seconds
	distance := space.Apart(w.Hero.At, d.Floor.At)
	switch {
	case c.isWall():
		d.wall(w, c, distance)
		if !c.isLeft && distance > c.radius()+bodyRadius {
			c.isLeft = true
			w.Show(&escaped, w.Hero.At)
		}
	case wasWall:
		w.Show(&thud, d.Floor.At)
		if distance < c.tight { // he pops out of the top
			w.Hit(boss.Damage)
			w.Hero.Throw(d.self().at(c.gap, reach-2, 0), 5)
		}
	}
}

// wall keeps Martin on his side of the body, but for the way out.
func (d *dragon) wall(w *sim.World, c *coil, distance float32) {
	const step, dipRadius = 0.3, 0.4
	h, thickness := &w.Hero, float32(bodyRadius+sim.HeroRadius)
	if d.isAtGap(c, h.At, gapWidth) {
		if !c.isDip || h.At[1] > d.Floor.At[1]+dipHeight {
			return
		}
		thickness = dipRadius + sim.HeroRadius
	}
	beyond := distance - max(c.radius(), c.tight)
	if space.Abs(beyond) >= thickness {
		return
	}
	push := thickness - beyond
	if beyond < 0 {
		push = -thickness - beyond
	}
	h.At = h.At.Add(space.Heading(d.angleOf(h.At)).Mul(mgl32.Clamp(push, -step, step)))
}
