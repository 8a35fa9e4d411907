package tram

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// leapHeight is how far above a gap's middle the tram flies, in metres.
const leapHeight = 1.7

// line is the middle of the rails, from end to end. A place on it is named by its metres from the start.
type line struct {
	pieces []piece
	runs   []*run
	length float32
}

type pieceKind uint8

const (
	station pieceKind = iota
	deck
	gap
	yard
)

type piece struct {
	space.Shape
	kind pieceKind
	from float32
	// rails is nil for a yard, whose tracks depend on its question.
	rails func() *draw.Mesh
}

// run is the line between two junctions. It has no gap if that ends where it starts.
type run struct{ from, to, gapFrom, gapTo float32 }

func (l *line) add(shape space.Shape, kind pieceKind) {
	each := piece{Shape: shape, kind: kind, from: l.length}
	if kind != yard {
		each.rails = l.lazyRails(len(l.pieces))
	}
	l.pieces = append(l.pieces, each)
	l.length += shape.Length
}

func (l *line) pieceAt(metres float32) *piece {
	index := len(l.pieces) - 1
	for index > 0 && l.pieces[index].from > metres {
		index--
	}
	return &l.pieces[index]
}

// spot follows the leap over a gap, and goes on past both ends.
func (l *line) spot(metres float32) space.Spot {
	each := l.pieceAt(metres)
	spot := each.Spot(0, metres-each.from-each.Length/2)
	for _, r := range l.runs {
		if metres > r.gapFrom && metres < r.gapTo {
			spot.At[1] += leapHeight * hump((metres-r.gapFrom)/(r.gapTo-r.gapFrom))
		}
	}
	return spot
}

// hump rises from 0 to 1 and falls back, as a share goes from 0 to 1.
func hump(share float32) float32 { return max(4*share*(1-share), 0) }

// stopAcross returns how far one of a junction's stops is to the right of its middle.
func stopAcross(stop, stops int) float32 { return (float32(stop) - float32(stops-1)/2) * stopPitch }

// fan returns the share of the way out to its stop that a track is, some metres along a junction.
// Points curve away gently, and a turntable's tracks leave it straight.
func fan(level toy.Level, along float32) float32 {
	const spokeSlope = 1.2
	if along > mergeAt {
		return 1 - space.Smooth((along-mergeAt)/(yardLength-mergeAt))
	}
	share := min(max((along-signalAt)/(stopAt-signalAt), 0), 1)
	if level == toy.Twisted {
		return space.Smooth(share) + spokeSlope*share*(1-share)*(1-share)
	}
	return space.Smooth(share)
}
