package calculator

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

const (
	// It stands this far along the case, with the middle of its head this high, or on stilts while it waits.
	feetAhead, headHeight, stiltHeight = 11, 7, 9.5
	headSize, batteryRadius            = 6.5, 1.2
	// A finger hovers this high, and comes down in pokeTime. A stamp's leap takes leapTime.
	hoverHeight, pokeTime, leapTime = 2.3, 0.16, 0.9
	// answerRow has the keys that a question's choices are on.
	answerRow = 1
)

var (
	fightFraming = sim.Framing{Back: 8.5, Up: 3, Down: 0.1}
	openFraming  = sim.Framing{Back: 4, Up: 1.6, Down: 0.02}
	// answerColumns is by the number of choices.
	answerColumns = [...][side]int{2: {1, 2}, 3: {0, 1, 2}, 4: {0, 1, 2, 3}}
)

// calculator is the boss.Body.
type calculator struct {
	*boss.Fight
	keypad
	// feet is where it stands, facing away from the keys.
	feet          space.Spot
	head, battery space.Body
	// hands has the tips of its forefingers, left and right.
	hands [2]space.Body
	// leap is how high its boots are, and frown brings its brows down, or from 0 to −1 up.
	leap, frown float32
	// pillow is where its battery lies in an opening.
	pillow  sim.Vec
	presses []press
	// shown is on its display during an attack.
	shown []rune
	// gap is the key that has sunk for a shuffle.
	gap key
}

func newCalculator(f *boss.Fight, pad keypad) *calculator {
	c := &calculator{Fight: f, keypad: pad, feet: f.Floor.Spot(0, feetAhead), gap: noKey}
	c.presses, c.shown = make([]press, 0, keyCount), make([]rune, 0, keyCount)
	for k := range key(keyCount) {
		c.slots[k], c.places[k], c.heights[k] = slotOf(k), slotOf(k).place(), c.wantedHeight(k)
	}
	c.head = space.BodyAt(c.feet.Place(0, stiltHeight, 0))
	c.battery, c.hands = c.head, [2]space.Body{c.head, c.head}
	f.Asker = &boss.Pads{Row: f.Stand, Width: keyWidth, Length: keyLength, Places: func(choice, count int) sim.Vec {
		return c.top(slot{answerColumns[count][choice], answerRow}.place(), keyHeight).At
	}}
	return c
}

// Face implements boss.Body.
func (c *calculator) Face() sim.Vec { return c.head.At }

// WeakPoint implements boss.Body.
func (c *calculator) WeakPoint() (at sim.Vec, radius float32) {
	return c.battery.At, batteryRadius + 0.2
}

// Arrange implements boss.Body. Once it is beaten, the keys are only a picture on the case.
func (c *calculator) Arrange(w *sim.World) {
	for k, each := range c.floors {
		floor := w.FloorOf(each)
		floor.Now = each.Shape.Put(c.top(c.places[k], c.heights[k]))
		floor.IsGone = key(k) == c.gap || c.State == boss.Gone
	}
}

// Step implements boss.Body.
func (c *calculator) Step(w *sim.World, _ sim.Controls) {
	if c.State == boss.Open && c.Passed(0) {
		c.dropBattery(w)
	}
	c.moveKeys(w)
	c.moveHead(w)
	for i := range c.hands {
		to, ease := c.wantedHand(w, i)
		c.hands[i].MoveTo(space.Toward(c.hands[i].At, to, ease))
	}
	battery := c.feet.Place(0, max(c.head.At[1]-c.feet.At[1]-5.6, batteryRadius+keyHeight), -1.8)
	if c.State == boss.Open {
		battery = c.pillow.Add(space.Up(0.7*c.Flinch() + 3*model.Wave(c.During(0, 0.5)/2)))
		boss.Shove(w, c.battery.At, batteryRadius)
	}
	c.battery.MoveTo(space.Toward(c.battery.At, battery, 0.16))
	c.direct()
}

func (c *calculator) dropBattery(w *sim.World) {
	const room, nearest = 7.5, side*keyLength/2 + 1.2
	right, _, ahead := c.middle.Local(w.Hero.At)
	c.pillow = c.middle.Place(0.7*right+1.5, keyHeight+batteryRadius+0.2, min(ahead+room, nearest))
	w.Show(&fluster, c.Face())
}

func (c *calculator) moveKeys(w *sim.World) {
	const slideSpeed, ease = 1.1 * keyWidth / slideTime, 0.25
	for k := range key(keyCount) {
		way := c.slots[k].place().Sub(c.places[k])
		if k != c.gap && way != (mgl32.Vec2{}) {
			way = way.Mul(min(slideSpeed*w.Pace*sim.Tick/way.Len(), 1))
		}
		c.places[k] = c.places[k].Add(way)
		c.heights[k] += (c.wantedHeight(k) - c.heights[k]) * ease
	}
}

func (c *calculator) wantedHeight(k key) float32 {
	const sunk, pillar, ripple = -0.3, 1.5, 0.17
	p, latest := c.pressOn(k), c.latest()
	switch {
	case k == c.gap:
		return sunk
	case c.State == boss.Gone || p != nil && p.isZapping(c.Time):
		return pressedHeight
	case latest != nil && latest.spared == k && latest.isZapping(c.Time):
		return pillar
	case c.State == boss.Waiting || c.State == boss.Falling || c.State == boss.Reeling:
		return keyHeight - ripple*(1+model.Wave(c.Time-float32(c.slots[k].steps(slot{}))/side))
	}
	return keyHeight
}

func (c *calculator) moveHead(w *sim.World) {
	const ease, leapHeight, settleTime = 0.16, 3.5, 1.4
	right, _, _ := c.feet.Local(w.Hero.At)
	to, frown := sim.Vec{right / 6, headHeight + 0.15*model.Wave(w.Seconds()/2), 0}, float32(0.8)
	leap := func(lands float32) float32 { return leapHeight * model.Wave(c.During(lands-leapTime, lands)/2) }
	c.leap = 0
	switch p := c.latest(); {
	case c.State == boss.Waiting:
		to, frown = sim.Vec{2 * model.Wave(c.Time/3), stiltHeight + model.Wave(c.Time/1.5), 0}, 0
	case c.State == boss.Entering:
		to[1] += (stiltHeight - headHeight) * (1 - c.During(0.6, settleTime))
		c.leap = leap(boss.RoarTime)
	case c.State == boss.Reeling:
		c.leap, frown = leap(leapTime)+leap(2*leapTime), 1
	case c.State == boss.Open:
		to, frown = sim.Vec{0.8 * model.Wave(c.Time), headHeight - 1.7, 0.8 * c.Flinch()}, -1
	case c.State == boss.Falling:
		to, frown = sim.Vec{2.5 * model.Wave(1.5*c.Time), headHeight + 2*c.During(0, boss.FallTime), 0}, -1
	case p != nil && (p.finger == noKey || p.spared != noKey):
		c.leap = leap(p.strikes)
		if p.isZapping(c.Time) {
			to[1] -= 1.5
		}
	}
	c.head.MoveTo(space.Toward(c.head.At, c.feet.Place(to[0], to[1]+c.leap, to[2]), ease))
	c.frown += (frown - c.frown) * ease
}

// wantedHand returns where a fingertip should be, and how smartly it goes. The hands take the presses in turn.
func (c *calculator) wantedHand(w *sim.World, hand int) (to sim.Vec, ease float32) {
	const lingers, earliest = 0.25, typeWarn
	for i := range c.live() {
		p := &c.presses[i]
		if i%2 != hand || p.finger == noKey || c.Time < max(p.lights, p.strikes-earliest) || c.Time > p.strikes+lingers {
			continue
		}
		if c.Time > p.strikes-pokeTime {
			return c.at(p.finger), 0.4
		}
		return c.at(p.finger).Add(space.Up(hoverHeight + 1.2*c.During(p.strikes-0.6, p.strikes-pokeTime))), 0.17
	}
	out, sway := float32(2*hand-1), model.Wave(w.Seconds()/2+float32(hand)/2)
	height := c.head.At[1] - c.feet.At[1]
	switch c.State {
	case boss.Waiting, boss.Falling, boss.Reeling:
		return c.feet.Place(out*12, height-2+2.5*model.Wave(c.Time+float32(hand)/2), -2), 0.2
	case boss.Open:
		return c.feet.Place(out*10.5, 0.2, -2.5), 0.1
	default:
		return c.feet.Place(out*11, height-3.5+0.5*sway, -2.5), 0.1
	}
}

// direct stands the camera back, so that the keys and the display are seen together, and films its entrance and its end.
func (c *calculator) direct() {
	switch c.State {
	case boss.Entering:
		rush := space.Smooth(c.During(0.8, boss.RoarTime+0.2))
		c.Shot.Eye = space.Toward(c.feet.Place(-9, 3, -27), c.feet.Place(3, 5.5, -18), rush)
		c.Shot.Focus = c.Face().Sub(space.Up(1.8))
	case boss.Falling:
		c.Shot.Eye, c.Shot.Focus = c.feet.Place(10*c.During(0, boss.FallTime)-5, 7, -23), c.feet.Place(0, headHeight-0.5, 0)
	case boss.Open, boss.Gone:
		c.Shot.Framing = openFraming
	default:
		c.Shot.Framing = fightFraming
	}
}
