// Package tram is the Social dimension's toy. Martin drives a double-decker tram from its open top,
// and answers by throwing the points toward a stop. At the right one, a queue piles aboard.
package tram

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/mesh"
)

// The sizes of the line, in metres.
const (
	stationWidth, stationLength = 9, 12
	// The tram waits berthInset from the line's end of a station. He boards within boardingInset of that end.
	berthInset, boardingInset = 3, 6
	deckWidth                 = 5.5
	yardLength, yardMargin    = 32, 5
	stopPitch                 = 6.5
	// These are along a yard: where the tram's middle waits and calls, the buffers, and where the tracks turn back in.
	signalAt, stopAt, buffersAt, mergeAt = 3, 15, 17.8, 19
	// sideRoom is from the edge of a floor to a spot for a building.
	sideRoom = 3.5
)

// runShape is how a level's line goes between two junctions.
type runShape struct {
	// span is the straight distance between its ends.
	span float32
	// swerve is how far it heads off its course and back.
	swerve space.Angle
	// heights has one for each end of each piece.
	heights []float32
	// The pieces from gapFrom to before gapTo are leapt.
	gapFrom, gapTo int
}

var runShapes = [...]runShape{
	toy.Shown: {span: 28, swerve: 0.2, heights: []float32{0, 0, 0, 0, 0}},
	toy.Grown: {span: 40, swerve: 0.5, heights: []float32{0, 0.4, 1.6, 3.2, 4.4, 4.6, 4, 3.3, 3}},
	toy.Twisted: {
		span: 64, swerve: 0.4, gapFrom: 12, gapTo: 14,
		heights: []float32{0, 0.5, 2.1, 4.2, 6.3, 7.8, 8.2, 7.3, 5.2, 3.1, 2, 2.2, 3.3, 3, 2.7, 2.1, 2},
	},
}

// Route is what a stage's builder may dress.
type Route struct {
	// Near and Far are the stations. Props may stand within 1.5 m of their sides.
	Near, Far *stage.Floor
	// Yards are the junctions. Nothing should stand on them.
	Yards []*stage.Floor
	// Sides are about 12 m apart along both sides of the line. Each is level with the rails, over no
	// floor, and faces the line from 3.5 m outside its edge: put the front of a building there.
	Sides []space.Spot
}

// Task is a line with a junction for each question.
type Task struct {
	Route
	level toy.Level
	line  line
	runs  []*run
	// litter is where the litter bugs hang, and flocks how far along the line the pigeons sit.
	litter []space.Vec
	flocks []float32
}

// Lay adds an area: a station, a run of line and a junction for each question, one more run, and a
// second station, at whose far edge it leaves the plan. All are floors in the zone's ground.
//
// A station is 9 m wide and 12 m long, and a junction is 32 m long, level and straight. Each of the
// n + 1 runs is 5.5 m wide, and turns by one of turns, in degrees to the right and 90 at most, or goes
// straight on. It ends span metres from its start, in the direction of half its turn. Its middle swerves
// up to bulge metres to either side of that line, and its top is peak above its start. Keep 14 m clear
// over it all.
//
//	level    junction's width  span  rise  peak  bulge  straight length for n questions
//	Shown    24.5              28    0     0     2      60n + 52
//	Grown    31                40    3     4.6   7      72n + 64
//	Twisted  31                64    2     8.2   9      96n + 88
//
// A turn adds to the bulge, on its outside: up to a quarter of the span at 90 degrees.
func Lay(p *stage.Plan, name stage.AreaName, level toy.Level, questions int, turns ...float32) Route {
	return (&Task{level: level}).lay(p, name, runShapes[level], questions, turns)
}

// DownhillFall is how many metres each run of a downhill line falls.
const DownhillFall = 8

// downhillHeights are a hump, a long swoop, and the leap of a Twisted run.
var downhillHeights = []float32{0, 0.3, 1.4, 2.6, 3, 2, 0, -2.1, -4.2, -6.2, -7.3, -7.1, -6, -6.3, -6.8, -7.6, -DownhillFall}

// LayDownhill is Lay for a Twisted line whose runs each fall by DownhillFall.
func LayDownhill(p *stage.Plan, name stage.AreaName, questions int, turns ...float32) Route {
	shape := runShapes[toy.Twisted]
	shape.heights = downhillHeights
	return (&Task{level: toy.Twisted}).lay(p, name, shape, questions, turns)
}

func (t *Task) lay(p *stage.Plan, name stage.AreaName, shape runShape, questions int, turns []float32) Route {
	p.Area(name)
	t.Near = p.Path(stationWidth, stationLength)
	t.line.add(t.Near.Shape, station)
	for i := range questions + 1 {
		var turn float32
		if i < len(turns) {
			turn = turns[i]
		}
		t.layRun(p, shape, turn, i)
		if i < questions {
			t.layYard(p)
		}
	}
	t.layFarStation(p)
	p.Task(t)
	return t.Route
}

// Census implements stage.Task.
func (t *Task) Census() stage.Census { return stage.Census{Questions: len(t.Yards)} }

// layRun swings wide before a turn. Straight ones take each side in turn.
func (t *Task) layRun(p *stage.Plan, shape runShape, degrees float32, index int) {
	if degrees > 0 || degrees == 0 && index%2 == 1 {
		shape.swerve = -shape.swerve
	}
	bends := shape.bends(mgl32.DegToRad(degrees))
	each := shape.span / chordOf(bends)
	r := &run{from: t.line.length}
	for i, bend := range bends {
		piece := strip(p.Spot, deckWidth, each, shape.heights[i+1]-shape.heights[i], bend)
		p.Spot = piece.Spot(0, each/2)
		if i >= shape.gapFrom && i < shape.gapTo {
			t.line.add(piece, gap)
			continue
		}
		t.line.add(piece, deck)
		p.Apart(piece)
	}
	r.to = t.line.length
	r.gapFrom, r.gapTo = r.from+each*float32(shape.gapFrom), r.from+each*float32(shape.gapTo)
	t.runs = append(t.runs, r)
	t.line.runs = t.runs
	t.furnish(r, index)
}

// furnish lays bits to lean for, to one side and then the other, and places the pigeons and the litter bugs.
func (t *Task) furnish(r *run, index int) {
	const bitAside, bitSpacing, bitsInRow, rowSpacing = 2.9, 1.6, 3, 11
	const litterAside, litterHeight, sideSpacing = 1.5, 5.2, 12
	side := float32(index%2*2 - 1)
	for metres := r.from + 5; metres+bitsInRow*bitSpacing < r.to; metres += rowSpacing {
		for i := range bitsInRow {
			spot := t.line.spot(metres + bitSpacing*float32(i))
			across := side * bitAside
			if i == 0 || t.level == toy.Twisted && metres > r.gapFrom-rowSpacing/2 {
				across = side * 1.5 // these come without a lean, and show the way to the rest
			}
			t.Near.PutAt(stage.Bit, spot.Place(across, roofHeight, 0))
		}
		side = -side
	}
	bugs := int(t.level) + 1
	for i := range bugs {
		spot := t.line.spot(r.from + (r.to-r.from)*(float32(i)+1.6)/float32(bugs+1))
		t.litter = append(t.litter, spot.Place(float32((i+index)%2*2-1)*litterAside, litterHeight, 0))
	}
	t.flocks = append(t.flocks, r.from+0.36*(r.to-r.from))
	for metres := r.from + sideSpacing*0.6; metres < r.to-sideSpacing/2; metres += sideSpacing {
		t.addSides(t.line.spot(metres), deckWidth)
	}
}

func (t *Task) addSides(middle space.Spot, width float32) {
	mesh.Pair(func(side float32) {
		t.Sides = append(t.Sides, middle.Moved(side*(width/2+sideRoom), 0, 0).Turned(-90*side))
	})
}

func (t *Task) layYard(p *stage.Plan) {
	const inset = 5
	floor := p.Apart(strip(p.Spot, float32(t.level.Choices())*stopPitch+yardMargin, yardLength, 0, 0))
	p.Spot = floor.Spot(0, yardLength/2)
	t.line.add(floor.Shape, yard)
	t.Yards = append(t.Yards, floor)
	for _, along := range [...]float32{inset - yardLength/2, 0, yardLength/2 - inset} {
		t.addSides(floor.Spot(0, along), floor.Width)
	}
	t.Near.PutAt(stage.Bit, floor.Place(0, yardLength/2).Add(space.Up(roofHeight)))
}

// layFarStation links the two stations both ways, from berth to berth.
func (t *Task) layFarStation(p *stage.Plan) {
	t.Far = p.Ride(p.Spot).Path(stationWidth, stationLength)
	t.line.add(t.Far.Shape, station)
	out := t.Near.Links[len(t.Near.Links)-1]
	out.Out, out.In, out.Yaw = t.line.spot(t.berth(-1)).At, t.line.spot(t.berth(1)).At, t.Near.Middle().Yaw
	back := &stage.Link{
		From: t.Far, To: t.Near, Kind: stage.Ride, Out: out.In, In: out.Out,
		Yaw: t.Far.Middle().Turned(180).Yaw, Width: out.Width, IsBack: true,
	}
	t.Far.Links, p.Stage.Links = append(t.Far.Links, back), append(p.Stage.Links, back)
}

// berth returns how far along the line the tram waits at the far end, for 1, or at the near one, for −1.
func (t *Task) berth(end float32) float32 {
	return t.line.length/2 + end*(t.line.length/2-stationLength+berthInset)
}

// strip returns a floor's shape that starts at a spot.
func strip(from space.Spot, width, length, rise float32, bend space.Angle) space.Shape {
	shape := space.Slab(from, width, length, stage.FloorThickness)
	shape.Rise, shape.Bend = rise, bend
	middle := shape.Spot(0, length/2)
	middle.At[1] = from.At[1] + rise/2
	return shape.Put(middle)
}

// bends shares a turn and the swerve among the pieces.
func (s runShape) bends(turn space.Angle) []space.Angle {
	// A slighter bend has a radius too great for float32, and is left to the next piece.
	const slightest = 0.01
	bends := make([]space.Angle, len(s.heights)-1)
	var laid space.Angle
	for i := range bends {
		share := float32(i+1) / float32(len(bends))
		bend := turn*share + s.swerve*model.Wave(share) - laid
		if space.Abs(bend) > slightest {
			bends[i] = bend
			laid += bend
		}
	}
	return bends
}

// chordOf returns the distance between the ends of some bends that are each a metre long.
func chordOf(bends []space.Angle) float32 {
	var end space.Spot
	for _, bend := range bends {
		piece := strip(end, 1, 1, 0, bend)
		end = piece.Spot(0, 0.5)
	}
	return end.At.Len()
}
