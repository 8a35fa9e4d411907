package computer

import (
	"math"

	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// The desktop is a square of tiles, cut off by a rim that is never deleted.
const (
	tileSize, tilesAcross = 3, Across / tileSize
	rimRadius             = 13.7
	// ringRadius is the hole that the blue screen leaves, measured to the middles of tiles.
	ringRadius = 9
)

var (
	restored = sim.Effect{Sound: "refill"}
	spatOut  = sim.Effect{Sound: "boing", Pixels: 14, Speed: 7, Colors: pixels}
)

// cell names a tile, from the near left.
type cell struct{ column, row int }

// middle is in metres from the desktop's.
func (c cell) middle() (right, ahead float32) {
	return (float32(c.column)+0.5)*tileSize - Across/2, (float32(c.row)+0.5)*tileSize - Across/2
}

func (c cell) radius() float32 {
	right, ahead := c.middle()
	return space.Sqrt(right*right + ahead*ahead)
}

// exists reports whether any of it is inside the rim.
func (c cell) exists() bool {
	right, ahead := c.middle()
	return space.Apart(sim.Vec{space.Abs(right), 0, space.Abs(ahead)}, sim.Vec{tileSize / 2.0, 0, tileSize / 2.0}) < rimRadius
}

// box is a rectangle of tiles, from its near left one.
type box struct {
	cell
	columns, rows int
}

func (b box) holds(c cell) bool {
	return c.column >= b.column && c.column < b.column+b.columns && c.row >= b.row && c.row < b.row+b.rows
}

// edges are in metres from the desktop's middle.
func (b box) edges() (left, right, near, far float32) {
	left, near = float32(b.column)*tileSize-Across/2, float32(b.row)*tileSize-Across/2
	return left, left + float32(b.columns)*tileSize, near, near + float32(b.rows)*tileSize
}

type tile struct {
	// isMarked is set where an attack is about to land.
	isMarked, isGone bool
	// sunk is how far it has fallen away, from 0 to 1.
	sunk float32
}

// desktop is the arena's floor. The stage's floor under it is whole, so its holes are its own to enforce.
type desktop struct {
	space.Spot
	tiles [tilesAcross][tilesAcross]tile
	// due is how near the attack on the marked tiles is, and torn how far the sky is, from 0 to 1.
	due, torn float32
	isCrashed bool
	// scrolled is in metres to the right.
	scrolled float32
	// sinking counts the ticks since Martin fell into a hole.
	sinking game.Ticks
}

func (d *desktop) cellAt(at sim.Vec) cell {
	index := func(metres float32) int {
		return min(max(int(math.Floor(float64(metres+Across/2)/tileSize)), 0), tilesAcross-1)
	}
	right, _, ahead := d.Local(at)
	return cell{index(right), index(ahead)}
}

func (d *desktop) under(at sim.Vec) *tile {
	c := d.cellAt(at)
	return &d.tiles[c.row][c.column]
}

func (d *desktop) middleOf(b box) sim.Vec {
	left, right, near, far := b.edges()
	return d.Place((left+right)/2, 0, (near+far)/2)
}

// boxAt returns the square of some tiles across whose middle is nearest to a place.
func (d *desktop) boxAt(at sim.Vec, tiles int) box {
	back := float32(tiles-1) * tileSize / 2
	return box{d.cellAt(space.Spot{At: at, Yaw: d.Yaw}.Place(-back, 0, -back)), tiles, tiles}
}

func (d *desktop) each(do func(c cell, t *tile)) {
	for row := range tilesAcross {
		for column := range tilesAcross {
			do(cell{column, row}, &d.tiles[row][column])
		}
	}
}

func (d *desktop) mark(isHit func(c cell) bool) {
	d.each(func(c cell, t *tile) { t.isMarked = isHit(c) })
}

func (d *desktop) unmark() { d.mark(func(cell) bool { return false }) }

func (d *desktop) deleteMarked() {
	d.each(func(_ cell, t *tile) { t.isGone, t.isMarked = t.isGone || t.isMarked, false })
}

// restore brings every tile back, and reports whether any was gone.
func (d *desktop) restore() (wasBroken bool) {
	d.each(func(_ cell, t *tile) { wasBroken, t.isGone = wasBroken || t.isGone, false })
	return wasBroken
}

func (d *desktop) step() {
	const fallTime, riseTime, tearTime = 0.9, 0.4, 2.5
	d.each(func(c cell, t *tile) {
		if t.isGone { // each at its own speed, so that they scatter
			t.sunk = min(t.sunk+sim.Tick/fallTime*(1+float32((3*c.row+5*c.column)%7)/7), 1)
		} else {
			t.sunk = max(t.sunk-sim.Tick/riseTime, 0)
		}
	})
	if d.isCrashed {
		d.torn = min(d.torn+sim.Tick/tearTime, 1)
	} else {
		d.torn = max(d.torn-sim.Tick/tearTime, 0)
	}
}

// hitMarked hurts Martin if he is over a marked tile, and reports whether it did.
func (d *desktop) hitMarked(w *sim.World) bool {
	return d.under(w.Hero.At).isMarked && w.Hit(boss.Damage)
}

// footing returns the middle of the whole tile that is nearest to a place.
func (d *desktop) footing(near sim.Vec) (best sim.Vec) {
	least := float32(math.Inf(1))
	d.each(func(c cell, t *tile) {
		right, ahead := c.middle()
		at := d.Place(right, 0, ahead)
		if !t.isGone && !t.isMarked && c.radius() < reach && space.Apart(at, near) < least {
			best, least = at, space.Apart(at, near)
		}
	})
	if math.IsInf(float64(least), 1) {
		return d.At
	}
	return best
}

// mindHoles stops Martin at a hole's edge, as any floor's kerb does. If he is in one, he drops and is thrown out.
func (d *desktop) mindHoles(w *sim.World) {
	const sinkTime, depth = game.Second / 3, 1.5
	h := &w.Hero
	switch {
	case h.IsRiding:
		d.sinking++
		share := d.sinking.Progress(0, sinkTime)
		h.At[1] = d.At[1] - depth*share*share
		if d.sinking >= sinkTime {
			w.Show(&spatOut, h.At)
			h.Throw(d.footing(h.At), 3)
		}
	case !h.Grounded || !d.under(h.At).isGone:
	case h.Was[1] <= h.At[1] && !d.under(h.Was).isGone:
		h.At = d.alongEdge(h.Was, h.At)
	default:
		w.Hit(boss.Damage)
		d.sinking = 0
		h.Ride(space.Spot{At: h.At, Yaw: h.Facing})
	}
}

// rescueDrops has what lies over a hole hop to a whole tile.
func (d *desktop) rescueDrops(w *sim.World) {
	for i := len(w.Stage.Items); i < len(w.Items); i++ {
		item := &w.Items[i]
		if !item.IsDone && space.Apart(item.At, d.At) < Across/2 && d.under(item.At).isGone {
			item.From, item.At, item.Age = item.At, d.footing(item.At), 0
		}
	}
}

// alongEdge returns as much of a step as stays on the tiles.
func (d *desktop) alongEdge(from, to sim.Vec) sim.Vec {
	wasRight, up, wasAhead := d.Local(from)
	right, _, ahead := d.Local(to)
	for _, at := range [...]sim.Vec{d.Place(right, up, wasAhead), d.Place(wasRight, up, ahead)} {
		if !d.under(at).isGone {
			return at
		}
	}
	return from
}
