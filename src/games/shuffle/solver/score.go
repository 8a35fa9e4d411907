package solver

import "compuclick/src/games/shuffle/board"

// score is how far from the goal a position looks to the beam. It is 0 only at
// the goal, and need not be a lower bound.
type score int32

// tuning is the size of the beam and the weights of its score. The weights were
// fitted to random boards.
type tuning struct {
	width int // positions kept at each depth
	depth int // moves, far more than any board has been seen to take
	// away is the score of a tile by its distance from home. It rises faster than
	// the distance, because a far tile left until last disturbs the finished ones.
	away []score
	// conflict is the score of two tiles that are in their home row or column,
	// but the wrong way round.
	conflict score
}

func tuningFor(size int) tuning {
	if size == board.MaxSize {
		return tuning{width: 1500, depth: 220, conflict: 42, away: []score{0, 5, 17, 34, 56, 82, 112, 146, 184}}
	}
	return tuning{width: 2500, depth: 120, conflict: 32, away: []score{0, 7, 22, 45, 74, 109, 150}}
}

// axis divides the board into rows, or into columns.
type axis struct {
	line   [board.MaxCells]uint8 // by cell
	home   [board.MaxCells]uint8 // the line of each tile's home
	first  [board.MaxSize]uint8  // the first cell of each line
	stride uint8                 // from one cell of a line to the next
}

type scorer struct {
	*grid
	conflict      score
	away          [board.MaxCells][board.MaxCells]score // by tile and cell
	rows, columns axis
}

func newScorer(g *grid, t tuning) *scorer {
	s := &scorer{grid: g, conflict: t.conflict}
	size := uint8(g.size)
	s.rows.stride, s.columns.stride = 1, size
	s.rows.home[0], s.columns.home[0] = wall, wall // the blank is in no conflict
	for line := range size {
		s.rows.first[line], s.columns.first[line] = line*size, line
	}
	for cell := range size * size {
		s.rows.line[cell], s.columns.line[cell] = cell/size, cell%size
		if cell > 0 {
			s.rows.home[cell], s.columns.home[cell] = s.rows.line[cell-1], s.columns.line[cell-1]
		}
		for tile := range s.away {
			s.away[tile][cell] = t.away[g.steps[tile][cell]]
		}
	}
	return s
}

func (s *scorer) total(b board.Board) score {
	var sum score
	var counted tiles // filled as we go, so that each pair counts once
	for cell := range uint8(b.Cells()) {
		t := b.At(int(cell))
		sum += s.away[t][cell]
		for _, a := range []*axis{&s.rows, &s.columns} {
			if a.line[cell] == a.home[t] {
				sum += s.conflicts(a, &counted, t, cell)
			}
		}
		counted[cell] = t
	}
	return sum
}

// change returns what sliding a tile adds to the score.
func (s *scorer) change(all *tiles, from, to uint8) score {
	t := all[from]
	change := s.away[t][to] - s.away[t][from]
	// A slide along a line passes no tile in it, so only the line crossed matters.
	crossed := &s.rows
	if crossed.line[from] == crossed.line[to] {
		crossed = &s.columns
	}
	switch crossed.home[t] {
	case crossed.line[to]:
		change += s.conflicts(crossed, all, t, to)
	case crossed.line[from]:
		change -= s.conflicts(crossed, all, t, from)
	}
	return change
}

// conflicts scores t in a cell of its home line against the rest of that line.
func (s *scorer) conflicts(a *axis, all *tiles, t board.Tile, cell uint8) score {
	var sum score
	line := a.home[t]
	other := a.first[line]
	for range s.size {
		// Bit arithmetic, because these tests are too random to predict.
		u := all[other]
		sum += s.conflict * (one(a.home[u] == line) & (one(other < cell) ^ one(u < t)) & one(u != t))
		other += a.stride
	}
	return sum
}

func one(condition bool) score {
	if condition {
		return 1
	}
	return 0
}
