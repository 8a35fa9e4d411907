package stage

import "github.com/go-gl/mathgl/mgl32"

// Vec is a place or an offset in metres: x to the right, y up, and z along the stage.
type Vec = mgl32.Vec3

// Box is an upright block.
type Box struct{ Min, Max Vec }

// Standing returns the box of that size whose base is centred on a point.
func Standing(foot Vec, width, height, depth float32) Box {
	return Box{foot.Sub(Vec{width / 2, 0, depth / 2}), foot.Add(Vec{width / 2, height, depth / 2})}
}

// Top returns the middle of the upper face.
func (b Box) Top() Vec { return Vec{(b.Min[0] + b.Max[0]) / 2, b.Max[1], (b.Min[2] + b.Max[2]) / 2} }

// Size returns the width, height and depth.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Move returns b shifted.
func (b Box) Move(by Vec) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

// Grow returns b with every face moved outward.
func (b Box) Grow(by float32) Box { return Box{b.Min.Sub(Vec{by, by, by}), b.Max.Add(Vec{by, by, by})} }

// Overlaps reports whether the boxes share some volume. Touching is not enough.
func (b Box) Overlaps(other Box) bool {
	const touching = 0.002 // far along a stage, float32 is no finer
	for axis := range 3 {
		if b.Min[axis] >= other.Max[axis]-touching || other.Min[axis] >= b.Max[axis]-touching {
			return false
		}
	}
	return true
}

// Contains reports whether a point is inside.
func (b Box) Contains(p Vec) bool { return b.Overlaps(Box{p, p}) }

// Under reports whether a point is over or under the box, grown sideways by margin.
func (b Box) Under(p Vec, margin float32) bool {
	return p[0] >= b.Min[0]-margin && p[0] <= b.Max[0]+margin && p[2] >= b.Min[2]-margin && p[2] <= b.Max[2]+margin
}

// Nearest returns the point of the upper face, at least margin from its edges, nearest to p.
func (b Box) Nearest(p Vec, margin float32) Vec {
	return Vec{mgl32.Clamp(p[0], b.Min[0]+margin, b.Max[0]-margin), b.Max[1], mgl32.Clamp(p[2], b.Min[2]+margin, b.Max[2]-margin)}
}

// Entry returns the share of the way from one point to another at which a line enters the box, or
// 1 if it does not.
func (b Box) Entry(from, to Vec) float32 {
	enter, leave := float32(0), float32(1)
	for axis := range 3 {
		step := to[axis] - from[axis]
		if step == 0 {
			if from[axis] <= b.Min[axis] || from[axis] >= b.Max[axis] {
				return 1
			}
			continue
		}
		low, high := (b.Min[axis]-from[axis])/step, (b.Max[axis]-from[axis])/step
		enter, leave = max(enter, min(low, high)), min(leave, max(low, high))
	}
	if enter >= leave {
		return 1
	}
	return enter
}
