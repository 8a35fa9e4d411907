package chinese

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// crag is a limestone tower as a brush paints one: pale at the foot, dark at the shoulder, and green on top.
func crag(p pen, rng *rand.Rand, radius, height float32) {
	outline := []ring{{1.15, 0, mistWhite}, {0.9, 0.45, rock}, {0.78, 0.8, inkWash}, {0.45, 0.95, pineGreen}, {0, 1, moss}}
	roughLathe(p.Turn(kit.Between(rng, 0, 360)).Stretch(radius, height, radius), rng, 6, 0.16, outline)
}

// ring is one level of a roughLathe.
type ring struct {
	radius, height float32
	color          draw.Color
}

// roughLathe joins rings, with each corner pulled in by up to a share of its radius.
func roughLathe(p pen, rng *rand.Rand, sides int, roughness float32, outline []ring) {
	var below []vec
	for level, each := range outline {
		corners := make([]vec, sides)
		for i := range corners {
			way := space.Heading(4 * space.QuarterTurn * float32(i) / float32(sides))
			corners[i] = way.Mul(each.radius * kit.Between(rng, 1-2*roughness, 1)).Add(space.Up(each.height))
		}
		for i := range below {
			next := (i + 1) % sides
			p.Quad(below[i], below[next], corners[next], corners[i], outline[level-1].color, each.color)
		}
		below = corners
	}
}

// karst is a group of peaks that stands in the river.
var karst = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	height := kit.Between(rng, 19, 27)
	p = p.Turn(kit.Between(rng, 0, 360)).At(0, -1, 0)
	crag(p, rng, 6.5, height)
	crag(p.At(6, 0, 1), rng, 4.5, 0.6*height)
}}

// inkPeak stands beside the way, with a pine on its shoulder and mist at its waist. It goes down to the river.
var inkPeak = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	const depth = 16
	crag(p.At(0, -depth, -2), rng, 7.5, depth+kit.Between(rng, 11, 15))
	crag(p.At(3, -depth, 3), rng, 4.6, depth+2.5)
	pine(p.At(3, 2, 3).Turn(kit.Between(rng, 0, 360)), rng)
	puff(p.At(-4, -1, 4).Glow().Ripple(0.25), 3.6, 0.35, mistWhite, paper)
}}

// buttress is a crag on the Dragon's mountain, with a red seal on its face. Its foot is at its top.
var buttress = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	const depth = 26
	roughLathe(p, rng, 7, 0.06, []ring{{7, -depth, mistWhite}, {5.4, -7, rock.Mix(paper, 0.5)}, {5, -1.4, rock}, {4.2, -0.3, pineGreen}, {0, 0.4, moss}})
	kit.OneOf(rng, pine, blossomTree)(p.At(0, 0, 2.4).Scale(0.55), rng)
	face := p.Turn(-50).At(0, -2.6, 5.3).Glow()
	face.Panel(2.3, 2.3, scarlet)
	calligraphy(face.At(0, 0, 0.05), rng.IntN(len(characters)), 1.6, paper)
}}

// shrineIsle is a low island with a small pagoda.
var shrineIsle = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
	p = p.At(0, 3, 0)
	footing(p, 7, moss)
	for storey := range 3 {
		floor := p.At(-1.5, 2.2*float32(storey), 0).Scale(1 - 0.18*float32(storey))
		floor.Walls(3.4, 2.6, 3.4, 1, vermilion)
		floor.Lathe(4, jadeTiles, 0, 1.6, 4.4, 2, 2.6, 2.1, 0, 3.6)
	}
	p.At(-1.5, 6.4, 0).Walls(0.4, 2, 0.4, 0, gold)
	puff(p.At(3.4, 1, 1), 2, 0.7, blossomPink, paper)
}}

// The Dragon's mountain is that wide at the top, and reaches that far down, in metres.
const summitRadius, summitDepth = 17, 34

// summit is the mountain that the way winds round. Its foot is at its top.
var summit = &stage.Prop{IsLandmark: true, Draw: func(p pen, rng *rand.Rand) {
	roughLathe(p, rng, 12, 0.05, []ring{
		{spiralRadius + 1, -summitDepth, mistWhite}, {spiralRadius - 5, -20, rock}, {summitRadius + 1, -10, inkWash}, {summitRadius - 4, -1, inkWash},
	})
}}

// pagodaPeak holds the great pagoda. Its foot is at its top.
var pagodaPeak = &stage.Prop{IsLandmark: true, Draw: func(p pen, rng *rand.Rand) {
	roughLathe(p, rng, 9, 0.08, []ring{
		{15, -summitDepth - 4, mistWhite}, {11, -26, rock.Mix(paper, 0.5)}, {9.5, -14, rock}, {11.5, -3, inkWash}, {10.5, 0, pineGreen}, {0, 0, moss},
	})
	crag(p.At(17, -summitDepth-4, 9), rng, 10, 36)
	crag(p.At(5, -summitDepth-4, 16), rng, 9, 29)
}}

// skyline is one of the far peaks.
func skyline(p pen, rng *rand.Rand, color draw.Color) {
	radius, height := kit.Between(rng, 13, 22), kit.Between(rng, 20, 46)
	p.Lathe(5, color, 1.5*radius, -14, radius, 0.35*height, 0.7*radius, 0.8*height, 0.35*radius, 0.96*height, 0, height)
}
