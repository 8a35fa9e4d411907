// Package spell is the spelling puzzle: shoot the keys of a giant typewriter, in a word's order.
package spell

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// The sizes of the desk, in metres. keysAlong is how far past its middle the row of keys is.
const deskDiameter, keysAlong = 26, 1.5

// Task is some rounds of the puzzle.
type Task struct {
	rounds int
	// row is the middle of the row of keys, on the floor.
	row space.Spot
}

// Lay adds an area that is one round floor, 26 m across and in the zone's ground, and returns that
// floor. It leaves the plan at the far side; Plan.Leave can take any other. Props may stand within
// 1.5 m of the rim. Keep 16 m clear above it, since the typewriter takes off when all is done, and
// 19 m to each side of its far half, where the finished words float 3 to 6 m up.
func Lay(p *stage.Plan, name stage.AreaName, rounds int) *stage.Floor {
	p.Area(name)
	desk := p.Round(deskDiameter)
	p.Task(&Task{rounds, desk.Spot(0, keysAlong)})
	return desk
}

// Census implements stage.Task.
func (t *Task) Census() stage.Census { return stage.Census{Questions: t.rounds} }
