package final1

import (
	"math/rand/v2"

	"compuclick/src/game"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// wreckage is what drifts beside a part of the way: small things near it, and large ones farther out.
type wreckage struct{ near, far []*stage.Prop }

// wreckageFrom gives the wreckage from an area on, until the next that it names.
var wreckageFrom = map[stage.AreaName]wreckage{
	"desktop":        {[]*stage.Prop{pixelTree, bambooBars, errorWindow, pixelTree, pixelStream, checkedBlocks}, []*stage.Prop{slicedPagoda, hangingHouse, errorCascade}},
	"loading-bar":    {[]*stage.Prop{giantFolder, errorWindow, pixelStream, checkedBlocks}, []*stage.Prop{errorCascade}},
	"torn-pages":     {[]*stage.Prop{letterBlocks, giantFolder, letterBlocks, pixelStream}, []*stage.Prop{slicedPencil, bookfall, slicedPencil}},
	"lost-and-found": {[]*stage.Prop{giantFolder, giantFolder, pixelStream}, []*stage.Prop{errorCascade}},
	"squared-paper":  {[]*stage.Prop{numberBlocks, checkedBlocks, numberBlocks, pixelStream}, []*stage.Prop{wireSolid, wireSolid, slicedPencil}},
	"spiral":         {[]*stage.Prop{giantFolder, errorWindow, pixelStream, letterBlocks, pixelTree, numberBlocks}, []*stage.Prop{hangingHouse, slippedTower}},
}

// The room that wreckage keeps, in metres.
const (
	nearRoom, farRoom = 4, 16
	// Bosses and the plane fly this far beyond their floors and their line of bits.
	bossRoom, flightRoom = 10, 13
	// A tank or a bridge reaches looseRoom beyond its loose floors.
	looseRoom = 9
	// A floor that is more than levelsApart above or below is not in the way.
	levelsApart = 20
)

// fillVoid hangs wreckage along the way, wherever the plan has left room.
func fillVoid(p *stage.Plan) {
	v := void{plan: p, rng: game.Seed(1).Stream(1)}
	var here wreckage
	for _, area := range p.Stage.Areas {
		next, changes := wreckageFrom[area.Name]
		if changes {
			here = next
		}
		for _, floor := range area.Floors {
			if floor.IsHidden || floor.IsLoose {
				continue
			}
			v.hang(here.far, spotsBeside(floor, farRoom+bossRoom+1, 36), farRoom, -5)
			v.hang(here.near, spotsBeside(floor, roomRound(floor)+nearRoom+1, 12), nearRoom, -0.5)
		}
	}
	v.lineFlight()
}

type void struct {
	plan *stage.Plan
	rng  *rand.Rand
	// hung counts the props, so that the kinds come in turn.
	hung int
}

// hang puts props at those of some spots that have room.
func (v *void) hang(props []*stage.Prop, spots []space.Spot, room, lift float32) {
	for _, spot := range spots {
		spot = spot.Moved(0, lift+kit.Between(v.rng, -1, 1), 0)
		spot.At[1] = max(spot.At[1], v.plan.Stage.Horizon.SeaLevel+1)
		if !hasRoom(v.plan.Stage, spot.At, room) {
			continue
		}
		v.hung++
		v.plan.Scenery(props[v.hung%len(props)], spot, 1)
	}
}

// lineFlight hangs things beside the plane's course, which its bits mark.
func (v *void) lineFlight() {
	const every = 4
	bits := flightBits(v.plan.Stage)
	for i := 0; i+1 < len(bits); i += every {
		way := space.Spot{At: bits[i]}.Facing(bits[i+1])
		out := float32(flightRoom + nearRoom + 4)
		sides := []space.Spot{way.Moved(-out, 0, 0).Turned(140), way.Moved(out, 0, 0).Turned(-140)}
		v.hang([]*stage.Prop{slicedPencil, letterBlocks, errorWindow}, sides, nearRoom+1, -2)
	}
}

func flightBits(s *stage.Stage) (bits []vec) {
	launch := s.Area("crumpled-plane").Floors[0]
	for _, item := range s.Items {
		if item.Floor == launch && space.Apart(item.At, launch.At) > launch.Length {
			bits = append(bits, item.At)
		}
	}
	return bits
}

// roomRound returns how far beyond a floor its task needs the air clear.
func roomRound(floor *stage.Floor) float32 {
	_, isBoss := floor.Area.Task.(*boss.Boss)
	switch {
	case isBoss:
		return bossRoom
	case floor.IsLoose:
		return looseRoom
	default:
		return 0
	}
}

// spotsBeside returns spots that are some way out from a floor, about every so many metres. They face whoever comes.
func spotsBeside(floor *stage.Floor, out, every float32) (spots []space.Spot) {
	reach := floor.Width/2 + out
	if floor.IsRound {
		count := int(4 * space.QuarterTurn * reach / every)
		for i := range count {
			spots = append(spots, floor.Middle().Turned(360*(float32(i)+0.5)/float32(count)).Moved(0, 0, -reach))
		}
		return spots
	}
	count := int(floor.Length/every + 0.7)
	for i := range count {
		along := ((float32(i)+0.5)/float32(count) - 0.5) * floor.Length
		spots = append(spots, floor.Spot(-reach, along).Turned(145), floor.Spot(reach, along).Turned(-145))
	}
	return spots
}

// hasRoom reports whether a point is clear of the floors, the flight, the bin, other wreckage and the first view.
func hasRoom(s *stage.Stage, at vec, room float32) bool {
	const sightLine, startRoom = 0.26, 27
	isNear := func(other vec, within float32) bool {
		return space.Abs(other[1]-at[1]) < levelsApart && space.Apart(other, at) < within
	}
	hidesBin := space.Abs(space.Turn(space.YawOf(at), space.YawOf(s.Landmark))) < sightLine && at.Len() < s.Landmark.Len()
	if hidesBin && (room > nearRoom || at.Len() < 110) || at.Len() < startRoom || space.Apart(at, s.Landmark) < binTop+room {
		return false
	}
	for _, floor := range s.Floors {
		outside, top := floor.Measure(at)
		if outside < room+roomRound(floor) && space.Abs(top-at[1]) < levelsApart {
			return false
		}
	}
	for i := range s.Props {
		if s.Props[i].Floor == nil && isNear(s.Props[i].At, nearRoom+1.2*room) {
			return false
		}
	}
	for _, bit := range flightBits(s) {
		if isNear(bit, flightRoom+room) {
			return false
		}
	}
	return true
}
