package tram

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
)

// DownhillFall is how many metres each run of a downhill line falls.
const DownhillFall = 8

// downhillHeights replace those of a Twisted run: a hump, a long swoop, and the same leap.
var downhillHeights = []float32{0, 0.3, 1.4, 2.6, 3, 2, 0, -2.1, -4.2, -6.2, -7.3, -7.1, -6, -6.3, -6.8, -7.6, -DownhillFall}

// LayDownhill is Lay for a Twisted line whose runs each fall by DownhillFall.
func LayDownhill(p *stage.Plan, name stage.AreaName, questions int, turns ...float32) Route {
	p.Area(name)
	t := &Task{level: toy.Twisted}
	t.Near = p.Path(stationWidth, stationLength)
	t.line.add(t.Near.Shape, station)
	for i := range questions + 1 {
		var turn float32
		if i < len(turns) {
			turn = turns[i]
		}
		t.layFall(p, turn, i)
		if i < questions {
			t.layYard(p)
		}
	}
	t.layFarStation(p)
	p.Task(t)
	return t.Route
}

func (t *Task) layFall(p *stage.Plan, degrees float32, index int) {
	shape := runShapes[toy.Twisted]
	if degrees > 0 {
		shape.swerve = -shape.swerve
	}
	bends := shape.bends(mgl32.DegToRad(degrees))
	each := shape.span / chordOf(bends)
	r := &run{from: t.line.length}
	for i, bend := range bends {
		piece := strip(p.Spot, deckWidth, each, downhillHeights[i+1]-downhillHeights[i], bend)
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
