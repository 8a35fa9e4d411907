package calculator

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

const (
	side, keyCount                    = 4, side * side
	keyWidth, keyLength, keyThickness = 5.2, 4.8, 3
	// keyHeight is low enough to step onto, and pressedHeight is all but level with the case.
	keyHeight, pressedHeight = 0.4, 0.06
	// keysBack is where the middle of the keys is along the case.
	keysBack = -2.4
)

// key is an index of legends.
type key int

const noKey key = -1

// legends runs from the near left corner, row by row.
var legends = [keyCount]rune{
	'C', '0', '=', '+',
	'1', '2', '3', '−',
	'4', '5', '6', '×',
	'7', '8', '9', '÷',
}

func keyOf(legend rune) key { return key(slices.Index(legends[:], legend)) }

// digit returns its number, if it has one.
func (k key) digit() (number int, isDigit bool) {
	return int(legends[k] - '0'), legends[k] >= '0' && legends[k] <= '9'
}

// keySet has a bit for each key.
type keySet uint16

const allKeys keySet = 1<<keyCount - 1

func only(k key) keySet         { return 1 << k }
func (s keySet) has(k key) bool { return s&only(k) != 0 }

func keysWhere(isIn func(k key) bool) (keys keySet) {
	for k := range key(keyCount) {
		if isIn(k) {
			keys |= only(k)
		}
	}
	return keys
}

// slot is a column and a row.
type slot [2]int

// slotOf returns where a key belongs.
func slotOf(k key) slot { return slot{int(k) % side, int(k) / side} }

// place returns how far it is to the right of the keys' middle, and ahead of it.
func (s slot) place() mgl32.Vec2 {
	const middle = (side - 1) / 2.0
	return mgl32.Vec2{(float32(s[0]) - middle) * keyWidth, (float32(s[1]) - middle) * keyLength}
}

// steps returns how many keys are crossed to reach another, with no corner cut.
func (s slot) steps(to slot) int { return max(s[0]-to[0], to[0]-s[0]) + max(s[1]-to[1], to[1]-s[1]) }

// keypad is the keys, each a loose floor over the steady case.
type keypad struct {
	middle space.Spot
	floors [keyCount]*stage.Floor
	// slots has where each is going, and places and heights where it is.
	slots   [keyCount]slot
	places  [keyCount]mgl32.Vec2
	heights [keyCount]float32
}

func (p *keypad) top(place mgl32.Vec2, height float32) space.Spot {
	return p.middle.Moved(place[0], height, place[1])
}

func (p *keypad) at(k key) sim.Vec { return p.top(p.places[k], p.heights[k]).At }

// under returns the key that is nearest to a point, so that no crack between two is a place to hide.
func (p *keypad) under(at sim.Vec) (nearest key) {
	right, _, ahead := p.middle.Local(at)
	point := mgl32.Vec2{right, ahead}
	for k := range key(keyCount) {
		if p.places[k].Sub(point).LenSqr() < p.places[nearest].Sub(point).LenSqr() {
			nearest = k
		}
	}
	return nearest
}

// slide makes a move of a sliding puzzle. The gap goes to another slot of its row (0) or its column (1), and
// the keys on the way close up behind it.
func (p *keypad) slide(gap key, axis, to int) {
	from := p.slots[gap]
	for k := range p.slots {
		s := &p.slots[k]
		switch {
		case s[1-axis] != from[1-axis]:
		case s[axis] > from[axis] && s[axis] <= to:
			s[axis]--
		case s[axis] < from[axis] && s[axis] >= to:
			s[axis]++
		}
	}
	p.slots[gap][axis] = to
}
