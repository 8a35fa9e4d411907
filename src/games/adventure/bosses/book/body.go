package book

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

const (
	// The heights of its features up the facing page, in metres.
	eyeHeight, mouthHeight = 7.4, 3.1
	faceSize, charmRadius  = 6.2, 1.1
	// The facing page's angles from lying open.
	upright, slumped space.Angle = 1.3, 0.95
	// It circles this far out and this high, at so many radians a second, and lands in landTime seconds.
	flightRadius, flightHeight, flightSpeed, landTime = 11, 10.5, 0.6, 1.5
	// It flies at flyingSize, and spends the last growing share of its landing spreading out over the desk.
	flyingSize, growing = 0.45, 0.3
)

var (
	scraps   = []draw.Color{model.Cream, model.White, cover}
	thump    = sim.Effect{Sound: "slam", Pixels: 30, Speed: 12, Colors: scraps, Shake: 0.8}
	rustling = sim.Effect{Sound: "page"}

	fightFraming = sim.Framing{Back: 8, Up: 2.6, Down: 0.02}
	openFraming  = sim.Framing{Back: 5, Up: 1.6, Down: 0}
)

// pose is what eases from one mood to the next. All but rear run from 0 to 1.
type pose struct {
	rear space.Angle
	// peek takes its eyes to the hole, and frown brings its brows down, or from 0 to −1 up.
	jaw, peek, frown float32
}

// book is the boss.Body.
type book struct {
	*boss.Fight
	pose
	// spine is the middle of the fold, facing away from Martin's page.
	spine space.Spot
	// flight is 1 in the sky and 0 on the desk, and orbit is its angle round the arena.
	flight float32
	orbit  space.Angle
	// tip is the end of its tongue, where the charm hangs, and bow pulls the tongue into a curve.
	tip, bow space.Body
	// pillow is where the charm lies in an opening, and lane where the tongue will strike.
	pillow sim.Vec
	lane   space.Spot
	// leaf is the page that is coming down, and fallen the one before, which landed sinceFall seconds ago.
	leaf, fallen leaf
	sinceFall    float32
	// blocks are the letters that it has spat in this attack.
	blocks [len(jumble)]sim.Vec
}

func newBook(_ *sim.World, f *boss.Fight) boss.Body {
	b := &book{Fight: f, spine: f.Floor.Spot(0, pageLength/2), sinceFall: liesFor}
	if f.State == boss.Waiting {
		b.flight = 1
	}
	b.tip, b.bow = space.BodyAt(b.mouth()), space.BodyAt(b.mouth())
	return b
}

// onFace returns a point so far up the facing page, and so far out from it.
func (b *book) onFace(right, up, out float32) sim.Vec {
	way := space.Heading(b.rear)
	return b.spine.Place(right, up*way[0]+out*way[2], up*way[2]-out*way[0])
}

func (b *book) mouth() sim.Vec { return b.onFace(0, mouthHeight-0.5*b.jaw, 0.2) }

// Face implements boss.Body.
func (b *book) Face() sim.Vec { return b.onFace(0, eyeHeight-1.4, 1) }

// WeakPoint implements boss.Body.
func (b *book) WeakPoint() (at sim.Vec, radius float32) {
	if b.leaf.hole != nil {
		return b.tip.At, 0
	}
	return b.tip.At, charmRadius + 0.3
}

func (b *book) isDoing(attack boss.Attack) bool {
	return b.State == boss.Attacking && b.Attack == attack
}

// Arrange implements boss.Body.
func (*book) Arrange(*sim.World) {}

// Perform implements boss.Body.
func (b *book) Perform(w *sim.World) (isOver bool) {
	if b.Passed(0) {
		w.Camera.SwingTo(b.spine.Yaw)
	}
	switch b.Attack {
	case spit:
		return b.spit(w)
	case roll:
		return b.roll(w)
	case lash:
		return b.lash(w)
	default:
		return b.slam(w)
	}
}

// Step implements boss.Body.
func (b *book) Step(w *sim.World, _ sim.Controls) {
	const ease = 0.12
	if b.State == boss.Waiting {
		b.orbit += flightSpeed * sim.Tick
		return
	}
	b.land(w)
	b.sinceFall += sim.Tick
	to := b.wanted()
	b.rear += (to.rear - b.rear) * ease
	b.jaw += (to.jaw - b.jaw) * 2 * ease
	b.peek += (to.peek - b.peek) * ease
	b.frown += (to.frown - b.frown) * ease
	b.moveTongue(w)
	b.direct()
}

func (b *book) land(w *sim.World) {
	if b.flight == 0 {
		return
	}
	wasAloft := b.aloft() > 0
	b.flight = max(b.flight-sim.Tick/landTime, 0)
	if wasAloft && b.aloft() == 0 {
		w.Show(&thump, b.spine.At)
		if b.State == boss.Entering { // the thump bounces him, and the page spreads under his feet
			w.SendBack(b.Stand)
		}
	}
}

// aloft is 1 in the sky, and 0 from when it touches the desk.
func (b *book) aloft() float32 { return max(b.flight-growing, 0) / (1 - growing) }

// wanted gives it its part in each state.
func (b *book) wanted() pose {
	breath := model.Wave(b.Time / 3)
	to := pose{rear: upright + 0.025*breath, jaw: 0.45 + 0.1*breath, frown: 0.7}
	switch {
	case b.flight > 0 || b.State == boss.Gone:
		to.rear = 0
	case b.State == boss.Entering && b.Time > boss.RoarTime, b.State == boss.Reeling:
		to = pose{rear: upright + 0.15 + 0.08*model.Wave(2*b.Time), jaw: 1, frown: 1}
	case b.State == boss.Open:
		to = pose{rear: slumped + 0.04*model.Wave(b.Time), jaw: 0.7, frown: -1}
	case b.State == boss.Falling:
		to = pose{rear: upright - 0.2 + 0.3*model.Wave(1.4*b.Time), jaw: 1, frown: -1}
	case b.leaf.hole != nil && b.Time < b.leaf.lands-fallTime:
		to.peek, to.rear = 1, upright
	case b.sinceFall < liesFor/2: // it lunges after the page
		to.rear, to.jaw = upright+0.35, 1
	case b.isDoing(spit):
		to.jaw, to.frown = 0.6+0.4*model.Wave(b.Time/spitEvery+0.25), 1
	case b.State == boss.Attacking:
		to.jaw, to.frown = 0.9, 1
	}
	return to
}

func (b *book) moveTongue(w *sim.World) {
	const nearest, farthest, room = 2.2, 7, 7
	if b.State == boss.Open && b.Passed(0) {
		right, _, ahead := b.spine.Local(w.Hero.At)
		b.pillow = b.spine.Place(0.7*right+1.5, charmRadius, -min(max(-ahead-room, nearest), farthest))
	}
	ease := float32(0.15)
	tip, bow := b.spine.Place(2.2*model.Wave(w.Seconds()/4), charmRadius+0.2, -2.6), b.onFace(0, mouthHeight, 3.2)
	switch {
	case b.leaf.hole != nil:
		tip, bow = b.mouth(), b.mouth()
	case b.State == boss.Open:
		tip, bow = b.pillow.Add(space.Up(0.8*b.Flinch())), b.spine.Place(0, 0.4, -3)
		boss.Shove(w, b.tip.At, charmRadius)
	case b.isDoing(lash):
		tip, bow = b.lashing()
		ease = 0.35
	case b.State == boss.Falling || b.State == boss.Reeling:
		tip = b.spine.Place(6*model.Wave(1.3*b.Time), 2.5, -5)
	}
	b.tip.MoveTo(space.Toward(b.tip.At, tip, ease))
	b.bow.MoveTo(space.Toward(b.bow.At, bow, ease))
}

// direct stands the camera back, since the book is so large, and films its landing and its end.
func (b *book) direct() {
	switch b.State {
	case boss.Entering:
		rush := space.Smooth(b.During(landTime, boss.RoarTime+0.3))
		b.Shot.Eye = space.Toward(b.spine.Place(9, 6, -29), b.spine.Place(4, 5, -18), rush)
		b.Shot.Focus = space.Toward(b.inFlight().At, b.spine.Place(0, 4.6, 0), rush)
	case boss.Falling:
		b.Shot.Eye, b.Shot.Focus = b.spine.Place(14*b.During(0, boss.FallTime)-7, 7, -24), b.spine.Place(0, 6, 0)
	case boss.Open, boss.Gone:
		b.Shot.Framing = openFraming
	default:
		b.Shot.Framing = fightFraming
	}
}

// inFlight returns where its spine is, between the sky and the desk. It flies along its spine.
func (b *book) inFlight() space.Spot {
	const beyond, aboveDesk = 6, 0.5
	sky := space.Spot{At: b.spine.Place(0, 0, beyond), Yaw: b.orbit}.Moved(0, flightHeight+model.Wave(b.orbit/2), flightRadius)
	share := space.Smooth(b.aloft())
	at := space.Toward(b.spine.At, sky.At, share)
	at[1] = b.spine.At[1] + (sky.At[1]-b.spine.At[1])*b.aloft()*(2-b.aloft()) + aboveDesk*b.flight
	return space.Spot{At: at, Yaw: b.spine.Yaw + share*space.Turn(b.spine.Yaw, sky.Yaw)}
}
