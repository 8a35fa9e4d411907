package prologue

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/bosses/kingbug"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The Tower hangs from the middle of its helipad. Its head is a drum, round which its screen slides. In metres:
const (
	shaftRadius, headRadius = 14.5, 17.5
	headTop, headBottom     = -2.2, -20
	towerFoot               = cloudLevel - helipadHeight - 4
	faceHeight              = (headTop + headBottom) / 2
)

var tower = &stage.Prop{
	IsLandmark: true,
	Solids: []space.Shape{
		space.Post(vec{0, towerFoot, 0}, shaftRadius, headBottom-towerFoot),
		space.Post(vec{0, headBottom, 0}, kingbug.Across/2-1, headTop-headBottom),
	},
	Draw: func(p pen, _ *rand.Rand) {
		p.Lathe(24, indigo, shaftRadius, headBottom-2, headRadius, headBottom)
		p.Lathe(24, frost, headRadius, headBottom, headRadius, headTop-0.6)
		p.Lathe(24, model.Violet, headRadius, headTop-0.6, headRadius-1.5, headTop, 0, headTop)
		p.At(0, -18, kingbug.SpireAhead).Lathe(8, frost, 0, 0, 3, 6, 3, 12)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		drawFace(world, like, time)
		like.Mesh, like.Yields = shaft(), true
		world.Add(like)
	},
}

// shaft is apart from the head, since the mist round a far landmark's foot would hide all of it.
var shaft = model.Lazy(func(p pen) {
	const sides, storey = 16, 4
	p.Band(sides, shaftRadius, towerFoot, shaftRadius, headBottom, model.Violet, frost)
	for y := float32(headBottom - 5); y > cloudLevel-helipadHeight; y -= storey {
		p.Glow().Band(sides, shaftRadius+0.1, y, shaftRadius+0.1, y+1.7, wicked, model.Pink)
	}
	p.Around(sides, func(p pen) {
		p.At(0, (towerFoot+headBottom)/2, shaftRadius+0.2).Panel(0.7, headBottom-towerFoot, indigo)
	})
})

// drawFace turns the screen to whoever looks. Its eye roves, and blinks.
func drawFace(world *draw.World, like draw.Model, time float32) {
	const blinkRate, blinkAbove, rove = 0.23, 0.99, 0.1
	middle := like.Place.Col(3).Vec3().Add(space.Up(faceHeight))
	yaw, open := space.YawOf(world.Eye.Sub(middle)), float32(1)
	if model.Wave(time*blinkRate) > blinkAbove {
		open = 0.12
	}
	like.Tint = like.Tint.Fade(0.25) // it shines through the haze
	like.Mesh, like.Place, like.Shadowless = screen(), model.Place(middle, yaw, 1), true
	world.Add(like)
	like.Mesh, like.Place = eye(), model.Stretched(middle.Add(space.Up(1.6)), yaw+rove*model.Wave(time/7), vec{1, open, 1})
	world.Add(like)
}

// onHead returns a point that is so far round the head, and stands out from it.
func onHead(round, up, out float32) vec {
	return space.Heading(round / headRadius).Mul(headRadius + out).Add(space.Up(up))
}

// stripe paints a band of some height between two points of the head.
func stripe(p pen, x1, y1, x2, y2, height, out float32, color draw.Color) {
	p.Glow().Quad(onHead(x1, y1-height/2, out), onHead(x2, y2-height/2, out), onHead(x2, y2+height/2, out), onHead(x1, y1+height/2, out), color, color)
}

var screen = model.Lazy(func(p pen) {
	const strips, stripWidth, teeth = 12, 2.8, 8
	for i := range strips {
		x, height := stripWidth*float32(i-strips/2), float32(15.6)
		if i == 0 || i == strips-1 {
			height = 13
		}
		stripe(p, x, 0, x+stripWidth, 0, height, 0.3, night)
	}
	for i := range teeth {
		x, y := 2.2*float32(i-teeth/2), 1.5*float32(i%2)
		stripe(p, x, y-6, x+2.2, -4.5-y, 1.4, 0.7, wicked)
	}
	mesh.Pair(func(side float32) {
		x := side * 8
		stripe(p, x-3, 4.9-1.6*side, x+3, 4.9+1.6*side, 1.6, 0.8, wicked)
	})
})

var eye = model.Lazy(func(p pen) {
	front := p.At(0, 0, headRadius+0.9).Tilt(90).Glow()
	front.Ring(16, 2.7, 4.3, wicked)
	front.Ring(12, 0, 1.6, white)
})

// hoist is the frame that a window-cleaner's cradle runs in. It faces the Tower.
var hoist = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	const height, half = 10.5, 3.8
	mesh.Pair(func(side float32) {
		p.At(0, -2, side*half).Walls(0.12, height+2, 0.12, 1, model.Ink)
		p.At(0, height, side*half).Turn(90).Hoop(6, 0.55, 0.2, model.Red)
	})
	p.At(0, height+0.7, 0.6).Block(0.7, 0.7, 2*half+2.4, model.Yellow)
}}

var server = gadgets.CrateOf(indigo, wicked)

var serverRack = &stage.Prop{Solids: kit.Box(2.2, 3.2, 2.2), Draw: func(p pen, rng *rand.Rand) {
	p.Box(2.2, 3.2, 2.2, indigo)
	p.Around(4, func(p pen) {
		for i := range 3 {
			shelf := p.At(0, 0.7+0.9*float32(i), 1.12)
			shelf.Panel(1.9, 0.65, night)
			shelf.At(0, 0, 0.02).Glow().Panel(kit.Between(rng, 0.6, 1.6), 0.18, kit.OneOf(rng, wicked, model.Cyan, model.Yellow))
		}
	})
}}

var pylon = &stage.Prop{
	Wobbles: true, Solids: kit.Post(0.4, 3),
	Lights: []stage.Lamp{{At: vec{0, 3.7, 0}, Radius: 1.3, Color: wicked.Fade(0.6)}},
	Draw: func(p pen, _ *rand.Rand) {
		p.Walls(0.9, 3.2, 0.9, 0.3, indigo)
		p.At(0, 3.7, 0).Glow().Gem(0.5, wicked)
	},
}
