package mesh

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
)

// haloDisc faces the camera, a little toward it so that the thing that shines does not cut it in half.
var haloDisc = sync.OnceValue(func() *draw.Mesh {
	const sides, shoulder, atShoulder = 10, 0.45, 0.3
	white := draw.Hex(0xFFFFFF)
	return Build(func(p Pen) {
		p = p.Glow().At(0, 0, -0.3).Tilt(-90)
		p.Band(sides, 1, 0, shoulder, 0, white.Fade(0), white.Fade(atShoulder))
		p.Band(sides, shoulder, 0, 0, 0, white.Fade(atShoulder), white)
	})
})

// Halo returns a soft round glow for a lantern, a bit or a shot, to add to a world. The colour's alpha
// is its strength. It costs by the pixels that it covers, so many small ones are cheap.
func Halo(at mgl32.Vec3, radius float32, color draw.Color) draw.Model {
	sheer := 1 - float32(color.A)/255
	color.A = 255
	return draw.Model{
		Mesh:  haloDisc(),
		Place: mgl32.Mat4{radius, 0, 0, 0, 0, radius, 0, 0, 0, 0, radius, 0, at[0], at[1], at[2], 1},
		Tint:  color, Sheer: sheer, Finish: draw.Shining, Facing: true,
	}
}
