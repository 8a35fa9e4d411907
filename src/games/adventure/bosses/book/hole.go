package book

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// A letter is cut on a grid, 2 wide as every hole is.
const (
	columns, rows         = 3, 5
	cellWidth, cellHeight = 2.0 / columns, 0.52
)

// hole is a shape cut in a leaf. It reaches 1 to each side, and height up and down.
type hole struct {
	// cells has a letter's rows, and none for a circle.
	cells  []string
	height float32
	// heart is a point well inside it.
	heart mgl32.Vec2
	// paper is what is left of the rectangle round it, light is the hole itself, rim its edge, and shaft its edge
	// drawn out from z = 0 to −1.
	paper, light, rim, shaft func() *draw.Mesh
}

// Each letter is the same upside down, so that it reads both as the leaf stands and as it lies.
var (
	circle  = newHole(mgl32.Vec2{})
	letterC = newHole(mgl32.Vec2{-cellWidth, 0}, "###", "#..", "#..", "#..", "###")
	letterE = newHole(mgl32.Vec2{}, "###", "#..", "###", "#..", "###")
	letterH = newHole(mgl32.Vec2{}, "#.#", "#.#", "###", "#.#", "#.#")
	letterI = newHole(mgl32.Vec2{}, "###", ".#.", ".#.", ".#.", "###")
)

func newHole(heart mgl32.Vec2, cells ...string) hole {
	h := hole{cells: cells, height: 1, heart: heart}
	if cells != nil {
		h.height = rows * cellHeight / 2
	}
	h.paper = model.Lazy(func(p mesh.Pen) { h.fill(p.Glow(), false) })
	h.light = model.Lazy(func(p mesh.Pen) { h.fill(p.Glow(), true) })
	h.rim = model.Lazy(func(p mesh.Pen) {
		const half = 0.045
		h.eachEdge(func(a, b sim.Vec) {
			along := b.Sub(a).Normalize().Mul(half)
			across := sim.Vec{along[1], -along[0], 0}
			a, b = a.Sub(along), b.Add(along)
			bothSides(p.Glow(), a.Sub(across), a.Add(across), b.Add(across), b.Sub(across), ui.White, ui.White)
		})
	})
	h.shaft = model.Lazy(func(p mesh.Pen) {
		out := sim.Vec{0, 0, -1}
		h.eachEdge(func(a, b sim.Vec) { bothSides(p.Glow(), a, b, b.Add(out), a.Add(out), ui.White, ui.White.Fade(0.15)) })
	})
	return h
}

func bothSides(p mesh.Pen, a, b, c, d sim.Vec, first, second draw.Color) {
	p.Quad(a, b, c, d, first, second)
	p.Quad(b, a, d, c, first, second)
}

func (h *hole) isCut(column, row int) bool {
	return column >= 0 && column < columns && row >= 0 && row < rows && h.cells[row][column] == '#'
}

func corner(column, row int) sim.Vec {
	return sim.Vec{float32(column)*cellWidth - 1, (float32(row) - rows/2.0) * cellHeight, 0}
}

// holds reports whether a point is in it, or within margin of it.
func (h *hole) holds(point mgl32.Vec2, margin float32) bool {
	if h.cells == nil {
		return point.Len() < 1+margin
	}
	for i := range rows * columns {
		off := point.Sub(corner(i%columns, i/columns).Vec2()).Sub(mgl32.Vec2{cellWidth / 2, cellHeight / 2})
		if h.isCut(i%columns, i/columns) && space.Abs(off[0]) < cellWidth/2+margin && space.Abs(off[1]) < cellHeight/2+margin {
			return true
		}
	}
	return false
}

// eachEdge goes round its outline.
func (h *hole) eachEdge(edge func(a, b sim.Vec)) {
	const sides = 24 // a multiple of 8, so that a corner points at each of the rectangle's
	if h.cells == nil {
		point := func(i int) sim.Vec {
			return sim.Vec{model.Wave(float32(i) / sides), model.Wave(float32(i)/sides + 0.25), 0}
		}
		for i := range sides {
			edge(point(i), point(i+1))
		}
		return
	}
	for row := range rows + 1 {
		for column := range columns + 1 {
			if h.isCut(column, row) != h.isCut(column-1, row) {
				edge(corner(column, row), corner(column, row+1))
			}
			if h.isCut(column, row) != h.isCut(column, row-1) {
				edge(corner(column, row), corner(column+1, row))
			}
		}
	}
}

// fill draws what is cut out, or else what is left.
func (h *hole) fill(p mesh.Pen, isCut bool) {
	if h.cells == nil {
		beyond := func(v sim.Vec) sim.Vec {
			if isCut {
				return sim.Vec{}
			}
			return v.Mul(1 / max(space.Abs(v[0]), space.Abs(v[1])))
		}
		h.eachEdge(func(a, b sim.Vec) { bothSides(p, a, b, beyond(b), beyond(a), ui.White, ui.White) })
		return
	}
	for i := range rows * columns {
		x, y := i%columns, i/columns
		if h.isCut(x, y) == isCut {
			bothSides(p, corner(x, y), corner(x+1, y), corner(x+1, y+1), corner(x, y+1), ui.White, ui.White)
		}
	}
}
