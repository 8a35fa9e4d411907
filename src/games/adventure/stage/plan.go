package stage

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/space"
	"compuclick/src/words"
)

// Plan lays a stage out, as a pen draws: each floor starts where the one before ended, and is
// linked to it. Lengths are in metres, and turns in degrees to the right.
type Plan struct {
	// Spot is where the next floor starts.
	space.Spot
	Stage *Stage
	// Last is the floor that the next is linked to.
	Last *Floor

	zone *Zone
	area *Area
	// needs lists the areas with tasks that have been passed on the way here.
	needs []*Area
	// out is where the link to the next floor starts, and kind how it is crossed.
	out      space.Vec
	kind     LinkKind
	isHidden bool
}

// NewPlan starts at the origin, along z.
func NewPlan(s *Stage) *Plan { return &Plan{Stage: s} }

// Zone sets the zone of the areas that follow.
func (p *Plan) Zone(zone *Zone) *Plan {
	p.zone = zone
	return p
}

// Area starts an area, which stays shut until the tasks on the way to it are done. Its first floor must be steady.
func (p *Plan) Area(name AreaName) *Area {
	p.area = &Area{Name: name, Index: len(p.Stage.Areas), Zone: p.zone, Needs: slices.Clone(p.needs)}
	p.Stage.Areas = append(p.Stage.Areas, p.area)
	return p.area
}

// Here returns the area being laid.
func (p *Plan) Here() *Area { return p.area }

// Hint sets what the robot says in this area.
func (p *Plan) Hint(hint words.ID) { p.area.Hint = hint }

// Task gives this area its task.
func (p *Plan) Task(task Task) {
	p.area.Task = task
	p.needs = append(slices.Clip(p.needs), p.area)
}

// Path lays a level floor.
func (p *Plan) Path(width, length float32) *Floor { return p.Ramp(width, length, 0) }

// Ramp lays a floor that rises, or falls.
func (p *Plan) Ramp(width, length, rise float32) *Floor { return p.strip(width, length, rise, 0) }

// Stairs lays a ramp that is drawn as steps.
func (p *Plan) Stairs(width, length, rise float32) *Floor {
	floor := p.Ramp(width, length, rise)
	floor.IsStairs = true
	return floor
}

// Bend lays a floor that turns, by 180 degrees at most, round a point that is radius to one side.
func (p *Plan) Bend(width, radius, degrees, rise float32) *Floor {
	turn := mgl32.DegToRad(degrees)
	return p.strip(width, radius*space.Abs(turn), rise, turn)
}

func (p *Plan) strip(width, length, rise float32, turn space.Angle) *Floor {
	shape := space.Slab(p.Spot, width, length, FloorThickness)
	shape.Rise, shape.Bend = rise, turn
	middle := shape.Spot(0, length/2)
	middle.At[1] = p.At[1] + rise/2
	return p.Lay(shape.Put(middle))
}

// Round lays a round floor. It overlaps a floor that it joins, so as to leave no gap at the corners.
func (p *Plan) Round(diameter float32) *Floor {
	var overlap float32
	if p.Last != nil && p.isJoined() {
		overlap = min(tuck(diameter, min(p.Last.Width, widestJoin)), p.Last.Length/2)
	}
	return p.Lay(space.Disc(p.Moved(0, 0, diameter/2-overlap), diameter, FloorThickness))
}

// widestJoin is the widest way onto a round floor that is closed at its corners.
const widestJoin = 9

// tuck returns how far a way of some width must go into a round floor for its corners to meet the rim.
func tuck(diameter, width float32) float32 {
	radius := diameter / 2
	half := min(width/2, 0.8*radius)
	return radius - space.Sqrt(radius*radius-half*half)
}

func (p *Plan) isJoined() bool {
	const touching = 0.05
	return p.kind == Walk && space.Apart(p.out, p.At) < touching && space.Abs(p.out[1]-p.At[1]) <= StepHeight
}

// Lay adds a floor of any shape, links the one before to it, and moves on to its far edge.
func (p *Plan) Lay(shape space.Shape) *Floor {
	floor := p.Apart(shape)
	if p.Last != nil {
		p.linkTo(floor, floor.Nearest(p.At, 0))
	}
	p.Leave(floor, 0, 0)
	return floor
}

// Apart adds a floor that is linked to none, and leaves the plan where it is.
func (p *Plan) Apart(shape space.Shape) *Floor {
	const startInset = 2.5
	floor := &Floor{Shape: shape, Index: len(p.Stage.Floors), Area: p.area, Surface: p.area.Zone.Ground, IsHidden: p.isHidden, stage: p.Stage}
	if len(p.area.Floors) == 0 {
		p.area.Start = floor.Spot(0, min(startInset-floor.Length/2, 0))
	}
	p.area.Floors = append(p.area.Floors, floor)
	p.Stage.Floors = append(p.Stage.Floors, floor)
	return floor
}

func (p *Plan) linkTo(floor *Floor, in space.Vec) {
	const landingInset = 3
	way := Link{From: p.Last, To: floor, Kind: p.kind, Out: p.out, In: in, Yaw: p.Yaw, Width: min(p.Last.Width, floor.Width, widestJoin)}
	switch {
	case p.kind == Spring:
		way.In = floor.Nearest(in, landingInset)
		way.Yaw, way.Width = space.YawOf(way.In.Sub(way.Out)), 2*SpringRadius
	case p.kind == Walk && !p.isJoined():
		way.Kind = Jump
		if space.Apart(way.In, way.Out) > 1 {
			way.Yaw = space.YawOf(way.In.Sub(way.Out))
		}
	}
	p.Stage.link(way)
}

// Leave moves to an edge of a floor, to go on from there. A round floor is left in any direction,
// and any other at 0, 90, −90 or 180 degrees. aside shifts the way out to the right.
func (p *Plan) Leave(floor *Floor, degrees, aside float32) *Plan {
	way := space.Heading(mgl32.DegToRad(degrees))
	switch {
	case floor.IsRound:
		p.Spot = floor.Middle().Turned(degrees).Moved(aside, 0, space.Sqrt(floor.Width*floor.Width/4-aside*aside))
	default:
		p.Spot = floor.Spot(way[0]*floor.Width/2+way[2]*aside, way[2]*floor.Length/2-way[0]*aside).Turned(degrees)
	}
	p.At = p.At.Add(floor.Travel)
	p.Last, p.out, p.kind = floor, p.At, Walk
	return p
}

// Branch returns a second plan that leaves a floor, in that floor's area. The tasks on it are
// needed by nothing else, until Require is called.
func (p *Plan) Branch(floor *Floor, degrees, aside float32) *Plan {
	branch := *p
	branch.area, branch.needs = floor.Area, slices.Clone(floor.Area.Needs)
	return branch.Leave(floor, degrees, aside)
}

// Hidden marks the floors that follow as the way to a secret.
func (p *Plan) Hidden() *Plan {
	p.isHidden = true
	return p
}

// Require makes the areas that follow need the tasks of some branches.
func (p *Plan) Require(branches ...*Plan) {
	for _, branch := range branches {
		for _, area := range branch.needs {
			if !slices.Contains(p.needs, area) {
				p.needs = append(slices.Clip(p.needs), area)
			}
		}
	}
}

// Gap leaves a space before the next floor, to be jumped.
func (p *Plan) Gap(right, up, ahead float32) *Plan {
	p.Spot = p.Moved(right, up, ahead)
	p.out = p.Last.Nearest(p.At.Sub(p.Last.Travel), 0).Add(p.Last.Travel)
	return p
}

// Turn changes the heading of the next floor, after a Gap, a Spring or a Ride.
func (p *Plan) Turn(degrees float32) *Plan {
	p.Spot = p.Turned(degrees)
	return p
}

// Spring puts a spring near this edge, which throws Martin to the next floor.
func (p *Plan) Spring(right, up, ahead float32) *Plan {
	const rim = 0.4
	p.kind, p.out = Spring, p.Last.Nearest(p.At, SpringRadius+rim)
	p.Spot = p.Moved(right, up, ahead)
	return p
}

// SpringTo puts a spring near this edge, which throws Martin to a point of a floor already laid.
func (p *Plan) SpringTo(floor *Floor, across, along float32) {
	p.Spring(0, 0, 0).linkTo(floor, floor.Place(across, along))
}

// Ride moves the plan to a spot that this area's task takes Martin to.
func (p *Plan) Ride(to space.Spot) *Plan {
	p.kind, p.Spot = Ride, to
	return p
}

// Ferry lays a floor that travels that far and back. The next floor starts from its far end.
func (p *Plan) Ferry(width, length, right, up, ahead float32) *Floor {
	travel := p.Place(right, up, ahead).Sub(p.At)
	floor := p.Path(width, length)
	floor.Travel = travel
	p.Leave(floor, 0, 0)
	return floor
}

// Join loops back: it lays a straight ramp from the last floor, which is best round, to one already laid.
func (p *Plan) Join(floor *Floor, width float32) *Floor {
	from := p.Last
	yaw := space.YawOf(floor.At.Sub(from.At))
	start, end := from.Edge(from.At, yaw), floor.Edge(floor.At, yaw+2*space.QuarterTurn)
	p.Spot, p.out = space.Spot{At: start, Yaw: yaw}, start
	ramp := p.Ramp(width, space.Apart(start, end), end[1]-start[1])
	p.linkTo(floor, end)
	return ramp
}

// Drop links this edge to a floor already laid, which is a jump away or below.
func (p *Plan) Drop(floor *Floor) {
	const reach = 2
	p.At = floor.Nearest(p.Place(0, 0, reach), 0)
	p.linkTo(floor, p.At)
}

// Scenery puts a prop that stands on no floor.
func (p *Plan) Scenery(prop *Prop, spot space.Spot, scale float32) {
	p.Stage.Props = append(p.Stage.Props, Placed{Prop: prop, Spot: spot, Scale: scale})
}

// Landmark puts the prop that there is to steer by. It is that tall, and must be in view from the start.
func (p *Plan) Landmark(prop *Prop, spot space.Spot, height float32) {
	p.Scenery(prop, spot, 1)
	p.Stage.Landmark = spot.Place(0, height, 0)
}

// Finish lays the trails of bits, and works out the stage's figures.
func (p *Plan) Finish() *Stage {
	// Leaving every item undone gives negative mission points, and popping every bug is half as many again as required.
	const wholePenalty = 56
	s := p.Stage
	s.closeCorners()
	s.layTrails()
	for _, item := range s.Items {
		if item.Kind == MissionItem {
			s.Mission.Parts++
		}
	}
	parts := max(s.Mission.Parts, 1)
	s.Mission.Penalty = (wholePenalty + parts - 1) / parts
	s.Kills = s.Census().Bugs * 3 / 5
	return s
}

// closeCorners lays a short level floor where a way leaves a round one, so that its corners meet the rim.
func (s *Stage) closeCorners() {
	const touching = 0.05
	for _, link := range s.Links {
		round, way := link.From, link.To
		if link.Kind != Walk || !round.IsRound || way.IsRound || !round.IsSteady() || !way.IsSteady() {
			continue
		}
		outside, _ := round.Measure(link.In)
		if outside < -touching {
			continue
		}
		depth := tuck(round.Width, link.Width)
		mouth := space.Spot{At: link.In, Yaw: link.Yaw}
		patch := &Floor{
			Shape: space.Slab(mouth.Moved(0, 0, -depth/2), min(link.Width, 0.8*round.Width), depth, FloorThickness),
			Index: len(s.Floors), Area: round.Area, Surface: way.Surface, IsHidden: way.IsHidden, IsBare: way.IsBare, PartOf: round, stage: s,
		}
		s.Floors = append(s.Floors, patch)
	}
}
