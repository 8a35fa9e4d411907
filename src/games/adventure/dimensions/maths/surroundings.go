package maths

import (
	"math/rand/v2"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// tankMargin is how far a tank reaches beyond its steps, in metres.
const tankMargin = 10.5

// border is what stands beside the way in a zone.
type border struct {
	// every is the metres between props, out how far their middles are from a floor, and drop how far below it.
	every, out, drop float32
	props            []*stage.Prop
}

// lineTheWay puts each zone's scenery beside its floors, wherever the plan has left room.
func lineTheWay(p *stage.Plan) {
	borders := map[*stage.Zone]border{
		graphPlains:   {19, 5.5, 1.2, []*stage.Prop{tree, tree, windmill, tree, liveChart}},
		solidValley:   {10.5, stackWidth, 0, []*stage.Prop{lowStack, tallStack, lowStack}},
		abacusHeights: {14, 5.5, 0, []*stage.Prop{abacus, beadSpike, beadSpike}},
	}
	placed := 0
	for _, floor := range p.Stage.Floors {
		if floor.IsHidden || floor.Area.Index == 0 || floor.Area == p.Stage.Last() {
			continue
		}
		border := borders[floor.Area.Zone]
		out := border.out
		if floor.IsLoose {
			out += tankMargin
		}
		for _, spot := range spotsBeside(floor, out, border.every) {
			if fromFloors(p.Stage, spot.At) < border.out-0.5 || fromScenery(p.Stage, spot.At) < 0.55*border.every+2 {
				continue
			}
			prop := border.props[placed%len(border.props)]
			if hidesLandmark(p.Stage, spot.At) && floor.Area.Zone == graphPlains {
				prop = tree
			}
			spot = spot.Moved(0, -border.drop, 0)
			if prop == tree || prop == windmill {
				standOnKnoll(p, prop, spot)
			} else {
				p.Scenery(prop, spot, 1)
			}
			placed++
		}
	}
}

// standOnKnoll stands a prop on a knoll, which is lowered until no floor laid so far cuts through it or lies in its shade.
func standOnKnoll(p *stage.Plan, prop *stage.Prop, spot space.Spot) {
	for _, floor := range p.Stage.Floors {
		if distance, top := floor.Measure(spot.At); distance < knollFoot {
			spot.At[1] = min(spot.At[1], top)
		}
	}
	p.Scenery(knoll, spot, 1)
	p.Scenery(prop, spot, 1)
}

// spotsBeside returns spots that are some way out from a floor, about every so many metres. They face whoever comes.
func spotsBeside(floor *stage.Floor, out, every float32) (spots []space.Spot) {
	const inward = 35 // degrees
	reach := floor.Width/2 + out
	if floor.IsRound {
		count := int(4 * space.QuarterTurn * reach / every)
		for i := range count {
			spots = append(spots, floor.Middle().Turned(360*(float32(i)+0.5)/float32(count)).Moved(0, 0, -reach))
		}
		return spots
	}
	count := max(int(floor.Length/every+0.5), 1)
	for i := range count {
		along := ((float32(i)+0.5)/float32(count) - 0.5) * floor.Length
		mesh.Pair(func(side float32) { spots = append(spots, floor.Spot(side*reach, along).Turned(180+side*inward)) })
	}
	return spots
}

// fillTheDistance stands hills, buttes and towers on the grid, each in the look of the nearest zone.
func fillTheDistance(p *stage.Plan) {
	const cell, reach, near, far = 33, 14, 19, 48
	rng := game.Seed(1).Stream(1)
	for x := -reach / 2; x <= reach/2; x++ {
		for z := range reach {
			at := vec{(float32(x) + kit.Between(rng, -0.3, 0.3)) * cell, gridLevel, (float32(z) + kit.Between(rng, -0.3, 0.3)) * cell}
			room := fromFloors(p.Stage, at)
			if room > near && room < far && fromScenery(p.Stage, at) > 12 && space.Apart(at, p.Stage.Landmark) > circleRadius+10 {
				standFar(p, rng, space.Spot{At: at})
			}
		}
	}
}

func standFar(p *stage.Plan, rng *rand.Rand, spot space.Spot) {
	floor := nearestFloor(p.Stage, spot.At)
	level := spot.Moved(0, floor.At[1]-gridLevel, 0)
	switch zone := floor.Area.Zone; {
	case zone == abacusHeights && rng.IntN(3) > 0:
		p.Scenery(kit.OneOf(rng, constellations...), level.Moved(0, kit.Between(rng, 4, 8), 0).Facing(floor.At), 1)
	case zone == abacusHeights:
		p.Scenery(wireTower, spot.Turned(kit.Between(rng, 0, 90)), 1)
	case zone == solidValley && !hidesLandmark(p.Stage, spot.At):
		p.Scenery(butte, spot.Turned(kit.Between(rng, 0, 360)), kit.Between(rng, 0.8, 1.2))
	case zone == solidValley:
		p.Scenery(butte, spot, 0.6)
	case rng.IntN(3) == 0:
		p.Scenery(sineRidge, spot.Facing(floor.At), 1)
	default:
		p.Scenery(bareHill, spot.Moved(0, kit.Between(rng, 10, 16), 0), 1)
	}
}

// hidesLandmark reports whether something tall at a point would spoil the first view of the compasses.
func hidesLandmark(s *stage.Stage, at vec) bool {
	const sightLine = 0.2
	return space.Abs(space.Turn(space.YawOf(at), space.YawOf(s.Landmark))) < sightLine
}

// outside returns how far a point is from a floor, heights aside. A loose step stands for the tank round it.
func outside(floor *stage.Floor, at vec) float32 {
	here, _ := floor.Measure(at)
	there, _ := floor.Measure(at.Sub(floor.Travel))
	if floor.IsLoose {
		return here - tankMargin
	}
	return min(here, there)
}

func nearestFloor(s *stage.Stage, at vec) (nearest *stage.Floor) {
	least := float32(1e9)
	for _, floor := range s.Floors {
		if distance := outside(floor, at); distance < least {
			nearest, least = floor, distance
		}
	}
	return nearest
}

func fromFloors(s *stage.Stage, at vec) float32 { return outside(nearestFloor(s, at), at) }

// fromScenery returns how far a point is from the nearest prop that stands on no floor, or spans one.
func fromScenery(s *stage.Stage, at vec) float32 {
	least := float32(1e9)
	for i := range s.Props {
		placed := &s.Props[i]
		if placed.Floor == nil || placed.Prop == protractorArch || placed.Prop == solidArch {
			least = min(least, space.Apart(at, placed.At))
		}
	}
	return least
}
