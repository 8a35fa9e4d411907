package solver

import (
	"slices"

	"compuclick/src/games/shuffle/board"
)

// placeInTurn solves any board as a person would: the top row, the left column,
// and so on inwards. Its solutions are long, but unlike the beam it cannot fail.
func (g *grid) placeInTurn(b board.Board) []board.Move {
	p := placer{grid: g, board: b}
	for corner := range g.size - 2 {
		first := corner*g.size + corner
		p.line(first, 1, g.size-corner)
		p.line(first+g.size, g.size, g.size-corner-1)
	}
	// With two tiles of the last square at home, parity allows only the third's
	// own cell and the blank's to be swapped, which one move undoes.
	last := b.Cells() - 1
	p.place(last-g.size-1, last-g.size)
	if !p.board.Solved() {
		p.moves = append(p.moves, board.Right)
	}
	return p.moves
}

type placer struct {
	*grid
	board  board.Board
	moves  []board.Move
	locked [board.MaxCells]bool
}

// line fills cells one by one, but the last two together: the very last could
// not get in without moving its neighbour.
func (p *placer) line(first, stride, length int) {
	for i := range length - 2 {
		p.place(first+i*stride, first+i*stride)
	}
	p.place(first+(length-2)*stride, first+(length-1)*stride)
}

// placing is the cells of the blank and of the two tiles being placed.
type placing struct{ blank, a, b uint8 }

// move assumes that cell is next to the blank.
func (at placing) move(cell uint8) placing {
	if at.a == cell {
		at.a = at.blank
	}
	if at.b == cell {
		at.b = at.blank
	}
	at.blank = cell
	return at
}

// place fills two cells, which may be the same, with their own tiles and locks
// them, by breadth-first search.
func (p *placer) place(homeA, homeB int) {
	all := tilesOf(p.board)
	find := func(home int) uint8 { return uint8(slices.Index(all[:], board.Tile(home+1))) }
	queue := []placing{{uint8(p.board.Blank()), find(homeA), find(homeB)}}
	var seen [board.MaxCells][board.MaxCells][board.MaxCells]bool
	history := history{0}
	at := 0
	for ; int(queue[at].a) != homeA || int(queue[at].b) != homeB; at++ {
		for m, cell := range p.neighbour[queue[at].blank] {
			if cell == wall || p.locked[cell] {
				continue
			}
			if next := queue[at].move(cell); !seen[next.blank][next.a][next.b] {
				seen[next.blank][next.a][next.b] = true
				queue = append(queue, next)
				history = append(history, newStep(at, board.Move(m)))
			}
		}
	}
	moves := history.movesTo(at)
	p.board, _ = p.board.ApplyAll(moves)
	p.moves = append(p.moves, moves...)
	p.locked[homeA], p.locked[homeB] = true, true
}
