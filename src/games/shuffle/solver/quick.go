package solver

import "compuclick/src/games/shuffle/board"

// Quick returns a solution in some milliseconds, with no tables, and the same
// one every time. It is the shortest on a 3×3 board or near the goal, and close
// to the shortest otherwise.
func Quick(b board.Board) []board.Move {
	moves, _ := QuickProved(b)
	return moves
}

// QuickProved is Quick, and also reports whether the solution is known to be a
// shortest one, as it always is on a 3×3 board.
func QuickProved(b board.Board) (moves []board.Move, shortest bool) {
	if b.Cells() == 0 || b.Solved() {
		return nil, true
	}
	g := newGrid(b.Size())
	moves, bound := g.exact(b, exactBudget(b.Size()))
	if moves != nil {
		return moves, true
	}
	moves = g.beam(b, tuningFor(b.Size()))
	if moves == nil {
		moves = g.placeInTurn(b)
	}
	return moves, len(moves) == bound
}

// wall is the neighbour of a cell at the edge.
const wall = 0xFF

// tiles is the content of each cell.
type tiles [board.MaxCells]board.Tile

// grid is the shape of a board of one size.
type grid struct {
	size      int
	neighbour [board.MaxCells][board.MoveCount]uint8
	steps     [board.MaxCells][board.MaxCells]uint8 // from home, by tile and cell
}

func newGrid(size int) *grid {
	g := &grid{size: size}
	for cell := range size * size {
		for m := range board.MoveCount {
			g.neighbour[cell][m] = wall
			if to, ok := m.From(cell, size); ok {
				g.neighbour[cell][m] = uint8(to)
			}
		}
		for t := board.Tile(1); int(t) < size*size; t++ {
			g.steps[t][cell] = uint8(board.Steps(cell, t.Home(), size))
		}
	}
	return g
}

func tilesOf(b board.Board) tiles {
	var all tiles
	for cell := range b.Cells() {
		all[cell] = b.At(cell)
	}
	return all
}
