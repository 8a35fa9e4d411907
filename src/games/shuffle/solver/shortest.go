package solver

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"compuclick/src/games/shuffle/board"
)

// ErrSize is the error for a board that the tables are not about.
const ErrSize constantError = "shortest solutions are searched for only on the 4×4 board"

// Solution is a shortest way to the goal.
type Solution struct {
	Moves []board.Move
	// Nodes counts every position generated, in all iterations, whether or not
	// it was then cut off.
	Nodes uint64
}

// Progress is how far a search has come.
type Progress struct {
	// Bound is the length being tried. No solution is shorter.
	Bound int
	Nodes uint64
}

const (
	nodesPerReport = 1 << 20
	// sharingNodes is how long a search runs before other cores are worth waking.
	sharingNodes = 50_000
	// sharingDepth splits an iteration into a few thousand subtrees.
	sharingDepth = 12
)

// Shortest returns a shortest solution of a 4×4 board, the same one every time,
// using one core. Most boards take milliseconds, and the hardest a few seconds.
//
// If not nil, progress is called on the caller's goroutine at each new bound and
// every million nodes or so. If ctx ends first, the error is its error and
// the Solution holds only Nodes.
func (t *Tables) Shortest(ctx context.Context, b board.Board, progress func(Progress)) (Solution, error) {
	return t.ShortestOn(ctx, b, 1, progress)
}

// ShortestOn is Shortest on up to that many cores. The moves are the same
// however many there are; the count of nodes is not.
func (t *Tables) ShortestOn(ctx context.Context, b board.Board, cores int, progress func(Progress)) (Solution, error) {
	if b.Size() != side {
		return Solution{}, ErrSize
	}
	start, err := t.heuristic.position(b)
	if err != nil {
		return Solution{}, err
	}
	d := &deepening{searcher: &searcher{tables: t}, root: node{position: start, trail: trail(start.blank)}, progress: progress}
	// A move changes the parity of the solution's length, so bounds go up by 2.
	for d.bound, _ = start.estimate(); d.bound <= longestSolution; d.bound += 2 {
		d.report()
		if ctx.Err() != nil {
			return Solution{Nodes: d.nodes.Load()}, ctx.Err()
		}
		moves, found := d.iterate(ctx, cores)
		// After cancellation, another core's solution may not be the usual one.
		if ctx.Err() != nil {
			return Solution{Nodes: d.nodes.Load()}, ctx.Err()
		}
		if found {
			return Solution{Moves: moves, Nodes: d.nodes.Load()}, nil
		}
	}
	return Solution{}, fmt.Errorf("%w: they rule out every solution", ErrDamaged)
}

// deepening is one run of IDA*.
type deepening struct {
	searcher *searcher // the caller's, which alone reports progress
	root     node
	bound    int
	nodes    atomic.Uint64
	progress func(Progress)
	reported uint64
}

func (d *deepening) report() {
	d.reported = d.nodes.Load()
	if d.progress != nil {
		d.progress(Progress{Bound: d.bound, Nodes: d.reported})
	}
}

// subtree is a share of an iteration.
type subtree struct {
	root node
	// path leads to root, and on to the goal once the subtree is solved.
	path []board.Move
}

// iteration hands out subtrees in the order that one core would search them.
// The first with a solution wins, whichever finishes first.
type iteration struct {
	subtrees []subtree
	next     atomic.Int64
	winner   atomic.Int64
}

func (d *deepening) iterate(ctx context.Context, cores int) ([]board.Move, bool) {
	it := &iteration{subtrees: []subtree{{root: d.root}}}
	if cores > 1 && d.nodes.Load() >= sharingNodes {
		it.subtrees = d.split(min(sharingDepth, d.bound))
	}
	none := int64(len(it.subtrees))
	it.winner.Store(none)
	var helpers sync.WaitGroup
	for range min(cores, len(it.subtrees)) - 1 {
		helpers.Go(func() { d.work(ctx, it, &searcher{tables: d.searcher.tables}) })
	}
	d.work(ctx, it, d.searcher)
	helpers.Wait()
	if winner := it.winner.Load(); winner != none {
		return it.subtrees[winner].path, true
	}
	return nil, false
}

func (d *deepening) split(depth int) []subtree {
	s := d.searcher
	trees := []subtree{{root: d.root}}
	for left := d.bound; left > d.bound-depth; left-- {
		var next []subtree
		for i := range trees {
			for _, r := range s.expand(left, s.plant(trees[i].root, left)) {
				child := s.levels[left-1].nodes[r.index()]
				next = append(next, subtree{child, append(slices.Clip(trees[i].path), child.move)})
			}
		}
		trees = next
	}
	return trees
}

func (d *deepening) work(ctx context.Context, it *iteration, s *searcher) {
	var mine int64
	s.poll = func(nodes uint64) bool {
		if total := d.nodes.Add(nodes); s == d.searcher && total >= d.reported+nodesPerReport {
			d.report()
		}
		return mine < it.winner.Load() && ctx.Err() == nil
	}
	defer s.flush()
	for mine = it.next.Add(1) - 1; mine < it.winner.Load(); mine = it.next.Add(1) - 1 {
		tree := &it.subtrees[mine]
		switch moves, result := s.solve(tree.root, d.bound-len(tree.path)); result {
		case solved:
			tree.path = slices.Concat(tree.path, moves)
			it.claim(mine)
		case stopped:
			return
		case exhausted:
		}
	}
}

// claim makes a subtree the winner, unless an earlier one is.
func (it *iteration) claim(subtree int64) {
	for {
		winner := it.winner.Load()
		if winner < subtree || it.winner.CompareAndSwap(winner, subtree) {
			return
		}
	}
}
