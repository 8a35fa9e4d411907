package inferno

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// The spiral winds in toward the origin. Lengths are in metres.
const (
	// pitch is how much nearer each lap comes, and lastRadius where the last floor ends.
	pitch, lastRadius = 50, 44
	wayWidth          = 7
	// An approach is the short way to each floor, which bends and slopes to keep it on the spiral.
	approachLength, steepestApproach, mostRise = 9, 0.36, 4.4
	// A branch is jumped down into, so that the way back is its spring.
	branchDrop = stage.HighestRise + 0.2
	// The lookout is that high, and that far outside the spiral. It faces a little to the left of the summit.
	lookoutHeight, lookoutOut, lookoutTurn = 21, 62, -9
)

// heightAt returns how high the way should be at a distance from the middle: level over the sea, and ever steeper.
func heightAt(radius float32) float32 {
	const shore, top = 170, 57
	share := max(shore-radius, 0) / (shore - lastRadius)
	return top * share * space.Sqrt(share)
}

// radiusAt returns how far from the middle the spiral is, with some metres of it still to go.
func radiusAt(left float32) float32 {
	return space.Sqrt(lastRadius*lastRadius + pitch*max(left, 0)/math.Pi)
}

func degreesOf(angle space.Angle) float32 { return mgl32.RadToDeg(angle) }

// climb lays the levels one after another.
type climb struct {
	plan   *stage.Plan
	levels []level
	// left holds, for each level, the metres of spiral after it.
	left  []float32
	track track
	// mains holds each level's main piece, and hub is that of the latest level on the spiral.
	mains []*stage.Floor
	hub   *stage.Floor
}

func newClimb(p *stage.Plan, levels []level) *climb {
	c := &climb{plan: p, levels: levels, left: make([]float32, len(levels))}
	for i := len(levels) - 1; i > 0; i-- {
		c.left[i-1] = c.left[i]
		if levels[i].branch == 0 {
			c.left[i-1] += approachLength + space.Apart(levels[i].reach(0), vec{})
		}
	}
	p.Spot = space.Spot{At: vec{0, lookoutHeight, -radiusAt(c.left[0]) - lookoutOut}}.Turned(lookoutTurn)
	return c
}

// reach returns where a level ends if it starts at the origin, by laying it in a stage that is thrown away.
func (l level) reach(curve float32) vec {
	p := stage.NewPlan(&stage.Stage{Subjects: subjects})
	p.Zone(zones[0]).Area("trial")
	p.At = vec{0, 0, -approachLength}
	p.Path(wayWidth, approachLength)
	l.lay(site{p, "task", curve})
	return p.At
}

// lay adds a level, with its approach.
func (c *climb) lay(index int) {
	l, number, p := c.levels[index], index+1, c.plan
	if l.branch != 0 {
		p = p.Branch(c.hub, l.branch, 0)
		pointTheWay(c.hub, p.At)
	}
	first := p.Zone(zoneOf(number)).Area(nameOf(number))
	first.Hint = l.hint
	curve := degreesOf(2 / (radiusAt(c.left[index]) + space.Apart(p.At, vec{})))
	switch {
	case index == 0:
	case l.branch != 0:
		signpost(p.Path(wayWidth, approachLength), number)
		p.Gap(0, -branchDrop, 0)
	default:
		signpost(approach(p, l.reach(curve), radiusAt(c.left[index])), number)
	}

	pieces := len(p.Stage.Floors)
	main := l.lay(site{p, first.Name + "-" + stage.AreaName(l.kind), curve})
	for _, piece := range p.Stage.Floors[pieces:] {
		if l.ground != nil && piece.Surface == first.Zone.Ground {
			piece.Looks(l.ground)
		}
	}
	for _, add := range l.extras {
		add(p, main)
	}
	if index == 0 {
		main.Stand(milestone(number), 5.6, 3.4, 25)
	}

	if l.branch == 0 {
		c.hub = main
		c.track.add(p.At)
	} else {
		c.springBack(p, main)
	}
	for _, area := range p.Stage.Areas[first.Index:] {
		area.Level, area.NoCheckpoint = number, area != first || !isCheckpoint(number)
	}
	c.mains = append(c.mains, main)
}

// springBack ends a branch with a spring to the crossroads, and has the way on wait for it.
func (c *climb) springBack(branch *stage.Plan, main *stage.Floor) {
	branch.Leave(main, -100, 0)
	branch.Path(6, 7).Put(stage.Bit, 0, -2)
	branch.SpringTo(c.hub, 0, 0)
	c.plan.Require(branch)
}

// approach lays the way to a level that has some reach, so that the level ends at a radius.
func approach(p *stage.Plan, reach vec, radius float32) *stage.Floor {
	rise := mgl32.Clamp(heightAt(radius)-p.At[1]-reach[1], -mostRise/2, mostRise)
	length := max(approachLength, space.Abs(rise)/steepestApproach)

	// The middle, the pen and the level's end make a triangle whose sides are known.
	out, chord := space.Apart(p.At, vec{}), length+space.Apart(reach, vec{})
	cos := mgl32.Clamp((out*out+chord*chord-radius*radius)/(2*out*chord), -1, 1)
	heading := p.Facing(vec{}).Yaw - space.Angle(math.Acos(float64(cos)))
	turn := space.Turn(p.Yaw+space.YawOf(reach.Add(vec{0, 0, length})), heading) * chord / (chord - length/2)
	return layArc(p, wayWidth, length, degreesOf(turn), rise)
}

// layArc lays a way of some length, which is straight if it would hardly turn.
func layArc(p *stage.Plan, width, length, degrees, rise float32) *stage.Floor {
	const leastTurn = 2
	if space.Abs(degrees) < leastTurn {
		return p.Ramp(width, length, rise)
	}
	return p.Bend(width, length/mgl32.DegToRad(space.Abs(degrees)), degrees, rise)
}
