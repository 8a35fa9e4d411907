package click

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/quiz"
)

// body is a chip or a powerup. All have one size, and chips move by one rule that knows nothing
// of their values, so neither gives the answer away.
type body struct {
	// serial is never used again in a run, so a click on an old picture cannot hit a new chip.
	serial  int
	at, was draw.Vec
	age     game.Ticks

	isPowerup bool
	power     power

	// choice is what a chip shows, and place is its index among the choices shown.
	choice        quiz.Content
	place         int
	heading, turn float32 // radians, and radians a second
}

func boxAt(centre draw.Vec) draw.Rect { return draw.Around(centre, bodyWidth, bodyHeight) }

func (r *run) addBody(b body) {
	r.serials++
	b.serial, b.was = r.serials, b.at
	r.bodies = append(r.bodies, b)
}

// fits reports whether a body can be at a place; self is the body's own serial, if it has one.
func (r *run) fits(at draw.Vec, self int) bool {
	if !field.Holds(boxAt(at)) {
		return false
	}
	room := boxAt(at).Inset(-clearance, -clearance)
	for i := range r.bodies {
		if other := &r.bodies[i]; other.serial != self && room.Overlaps(boxAt(other.at)) {
			return false
		}
	}
	return true
}

func (r *run) canAppear(at draw.Vec) bool {
	return r.fits(at, 0) && !boxAt(at).Inset(-pointerRoom, -pointerRoom).Contains(r.pointer)
}

func (r *run) pointIn(area draw.Rect) draw.Vec {
	return draw.Vec{X: area.X + area.W*r.motion.Float32(), Y: area.Y + area.H*r.motion.Float32()}
}

// freePlace looks for room among the bodies as they stand.
func (r *run) freePlace() (draw.Vec, bool) {
	const looks = 200
	for range looks {
		if at := r.pointIn(field.Inset(bodyWidth/2, bodyHeight/2)); r.canAppear(at) {
			return at, true
		}
	}
	return draw.Vec{}, false
}

// scatter puts the choices into random cells of a grid. Three powerups and the pointer can block
// at most 16 of its 45 cells, so the most chips that a question offers always find room.
func (r *run) scatter(choices []quiz.Content) {
	const columns, rows = 9, 5
	placed := 0
	for _, cell := range r.motion.Perm(columns * rows) {
		if placed == len(choices) {
			return
		}
		at := r.pointIn(field.Cell(cell, columns, rows, clearance+1).Inset(bodyWidth/2, bodyHeight/2))
		if r.canAppear(at) {
			r.addBody(body{at: at, choice: choices[placed], place: placed, heading: 2 * math.Pi * r.motion.Float32()})
			placed++
		}
	}
}

// drift moves each chip by one tick. A move that would touch anything becomes a bounce instead.
func (r *run) drift() {
	seconds := float32(game.Tick) * r.timeRate() * r.chipRate
	stride := byWildness(slowestSpeed, fastestSpeed, r.score) * seconds
	swerveOdds := byWildness(calmSwerves, wildSwerves, r.score) * seconds
	sharpest := byWildness(calmTurn, wildTurn, r.score)
	for i := range r.bodies {
		b := &r.bodies[i]
		b.was = b.at
		b.age++
		if b.isPowerup || seconds == 0 {
			continue
		}
		if r.motion.Float32() < swerveOdds {
			b.turn = sharpest * (2*r.motion.Float32() - 1)
			b.heading += b.turn / 2
		}
		b.heading += b.turn * seconds
		step := draw.Polar(stride, b.heading)
		if !r.shift(b, draw.Vec{X: step.X}) {
			b.heading = math.Pi - b.heading
		}
		if !r.shift(b, draw.Vec{Y: step.Y}) {
			b.heading = -b.heading
		}
	}
}

func (r *run) shift(b *body, by draw.Vec) bool {
	free := r.fits(b.at.Add(by), b.serial)
	if free {
		b.at = b.at.Add(by)
	}
	return free
}
