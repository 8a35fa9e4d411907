// Package mesh builds flat-shaded, low-poly shapes.
package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

type vec = mgl32.Vec3

// Pen adds shapes to a mesh at its own place, turn and size. Moving it gives another pen.
type Pen struct {
	mesh  *draw.Mesh
	place mgl32.Mat4
	glows bool
	wind  wind
	feet  feet
}

// wind bends what is drawn in proportion to its distance from a root, or bobs it up and down.
type wind struct {
	root          vec
	perMetre, bob float32
}

// mostSway is the metres that the wind moves a vertex whose sway is 127.
const mostSway = 1

func (w wind) swayAt(corner vec) int8 {
	if w.bob > 0 {
		return -int8(127 * min(w.bob/mostSway, 1))
	}
	return int8(127 * min(w.perMetre*corner.Sub(w.root).Len()/mostSway, 1))
}

// feet darkens what is drawn near a level.
type feet struct{ level, height float32 }

// footShade is what a colour is multiplied by at the very foot.
var footShade = vec{0.62, 0.62, 0.72}

func (f feet) darken(color draw.Color, y float32) draw.Color {
	if f.height <= 0 {
		return color
	}
	share := 1 - mgl32.Clamp((y-f.level)/f.height, 0, 1)
	dim := func(value uint8, to float32) uint8 { return uint8(float32(value) * (1 - share*(1-to))) }
	return draw.Color{R: dim(color.R, footShade[0]), G: dim(color.G, footShade[1]), B: dim(color.B, footShade[2]), A: color.A}
}

// Build returns the mesh that a function draws.
func Build(shapes func(Pen)) *draw.Mesh {
	mesh := &draw.Mesh{}
	shapes(Pen{mesh: mesh, place: mgl32.Ident4()})
	return mesh
}

func (p Pen) then(m mgl32.Mat4) Pen {
	p.place = p.place.Mul4(m)
	return p
}

// At moves the pen.
func (p Pen) At(x, y, z float32) Pen { return p.then(mgl32.Translate3D(x, y, z)) }

// To moves the pen by an offset.
func (p Pen) To(offset vec) Pen { return p.At(offset[0], offset[1], offset[2]) }

// Turn turns it about the upright, in degrees from z toward x.
func (p Pen) Turn(degrees float32) Pen { return p.then(mgl32.HomogRotate3DY(mgl32.DegToRad(degrees))) }

// Tilt leans its top toward z.
func (p Pen) Tilt(degrees float32) Pen { return p.then(mgl32.HomogRotate3DX(mgl32.DegToRad(degrees))) }

// Lean leans its top toward x.
func (p Pen) Lean(degrees float32) Pen { return p.then(mgl32.HomogRotate3DZ(mgl32.DegToRad(-degrees))) }

// Scale enlarges what it draws.
func (p Pen) Scale(by float32) Pen { return p.Stretch(by, by, by) }

// Stretch enlarges along each axis, by factors above 0.
func (p Pen) Stretch(x, y, z float32) Pen { return p.then(mgl32.Scale3D(x, y, z)) }

// Glow makes what it draws shine by itself.
func (p Pen) Glow() Pen {
	p.glows = true
	return p
}

// Sway lets the wind move what it draws, by that many metres for each metre from where the pen is now.
func (p Pen) Sway(perMetre float32) Pen {
	p.wind = wind{root: p.Position(), perMetre: perMetre}
	return p
}

// Ripple makes what it draws bob up and down as water does, by that many metres each way, up to 1. The
// waves are about 9 m long and stay put in the world. Only corners move, so water needs a grid of them.
func (p Pen) Ripple(metres float32) Pen {
	p.wind = wind{bob: metres}
	return p
}

// Rooted gives what it draws darker feet: darkest level with where the pen is now, and not at all from
// that many metres higher. It adds no triangles, so a face shades evenly from one corner to the next.
func (p Pen) Rooted(height float32) Pen {
	p.feet = feet{p.Position()[1], height}
	return p
}

// Position returns where the pen is in its mesh.
func (p Pen) Position() mgl32.Vec3 { return p.place.Col(3).Vec3() }

// Placed moves, turns and scales the pen by a matrix that does not mirror.
func (p Pen) Placed(by mgl32.Mat4) Pen { return p.then(by) }

// Pair calls shapes for the left side, with −1, and for the right, with 1.
func Pair(shapes func(side float32)) {
	shapes(-1)
	shapes(1)
}

// Around calls shapes with the pen turned to each of count directions.
func (p Pen) Around(count int, shapes func(Pen)) {
	for i := range count {
		shapes(p.Turn(360 * float32(i) / float32(count)))
	}
}

// Quad adds a face that is seen from the side that (b − a) × (c − a) points to. a and b have the
// first colour. With d the same as c it is a triangle.
func (p Pen) Quad(a, b, c, d vec, first, second draw.Color) {
	corners, colors := [...]vec{a, b, c, d}, [...]draw.Color{first, first, second, second}
	for i := range corners {
		corners[i] = p.place.Mul4x1(corners[i].Vec4(1)).Vec3()
		colors[i] = p.feet.darken(colors[i], corners[i][1])
	}
	for _, triangle := range [...][3]int{{0, 1, 2}, {0, 2, 3}} {
		cross := corners[triangle[1]].Sub(corners[0]).Cross(corners[triangle[2]].Sub(corners[0]))
		if cross.Len() < 1e-7 {
			continue
		}
		normal := p.normal(cross)
		for _, i := range triangle {
			normal[3] = p.wind.swayAt(corners[i])
			p.mesh.Vertices = append(p.mesh.Vertices, draw.Vertex{At: corners[i], Normal: normal, Color: colors[i]})
		}
	}
}

// Patch adds a level rectangle, seen from above.
func (p Pen) Patch(w, d float32, color draw.Color) {
	p.Quad(vec{-w / 2, 0, -d / 2}, vec{-w / 2, 0, d / 2}, vec{w / 2, 0, d / 2}, vec{w / 2, 0, -d / 2}, color, color)
}

// Panel adds an upright rectangle, centred on the pen and seen from z.
func (p Pen) Panel(w, h float32, color draw.Color) { p.Tilt(90).Patch(w, h, color) }

// Walls adds the four sides of a block that stands on the pen, tapering to a share of its base.
func (p Pen) Walls(w, h, d, taper float32, color draw.Color) {
	p.GradedWalls(w, h, d, taper, color, color)
}

// GradedWalls is Walls that shade from one colour at the foot to another at the top.
func (p Pen) GradedWalls(w, h, d, taper float32, bottom, top draw.Color) {
	foot := [...]vec{{-w / 2, 0, d / 2}, {w / 2, 0, d / 2}, {w / 2, 0, -d / 2}, {-w / 2, 0, -d / 2}}
	for i, a := range foot {
		b := foot[(i+1)%len(foot)]
		p.Quad(a, b, b.Mul(taper).Add(vec{0, h, 0}), a.Mul(taper).Add(vec{0, h, 0}), bottom, top)
	}
}

// Taper adds a block whose top is a share of its base; 0 makes a pyramid.
func (p Pen) Taper(w, h, d, taper float32, color draw.Color) {
	p.Walls(w, h, d, taper, color)
	p.At(0, h, 0).Patch(w*taper, d*taper, color)
	p.Tilt(180).Patch(w, d, color)
}

// Box adds a block that stands on the pen.
func (p Pen) Box(w, h, d float32, color draw.Color) { p.Taper(w, h, d, 1, color) }

// GradedBox is a Box that shades from one colour at the foot to another at the top.
func (p Pen) GradedBox(w, h, d float32, bottom, top draw.Color) {
	p.GradedWalls(w, h, d, 1, bottom, top)
	p.At(0, h, 0).Patch(w, d, top)
	p.Tilt(180).Patch(w, d, bottom)
}

// Block adds a block centred on the pen.
func (p Pen) Block(w, h, d float32, color draw.Color) { p.At(0, -h/2, 0).Box(w, h, d, color) }

// Band adds the surface between two circles, shading from one colour to the other. It faces
// outward if the second is higher, and up if it is smaller.
func (p Pen) Band(sides int, r1, y1, r2, y2 float32, first, second draw.Color) {
	point := func(side int, r, y float32) vec {
		sin, cos := math.Sincos(2 * math.Pi * (float64(side) + 0.5) / float64(sides))
		return vec{r * float32(sin), y, r * float32(cos)}
	}
	for side := range sides {
		p.Quad(point(side, r1, y1), point(side+1, r1, y1), point(side+1, r2, y2), point(side, r2, y2), first, second)
	}
}

// Lathe spins an outline about the upright: radius, height, radius, height and so on, upward.
func (p Pen) Lathe(sides int, color draw.Color, outline ...float32) {
	for i := 0; i+3 < len(outline); i += 2 {
		p.Band(sides, outline[i], outline[i+1], outline[i+2], outline[i+3], color, color)
	}
}

// Rod adds a prism that stands on the pen.
func (p Pen) Rod(sides int, radius, h float32, color draw.Color) {
	p.Lathe(sides, color, 0, 0, radius, 0, radius, h, 0, h)
}

// Cone adds a cone that stands on the pen.
func (p Pen) Cone(sides int, radius, h float32, color draw.Color) {
	p.Lathe(sides, color, 0, 0, radius, 0, 0, h)
}

// Ball adds a faceted ball centred on the pen.
func (p Pen) Ball(r float32, color draw.Color) {
	p.Lathe(8, color, 0, -r, 0.7*r, -0.7*r, r, 0, 0.7*r, 0.7*r, 0, r)
}

// Pebble is Ball with half the triangles.
func (p Pen) Pebble(r float32, color draw.Color) {
	p.Lathe(6, color, 0, -r, 0.9*r, -0.45*r, 0.9*r, 0.45*r, 0, r)
}

// Gem adds an octahedron centred on the pen.
func (p Pen) Gem(r float32, color draw.Color) { p.Lathe(4, color, 0, -r, r, 0, 0, r) }

// Ring adds a flat ring, or with no inner radius a disc, seen from above.
func (p Pen) Ring(sides int, inner, outer float32, color draw.Color) {
	p.Band(sides, outer, 0, inner, 0, color, color)
}

// Hoop adds a ring that stands upright, centred on the pen, to be passed through along z. The radius is
// to the middle of its rim. It has 8 triangles a side.
func (p Pen) Hoop(sides int, radius, thickness float32, color draw.Color) {
	r := thickness / 2
	p.Tilt(90).Lathe(sides, color, radius, -r, radius+r, 0, radius, r, radius-r, 0, radius, -r)
}

// Toward moves the pen to one point and leans it so that its up points at another.
func (p Pen) Toward(from, to mgl32.Vec3) Pen {
	along := to.Sub(from)
	heading := math.Atan2(float64(along[0]), float64(along[2]))
	tilt := math.Atan2(math.Hypot(float64(along[0]), float64(along[2])), float64(along[1]))
	return p.To(from).then(mgl32.HomogRotate3DY(float32(heading))).then(mgl32.HomogRotate3DX(float32(tilt)))
}

// Tube adds a prism with open ends between two points: a rope, a rail or a branch.
func (p Pen) Tube(sides int, from, to mgl32.Vec3, radius float32, color draw.Color) {
	p.Toward(from, to).Band(sides, radius, 0, radius, to.Sub(from).Len(), color, color)
}

// Mesh adds a copy of another mesh. It keeps its own glow and sway, unless the pen has those too.
func (p Pen) Mesh(other *draw.Mesh) {
	turn := p.place.Mat3().Inv().Transpose()
	for _, vertex := range other.Vertices {
		vertex.At = p.place.Mul4x1(vertex.At.Vec4(1)).Vec3()
		vertex.Color = p.feet.darken(vertex.Color, vertex.At[1])
		sway := vertex.Normal[3]
		if p.wind != (wind{}) {
			sway = p.wind.swayAt(vertex.At)
		}
		vertex.Normal = p.normal(turn.Mul3x1(vec{float32(vertex.Normal[0]), float32(vertex.Normal[1]), float32(vertex.Normal[2])}))
		vertex.Normal[3] = sway
		p.mesh.Vertices = append(p.mesh.Vertices, vertex)
	}
}

// normal packs a direction of any length. With none, or from a pen that glows, it is zero.
func (p Pen) normal(direction vec) [4]int8 {
	if p.glows || direction == (vec{}) {
		return [4]int8{}
	}
	n := direction.Normalize().Mul(127)
	round := func(x float32) int8 { return int8(math.Round(float64(x))) }
	return [4]int8{round(n[0]), round(n[1]), round(n[2])}
}
