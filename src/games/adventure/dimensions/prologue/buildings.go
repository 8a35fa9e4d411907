package prologue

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

// A building hangs from the middle of its roof, down into the clouds. In metres:
const buildingWidth, buildingDepth = 10, 36

var buildingSolids = []space.Shape{space.Block(space.Spot{At: vec{0, -buildingDepth, 0}}, buildingWidth, buildingDepth, buildingWidth)}

// drawStoreys adds walls, with ribbons of glass behind a few mullions.
func drawStoreys(p pen, walls, panes draw.Color, storeys int) {
	const storey = 3
	p.At(0, -buildingDepth, 0).GradedWalls(buildingWidth, buildingDepth, buildingWidth, 1, walls.Mix(white, 0.8), walls)
	p.Around(4, func(p pen) {
		for i := range storeys {
			p.At(0, -2.4-storey*float32(i), buildingWidth/2+0.08).Glow().Panel(buildingWidth-1.8, 1.6, panes.Mix(cobalt, 0.08*float32(i)))
		}
		mesh.Pair(func(side float32) {
			height := storey * float32(storeys)
			p.At(side*1.45, -1-height/2, buildingWidth/2+0.16).Panel(0.6, height, walls)
		})
	})
}

// drawFlatRoof adds a building with a white rim round a roof of some colour.
func drawFlatRoof(p pen, rng *rand.Rand, top draw.Color) {
	drawStoreys(p, kit.OneOf(rng, paints...).Mix(white, 0.2), glass, 4)
	p.At(0, -0.7, 0).Box(buildingWidth+0.6, 0.65, buildingWidth+0.6, white)
	p.Patch(buildingWidth-0.6, buildingWidth-0.6, top)
}

// neighbour is a roof beside the way, with someone's things on it.
var neighbour = &stage.Prop{Solids: buildingSolids, Draw: func(p pen, rng *rand.Rand) {
	switch rng.IntN(4) {
	case 0:
		drawFlatRoof(p, rng, grass)
		drawTree(p.At(-2, 0, 2), kit.OneOf(rng, leaves...))
		drawParasol(p.At(2.2, 0, -2), coral)
	case 1:
		drawFlatRoof(p, rng, coralRoof.Other)
		drawTank(p.At(2.5, 0, 2.5).Scale(1.3), kit.OneOf(rng, paints...))
		drawWashing(p.At(-0.5, 0, -2).Turn(20), rng)
	case 2:
		drawFlatRoof(p, rng, yellowRoof.Other)
		p.At(-1.2, 0.06, 0).Glow().Patch(5, 7, water)
		p.At(-1.2, 0.2, 1).Tilt(90).Hoop(6, 0.7, 0.3, model.Red)
		drawParasol(p.At(3, 0, 2.5), teal)
	default:
		drawFlatRoof(p, rng, mintRoof.Other)
		p.At(2, 0, 2).Box(4, 2.8, 4, model.Cream)
		p.At(2, 2.8, 2).Taper(4.8, 1.5, 4.8, 0, model.Red)
		p.At(2, 1.05, -0.03).Turn(180).Panel(1.2, 2.1, navy)
		drawSolarPanel(p.At(-2.4, 0, -2).Turn(180))
	}
}}

// skyscraper is for the middle distance.
var skyscraper = &stage.Prop{Solids: buildingSolids, Draw: func(p pen, rng *rand.Rand) {
	color := kit.OneOf(rng, paints...)
	drawStoreys(p, color.Mix(white, 0.35), glass, 5)
	drawCrown(p, rng, color)
}}

// takenTower is one that the computer has reached.
var takenTower = &stage.Prop{Solids: buildingSolids, Draw: func(p pen, rng *rand.Rand) {
	drawStoreys(p, indigo.Mix(model.Violet, kit.Between(rng, 0.1, 0.7)), kit.OneOf(rng, wicked, model.Pink, lamplight), 5)
	drawCrown(p, rng, model.Violet.Mix(white, 0.3))
}}

func drawCrown(p pen, rng *rand.Rand, color draw.Color) {
	const width = buildingWidth + 0.8
	switch rng.IntN(3) {
	case 0:
		p.At(0, -0.3, 0).Taper(width, 4.5, width, 0, color)
	case 1:
		p.Patch(buildingWidth, buildingWidth, white)
		p.Lathe(7, color, 4.3, 0, 3.4, 2.4, 0.3, 3.9, 0, 7)
	default:
		p.At(0, -0.3, 0).Box(width, 0.8, width, color)
		p.Box(5, 3.2, 5, white)
		p.At(1, 3.2, 1).Walls(0.4, 4, 0.4, 0, model.Red)
	}
}

var billboardTower = &stage.Prop{Solids: buildingSolids, Draw: func(p pen, rng *rand.Rand) {
	drawFlatRoof(p, rng, frost)
	mesh.Pair(func(side float32) { p.At(side*3, 0, 0).Walls(0.4, 2.5, 0.4, 1, cobalt) })
	board := p.At(0, 4.6, 0)
	board.Block(10, 4.8, 0.5, white)
	text, color := kit.OneOf(rng, "ABC", "123", "1+1"), kit.OneOf(rng, navy, model.Red, model.Violet)
	board.Around(2, func(p pen) { p.At(0, 0, 0.3).Glow().Panel(9.4, 4.2, color) })
	lettering(board.At(0, 0, 0.4), text, 2.8, lamplight)
}}

var turbineTower = &stage.Prop{
	Solids: buildingSolids,
	Draw: func(p pen, rng *rand.Rand) {
		drawFlatRoof(p, rng, grass)
		p.Walls(1, 9, 1, 0.4, white)
	},
	Moving: func(world *draw.World, like draw.Model, time float32) {
		like.Mesh, like.Place = blades(), like.Place.Mul4(mgl32.Translate3D(0, 9, 0.5)).Mul4(mgl32.HomogRotate3DZ(1.1*time))
		world.Add(like)
	},
}

var blades = model.Lazy(func(p pen) {
	p.Gem(0.6, model.Red)
	for i := range 3 {
		p.Lean(120*float32(i)).Walls(1.1, 5, 0.2, 0.25, white)
	}
})
