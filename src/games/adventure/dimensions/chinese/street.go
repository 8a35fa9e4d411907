package chinese

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// lanternString hangs across a lane, above the camera.
var lanternString = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	const count, span, height, droop = 5, 12, 7, 0.7
	point := func(i int) vec {
		share := 2*float32(i)/(count+1) - 1
		return vec{share * span / 2, height - droop*(1-share*share), 0}
	}
	other := kit.OneOf(rng, gold, scarlet, blossomPink)
	for i := range count + 1 {
		p.Tube(3, point(i), point(i+1), 0.03, ink)
		if i > 0 {
			lantern(p.To(point(i)).Sway(0.2).At(0, -0.4, 0).Scale(0.72), [...]draw.Color{other, scarlet}[i%2])
		}
	}
}}

var lion = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{}, 0.8, 2.6)},
	Draw: func(p pen, _ *rand.Rand) {
		coat, mane := gold.Mix(lamplight, 0.4), vermilion
		p.Taper(1.4, 0.7, 1.6, 0.88, stone)
		p.At(0, 1.2, -0.15).Stretch(1, 1.1, 1.15).Pebble(0.55, coat)
		head := p.At(0, 2.05, 0.15)
		head.Around(2, func(p pen) { sculpt.Flat(p, mane, sculpt.Star(9, 0.95)...) })
		head.At(0, 0, 0.1).Tilt(90).Lathe(8, coat, 0, -0.5, 0.6, -0.1, 0.55, 0.25, 0.36, 0.42, 0, 0.42)
		face := head.At(0, 0, 0.54)
		sculpt.Flat(face, lacquer, 0, -0.1, 0.11, 0.03, -0.11, 0.03)
		sculpt.Stroke(face, 0.04, ink, -0.24, -0.12, -0.12, -0.22, 0, -0.12, 0.12, -0.22, 0.24, -0.12)
		mesh.Pair(func(side float32) {
			sculpt.Dot(face.At(side*0.2, 0.17, 0), 0.08, ink)
			p.At(side*0.3, 0.7, 0.4).Walls(0.36, 0.9, 0.4, 0.7, coat)
		})
	},
}

var stall = &stage.Prop{
	Solids: []space.Shape{block(vec{}, 3, 1, 1.4)},
	Draw: func(p pen, rng *rand.Rand) {
		cloth := kit.OneOf(rng, silks...)
		p.Rooted(1).Box(3, 1, 1.4, model.Wood)
		p.At(0, 0.55, 0.72).Panel(2.6, 0.6, cloth)
		p.Around(2, func(p pen) {
			p.At(1.45, 0, 0).Walls(0.12, 3.3, 0.12, 1, lacquer)
			awning(p.At(0, 3.4, 0), 3.5, 1.2, cloth)
		})
		p.At(-0.8, 1, 0).Lathe(6, straw, 0.5, 0, 0.5, 0.25, 0.42, 0.3, 0.5, 0.35, 0.5, 0.6, 0, 0.8)
		fruit := kit.OneOf(rng, model.Orange, scarlet, blossomPink)
		p.At(0.6, 1.2, 0).Around(3, func(p pen) { p.At(0, 0, 0.3).Gem(0.28, fruit) })
		p.At(0.6, 1.55, 0).Gem(0.28, fruit)
	},
}

// banner is a tall scroll on a pole, which flaps.
var banner = &stage.Prop{
	Solids:  []space.Shape{space.Post(vec{}, 0.15, 5)},
	Wobbles: true,
	Draw: func(p pen, rng *rand.Rand) {
		p.Walls(0.18, 5.4, 0.18, 0.7, lacquer)
		p.At(0, 5.5, 0).Gem(0.2, gold)
		p.Tube(3, vec{0, 5.1, 0}, vec{1.3, 5.1, 0}, 0.06, gold)
		first, cloth := rng.IntN(len(characters)), kit.OneOf(rng, silks...)
		p.At(0.7, 5.05, 0).Sway(0.12).Around(2, func(p pen) {
			p.At(0, -1.3, 0).Panel(1.1, 2.6, cloth)
			p.At(0, -1.25, 0.04).Panel(0.85, 2.1, paper)
			for i := range 2 {
				calligraphy(p.At(0, -0.75-float32(i), 0.08), (first+i)%len(characters), 0.7, ink)
			}
		})
	},
}

var stoneLamp = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{}, 0.35, 2)},
	Lights: []stage.Lamp{{At: vec{0, 1.45, 0}, Radius: 1, Color: lamplight.Fade(0.55)}},
	Draw: func(p pen, _ *rand.Rand) {
		p.Rooted(1).Lathe(4, stone, 0.55, 0, 0.22, 0.35, 0.22, 1, 0.55, 1.2)
		p.At(0, 1.2, 0).Glow().Walls(0.5, 0.5, 0.5, 1, lamplight)
		p.Lathe(4, slateTiles, 0, 1.65, 0.8, 1.7, 0.25, 1.95, 0, 2.35)
	},
}

// inkBrush is a giant's brush, standing in its ink stone.
var inkBrush = &stage.Prop{
	Solids: []space.Shape{footingSolid(3.4), space.Post(vec{}, 0.8, 9)},
	Draw: func(p pen, rng *rand.Rand) {
		footing(p, 3.4, moss)
		p.Lathe(8, slateTiles, 2.2, 0, 2.4, 0.4, 2, 0.4)
		p.At(0, 0.3, 0).Ring(8, 0, 2.1, ink)
		p = p.Lean(kit.Between(rng, -12, 12))
		p.Band(6, 0.2, 0, 0.95, 1.8, ink, ink)
		p.Band(6, 0.95, 1.8, 0.55, 3.4, ink, paper)
		p.Lathe(6, gold, 0.62, 3.3, 0.55, 4)
		p.Lathe(6, vermilion, 0.48, 4, 0.4, 10.5, 0, 10.8)
	},
}

// hangingScroll floats in the air, with two characters on each side.
var hangingScroll = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	first := rng.IntN(len(characters))
	p.Ripple(0.5).Around(2, func(p pen) {
		p.Panel(4.2, 9, vermilion)
		p.At(0, 0, 0.05).Glow().Panel(3.5, 7.6, paper)
		p.At(1.2, -3.3, 0.1).Panel(0.5, 0.5, scarlet)
		for i, end := range [...]float32{1, -1} {
			calligraphy(p.At(0, end*1.6+0.2, 0.1), (first+i)%len(characters), 2.5, ink)
			p.Tube(4, vec{0, end * 4.5, 0}, vec{2.6, end * 4.5, 0}, 0.25, model.DarkWood)
		}
	})
}}

// The mission's lantern, before and after it is lit.
var (
	darkLantern = model.Lazy(func(p pen) { greatLantern(p, lacquer.Mix(ink, 0.35), vermilion) })
	litLantern  = model.Lazy(func(p pen) { greatLantern(p.Glow(), scarlet, gold) })
)

func greatLantern(p pen, rim, belly draw.Color) {
	const sides = 10
	shoulder := rim.Mix(belly, 0.4)
	p.Band(sides, 0.35, -0.62, 0.72, -0.38, rim, shoulder)
	p.Band(sides, 0.72, -0.38, 0.85, 0, shoulder, belly)
	p.Band(sides, 0.85, 0, 0.72, 0.38, belly, shoulder)
	p.Band(sides, 0.72, 0.38, 0.35, 0.62, shoulder, rim)
	p.At(0, 0.6, 0).Rod(sides, 0.38, 0.16, gold)
	p.At(0, -0.76, 0).Rod(sides, 0.38, 0.16, gold)
	p.At(0, -1.2, 0).Cone(5, 0.24, 0.55, gold)
	p.Tube(3, vec{0, 0.7, 0}, vec{0, 1.1, 0}, 0.04, ink)
	p.Turn(45).Around(4, func(p pen) { // its ribs
		mesh.Pair(func(end float32) {
			p.Tube(3, vec{0, 0, 0.86}, vec{0, end * 0.38, 0.73}, 0.025, gold)
			p.Tube(3, vec{0, end * 0.38, 0.73}, vec{0, end * 0.62, 0.36}, 0.025, gold)
		})
	})
	p.Around(2, func(p pen) { calligraphy(p.At(0, 0, 0.84), mountainCharacter, 0.55, ink) })
}
