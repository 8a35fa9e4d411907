// Package space is the adventure's geometry, in metres: x to the right, y up, and z ahead.
package space

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Vec is a place or an offset in metres.
type Vec = mgl32.Vec3

// Angle is in radians. As a heading, 0 is along z and it grows to the right.
type Angle = float32

// QuarterTurn is a right angle.
const QuarterTurn = math.Pi / 2

// Heading returns the level step of one metre in a direction.
func Heading(yaw Angle) Vec {
	sin, cos := math.Sincos(float64(yaw))
	return Vec{float32(sin), 0, float32(cos)}
}

// YawOf returns the direction of an offset.
func YawOf(offset Vec) Angle { return Angle(math.Atan2(float64(offset[0]), float64(offset[2]))) }

// Turn returns the shortest turn from one direction to another.
func Turn(from, to Angle) Angle { return Angle(math.Remainder(float64(to-from), 2*math.Pi)) }

// Apart returns the distance between two places, heights aside.
func Apart(a, b Vec) float32 { return hypot(a[0]-b[0], a[2]-b[2]) }

// Toward returns the point that is the given share of the way from a to b.
func Toward(a, b Vec, share float32) Vec { return a.Add(b.Sub(a).Mul(share)) }

// Up returns an offset straight up.
func Up(metres float32) Vec { return Vec{0, metres, 0} }

// Unit returns an offset of one metre the same way, or none for none.
func Unit(v Vec) Vec { return v.Mul(1 / max(v.Len(), 1e-6)) }

// Abs returns a number without its sign.
func Abs(x float32) float32 {
	if x < 0 {
		return -x
	}
	return x
}

// Sqrt returns the square root, or 0 for less than 0.
func Sqrt(x float32) float32 {
	if x < 0 {
		return 0
	}
	return float32(math.Sqrt(float64(x)))
}

// Smooth eases a share from 0 to 1 in and out.
func Smooth(share float32) float32 {
	share = mgl32.Clamp(share, 0, 1)
	return share * share * (3 - 2*share)
}

func hypot(x, z float32) float32 { return Sqrt(x*x + z*z) }

// Body is where something is, and where it was a tick ago.
type Body struct{ At, Was Vec }

// BodyAt returns a body that has not moved.
func BodyAt(at Vec) Body { return Body{at, at} }

// MoveTo gives it its place for this tick.
func (b *Body) MoveTo(at Vec) { b.At, b.Was = at, b.At }

// Seen returns the place to draw it, the given share of the way through the latest tick.
func (b *Body) Seen(between float32) Vec { return Toward(b.Was, b.At, between) }

// Spot is a place and a heading.
type Spot struct {
	At  Vec
	Yaw Angle
}

// Place returns the point that lies so far to its right, above it and ahead of it.
func (s Spot) Place(right, up, ahead float32) Vec {
	way := Heading(s.Yaw)
	return s.At.Add(Vec{right*way[2] + ahead*way[0], up, ahead*way[2] - right*way[0]})
}

// Local is the reverse of Place.
func (s Spot) Local(point Vec) (right, up, ahead float32) {
	way, offset := Heading(s.Yaw), point.Sub(s.At)
	return offset[0]*way[2] - offset[2]*way[0], offset[1], offset[0]*way[0] + offset[2]*way[2]
}

// Moved returns the spot at a Place, with the same heading.
func (s Spot) Moved(right, up, ahead float32) Spot { return Spot{s.Place(right, up, ahead), s.Yaw} }

// Turned returns the spot turned that many degrees to the right.
func (s Spot) Turned(degrees float32) Spot { return Spot{s.At, s.Yaw + mgl32.DegToRad(degrees)} }

// Facing returns the spot turned toward a point.
func (s Spot) Facing(point Vec) Spot { return Spot{s.At, YawOf(point.Sub(s.At))} }
