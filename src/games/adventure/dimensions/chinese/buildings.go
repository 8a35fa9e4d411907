package chinese

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// The sizes of a shophouse, in metres.
const houseWidth, houseDepth, houseHeight = 6.4, 6, 5.6

var shophouse = &stage.Prop{
	Solids: []space.Shape{block(vec{}, houseWidth, houseHeight+1, houseDepth)},
	Draw: func(p pen, rng *rand.Rand) {
		height := houseHeight + kit.Between(rng, 0, 1.1)
		shopfront(p, rng, height)
		hipRoof(p.At(0, height, 0), houseWidth+1, houseDepth+2, 1.9, kit.OneOf(rng, jadeTiles, slateTiles, jadeTiles, amberTiles))
	},
}

// flatHouse has no roof of its own, since a floor lies on it.
var flatHouse = &stage.Prop{
	Solids: []space.Shape{block(vec{}, houseWidth, houseHeight-1, houseDepth)},
	Draw:   func(p pen, rng *rand.Rand) { shopfront(p, rng, houseHeight-0.1) },
}

func shopfront(p pen, rng *rand.Rand, height float32) {
	wall, cloth := kit.OneOf(rng, plasters...), kit.OneOf(rng, silks...)
	p.At(0, -8, 0).GradedWalls(houseWidth, 8.5, houseDepth+0.2, 1, rock, stone)
	p.Rooted(3).Walls(houseWidth-0.1, height, houseDepth, 1, wall)
	p.At(0, 3.1, 0).Walls(houseWidth, 0.25, houseDepth+0.1, 1, lacquer)
	front := p.At(0, 0, houseDepth/2+0.04)
	front.At(1.5, 1.25, 0.1).Panel(1.5, 2.5, lacquer)
	front.At(1.5, 1.6, 0.14).Lean(45).Panel(0.6, 0.6, gold)
	latticeWindow(front.At(-1.2, 1.6, 0.1), 2.4, 1.3)
	awning(front.At(0, 3.1, 0), houseWidth-1, 1.3, cloth)
	mesh.Pair(func(side float32) {
		latticeWindow(front.At(side*1.5, 4.3, 0), 1.3, 1.2)
		latticeWindow(p.Turn(side*90).At(0, 4.3, houseWidth/2), 1.3, 1.2)
		front.At(side*(houseWidth/2-0.2), 0, 0).Walls(0.36, height, 0.36, 1, vermilion)
	})
	latticeWindow(p.Turn(180).At(0, 4.3, houseDepth/2+0.04), 3, 1.2)
	shopSign(front.At(houseWidth/2-0.5, 5.2, 0.9).Turn(90), rng)
}

// awning is striped cloth that slopes down and out along z.
func awning(p pen, width, depth float32, cloth draw.Color) {
	const stripes = 6
	for i := range stripes {
		color := [...]draw.Color{cloth, paper}[i%2]
		left, right := (float32(i)/stripes-0.5)*width, (float32(i+1)/stripes-0.5)*width
		p.Quad(vec{left, -0.6, depth}, vec{right, -0.6, depth}, vec{right, 0, 0}, vec{left, 0, 0}, color, color)
		tip := vec{(left + right) / 2, -1, depth}
		p.Quad(vec{right, -0.6, depth}, vec{left, -0.6, depth}, tip, tip, color, color)
	}
}

// shopSign hangs from the pen, and is read from both sides.
func shopSign(p pen, rng *rand.Rand) {
	character := rng.IntN(len(characters))
	p.Sway(0.06).Around(2, func(p pen) {
		p.At(0, -0.8, 0).Panel(1.25, 1.6, vermilion)
		p.At(0, -0.8, 0.03).Glow().Panel(1, 1.3, paper)
		calligraphy(p.At(0, -0.8, 0.06), character, 0.8, ink)
	})
}

// archway is a memorial arch, with a gap of 10 m between its inner pillars.
var archway = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{-5.4, 0, 0}, 0.6, 7), space.Post(vec{5.4, 0, 0}, 0.6, 7)},
	Draw: func(p pen, _ *rand.Rand) {
		p.At(0, 6.2, 0).Box(11.6, 0.45, 0.6, vermilion)
		p.At(0, 6.65, 0).Walls(10.8, 1.1, 0.3, 1, jadeTiles)
		hipRoof(p.At(0, 7.8, 0), 12.4, 3, 1.4, amberTiles)
		p.Around(2, func(p pen) {
			plaque(p.At(0, 7, 0.35), 1.15)
			column(p.At(5.4, 0, 0), 0.42, 7.8)
			column(p.At(8.4, 0, 0), 0.34, 5.6)
			p.At(7, -9, 0).GradedBox(4.6, 9, 2.4, rock, stone)
			p.At(7, 4.6, 0).Box(3.4, 0.8, 0.4, jadeTiles)
			hipRoof(p.At(7.4, 5.6, 0), 4.2, 2.6, 1.1, amberTiles)
			lantern(p.At(6.9, 4.6, 0).Sway(0.12).At(0, -0.7, 0).Scale(1.2), scarlet)
		})
	},
}

// moonGate is a white wall with a round opening that the camera can pass.
var moonGate = &stage.Prop{
	Solids: []space.Shape{block(vec{-6.6, 0, 0}, 6, 7, 0.8), block(vec{6.6, 0, 0}, 6, 7, 0.8)},
	Draw: func(p pen, _ *rand.Rand) {
		const sides, radius, middle, halfWidth, height = 16, 4.3, 2.5, 9.6, 7.4
		p.At(0, middle, 0).Hoop(sides, radius, 0.45, slateTiles)
		p.Around(2, func(p pen) {
			for i := range sides {
				from, to := space.Heading(float32(i)*4*space.QuarterTurn/sides), space.Heading(float32(i+1)*4*space.QuarterTurn/sides)
				inner := func(way vec) vec { return vec{way[0] * radius, middle + way[2]*radius, 0.3} }
				outer := func(way vec) vec {
					way = way.Mul(1 / max(space.Abs(way[0]), space.Abs(way[2])))
					return vec{way[0] * halfWidth, middle + way[2]*(height-middle), 0.3}
				}
				p.Quad(inner(from), inner(to), outer(to), outer(from), paper, paper)
			}
			p.At(7, -12, 0).GradedBox(5.4, 12.8, 1, rock, stone)
			p.At(halfWidth, 0, 0).Walls(0.5, height, 0.9, 1, vermilion)
			mesh.Pair(func(side float32) { latticeWindow(p.At(side*7, 3.6, 0.35).Lean(45), 1.5, 1.5) })
		})
		hipRoof(p.At(0, height, 0), 2*halfWidth, 2.4, 1.1, jadeTiles)
	},
}

var temple = &stage.Prop{
	Solids: []space.Shape{block(vec{}, 18, 9, 10)},
	Draw: func(p pen, _ *rand.Rand) {
		p.At(0, -14, 0).GradedBox(20, 14.4, 12, rock, stone)
		p.Rooted(3).Walls(16, 5.4, 7, 1, vermilion)
		for i := range 6 {
			column(p.At(float32(i)*3.3-8.25, 0.4, 4.7), 0.32, 5)
		}
		mesh.Pair(func(side float32) {
			latticeWindow(p.At(side*5, 2.8, 3.55), 2.4, 2.2)
			p.At(side*0.75, 2.1, 3.55).Panel(1.4, 3.4, gold)
			lantern(p.At(side*3.3, 5.2, 5).Sway(0.1).At(0, -1, 0).Scale(1.4), scarlet)
		})
		hipRoof(p.At(0, 5.4, 0), 20, 12, 2.6, amberTiles)
		p.At(0, 6, 0).Walls(12, 2.8, 5.6, 1, vermilion)
		plaque(p.At(0, 7.7, 3.2), 1.3)
		hipRoof(p.At(0, 8.8, 0), 15, 8.6, 2.8, amberTiles)
	},
}

var teaPavilion = &stage.Prop{
	Solids: []space.Shape{footingSolid(5), space.Post(vec{}, 1, 1)},
	Draw: func(p pen, _ *rand.Rand) {
		footing(p, 5, stone)
		p.Turn(30).Around(6, func(p pen) { column(p.At(0, 0, 3.3), 0.2, 4.6) })
		p.Around(3, func(p pen) { lantern(p.At(0, 4.5, 3.4).Sway(0.15).At(0, -0.6, 0).Scale(0.8), scarlet) })
		roundRoof(p.At(0, 4.6, 0), 6, 4.8, 0.2, 2.6, jadeTiles)
		p.At(0, 7.4, 0).Gem(0.5, gold)
		p.Lathe(8, lacquer, 0.5, 0, 0.3, 0.8, 1.1, 0.85, 1.1, 1, 0, 1)
		pot := p.At(0, 1.45, 0)
		pot.Pebble(0.5, porcelain)
		pot.Tube(4, vec{0.3, -0.1, 0}, vec{0.85, 0.35, 0}, 0.09, porcelain)
		pot.At(-0.5, 0.05, 0).Hoop(5, 0.24, 0.06, cobalt)
		pot.At(0, 0.5, 0).Gem(0.14, cobalt)
	},
}

// The great pagoda's sizes, in metres.
const pagodaStoreys, storeyHeight, pagodaHeight = 5, 5.2, pagodaStoreys*storeyHeight + 6

var greatPagoda = &stage.Prop{IsLandmark: true, Draw: drawPagoda}

func drawPagoda(p pen, _ *rand.Rand) {
	const sides, widest, narrowing = 6, 8, 1
	for storey := range pagodaStoreys {
		radius := widest - narrowing*float32(storey)
		floor := p.At(0, float32(storey)*storeyHeight, 0)
		floor.Band(sides, radius, -0.5, radius, storeyHeight-1.4, scarlet, vermilion)
		inner := radius * space.Heading(2 * space.QuarterTurn / sides)[2]
		floor.Around(sides, func(p pen) { p.At(0, 1.4, inner+0.1).Glow().Panel(0.45*radius, 2, lamplight) })
		top := radius - 1.2*narrowing
		if storey == pagodaStoreys-1 {
			top = 0.2
		}
		roundRoof(floor.At(0, storeyHeight-1.5, 0), sides, radius+3.2, top, 2.2, jadeTiles)
	}
	p.At(0, pagodaStoreys*storeyHeight, 0).Glow().Lathe(5, gold, 0.9, 0, 0.3, 1.4, 1, 2.2, 0.25, 3, 0, 6)
}
