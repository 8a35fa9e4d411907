package space

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Shape is something solid with upright sides: a block or a disc. A block may slope and bend
// along its length, which makes a ramp, a curve or part of a spiral.
//
// A point of it is named by how far it is across, to the right of the middle line, and along that
// line from the middle.
type Shape struct {
	// At is the middle of its top.
	At Vec
	// Width is also a disc's diameter, as its Length is.
	Width, Length, Thickness float32
	// Rise is how much higher its far end is than its near one.
	Rise float32
	// Bend is how far it turns to the right from end to end: a half turn at most.
	Bend    Angle
	IsRound bool
	// sin and cos are of its heading in the middle.
	sin, cos float32
}

// Slab returns the block whose top is centred on a spot.
func Slab(top Spot, width, length, thickness float32) Shape {
	return Shape{Width: width, Length: length, Thickness: thickness}.Put(top)
}

// Disc returns the round shape whose top is centred on a spot.
func Disc(top Spot, diameter, thickness float32) Shape {
	return Shape{Width: diameter, Length: diameter, Thickness: thickness, IsRound: true}.Put(top)
}

// Block returns the block that stands on a spot.
func Block(foot Spot, width, height, length float32) Shape {
	return Slab(foot.Moved(0, height, 0), width, length, height)
}

// Post returns the round shape that stands on a point.
func Post(foot Vec, radius, height float32) Shape {
	return Disc(Spot{At: foot.Add(Up(height))}, 2*radius, height)
}

// Put returns the shape with the middle of its top at a spot.
func (s Shape) Put(top Spot) Shape {
	way := Heading(top.Yaw)
	s.At, s.sin, s.cos = top.At, way[0], way[2]
	return s
}

// Within returns the shape, given in a model's own frame, as it is when that is scaled and put at a spot.
func (s Shape) Within(spot Spot, scale float32) Shape {
	top := s.Middle()
	s.Width, s.Length, s.Thickness, s.Rise = s.Width*scale, s.Length*scale, s.Thickness*scale, s.Rise*scale
	return s.Put(Spot{spot.Place(top.At[0]*scale, top.At[1]*scale, top.At[2]*scale), spot.Yaw + top.Yaw})
}

// Middle returns the middle of its top, and its heading there.
func (s *Shape) Middle() Spot { return Spot{s.At, YawOf(Vec{s.sin, 0, s.cos})} }

// Spot returns a point of its top, and its heading there.
func (s *Shape) Spot(across, along float32) Spot {
	return Spot{s.Place(across, along), s.Middle().Yaw + s.Bend*along/s.Length}
}

// Place returns a point of its top, or of where that would be if it went on.
func (s *Shape) Place(across, along float32) Vec {
	x, z := across, along
	if s.Bend != 0 {
		radius := s.Length / s.Bend
		turned := Heading(along / radius)
		x, z = radius-(radius-across)*turned[2], (radius-across)*turned[0]
	}
	return Vec{s.At[0] + x*s.cos + z*s.sin, s.heightAlong(along), s.At[2] + z*s.cos - x*s.sin}
}

func (s *Shape) heightAlong(along float32) float32 {
	return s.At[1] + s.Rise*mgl32.Clamp(along/s.Length, -0.5, 0.5)
}

// Local is the reverse of Place.
func (s *Shape) Local(point Vec) (across, along float32) {
	dx, dz := point[0]-s.At[0], point[2]-s.At[2]
	x, z := dx*s.cos-dz*s.sin, dx*s.sin+dz*s.cos
	if s.Bend == 0 {
		return x, z
	}
	side := float32(math.Copysign(1, float64(s.Bend)))
	radius := side * s.Length / s.Bend
	inward := radius - side*x
	return side * (radius - hypot(inward, z)), radius * YawOf(Vec{z, 0, inward})
}

// Measure returns how far a point is outside its outline, which is less than 0 inside, and the
// height of the top there.
func (s *Shape) Measure(point Vec) (outside, top float32) {
	if s.IsRound {
		return Apart(point, s.At) - s.Width/2, s.At[1]
	}
	across, along := s.Local(point)
	return beyond(Abs(across)-s.Width/2, (Abs(along)-s.Length/2)*s.stretchAt(across)), s.heightAlong(along)
}

// stretchAt returns the metres in a metre along, which are more on the outside of a bend.
func (s *Shape) stretchAt(across float32) float32 {
	if s.Bend == 0 {
		return 1
	}
	return max(1-across*s.Bend/s.Length, 0.1)
}

// beyond joins the distances outside two pairs of faces that meet at right angles.
func beyond(a, b float32) float32 {
	switch {
	case a > 0 && b > 0:
		return hypot(a, b)
	case a > b:
		return a
	}
	return b
}

// Under reports whether a point is over or under the shape, grown sideways by margin.
func (s *Shape) Under(point Vec, margin float32) bool {
	outside, _ := s.Measure(point)
	return outside <= margin
}

// Distance returns about how far a point is from the shape, which is less than 0 inside.
func (s *Shape) Distance(point Vec) float32 {
	outside, top := s.Measure(point)
	return beyond(outside, Abs(point[1]-top+s.Thickness/2)-s.Thickness/2)
}

// Reach returns the radius about At that holds all of its outline.
func (s *Shape) Reach() float32 {
	switch {
	case s.IsRound:
		return s.Width / 2
	case s.Bend != 0:
		return (s.Width + s.Length) / 2
	}
	return hypot(s.Width, s.Length) / 2
}

// Nearest returns the point of its top, at least margin from its edges, that is nearest to another.
func (s *Shape) Nearest(point Vec, margin float32) Vec {
	across, along := s.Local(point)
	halfWidth, halfLength := max(s.Width/2-margin, 0), max(s.Length/2-margin, 0)
	if s.IsRound {
		share := min(halfWidth/max(hypot(across, along), 1e-6), 1)
		return s.Place(across*share, along*share)
	}
	return s.Place(mgl32.Clamp(across, -halfWidth, halfWidth), mgl32.Clamp(along, -halfLength, halfLength))
}

// PushOut moves a point sideways, by the least that leaves it margin outside the outline.
func (s *Shape) PushOut(point Vec, margin float32) Vec {
	outside, _ := s.Measure(point)
	if outside >= margin {
		return point
	}
	const step = 0.02
	east, _ := s.Measure(point.Add(Vec{step, 0, 0}))
	north, _ := s.Measure(point.Add(Vec{0, 0, step}))
	return point.Add(Heading(YawOf(Vec{east - outside, 0, north - outside})).Mul(margin - outside))
}

// Entry returns the share of the way from one point to another at which a line comes within margin
// of the shape, or 1 if it does not.
func (s *Shape) Entry(from, to Vec, margin float32) float32 {
	// Distance is too long over a slope and round a bend, so each step is a part of it.
	const caution, leastStep = 0.7, 0.05
	length := to.Sub(from).Len()
	var gone, cleared float32
	for {
		free := s.Distance(Toward(from, to, gone/max(length, 1e-6))) - margin
		switch {
		case free <= 0:
			return cleared / max(length, 1e-6)
		case gone >= length:
			return 1
		}
		cleared = gone
		gone = min(gone+max(free*caution, leastStep), length)
	}
}

// Edge returns where a level line from a point inside, in a direction, leaves the outline.
func (s *Shape) Edge(from Vec, yaw Angle) Vec {
	const steps = 24
	way := Heading(yaw)
	inside, outside := float32(0), 2*s.Reach()+1
	for range steps {
		middle := (inside + outside) / 2
		if s.Under(from.Add(way.Mul(middle)), 0) {
			inside = middle
		} else {
			outside = middle
		}
	}
	return s.Nearest(from.Add(way.Mul(inside)), 0)
}
