package mesh

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

// haloSquare faces the camera, a little toward it so that the thing that shines does not cut it in half.
var haloSquare = sync.OnceValue(func() *draw.Mesh {
	const side = 1.85 // the light beyond is too faint to see
	return Build(func(p Pen) { p.Glow().At(0, 0, -0.3).Turn(180).Panel(side, side, draw.Hex(0xFFFFFF)) })
})

// Halo returns a soft round glow for a lantern, a bit or a shot, to add to a world. The colour's alpha
// is its strength. It costs by the pixels that it covers, so many small ones are cheap.
func Halo(at mgl32.Vec3, radius float32, color draw.Color) draw.Model {
	sheer := 1 - float32(color.A)/255
	color.A = 255
	return draw.Model{
		Mesh:  haloSquare(),
		Place: mgl32.Mat4{radius, 0, 0, 0, 0, radius, 0, 0, 0, 0, radius, 0, at[0], at[1], at[2], 1},
		Tint:  color, Sheer: sheer, Finish: draw.Radiant, Facing: true,
	}
}
