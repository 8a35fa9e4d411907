package english

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/plane"
	"compuclick/src/games/adventure/tasks/toy"
)

// room is a plan that knows what space is left for the giant's things.
type room struct {
	*stage.Plan
	taken   []circle
	flights []flight
	// desk is the desk's top, once it is placed.
	desk space.Shape
}

type circle struct {
	middle vec
	radius float32
}

// flight is spots along a plane's way.
type flight struct {
	zone  *stage.Zone
	spots []space.Spot
}

// airway is the room to leave on each side of a flight, in metres.
const airway = 15

// fly lays a flight with a question for each turn, and notes its way.
func (p *room) fly(name stage.AreaName, level toy.Level, turns ...float32) (launch, landing *stage.Floor) {
	const leg, spacing = 44, 11
	launch, landing = plane.Lay(p.Plan, name, level, len(turns), turns...)
	way := flight{zone: launch.Area.Zone}
	at, rise := launch.Spot(0, launch.Length/2), (landing.At[1]-launch.At[1])/float32(len(turns))
	for _, turn := range turns {
		at = at.Turned(turn / 2)
		for range leg / spacing {
			at = at.Moved(0, rise*spacing/leg, spacing)
			way.spots = append(way.spots, at)
		}
		at = at.Turned(turn / 2)
	}
	for range int(space.Apart(at.At, landing.At) / spacing) {
		at = at.Moved(0, 0, spacing)
		way.spots = append(way.spots, at)
	}
	p.flights = append(p.flights, way)
	return launch, landing
}

// isOverDesk reports whether a point is over the desk, by some margin.
func (p *room) isOverDesk(at vec, margin float32) bool {
	return p.desk.Width > 0 && p.desk.Under(at, -margin)
}

// stand puts a large prop on the desk or the giant's floor, under a spot.
func (p *room) stand(prop *stage.Prop, spot space.Spot, scale float32) {
	const radius = 5
	spot.At[1] = floorLevel
	if p.isOverDesk(spot.At, 0) {
		spot.At[1] = p.desk.At[1] - 0.3
	}
	p.Scenery(prop, spot, scale)
	p.taken = append(p.taken, circle{spot.At, radius})
}

// support holds a floor up with stacks of books.
func (p *room) support(floor *stage.Floor, scale float32) {
	const height = 16
	for spot := floor.Middle().Moved(0, -3, 0); spot.At[1] > floorLevel; {
		spot = spot.Moved(0, -height*scale, 0)
		p.Scenery(bookStack, spot, scale)
	}
}

// nearest returns the floor that is nearest to a point, and how far it is, heights aside.
func (p *room) nearest(at vec) (found *stage.Floor, least float32) {
	for _, floor := range p.Stage.Floors {
		outside, _ := floor.Measure(at)
		if found == nil || outside < least {
			found, least = floor, outside
		}
	}
	return found, least
}

// spaceAt returns how far a point is from any floor, airway or large prop, heights aside.
func (p *room) spaceAt(at vec) float32 {
	_, least := p.nearest(at)
	for _, each := range p.taken {
		least = min(least, space.Apart(at, each.middle)-each.radius)
	}
	for _, way := range p.flights {
		for _, spot := range way.spots {
			least = min(least, space.Apart(at, spot.At)-airway)
		}
	}
	return least
}

// hidesLamp reports whether something tall at a point would be before the tower in the first picture.
func (p *room) hidesLamp(at vec) bool {
	const sightLine = 0.18
	return space.Abs(space.Turn(space.YawOf(at), space.YawOf(p.Stage.Landmark))) < sightLine && at[2] < p.Stage.Landmark[2]
}

// isByPlayroom reports whether a bookcase at a point would take the playroom's sun.
func (p *room) isByPlayroom(at vec) bool {
	const shadow = 24
	return slices.ContainsFunc(p.Stage.Floors, func(floor *stage.Floor) bool {
		outside, _ := floor.Measure(at)
		return floor.Area.Zone == alphabetBlocks && outside < shadow
	})
}

// furnish fills the room round the way.
func furnish(p *room) {
	rng := game.Seed(2).Stream(1)
	placeDesk(p)
	for _, way := range p.flights {
		flank(p, rng, way)
	}
	const cell, columns, rows = matTile, 30, 36
	for i := range columns * rows {
		at := vec{float32(i%columns-17) * cell, floorLevel + 1, float32(i/columns-4) * cell}
		floor, distance := p.nearest(at)
		switch {
		case floor.Area.Zone == alphabetBlocks && distance < 50:
			p.Scenery(foamTile, space.Spot{At: at}.Turned(90*float32(rng.IntN(2))-90), 1)
		case p.spaceAt(at) < 34 && !p.isOverDesk(at, cell):
			p.Scenery(carpetTile, space.Spot{At: at}, 1)
		}
		at = at.Add(vec{kit.Between(rng, -4, 4), 0, kit.Between(rng, -4, 4)})
		if distance < kit.Between(rng, 12, 34) || p.isOverDesk(at, 0) && rng.IntN(3) > 0 {
			fill(p, rng, space.Spot{At: at}.Facing(floor.At), floor)
		}
	}
}

// placeDesk puts the desk under the floors from the last landing in the library to the last launch.
func placeDesk(p *room) {
	const margin, drop = 24, 5.3
	first, last := p.Stage.Area("pencils"), p.Stage.Area("desk-edge")
	low, high := first.Start.At, first.Start.At
	for _, area := range p.Stage.Areas[first.Index : last.Index+1] {
		for _, floor := range area.Floors {
			for axis, x := range floor.At {
				low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
			}
		}
	}
	top := space.Spot{At: space.Toward(low, high, 0.5)}
	top.At[1] = low[1] - drop
	p.desk = space.Slab(top, high[0]-low[0]+2*margin, high[2]-low[2]+2*margin, 1)
	p.Scenery(deskOf(p.desk.Width, p.desk.Length, top.At[1]-floorLevel), top, 1)
}

// flank stands things just outside a flight's airway, so that its speed is felt.
func flank(p *room, rng *rand.Rand, way flight) {
	const out, needed = airway + 6, 3.5
	for i, spot := range way.spots {
		if i%4 == 1 {
			p.Scenery(flyingBooks, spot.Moved(float32(i/4%2*2-1)*airway, 5, 0), flockScale)
		}
		for _, side := range [...]float32{-1, 1} {
			beside := spot.Moved(side*out, 0, 0).Turned(-side * 90)
			switch {
			case p.spaceAt(beside.At) < needed || p.hidesLamp(beside.At) || p.isOverDesk(beside.At, -6):
			case (i+int(side+1)/2)%2 == 0 && (way.zone != tallShelves || p.isByPlayroom(beside.At)):
			case way.zone == alphabetBlocks:
				p.stand(kit.OneOf(rng, blockTower, blockTower, brickCastle, stackingRings), beside, kit.Between(rng, 1, 1.3))
			case way.zone == tallShelves && p.isByPlayroom(beside.At):
				p.Scenery(balloons, beside.Moved(0, -20, 0), 3.4)
			case way.zone == tallShelves:
				p.bookcase(beside, 1+rng.IntN(2))
			default:
				p.stand(kit.OneOf(rng, candle, candle, pencilPot), beside, kit.Between(rng, 9, 13))
			}
		}
	}
}

// fill stands something that suits the nearest floor at a spot, if there is room.
func fill(p *room, rng *rand.Rand, spot space.Spot, floor *stage.Floor) {
	free := p.spaceAt(spot.At)
	switch {
	case free < 6 || p.hidesLamp(spot.At):
	case p.isOverDesk(spot.At, 5):
		if rng.IntN(4) == 0 {
			p.stand(looseSheet, spot, 1)
			return
		}
		p.stand(kit.OneOf(rng, inkBottle, pencilPot, teacup, candle, bookPile), spot, kit.Between(rng, 3.6, 4.8))
	case p.isOverDesk(spot.At, -7):
	case floor.Area.Zone == alphabetBlocks:
		p.stand(kit.OneOf(rng, blockTower, blockTower, brickCastle), spot.Turned(kit.Between(rng, -30, 30)), kit.Between(rng, 0.7, 1.05))
	case free > 13 && rng.IntN(2) == 0:
		p.stand(bookStack, spot, kit.Between(rng, 1, 1.2))
	}
}
