package solver

import (
	"math"
	"slices"

	"compuclick/src/games/shuffle/board"
)

const unlimited = math.MaxInt

// exactBudget is how many positions Quick expands in the hope of a proof.
func exactBudget(size int) int {
	if size == board.MinSize {
		return unlimited // the hardest 3×3 board takes about a millisecond
	}
	return 50_000
}

// exactSearch is IDA* with the Manhattan distance.
type exactSearch struct {
	*grid
	tiles    tiles
	budget   int
	backward []board.Move
}

// exact returns a shortest solution of an unsolved board, or nil if the budget
// runs out. No solution is shorter than bound.
func (g *grid) exact(b board.Board, budget int) (moves []board.Move, bound int) {
	s := exactSearch{grid: g, tiles: tilesOf(b), budget: budget}
	for bound = b.Distance(); ; bound += 2 {
		switch s.search(uint8(b.Blank()), wall, b.Distance(), bound) {
		case solved:
			slices.Reverse(s.backward)
			return s.backward, bound
		case stopped:
			return nil, bound
		case exhausted:
		}
	}
}

func (s *exactSearch) search(blank, cameFrom uint8, distance, left int) outcome {
	if distance == 0 {
		return solved
	}
	if s.budget--; s.budget < 0 {
		return stopped
	}
	for m, cell := range &s.neighbour[blank] {
		if cell == wall || cell == cameFrom {
			continue
		}
		t := s.tiles[cell]
		after := distance + int(s.steps[t][blank]) - int(s.steps[t][cell])
		if after >= left {
			continue
		}
		s.tiles[blank], s.tiles[cell] = t, 0
		result := s.search(cell, blank, after, left-1)
		s.tiles[blank], s.tiles[cell] = 0, t
		if result != exhausted {
			s.backward = append(s.backward, board.Move(m))
			return result
		}
	}
	return exhausted
}
