package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// The two shadow maps: a sharp one round the focus, and a coarse one that reaches ahead into the fog.
const (
	mapSide = 2048 // texels
	// Each radius is half of a map's side, in metres.
	nearRadius, farRadius = 20, 90
	// mapAhead is how far beyond the focus a map's middle is, as a share of its radius.
	mapAhead = 0.5
	// mapDepth is the metres, toward the sun and away, within which things cast shadows.
	mapDepth = 200
)

// sunMaps returns the matrices from the world to the near map and the far one. They move by whole
// texels, so that the edges of shadows keep still while the camera moves.
func sunMaps(toward vec, c *camera) (near, far mgl32.Mat4) {
	across := vec{0, 1, 0}.Cross(toward)
	if across.Len() < 0.01 {
		across = vec{1, 0, 0}
	}
	across = across.Normalize()
	up := toward.Cross(across)
	focus := c.eye.Add(c.forward.Mul(c.reach))
	mapOf := func(radius float32) mgl32.Mat4 {
		middle := focus.Add(vec{c.forward[0], 0, c.forward[2]}.Mul(mapAhead * radius))
		row := func(axis vec) mgl32.Vec4 {
			const texels = mapSide / 2
			shift := math.Round(float64(middle.Dot(axis)/radius*texels)) / texels
			return axis.Mul(1 / radius).Vec4(-float32(shift))
		}
		depth := toward.Mul(-1).Vec4(focus.Dot(toward)).Mul(1.0 / mapDepth)
		return mgl32.Mat4FromRows(row(across), row(up), depth, mgl32.Vec4{0, 0, 0, 1})
	}
	return mapOf(nearRadius), mapOf(farRadius)
}

// mapUniform returns the rows of the near map's matrix, and the shift and scale from it to the far map.
func mapUniform(near, far mgl32.Mat4) [4]mgl32.Vec4 {
	const scale = float32(nearRadius) / farRadius
	return [...]mgl32.Vec4{near.Row(0), near.Row(1), near.Row(2), {far[12] - scale*near[12], far[13] - scale*near[13], 0, scale}}
}
