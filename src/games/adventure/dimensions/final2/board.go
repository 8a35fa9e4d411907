package final2

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// deskLevel is the height of the computer's desktop, in metres.
const deskLevel = 7

// centre is the middle of the map, and of the computer's desktop.
var centre = vec{27, deskLevel, 250}

// The headings that steer takes, in degrees to the right of the way to the Core.
const (
	inward = 0
	round  = -90
)

// steer lays the bend after which the way heads that many degrees to the right of the Core.
func steer(p *stage.Plan, width, radius, heading, rise float32) *stage.Floor {
	const refinements = 12
	var turn space.Angle
	for range refinements {
		way := space.Heading(space.Abs(turn))
		side := radius
		if turn < 0 {
			side = -radius
		}
		end := p.Place(side*(1-way[2]), 0, radius*way[0])
		turn = space.Turn(p.Yaw, space.YawOf(centre.Sub(end))+mgl32.DegToRad(heading))
	}
	return p.Bend(width, radius, mgl32.RadToDeg(turn), rise)
}

// board is the motherboard under the way, and what room on it is taken.
type board struct {
	plan  *stage.Plan
	taken []clearing
}

type clearing struct {
	at     vec
	radius float32
}

func (b *board) keepClear(at vec, radius float32) { b.taken = append(b.taken, clearing{at, radius}) }

// stand puts a prop on the board, under a spot.
func (b *board) stand(prop *stage.Prop, spot space.Spot, scale float32) {
	const footprint = 5
	spot.At[1] = boardLevel
	b.plan.Scenery(prop, spot, scale)
	b.keepClear(spot.At, footprint*scale)
}

// flank stands a prop on each side of a floor, that far out from its edges.
func (b *board) flank(floor *stage.Floor, prop *stage.Prop, out, along, scale float32) {
	b.stand(prop, floor.Spot(-floor.Width/2-out, along), scale)
	b.stand(prop, floor.Spot(floor.Width/2+out, along), scale)
}

// show floats a memory at a spot, facing a point.
func (b *board) show(memory *stage.Prop, spot space.Spot, toward vec, scale float32) {
	const height = 2.9
	b.plan.Scenery(memory, spot.Moved(0, height*scale, 0).Facing(toward), scale)
	b.keepClear(spot.At, 3*scale)
}

// nearest returns the floor that is nearest to a point, and how far it is, heights aside.
func (b *board) nearest(at vec) (floor *stage.Floor, least float32) {
	for _, each := range b.plan.Stage.Floors {
		outside, _ := each.Measure(at)
		if floor == nil || outside < least {
			floor, least = each, outside
		}
	}
	return floor, least
}

// fill builds the city wherever the plan has left room, each part in the manner of the zone beside it.
func (b *board) fill() {
	const cell, reach, jitter = 19, 16, 0.2
	rng := game.Seed(1).Stream(1)
	for x := -reach; x <= reach; x++ {
		for z := -reach; z <= reach; z++ {
			at := vec{(float32(x) + kit.Between(rng, -jitter, jitter)) * cell, 0, (float32(z) + kit.Between(rng, -jitter, jitter)) * cell}.Add(centre)
			at[1] = boardLevel
			b.build(rng, space.Spot{At: at}.Turned(90*float32(rng.IntN(4))))
		}
	}
}

func (b *board) build(rng *rand.Rand, spot space.Spot) {
	const near, middle, far, sightLine = 8.5, 26, 54, 0.16
	floor, away := b.nearest(spot.At)
	room := away
	for _, taken := range b.taken {
		room = min(room, space.Apart(spot.At, taken.at)-taken.radius)
	}
	hidesCore := space.Abs(space.Turn(space.YawOf(spot.At), space.YawOf(centre))) < sightLine && spot.At[2] < centre[2]
	put := func(scale float32, props ...*stage.Prop) { b.plan.Scenery(kit.OneOf(rng, props...), spot, scale) }
	scale := kit.Between(rng, 0.85, 1.1)
	if away > middle {
		scale = kit.Between(rng, 1.1, 1.6)
	}
	switch {
	case away > far:
	case room < near*scale || away > middle && rng.IntN(5) < 2:
		put(1, traces)
	case hidesCore:
		put(1, chipHall)
	case floor.Area.Zone == dataBus:
		put(scale, kit.OneOf(rng, towers...), kit.OneOf(rng, towers...), kit.OneOf(rng, towers...), chipHall, coil)
	case floor.Area.Zone == memoryBanks:
		put(min(scale, 1.2), memoryStick, memoryStick, violetTower, fan, chipHall)
	default:
		put(scale, heatSink, heatSink, heatSink, tealTower, blueTower, coil)
	}
}
