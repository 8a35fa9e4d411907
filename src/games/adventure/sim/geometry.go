package sim

import (
	"math"

	"compuclick/src/games/adventure/stage"
)

// Vec is a place or an offset in metres.
type Vec = stage.Vec

// Angle is in radians. As a heading, 0 is along z and it grows to the right.
type Angle = float32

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
func Apart(a, b Vec) float32 { return Vec{a[0] - b[0], 0, a[2] - b[2]}.Len() }

// Toward returns the point that is the given share of the way from a to b.
func Toward(a, b Vec, share float32) Vec { return a.Add(b.Sub(a).Mul(share)) }

// Up returns an offset straight up.
func Up(metres float32) Vec { return Vec{0, metres, 0} }

func abs(x float32) float32 { return max(x, -x) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(max(x, 0)))) }

// unit returns an offset of one metre the same way, or none for none.
func unit(v Vec) Vec { return v.Mul(1 / max(v.Len(), 1e-6)) }

// Body is where something is, and where it was a tick ago.
type Body struct{ At, Was Vec }

func bodyAt(at Vec) Body { return Body{at, at} }

// Seen returns the place to draw it, the given share of the way through the latest tick.
func (b Body) Seen(between float32) Vec { return Toward(b.Was, b.At, between) }
