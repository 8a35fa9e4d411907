package final2

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// heatSink is a stack of fins on a hot pipe.
var heatSink = &stage.Prop{Solids: block(8, 20, 8), Draw: func(p pen, rng *rand.Rand) {
	const fins = 5
	p.GradedWalls(8, 9, 8, 1, night, wine)
	p.At(0, 9, 0).Glow().GradedWalls(7.4, 6, 6.4, 1, lamplight, ember)
	tall := between(rng, 10, 14)
	for i := range fins {
		out := float32(i - fins/2)
		p.At(1.8*out, 9, 0).GradedBox(0.7, tall-0.5*out*out, 8, wine, alarm.Mix(ember, 0.25))
	}
}}

// hotFins is cover in a fight.
var hotFins = &stage.Prop{Solids: block(2.4, 2.8, 2.2), Draw: func(p pen, _ *rand.Rand) {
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
	crownRadius         = 36
	eyeAhead, eyeRadius = 49, 10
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
		p.At(0, crownUp, crownAhead).Around(2, drawCrown)
	},
	Moving: func(world *draw.World, like draw.Model, _ float32) {
		at := like.Place.Mul4x1(vec{0, crownUp, eyeAhead}.Vec4(1)).Vec3()
		like.Mesh, like.Place = eye(), model.Place(at, space.YawOf(world.Eye.Sub(at)), eyeRadius)
		world.Add(like)
	},
}

func drawCrown(p pen) {
	const fins, inner = 20, 17
	p = p.Glow()
	p.At(0, 0, 0.6).Tilt(90).Band(fins, inner+3, 0, 0, 0, ember, lamplight)
	for i := range fins {
		tip := float32(crownRadius - 7*(i%2))
		fin := p.Lean(360 * float32(i) / fins)
		fin.Quad(vec{-2.2, inner, 0.2}, vec{2.2, inner, 0.2}, vec{2.6, tip, 0.2}, vec{-2.6, tip, 0.2}, ember, alarm)
		fin.Quad(vec{2.2, inner, 0.2}, vec{2.2, inner, -3}, vec{2.6, tip, -3}, vec{2.6, tip, 0.2}, alarm, wine)
		fin.Quad(vec{-2.2, inner, -3}, vec{-2.2, inner, 0.2}, vec{-2.6, tip, 0.2}, vec{-2.6, tip, -3}, alarm, wine)
	}
}

// eye has a radius of 1, and looks along z.
var eye = model.Lazy(func(p pen) {
	const sides = 12
	ball := p.Tilt(100).Glow()
	ball.Band(sides, 0, -1, 0.8, -0.6, steel, steel)
	ball.Band(sides, 0.8, -0.6, 1, 0, steel, silver)
	ball.Band(sides, 1, 0, 0.88, 0.45, silver, white)
	ball.Band(sides, 0.88, 0.45, 0.66, 0.72, night, night)
	ball.Band(sides, 0.66, 0.72, 0.44, 0.88, alarm, alarm)
	ball.Band(sides, 0.44, 0.88, 0.24, 0.96, night, night)
	ball.Band(sides, 0.24, 0.96, 0, 1, white, white)
})
