package sim

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// solid is something to bump into. It has no floor if it is a wall or a prop.
type solid struct {
	space.Shape
	floor *Floor
	reach float32
	// isThin is set on one that the camera passes, since dodging every post would make it jump.
	isThin bool
}

func solidOf(shape space.Shape, floor *Floor) solid {
	const thin = 1.1
	reach := shape.Reach()
	return solid{shape, floor, reach, floor == nil && reach < thin}
}

// isWithin reports whether a point may be within some metres of it, heights aside.
func (s *solid) isWithin(point Vec, metres float32) bool {
	x, z, most := point[0]-s.At[0], point[2]-s.At[2], s.reach+metres
	return x*x+z*z < most*most
}

// solids holds those that are near enough to matter.
type solids struct {
	props []solid
	// near starts with the ones that never move, as gathered round a point, and goes on with this tick's others.
	near       []solid
	steady     int
	gatheredAt Vec
	isGathered bool
	// passing is Martin's way round the one that has stopped him.
	passing detour
}

const solidRange, regatherAfter = 34, 4

func (s *solids) layProps(of *stage.Stage) {
	for i := range of.Props {
		placed := &of.Props[i]
		for _, shape := range placed.Solids {
			s.props = append(s.props, solidOf(shape.Within(placed.Spot, placed.Scale), nil))
		}
	}
}

func (s *solids) begin(w *World) {
	s.near = s.near[:s.steady]
	if s.isGathered && space.Apart(s.gatheredAt, w.Hero.At) < regatherAfter {
		return
	}
	s.near, s.gatheredAt, s.isGathered = s.near[:0], w.Hero.At, true
	for i := range w.Floors {
		if floor := &w.Floors[i]; floor.IsSteady() {
			s.add(solidOf(floor.Now, floor))
		}
	}
	for i := range s.props {
		s.add(s.props[i])
	}
	s.steady = len(s.near)
}

func (s *solids) add(each solid) {
	if each.isWithin(s.gatheredAt, solidRange) {
		s.near = append(s.near, each)
	}
}

func (s *solids) addFloors(w *World) {
	for _, floor := range w.unsteady {
		if !floor.IsGone && space.Apart(floor.Now.At, s.gatheredAt) < solidRange+floor.Width+floor.Length {
			s.add(solidOf(floor.Now, floor))
		}
	}
}

// AddSolid makes a shape solid for this tick. It is for Arrange.
func (w *World) AddSolid(shape space.Shape) { w.solids.add(solidOf(shape, nil)) }

// Clear returns the share of a line that is free of solids, grown by margin.
func (w *World) Clear(from, to Vec, margin float32) float32 { return w.clear(from, to, margin, true) }

func (w *World) clear(from, to Vec, margin float32, withThin bool) float32 {
	share, middle, half := float32(1), space.Toward(from, to, 0.5), space.Apart(from, to)/2
	low, high := min(from[1], to[1])-margin, max(from[1], to[1])+margin
	for i := range w.solids.near {
		s := &w.solids.near[i]
		slope := space.Abs(s.Rise) / 2
		isLevelWith := s.At[1]+slope >= low && s.At[1]-slope-s.Thickness <= high
		if isLevelWith && s.isWithin(middle, half+margin) && (withThin || !s.isThin) {
			share = min(share, s.Entry(from, to, margin))
		}
	}
	return share
}

// IsInWall reports whether a point is within margin of something that the camera must keep out of.
func (w *World) IsInWall(point Vec, margin float32) bool {
	return w.clear(point, point, margin, false) < 1
}

// Ground returns the point of the highest solid at or below a place.
func (w *World) Ground(at Vec) (ground Vec, found bool) {
	under, top := w.highestUnder(at, touching, at[1]+stage.StepHeight)
	return Vec{at[0], top, at[2]}, under != nil
}

// touching is more than float32's error in a position, so that there is no crack between two floors.
const touching = 0.03

// highestUnder returns the solid, within margin of a place, whose top is highest but not above a height.
func (w *World) highestUnder(at Vec, margin, height float32) (under *solid, top float32) {
	for i := range w.solids.near {
		s := &w.solids.near[i]
		if !s.isWithin(at, margin) {
			continue
		}
		outside, its := s.Measure(at)
		if outside <= margin && its <= height && (under == nil || its > top) {
			under, top = s, its
		}
	}
	return under, top
}

// PushOut moves something that stands at a place, with a radius and a height, out of every wall and prop.
func (w *World) PushOut(feet Vec, radius, height float32) Vec {
	for i := range w.solids.near {
		s := &w.solids.near[i]
		if !s.isWithin(feet, radius) {
			continue
		}
		outside, top := s.Measure(feet)
		if outside < radius && top > feet[1]+stage.StepHeight && top-s.Thickness < feet[1]+height-touching {
			feet = s.PushOut(feet, radius)
		}
	}
	return feet
}
