package social

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The great wheel's sizes, in metres, and its turning, in radians a second.
const (
	wheelRadius, hubHeight = 23, 31
	wheelHeight            = hubHeight + wheelRadius
	cabins                 = 12
	wheelRate              = 0.12
)

// greatWheel is the landmark. It stands on the sea.
var greatWheel = &stage.Prop{
	IsLandmark: true,
	Draw: func(p pen, _ *rand.Rand) {
		p.Stretch(1.4, 1, 0.7).Lathe(10, cream, 15, -1, 14, 2, 0, 2.1)
		p.Around(2, func(p pen) {
			mesh.Pair(func(side float32) {
				p.Tube(4, vec{side * 11, 1, 5}, vec{0, hubHeight, 2.4}, 1.2, blue)
			})
			crown(p.At(16, 4, 0), 6, 3.6, leaf)
			disc(p.At(0, hubHeight, 3.4).Glow(), 10, 0, 2.8, yellow)
		})
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		hub, turn := like.Place.Mul4(mgl32.Translate3D(0, hubHeight, 0)), wheelRate*time
		like.Mesh, like.Place, like.Shadowless = wheelRim(), hub.Mul4(mgl32.HomogRotate3DZ(turn)), true
		world.Add(like)
		for i := range cabins {
			at := mgl32.Rotate2D(turn + mgl32.DegToRad(360*float32(i)/cabins)).Mul2x1(mgl32.Vec2{0, wheelRadius})
			like.Mesh, like.Place = cabinMeshes[i%len(cabinMeshes)](), hub.Mul4(mgl32.Translate3D(at[0], at[1], 0))
			world.Add(like)
		}
	},
}

var wheelRim = model.Lazy(func(p pen) {
	p = p.Glow()
	p.Hoop(2*cabins, wheelRadius, 1, red)
	p.Hoop(cabins, 0.55*wheelRadius, 0.7, orange)
	for i := range cabins {
		p.Lean(360*float32(i)/cabins).Tube(3, vec{}, vec{0, wheelRadius, 0}, 0.5, [...]draw.Color{red, white}[i%2])
	}
})

var cabinMeshes = [...]func() *draw.Mesh{cabinOf(yellow), cabinOf(blue), cabinOf(pink), cabinOf(ferryGreen)}

// cabinOf returns a cabin that hangs from the origin.
func cabinOf(color draw.Color) func() *draw.Mesh {
	return model.Lazy(func(p pen) {
		p = p.Glow().Scale(1.25)
		p.Band(6, 1.4, -4.2, 2.2, -2.5, color.Mix(navy, 0.2), color)
		p.Band(6, 2.1, -2.5, 2.1, -1.4, cream, white)
		p.Band(6, 2.4, -1.4, 0, 0.2, color, color)
	})
}
