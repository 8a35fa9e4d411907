package kingbug

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

const (
	// radius is that of its body, and of the ball that it makes. Its legs lift that by legLength.
	radius, legLength = 2.3, 0.8
	// throneRadius is how far from the middle it stands.
	throneRadius          = 8
	loomingSize, tinySize = 1.6, 0.22
	// recline is how far back it lies in an opening, which leaves its face in view over its tummy.
	recline = -1.15
)

var (
	dust = []draw.Color{model.White, model.Cream, model.Steel}
	thud = sim.Effect{Sound: "slam", Pixels: 22, Speed: 9, Colors: dust, Shake: 0.6}
	bump = sim.Effect{Sound: "boing", Pixels: 8, Speed: 6, Colors: dust, Shake: 0.15}

	openFrame  = sim.Framing{Back: 3, Up: 1.6, Down: 0.09}
	fightFrame = sim.Framing{Back: 4, Up: 1.2, Down: 0.09}
)

// pose is how it holds itself. curl is 1 for a ball, fuss is how hard its limbs wave, and pitch is in radians.
type pose struct{ size, curl, pitch, fuss float32 }

// hop is a jump under way, for left more seconds.
type hop struct {
	from, to            sim.Vec
	height, lasts, left float32
	landing             *sim.Effect
}

// king is the boss.Body.
type king struct {
	*boss.Fight
	pose
	// feet is the point under its body.
	feet   space.Body
	facing space.Angle
	hop    hop
	// squash is 1 as it lands, and dies away.
	squash     float32
	hasDropped bool
	roll       roll
	// crown is where that is, and crownOff is 1 when it is on the floor and 0 when it is worn.
	crown    space.Body
	crownOff float32
	skittles [skittleCount]skittle
}

func newKing(w *sim.World, f *boss.Fight) boss.Body {
	k := &king{Fight: f, pose: pose{size: loomingSize}, facing: f.Stand.Yaw + fullTurn/2}
	k.feet = space.BodyAt(k.perch(space.Apart(w.Hero.At, f.Floor.At)))
	if f.State == boss.Gone {
		k.feet, k.size, k.hasDropped = space.BodyAt(k.throne()), tinySize, true
	}
	k.crown = space.BodyAt(k.feet.At)
	return k
}

// perch returns where it clings when Martin is so far from the pad. It climbs down as he comes, to stay in view.
func (k *king) perch(distance float32) sim.Vec {
	const lowest, highest, near, far = 3.5, 13, 20, 90
	height := lowest + (highest-lowest)*space.Smooth((distance-near)/(far-near))
	return k.Floor.Spot(0, SpireAhead).Place(3.9, height, -2.4)
}

func (k *king) throne() sim.Vec { return k.Floor.Place(0, throneRadius) }

// middle returns the middle of its body, when its feet are at a place.
func (k *king) middle(feet sim.Vec) sim.Vec {
	standing := (1 - k.curl) * (1 - min(k.pitch/recline, 1))
	return feet.Add(space.Up(k.size * (radius + legLength*standing)))
}

// part returns where a point of its model is.
func (k *king) part(up, ahead float32) sim.Vec {
	turn := space.Heading(k.pitch).Mul(k.size * (1 - k.curl))
	return space.Spot{At: k.middle(k.feet.At), Yaw: k.facing}.Place(0, up*turn[2]-ahead*turn[0], up*turn[0]+ahead*turn[2])
}

// Face implements boss.Body.
func (k *king) Face() sim.Vec { return k.part(headHeight-0.5, headAhead-crane*k.pitch) }

// WeakPoint implements boss.Body.
func (k *king) WeakPoint() (at sim.Vec, size float32) { return k.part(-1.2, radius-0.5), 1.3 }

// Arrange implements boss.Body.
func (*king) Arrange(*sim.World) {}

// Step implements boss.Body.
func (k *king) Step(w *sim.World, _ sim.Controls) {
	const turnShare = 0.1
	k.feet.MoveTo(k.feet.At)
	k.chooseHop(w)
	k.fly(w)
	k.ease(k.wantedPose())
	k.moveCrown()
	k.moveSkittles()
	switch {
	case k.State == boss.Falling:
		k.deflate()
	case k.roll.isOn:
		k.feet.At = k.roll.place(k.feet.At)
		k.facing += 2 * turnShare * space.Turn(k.facing, k.roll.lane.Yaw)
	case k.State == boss.Open && k.Time > 1, k.State == boss.Waiting:
	default:
		k.facing += turnShare * space.Turn(k.facing, space.YawOf(w.Hero.At.Sub(k.feet.At)))
	}
	if k.IsOn() && !k.roll.isRolling() {
		boss.Shove(w, k.middle(k.feet.At), k.size*radius)
	}
	k.direct()
}

func (k *king) chooseHop(w *sim.World) {
	const dropsAt, climbShare = 0.8, 0.04
	switch {
	case k.State == boss.Waiting:
		k.feet.At = space.Toward(k.feet.At, k.perch(space.Apart(w.Hero.At, k.Floor.At)), climbShare)
	case !k.hasDropped:
		if k.State != boss.Entering || k.Time > dropsAt {
			k.hasDropped = true
			k.jump(k.throne(), 4, 0.9, &thud)
		}
	case !k.Passed(0):
	case k.State == boss.Reeling:
		k.jump(k.throne(), 4, 1, &thud)
		k.skittles = [skittleCount]skittle{}
	case k.State == boss.Readying:
		to := k.ahead(w, 12)
		k.jump(to, 2.5, 0.7, &bump)
		boss.Watch(w, to)
	}
}

// ahead returns a place on the pad about that far from Martin, and in front of the camera if there is room.
func (k *king) ahead(w *sim.World, metres float32) sim.Vec {
	const margin = Across/2 - throneRadius - 1.5
	at := k.Floor.Nearest(w.Hero.At.Add(space.Heading(w.Camera.Yaw).Mul(metres)), margin)
	if space.Apart(at, w.Hero.At) > 0.8*metres {
		return at
	}
	return k.Floor.Nearest(space.Spot{At: w.Hero.At}.Facing(k.Floor.At).Place(0, 0, metres), margin)
}

func (k *king) jump(to sim.Vec, height, lasts float32, landing *sim.Effect) {
	k.hop = hop{from: k.feet.At, to: to, height: height, lasts: lasts, left: lasts, landing: landing}
}

func (k *king) fly(w *sim.World) {
	const settle = 0.88
	h := &k.hop
	k.squash *= settle
	if h.left == 0 {
		return
	}
	step := sim.Tick
	if k.CanBeHurt() {
		step *= w.Pace
	}
	h.left = max(h.left-step, 0)
	flown := 1 - h.left/h.lasts
	k.feet.At = space.Toward(h.from, h.to, flown).Add(space.Up(4 * h.height * flown * (1 - flown)))
	if h.left == 0 {
		k.squash = 1
		w.Show(h.landing, h.to)
	}
}

func (k *king) wantedPose() pose {
	to := pose{size: 1, fuss: 0.15}
	switch {
	case !k.hasDropped:
		to = pose{size: loomingSize, fuss: 0.5}
	case k.State == boss.Entering && k.Time > boss.RoarTime, k.State == boss.Reeling:
		to.fuss, to.pitch = 0.8, -0.15
	case k.State == boss.Open:
		to.fuss, to.pitch = 1, recline
	case k.State == boss.Falling:
		to.fuss, to.size = 1, 1.25-(1.25-tinySize)*k.During(deflatesAt, boss.FallTime)
	case k.State == boss.Gone:
		to.size = tinySize
	case k.roll.isOn && k.Time > curlsAt:
		to.curl = 1
	case k.hop.left > 0:
		to.fuss = 0.7
	}
	return to
}

func (k *king) ease(to pose) {
	const share = 0.15
	k.size += share * (to.size - k.size)
	k.curl += share * (to.curl - k.curl)
	k.pitch += share * (to.pitch - k.pitch)
	k.fuss += share * (to.fuss - k.fuss)
}

// moveCrown rolls the crown away in a shrinking circle while the king is down.
func (k *king) moveCrown() {
	const share, aside, settleTime = 0.1, 5.5, 5
	off := float32(0)
	if k.State == boss.Open || k.State >= boss.Falling {
		off = 1
	}
	k.crownOff += share * (off - k.crownOff)
	to := k.crown.At
	if k.State == boss.Open {
		round := space.Spot{At: k.feet.At, Yaw: k.facing}.Place(aside, 0, 1)
		to = k.Floor.Nearest(round.Add(space.Heading(2.5*k.Time).Mul(2*(1-k.During(0, settleTime)))), 1.5)
	} else if k.crownOff < share {
		to = k.feet.At
	}
	k.crown.MoveTo(space.Toward(k.crown.At, to, share))
}

// deflatesAt is when in its collapse it lets go, like a balloon.
const deflatesAt = 0.9

func (k *king) deflate() {
	const loops, share = 2.5, 0.12
	gone := k.During(deflatesAt, boss.FallTime)
	if gone == 0 {
		k.facing += share * space.Turn(k.facing, k.Stand.Yaw+fullTurn/2)
		k.feet.At = space.Toward(k.feet.At, k.Floor.Place(0, 2), share/2)
		return
	}
	to := k.Floor.Spot(0, 2).Place(8*model.Wave(loops*gone)*(1-gone/2), 3*gone+2.5*(1-model.Wave(loops*gone+0.25)), 0)
	k.feet.At = space.Toward(k.feet.At, to, share)
	k.facing += 2 * share * gone
}

func (k *king) direct() {
	switch k.State {
	case boss.Entering:
		down := space.Smooth(k.During(1, boss.RoarTime))
		k.Shot.Eye = space.Toward(k.Stand.Place(4.5, 4, -4), k.Stand.Place(2, 3.4, 1), down)
		k.Shot.Focus = k.part(1.1, 0)
	case boss.Readying, boss.Attacking:
		k.Shot.Framing = fightFrame
	case boss.Open:
		k.Shot.Framing = openFrame
	case boss.Falling:
		k.Shot.Eye, k.Shot.Focus = k.Floor.Spot(0, 0).Place(2, 5.5, -15), k.Floor.Spot(0, 2).Place(0, 4, 0)
	default:
	}
}
