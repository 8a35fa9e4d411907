package mesh

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

// Ground is the corners of a flat, convex floor that shadows fall on, in any order. It may slope.
type Ground []mgl32.Vec3

const (
	// leastShadow is the square metres below which a part's shadow is not worth its triangles.
	leastShadow = 0.04
	// leastCorner is the share of a shadow's area that a corner must add.
	leastCorner = 0.015
	// leastFill is the share of its outline that a part must shade, to be taken for convex.
	leastFill = 0.85
	// leastHeight is the metres by which a part must rise above a floor, so that its paint casts nothing.
	leastHeight = 0.08
)

// Shadow returns the flat shadows that a mesh casts on some floors, for the plain tier. toward points at
// the sun, as in draw.Light; zero is daylight. The caster, the floors and the result are all in the same
// space. Build it once, and add it as a Model whose Finish is draw.Shading.
//
// Each box, ball or cone of the caster costs about four triangles on each floor that it shades, and
// nothing if it is tiny or within another's shadow. What is below a floor casts nothing on it, so the
// caster may hold the floors too.
func Shadow(caster *draw.Mesh, toward mgl32.Vec3, grounds ...Ground) *draw.Mesh {
	toward = draw.Light{Toward: toward}.OrDaylight().Toward
	parts := partsOf(caster)
	shadow := &draw.Mesh{}
	for _, ground := range grounds {
		floor, lit := newFloor(ground, toward)
		if !lit {
			continue
		}
		for _, outline := range floor.shadows(parts) {
			shadow.Vertices = appendFan(shadow.Vertices, outline)
		}
	}
	return shadow
}

func appendFan(vertices []draw.Vertex, outline []vec) []draw.Vertex {
	for i := 2; i < len(outline); i++ {
		for _, at := range [...]vec{outline[0], outline[i-1], outline[i]} {
			vertices = append(vertices, draw.Vertex{At: at, Color: draw.Hex(0)})
		}
	}
	return vertices
}

// floor is a Ground under a sun.
type floor struct {
	outline []vec
	// up is its normal, and slant is the way toward the sun that rises a metre from it.
	up, slant vec
	bounds    part
}

// newFloor reports false for a ground that has no area, or that the sun does not reach.
func newFloor(ground Ground, toward vec) (floor, bool) {
	const grazing = 0.05
	f := floor{outline: hull(nil, slices.Clone(ground))}
	if len(f.outline) < 3 {
		return f, false
	}
	f.bounds = part{low: f.outline[0], high: f.outline[0]}
	for i, corner := range f.outline {
		f.bounds.add(corner)
		next := f.outline[(i+1)%len(f.outline)]
		f.up = f.up.Add(corner.Sub(f.outline[0]).Cross(next.Sub(f.outline[0])))
	}
	f.up = f.up.Normalize()
	f.slant = toward.Mul(1 / max(f.up.Dot(toward), grazing))
	return f, f.up.Dot(toward) > grazing
}

func (f *floor) height(point vec) float32 { return point.Sub(f.outline[0]).Dot(f.up) }

func (f *floor) flatten(point vec) vec { return point.Sub(f.slant.Mul(f.height(point))) }

// reaches reports whether a part's box rises above the floor and shades the floor's box.
func (f *floor) reaches(p *part) bool {
	var top float32
	low, high := f.flatten(p.low), f.flatten(p.low)
	ends := [...]vec{p.low, p.high}
	for i := range 8 {
		corner := vec{ends[i&1][0], ends[i>>1&1][1], ends[i>>2][2]}
		top = max(top, f.height(corner))
		for axis, x := range f.flatten(corner) {
			low[axis], high[axis] = min(low[axis], x), max(high[axis], x)
		}
	}
	return top > leastHeight &&
		low[0] < f.bounds.high[0] && high[0] > f.bounds.low[0] && low[2] < f.bounds.high[2] && high[2] > f.bounds.low[2]
}

// shadows returns the outlines that some parts cast on the floor.
func (f *floor) shadows(parts []part) [][]vec {
	var cast, kept [][]vec
	for i := range parts {
		if !f.reaches(&parts[i]) {
			continue
		}
		for _, outline := range f.cast(&parts[i]) {
			outline = overlap(outline, f.outline)
			if area(outline) > 0 {
				cast = append(cast, outline)
			}
		}
	}
	slices.SortStableFunc(cast, func(a, b []vec) int { return cmp.Compare(area(b), area(a)) })
	for _, outline := range cast {
		if !slices.ContainsFunc(kept, func(larger []vec) bool { return covers(larger, outline) }) {
			kept = append(kept, outline)
		}
	}
	return kept
}

// cast returns one outline round a part's shadow or, if it has a hole or a bay, one for each face.
func (f *floor) cast(p *part) [][]vec {
	var points []vec
	var top float32
	var faces [2][][]vec // toward the sun, and away
	var shaded [2]float32
	for triangle := range slices.Chunk(p.triangles, 3) {
		start := len(points)
		points = cut(points, triangle, f.height)
		face := points[start:]
		for i, point := range face {
			top = max(top, f.height(point))
			face[i] = f.flatten(point)
		}
		side := 0
		if area(face) < 0 {
			side = 1
			slices.Reverse(face)
		}
		faces[side] = append(faces[side], face)
		shaded[side] += area(face)
	}
	outline := hull(nil, slices.Clone(points))
	switch {
	case top < leastHeight || area(outline) < leastShadow:
		return nil
	case max(shaded[0], shaded[1]) >= leastFill*area(outline) || len(p.triangles) <= 3*boxTriangles:
		return [][]vec{trim(outline, leastCorner)}
	case shaded[0] >= shaded[1]:
		return faces[0]
	}
	return faces[1]
}

// boxTriangles is how many a box has. A part with no more is convex, even if it has no lid.
const boxTriangles = 12
