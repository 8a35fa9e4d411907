// Package board holds the positions and moves of the sliding-tile puzzle.
package board

import (
	"fmt"
	"strconv"
	"strings"
)

// The sizes of board, in cells along one side.
const (
	MinSize  = 3
	MaxSize  = 5
	MaxCells = MaxSize * MaxSize
)

// Tile is the number on a tile, or 0 for the blank.
type Tile uint8

// Home returns the cell where t belongs. The blank has none.
func (t Tile) Home() int { return int(t) - 1 }

// Board is one position. Cells are numbered from 0 in row order.
//
// Every Board that this package returns is solvable. The zero Board has no
// cells and allows no move.
type Board struct {
	tiles [MaxCells]Tile
	size  uint8
	blank uint8
}

// Goal returns the tiles in order with the blank last. It panics unless size
// is from MinSize to MaxSize.
func Goal(size int) Board {
	if size < MinSize || size > MaxSize {
		panic(fmt.Sprintf("board: no board of size %d", size))
	}
	b := Board{size: uint8(size), blank: uint8(size*size - 1)}
	for cell := range b.blank {
		b.tiles[cell] = Tile(cell + 1)
	}
	return b
}

// Size returns the number of cells along one side.
func (b Board) Size() int { return int(b.size) }

// Cells returns the number of cells, the blank's included.
func (b Board) Cells() int { return b.Size() * b.Size() }

// At returns the tile in a cell.
func (b Board) At(cell int) Tile { return b.tiles[cell] }

// Blank returns the blank's cell.
func (b Board) Blank() int { return int(b.blank) }

// Solved reports whether every tile is at home.
func (b Board) Solved() bool { return b.Placed() == b.Cells()-1 }

// Apply returns the board after m, or b and false if m runs into the wall.
func (b Board) Apply(m Move) (Board, bool) {
	to, ok := m.From(b.Blank(), b.Size())
	if !ok {
		return b, false
	}
	b.tiles[b.blank], b.tiles[to] = b.tiles[to], 0
	b.blank = uint8(to)
	return b, true
}

// ApplyAll returns the board after all the moves, or b and false if one of
// them runs into the wall.
func (b Board) ApplyAll(moves []Move) (Board, bool) {
	after := b
	for _, m := range moves {
		var ok bool
		if after, ok = after.Apply(m); !ok {
			return b, false
		}
	}
	return after, true
}

// Placed returns the number of tiles at home, not counting the blank.
func (b Board) Placed() int {
	placed := 0
	for cell, t := range b.tiles[:b.Cells()] {
		if t.Home() == cell {
			placed++
		}
	}
	return placed
}

// Distance returns the sum of the tiles' Manhattan distances from home. No
// solution is shorter, and every solution has the same parity.
func (b Board) Distance() int {
	sum := 0
	for cell, t := range b.tiles[:b.Cells()] {
		if t != 0 {
			sum += Steps(cell, t.Home(), b.Size())
		}
	}
	return sum
}

// String returns the tiles in row order with commas between, as Parse reads.
func (b Board) String() string {
	numbers := make([]string, b.Cells())
	for cell := range numbers {
		numbers[cell] = strconv.Itoa(int(b.tiles[cell]))
	}
	return strings.Join(numbers, ",")
}

// Steps returns the Manhattan distance between two cells.
func Steps(from, to, size int) int {
	rows, columns := from/size-to/size, from%size-to%size
	return max(rows, -rows) + max(columns, -columns)
}

// inversions counts the pairs of tiles that are out of order, read row by row.
func (b Board) inversions() int {
	count := 0
	for cell, t := range b.tiles[:b.Cells()] {
		for _, later := range b.tiles[cell+1 : b.Cells()] {
			if later != 0 && later < t {
				count++
			}
		}
	}
	return count
}

func (b Board) rowsBelowBlank() int { return b.Size() - 1 - b.Blank()/b.Size() }

// solvable checks the parity that no move changes: a vertical move carries a
// tile past size-1 others, and a horizontal move past none.
func (b Board) solvable() bool {
	return (b.inversions()+b.rowsBelowBlank()*(b.Size()-1))%2 == 0
}
