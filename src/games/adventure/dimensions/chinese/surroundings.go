package chinese

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// onRiver returns the spot on the water under another.
func onRiver(spot space.Spot) space.Spot {
	spot.At[1] = riverLevel
	return spot
}

// plantBanks puts each zone's trees along the way, wherever the plan has left room.
func plantBanks(p *stage.Plan) {
	const gap, drop = 0.3, 0.7
	plantings := map[*stage.Zone]struct {
		every float32
		banks []*stage.Prop
	}{
		lanternLane:  {20, []*stage.Prop{willowBank, blossomBank, blossomBank}},
		bambooGrove:  {10, []*stage.Prop{bambooBank}},
		inkMountains: {20, []*stage.Prop{pineBank, pineBank, blossomBank}},
	}
	rng := game.Seed(1).Stream(1)
	for _, floor := range p.Stage.Floors {
		if !hasBanks(p.Stage, floor) {
			continue
		}
		planting := plantings[floor.Area.Zone]
		for _, spot := range spotsBeside(floor, bankRadius+gap, planting.every) {
			if roomAt(p.Stage, spot.At) >= bankRadius {
				p.Scenery(kit.OneOf(rng, planting.banks...), spot.Moved(0, -drop, 0), 1)
			}
		}
	}
}

// hasBanks is false for bridges and ledges, and where a tree would be in the way of the first picture or the Dragon.
func hasBanks(s *stage.Stage, floor *stage.Floor) bool {
	isOverWater := slices.Contains([]*stage.Surface{boulder, redBridge, ledge}, floor.Surface)
	return floor.IsSteady() && !floor.IsHidden && !isOverWater && floor != s.Floors[0] && floor.Area != s.Last()
}

// spotsBeside returns spots that are some way out from a floor's sides or rim, about every so many metres.
func spotsBeside(floor *stage.Floor, out, every float32) (spots []space.Spot) {
	reach := floor.Width/2 + out
	if floor.IsRound {
		count := int(4 * space.QuarterTurn * reach / every)
		for i := range count {
			spots = append(spots, floor.Middle().Turned(360*(float32(i)+0.5)/float32(count)).Moved(0, 0, reach))
		}
		return spots
	}
	count := int(floor.Length/every + 0.6)
	for i := range count {
		along := ((float32(i)+0.5)/float32(count) - 0.5) * floor.Length
		spots = append(spots, floor.Spot(-reach, along), floor.Spot(reach, along))
	}
	return spots
}

// fillRiver fills the middle distance with peaks, islands and boats, and leaves the first view of the pagoda open.
func fillRiver(p *stage.Plan) {
	const cell, reach = 31, 12
	rng := game.Seed(1).Stream(2)
	for x := -reach; x <= reach; x++ {
		for z := -2; z <= reach; z++ {
			at := vec{(float32(x) + kit.Between(rng, -0.3, 0.3)) * cell, riverLevel, (float32(z) + kit.Between(rng, -0.3, 0.3)) * cell}
			standInRiver(p, rng, space.Spot{At: at}.Turned(kit.Between(rng, 0, 360)))
		}
	}
}

func standInRiver(p *stage.Plan, rng *rand.Rand, spot space.Spot) {
	const near, middle, far, sightLine = 11, 20, 55, 0.3
	room := roomAt(p.Stage, spot.At)
	hidesPagoda := space.Abs(space.Turn(space.YawOf(spot.At), space.YawOf(p.Stage.Landmark))) < sightLine && spot.At.Len() < 180
	switch {
	case room < near || fromFloors(p.Stage, spot.At) > far:
	case room < middle || hidesPagoda:
		p.Scenery(kit.OneOf(rng, junk, shrineIsle, skyLanterns, skyLanterns), spot, 1)
	case rng.IntN(4) == 0:
		p.Scenery(kit.OneOf(rng, cranes, mist), spot.Moved(0, kit.Between(rng, 14, 22), 0), 1)
	default:
		p.Scenery(karst, spot, kit.Between(rng, 0.9, 1.5))
	}
}

// fromFloors returns how far a point is from the nearest floor, wherever that travels, heights aside.
func fromFloors(s *stage.Stage, at vec) float32 {
	least := float32(1e9)
	for _, floor := range s.Floors {
		here, _ := floor.Measure(at)
		there, _ := floor.Measure(at.Sub(floor.Travel))
		least = min(least, here, there)
	}
	return least
}

// roomAt returns how far a point is from the nearest floor or large prop, heights aside.
func roomAt(s *stage.Stage, at vec) float32 {
	least := fromFloors(s, at)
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
	case summit:
		return spiralRadius - 4
	case pagodaPeak:
		return 16
	case temple, waterfall:
		return 10
	case moonGate, archway, inkPeak:
		return 7
	case koiPond, teaPavilion:
		return 5
	case shophouse, flatHouse, inkBrush, hangingScroll, junk, bambooBank, blossomBank, pineBank, willowBank:
		return 3
	default:
		return 0
	}
}
