// Package guide is the Social dimension's puzzle: take a citizen by the hand to the place that they need.
package guide

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

const houses = 3

// The sizes of the square, in metres.
const (
	squareDiameter = 24
	// The citizen waits meetingOffset from its middle. The doors are doorRadius from it, houseStep degrees apart.
	meetingOffset                       = -2.5
	doorRadius, houseStep               = 6.4, 62
	houseWidth, houseDepth, houseHeight = 4.6, 3.4, 4.4
)

// Task is some rounds of the puzzle.
type Task struct {
	rounds int
	middle space.Spot
}

// Lay adds an area that is one round floor, 24 m across and in the zone's ground, and returns that
// floor. It leaves the plan at the far side; Plan.Leave can take any other. Three houses stand on it, ahead
// and 62 degrees to each side, with a way 2 m wide behind them. Props may stand within 1.5 m of
// the rim of its near half.
func Lay(p *stage.Plan, name stage.AreaName, rounds int) *stage.Floor {
	p.Area(name)
	square := p.Round(squareDiameter)
	p.Task(&Task{rounds, square.Middle()})
	return square
}

// Census implements stage.Task.
func (t *Task) Census() stage.Census { return stage.Census{Questions: t.rounds} }

// door returns the foot of one. It faces the middle.
func (t *Task) door(house int) space.Spot {
	return t.middle.Turned(float32(house-houses/2)*houseStep).Moved(0, 0, doorRadius).Turned(180)
}

// meeting returns where a citizen waits, facing the way in.
func (t *Task) meeting() space.Spot { return t.middle.Moved(0, 0, meetingOffset).Turned(180) }
