package computer

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/ui"
)

// The times of its own attacks, in seconds, and their sizes, in metres.
const (
	clickEvery, clickLands, clickRadius = 2, 1.55, 2.2
	// A box is dragged out, left to be run from, and then deleted.
	boxEvery, boxDragged, boxDeleted = 3.5, 1, 2.7
	// The desktop scrolls one way and then the other, each after a warning.
	scrollEvery, scrollStarts, scrollSpeed = 5.25, 1.5, 3.4
	binColumns                             = 2
	crashLands, crashOver                  = 3.6, 5
	// blowLasts is how long a blow hurts for.
	blowLasts = 0.3
)

var (
	beep    = sim.Effect{Sound: "beep"}
	clicked = sim.Effect{Sound: "slam", Pixels: 10, Speed: 8, Colors: pixels, Shake: 0.35}
	deleted = sim.Effect{Sound: "glitch", Pixels: 36, Speed: 11, Colors: pixels, Shake: 0.5}
	rolling = sim.Effect{Sound: "rumble", Shake: 0.25}
	crashed = sim.Effect{Sound: "boom", Pixels: 60, Speed: 16, Colors: []draw.Color{errorBlue, ui.White, model.Cyan}, Shake: 1}
)

// blow is a strike on a lane that starts at its spot or, with no length, on a circle. With no width there is none.
type blow struct {
	space.Spot
	width, length float32
	// shown and lands are by the fight's Time.
	shown, lands float32
}

// covers reports whether a place is within margin of a blow that is not yet over.
func (b *blow) covers(at sim.Vec, margin, now float32) bool {
	if b.width == 0 || now > b.lands+blowLasts {
		return false
	}
	if b.length == 0 {
		return space.Apart(at, b.At) < b.width/2+margin
	}
	right, _, ahead := b.Local(at)
	return space.Abs(right) < b.width/2+margin && ahead > -margin && ahead < b.length+margin
}

func (c *computer) landBlows(w *sim.World) {
	for i := range c.blows {
		b := &c.blows[i]
		if c.Time >= b.lands && b.covers(w.Hero.At, 0, c.Time) {
			w.Hit(boss.Damage)
		}
	}
}

// ground returns the place of the desktop under Martin.
func (c *computer) ground(w *sim.World) sim.Vec { return c.Floor.Nearest(w.Hero.At, 0) }

// clickOnHim pokes at Martin with each hand in turn.
func (c *computer) clickOnHim(w *sim.World) (isOver bool) {
	b, clicks := c.beat(clickEvery), 2
	if c.desk.isCrashed {
		clicks = 4
	}
	if b.index < clicks {
		c.poke(w, b, &c.hands[b.index%2])
	}
	return b.index >= clicks
}

func (c *computer) poke(w *sim.World, b beat, with *hand) {
	target := &c.blows[0]
	if b.passed(0) {
		*target = blow{Spot: space.Spot{At: c.ground(w)}, width: 2 * clickRadius, shown: c.Time, lands: c.Time + clickLands}
		w.Show(&beep, target.At)
	}
	if b.passed(clickLands) {
		w.Show(&clicked, target.At)
	}
	height := (3.5 + 1.5*b.during(0, clickLands)) * (1 - b.during(clickLands-0.14, clickLands-0.1))
	with.goal = grip{at: target.At.Add(space.Up(height)), down: halfTurn}
}

// selectAndDelete drags a box round Martin, and deletes the tiles in it, twice. No one hole can shut him in.
func (c *computer) selectAndDelete(w *sim.World) (isOver bool) {
	b := c.beat(boxEvery)
	if b.index >= len(c.boxes) {
		return true
	}
	chosen := &c.boxes[b.index]
	if b.passed(0) {
		*chosen = c.desk.boxAt(w.Hero.At, 3+min(c.Round, 1))
		c.desk.mark(chosen.holds)
		w.Show(&beep, w.Hero.At)
	}
	c.desk.due = b.during(0, boxDeleted)
	_, right, _, far := c.dragged(b) // away from the camera, so that the hand hides none of the box
	c.hands[1].goal = grip{at: c.desk.Place(right, 0.3, far), down: halfTurn - 0.5}
	if b.passed(boxDeleted) {
		c.desk.deleteMarked()
		w.Show(&deleted, c.desk.middleOf(*chosen))
	}
	return false
}

// dragged returns the edges of the selection box, as far as it has been pulled out.
func (c *computer) dragged(b beat) (left, right, near, far float32) {
	left, right, near, far = c.boxes[b.index].edges()
	share := space.Smooth(b.during(0.15, boxDragged))
	return left, left + (right-left)*share, near, near + (far-near)*share
}

// scrollFloor carries Martin toward a bin at one side, and then the other. After the first round it clicks too.
func (c *computer) scrollFloor(w *sim.World) (isOver bool) {
	const ways = 2
	b := c.beat(scrollEvery)
	if b.index >= ways {
		return true
	}
	if b.passed(0) {
		c.placeBin(w, b)
	}
	if b.passed(scrollStarts) {
		w.Show(&rolling, c.desk.At)
	}
	c.desk.due = b.during(0, scrollStarts)
	swipe := fraction(1.2 * c.clock)
	c.hands[0].goal = grip{at: c.desk.Place(c.drift*(14*swipe-7), 0.4+3*space.Smooth(6*swipe-5), 11), down: halfTurn + 0.4*c.drift}
	if c.Round > 0 {
		c.poke(w, c.beat(scrollEvery/1.5), &c.hands[1])
	}
	if b.time > scrollStarts {
		c.carry(w, c.drift*scrollSpeed*b.during(scrollStarts, scrollStarts+0.3)*w.Pace*sim.Tick)
	}
	return false
}

func (c *computer) placeBin(w *sim.World, b beat) {
	right, _, _ := c.desk.Local(w.Hero.At)
	switch {
	case b.index > 0:
		c.drift = -c.drift
	case right < 0:
		c.drift = -1
	default:
		c.drift = 1
	}
	c.desk.mark(func(at cell) bool {
		across, _ := at.middle()
		return across*c.drift > Across/2-binColumns*tileSize
	})
}

func (c *computer) carry(w *sim.World, metres float32) {
	h := &w.Hero
	c.desk.scrolled += metres
	if h.Grounded {
		h.At = space.Spot{At: h.At, Yaw: c.desk.Yaw}.Place(metres, 0, 0)
	}
	if c.desk.hitMarked(w) {
		w.Show(&spatOut, h.At)
		h.Throw(c.desk.At, 3)
	}
}

// blueScreen deletes all but a ring of the desktop, for the rest of the fight.
func (c *computer) blueScreen(w *sim.World) (isOver bool) {
	if c.Passed(0) {
		if c.desk.isCrashed { // the rounds have come round again
			return true
		}
		c.desk.isCrashed = true
		c.desk.mark(func(at cell) bool { return at.radius() < ringRadius })
		w.Show(&freeze, c.Face())
	}
	c.desk.due = c.During(0, crashLands)
	for i := range c.hands {
		height := 0.7 + 9*c.During(0, 1)*(1-c.During(crashLands-0.2, crashLands-0.1))
		c.hands[i].goal = grip{at: c.desk.Place(4*sideOf(i), height, -1), flat: space.QuarterTurn - 0.5, isOpen: true}
	}
	if c.Passed(crashLands) {
		c.desk.deleteMarked()
		w.Show(&crashed, c.desk.At)
	}
	return c.Time >= crashOver
}
