package chinese

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// afloat lifts what lies on the river clear of its ripples.
const afloat = 0.3

// koiPond is lotuses, and fish that circle among them.
var koiPond = &stage.Prop{
	Draw: func(p pen, rng *rand.Rand) {
		p.At(0, afloat, 0).Ripple(0.08).Around(5, func(p pen) {
			pad := p.At(0, 0, kit.OneOf[float32](rng, 1.3, 5.2, 6))
			pad.Ring(6, 0, kit.Between(rng, 0.8, 1.3), kit.OneOf(rng, bambooGreen, moss))
			if rng.IntN(2) == 0 {
				pad.Around(4, func(p pen) { p.Tilt(35).Band(3, 0.28, 0.1, 0, 0.9, paper, blossomPink) })
			}
		})
	},
	Moving: model.Figure{{Mesh: koi, At: vec{0, afloat, 0}, Spin: 0.45, Swing: vec{0, 0.06, 0}, Rate: 0.8}}.Draw,
}

var koi = model.Lazy(func(p pen) {
	for i, color := range [...]draw.Color{model.Orange, scarlet, gold} {
		fish := p.Turn(110*float32(i)).At(0, 0, 3+0.4*float32(i)).Lean(90).Stretch(0.5, 1, 1).Glow()
		fish.Band(4, 0.42, 0.3, 0, 0.95, color, paper)
		fish.Band(4, 0.08, -0.7, 0.42, 0.3, paper, color)
		fish.Band(4, 0.5, -1.2, 0.08, -0.7, color, color)
	}
})

var junk = &stage.Prop{Moving: model.Figure{{Mesh: junkMesh, Swing: vec{0.02, 0.05, 0.05}, Shift: vec{0, 0.1, 0.6}, Rate: 0.16}}.Draw}

var junkMesh = model.Lazy(func(p pen) {
	p.Stretch(1, 1, 2.8).Lathe(6, model.DarkWood, 1, -0.3, 1.7, 1.1)
	p.Stretch(1, 1, 2.8).Lathe(6, straw, 1.7, 1.1, 0, 1)
	p.At(0, 1, -2.6).Taper(2, 1.3, 2, 0.8, vermilion)
	p.Walls(0.2, 8.4, 0.2, 0.6, ink)
	for i := range 4 {
		foot, reach := 2.4+1.35*float32(i), 3.6-0.25*float32(i*i)
		a, b := vec{0, foot, 1.2}, vec{0.5, foot + 0.3*float32(i), -reach}
		c, d := vec{0.5, foot + 1.6 + 0.3*float32(i), -reach + 0.25*float32(2*i+1)}, vec{0, foot + 1.35, 1.2}
		p.Quad(a, b, c, d, lacquer, scarlet)
		p.Quad(b, a, d, c, lacquer, scarlet)
	}
})

// The waterfall's sizes, in metres. It falls in front of its foot, and a cave lies behind.
const fallWidth, fallTop, fallBottom, caveDepth = 6, 10, -6, 9

var waterfall = &stage.Prop{
	Solids: append(crystalSolids(),
		block(vec{-7.5, -4, -caveDepth / 2.0}, 7, 16, caveDepth), block(vec{7.5, -4, -caveDepth / 2.0}, 7, 16, caveDepth),
		block(vec{0, -4, -caveDepth - 2}, 20, 16, 4),
	),
	Draw: func(p pen, rng *rand.Rand) {
		mesh.Pair(func(side float32) {
			crag(p.At(side*9.4, fallBottom, -3.5), rng, 5.4, 19+side)
			crag(p.At(side*8.4, fallBottom, -10), rng, 5, 23-side)
			pine(p.At(side*5, fallTop-0.6, -4), rng)
		})
		crag(p.At(0, fallBottom, -caveDepth-7), rng, 7.5, 28)
		lip := []ring{{0, 6, inkWash}, {6.5, 6.4, inkWash}, {8, 8, rock}, {7, fallTop - 0.6, pineGreen}, {0, fallTop + 1, moss}}
		roughLathe(p.At(0, 0, -6.4).Stretch(1.15, 1, 0.8), rng, 8, 0.04, lip)
		p.At(0, fallTop-0.2, -3).Glow().Patch(fallWidth, 6, spray)
		mesh.Pair(func(side float32) { puff(p.At(side*3.6, -0.7, 0.6).Glow().Ripple(0.25), 1.7, 0.7, spray, model.White) })
		drawGrotto(p, rng)
	},
	Moving: drawFall,
	Lights: grottoLamps(),
}

// drawFall shows the cave dimly through the water, and streaks that run down it.
func drawFall(world *draw.World, like draw.Model, time float32) {
	const streaks, fallsASecond = 5, 0.4
	drawGrottoKoi(world, like, time)
	whole := like.Place
	// It parts for a camera that has come close, so that the grotto is seen clearly.
	const partedAt, wholeAt = 6, 10 // metres
	near := 1 - space.Smooth((space.Apart(world.Eye, whole.Col(3).Vec3())-partedAt)/(wholeAt-partedAt))
	sheet := like
	sheet.Mesh, sheet.Sheer, sheet.Shadowless = fallSheet(), 0.3+0.6*near, true
	world.Add(sheet)
	like.Mesh, like.Sheer, like.Shadowless = fallStreaks(), 0.9*near, true
	for i := range streaks {
		share := kit.Fraction(time*fallsASecond + float32(i)/streaks)
		like.Place = whole.Mul4(model.Place(vec{0.4 * float32(i%3-1), fallTop - 2 + share*(fallBottom-fallTop), 0.3}, 0, 1))
		world.Add(like)
	}
}

var fallSheet = model.Lazy(func(p pen) {
	const half = fallWidth / 2
	p.Glow().Around(2, func(p pen) {
		p.Quad(vec{-half - 1, fallBottom, 0}, vec{half + 1, fallBottom, 0}, vec{half, fallTop, 0}, vec{-half, fallTop, 0}, porcelain, spray)
	})
})

var fallStreaks = model.Lazy(func(p pen) {
	for i, drop := range [...]float32{0, -1.6, 0.4, -2.4, -0.7} {
		p.At(1.1*float32(i-2), drop, 0).Glow().Panel(0.2, 2.6, model.White)
	}
})
