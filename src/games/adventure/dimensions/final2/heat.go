package final2

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// heatSink is a stack of fins on a hot pipe.
var heatSink = &stage.Prop{Solids: kit.Box(8, 20, 8), Draw: func(p pen, rng *rand.Rand) {
	const fins = 5
	p.GradedWalls(8, 9, 8, 1, night, steel)
	p.At(0, 9, 0).Glow().GradedWalls(7, 8, 7.4, 1, lamplight, ember)
	tall := kit.Between(rng, 10, 14)
	for i := range fins {
		out := float32(i - fins/2)
		fin, height := p.At(1.8*out, 9, 0), tall-0.5*out*out
		fin.GradedWalls(0.7, height, 8, 1, wine, alarm)
		fin.At(0, height, 0).Glow().Box(0.8, 0.6, 8.1, gold)
	}
}}

// hotFins is cover in a fight.
var hotFins = &stage.Prop{Solids: kit.Box(2.4, 2.8, 2.2), Draw: func(p pen, _ *rand.Rand) {
	p.Glow().GradedBox(2.2, 1.6, 1.8, lamplight, ember)
	for i := range 4 {
		p.At(0.72*(float32(i)-1.5), 0, 0).GradedBox(0.3, 2.8, 2.2, wine, alarm)
	}
}}

// Where the Core's parts are, in metres from the middle of the computer's desktop.
const (
	// plinthTop leaves room for what falls through the desktop.
	plinthTop           = -11
	crownAhead, crownUp = 37, 9
	crownRadius         = 46
	eyeAhead, eyeUp     = 50, 1
	eyeRadius           = 12
)

// core is the landmark: a finned plinth under the desktop, cables that run in from all over the board,
// and a crown of hot fins behind the computer's head. An eye on the crown's back follows the camera.
var core = &stage.Prop{
	IsLandmark: true,
	Draw: func(p pen, _ *rand.Rand) {
		const floor = boardLevel - deskLevel
		p.Glow().Band(12, 17, floor, 13, plinthTop, lamplight, alarm)
		p.At(0, plinthTop, 0).Glow().Band(12, 13, 0, 0, 0, alarm, lamplight)
		p.Around(12, func(p pen) {
			p.At(0, floor, 19).GradedWalls(2.4, plinthTop-floor, 12, 0.55, night, alarm)
			cable := p.Turn(15).Glow()
			cable.Tube(4, vec{0, plinthTop - 3, 13}, vec{0, floor + 6, 28}, 1.1, ember)
			cable.Tube(4, vec{0, floor + 6, 28}, vec{0, floor + 1, 44}, 1.1, alarm)
			cable.Tube(4, vec{0, floor + 1, 44}, vec{0, floor + 0.4, 70}, 1.1, wine.Mix(alarm, 0.5))
		})
		p.At(0, floor, crownAhead+2).GradedWalls(24, crownUp-floor, 3, 0.5, night, wine)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		const turnRate = 0.05
		like.Tint = like.Tint.Fade(0.3) // it glows through the haze
		fins := like
		fins.Mesh, fins.Shadowless = crown(), true
		fins.Place = like.Place.Mul4(mgl32.Translate3D(0, crownUp, crownAhead)).Mul4(mgl32.HomogRotate3DZ(turnRate * time))
		world.Add(fins)
		at := like.Place.Mul4x1(vec{0, eyeUp, eyeAhead}.Vec4(1)).Vec3()
		like.Mesh, like.Place = eye(), model.Place(at, space.YawOf(world.Eye.Sub(at)), eyeRadius)
		world.Add(like)
	},
}

var crown = model.Lazy(func(p pen) { p.Around(2, drawCrown) })

func drawCrown(p pen) {
	const fins, inner = 20, 24
	p = p.Glow()
	p.At(0, 0, 0.6).Tilt(90).Band(fins, inner+3, 0, 0, 0, ember, lamplight)
	for i := range fins {
		tip := float32(crownRadius - 10*(i%2))
		fin := p.Lean(360 * float32(i) / fins)
		fin.Quad(vec{-3, inner, 0.2}, vec{3, inner, 0.2}, vec{3.8, tip, 0.2}, vec{-3.8, tip, 0.2}, gold, alarm)
		fin.Quad(vec{3, inner, 0.2}, vec{3, inner, -3}, vec{3.8, tip, -3}, vec{3.8, tip, 0.2}, alarm, wine)
		fin.Quad(vec{-3, inner, -3}, vec{-3, inner, 0.2}, vec{-3.8, tip, 0.2}, vec{-3.8, tip, -3}, alarm, wine)
	}
}

// cablesOf returns cables that close in from both sides on the top of a stair, from whose foot they are drawn.
func cablesOf(length, rise float32) *stage.Prop {
	const pieces = 6
	return &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
		mesh.Pair(func(side float32) {
			for i, light := range [...]draw.Color{cyan, gold, pink} {
				n := float32(i)
				point := func(piece int) vec {
					left := 1 - float32(piece)/pieces
					return vec{side * (5.5 + 1.2*n + (3+6*n)*left*left), rise*(1-left) - 1.5 - 12*left*left*left, length * (1 - left)}
				}
				for piece := range pieces {
					p.Glow().Tube(4, point(piece), point(piece+1), 0.28, light)
				}
			}
		})
	}}
}

// eye has a radius of 1, and looks along z.
var eye = model.Lazy(func(p pen) {
	const sides = 12
	ball := p.Tilt(100).Glow()
	ball.Band(sides, 0, -1, 0.8, -0.6, steel, steel)
	ball.Band(sides, 0.8, -0.6, 1, 0, steel, silver)
	ball.Band(sides, 1, 0, 0.9, 0.42, silver, white)
	ball.Band(sides, 0.9, 0.42, 0.42, 0.84, plastic, night)
	ball.Band(sides, 0.42, 0.84, 0.28, 0.9, alarm, alarm)
	ball.Band(sides, 0.28, 0.9, 0.16, 0.93, night, night)
	ball.Band(sides, 0.16, 0.93, 0, 0.95, white, white)
	face := p.Tilt(10).At(0, 0, 0.96).Glow()
	mesh.Pair(func(side float32) { face.At(side*0.36, 0.5, 0).Lean(-side*24).Panel(0.62, 0.13, alarm) })
	pixels(face.At(0, -0.58, 0), 0.12, map[byte]draw.Color{'#': alarm}, ".#.#.", "#.#.#")
})
