package dragon

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

const (
	// Its head watches from this far from the middle, and this high.
	perchRadius, perchHeight = 12, 5.6
	pearlRadius              = 0.95
	// flightSpeed is in radians a second round the peak.
	flightSpeed = 0.55
)

var (
	flying   = pose{radius: 22, lift: 13.5, flight: 1, jaw: 0.3}
	onRim    = pose{radius: rim, lift: 0.8, swell: 1.3, rear: 1, jaw: 0.15}
	offRim   = pose{radius: 18.5, lift: 0.6, swell: 2, rear: 1, jaw: 0.15}
	thud     = sim.Effect{Sound: "slam", Pixels: 26, Speed: 9, Colors: inks, Shake: 0.7}
	splatter = sim.Effect{Pixels: 4, Speed: 11, Colors: append([]draw.Color{mane, model.Yellow}, inks...)}
)

// dragon is the boss.Body.
type dragon struct {
	*boss.Fight
	// serpents has the dragon and then, if it has risen, its twin.
	serpents []serpent
	// station is the angle round the arena at which its head is wanted.
	station space.Angle
	// pillow is where its head lies in an opening.
	pillow space.Spot
	pearl  space.Body
	// whole counts the joints that have not yet burst.
	whole int
	jet   jetStream
	// strokes holds the latest that it has painted, and painted counts them all.
	strokes [4]inkStroke
	painted int
}

func newDragon(_ *sim.World, f *boss.Fight) boss.Body {
	const twinAside = 0.95
	d := &dragon{Fight: f, serpents: []serpent{{rest: onRim}}, station: f.Stand.Yaw, whole: joints}
	if f.Form == boss.Risen {
		d.serpents = append(d.serpents, serpent{rest: offRim, aside: twinAside})
	}
	for i := range d.serpents {
		s := &d.serpents[i]
		s.middle, s.pose, s.angle = f.Floor.At, flying, d.station-2-float32(i)*fullTurn/2
		s.head = s.onRing(s.angle)
		s.bend(1)
		s.bend(1)
	}
	d.pearl = space.BodyAt(d.Face())
	return d
}

func (d *dragon) self() *serpent { return &d.serpents[0] }

// Face implements boss.Body.
func (d *dragon) Face() sim.Vec { return d.self().snout().Place(0, 0.3, 0.8) }

// WeakPoint implements boss.Body.
func (d *dragon) WeakPoint() (at sim.Vec, radius float32) { return d.pearl.At, pearlRadius + 0.35 }

// Arrange implements boss.Body.
func (*dragon) Arrange(*sim.World) {}

// Step implements boss.Body.
func (d *dragon) Step(w *sim.World, _ sim.Controls) {
	if d.State == boss.Gone {
		d.ageStrokes(w)
		return
	}
	d.chooseStation(w)
	for i := range d.serpents {
		d.moveSerpent(w, &d.serpents[i])
	}
	pearl := d.self().snout().Place(0, -2.6*headSize*(1+d.self().flight), 1.9*headSize)
	pearl[1] = max(pearl[1], d.Floor.At[1]+pearlRadius)
	switch d.State {
	case boss.Entering:
		d.filmEntrance()
	case boss.Open:
		pearl = d.pillow.Place(-2.4, pearlRadius+0.25, 5)
		d.lieDown(w)
	case boss.Falling:
		d.fallApart(w)
	case boss.Attacking:
		if d.self().coil.isOn {
			d.Shot.Framing = coilFraming
		}
		if at, found := d.overWayOut(); found {
			pearl = at
		}
	default:
	}
	d.pearl.MoveTo(space.Toward(d.pearl.At, pearl, 0.2))
	d.ageStrokes(w)
}

// chooseStation brings the head to where the player is looking, so that nothing comes from behind.
func (d *dragon) chooseStation(w *sim.World) {
	const nearest, farthest, room = 3.5, 12, 10
	switch {
	case d.State == boss.Entering || d.State == boss.Shielded || d.State == boss.Reeling:
		d.station = d.Stand.Yaw
	case !d.Passed(0):
	case d.State == boss.Readying:
		d.takeFront(w)
	case d.State == boss.Open:
		d.takeFront(w)
		edge := space.Spot{At: d.self().at(d.station, rim, 0)}.Facing(w.Hero.At)
		d.pillow = edge.Moved(0, 0, min(max(space.Apart(edge.At, w.Hero.At)-room, nearest), farthest))
	}
}

// takeFront picks the rim ahead of the camera or, if that is too near, the far side.
func (d *dragon) takeFront(w *sim.World) {
	const leastRoom = 14
	ahead := d.edge(w.Hero.At, w.Camera.Yaw, rim)
	if space.Apart(ahead, w.Hero.At) < leastRoom {
		ahead = d.edge(w.Hero.At, space.YawOf(d.Floor.At.Sub(w.Hero.At)), rim)
	}
	d.station = d.angleOf(ahead)
	boss.Watch(w, ahead)
}

// edge returns where a line last meets a circle about the middle or, if it misses, comes nearest.
func (d *dragon) edge(from sim.Vec, yaw space.Angle, radius float32) sim.Vec {
	line := space.Spot{At: sim.Vec{from[0], d.Floor.At[1], from[2]}, Yaw: yaw}
	right, _, ahead := line.Local(d.Floor.At)
	return line.Place(0, 0, ahead+space.Sqrt(radius*radius-right*right))
}

func (d *dragon) angleOf(at sim.Vec) space.Angle { return space.YawOf(at.Sub(d.Floor.At)) }

func (d *dragon) moveSerpent(w *sim.World, s *serpent) {
	to, gaze := s.rest, w.Hero.At.Add(space.Up(3))
	head := s.at(s.angle, perchRadius+s.rest.radius-rim, perchHeight+0.3*sine(2*s.clock))
	s.shy = w.Hero.At.Sub(space.Heading(w.Camera.Yaw).Mul(4))
	if s.radius < reach { // from a coil it goes back through the stone, and hides nothing
		const sunk, under = -5, -1.8
		to.lift, to.swell = sunk, 0
		if s.lift > under {
			to.radius = s.radius
		}
	}
	switch {
	case d.State == boss.Waiting:
		to = flying
		s.angle += flightSpeed * sim.Tick
	case d.State == boss.Falling:
		to, head = d.thrash(s)
		gaze = d.lastEye()
	case s.dive.isCrossing():
		to.rear, to.jaw = 0, 1
	case s.coil.isOn:
		to, head = s.coil.pose(s)
	default:
		s.slither(d.station + s.aside)
		d.act(s, &to, &head, &gaze)
	}
	s.move(to, head, gaze)
}

// act gives the head its part in each state.
func (d *dragon) act(s *serpent, to *pose, head, gaze *sim.Vec) {
	const roarLasts, landTime = 1.3, 0.5
	roar := func(from float32) {
		if d.Time > from && d.Time < from+roarLasts {
			to.jaw, to.swell = 1, 3.5
			*gaze = gaze.Add(space.Up(0.5 + 1.5*sine(9*d.Time)))
		}
	}
	switch {
	case d.State == boss.Entering && d.Time < landTime:
		*to = flying
	case d.State == boss.Entering:
		*head = head.Add(space.Up(1))
		roar(boss.RoarTime)
	case d.State == boss.Reeling:
		roar(0.4)
	case d.State == boss.Open && s == d.self():
		to.swell, to.jaw = 0.2, 0.25+0.15*sine(5*d.Time)
		*head, *gaze = d.pillow.Place(0, 1.75*headSize, -0.8*d.Flinch()), d.pillow.Place(1, 1, 10)
	case d.State != boss.Attacking:
	case d.Attack == jet && s == d.self():
		to.jaw = d.During(0.6, jetStarts)
		*head = s.at(s.angle, perchRadius+1, perchHeight-1)
		*gaze = d.jet.line(d.Time).Place(0, 0, 12)
	case s.dive.isOn && d.Time < diveStarts: // it draws back
		to.jaw, *head = 0.7, s.at(s.angle, s.rest.radius, perchHeight+1.5*d.During(0, diveStarts))
	}
}

func (d *dragon) lieDown(w *sim.World) {
	const landsAt = 0.3
	if d.Passed(landsAt) {
		w.Show(&thud, d.pillow.At)
	}
	boss.Shove(w, d.self().snout().At, 2.6)
	boss.Shove(w, d.self().snout().Place(0, -0.5, 2.6), 1.8)
	boss.Shove(w, d.pearl.At, pearlRadius+0.4)
}

// filmEntrance watches it come down from beside Martin, and then rushes to its face.
func (d *dragon) filmEntrance() {
	rush := space.Smooth(d.During(1.3, boss.RoarTime+0.1))
	d.Shot.Eye = space.Toward(d.Stand.Place(3, 1.8, -5.5), d.Stand.Place(2.5, 5.4, 5.5), rush)
	d.Shot.Focus = space.Toward(d.Floor.At.Add(space.Up(4+7*d.self().flight)), d.Face().Sub(space.Up(1.2)), rush)
}

// thrash has it writhe on the rim, and rear up over the middle.
func (d *dragon) thrash(s *serpent) (to pose, head sim.Vec) {
	risen := space.Smooth(d.During(0, boss.FallTime/2))
	s.slither(d.station + s.aside)
	s.clock += 3 * sim.Tick
	to = pose{radius: s.rest.radius, lift: 1, swell: 5, rear: 1, jaw: 0.7 + 0.3*sine(8*d.Time)}
	return to, s.at(d.station+s.aside+0.2*sine(6*d.Time), 6+4*s.aside, 3+4*risen)
}

// fallApart bursts it into ink, from the tail to the head.
func (d *dragon) fallApart(w *sim.World) {
	const startsAt = 0.7
	for float32(d.whole) > joints*(1-d.During(startsAt, boss.FallTime)) {
		d.whole--
		w.Show(&splatter, d.serpents[d.whole%len(d.serpents)].spine[d.whole].At)
	}
	d.Shot.Eye, d.Shot.Focus = d.lastEye(), d.self().at(d.station, 6, 5)
}

// lastEye is where its end is watched from.
func (d *dragon) lastEye() sim.Vec {
	return d.self().at(d.station+0.3*d.During(0, boss.FallTime), -12+2*d.During(0, boss.FallTime), 5.5)
}

// Perform implements boss.Body.
func (d *dragon) Perform(w *sim.World) (isOver bool) {
	switch d.Attack {
	case stroke, cross:
		return d.paint(w)
	case jet:
		return d.breathe(w)
	case hump, dip, knot:
		return d.tighten(w)
	default:
		return d.Common(w, d.self().at(d.station, perchRadius, 0))
	}
}
