package prologue

import (
	"math/rand/v2"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// buildCity stands buildings and gardens wherever the plan has left room.
func buildCity(p *stage.Plan) {
	rng := game.Seed(1).Stream(1)
	for _, floor := range p.Stage.Floors {
		if floor.IsSteady() && !floor.IsHidden && floor.Area != p.Stage.Last() {
			flank(p, rng, floor)
		}
	}
	fillBlocks(p, rng)
}

// flank puts low roofs, or the campus's groves, on both sides of a floor.
func flank(p *stage.Plan, rng *rand.Rand, floor *stage.Floor) {
	const alley = 0.8
	prop, sink := neighbour, kit.Between(rng, 0.8, 2.5)
	switch floor.Area.Zone {
	case campus:
		prop, sink = grove, 0.6
	case governmentTower:
		return
	}
	radius := footprint(prop)
	for _, spot := range spotsBeside(floor, radius+alley, 4.4*radius) {
		if roomAt(p.Stage, spot.At) >= radius && !hidesTower(p.Stage, spot.At) {
			p.Scenery(prop, spot.Moved(0, -sink, 0), 1)
		}
	}
}

// spotsBeside returns spots that are some way out from a floor, about every so many metres.
func spotsBeside(floor *stage.Floor, out, every float32) (spots []space.Spot) {
	reach := floor.Width/2 + out
	if floor.IsRound {
		count := int(4 * space.QuarterTurn * reach / every)
		for i := range count {
			spots = append(spots, floor.Middle().Turned(360*(float32(i)+0.5)/float32(count)).Moved(0, 0, reach))
		}
		return spots
	}
	count := max(int(floor.Length/every+0.5), 1)
	for i := range count {
		along := ((float32(i)+0.5)/float32(count) - 0.5) * floor.Length
		spots = append(spots, floor.Spot(-reach, along), floor.Spot(reach, along))
	}
	return spots
}

// fillBlocks fills the middle distance, on a grid of streets.
func fillBlocks(p *stage.Plan, rng *rand.Rand) {
	const block, jitter, near, far = 24, 3, 9, 42
	for x := -7; x <= 10; x++ {
		for z := -2; z <= 15; z++ {
			at := vec{float32(x)*block + kit.Between(rng, -jitter, jitter), 0, float32(z)*block + kit.Between(rng, -jitter, jitter)}
			floor, distance := nearestFloor(p.Stage, at)
			if distance < far && distance > near+3 && roomAt(p.Stage, at) > near {
				standBuilding(p, rng, at, floor, distance)
			}
		}
	}
}

// standBuilding makes one taller the farther it is from the way, unless it would hide the Tower.
func standBuilding(p *stage.Plan, rng *rand.Rand, at vec, floor *stage.Floor, distance float32) {
	const takenWithin, roomForTaxis = 75, taxiRadius + 7
	at[1] = min(floor.At[1], 0) + kit.Between(rng, -9, 0) + 0.3*distance
	fromTower := space.Apart(at, p.Stage.Last().Floors[0].At)
	prop := kit.OneOf(rng, skyscraper, skyscraper, skyscraper, skyscraper, billboardTower, turbineTower, taxiRank)
	switch {
	case fromTower < takenWithin:
		prop = takenTower
	case prop == taxiRank && distance < roomForTaxis:
		prop = turbineTower
	}
	if hidesTower(p.Stage, at) {
		at[1] = kit.Between(rng, -11, -7)
	}
	p.Scenery(prop, space.Spot{At: at}.Turned(180), 1)
}

// hidesTower reports whether a place is between the start and the Tower.
func hidesTower(s *stage.Stage, at vec) bool {
	const opening = 0.13 // radians
	middle := s.Last().Floors[0].At
	right, _, ahead := space.Spot{}.Facing(middle).Local(at)
	return ahead > 45 && ahead < middle.Len() && space.Abs(right) < opening*ahead+buildingWidth/2
}

// nearestFloor leaves heights aside.
func nearestFloor(s *stage.Stage, at vec) (nearest *stage.Floor, distance float32) {
	for _, floor := range s.Floors {
		outside, _ := floor.Measure(at)
		if nearest == nil || outside < distance {
			nearest, distance = floor, outside
		}
	}
	return nearest, distance
}

// roomAt returns how far a point is from the nearest floor or large prop, heights aside.
func roomAt(s *stage.Stage, at vec) float32 {
	_, least := nearestFloor(s, at)
	for i := range s.Props {
		placed := &s.Props[i]
		if radius := footprint(placed.Prop); radius > 0 {
			least = min(least, space.Apart(at, placed.At)-radius)
		}
	}
	return least
}

// footprint returns the radius that a prop keeps others out of, or 0 for a small one.
func footprint(prop *stage.Prop) float32 {
	switch prop {
	case tower:
		return headRadius + 12
	case domedHall, grandstand:
		return hallRadius
	case neighbour, billboardTower, taxiRank, turbineTower:
		return 0.6 * buildingWidth
	case grove:
		return groveRadius
	default:
		return 0
	}
}
