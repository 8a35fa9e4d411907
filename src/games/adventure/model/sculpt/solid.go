// Package sculpt has the soft shapes and flat features that the adventure's characters are made of.
package sculpt

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/mesh"
)

type (
	vec = mgl32.Vec3
	pen = mesh.Pen
)

// creaseCosine is that of the sharpest edge that is shaded as a curve. A hexagon's is, and a box's is not.
const creaseCosine = 0.35

// skyward tips every normal up, so that a face is still bright with the sun behind it.
const skyward = 0.5

// Smooth returns a mesh that is built when it is first needed, and shaded as if it were round.
func Smooth(shapes func(pen)) func() *draw.Mesh {
	return sync.OnceValue(func() *draw.Mesh {
		built := mesh.Build(shapes)
		blendNormals(built.Vertices)
		return built
	})
}

func blendNormals(vertices []draw.Vertex) {
	type corner [3]int32
	cornerOf := func(v draw.Vertex) (c corner) {
		for i := range c {
			c[i] = int32(math.Round(float64(v.At[i]) * 4096))
		}
		return c
	}
	normalOf := func(v draw.Vertex) vec {
		return vec{float32(v.Normal[0]), float32(v.Normal[1]), float32(v.Normal[2])}.Mul(1.0 / 127)
	}
	meeting := map[corner][]vec{}
	for _, v := range vertices {
		at, normal := cornerOf(v), normalOf(v)
		if !slices.ContainsFunc(meeting[at], func(other vec) bool { return other.Sub(normal).Len() < 0.03 }) {
			meeting[at] = append(meeting[at], normal)
		}
	}
	for i, v := range vertices {
		var sum vec
		for _, other := range meeting[cornerOf(v)] {
			if other.Dot(normalOf(v)) > creaseCosine {
				sum = sum.Add(other)
			}
		}
		if sum.Len() > 0 { // what glows has no normal
			n := sum.Normalize().Add(vec{0, skyward, 0}).Normalize().Mul(127)
			vertices[i].Normal = [4]int8{int8(n[0]), int8(n[1]), int8(n[2]), v.Normal[3]}
		}
	}
}

// Egg adds an ellipsoid of 48 triangles with those radii, centred on the pen.
func Egg(p pen, x, y, z float32, color draw.Color) { p.Stretch(x, y, z).Ball(1, color) }

// Bead is Egg with 24 triangles.
func Bead(p pen, x, y, z float32, color draw.Color) { p.Stretch(x, y, z).Pebble(1, color) }

// Globe is Egg with 80 triangles, shading from one colour below to another on top.
func Globe(p pen, x, y, z float32, below, top draw.Color) {
	Shaded(p.Stretch(x, y, z), 10, below, top, 0, -1, 0.62, -0.82, 1, -0.3, 1, 0.3, 0.62, 0.82, 0, 1)
}

// Dome adds the top half of an ellipsoid, standing on the pen and open below.
func Dome(p pen, sides int, x, y, z float32, rim, top draw.Color) {
	Shaded(p.Stretch(x, y, z), sides, rim, top, 1, 0, 0.88, 0.48, 0.52, 0.86, 0, 1)
}

// Shaded is Pen.Lathe, shading from one colour at the outline's start to another at its end.
func Shaded(p pen, sides int, first, last draw.Color, outline ...float32) {
	steps := float32(len(outline) - 2)
	for i := 0; i+3 < len(outline); i += 2 {
		from, to := first.Mix(last, float32(i)/steps), first.Mix(last, float32(i+2)/steps)
		p.Band(sides, outline[i], outline[i+1], outline[i+2], outline[i+3], from, to)
	}
}

// Loft is Pen.Lathe with a plan of its own: x, z, x, z and so on, turning from z toward x.
func Loft(p pen, plan []float32, color draw.Color, outline ...float32) {
	for i := 0; i+3 < len(outline); i += 2 {
		for a := 0; a < len(plan); a += 2 {
			b := (a + 2) % len(plan)
			at := func(point, level int) vec {
				return vec{plan[point] * outline[level], outline[level+1], plan[point+1] * outline[level]}
			}
			p.Quad(at(a, i), at(b, i), at(b, i+2), at(a, i+2), color, color)
		}
	}
}

// Spike adds a cone with no base, standing on the pen.
func Spike(p pen, sides int, radius, height float32, color draw.Color) {
	p.Lathe(sides, color, radius, 0, 0, height)
}

// Tube adds an open tube between two points, with a radius at each.
func Tube(p pen, sides int, from, to vec, first, second float32, color draw.Color) {
	along := to.Sub(from)
	turn := math.Atan2(float64(along[0]), float64(along[2]))
	tilt := math.Atan2(math.Hypot(float64(along[0]), float64(along[2])), float64(along[1]))
	p = p.To(from).Turn(mgl32.RadToDeg(float32(turn))).Tilt(mgl32.RadToDeg(float32(tilt)))
	p.Lathe(sides, color, first, 0, second, along.Len())
}

// On returns a pen on the surface of a ball about p, with z pointing out. The angles are in degrees
// from z toward x, and then upward.
func On(p pen, radius, round, up float32) mesh.Pen { return p.Turn(round).Tilt(-up).At(0, 0, radius) }

// Horn adds a limb that starts with a radius, bends at a point, and tapers to its tip.
func Horn(p pen, sides int, root, bend, tip vec, radius float32, color draw.Color) {
	out, on := bend.Sub(root).Normalize(), tip.Sub(bend).Normalize()
	across := out.Cross(on).Normalize()
	corner := func(side int, middle, along vec, r float32) vec {
		sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(sides))
		return middle.Add(across.Mul(r * float32(sin))).Add(across.Cross(along).Mul(r * float32(cos)))
	}
	halfway := out.Add(on).Normalize()
	for side := range sides {
		a, b := corner(side, bend, halfway, 0.85*radius), corner(side+1, bend, halfway, 0.85*radius)
		p.Quad(corner(side, root, out, radius), corner(side+1, root, out, radius), b, a, color, color)
		p.Quad(a, b, tip, tip, color, color)
	}
}
