package firewall

import (
	"math"

	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// The times of its attacks, in seconds, and their sizes, in metres.
const (
	// A wall is built for formTime, at setOut from the middle, and then moves at its speed.
	formTime, setOut                = 2.3, 13.4
	wallSpeed, lowSpeed, ringSpeed  = 5.5, 7, 3
	columns, ringColumns, wayAcross = 9, 14, 2
	lowHeight, tightest             = 0.6, 0.7
	// crackHealth is the damage that breaks cracked bricks.
	crackHealth = 4
	// A hurled brick is in the air for boss.WarnTime.
	hurlEvery, hurlRadius, mostHurled = 0.75, 2, 6
)

var (
	grinding = sim.Effect{Sound: "rumble", Shake: 0.4}
	chipped  = sim.Effect{Sound: "hit", Pixels: 8, Speed: 6, Colors: embers}
	broken   = sim.Effect{Sound: "crack", Pixels: 36, Speed: 11, Colors: embers, Shake: 0.4}
)

// way is how a wall is got past.
type way uint8

const (
	wayGap way = iota
	wayOver
	wayCracked
)

// wall is a straight one, which comes from ahead of its spot to behind it, or a ring that closes on it.
type wall struct {
	space.Spot
	isRing bool
	way    way
	// first is the first column of the way through. A ring's columns run round from its heading.
	first  int
	damage int
}

func (v *wall) speed() float32 {
	switch {
	case v.isRing:
		return ringSpeed
	case v.way == wayOver:
		return lowSpeed
	}
	return wallSpeed
}

// front returns how far ahead of the middle it is at a time, or a ring's radius.
func (v *wall) front(time float32) float32 { return setOut - v.speed()*max(time-formTime, 0) }

func (v *wall) isSpent(time float32) bool {
	return v.front(time) < -setOut || v.isRing && v.front(time) < tightest-brickDepth/2
}

func (v *wall) count() int {
	if v.isRing {
		return ringColumns
	}
	return columns
}

// spotAt returns the foot of the wall, so many columns from its first edge.
func (v *wall) spotAt(column, front float32) space.Spot {
	if v.isRing {
		return v.Turned(360*column/ringColumns).Moved(0, 0, front)
	}
	return v.Moved(brickWidth*(column-columns/2.0), 0, front)
}

// wayAt returns the middle of the way through.
func (v *wall) wayAt(front float32) sim.Vec { return v.spotAt(float32(v.first)+wayAcross/2, front).At }

// measure returns the column that will pass a place, and the front at which it does.
func (v *wall) measure(at sim.Vec) (column int, front float32) {
	right, _, ahead := v.Local(at)
	if v.isRing {
		turns := math.Atan2(float64(right), float64(ahead))/(2*halfTurn) + 1
		return int(turns*ringColumns) % ringColumns, space.Apart(at, v.At)
	}
	return int(right/brickWidth + columns/2.0), ahead
}

func (v *wall) isWay(column int) bool {
	return v.way != wayOver && column >= v.first && column < v.first+wayAcross
}

// burns reports whether it touches someone whose feet are at a place.
func (v *wall) burns(feet sim.Vec, time float32) bool {
	column, front := v.measure(feet)
	switch {
	case time < formTime || v.isSpent(time) || space.Abs(front-v.front(time)) > brickDepth/2:
		return false
	case v.way == wayOver:
		return feet[1]-v.At[1] < lowHeight-0.15
	case v.isRing && front < 2*tightest: // the gap has closed
		return true
	}
	return v.way == wayCracked || !v.isWay(column)
}

// Strike implements sim.Striker.
func (v *wall) Strike(w *sim.World, _ int, blow sim.Blow) bool {
	if v.way != wayCracked {
		return false
	}
	effect := &chipped
	v.damage += blow.Damage
	if v.damage >= crackHealth {
		v.way, effect = wayGap, &broken
	}
	for _, target := range w.Targets() {
		if target.Owner == v {
			w.TellAs(sim.Struck, target.At, effect)
		}
	}
	return true
}

// straight returns a wall from some degrees round the rim, with its way a few steps to one side of Martin.
func (b *firewall) straight(w *sim.World, degrees float32, through way) wall {
	const steps, nearMiddle = 5.6, 2
	v := wall{Spot: b.middle.Turned(degrees), way: through}
	right, _, _ := v.Local(w.Hero.At)
	side := sideOf(w.Motion.IntN(2))
	if space.Abs(right) > nearMiddle {
		side = -right / space.Abs(right)
	}
	v.first = int((right+side*steps)/brickWidth + columns/2.0 - wayAcross/2 + 0.5)
	return v
}

func (b *firewall) raise(w *sim.World) {
	side := sideOf(w.Motion.IntN(2))
	switch b.Attack {
	case lowWall:
		b.walls = append(b.walls, b.straight(w, 0, wayOver))
	case crackedWall:
		b.walls = append(b.walls, b.straight(w, 0, wayCracked))
		w.Energise(sim.FullSP) // there is no other way past
	case crossing: // both are from ahead, so that both are seen
		b.walls = append(b.walls, b.straight(w, -45, wayGap), b.straight(w, 45, wayGap))
	case trap:
		b.walls = append(b.walls, b.straight(w, -45*side, wayGap), b.straight(w, 45*side, wayOver))
	case ring:
		b.walls = append(b.walls, wall{Spot: b.middle.Facing(w.Hero.At).Turned(60*side - 180.0*wayAcross/ringColumns), isRing: true})
	default:
		b.walls = append(b.walls, b.straight(w, 0, wayGap))
	}
	w.Show(&blaze, b.Face())
}

// sweep builds the attack's walls from its own bricks, and sends them over the summit.
func (b *firewall) sweep(w *sim.World) (isOver bool) {
	if b.Passed(0) {
		b.raise(w)
	}
	if b.Passed(formTime) {
		w.Show(&grinding, b.middle.At)
	}
	used, isOver := 0, true
	for i := range b.walls {
		v := &b.walls[i]
		used = b.build(v, used)
		isOver = isOver && v.isSpent(b.Time)
		if v.burns(w.Hero.At, b.Time) && w.Hit(boss.Damage) {
			w.Show(&blaze, w.Hero.Chest())
			w.Hero.Launch(space.Up(sim.JumpSpeed + 3)) // he hops over it, with hot feet
		}
	}
	if isOver && b.Attack == ring {
		w.Show(&thud, b.middle.At)
	}
	if isOver {
		b.walls = b.walls[:0]
	}
	return isOver
}

// build sends bricks to their places in a wall, from some index on, and returns the next index.
func (b *firewall) build(v *wall, next int) int {
	const stagger = 0.035
	front, high := v.front(b.Time), 2
	size := sim.Vec{1, 1, 1}
	if v.isRing {
		size[0] = 2 * halfTurn * max(front, tightest) / ringColumns / brickWidth
	}
	if v.way == wayOver {
		high, size[1] = 1, lowHeight/brickHeight
	}
	for i := range v.count() * high {
		column, course := i%v.count(), i/v.count()
		if v.isWay(column) && v.way == wayGap {
			if v.damage > 0 { // its bricks go home, and the others keep their places
				next++
			}
			continue
		}
		to := pose{Spot: v.spotAt(float32(column)+0.5, front).Moved(0, brickHeight*float32(course), 0), size: size}
		switch {
		case v.isWay(column):
			to.look = cracked
		case course == high-1:
			to.look = burning
		}
		// One after another they fly out, high over Martin, and then keep exactly to their places.
		flown := b.During(stagger*float32(next), stagger*float32(next)+1)
		to.At[1] += 6 * model.Wave(flown/2)
		if flown > 0 && !v.isSpent(b.Time) {
			b.bricks[next].goal, b.bricks[next].haste = to, 0.08+0.92*flown*flown*flown
		}
		next++
	}
	return next
}

// hurlBricks throws bricks at Martin, which lie where they land until it has thrown them all.
func (b *firewall) hurlBricks(w *sim.World) (isOver bool) {
	const lob, lingers = 6, 0.5
	count := min(4+2*b.Phase, mostHurled)
	for i := range count {
		thrown := hurlEvery * float32(i)
		if b.Passed(thrown) {
			b.marks[i] = b.GroundAt(w, w.Hero.At)
			w.Hazards = append(w.Hazards, w.Column(b.marks[i], hurlRadius, boss.Damage))
		}
		if b.Passed(thrown + boss.WarnTime) {
			w.Show(&thud, b.marks[i])
		}
		if b.Time < thrown {
			break
		}
		k, flown := &b.bricks[bricks/2+i], b.During(thrown, thrown+boss.WarnTime) // from near its face, where the hole shows
		k.goal.At = space.Toward(k.goal.At, b.marks[i], flown).Add(space.Up(lob * model.Wave(flown/2)))
		k.goal.Yaw, k.goal.look, k.haste = k.goal.Yaw+flown*(halfTurn+float32(i)), burning, 1
		if flown == 1 { // it is sunk to its top, so that he can walk over it
			k.goal.At[1], k.goal.look = k.goal.At[1]-brickHeight+0.2, cracked
		}
	}
	return b.Time > hurlEvery*float32(count-1)+boss.WarnTime+lingers
}
