// Package brush is the Chinese dimension's toy. Martin drags a giant brush over islands of paper,
// and answers by drawing a circle round a scroll. The right one paints a bridge to the next island.
package brush

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/mesh"
)

// The sizes of an island and its bridge, in metres.
const (
	islandLength, islandMargin  = 17, 3
	scrollPitch                 = 6
	readingDepth, rowDepth      = 3, 10.5
	bridgeWidth                 = 4.4
	landingWidth, landingLength = 7, 4
)

// bridgeShape is how a level's bridges go. Lengths are in metres.
type bridgeShape struct {
	// span is the straight distance between its ends, and rise how much higher the far one is.
	span, rise float32
	// arch lifts its middle, and swoop lifts its first half and lowers its second.
	arch, swoop float32
	// swerve is how far it heads off its course and back.
	swerve space.Angle
	floors int
}

var bridgeShapes = [...]bridgeShape{
	toy.Shown:   {span: 16, arch: 1.2, swerve: 0.3, floors: 6},
	toy.Grown:   {span: 20, rise: 3, arch: 0.8, swerve: 0.4, floors: 8},
	toy.Twisted: {span: 36, rise: 2, arch: 0.8, swoop: 2, swerve: 0.65, floors: 12},
}

// Task is a row of islands, each with a question and a bridge.
type Task struct {
	level   toy.Level
	islands []*island
}

// island is a sheet of paper, and the bridge that leaves it.
type island struct {
	paper *stage.Floor
	// entry is the middle of its near edge.
	entry  space.Spot
	bridge *stroke
}

// Lay adds an area with an island and a bridge for each question, and then a landing, at whose far
// edge it leaves the plan. It returns the islands. Nothing should stand on them,
// and nothing over 3 m tall on the 12 m before the first, where the camera is while he reads.
//
// An island is 17 m long, and is entered and left at the middle of its ends. The floor before the
// first should not be round, as the corners between the two would not be drawn. Each bridge turns by
// one of turns, in degrees to the right and 90 at most, or goes straight on. It ends span metres
// from its start, in the direction of half its turn, and its middle swerves up to bulge metres to
// either side of that line. The landing is 7 m wide and 4 m long, in the zone's ground.
//
//	level    island's width  span  rise  bulge  straight length for n questions
//	Shown    21              16    0     5      33n + 4
//	Grown    27              20    3     5      37n + 4
//	Twisted  27              36    2     9      53n + 4
func Lay(p *stage.Plan, name stage.AreaName, level toy.Level, questions int, turns ...float32) []*stage.Floor {
	p.Area(name)
	task := &Task{level: level}
	var papers []*stage.Floor
	for i := range questions {
		var turn float32
		if i < len(turns) {
			turn = turns[i]
		}
		next := &island{entry: p.Spot}
		next.paper = p.Path(islandWidth(level), islandLength).Looks(nil)
		mesh.Pair(func(side float32) {
			next.paper.Add(&Blot{next.entry.Moved(side*(next.paper.Width/2-blotInset), 0, blotDepth)})
		})
		next.bridge = layBridge(p, bridgeShapes[level], turn, i)
		task.islands, papers = append(task.islands, next), append(papers, next.paper)
	}
	p.Path(landingWidth, landingLength)
	p.Task(task)
	return papers
}

func islandWidth(level toy.Level) float32 { return float32(level.Choices())*scrollPitch + islandMargin }

// Census implements stage.Task.
func (t *Task) Census() stage.Census { return stage.Census{Questions: len(t.islands)} }

// layBridge sets off toward the side that it turns to. Straight ones take each side in turn.
func layBridge(p *stage.Plan, shape bridgeShape, degrees float32, index int) *stroke {
	if degrees < 0 || degrees == 0 && index%2 == 1 {
		shape.swerve = -shape.swerve
	}
	bends := shape.bends(mgl32.DegToRad(degrees))
	length := shape.span / chordOf(bends)
	bridge := &stroke{length: length * float32(len(bends))}
	for i, bend := range bends {
		rise := shape.height(float32(i+1)/float32(len(bends))) - shape.height(float32(i)/float32(len(bends)))
		var floor *stage.Floor
		if bend == 0 {
			floor = p.Ramp(bridgeWidth, length, rise)
		} else {
			floor = p.Bend(bridgeWidth, length/space.Abs(bend), mgl32.RadToDeg(bend), rise)
		}
		floor.IsLoose = true
		bridge.floors = append(bridge.floors, floor.Looks(nil).Put(stage.Bit, 0, 0))
	}
	bridge.slices = bridge.lazySlices()
	return bridge
}

// bends shares a turn and the swerve among the floors.
func (s bridgeShape) bends(turn space.Angle) []space.Angle {
	// A slighter bend has a radius too great for float32, and is left to the next floor.
	const slightest = 0.01
	bends := make([]space.Angle, s.floors)
	var laid space.Angle
	for i := range bends {
		share := float32(i+1) / float32(s.floors)
		bend := turn*share + s.swerve*sine(2*share) - laid
		if space.Abs(bend) > slightest {
			bends[i] = bend
			laid += bend
		}
	}
	return bends
}

// height returns how far above its start a bridge is, a share of the way along.
func (s bridgeShape) height(share float32) float32 {
	return s.rise*space.Smooth(share) + sine(share)*(s.arch*sine(share)+s.swoop*sine(2*share))
}

// chordOf returns the distance between the ends of some bends that are each a metre long.
func chordOf(bends []space.Angle) float32 {
	var end space.Spot
	for _, bend := range bends {
		shape := space.Slab(end, 1, 1, 1)
		shape.Bend = bend
		end = shape.Spot(0, 1)
	}
	return end.At.Len()
}

// sine returns that of some half turns.
func sine(halfTurns float32) float32 { return float32(math.Sin(math.Pi * float64(halfTurns))) }

// stroke is the line of a bridge, over floors of one length.
type stroke struct {
	floors []*stage.Floor
	length float32
	slices func() []slice
}

// spot returns a point of its top, that many metres from its start. It goes on past both ends.
func (s *stroke) spot(across, metres float32) space.Spot {
	each := s.floors[0].Length
	index := min(max(int(metres/each), 0), len(s.floors)-1)
	return s.floors[index].Spot(across, metres-(float32(index)+0.5)*each)
}

// metresTo returns how far along it a point of one of its floors is. It reports false for any other floor.
func (s *stroke) metresTo(floor *stage.Floor, at space.Vec) (metres float32, isOn bool) {
	index := floor.Index - s.floors[0].Index
	if index < 0 || index >= len(s.floors) {
		return 0, false
	}
	_, along := floor.Local(at)
	return (float32(index)+0.5)*floor.Length + along, true
}

// reading returns where Martin stands to read.
func (i *island) reading() space.Spot { return i.entry.Moved(0, 0, readingDepth) }

// foot returns where he stands to cross.
func (i *island) foot() space.Spot { return i.entry.Moved(0, 0, islandLength-2) }
