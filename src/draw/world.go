package draw

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Vertex is a corner of a triangle, laid out as OpenGL reads it. With no normal it glows. The normal's
// last number is how far it moves: up to 127 for a metre in the wind, and down to −127 for a metre up
// and down on water.
type Vertex struct {
	At     mgl32.Vec3
	Normal [4]int8
	Color  Color
}

// Mesh is triangles. Its address identifies its cached copy, so it is made once and never changed.
type Mesh struct{ Vertices []Vertex }

// Model is a mesh put in the world. The renderer leaves out those that are outside the picture, and
// chooses the order: solid ones from near to far, then sheer ones from far to near.
type Model struct {
	Mesh  *Mesh
	Place mgl32.Mat4
	// Tint is mixed in by its alpha.
	Tint Color
	// Sheer, above 0, is how much shows through it.
	Sheer float32
	// Distant is beyond the fog.
	Distant bool
	Finish  Finish
	// Facing turns it to the camera: its x is the picture's right, its y is up, and its z points away.
	// Place gives only its position and size.
	Facing bool
	// Yields opens a hole in it wherever it would hide the view's Focus. It is for trees, walls and roofs.
	Yields bool
	// Shadowless keeps a solid model out of the rich tier's shadow map: water, grass, sparks.
	Shadowless bool
	// Grounded gives it a flat shadow in the plain tier, on whatever is level at the height Ground.
	// AddShadows sets both.
	Grounded bool
	Ground   float32
}

// Finish is how a model's colours are put on what is behind it.
type Finish uint8

// The finishes.
const (
	// Painted covers what is behind, as far as it is not Sheer.
	Painted Finish = iota
	// Shining adds its light, by each vertex's alpha. Sheer dims it.
	Shining
	// Shading puts the ground that it lies on in the shade, once however many overlap. It is for the
	// meshes of mesh.Shadow. The rich tier, which has real shadows, leaves it out.
	Shading
	// Radiant is Shining that fades softly from the mesh's z axis to nothing at a distance of 1. It is
	// for mesh.Halo.
	Radiant
)

// View is a camera, with x to its right when it looks along z, and the air that it looks through.
type View struct {
	Eye, Focus mgl32.Vec3
	// The plain tier works the fog out at corners, so a face much wider than FogNear looks too hazy.
	Fog             Color
	FogNear, FogFar float32
	// Light is the sun. The zero Light is a plain daylight.
	Light Light
	// Time, in seconds, moves the wind and the water. Both are still in a List that is Calm.
	Time float32
}

// Light is a sun and the sky's light in its shade.
type Light struct {
	// Toward points at the sun.
	Toward mgl32.Vec3
	// Sun is what a colour is multiplied by in full light, and Shade where no sun falls.
	Sun, Shade Color
}

// OrDaylight returns the light, with a plain daylight's value for each part that is zero, and with
// Toward of length 1.
func (l Light) OrDaylight() Light {
	return Light{
		Toward: cmp.Or(l.Toward, mgl32.Vec3{-0.5, 0.75, -0.42}).Normalize(),
		Sun:    cmp.Or(l.Sun, Hex(0xFFFCF2)),
		Shade:  cmp.Or(l.Shade, Hex(0x9CA6DE)),
	}
}

// World is a 3D picture, which takes the backdrop's place. With no models there is none.
type World struct {
	View
	Models []Model
	// Rich is set, before a game draws, while the rich tier is in use: it has a shadow map, smooth edges
	// and time for more triangles. Play must not depend on it.
	Rich bool
	// Lean is set instead on a PC that is too slow even for the plain tier. Less is to be drawn then, of
	// what is far off or only for show.
	Lean bool
}

// The lens: its focal length in stage units, and the nearest and farthest that it sees, in metres.
const (
	Focal    = 660
	Nearest  = 0.2
	Farthest = 600
)

// Add puts a model in the world.
func (w *World) Add(model Model) { w.Models = append(w.Models, model) }

// AddShadows gives a flat shadow to each solid model from an index of Models on. It is for things that
// move: note len(Models), add the figure, and call this with the height of the floor under it. The
// shadow stops at that floor's edge. The rich tier needs no such help, and ignores it.
func (w *World) AddShadows(from int, ground float32) {
	for i := from; i < len(w.Models); i++ {
		w.Models[i].Grounded, w.Models[i].Ground = true, ground
	}
}

// Reach returns what to multiply the fog's distances by, and those at which scenery is left out.
func (w *World) Reach() float32 {
	const richReach, leanReach = 1.5, 0.7
	switch {
	case w.Rich:
		return richReach
	case w.Lean:
		return leanReach
	}
	return 1
}

func (w *World) same(other *World) bool {
	return len(w.Models)+len(other.Models) == 0 || w.View == other.View && w.Rich == other.Rich && w.Lean == other.Lean && slices.Equal(w.Models, other.Models)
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
