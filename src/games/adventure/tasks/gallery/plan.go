// Package gallery is the Prologue's toy, a shooting gallery. Delivery drones hover with the answers
// on their parcels, and Martin rings one and zaps it. The right one bursts into bits, and a wrong one splats him.
package gallery

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
)

// The sizes of a gallery, in metres. Depths are from its near edge.
const (
	width, length                        = 22, 20
	readingDepth, counterDepth, rowDepth = 5, 8.5, 14
	counterHeight, counterThickness      = 0.8, 0.8
	lanePitch, parcelHeight              = 5, 2.5
)

// prizeBits is what a right parcel holds.
const prizeBits = 4

// Task is a gallery.
type Task struct {
	level     toy.Level
	questions int
	// entry is the middle of its near edge.
	entry space.Spot
}

// Lay adds an area of one level floor, 22 m wide and 20 m long, in the zone's ground. It returns the
// floor, and leaves the plan at the middle of its far edge, with no turn. Nothing should stand on it,
// and nothing over 3 m tall on the 8 m before it, where the camera is. The floor before should not be round.
func Lay(p *stage.Plan, name stage.AreaName, level toy.Level, questions int) *stage.Floor {
	p.Area(name)
	task := &Task{level: level, questions: questions, entry: p.Spot}
	floor := p.Path(width, length)
	p.Task(task)
	return floor
}

// Census implements stage.Task.
func (t *Task) Census() stage.Census {
	return stage.Census{Questions: t.questions, Bits: t.questions * prizeBits}
}

// across returns how far to the right one of a row of lanes is.
func across(index, count int) float32 { return (float32(index) - float32(count-1)/2) * lanePitch }

// stand returns where Martin faces a lane squarely.
func (t *Task) stand(index, count int) space.Spot {
	return t.entry.Moved(across(index, count), 0, readingDepth)
}
