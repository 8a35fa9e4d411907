package scenery

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
)

const (
	// A prop of more than exactRadius casts the shadow of every part on the floor that it stands on, as a
	// gate must. Any other shadow is that of its largest few parts, which is far quicker to work out.
	exactRadius = 4
	// highestCaster is how far over a floor a prop may stand and still shade it.
	highestCaster = 5
)

// shadows returns the flat shadows of the floor's edge and of the props near it, for the plain tier.
func (f *floorWork) shadows(props []standing, toward vec) *draw.Mesh {
	const lowestSun = 0.2
	slant := toward.Mul(-1 / max(toward[1], lowestSun))
	heights := edgeHeights[f.look.Edge]
	for _, s := range coarse(f.rim) {
		if s.opening == closed && heights[1] > 0 && s.from.inward.Dot(slant) > 0 && !f.hasSteps() {
			cast := func(r rimPoint, height float32) corner { return cornerAt(r.inset(0.2, 0).Add(slant.Mul(height))) }
			f.shade(polygon{cast(s.from, heights[0]), cast(s.to, heights[0]), cast(s.to, heights[1]), cast(s.from, heights[1])})
		}
	}
	var cast []draw.Vertex
	for i := range props {
		prop := &props[i]
		middle := prop.bounds.middle.Add(slant.Mul(prop.bounds.middle[1] - f.At[1]))
		if prop.Draw == nil || space.Apart(middle, f.At) > f.Reach()+prop.bounds.radius*slant.Len()+space.Abs(f.Rise) {
			continue
		}
		_, ground := f.Measure(prop.At)
		if prop.At[1] > ground+highestCaster || prop.At[1]+prop.height*prop.Scale < ground {
			continue
		}
		middle = prop.bounds.middle.Add(slant.Mul(prop.bounds.middle[1] - ground))
		if f.Under(middle, prop.bounds.radius*slant.Len()) {
			cast = prop.appendShadow(cast[:0], toward, ground, prop.Floor == f.Floor && prop.bounds.radius > exactRadius)
			f.shadeFans(cast)
		}
	}
	return f.finish()
}

// appendShadow appends the triangles that a prop shades on level ground at a height.
func (prop *standing) appendShadow(vertices []draw.Vertex, toward vec, ground float32, isExact bool) []draw.Vertex {
	if isExact {
		const wide = 300
		at := space.Spot{At: vec{prop.At[0], ground, prop.At[2]}}
		caster := mesh.Build(func(p mesh.Pen) { p.Placed(prop.place).Mesh(prop.mesh) })
		field := mesh.Ground{at.Place(-wide, 0, -wide), at.Place(-wide, 0, wide), at.Place(wide, 0, wide), at.Place(wide, 0, -wide)}
		return append(vertices, mesh.Shadow(caster, toward, field).Vertices...)
	}
	if prop.silhouette == nil {
		prop.silhouette = mesh.NewSilhouette(prop.mesh)
	}
	return prop.silhouette.AppendShadow(vertices, prop.place, toward, ground)
}

// shadeFans joins fans of triangles into polygons again, which the floor's outline cuts into fewer pieces.
func (f *floorWork) shadeFans(vertices []draw.Vertex) {
	shape := make(polygon, 0, 16)
	for triangle := range slices.Chunk(vertices, 3) {
		a, b, c := cornerAt(triangle[0].At), cornerAt(triangle[1].At), cornerAt(triangle[2].At)
		if len(shape) == 0 || a != shape[0] || b != shape[len(shape)-1] {
			f.shade(shape)
			shape = append(shape[:0], a, b)
		}
		shape = append(shape, c)
	}
	f.shade(shape)
}

func (f *floorWork) shade(shape polygon) {
	if len(shape) < 3 {
		return
	}
	f.cut.clear()
	f.drape(&f.cut, shape, func(piece polygon, on *facet) {
		f.fan(piece, on, 0, true, func(vec, float32) draw.Color { return draw.Hex(0) })
	})
}
