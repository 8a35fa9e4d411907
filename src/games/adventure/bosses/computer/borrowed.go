package computer

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// The times of the attacks that it has copied, in seconds.
const (
	stompEvery, stompLands     = 2.25, 1.3
	strokeEvery, strokeLands   = 2.25, 1.5
	pageLands, pageOver        = 3.2, 4.4
	keysEvery, keysLand        = 2.5, 1.9
	cablesEvery, cablesLand    = 2.5, 1.8
	strokeWidth, cableWidth    = 3.6, 3.4
	keyTiles, keysAcross       = 2, tilesAcross / keyTiles
	holeTiles, farthestShelter = 2, 8
)

var (
	splash   = sim.Effect{Sound: "brush", Pixels: 20, Speed: 9, Colors: []draw.Color{model.Ink, model.Violet}, Shake: 0.3}
	pageShut = sim.Effect{Sound: "slam", Pixels: 30, Speed: 13, Colors: []draw.Color{model.Cream, model.White}, Shake: 0.9}
	pageTurn = sim.Effect{Sound: "page"}
)

// shockWave sends out a ring to be jumped, after a warning of some seconds, as far as some metres.
func shockWave(w *sim.World, from sim.Vec, warning, metres float32) {
	const speed, first = 9, 1.5
	ticks := func(seconds float32) game.Ticks { return w.Slowed(game.Ticks(seconds / sim.Tick)) }
	w.Hazards = append(w.Hazards, sim.Hazard{
		Shape: sim.Ring, At: from, Size: first, Grow: speed * w.Pace, Warn: ticks(warning), Life: ticks(metres / speed), Damage: boss.Damage,
	})
}

// stompTwice is King Bug's: each hand slaps the far side of the desktop.
func (c *computer) stompTwice(w *sim.World) (isOver bool) {
	b := c.beat(stompEvery)
	if b.index >= len(c.hands) {
		return len(w.Hazards) == 0
	}
	at := c.desk.Place(5*sideOf(b.index), 0, 10.5)
	if b.passed(0) {
		shockWave(w, at, stompLands, 2*reach)
	}
	if b.passed(stompLands) {
		w.Show(&thud, at)
	}
	height := 0.7 + 11*b.during(0, 0.6)*(1-b.during(stompLands-0.2, stompLands-0.1))
	c.hands[b.index].goal = grip{at: space.Spot{At: at, Yaw: c.desk.Yaw}.Place(0, height, -3), flat: space.QuarterTurn, isOpen: true}
	return false
}

// paint is the Dragon's: each hand drags a stroke of ink across where Martin stands.
func (c *computer) paint(w *sim.World) (isOver bool) {
	const slant = 0.55
	b := c.beat(strokeEvery)
	if b.index >= len(c.hands) {
		return true
	}
	lane := &c.blows[b.index]
	if b.passed(0) {
		back := c.desk.Yaw + slant*sideOf(b.index)
		from, to := c.Floor.Edge(c.ground(w), back), c.Floor.Edge(c.ground(w), back+halfTurn)
		*lane = blow{space.Spot{At: from, Yaw: back + halfTurn}, strokeWidth, space.Apart(from, to), c.Time, c.Time + strokeLands}
	}
	if b.passed(strokeLands) {
		w.Show(&splash, lane.Place(0, 0, lane.length/2))
	}
	height := 0.2 + 3*(1-b.during(strokeLands-0.5, strokeLands-0.2))
	c.hands[b.index].goal = grip{at: lane.Place(0, height, lane.length*b.during(strokeLands-0.2, strokeLands+0.1)), down: halfTurn - 0.3}
	return false
}

// refuge returns a box of two tiles by two, a few steps to one side of Martin and well inside the rim.
func (c *computer) refuge(w *sim.World, side float32) box {
	const steps = 6
	at := space.Spot{At: w.Hero.At, Yaw: c.desk.Yaw}.Place(side*steps, 0, 0)
	return c.desk.boxAt(c.Floor.Nearest(at, Across/2-farthestShelter), holeTiles)
}

// inward returns the side of Martin on which there is more desktop.
func (c *computer) inward(w *sim.World) float32 {
	right, _, _ := c.desk.Local(w.Hero.At)
	if right > 0 {
		return -1
	}
	return 1
}

// slamPage is the Book's: a page comes down on all the desktop, but for a hole.
func (c *computer) slamPage(w *sim.World) (isOver bool) {
	if c.Passed(0) {
		c.boxes[0] = c.refuge(w, c.inward(w))
		c.desk.mark(func(at cell) bool { return !c.boxes[0].holds(at) })
		w.Show(&pageTurn, c.Face())
	}
	c.desk.due = c.During(0, pageLands)
	if c.Passed(pageLands) {
		c.desk.hitMarked(w)
		c.desk.unmark()
		w.Show(&pageShut, c.desk.middleOf(c.boxes[0]))
	}
	return c.Time >= pageOver
}

// keyOf returns the key that a tile is part of.
func keyOf(at cell) cell { return cell{at.column / keyTiles, at.row / keyTiles} }

func (c *computer) isLit(key cell) bool {
	isCorner := key.column%(keysAcross-1) == 0 && key.row%(keysAcross-1) == 0
	return (key.column+key.row)%2 == c.parity && !isCorner
}

// pressKeys is the Miscalculator's: the desktop is a keypad, and every other key springs up.
func (c *computer) pressKeys(w *sim.World) (isOver bool) {
	const presses = 2
	b := c.beat(keysEvery)
	if b.index >= presses {
		return true
	}
	if b.passed(0) {
		key := keyOf(c.desk.cellAt(w.Hero.At))
		c.parity = (key.column + key.row) % 2
		c.desk.mark(func(at cell) bool { return c.isLit(keyOf(at)) })
		w.Show(&beep, w.Hero.At)
	}
	c.desk.due = b.during(0, keysLand)
	if b.passed(keysLand) {
		if c.desk.hitMarked(w) {
			w.Hero.Throw(c.desk.footing(w.Hero.At), 4)
		}
		c.desk.unmark()
		w.Show(&thud, c.desk.At)
	}
	return false
}

// lash is the Kraken's: cables rise from the hole in the middle, and slap the ring.
func (c *computer) lash(w *sim.World) (isOver bool) {
	const lashes, degreesApart = 3, 58
	b := c.beat(cablesEvery)
	if b.index >= lashes {
		return true
	}
	for i := range c.blows {
		if b.passed(0) {
			lane := c.desk.Facing(w.Hero.At).Turned(degreesApart * float32(i-1))
			c.blows[i] = blow{lane, cableWidth, rimRadius, c.Time, c.Time + cablesLand}
		}
		if b.passed(cablesLand) {
			w.Show(&clicked, c.blows[i].Place(0, 0, reach-2))
		}
	}
	return false
}
