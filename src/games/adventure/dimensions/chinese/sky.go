package chinese

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// kite flies on a line from its foot.
var kite = &stage.Prop{Moving: model.Figure{{Mesh: kiteMesh, Swing: vec{0.04, 0.25, 0.14}, Rate: 0.17}}.Draw}

var kiteMesh = model.Lazy(func(p pen) {
	at := vec{3, 11, 0}
	p.Tube(3, vec{}, at, 0.025, paper)
	face := p.To(at).Lean(20).Glow()
	face.Around(2, func(p pen) {
		top, bottom, left, right, middle := vec{0, 1.2, 0}, vec{0, -1.7, 0}, vec{-1.2, 0.1, 0}, vec{1.2, 0.1, 0}, vec{}
		p.Quad(right, top, middle, middle, scarlet, scarlet)
		p.Quad(top, left, middle, middle, gold, gold)
		p.Quad(left, bottom, middle, middle, scarlet, scarlet)
		p.Quad(bottom, right, middle, middle, gold, gold)
	})
	for i, silk := range silks {
		face.At(0, -1.7, 0).Sway(0.25).At(0.3*float32(i%2), -0.7*float32(i+1), 0).Gem(0.25, silk)
	}
})

// skyLanterns rise from their foot, and dwindle away.
var skyLanterns = &stage.Prop{Moving: func(world *draw.World, like draw.Model, time float32) {
	const count, risesASecond, height, spread = 5, 0.022, 24, 7
	whole := like.Place
	like.Mesh, like.Shadowless = skyLantern(), true
	for i := range count {
		turn := float32(i) / count
		share := kit.Fraction(time*risesASecond + turn)
		at := vec{spread * model.Wave(2*turn+0.2*share), height * share, spread * model.Wave(2*turn+0.25)}
		like.Place = whole.Mul4(model.Place(at, 0, min(8*share, 1, 5*(1-share))))
		world.Add(like)
	}
}}

var skyLantern = model.Lazy(func(p pen) {
	p = p.Glow()
	p.Band(5, 0, 0, 0.45, 0, paper, lamplight)
	p.Band(5, 0.45, 0, 0.75, 1.3, lamplight, model.Orange)
	p.Band(5, 0.75, 1.3, 0, 1.7, model.Orange, scarlet)
})

// cranes wheel round their foot.
var cranes = &stage.Prop{Moving: func(world *draw.World, like draw.Model, time float32) {
	const count, radius, turnRate = 3, 16, 0.22
	whole := like.Place
	for i := range count {
		lag := float32(i)
		like.Place = whole.Mul4(model.Place(vec{}, turnRate*time-0.22*lag, 1)).Mul4(model.Place(vec{-radius - 2*float32(i%2), 0.6 * lag, 0}, 0, 1))
		crane.Draw(world, like, time+0.3*lag)
	}
}}

var crane = model.Figure{
	model.Still(func(p pen) {
		p.Stretch(0.4, 0.35, 1).Gem(0.9, model.White)
		p.Tube(3, vec{0, 0, 0.6}, vec{0, 0.15, 1.7}, 0.08, ink)
		p.At(0, 0.18, 1.8).Gem(0.17, scarlet)
	}),
	{Mesh: craneWing(-1), Swing: vec{0, 0, 0.5}, Rate: 0.9},
	{Mesh: craneWing(1), Swing: vec{0, 0, -0.5}, Rate: 0.9},
}

func craneWing(side float32) func() *draw.Mesh {
	return model.Lazy(func(p pen) {
		a, b, c, d := vec{0, 0, -0.4}, vec{0, 0, 0.5}, vec{side * 2, 0.2, 0.2}, vec{side * 2.2, 0.2, -0.4}
		p.Glow().Quad(a, b, c, d, model.White, rock)
		p.Glow().Quad(b, a, d, c, model.White, rock)
	})
}

// mist is a low cloud that drifts up and down.
var mist = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p = p.Turn(kit.Between(rng, 0, 180)).Glow().Ripple(0.25)
	puff(p, 4, 0.4, mistWhite, model.White)
	mesh.Pair(func(side float32) {
		puff(p.At(side*4.2, -0.4, side), kit.Between(rng, 2.2, 3), 0.4, mistWhite, model.White)
	})
}}
