package english

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/dimensions/kit"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

type (
	pen   = mesh.Pen
	vec   = space.Vec
	point = stage.Point
)

func inTurn[T any](all []T, index int) T { return all[index%len(all)] }

func shaded(color draw.Color) draw.Color { return color.Mix(ink, 0.25) }

// lidded is a box with no bottom.
func lidded(p pen, width, height, depth float32, color draw.Color) {
	p.GradedWalls(width, height, depth, 1, color.Mix(ink, 0.12), color)
	p.At(0, height, 0).Patch(width, depth, color.Mix(paper, 0.15))
}

// letterBlock is an alphabet block that stands on the pen. Its letter is on the sides that face those degrees from z.
func letterBlock(p pen, size float32, letter rune, color draw.Color, lettered ...float32) {
	p = p.Scale(size)
	lidded(p, 1, 1, 1, color)
	p.Around(4, func(p pen) { p.At(0, 0.5, 0.51).Panel(0.8, 0.8, paper) })
	for _, degrees := range lettered {
		capital(p.Turn(degrees).At(0, 0.5, 0.52), letter, 0.52, color)
	}
}

// flatBook lies on the pen, with its spine toward z.
func flatBook(p pen, width, height, depth float32, cover draw.Color) {
	board := 0.14 * height
	p.GradedWalls(width-2*board, height-board, depth-2*board, 1, pageEdge, paper)
	lidded(p.At(0, height-board, 0), width, board, depth, cover)
	p.At(0, height/2, depth/2+0.01*height).Panel(width, height, cover)
}

// boundBook is flatBook, to be seen from near or below.
func boundBook(p pen, width, height, depth float32, cover draw.Color) {
	flatBook(p, width, height, depth, cover)
	p.Box(width, 0.14*height, depth, cover)
	spine := p.At(0, height/2, depth/2+0.01*height)
	mesh.Pair(func(side float32) { spine.At(side*0.4*width, 0, 0.02*height).Panel(0.035*width, height, butter) })
}

// pencil stands on its rubber.
func pencil(p pen, radius, length float32, color draw.Color) {
	shoulder := length - 3.6*radius
	p.Lathe(6, coral, 0, 0, radius, 0.2*radius, radius, 1.3*radius)
	p.Lathe(6, brass, radius, 1.3*radius, radius, 2.2*radius)
	p.Lathe(6, color, radius, 2.2*radius, radius, shoulder)
	p.Lathe(6, beech, radius, shoulder, 0.35*radius, length-1.2*radius)
	p.Lathe(6, shaded(color), 0.35*radius, length-1.2*radius, 0, length)
}

// skyline is far piles of books, and houses of bricks.
func skyline(p pen, rng *rand.Rand, color draw.Color) {
	if rng.IntN(3) == 0 {
		size := kit.Between(rng, 22, 28)
		p.Walls(size, 1.2*size, size, 1, color)
		p.At(0, 1.2*size, 0).Walls(1.3*size, 0.6*size, size, 0, color.Mix(rose, 0.2))
		return
	}
	height := float32(0)
	for _, thick := range [...]float32{kit.Between(rng, 16, 28), 9, 8} {
		p.At(kit.Between(rng, -7, 7), height, 0).Walls(kit.Between(rng, 36, 50), thick, 20, 1, color.Mix(kit.OneOf(rng, bindings...), 0.2))
		height += thick
	}
}
