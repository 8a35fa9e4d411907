package chinese

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// bankRadius is that of the ground under a tree or a clump of bamboo.
const bankRadius = 4.2

// bankOf returns a prop of something that grows on a rock beside the way.
func bankOf(grow func(p pen, rng *rand.Rand)) *stage.Prop {
	return &stage.Prop{
		Solids: []space.Shape{footingSolid(bankRadius), space.Post(vec{}, 0.5, 3)},
		Draw: func(p pen, rng *rand.Rand) {
			p = p.Turn(kit.Between(rng, 0, 360))
			footing(p, bankRadius, moss)
			grow(p, rng)
		},
	}
}

var (
	bambooBank  = bankOf(bambooClump)
	blossomBank = bankOf(blossomTree)
	pineBank    = bankOf(pine)
	willowBank  = bankOf(willow)
)

// bamboo grows out of a floor.
var bamboo = &stage.Prop{
	Solids:  []space.Shape{space.Post(vec{}, 0.55, 6)},
	Wobbles: true,
	Draw: func(p pen, rng *rand.Rand) {
		p.Band(5, 1, 0, 0, 0.35, pineGreen, moss)
		p.Around(3, func(p pen) { cane(p.At(0, 0, 0.3).Tilt(kit.Between(rng, 2, 6)), rng) })
	},
}

var pottedBlossom = &stage.Prop{
	Solids:  []space.Shape{space.Post(vec{}, 0.7, 2)},
	Wobbles: true,
	Draw: func(p pen, rng *rand.Rand) {
		p.Band(6, 0.5, 0, 0.85, 0.5, cobalt, porcelain)
		p.Lathe(6, porcelain, 0.85, 0.5, 0.7, 0.85)
		p.At(0, 0.8, 0).Ring(6, 0, 0.72, model.DarkWood)
		blossomTree(p.At(0, 0.7, 0).Scale(0.45), rng)
	},
}

func bambooClump(p pen, rng *rand.Rand) {
	p.Around(4, func(p pen) { cane(p.At(0, 0, kit.Between(rng, 0.8, 2.8)).Tilt(kit.Between(rng, 1, 9)), rng) })
}

func cane(p pen, rng *rand.Rand) {
	const joints, radius = 3, 0.18
	length, green := kit.Between(rng, 2.3, 3.4), kit.OneOf(rng, bambooGreen, bambooGreen, moss)
	p = p.Sway(0.045)
	for i := range joints {
		foot := float32(i) * length
		p.Band(3, radius*1.25, foot, radius, foot+length, green.Mix(pineGreen, 0.5), green.Mix(lamplight, 0.35))
	}
	for i := range 6 {
		height := length * (joints - 0.3*float32(i))
		leaf(p.At(0, height, 0).Turn(137*float32(i)).Tilt(kit.Between(rng, -30, 15)), kit.Between(rng, 1.7, 2.5), green)
	}
}

// leaf points along z, and is seen from above and below.
func leaf(p pen, length float32, green draw.Color) {
	root, belly, tip := vec{}, vec{0.2 * length, 0.25 * length, 0.4 * length}, vec{0, -0.1 * length, length}
	p = p.Glow() // so that both faces can share a colour
	p.Quad(root, belly, tip, tip, green.Mix(pineGreen, 0.4), green.Mix(lamplight, 0.3))
	p.Quad(belly, root, tip, tip, pineGreen, green)
}

func blossomTree(p pen, rng *rand.Rand) {
	fork := vec{0.4, 2.2, 0}
	p.Tube(4, vec{}, fork, 0.32, model.DarkWood)
	p.Sway(0.02).Around(3, func(p pen) {
		end := vec{kit.Between(rng, 1.2, 1.9), kit.Between(rng, 3.4, 4.6), 0}
		p.Tube(3, vec{0, 2, 0}, end, 0.18, model.DarkWood)
		puff(p.To(end), kit.Between(rng, 1.5, 2), 0.7, blossomPink, blossomPink.Mix(paper, 0.65))
	})
}

func pine(p pen, rng *rand.Rand) {
	knee, top := vec{1, 2.4, 0}, vec{-0.3, kit.Between(rng, 4.6, 5.8), 0}
	p.Tube(4, vec{}, knee, 0.32, ink.Mix(model.DarkWood, 0.5))
	p.Tube(3, knee, top, 0.25, ink.Mix(model.DarkWood, 0.5))
	p = p.Sway(0.015)
	for _, at := range [...]vec{top, {2, 3.1, 0.4}, {-1.1, 3.9, -0.6}} {
		puff(p.To(at), kit.Between(rng, 1.6, 2.2), 0.36, pineGreen.Mix(ink, 0.3), jadeTiles.Mix(moss, 0.3))
	}
}

func willow(p pen, rng *rand.Rand) {
	p.Walls(0.7, 5, 0.7, 0.5, model.DarkWood)
	crown := p.At(0, 5.2, 0)
	puff(crown, 2.5, 0.5, bambooGreen, moss.Mix(lamplight, 0.4))
	crown.Sway(0.12).Around(8, func(p pen) {
		length := kit.Between(rng, 2.6, 4.2)
		p.At(0, -length, 2.1).Tilt(-6).Band(3, 0, 0, 0.6, length, moss.Mix(lamplight, 0.4), bambooGreen)
	})
}

// puff is a flattened ball of leaves or mist, which is paler on top.
func puff(p pen, radius, flatness float32, below, above draw.Color) {
	const sides = 5
	p = p.Stretch(radius, radius*flatness, radius)
	p.Band(sides, 0, -0.7, 1, -0.25, below, below)
	p.Band(sides, 1, -0.25, 0.72, 0.6, below, above)
	p.Band(sides, 0.72, 0.6, 0, 1, above, above)
}
