package firewall

import (
	"cmp"
	"math"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// Its body is courses of six bricks and of five, in turn. The sizes are in metres.
const (
	courses, bricks                     = 8, 44
	brickWidth, brickHeight, brickDepth = 2.8, 1.45, 1.3
	// It stands this far beyond the middle, with the middle of its face this high.
	standsAt, faceHeight = 15.5, 6.6
	coalRadius           = 1.1
	halfTurn             = math.Pi
)

var (
	fightFraming = sim.Framing{Back: 6.5, Up: 2.6, Down: 0.01}
	openFraming  = sim.Framing{Back: 3, Up: 1.2, Down: -0.08}
)

var (
	embers = []draw.Color{ember, model.Yellow, clay}
	thud   = sim.Effect{Sound: "slam", Pixels: 18, Speed: 9, Colors: embers, Shake: 0.6}
	blaze  = sim.Effect{Sound: "flame", Pixels: 20, Speed: 12, Colors: embers, Shake: 0.3}
	cough  = sim.Effect{Sound: "pop", Pixels: 16, Speed: 6, Colors: []draw.Color{model.Steel, ember}}
)

// look is which model a brick has.
type look uint8

const (
	plain look = iota
	burning
	cracked
)

// pose is where the middle of a brick's foot is, and its size as a share of the usual.
type pose struct {
	space.Spot
	size sim.Vec
	look look
}

// brick eases to goal, which is its place in the body again in each tick unless an attack sets it.
type brick struct {
	space.Body
	pose, goal pose
	// across and height are its place in the body.
	across, height float32
	// haste is the share of the way to its goal that this tick covers.
	haste float32
}

// firewall is the boss.Body.
type firewall struct {
	*boss.Fight
	middle space.Spot
	// bricks has the farthest from its face first, which are the first that it gives up.
	bricks [bricks]brick
	fists  [2]space.Body
	coal   space.Body
	// landing is where its coal lies in an opening.
	landing sim.Vec
	// clock is in seconds. heat is the height of its flames, jaw how far its mouth is open, and slump how far it has sagged.
	clock, heat, jaw, slump float32
	// walls are those of the attack under way, and marks where hurled bricks land.
	walls []wall
	marks [mostHurled]sim.Vec
}

func newFirewall(_ *sim.World, f *boss.Fight) boss.Body {
	b := &firewall{Fight: f, middle: f.Floor.Middle(), heat: 1, walls: make([]wall, 0, 2)}
	next := 0
	for course := range courses {
		count := 6 - course%2
		for i := range count {
			b.bricks[next] = brick{across: brickWidth * (float32(i) - float32(count-1)/2), height: brickHeight * float32(course)}
			next++
		}
	}
	fromFace := func(k brick) float32 {
		return max(space.Abs(k.across), 1.35*space.Abs(k.height+brickHeight/2-faceHeight))
	}
	slices.SortStableFunc(b.bricks[:], func(x, y brick) int { return cmp.Compare(fromFace(y), fromFace(x)) })
	for i := range b.bricks {
		k := &b.bricks[i]
		k.goal = b.home(i)
		k.Body, k.pose = space.BodyAt(k.goal.At), k.goal
	}
	for i := range b.fists {
		b.fists[i] = space.BodyAt(b.fistGoal(i))
	}
	b.coal = space.BodyAt(b.hearth())
	return b
}

// sideOf returns −1 for the first of a pair and 1 for the second.
func sideOf(index int) float32 { return float32(index%2*2 - 1) }

// onBody returns a place on it, as it breathes, sways and sags.
func (b *firewall) onBody(across, height float32) sim.Vec {
	lean := height / (courses * brickHeight)
	sway := 0.35*model.Wave(b.clock/3) + 1.2*b.slump*model.Wave(b.clock/2)
	stretch := 1 + 0.025*model.Wave(b.clock/2) + 0.06*b.jaw - 0.12*b.slump
	return b.middle.Place(across+sway*lean*lean, height*stretch, standsAt+lean*(1.5*b.Flinch()-b.jaw))
}

// Face implements boss.Body.
func (b *firewall) Face() sim.Vec {
	return space.Toward(b.onBody(0, faceHeight), b.campfire().Add(space.Up(1.3)), b.crumbled())
}

// crumbled returns how far it has become a campfire, from 0 to 1.
func (b *firewall) crumbled() float32 {
	switch b.State {
	case boss.Falling:
		return space.Smooth(b.During(1, boss.FallTime-0.5))
	case boss.Gone:
		return 1
	default:
		return 0
	}
}

func (b *firewall) campfire() sim.Vec { return b.middle.Place(0, 0, 1) }

// hearth is where its coal sits.
func (b *firewall) hearth() sim.Vec {
	return b.onBody(0, 1.6).Sub(space.Heading(b.middle.Yaw).Mul(brickDepth))
}

// WeakPoint implements boss.Body.
func (b *firewall) WeakPoint() (at sim.Vec, radius float32) { return b.coal.At, coalRadius + 0.25 }

// Arrange implements boss.Body.
func (b *firewall) Arrange(w *sim.World) {
	for i := range b.walls {
		if v := &b.walls[i]; v.way == wayCracked && b.Time > formTime {
			at := v.wayAt(v.front(b.Time)).Add(space.Up(brickHeight))
			w.AddTarget(sim.Target{TargetID: sim.TargetID{Owner: v}, Kind: sim.Foe, At: at, Radius: 2})
		}
	}
}

// Perform implements boss.Body.
func (b *firewall) Perform(w *sim.World) (isOver bool) {
	if b.Passed(0) {
		boss.Watch(w, b.Face())
	}
	if b.Attack == hurl {
		return b.hurlBricks(w)
	}
	return b.sweep(w)
}

// Step implements boss.Body.
func (b *firewall) Step(w *sim.World, _ sim.Controls) {
	const ease = 0.12
	b.clock += sim.Tick
	b.act(w)
	for i := range b.bricks {
		k := &b.bricks[i]
		k.MoveTo(space.Toward(k.At, k.goal.At, k.haste))
		k.pose.Yaw += space.Turn(k.pose.Yaw, k.goal.Yaw) * k.haste
		k.pose.size, k.pose.look = space.Toward(k.pose.size, k.goal.size, k.haste), k.goal.look
		k.goal, k.haste = b.home(i), ease
	}
	for i := range b.fists {
		b.fists[i].MoveTo(space.Toward(b.fists[i].At, b.fistGoal(i), 2*ease))
	}
	b.moveCoal(w)
	b.frame()
}

// act sets its fire, its mouth and its sag for the state.
func (b *firewall) act(w *sim.World) {
	const ease, talkTime = 0.15, 2.5
	heat, jaw, slump := 1+0.2*float32(b.Phase), float32(0), float32(0)
	if w.Line.Speaker == b.Speaker && float32(w.SinceLine)*sim.Tick < talkTime {
		jaw = 0.7 * space.Abs(model.Wave(1.3*b.clock))
	}
	switch {
	case b.State == boss.Entering && b.Time < boss.RoarTime-0.2:
		heat = 0.4
	case b.State == boss.Entering && b.Time < boss.RoarTime+1, b.State == boss.Reeling:
		heat, jaw = 1.7, 1
	case b.State == boss.Attacking && b.Time < formTime:
		heat, jaw = heat+0.3, 0.8
	case b.State == boss.Open:
		heat, jaw, slump = 0.45, 0.4+0.3*model.Wave(b.clock), 1
	case b.State >= boss.Falling:
		heat, slump = 1, 1-b.crumbled()
	}
	if b.State == boss.Entering && b.Passed(boss.RoarTime) {
		w.Show(&thud, b.fists[0].At)
		w.Show(&thud, b.fists[1].At)
	}
	if b.State == boss.Falling && b.Passed(0) { // clear of the bricks, and facing the campfire
		w.SendBack(b.middle.Moved(-2.5, 0, -4.5))
	}
	if b.State == boss.Gone {
		boss.Shove(w, b.campfire().Add(space.Up(1)), 2.2)
	}
	b.heat += (heat - b.heat) * ease
	b.jaw += (jaw - b.jaw) * ease
	b.slump += (slump - b.slump) * ease
}

// home returns where a brick belongs when no attack needs it.
func (b *firewall) home(index int) pose {
	const juggled = 3
	k, n := &b.bricks[index], float32(index)
	at := pose{Spot: space.Spot{At: b.onBody(k.across, k.height), Yaw: b.middle.Yaw}, size: sim.Vec{1, 1, 1}}
	if k.height > (courses-1.5)*brickHeight {
		at.look = burning
	}
	switch {
	case b.State == boss.Waiting && index < juggled:
		turns := b.clock/2.4 + n/juggled
		at.At, at.look = b.onBody(11*model.Wave(turns), 13+8*model.Wave(turns+0.25)), burning
	case b.State == boss.Entering && b.Time < 0.5+k.height/10: // it lays itself again, from a whirl, course by course
		at.Spot = space.Spot{At: b.onBody(0, 3+n/4), Yaw: 2.4*n + 3*b.clock}.Moved(0, 0, 11)
	case b.State == boss.Reeling && b.Time < 1: // it is blown apart for a moment
		at.At = b.onBody(1.4*k.across, 1.3*k.height)
		at.Yaw += 0.5 * model.Wave(n/3)
	case b.State == boss.Gone || b.State == boss.Falling && b.Time > 0.4+1.8*n/bricks:
		return b.inCamp(index)
	}
	return at
}

// inCamp returns a brick's place at the end: in one of four benches, or in the ring round the fire.
func (b *firewall) inCamp(index int) pose {
	const benches, inBench, inCourse = 4, 5, 12
	round := space.Spot{At: b.campfire(), Yaw: b.middle.Yaw}
	if index < benches*inBench {
		seat := index % inBench
		bench := round.Turned(65*float32(index/inBench) - 97.5)
		at := bench.Moved(1.3*(float32(seat%3)-1)+0.65*float32(seat/3), 0.4*float32(1-seat/3), 5.5)
		return pose{Spot: at, size: sim.Vec{0.46, 0.28, 0.8}}
	}
	stone := index - benches*inBench
	course := float32(stone / inCourse)
	return pose{Spot: round.Turned(360*(float32(stone)+course/2)/inCourse).Moved(0, 0.28*course, 2), size: sim.Vec{0.36, 0.2, 0.45}}
}

func (b *firewall) fistGoal(index int) sim.Vec {
	side, beat := sideOf(index), float32(index)/2
	switch {
	case len(b.walls) > 0 && !b.walls[0].isRing: // it pushes its wall along
		v := &b.walls[index%len(b.walls)]
		return v.Place(side*(columns*brickWidth/2+1.6), 1.8, max(v.front(b.Time), 0)+0.5)
	case b.State == boss.Entering && b.Time < boss.RoarTime-0.15:
		return b.onBody(10.5*side, 12)
	case b.State == boss.Entering, b.State == boss.Open:
		return b.middle.Place(9*side, 1.3, 10)
	case b.State == boss.Attacking, b.State == boss.Waiting:
		return b.onBody(11*side, 8+3*model.Wave(b.clock/(2*hurlEvery)+beat))
	}
	return b.onBody(10.8*side, 4+0.8*model.Wave(b.clock/2+beat))
}

// moveCoal has it cough up its coal, near Martin, for an opening.
func (b *firewall) moveCoal(w *sim.World) {
	const ahead, aside, flightTime = 7, 2.6, 0.5
	if b.State != boss.Open {
		b.coal.MoveTo(space.Toward(b.coal.At, b.hearth(), 0.25))
		return
	}
	if b.Passed(0) {
		b.landing = b.Floor.Nearest(space.Spot{At: w.Hero.At}.Facing(b.Face()).Place(aside, 0, ahead), 1)
		w.Show(&cough, b.hearth())
	}
	flown := b.During(0, flightTime)
	b.coal.MoveTo(space.Toward(b.hearth(), b.landing.Add(space.Up(coalRadius)), flown).Add(space.Up(4 * model.Wave(flown/2))))
	boss.Shove(w, b.coal.At, coalRadius)
}

func (b *firewall) frame() {
	switch b.State {
	case boss.Entering:
		b.Shot.Eye = space.Toward(b.Stand.Place(3, 1.8, -7), b.middle.Place(-2, 3.5, -2), space.Smooth(b.During(1.2, boss.RoarTime)))
		b.Shot.Focus = b.onBody(0, 5)
	case boss.Open:
		b.Shot.Framing = openFraming
	case boss.Falling:
		b.Shot.Eye, b.Shot.Focus = space.Toward(b.middle.Place(3, 5, -9), b.middle.Place(1.5, 3.4, -8), b.crumbled()), b.Face()
	case boss.Gone:
	default:
		b.Shot.Framing = fightFraming
	}
}
