package english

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

// popUp returns card scenery that lies flat until the camera comes near, and then stands up.
func popUp(width float32, solids []space.Shape, shapes func(p pen)) *stage.Prop {
	const upright, flat = 52, 72
	card := model.Lazy(shapes)
	return &stage.Prop{
		Solids: solids,
		Draw:   func(p pen, _ *rand.Rand) { lidded(p.At(0, -0.5, 0), width, 0.56, 1.2, paper) },
		Moving: func(world *draw.World, like draw.Model, _ float32) {
			folded := space.Smooth((space.Apart(world.Eye, like.Place.Col(3).Vec3()) - upright) / (flat - upright))
			like.Mesh, like.Place, like.Yields = card(), like.Place.Mul4(tilted(-0.95*space.QuarterTurn*folded)), true
			world.Add(like)
		},
	}
}

var cardPink = draw.Hex(0xFFDCE8)

var (
	paperTower = popUp(4, kit.Post(1.7, 6), func(p pen) { turret(p, 1.7, 4, cherry) })
	paperWall  = popUp(8, kit.Box(8, 2.2, 0.6), func(p pen) { battlement(p, 8, 1.8) })
	paperTree  = popUp(1.6, kit.Post(0.6, 3.5), func(p pen) {
		p.Around(2, func(p pen) { p.At(0, 0.8, 0).Panel(0.6, 1.6, walnut) })
		for i, green := range [...]draw.Color{mint, teal} {
			sculpt.Fin(p.Turn(90*float32(i)).At(0, 2.8, 0), green, sculpt.Round(9, 1.5, 1.6)...)
		}
		for i := range 3 {
			sculpt.Dot(p.At(0.8*float32(i)-0.9, 2.4+0.9*float32(i%2), 0.04), 0.24, cherry)
		}
	})
	paperKeep = popUp(18, kit.Box(17, 9, 4), func(p pen) {
		battlement(p.At(0, 0, 1.5), 13, 4.2)
		lidded(p, 7, 7, 2.6, cardPink)
		write(p.At(0, 5.9, 1.35), "ONCE", 1.1, rose)
		turret(p.At(0, 7, 0), 1.5, 2.2, rose)
		sculpt.Flat(p.At(0, 0, 1.85).Glow(), butter, 1.5, 0, 1.5, 2.6, 0, 3.8, -1.5, 2.6, -1.5, 0)
		mesh.Pair(func(side float32) { turret(p.At(side*7, 0, 0.5), 1.9, 5.5, royal) })
	})
	paperDragon = popUp(6, nil, func(p pen) {
		sculpt.Fin(p, mint, 0, 0, 3.4, 0, 4.8, 2.4, 2.6, 1.2, 0.4, 2.8, -1.6, 2.4, -2.2, 0)
		sculpt.Fin(p.At(0, 0, 0.05), mint, -1.4, 4.4, -2, 2, -0.4, 2.4, -0.5, 5.2, -1.8, 5.7, -3.8, 5, -3.6, 4.2)
		sculpt.Fin(p.At(0, 0, 0.2).Sway(0.08), tangerine, 0.4, 2, 3.4, 3.2, 2.4, 3.8, 3, 5.2, 0.8, 4.6)
		sculpt.Dot(p.At(-1.8, 5, 0.1), 0.34, paper)
		sculpt.Dot(p.At(-1.9, 5, 0.14), 0.17, ink)
		sculpt.Fin(p.At(-3.8, 4.5, 0).Sway(0.12).Glow(), sunflower, 0, 0, -1.8, 0.9, -1.3, 0.1, -2.2, -0.4, -1.1, -0.6)
	})
)

func turret(p pen, radius, height float32, roof draw.Color) {
	p.Band(6, radius, 0, radius, height, sky, paper)
	p.At(0, height, 0).Ring(6, 0, 1.4*radius, sunflower)
	p.At(0, height, 0).Cone(6, 1.3*radius, 1.9*radius, roof)
	p.Turn(30).Around(3, func(p pen) {
		sculpt.Flat(p.At(0, height-2, 0.88*radius).Glow(), tangerine, 0.35, 0, 0.35, 0.9, 0, 1.3, -0.35, 0.9, -0.35, 0)
	})
	sculpt.Fin(p.At(0, height+1.8*radius, 0).Sway(0.15), sunflower, 0, 0, 1.5, 0.5, 0, 1)
}

func battlement(p pen, width, height float32) {
	p.GradedWalls(width, height, 0.5, 1, plum, lilac)
	count := int(width / 1.6)
	for i := range count {
		across := (float32(i)+0.5)/float32(count)*width - width/2
		p.At(across, height, 0).Walls(0.9, 0.7, 0.5, 1, paper)
		p.At(across, height*(0.3+0.35*float32(i%2)), 0.28).Panel(0.9, 0.35, cardPink)
	}
}
