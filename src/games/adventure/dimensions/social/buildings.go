package social

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The sizes of a tenement, in metres.
const houseWidth, houseDepth, shopHeight, storey = 7.0, 6.0, 3.4, 2.4

var tenement = &stage.Prop{
	Solids: kit.Box(houseWidth, shopHeight+3*storey, houseDepth),
	Draw: func(p pen, rng *rand.Rand) {
		storeys := 2 + rng.IntN(2)
		shop(p, rng, storeys)
		roof := p.At(0, shopHeight+float32(storeys)*storey, 0)
		roof.Box(houseWidth+0.3, 0.35, houseDepth+0.5, white)
		roof.At(kit.Between(rng, -2, 2), 0.35, 0).Lathe(5, kit.OneOf(rng, paints...), 0.9, 0, 0.9, 1.4, 0, 1.9)
	},
}

// lowShop has no roof of its own, since a floor lies on it.
var lowShop = &stage.Prop{
	Solids: kit.Box(houseWidth, shopHeight+storey-1, houseDepth),
	Draw:   func(p pen, rng *rand.Rand) { shop(p, rng, 1) },
}

// shop is a shop with flats over it, and their washing.
func shop(p pen, rng *rand.Rand, storeys int) {
	wall, paint := kit.OneOf(rng, pastels...), kit.OneOf(rng, paints...)
	footing(p, houseWidth, houseDepth, wall)
	p.Rooted(3).Walls(houseWidth-0.1, shopHeight+float32(storeys)*storey, houseDepth, 1, wall)
	front := p.At(0, 0, houseDepth/2+0.05)
	front.At(0, 1.3, 0).Panel(houseWidth-1, 2.6, paint.Mix(navy, 0.55))
	front.At(-0.9, 1.5, 0.04).Glow().Panel(3.6, 1.4, lamplight)
	front.At(2, 1.1, 0.04).Panel(1.2, 2.2, paint)
	for i := range 3 {
		disc(front.At(1.1*float32(i)-2, 1.25, 0.08), 5, 0, 0.42, kit.OneOf(rng, paints...))
	}
	awning(front.At(0, 3.3, 0), houseWidth-0.8, 1.3, paint)
	for i := range storeys {
		flats := p.At(0, shopHeight+(float32(i)+0.55)*storey, 0)
		flats.At(0, 0, houseDepth/2+0.05).Panel(5.7, 1.5, white)
		for j := range 3 {
			flats.At(1.85*float32(j-1), 0, houseDepth/2+0.1).Panel(1.55, 1.15, kit.OneOf(rng, glass, glass, paleGlass))
		}
		flats.Turn(180).At(0, 0, houseDepth/2+0.05).Panel(5, 1.2, glass)
		mesh.Pair(func(side float32) {
			flank := flats.Turn(side*90).At(0, 0, houseWidth/2)
			flank.Panel(3.6, 1.5, white)
			mesh.Pair(func(pane float32) { flank.At(pane*0.87, 0, 0.05).Panel(1.45, 1.15, glass) })
		})
	}
	pole := front.At(kit.Between(rng, -2.5, 2.5), 5.7, 0)
	pole.Tube(3, vec{}, vec{0, 0, 2.4}, 0.05, cane)
	for i := range 2 {
		cloth(pole.At(0, 0, 0.7+float32(i)).Turn(90).Sway(0.25), 0.75, kit.Between(rng, 0.7, 1.1), kit.OneOf(rng, paints...))
	}
}

// towerBlock stands on the sea. It is for the middle distance, so its windows are bands.
var towerBlock = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p.At(0, -1, 0).Box(24, 3, 22, concrete)
	tower(p.At(-5, 2, -3), rng, kit.Between(rng, 22, 36))
	tower(p.At(6, 2, 1), rng, kit.Between(rng, 12, 22))
	crown(p.At(-5, 4, 7), 5, 3, leaf)
}}

func tower(p pen, rng *rand.Rand, height float32) {
	const width, every = 9.0, 4.2
	wall := kit.OneOf(rng, pastels...)
	p.GradedWalls(width, height, width, 1, wall, wall.Mix(white, 0.35))
	p.At(0, height, 0).Taper(width+0.5, 1, width+0.5, 0.9, kit.OneOf(rng, paints...))
	for y := float32(2.2); y < height-2; y += every {
		p.At(0, y, 0).Around(4, func(p pen) { p.At(0, 0.8, width/2+0.15).Panel(width-2, 1.7, glass.Mix(wall, 0.25)) })
	}
}

// farShore is the city across the harbour, under its hills. It is seen through the fog.
var farShore = &stage.Prop{IsLandmark: true, Draw: func(p pen, rng *rand.Rand) {
	const towers, spacing = 9, 13
	for i := range 3 {
		hill := p.At(42*float32(i-1), 0, -34).Stretch(1.3, kit.Between(rng, 0.8, 1.3), 0.6)
		hill.Band(7, 40, 0, 22, 26, deepLeaf, leaf)
		hill.Band(7, 22, 26, 0, 38, leaf, grass)
	}
	for i := range towers {
		height, wall := kit.Between(rng, 16, 42), pastels[i%len(pastels)]
		foot := p.At(spacing*(float32(i)-towers/2), 0, kit.Between(rng, -4, 4))
		foot.GradedWalls(9, height, 8, 1, wall.Mix(blue, 0.2), wall)
		foot.At(0, height, 0).Walls(9, kit.Between(rng, 1, 8), 8, 0, kit.OneOf(rng, paints...))
		mesh.Pair(func(side float32) { foot.At(side*2, height/2, 4.6).Panel(1.8, height-6, glass) })
	}
}}

// townIsle is a cluster of towers in the bay, which is seen from all round it.
var townIsle = &stage.Prop{IsLandmark: true, Draw: func(p pen, rng *rand.Rand) {
	p.Lathe(9, concrete, 20, -1, 19, 1.5)
	p.Band(9, 19, 1.5, 0, 5, grass, leaf)
	tower(p, rng, kit.Between(rng, 32, 40))
	p.Around(3, func(p pen) {
		tower(p.At(0, 0, 11.5), rng, kit.Between(rng, 14, 26))
		crown(p.Turn(60).At(0, 4, 14), 5, 4, kit.OneOf(rng, leaf, pink))
	})
}}

// skyline is hills, with towers at their feet.
func skyline(p pen, rng *rand.Rand, color draw.Color) {
	height := kit.Between(rng, 22, 42)
	p.Band(4, 42, 0, 16, 0.75*height, color, color)
	p.Band(4, 16, 0.75*height, 0, height, color, color)
	p.At(kit.Between(rng, -20, 20), 0, 30).Walls(7, kit.Between(rng, 18, 38), 6, 1, color.Mix(white, 0.3))
}

var clockTower = &stage.Prop{
	Solids: kit.Box(4.6, 14, 4.6),
	Draw: func(p pen, _ *rand.Rand) {
		footing(p, 6, 6, cream)
		p.Box(6, 0.8, 6, cream)
		p.Walls(4.2, 10, 4.2, 1, brick)
		p.At(0, 10, 0).Box(5, 0.5, 5, cream)
		p.At(0, 10.5, 0).Lathe(8, cream, 1.6, 0, 1.6, 1.6)
		p.At(0, 12.1, 0).Lathe(8, teal, 1.9, 0, 1.4, 1, 0.15, 1.7, 0, 3.4)
		p.Around(4, func(p pen) {
			p.At(2, 0, 2).Walls(0.7, 10, 0.7, 1, cream)
			p.At(0, 3.4, 2.15).Panel(0.9, 2, navy)
			disc(p.At(0, 7.6, 2.16), 12, 1.3, 1.55, navy)
			disc(p.At(0, 7.6, 2.16).Glow(), 12, 0, 1.3, white)
			p.At(0, 7.6, 2.22).Lean(60).At(0, 0.35, 0).Panel(0.22, 0.9, navy)
			p.At(0, 7.6, 2.22).Lean(-55).At(0, 0.5, 0).Panel(0.16, 1.2, navy)
		})
	},
}

var lighthouse = &stage.Prop{
	Lights: []stage.Lamp{{At: vec{0, 13, 0}, Radius: 4, Color: lamplight.Fade(0.6)}},
	Draw: func(p pen, _ *rand.Rand) {
		p.Lathe(7, steel, 6, -1, 4, 2, 0, 2.2)
		for i := range 4 {
			color, step := [...]draw.Color{white, red}[i%2], float32(i)
			p.Band(8, 2.4-0.25*step, 2+2.5*step, 2.15-0.25*step, 4.5+2.5*step, color, color)
		}
		p.Lathe(8, navy, 1.4, 11.6, 2.2, 12.1, 0, 12.2)
		p.Glow().Band(8, 1.1, 12, 1.1, 14, lamplight, white)
		p.Lathe(8, red, 0, 14, 1.7, 14, 0, 15.6)
	},
}

// scaffolding is a lattice of bamboo, with green netting.
var scaffolding = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	const half, foot, top = 3.3, -14, 6.5
	for i := range 4 {
		x, y := half*(float32(i)/1.5-1), 1.9*float32(i)-0.5
		p.Tube(3, vec{x, foot, 0}, vec{x, top, 0}, 0.1, cane)
		p.Tube(3, vec{-half - 0.5, y, 0.1}, vec{half + 0.5, y, 0.1}, 0.08, cane)
	}
	p.Tube(3, vec{-half, -0.5, 0.2}, vec{half, 5.2, 0.2}, 0.08, cane)
	cloth(p.At(-half/1.5, 5.2, -0.1).Sway(0.06), 2.2, 3.8, leaf)
}}

var pavilion = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	p.Lathe(6, cream, 3, -12, 3.8, 0, 0, 0.1)
	p.Around(6, func(p pen) { p.At(0, 0, 2.8).Walls(0.3, 3.4, 0.3, 1, red) })
	p.Lathe(6, ferryGreen, 0, 3.3, 4.3, 3.5, 1.8, 4.4, 0, 6)
	p.At(0, 6.1, 0).Gem(0.4, yellow)
	onlooker(p.At(0.8, 0.1, 1), model.White, blue)
}}
