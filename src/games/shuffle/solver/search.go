package solver

import (
	"slices"

	"compuclick/src/games/shuffle/board"
)

const (
	// longestSolution is the most moves that any 4×4 board needs.
	longestSolution = 80
	// nodesPerPoll is a fraction of a millisecond of search.
	nodesPerPoll = 4096
	// batchSize is how many nodes are expanded together. One at a time, most of
	// the search is spent waiting for memory; a batch waits once for them all.
	batchSize     = 16
	batchChildren = batchSize * int(board.MoveCount)
)

// node is a position that a search has reached.
type node struct {
	position
	trail  trail
	move   board.Move // the one that led here
	parent uint8      // an index in the level above
}

// outcome is how the search of a subtree ended.
type outcome uint8

const (
	exhausted outcome = iota
	solved
	stopped
)

// rank sorts a level's nodes by their parent's place in its batch, then by
// estimate, then by the sum behind the estimate, and last by index.
type rank uint32

func newRank(place, bound, sum, index int) rank { return rank(place<<24 | bound<<17 | sum<<8 | index) }
func (r rank) index() uint8                     { return uint8(r) }

// level holds the children of one batch.
type level struct {
	nodes [batchChildren]node
	ranks [batchChildren]rank
}

// searcher is one goroutine's depth-first search. It comes to solutions in the
// same order whatever the batch size.
type searcher struct {
	tables *Tables
	// poll is told of new nodes now and then, and returns false to stop.
	poll     func(nodes uint64) bool
	unpolled uint64
	levels   [longestSolution + 1]level // by moves left
	lookups  [batchChildren * viewCount]lookup
}

// solve looks for a solution of exactly left moves, given that there is no
// shorter one and that root's estimate allows it.
func (s *searcher) solve(root node, left int) ([]board.Move, outcome) {
	if result := s.search(left, s.plant(root, left)); result != solved {
		return nil, result
	}
	moves := make([]board.Move, left)
	at := s.levels[0].ranks[0].index()
	for i := range moves {
		n := &s.levels[i].nodes[at]
		moves[i], at = n.move, n.parent
	}
	slices.Reverse(moves)
	return moves, solved
}

// plant makes root the only node of its level, and returns it as a batch.
func (s *searcher) plant(root node, left int) []rank {
	l := &s.levels[left]
	l.nodes[0], l.ranks[0] = root, 0
	return l.ranks[:1]
}

func (s *searcher) search(left int, batch []rank) outcome {
	if left == 0 {
		return solved // only the goal is estimated at 0
	}
	if s.unpolled >= nodesPerPoll && !s.flush() {
		return stopped
	}
	for children := s.expand(left, batch); len(children) > 0; {
		size := min(batchSize, len(children))
		if result := s.search(left-1, children[:size]); result != exhausted {
			return result
		}
		children = children[size:]
	}
	return exhausted
}

// expand fills the level below with a batch's children, and ranks those within
// reach of the goal. Their order matters only in the last iteration, which ends
// at its first solution.
func (s *searcher) expand(left int, batch []rank) []rank {
	offsets := [board.MoveCount]int8{board.Up: -side, board.Down: side, board.Left: -1, board.Right: 1}
	above, below := &s.levels[left], &s.levels[left-1]
	var places [batchChildren]uint8
	lookups, count := s.lookups[:0], 0
	for place, r := range batch {
		n := &above.nodes[r.index()]
		for m, next := range &s.tables.automaton[n.trail] {
			if next == refused {
				continue
			}
			child := &below.nodes[count]
			child.position, child.trail, child.move, child.parent = n.position, next, board.Move(m), r.index()
			lookups = s.tables.heuristic.slide(&child.position, n.blank+uint8(offsets[m]), lookups)
			places[count] = uint8(place)
			count++
		}
	}
	s.unpolled += uint64(count)
	settle(lookups)

	kept := 0
	for i := range count {
		bound, sum := below.nodes[i].estimate()
		below.ranks[kept] = newRank(int(places[i]), bound, sum, i)
		if bound < left {
			kept++
		}
	}
	ranks := below.ranks[:kept]
	sortNearlySorted(ranks)
	return ranks
}

// sortNearlySorted is an insertion sort: only siblings can be out of order.
func sortNearlySorted(ranks []rank) {
	for at, r := range ranks {
		for ; at > 0 && ranks[at-1] > r; at-- {
			ranks[at] = ranks[at-1]
		}
		ranks[at] = r
	}
}

// flush hands the nodes counted so far to poll, and returns its answer.
func (s *searcher) flush() bool {
	nodes := s.unpolled
	s.unpolled = 0
	return s.poll(nodes)
}
