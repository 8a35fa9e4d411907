package scenery

import (
	"math"
	"math/rand/v2"

	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

type (
	vec   = space.Vec
	point = stage.Point
)

const fullTurn = 2 * math.Pi

func between(rng *rand.Rand, low, high float32) float32 { return low + (high-low)*rng.Float32() }

func lerp(from, to, share float32) float32 { return from + (to-from)*share }

func clamp(x, low, high float32) float32 { return min(max(x, low), high) }

func sin(angle float32) float32 { return float32(math.Sin(float64(angle))) }

func roundDown(x float32) float32 { return float32(math.Floor(float64(x))) }

// parts returns how many pieces of about a size make a length.
func parts(length, size float32) int { return max(int(length/size+0.5), 1) }

func fraction(index, count int) float32 { return float32(index) / float32(count) }

// polar returns the point at a distance and a heading from the origin.
func polar(radius float32, yaw space.Angle) point {
	way := space.Heading(yaw)
	return point{way[0] * radius, way[2] * radius}
}

// corner is a point on the level. Its tone runs from 0 to 1, between the two colours of a stroke.
type corner struct{ x, z, tone float32 }

func cornerAt(at vec) corner { return corner{x: at[0], z: at[2]} }

func toned(at point, tone float32) corner { return corner{at[0], at[1], tone} }

// polygon is convex.
type polygon []corner

// area is above 0 for a polygon that faces up.
func (p polygon) area() (area float32) {
	for i := 2; i < len(p); i++ {
		area += (p[i-1].z-p[0].z)*(p[i].x-p[0].x) - (p[i-1].x-p[0].x)*(p[i].z-p[0].z)
	}
	return area / 2
}

// fences returns the sides of a polygon.
func (p polygon) fences() []fence {
	fences := make([]fence, len(p))
	facesDown := p.area() < 0
	for i, a := range p {
		fences[i] = fenceThrough(a, p[(i+1)%len(p)])
		if facesDown {
			fences[i] = fences[i].reversed()
		}
	}
	return fences
}

// extent is a level rectangle.
type extent struct{ low, high point }

func (p polygon) extent() extent {
	e := extent{point{p[0].x, p[0].z}, point{p[0].x, p[0].z}}
	for _, c := range p[1:] {
		e.low = point{min(e.low[0], c.x), min(e.low[1], c.z)}
		e.high = point{max(e.high[0], c.x), max(e.high[1], c.z)}
	}
	return e
}

func (e extent) meets(other extent) bool {
	return e.low[0] < other.high[0] && other.low[0] < e.high[0] && e.low[1] < other.high[1] && other.low[1] < e.high[1]
}

// fence is a line, with the way out across it and its distance that way from the origin.
type fence struct{ x, z, distance float32 }

// fenceThrough returns the fence whose inside is to the right of the way from a to b.
func fenceThrough(a, b corner) fence {
	out := space.Unit(vec{a.z - b.z, 0, b.x - a.x})
	return fence{out[0], out[2], out[0]*a.x + out[2]*a.z}
}

func (f fence) reversed() fence { return fence{-f.x, -f.z, -f.distance} }

func (f fence) beyond(c corner) float32 { return f.x*c.x + f.z*c.z - f.distance }

// cutter cuts polygons. What it returns lasts until it is cleared.
type cutter struct{ corners []corner }

func (c *cutter) clear() { c.corners = c.corners[:0] }

func (c *cutter) copyOf(p polygon) polygon {
	start := len(c.corners)
	c.corners = append(c.corners, p...)
	return c.corners[start:]
}

// inside returns the part of a polygon that is within some fences, or nil.
func (c *cutter) inside(p polygon, fences ...fence) polygon {
	const hair = 1e-4
	for _, f := range fences {
		var isAnyIn, isAnyOut bool
		for _, at := range p {
			beyond := f.beyond(at)
			isAnyIn, isAnyOut = isAnyIn || beyond < -hair, isAnyOut || beyond > hair
		}
		switch {
		case !isAnyIn:
			return nil
		case isAnyOut:
			p = c.cut(p, f)
		}
	}
	return p
}

func (c *cutter) cut(p polygon, f fence) polygon {
	start := len(c.corners)
	a := p[len(p)-1]
	for _, b := range p {
		from, to := f.beyond(a), f.beyond(b)
		if from*to < 0 {
			share := from / (from - to)
			c.corners = append(c.corners, corner{lerp(a.x, b.x, share), lerp(a.z, b.z, share), lerp(a.tone, b.tone, share)})
		}
		if to <= 0 {
			c.corners = append(c.corners, b)
		}
		a = b
	}
	return c.corners[start:]
}
