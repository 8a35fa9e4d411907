package social

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// raiseHills puts a hill under the park and its tram, as high as the floors allow.
func raiseHills(p *stage.Plan) {
	const spacing = 34
	last := p.Stage.Area("hill-line").Start.Place(0, 0, spacing/2) // its station is still in town
	for _, floor := range p.Stage.Floors {
		top := floor.At
		if floor.Area.Zone != hilltopPark || space.Apart(top, last) < spacing {
			continue
		}
		top[1] = highestHill(p.Stage, top)
		last = top
		if top[1] > seaLevel+4 {
			p.Scenery(hill, space.Spot{At: top}, 1)
		}
	}
}

// highestHill returns how high a hill at a place can be, and stay under every floor.
func highestHill(s *stage.Stage, at vec) float32 {
	const clearance = 1.6
	highest := float32(seaLevel + hillDepth)
	for _, floor := range s.Floors {
		outside, _ := floor.Measure(at)
		lowest := floor.At[1] - space.Abs(floor.Rise)/2
		highest = min(highest, lowest-clearance+max(outside-hillTop-2, 0)/hillSpread)
	}
	return highest
}

// plantPark stands trees beside the park's paths, and leaves the view from the summit open.
func plantPark(p *stage.Plan) {
	const out, every, room = 3.6, 11, 3.3
	rng := game.Seed(1).Stream(1)
	for _, name := range [...]stage.AreaName{"banyan-walk", "playground", "garden-gate"} {
		for _, floor := range p.Stage.Area(name).Floors {
			reach := floor.Width/2 + out
			count := int(floor.Length/every + 0.6)
			for i := range 2 * count {
				along := ((float32(i/2)+0.5)/float32(count) - 0.5) * floor.Length
				across := reach
				if floor.IsRound {
					across = space.Sqrt(reach*reach - along*along)
				}
				spot := floor.Spot(float32(i%2*2-1)*across, along)
				if fromFloors(p.Stage, spot.At) >= room {
					p.Scenery(kit.OneOf(rng, banyan, banyan, bauhinia), spot.Moved(0, -0.5, 0), 1)
				}
			}
		}
	}
}

// isles are where the towers stand that fill the view from the summit.
var isles = [...]vec{{52, seaLevel, 215}, {-105, seaLevel, 275}, {-92, seaLevel, 52}}

// fillHarbour puts boats inside the horseshoe, and the city and its hills outside.
func fillHarbour(p *stage.Plan) {
	const cell, reach = 30, 14
	rng := game.Seed(1).Stream(2)
	for _, at := range isles {
		p.Scenery(townIsle, space.Spot{At: at}, 1)
	}
	for x := -reach; x <= reach; x++ {
		for z := -2; z <= reach+4; z++ {
			at := vec{(float32(x) + kit.Between(rng, -0.15, 0.15)) * cell, seaLevel, (float32(z) + kit.Between(rng, -0.15, 0.15)) * cell}
			standInHarbour(p, rng, space.Spot{At: at})
		}
	}
	for _, name := range [...]stage.AreaName{"market", "hill-station", "banyan-walk"} {
		shore := onSea(p.Stage.Area(name).Start).Facing(p.Stage.Landmark)
		for fromFloors(p.Stage, shore.At) < 85 {
			shore = shore.Moved(0, 0, -10)
		}
		p.Scenery(farShore, shore, 1.3)
	}
}

func standInHarbour(p *stage.Plan, rng *rand.Rand, spot space.Spot) {
	const near, far, isleRoom, openStart = 22, 62, 34, 100
	floor, room := nearestFloor(p.Stage, spot.At)
	zone := floor.Area.Zone
	isNear := func(isle vec) bool { return space.Apart(spot.At, isle) < isleRoom }
	switch {
	case room < near || room > far || isNear(p.Stage.Landmark) || slices.ContainsFunc(isles[:], isNear):
	case isInBay(p.Stage, spot.At) || zone == oldPier || spot.At.Len() < openStart:
		if zone != hilltopPark || room > hillTop+hillDepth {
			p.Scenery(kit.OneOf(rng, junk, junk, junk, yacht, yacht, yacht, buoy, buoy, buoy, farFerry), spot.Turned(kit.Between(rng, 0, 360)), 1)
		}
	case zone != hilltopPark:
		p.Scenery(towerBlock, spot.Turned(90*float32(rng.IntN(4))), 1)
	case room > 36 && rng.IntN(2) == 0:
		spot.At[1] = min(highestHill(p.Stage, spot.At), floor.At[1]+kit.Between(rng, 2, 10))
		p.Scenery(hill, spot, 1)
	}
}

// isInBay reports whether a point is inside the horseshoe, by how far the way winds round it.
func isInBay(s *stage.Stage, at vec) bool {
	var wound space.Angle
	for i, floor := range s.Floors {
		next := s.Floors[(i+1)%len(s.Floors)]
		wound += space.Turn(space.YawOf(floor.At.Sub(at)), space.YawOf(next.At.Sub(at)))
	}
	return space.Abs(wound) > 2*space.QuarterTurn
}

// nearestFloor returns the floor nearest to a point and how far away it is, heights aside.
func nearestFloor(s *stage.Stage, at vec) (nearest *stage.Floor, away float32) {
	for _, floor := range s.Floors {
		outside, _ := floor.Measure(at)
		if nearest == nil || outside < away {
			nearest, away = floor, outside
		}
	}
	return nearest, away
}

func fromFloors(s *stage.Stage, at vec) float32 {
	_, away := nearestFloor(s, at)
	return away
}
