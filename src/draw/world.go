package draw

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Vertex is a corner of a triangle, laid out as OpenGL reads it. With no normal it glows. The normal's
// last number, from 0 to 127, is how far the wind moves it.
type Vertex struct {
	At     mgl32.Vec3
	Normal [4]int8
	Color  Color
}

// Mesh is triangles. Its address identifies its cached copy, so it is made once and never changed.
type Mesh struct{ Vertices []Vertex }

// Model is a mesh put in the world.
type Model struct {
	Mesh  *Mesh
	Place mgl32.Mat4
	// Tint is mixed in by its alpha.
	Tint Color
	// Sheer, above 0, is how much shows through it.
	Sheer float32
	// Distant is beyond the fog.
	Distant bool
}

// View is a camera, with x to its right when it looks along z, and the air that it looks through.
type View struct {
	Eye, Focus      mgl32.Vec3
	Fog             Color
	FogNear, FogFar float32
	// Light is the sun. The zero Light is a plain daylight.
	Light Light
	// Time, in seconds, moves the wind.
	Time float32
}

// Light is a sun and the sky's light in its shade.
type Light struct {
	// Toward points at the sun.
	Toward mgl32.Vec3
	// Sun is what a colour is multiplied by in full light, and Shade where no sun falls.
	Sun, Shade Color
}

// World is a 3D picture, which takes the backdrop's place. With no models there is none.
type World struct {
	View
	Models []Model
}

// The lens: its focal length in stage units, and the nearest and farthest that it sees, in metres.
const (
	Focal    = 660
	Nearest  = 0.2
	Farthest = 600
)

// Add puts a model in the world.
func (w *World) Add(model Model) { w.Models = append(w.Models, model) }

func (w *World) same(other *World) bool {
	return len(w.Models)+len(other.Models) == 0 || w.View == other.View && slices.Equal(w.Models, other.Models)
}

// Camera returns the matrix to clip space, for an output that shows that many stage units.
func (v *View) Camera(width, height float32) mgl32.Mat4 {
	x, y := Nearest*width/2/Focal, Nearest*height/2/Focal
	return mgl32.Frustum(x, -x, -y, y, Nearest, Farthest).Mul4(mgl32.LookAtV(v.Eye, v.Focus, mgl32.Vec3{0, 1, 0}))
}

// Project returns where on the stage a point is seen, and the stage units in a metre there. It
// reports false for a point that is not well in front of the eye.
func (v *View) Project(point mgl32.Vec3) (at Vec, metre float32, ok bool) {
	clip := v.Camera(Stage.W, Stage.H).Mul4x1(point.Vec4(1))
	if clip[3] < 1 {
		return Vec{}, 0, false
	}
	return Vec{Stage.W / 2 * (1 + clip[0]/clip[3]), Stage.H / 2 * (1 - clip[1]/clip[3])}, Focal / clip[3], true
}
