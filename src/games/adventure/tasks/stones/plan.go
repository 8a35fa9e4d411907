// Package stones is the Maths dimension's toy. Martin answers by hopping onto a number stone in a
// great measuring tank. A wrong one sinks, and the right one raises a way across.
package stones

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
)

// The sizes of a pool, in metres. Heights count from its perch.
const (
	lanePitch, tankMargin       = 5, 4
	perchLength, rowDepth       = 6, 5.2
	waterLevel, tankBottom      = -0.9, -4
	stairWidth, stepDiameter    = 4.6, 3.6
	landingWidth, landingLength = 7, 4
	bendRadius                  = 14
)

// crossing is how the way over a level's tank goes.
type crossing struct {
	length, rise float32
	steps        int
	// zigzag is how far round steps stand to each side in turn. With none, the steps are stairs.
	zigzag float32
	// first is the step that a right answer throws him to.
	first int
}

var crossings = [...]crossing{
	toy.Shown:   {length: 18, rise: 2.5, steps: 9, first: 3},
	toy.Grown:   {length: 25, rise: 3, steps: 5, zigzag: 1.1, first: 1},
	toy.Twisted: {length: 29, rise: 3.5, steps: 6, zigzag: 1.5, first: 2},
}

// Task is a row of pools, each with a question.
type Task struct {
	level toy.Level
	pools []*pool
}

// pool is a perch, the tank in front of it, and the steps that lead to the far bank.
type pool struct {
	perch, bank *stage.Floor
	// edge is the middle of the perch's edge, at the tank.
	edge   space.Spot
	length float32
	steps  []*stage.Floor
}

// Lay adds an area with a perch and a tank for each question, and then a landing, at whose far edge
// it leaves the plan. It returns the perches. Nothing should stand on them, and nothing over 3 m
// tall on the 8 m before each, where the camera is while he reads.
//
// A perch is 6 m long, and is entered at the middle of its near end, from a floor that is not round.
// Its tank is as wide, reaches 4 m below it, and ends higher. After each tank comes one of turns, in
// degrees to the right and 90 at most: a level bend, 7 m wide, with a radius of 14 m. With no turn
// there is no bend. The landing is 7 m wide and 4 m long. All but the tanks are in the zone's ground.
//
//	level    width  tank's length  rise for each  straight length for n questions
//	Shown    19     18             2.5            24n + 4
//	Grown    24     25             3              31n + 4
//	Twisted  24     29             3.5            35n + 4
func Lay(p *stage.Plan, name stage.AreaName, level toy.Level, questions int, turns ...float32) []*stage.Floor {
	p.Area(name)
	task := &Task{level: level}
	var perches []*stage.Floor
	for i := range questions {
		next := &pool{perch: p.Path(tankWidth(level), perchLength), length: crossings[level].length}
		next.edge = p.Spot
		next.laySteps(p, crossings[level])
		if i < len(turns) && turns[i] != 0 {
			layBend(p, turns[i])
		}
		task.pools, perches = append(task.pools, next), append(perches, next.perch)
	}
	p.Path(landingWidth, landingLength)
	for _, each := range task.pools {
		each.bank = p.Stage.Floors[each.steps[len(each.steps)-1].Index+1]
	}
	p.Task(task)
	return perches
}

func tankWidth(level toy.Level) float32 { return float32(level.Choices())*lanePitch + tankMargin }

func layBend(p *stage.Plan, degrees float32) {
	const bitSpacing = 3.5
	bend := p.Bend(landingWidth, bendRadius, degrees, 0)
	for along := bitSpacing - bend.Length/2; along < bend.Length/2; along += bitSpacing {
		bend.Put(stage.Bit, 0, along)
	}
}

// laySteps leaves the plan at the far bank.
func (o *pool) laySteps(p *stage.Plan, way crossing) {
	count := float32(way.steps)
	for i := range way.steps {
		up := way.rise * float32(i+1) / (count + 1)
		shape := space.Slab(o.edge.Moved(0, up, way.length*(float32(i)+0.5)/count), stairWidth, way.length/count, up-waterLevel)
		if way.zigzag > 0 {
			pitch := (way.length + stepDiameter) / (count + 1)
			top := o.edge.Moved(way.zigzag*float32(i%2*2-1), up, pitch*float32(i+1)-stepDiameter/2)
			shape = space.Disc(top, stepDiameter, up-waterLevel)
		}
		p.At = shape.Nearest(p.Last.Nearest(shape.At, 0), 0)
		step := p.Gap(0, 0, 0).Lay(shape).Looks(nil)
		step.IsLoose = true
		o.steps = append(o.steps, step)
	}
	p.Spot = o.edge.Moved(0, way.rise, way.length)
	p.Gap(0, 0, 0)
}

// Census implements stage.Task.
func (t *Task) Census() stage.Census { return stage.Census{Questions: len(t.pools)} }

// lane returns the point of the edge that faces one in a row of stones.
func (o *pool) lane(index, count int) space.Spot {
	return o.edge.Moved((float32(index)-float32(count-1)/2)*lanePitch, 0, 0)
}

// holds reports whether a point is over or in the tank.
func (o *pool) holds(at space.Vec) bool {
	right, _, ahead := o.edge.Local(at)
	return space.Abs(right) < o.perch.Width/2 && ahead > 0 && ahead < o.length
}

// afloat returns the point of the water that is over or under another.
func (o *pool) afloat(at space.Vec) space.Vec {
	return space.Vec{at[0], o.edge.At[1] + waterLevel, at[2]}
}
