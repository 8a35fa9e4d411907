package chinese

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

// The grotto is the cave behind the waterfall. Its back wall has a round window on the water, in metres.
const windowHeight, windowRadius, grottoWall = 2.7, 2.3, 0.7 - caveDepth

var (
	amethyst, deepWater = draw.Hex(0xA06BFF), draw.Hex(0x1F7FD0)
	grottoLanterns      = [...]vec{{-2.9, 4.5, -7.2}, {2.9, 4.5, -7.2}, {-3.1, 4.3, -4.6}, {3.1, 4.3, -4.6}}
	// crystalFeet are mirrored to the other side.
	crystalFeet = [...]vec{{3.2, -0.4, -8.1}, {4, -0.4, -6.4}, {4.1, -0.4, -4.4}, {4.1, -0.4, -2.4}}
)

func crystalSolids() (solids []space.Shape) {
	for _, foot := range crystalFeet {
		mesh.Pair(func(side float32) {
			solids = append(solids, space.Post(vec{side * foot[0], foot[1], foot[2]}, 1.1, 2.4))
		})
	}
	return solids
}

func grottoLamps() (lamps []stage.Lamp) {
	for _, at := range grottoLanterns {
		lamps = append(lamps, stage.Lamp{At: at, Radius: 1.2, Color: lamplight.Fade(0.55)})
	}
	return lamps
}

// drawGrotto is drawn from the waterfall's foot.
func drawGrotto(p pen, rng *rand.Rand) {
	const stars = 36
	wall := p.At(0, 0, grottoWall).Glow()
	wall.Quad(vec{-7, -3, 0}, vec{7, -3, 0}, vec{7, 7, 0}, vec{-7, 7, 0}, draw.Hex(0x6A46C8), draw.Hex(0x1E1A5E))
	for range stars {
		wall.At(kit.Between(rng, -4.6, 4.6), kit.Between(rng, 1.5, 6), 0.02).Lean(45).Panel(0.1, 0.1, lamplight)
	}
	window := wall.At(0, windowHeight, 0.06).Tilt(90)
	window.Band(20, windowRadius, 0, 0, 0, deepWater, spray.Mix(paper, 0.4))
	window.At(0, 0.03, 0).Ring(20, windowRadius-0.05, windowRadius+0.3, vermilion)
	window.At(0, 0.06, 0).Ring(20, windowRadius-0.08, windowRadius+0.06, gold)
	for _, at := range grottoLanterns {
		p.To(at).Walls(0.05, 2, 0.05, 1, gold)
		lantern(p.To(at).Scale(0.8), scarlet)
	}
	mesh.Pair(func(side float32) {
		for i, foot := range crystalFeet {
			color := [...]draw.Color{amethyst, spray, blossomPink}[(i+int(side)+1)%3]
			crystals(p.At(side*foot[0], foot[1], foot[2]).Scale(1.15-0.14*float32(i)), rng, color)
		}
	})
}

// crystals is a tall one with four that lean out from it.
func crystals(p pen, rng *rand.Rand, color draw.Color) {
	one := func(p pen, radius, height float32) {
		p.Glow().Band(5, 0.6*radius, -1, radius, height, color.Mix(ink, 0.55), color)
		p.Glow().Band(5, radius, height, 0, height+1.8*radius, color.Mix(paper, 0.45), paper)
	}
	one(p, 0.36, 2.3)
	p.Turn(kit.Between(rng, 0, 90)).Around(4, func(p pen) {
		one(p.At(0, 0, 0.15).Tilt(kit.Between(rng, 18, 32)), 0.23, kit.Between(rng, 0.9, 1.6))
	})
}

// drawGrottoKoi has two shoals swim round the window.
func drawGrottoKoi(world *draw.World, like draw.Model, time float32) {
	window := like.Place.Mul4(mgl32.Translate3D(0, windowHeight, grottoWall+0.2)).Mul4(mgl32.HomogRotate3DX(space.QuarterTurn))
	like.Mesh, like.Shadowless = koi(), true
	for i, size := range [...]float32{0.5, 0.28} {
		like.Place = window.Mul4(model.Place(vec{}, time*(0.45+0.3*float32(i)), size))
		world.Add(like)
	}
}
