package chips

import (
	"math"
	"math/rand/v2"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/quiz"
)

const (
	// Clearance keeps bodies apart between two ticks as well as at them.
	Clearance = 8
	// pointerRoom is kept free of new chips, so that a finger still coming down hits none.
	pointerRoom = 40
)

// Target is the name of every body's target. The index is its Serial.
var Target = draw.Target{Name: "body"}

// Body is a chip or a powerup.
type Body struct {
	// Serial is never used again in a field, so a click on an old picture cannot hit a new chip.
	Serial  int
	At, Was draw.Vec
	Age     game.Ticks

	IsPowerup bool
	Power     Power

	// Choice is what a chip shows, and Place is its index among the choices shown.
	Choice quiz.Content
	Place  int
	// Cover, if set, is something that sits on a chip and hides it.
	Cover         *draw.Art
	Heading, Turn float32 // radians, and radians a second
}

// Field is the bodies that float in an area. All have one size, and chips move by one rule that
// knows nothing of their values, so neither gives the answer away.
type Field struct {
	Area    draw.Rect
	Size    draw.Vec
	Pointer draw.Vec
	Motion  *rand.Rand
	Bodies  []Body
	// Serials counts the bodies that there have been.
	Serials int
}

// Drift is how chips move.
type Drift struct {
	// Speed is in units a second, Swerves is how many there are a second, and Turn the most radians a second.
	Speed, Swerves, Turn float32
}

// BoxAt returns the box of a body at a place.
func (f *Field) BoxAt(centre draw.Vec) draw.Rect { return draw.Around(centre, f.Size.X, f.Size.Y) }

// Add puts a body on the field.
func (f *Field) Add(b Body) {
	f.Serials++
	b.Serial, b.Was = f.Serials, b.At
	f.Bodies = append(f.Bodies, b)
}

// Find returns the body that a target names.
func (f *Field) Find(target draw.Target) (Body, bool) {
	for _, b := range f.Bodies {
		if target == Target.Nth(b.Serial) {
			return b, true
		}
	}
	return Body{}, false
}

// Remove takes the bodies that match off the field.
func (f *Field) Remove(match func(Body) bool) { f.Bodies = slices.DeleteFunc(f.Bodies, match) }

// fits reports whether a body can be at a place; self is the body's own serial, if it has one.
func (f *Field) fits(at draw.Vec, self int) bool {
	if !f.Area.Holds(f.BoxAt(at)) {
		return false
	}
	room := f.BoxAt(at).Inset(-Clearance, -Clearance)
	for i := range f.Bodies {
		if other := &f.Bodies[i]; other.Serial != self && room.Overlaps(f.BoxAt(other.At)) {
			return false
		}
	}
	return true
}

func (f *Field) canAppear(at draw.Vec) bool {
	return f.fits(at, 0) && !f.BoxAt(at).Inset(-pointerRoom, -pointerRoom).Contains(f.Pointer)
}

// PointIn returns a random point of an area.
func (f *Field) PointIn(area draw.Rect) draw.Vec {
	return draw.Vec{X: area.X + area.W*f.Motion.Float32(), Y: area.Y + area.H*f.Motion.Float32()}
}

// FreePlace looks for room among the bodies as they stand.
func (f *Field) FreePlace() (draw.Vec, bool) {
	const looks = 200
	for range looks {
		if at := f.PointIn(f.Area.Inset(f.Size.X/2, f.Size.Y/2)); f.canAppear(at) {
			return at, true
		}
	}
	return draw.Vec{}, false
}

// Scatter replaces the chips with new ones, in random cells of a grid. If large chips leave too few
// cells, it gives up first the room round the pointer, and then the powerups.
func (f *Field) Scatter(choices []quiz.Content) {
	f.Remove(func(b Body) bool { return !b.IsPowerup || !f.Area.Holds(f.BoxAt(b.At)) })
	anywhere := func(at draw.Vec) bool { return f.fits(at, 0) }
	if f.scatter(choices, f.canAppear) || f.scatter(choices, anywhere) {
		return
	}
	f.Bodies = f.Bodies[:0]
	f.scatter(choices, anywhere)
}

func (f *Field) scatter(choices []quiz.Content, isFree func(draw.Vec) bool) (isDone bool) {
	const slack = 14
	columns, rows := int(f.Area.W/(f.Size.X+slack)), int(f.Area.H/(f.Size.Y+slack))
	f.Remove(func(b Body) bool { return !b.IsPowerup })
	placed := 0
	for _, cell := range f.Motion.Perm(columns * rows) {
		if placed == len(choices) {
			break
		}
		at := f.PointIn(f.Area.Cell(cell, columns, rows, Clearance+1).Inset(f.Size.X/2, f.Size.Y/2))
		if isFree(at) {
			f.Add(Body{At: at, Choice: choices[placed], Place: placed, Heading: 2 * math.Pi * f.Motion.Float32()})
			placed++
		}
	}
	return placed == len(choices)
}

// Move moves each chip by one tick, at a share of its speed. A move that would touch anything becomes
// a bounce instead.
func (f *Field) Move(drift Drift, rate float32) {
	seconds := float32(game.Tick) * rate
	for i := range f.Bodies {
		b := &f.Bodies[i]
		b.Was = b.At
		b.Age++
		if b.IsPowerup || seconds == 0 {
			continue
		}
		if f.Motion.Float32() < drift.Swerves*seconds {
			b.Turn = drift.Turn * (2*f.Motion.Float32() - 1)
			b.Heading += b.Turn / 2
		}
		b.Heading += b.Turn * seconds
		step := draw.Polar(drift.Speed*seconds, b.Heading)
		if !f.shift(b, draw.Vec{X: step.X}) {
			b.Heading = math.Pi - b.Heading
		}
		if !f.shift(b, draw.Vec{Y: step.Y}) {
			b.Heading = -b.Heading
		}
	}
}

func (f *Field) shift(b *Body, by draw.Vec) bool {
	free := f.fits(b.At.Add(by), b.Serial)
	if free {
		b.At = b.At.Add(by)
	}
	return free
}
