package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/mesh"
)

// warmUp returns a small world with every finish in it. A driver compiles a shader when it is first used,
// which takes an emulator a tenth of a second, and that is better spent before play.
func warmUp(isRich bool) *draw.World {
	world := &draw.World{View: draw.View{Eye: vec{0, 3, -9}}, Rich: isRich}
	gem := mesh.Build(func(p mesh.Pen) { p.Gem(0.3, draw.Hex(0)) })
	for _, like := range []draw.Model{
		{Grounded: true}, {Yields: true}, {Sheer: 0.5}, {Finish: draw.Shading}, {Finish: draw.Shining}, {Finish: draw.Radiant},
	} {
		like.Mesh, like.Place = gem, mgl32.Translate3D(0, 1, -2)
		world.Add(like)
	}
	return world
}
