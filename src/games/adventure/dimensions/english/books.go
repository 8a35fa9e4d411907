package english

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

// The sizes of one shelf of a bookcase, in metres.
const shelfWidth, shelfHeight, shelfDepth, plank = 12, 7, 4, 0.6

func tilted(angle space.Angle) mgl32.Mat4 { return mgl32.HomogRotate3DX(angle) }

// The shelves that bookcases are stacked from. A plain one is seen only from afar, and from both sides.
var (
	fullShelf = &stage.Prop{Solids: kit.Box(shelfWidth, shelfHeight, shelfDepth), Draw: func(p pen, rng *rand.Rand) {
		carcass(p)
		p.Turn(180).At(0, shelfHeight/2, shelfDepth/2).Panel(shelfWidth, shelfHeight, oak)
		flatSpines(p.Turn(180), rng)
		letter := 'J' + rng.Int32N('Z'-'J'+1) // they are laid from the reader's right, so the alphabet runs backward
		eachBook(rng, 1.2, func(across, width, height float32, cover draw.Color) {
			standingBook(p.At(across, 0, kit.Between(rng, 1.1, 1.7)), letter, width, height, cover)
			letter--
		})
	}}
	plainShelf = &stage.Prop{Solids: kit.Box(shelfWidth, shelfHeight, shelfDepth), Draw: func(p pen, rng *rand.Rand) {
		p.Walls(shelfWidth, shelfHeight, shelfDepth, 1, oak)
		p.Around(2, func(p pen) { flatSpines(p, rng) })
	}}
	cornice = &stage.Prop{Draw: func(p pen, _ *rand.Rand) {
		p.Taper(shelfWidth, 0.8, shelfDepth, 1.08, oak)
	}}
)

// flatSpines paints a shelf's books on its face.
func flatSpines(p pen, rng *rand.Rand) {
	p.At(0, (shelfHeight-plank)/2, shelfDepth/2+0.08).Panel(shelfWidth-2*plank, shelfHeight-plank, gloom)
	eachBook(rng, 1.8, func(across, width, height float32, cover draw.Color) {
		p.At(across, height/2, shelfDepth/2+0.16).Panel(width-0.12, height, cover)
	})
}

// carpetTile is a square of the library's carpet.
var carpetTile = &stage.Prop{Draw: func(p pen, rng *rand.Rand) {
	p.At(0, -0.3, 0).Patch(matTile, matTile, teal.Mix(paper, 0.15))
	p.At(0, -0.15, 0).Turn(45).Patch(0.4*matTile, 0.4*matTile, kit.OneOf(rng, butter, coral, mint))
}}

// carcass is a shelf's sides, back and top.
func carcass(p pen) {
	p.At(0, shelfHeight/2, -1).Panel(shelfWidth, shelfHeight, gloom)
	p.At(0, 0.02, 0).Patch(shelfWidth, shelfDepth, oak)
	p.At(0, shelfHeight-plank, 0).Box(shelfWidth, plank, shelfDepth, oak)
	mesh.Pair(func(side float32) {
		p.At(side*(shelfWidth-plank)/2, 0, 0).Walls(plank, shelfHeight-plank, shelfDepth, 1, oak)
	})
}

// eachBook fills a shelf with books that are at least so thick.
func eachBook(rng *rand.Rand, thinnest float32, book func(across, width, height float32, cover draw.Color)) {
	const end = shelfWidth/2 - plank
	color := rng.IntN(len(bindings))
	for left := float32(-end); left < end-0.5; {
		width := min(kit.Between(rng, thinnest, 1.7*thinnest), end-left)
		color += 1 + rng.IntN(3)
		book(left+width/2, width, kit.Between(rng, 4.2, 6), inTurn(bindings, color))
		left += width
	}
}

// standingBook is a rounded spine toward z, with bands and often a letter.
func standingBook(p pen, letter rune, width, height float32, cover draw.Color) {
	const bulge, depth = 0.3, 2
	half, up := width/2, space.Up(height)
	plan := [...]vec{{-half, 0, -depth}, {-0.7 * half, 0, bulge}, {0.7 * half, 0, bulge}, {half, 0, -depth}}
	for i := range len(plan) - 1 {
		p.Quad(plan[i], plan[i+1], plan[i+1].Add(up), plan[i].Add(up), shaded(cover), cover)
	}
	p.Quad(plan[0].Add(up), plan[1].Add(up), plan[2].Add(up), plan[3].Add(up), paper, paper)
	spine := p.At(0, 0, bulge+0.03)
	spine.At(0, 0.14*height, 0).Panel(0.7*width, 0.22, butter)
	if width < 1.55 {
		spine.At(0, 0.68*height, 0).Lean(45).Panel(0.35*width, 0.35*width, butter)
		return
	}
	capital(spine.At(0, 0.66*height, 0), letter, 0.58*width, paper)
}

// bookPile is low enough to see over.
var bookPile = &stage.Prop{Solids: kit.Box(2.4, 1.6, 2.2), Draw: func(p pen, rng *rand.Rand) {
	first := rng.IntN(len(bindings))
	for i := range 3 {
		boundBook(p.At(0, 0.54*float32(i), 0).Turn(kit.Between(rng, -25, 25)), 2.7-0.2*float32(i), 0.54, 2, inTurn(bindings, first+i))
	}
}}

// bookStack stands on the giant's floor or desk.
var bookStack = &stage.Prop{Solids: kit.Post(5, 16), Draw: func(p pen, rng *rand.Rand) {
	first := rng.IntN(len(bindings))
	for i := range 4 {
		flatBook(p.At(kit.Between(rng, -0.7, 0.7), 4*float32(i), 0).Turn(kit.Between(rng, -30, 30)), 12-0.6*float32(i), 4, 9, inTurn(bindings, first+i))
	}
}}

// halfBook is one side of an open book, whose spine runs along z.
func halfBook(p pen, side float32, cover draw.Color) {
	p.At(side*0.5, -0.08, 0).Box(1, 0.08, 1.4, cover)
	lidded(p.At(side*0.45, 0, 0), 0.9, 0.1, 1.26, paper)
}

// flyingBooks wheel round their foot.
var flyingBooks = &stage.Prop{Moving: func(world *draw.World, like draw.Model, time float32) {
	const radius, turnRate, size = 2.4, 0.5, 0.42
	whole := like.Place
	for i, book := range wingedBooks {
		lag := float32(i)
		bob := 0.3 * model.Wave(0.3*time+lag/3)
		like.Place = whole.Mul4(model.Place(vec{}, turnRate*time+2.1*lag, 1)).Mul4(model.Place(vec{-radius, bob, 0}, 0, size))
		book.Draw(world, like, time+0.3*lag)
	}
}}

// flockScale is the size to give flyingBooks.
const flockScale = 3.4

var wingedBooks = [...]model.Figure{wingedBook(rose), wingedBook(royal), wingedBook(mint)}

func wingedBook(cover draw.Color) (figure model.Figure) {
	mesh.Pair(func(side float32) {
		wing := model.Lazy(func(p pen) { halfBook(p.Lean(-side*15), side, cover) })
		figure = append(figure, model.Limb{Mesh: wing, Swing: vec{0, 0, side * 0.6}, Rate: 1.2})
	})
	return figure
}

// The mission's books, shut and then open.
var (
	lostBook = model.Lazy(func(p pen) {
		p = p.Tilt(70).Turn(90).At(0, -0.2, 0)
		boundBook(p, 1.6, 0.4, 1.2, tangerine)
		p.At(0, 0.42, 0).Glow().Ring(5, 0, 0.36, lamplight)
	})
	readBook = model.Lazy(func(p pen) {
		mesh.Pair(func(side float32) { halfBook(p.Tilt(40).Lean(-side*14), side, tangerine) })
		p.At(0, 0.8, 0).Glow().Gem(0.22, lamplight)
	})
)

// globeRadius is in metres.
const globeRadius = 8

// globe turns about its middle, over a stand that goes down to the giant's floor.
var globe = &stage.Prop{
	Solids: []space.Shape{space.Post(vec{0, -globeRadius, 0}, globeRadius, 2*globeRadius)},
	Draw: func(p pen, _ *rand.Rand) {
		p.Lathe(8, walnut, 8, -22, 2, -17, 1, -11, 2.5, -9, 0, -8)
		p.Hoop(16, globeRadius+0.6, 0.35, brass)
	},
	Moving: model.Figure{{Spin: 0.15, Mesh: model.Lazy(drawWorld)}}.Draw,
}

// worldMap runs from the north pole to the south: # is land, + is desert and * is ice.
var worldMap = [...]string{
	"************************",
	"..####.#*..##########*..",
	"...####....##########...",
	"...+##....#.#.++####.#..",
	"....+.....+++++.#.##....",
	".....##...####+....#....",
	".....####...##......#...",
	"......##....##......++..",
	"......#.....#.......##..",
	"......#................#",
	"........................",
	"************************",
}

func drawWorld(p pen) {
	colors := map[byte]draw.Color{'.': sky, '#': mint, '+': butter, '*': model.White}
	at := func(column, row int) vec {
		south := float32(row) / float32(2*len(worldMap))
		way := space.Heading(-4 * space.QuarterTurn * float32(column) / float32(len(worldMap[0])))
		return way.Mul(model.Wave(south)).Add(space.Up(model.Wave(south + 0.25))).Mul(globeRadius)
	}
	for row, line := range worldMap {
		for column := range len(line) {
			color := colors[line[column]]
			if row == len(worldMap)-1 { // a face's first three corners must differ
				p.Quad(at(column+1, row+1), at(column+1, row), at(column, row), at(column, row), color, color)
				continue
			}
			p.Quad(at(column+1, row+1), at(column, row+1), at(column, row), at(column+1, row), color, color)
		}
	}
}

// laidAlong draws a sloping floor as something else. The pen is at the floor's near end, and its z runs up the slope.
func laidAlong(p *room, floor *stage.Floor, shapes func(p pen, length float32)) {
	// The prop's foot is at the higher end, so that it counts as low and never opens a hole under Martin.
	foot := floor.Spot(0, -floor.Length/2).Moved(0, max(floor.Rise, 0), 0)
	slope := mgl32.RadToDeg(space.YawOf(vec{floor.Rise, 0, floor.Length}))
	p.Scenery(&stage.Prop{Draw: func(p pen, _ *rand.Rand) {
		shapes(p.At(0, -max(floor.Rise, 0), 0).Tilt(-slope), vec{floor.Rise, 0, floor.Length}.Len())
	}}, foot, 1)
	floor.Looks(nil)
}

// wayWidth is that of ladders, bookmarks and rafts of pencils, in metres.
const wayWidth = 6.5

func ladder(p pen, length float32) {
	const spacing = 1.1
	mesh.Pair(func(side float32) { p.At(side*wayWidth/2, -0.6, length/2).Box(0.6, 1.1, length+0.6, teal) })
	for i := range int(length/spacing) + 1 {
		p.At(0, -0.35, spacing*float32(i)+0.2).Box(wayWidth, 0.35, 0.75, beech)
	}
}
