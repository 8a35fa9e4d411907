// Package model holds the adventure's shapes. Each is built when first needed, facing along z with
// its foot at the origin.
package model

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

type (
	vec = mgl32.Vec3
	pen = mesh.Pen
)

var (
	hex  = draw.Hex
	pair = mesh.Pair
)

// The palette that all the dimensions share.
var (
	White    = ui.White
	Ink      = hex(0x20243C)
	Cream    = ui.Cream
	Red      = hex(0xF2504B)
	Orange   = ui.Orange
	Yellow   = ui.Accent
	Green    = ui.Green
	Blue     = ui.Blue
	Violet   = hex(0x9B6BFF)
	Pink     = hex(0xFF7FB6)
	Cyan     = hex(0x5FF2E6)
	Steel    = hex(0x8C97B8)
	Wood     = hex(0xD9A066)
	Leaf     = hex(0x4FBF5F)
	DarkWood = hex(0x7A4A32)
	Brights  = []draw.Color{Red, Orange, Yellow, Green, Blue, Violet, Pink}
)

// Lazy returns a mesh that is built when it is first needed.
func Lazy(shapes func(pen)) func() *draw.Mesh {
	return sync.OnceValue(func() *draw.Mesh { return mesh.Build(shapes) })
}

// Place returns the matrix that turns a model to a heading, scales it and puts it somewhere.
func Place(at vec, yaw, scale float32) mgl32.Mat4 {
	return Stretched(at, yaw, vec{scale, scale, scale})
}

// Stretched is Place with a scale for each of the model's own axes.
func Stretched(at vec, yaw float32, scale vec) mgl32.Mat4 {
	sin64, cos64 := math.Sincos(float64(yaw))
	sin, cos := float32(sin64), float32(cos64)
	return mgl32.Mat4{cos * scale[0], 0, -sin * scale[0], 0, 0, scale[1], 0, 0, sin * scale[2], 0, cos * scale[2], 0, at[0], at[1], at[2], 1}
}

// Wave swings between −1 and 1, once for each whole number.
func Wave(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }

// Figure is something with moving parts.
type Figure []Limb

// Limb moves to and fro about a joint: by Swing, in radians about each axis, and by Shift.
type Limb struct {
	Mesh             func() *draw.Mesh
	At, Swing, Shift vec
	// Rate is in swings a second, and Phase in swings. Spin is in radians a second about the upright.
	Rate, Phase, Spin float32
}

// Still returns a limb that does not move.
func Still(shapes func(pen)) Limb { return Limb{Mesh: Lazy(shapes)} }

// Draw adds the figure as it is at a time in seconds. like gives its place, tint and sheerness.
func (f Figure) Draw(world *draw.World, like draw.Model, time float32) {
	whole := like.Place
	for _, p := range f {
		wave := Wave(time*p.Rate + p.Phase)
		joint := Place(p.At.Add(p.Shift.Mul(wave)), p.Swing[1]*wave+p.Spin*time, 1)
		if p.Swing[0] != 0 || p.Swing[2] != 0 {
			joint = joint.Mul4(mgl32.HomogRotate3DX(p.Swing[0] * wave)).Mul4(mgl32.HomogRotate3DZ(p.Swing[2] * wave))
		}
		like.Mesh, like.Place = p.Mesh(), whole.Mul4(joint)
		world.Add(like)
	}
}

// Eyes adds a pair of cross, cartoon eyes, that far apart.
func Eyes(p pen, apart, size float32) {
	pair(func(side float32) {
		eye := p.At(side*apart/2, 0, 0).Scale(size)
		eye.Stretch(1, 1.1, 0.6).Glow().Pebble(1, White)
		eye.At(-side*0.15, -0.1, 0.58).Glow().Panel(0.75, 0.9, Ink)
		eye.At(0, 1, 0.45).Lean(-side*20).Block(1.9, 0.38, 0.4, Ink)
	})
}

// Teeth adds a row of fangs that point down.
func Teeth(p pen, count int, width float32) {
	each := width / float32(count)
	for i := range count {
		p.At((float32(i)+0.5)*each-width/2, 0, 0).Lean(180).Glow().Taper(each*0.9, each, each*0.4, 0, White)
	}
}
