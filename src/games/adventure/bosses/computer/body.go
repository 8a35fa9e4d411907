package computer

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/ui"
)

const (
	// The monitor is its model enlarged by headSize, with its middle this far beyond the desktop's, and this high.
	headSize, headAhead, headHeight = 7.2, 19.5, 10
	buttonRadius                    = 1.25
	halfTurn                        = math.Pi
)

// The close framing is flat, to show all of the face. The others are high, to show holes behind Martin.
var (
	fightFraming = sim.Framing{Back: 10, Up: 4.2, Down: 0.04}
	openFraming  = sim.Framing{Back: 7, Up: 3, Down: 0.02}
	closeFraming = sim.Framing{Back: 4.5, Up: 2, Down: -0.16}
)

var (
	pixels = []draw.Color{model.Cyan, ui.White, model.Violet}
	thud   = sim.Effect{Sound: "slam", Pixels: 18, Speed: 9, Colors: pixels, Shake: 0.6}
	boot   = sim.Effect{Sound: "boot"}
	freeze = sim.Effect{Sound: "glitch", Shake: 0.3}
)

// computer is the boss.Body.
type computer struct {
	*boss.Fight
	desk   desktop
	head   space.Body
	look   look
	hands  [2]hand
	button space.Body
	// landing is where its power button lies in an opening.
	landing sim.Vec
	// clock is in seconds, and never goes back as the fight's Time does.
	clock float32

	// These belong to the attack under way.
	blows   [3]blow
	boxes   [2]box
	windows [6]window
	// drift is the side that the desktop scrolls to, and parity which half of the keypad is lit.
	drift  float32
	parity int

	// friends counts those who have come to its screens.
	friends int
	ending  ending
}

// look is how it holds itself, and what its face shows. Each share is from 0 to 1.
type look struct {
	// open is its eye and talk its mouth. on is the picture, which closes to a line and then a dot.
	open, talk, wicked, worry, on float32
	// gaze runs from −1, Martin's left, to 1. nod and tilt are in radians.
	gaze, nod, tilt float32
}

func (l *look) ease(to look, share float32) {
	step := func(value *float32, goal float32) { *value += (goal - *value) * share }
	step(&l.open, to.open)
	step(&l.wicked, to.wicked)
	step(&l.worry, to.worry)
	step(&l.on, to.on)
	step(&l.gaze, to.gaze)
	step(&l.nod, to.nod)
	step(&l.tilt, to.tilt)
	l.talk = to.talk
}

// grip is where a cursor's tip is, and how it is held.
type grip struct {
	at sim.Vec
	// down turns it from pointing up, and flat lays it toward Martin, in radians.
	down, flat float32
	isOpen     bool
}

// hand is a cursor. It eases to goal, which is at rest again in each tick unless an attack sets it.
type hand struct {
	space.Body
	grip, goal grip
}

func newComputer(_ *sim.World, f *boss.Fight) boss.Body {
	own := *f.Boss // its music changes at the end, and the stage's data must not
	f.Boss = &own
	c := &computer{Fight: f, desk: desktop{Spot: f.Floor.Middle()}, look: look{open: 1, wicked: 1, on: 1}}
	c.friends = min(max(2*f.Area.Phase-1, 0), len(cheers))
	if f.State == boss.Gone {
		c.look, c.friends = look{}, len(cheers)
	}
	c.head = space.BodyAt(c.desk.Place(0, headHeight, headAhead))
	c.button = space.BodyAt(c.socket())
	for i := range c.hands {
		rest := c.rest(i)
		c.hands[i] = hand{space.BodyAt(rest.at), rest, rest}
	}
	return c
}

// sideOf returns −1 for the first of a pair and 1 for the second.
func sideOf(index int) float32 { return float32(index%2*2 - 1) }

// Face implements boss.Body. At the end it is overhead, where the fireworks go off.
func (c *computer) Face() sim.Vec {
	if c.State >= boss.Falling {
		return c.desk.Place(0, 13, 8)
	}
	return c.head.At.Sub(space.Heading(c.desk.Yaw).Mul(glassAhead * headSize))
}

// WeakPoint implements boss.Body.
func (c *computer) WeakPoint() (at sim.Vec, radius float32) { return c.button.At, buttonRadius + 0.2 }

// socket is where its power button sits, on its chin.
func (c *computer) socket() sim.Vec {
	at := space.Spot{At: c.head.At, Yaw: c.desk.Yaw}.Place(0, -1.15*headSize, -0.62*headSize)
	at[1] = max(at[1], c.desk.At[1]+buttonRadius)
	return at
}

// Arrange implements boss.Body.
func (c *computer) Arrange(w *sim.World) {
	c.aimAtWindows(w)
	c.aimAtParts(w)
}

// Perform implements boss.Body.
func (c *computer) Perform(w *sim.World) (isOver bool) {
	if c.Passed(0) {
		boss.Watch(w, c.Face())
	}
	isOver = c.attack(w)
	c.landBlows(w)
	if isOver {
		c.blows, c.windows, c.drift = [len(c.blows)]blow{}, [len(c.windows)]window{}, 0
		c.desk.unmark()
	}
	return isOver
}

func (c *computer) attack(w *sim.World) (isOver bool) {
	switch c.Attack {
	case erase:
		return c.selectAndDelete(w)
	case popUps:
		return c.popUp(w)
	case glare:
		return c.stare(w)
	case scroll:
		return c.scrollFloor(w)
	case crash:
		return c.blueScreen(w)
	case stomp:
		return c.stompTwice(w)
	case stroke:
		return c.paint(w)
	case page:
		return c.slamPage(w)
	case keypad:
		return c.pressKeys(w)
	case cables:
		return c.lash(w)
	default:
		return c.clickOnHim(w)
	}
}

// Step implements boss.Body.
func (c *computer) Step(w *sim.World, _ sim.Controls) {
	c.clock += sim.Tick
	c.mendDesktop(w)
	c.desk.step()
	if c.IsOn() {
		c.desk.mindHoles(w)
		c.desk.rescueDrops(w)
	}
	c.moveHead(w)
	c.moveHands()
	c.moveButton(w)
	c.cheerHimOn(w)
	c.frame()
	c.celebrate(w)
}

// mendDesktop undoes what was deleted once a round is over. The blue screen lasts until the finale.
func (c *computer) mendDesktop(w *sim.World) {
	isNewRound := c.State == boss.Readying && !c.desk.isCrashed
	if c.Passed(0) && (isNewRound || c.State == boss.Reeling || c.State == boss.Finale) && c.desk.restore() {
		w.Show(&restored, c.desk.At)
	}
}

func (c *computer) moveHead(w *sim.World) {
	const duck, talkTime = 0.2, 2.5
	right, _, ahead := c.desk.Local(w.Hero.At)
	to := look{open: 1, wicked: 1, on: 1, gaze: min(max(right/reach, -1), 1), tilt: 0.025 * model.Wave(0.3*c.clock)}
	height, nearer := headHeight+0.3*model.Wave(0.4*c.clock), float32(0)
	if c.IsOn() { // it ducks to peer at him, and so stays in the picture
		height -= duck * min(max(ahead+4, 0), reach)
	}
	if w.Line.Speaker == c.Speaker && float32(w.SinceLine)*sim.Tick < talkTime {
		to.talk = space.Abs(model.Wave(1.4 * c.clock))
	}
	switch c.State {
	case boss.Waiting:
		to.gaze, to.nod = model.Wave(c.clock/5), 0.1
	case boss.Entering:
		c.enter(w, &to)
	case boss.Shielded:
		to.open, height = 0.75, height-2.2 // it peeps out under the card
	case boss.Attacking:
		to.nod, nearer = 0.1, 1
		to.worry = 0.12 * float32(c.Phase)
	case boss.Open:
		to.worry, to.tilt, height = 1, 0.13, height-1.6
	case boss.Reeling:
		to.open, to.nod, to.tilt = 1.25, -0.25, 0.2*model.Wave(2*c.Time)
	case boss.Finale:
		c.mend(&to)
		height -= 0.5
	case boss.Falling, boss.Gone:
		to, height = look{nod: 0.08, tilt: 0.06}, headHeight-1
	default:
	}
	c.look.ease(to, 0.12)
	c.head.MoveTo(space.Toward(c.head.At, c.desk.Place(0, height, headAhead-nearer+2*c.Flinch()), 0.07))
}

// enter has it switch itself off, start again with a stare, and bang the desk.
func (c *computer) enter(w *sim.World, to *look) {
	const wakesAt = 0.9
	if c.Passed(wakesAt) {
		w.Show(&boot, c.Face())
	}
	to.on, to.open = c.During(wakesAt, wakesAt+0.1), 1.15*c.During(boss.RoarTime-0.4, boss.RoarTime-0.3)
	to.nod = 0.16 * c.During(boss.RoarTime-0.1, boss.RoarTime)
	for i := range c.hands {
		if c.Time < boss.RoarTime+1.2 {
			height := 0.7 + 15*c.During(0, wakesAt)*(1-c.During(boss.RoarTime-0.2, boss.RoarTime-0.1))
			c.hands[i].goal = grip{at: c.desk.Place(10*sideOf(i), height, 4), flat: space.QuarterTurn, isOpen: true}
		}
		if c.Passed(boss.RoarTime) {
			w.Show(&thud, c.hands[i].At)
		}
	}
}

// rest is what a hand does when no attack needs it.
func (c *computer) rest(index int) grip {
	side, beat := sideOf(index), float32(index)/2
	switch {
	case c.State == boss.Waiting: // it types
		return grip{at: c.desk.Place(side*6+2*model.Wave(c.clock/3+beat), 0.4+3*max(model.Wave(1.1*c.clock+beat), 0), 5), down: halfTurn}
	case c.State == boss.Open || c.State >= boss.Finale:
		return grip{at: c.desk.Place(side*11, 0.8, 8), flat: space.QuarterTurn - 0.2, down: 0.4, isOpen: true}
	case c.State == boss.Reeling: // it waves him off
		return grip{at: c.desk.Place(side*(12+model.Wave(c.clock)), 6.5, 13.5), down: 0.3 * model.Wave(c.clock), isOpen: true}
	case c.State == boss.Shielded: // it holds up its palms
		return grip{at: c.desk.Place(side*12, 6.5+0.5*model.Wave(c.clock/2+beat), 13.5), down: 0.22 * model.Wave(0.8*c.clock), isOpen: true}
	}
	return grip{at: c.desk.Place(side*11.5, 5.5+0.7*model.Wave(c.clock/2+beat), 13.5), down: 0.3, isOpen: true}
}

func (c *computer) moveHands() {
	const share = 0.22
	for i := range c.hands {
		h := &c.hands[i]
		h.MoveTo(space.Toward(h.At, h.goal.at, share))
		h.grip.down += (h.goal.down - h.grip.down) * share
		h.grip.flat += (h.goal.flat - h.grip.flat) * share
		h.grip.isOpen, h.goal = h.goal.isOpen, c.rest(i)
	}
}

// moveButton drops the power button near Martin for an opening, on its lead.
func (c *computer) moveButton(w *sim.World) {
	const ahead, aside, flightTime = 6.5, 2.6, 0.5
	if c.State != boss.Open {
		c.button.MoveTo(space.Toward(c.button.At, c.socket(), 0.25))
		return
	}
	if c.Passed(0) {
		c.landing = c.Floor.Nearest(space.Spot{At: w.Hero.At}.Facing(c.head.At).Place(aside, 0, ahead), 0)
		w.Show(&freeze, c.Face())
	}
	flown := c.During(0, flightTime)
	at := space.Toward(c.socket(), c.landing.Add(space.Up(buttonRadius+0.3)), flown)
	c.button.MoveTo(at.Add(space.Up(4*model.Wave(flown/2) + 0.15*model.Wave(c.Time))))
	boss.Shove(w, c.button.At, buttonRadius)
}

func (c *computer) frame() {
	switch c.State {
	case boss.Entering:
		rush := space.Smooth(c.During(1.3, boss.RoarTime+0.1))
		c.Shot.Eye = space.Toward(c.Stand.Place(3-c.Time, 1.6, -8), c.desk.Place(-3, 4.5, -7), rush)
		c.Shot.Focus = c.desk.Place(0, 6.5+rush, headAhead)
	case boss.Open:
		c.Shot.Framing = openFraming
	case boss.Finale, boss.Gone:
		c.Shot.Framing = closeFraming
	case boss.Falling:
		fromEye, fromFocus := c.lastShot(1)
		eye, focus := c.partyShot()
		share := space.Smooth(c.During(0, boss.FallTime/2))
		c.Shot.Eye, c.Shot.Focus = space.Toward(fromEye, eye, share), space.Toward(fromFocus, focus, share)
	default:
		c.Shot.Framing = fightFraming
	}
}

// beat is one of the repeats of an attack, and the seconds into it.
type beat struct {
	fight        *boss.Fight
	index        int
	starts, time float32
}

// beat returns the repeat under way. A period is whole quarters of a second, which divide exactly.
func (c *computer) beat(period float32) beat {
	index := int(c.Time / period)
	starts := float32(index) * period
	return beat{c.Fight, index, starts, c.Time - starts}
}

func (b beat) passed(seconds float32) bool     { return b.fight.Passed(b.starts + seconds) }
func (b beat) during(from, to float32) float32 { return b.fight.During(b.starts+from, b.starts+to) }
