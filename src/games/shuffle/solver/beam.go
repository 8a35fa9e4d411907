package solver

import (
	"math"
	"math/rand/v2"
	"slices"

	"compuclick/src/games/shuffle/board"
)

// step is a move, and the index in a history of the step before it.
type step uint32

func newStep(before int, m board.Move) step { return step(before)<<2 | step(m) }
func (s step) before() int                  { return int(s >> 2) }
func (s step) move() board.Move             { return board.Move(s & 3) }

// history is a tree of moves. Index 0 is the start.
type history []step

func (h history) movesTo(end int) []board.Move {
	var moves []board.Move
	for ; end != 0; end = h[end].before() {
		moves = append(moves, h[end].move())
	}
	slices.Reverse(moves)
	return moves
}

// beamNode is a position in the beam.
type beamNode struct {
	hash            uint64
	score           score
	tiles           tiles
	blank, cameFrom uint8
}

// candidate is a position that may join the beam. Most never do, so it leaves
// the tiles with its parent.
type candidate struct {
	hash  uint64
	score score
	step  step // from an index in the beam
}

const seenBits = 16

// beamSearch is a breadth-first search that keeps only the best positions at
// each depth.
type beamSearch struct {
	*scorer
	keys [board.MaxCells][board.MaxCells]uint64 // by tile and cell
	// seen remembers recent hashes. Forgetting one costs only a place in the beam.
	seen       [1 << seenBits]uint32
	history    history
	now, next  []beamNode
	candidates []candidate
	counts     []int32
}

// beam returns a solution of an unsolved board, or nil if it finds none within
// the tuning's depth.
func (g *grid) beam(b board.Board, t tuning) []board.Move {
	s := &beamSearch{scorer: newScorer(g, t), history: make(history, 1, t.width*t.depth/2+1)}
	keys := rand.NewPCG(1, 1)
	for tile := range s.keys {
		for cell := range s.keys[tile] {
			s.keys[tile][cell] = keys.Uint64()
		}
	}
	s.now = append(s.now, beamNode{score: s.total(b), tiles: tilesOf(b), blank: uint8(b.Blank()), cameFrom: wall})
	for range t.depth {
		lowest, highest := s.propose()
		if len(s.candidates) == 0 {
			return nil
		}
		s.keep(t.width, lowest, highest)
		if lowest == 0 {
			goal := slices.IndexFunc(s.now, func(n beamNode) bool { return n.score == 0 })
			return s.history.movesTo(len(s.history) - len(s.now) + goal)
		}
	}
	return nil
}

// propose lists the new positions one move on, and returns their scores' range.
func (s *beamSearch) propose() (lowest, highest score) {
	candidates := s.candidates[:0]
	lowest = math.MaxInt32
	for i := range s.now {
		n := &s.now[i]
		for m, cell := range &s.neighbour[n.blank] {
			if cell == wall || cell == n.cameFrom {
				continue
			}
			t := n.tiles[cell]
			hash := n.hash ^ s.keys[t][cell] ^ s.keys[t][n.blank]
			slot, check := &s.seen[hash>>(64-seenBits)], uint32(hash)
			if *slot == check {
				continue
			}
			*slot = check
			after := n.score + s.change(&n.tiles, cell, n.blank)
			lowest, highest = min(lowest, after), max(highest, after)
			candidates = append(candidates, candidate{hash, after, newStep(i, board.Move(m))})
		}
	}
	s.candidates = candidates
	return lowest, highest
}

// keep makes the best candidates the beam. Scores are small whole numbers, so
// counting them finds the cut without a sort.
func (s *beamSearch) keep(width int, lowest, highest score) {
	s.counts = append(s.counts[:0], make([]int32, highest-lowest+1)...)
	for _, c := range s.candidates {
		s.counts[c.score-lowest]++
	}
	cut, room := lowest, int32(width)
	for ; cut < highest && s.counts[cut-lowest] < room; cut++ {
		room -= s.counts[cut-lowest]
	}
	first, next := len(s.history)-len(s.now), s.next[:0]
	for _, c := range s.candidates {
		if c.score == cut {
			room--
		}
		if c.score > cut || c.score == cut && room < 0 {
			continue
		}
		next = append(next, s.now[c.step.before()])
		n := &next[len(next)-1]
		cell := s.neighbour[n.blank][c.step.move()]
		n.tiles[n.blank], n.tiles[cell] = n.tiles[cell], 0
		n.hash, n.score, n.blank, n.cameFrom = c.hash, c.score, cell, n.blank
		s.history = append(s.history, newStep(first+c.step.before(), c.step.move()))
	}
	s.now, s.next = next, s.now
}
