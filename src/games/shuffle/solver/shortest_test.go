package solver

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"

	"compuclick/src/games/shuffle/board"
)

func TestShortestMatchesExhaustiveSearch(t *testing.T) {
	tables := sharedTables(t)
	for length, boards := range layers(side, 17) {
		for _, b := range sample(boards, 500) {
			checkLength(t, b, shortest(t, tables, b), length)
		}
	}
}

// Deeper than exhaustive search can go, plain IDA* is the reference.
func TestShortestMatchesPlainSearch(t *testing.T) {
	tables, rng, g := sharedTables(t), seeded(1), newGrid(side)
	for range 150 {
		b := board.Goal(side)
		for range 150 {
			b, _ = b.Apply(board.Move(rng.IntN(int(board.MoveCount))))
		}
		if want, _ := g.exact(b, 2_000_000); want != nil {
			checkLength(t, b, shortest(t, tables, b), len(want))
		}
	}
}

func TestEveryMoveChangesTheShortestLengthByOne(t *testing.T) {
	tables, rng := sharedTables(t), seeded(2)
	for range 30 {
		b := board.Random(side, rng)
		moves := shortest(t, tables, b)
		for m := range board.MoveCount {
			after, ok := b.Apply(m)
			if !ok {
				continue
			}
			change := len(shortest(t, tables, after)) - len(moves)
			if change != -1 && (change != 1 || m == moves[0]) {
				t.Fatalf("%v changes the length for %v by %d", m, b, change)
			}
		}
	}
}

func TestUpdatedEstimateMatchesFreshOne(t *testing.T) {
	h := sharedTables(t).heuristic
	property.Check(t, func(t *rapid.T) {
		b := board.Random(side, seeded(rapid.Uint64().Draw(t, "seed")))
		p, err := h.position(b)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range rapid.SliceOfN(rapid.IntRange(0, 3), 20, 100).Draw(t, "moves") {
			var ok bool
			if b, ok = b.Apply(board.Move(m)); ok {
				settle(h.slide(&p, uint8(b.Blank()), nil))
			}
		}
		if fresh, err := h.position(b); err != nil || p != fresh {
			t.Fatalf("%v: updated to %+v, but looked up as %+v, %v", b, p, fresh, err)
		}
		if bound, _ := p.estimate(); bound < b.Distance() || (bound-b.Distance())%2 != 0 {
			t.Fatalf("%v: estimate %d, Manhattan distance %d", b, bound, b.Distance())
		}
	})
}

// Refusing a repeat must never make a position take longer to reach.
func TestAutomatonKeepsAShortestPathToEveryBoard(t *testing.T) {
	type walker struct {
		board board.Board
		trail trail
	}
	a := sharedTables(t).automaton
	now := []walker{{board.Goal(side), cells - 1}}
	for length, boards := range layers(side, 14) {
		reached := map[board.Board]bool{}
		var next []walker
		for _, w := range now {
			reached[w.board] = true
			for m, trail := range a[w.trail] {
				if after, _ := w.board.Apply(board.Move(m)); trail != refused {
					next = append(next, walker{after, trail})
				}
			}
		}
		if i := slices.IndexFunc(boards, func(b board.Board) bool { return !reached[b] }); i >= 0 {
			t.Fatalf("no path of %d moves to %v", length, boards[i])
		}
		if length <= longestRepeat && len(now) != len(boards) {
			t.Fatalf("%d paths of %d moves to %d boards", len(now), length, len(boards))
		}
		now = next
	}
}

// The count is exact on every machine, so this guards speed without a clock.
func TestShortestStaysWithinItsNodes(t *testing.T) {
	tables, rng := sharedTables(t), seeded(3)
	var nodes uint64
	for range 100 {
		solution, err := tables.Shortest(t.Context(), board.Random(side, rng), nil)
		if err != nil {
			t.Fatal(err)
		}
		nodes += solution.Nodes
	}
	if mean := nodes / 100; mean < 1000 || mean > 50_000 {
		t.Errorf("%d nodes a board", mean)
	}
}

func TestMovesAreTheSameOnAnyCoresAndConcurrently(t *testing.T) {
	tables, rng := sharedTables(t), seeded(4)
	boards := []board.Board{parse(t, "15,14,13,12,11,10,9,8,7,6,5,4,3,1,2,0")}
	for range 40 {
		boards = append(boards, board.Random(side, rng))
	}
	for _, b := range boards {
		want := shortest(t, tables, b)
		var searches sync.WaitGroup
		for _, cores := range []int{0, 2, 7} {
			searches.Go(func() {
				got, err := tables.ShortestOn(t.Context(), b, cores, nil)
				if err != nil || !slices.Equal(got.Moves, want) {
					t.Errorf("%v on %d cores: got %v, %v; want %v", b, cores, got.Moves, err, want)
				}
			})
		}
		searches.Wait()
	}
}

func TestProgressRisesToTheLength(t *testing.T) {
	var last Progress
	solution, err := sharedTables(t).Shortest(t.Context(), board.Random(side, seeded(5)), func(p Progress) {
		if p.Bound < last.Bound || p.Nodes < last.Nodes {
			t.Errorf("%+v after %+v", p, last)
		}
		last = p
	})
	if err != nil || last.Bound != len(solution.Moves) || last.Nodes > solution.Nodes {
		t.Errorf("last progress %+v, then %+v, %v", last, solution, err)
	}
}

func TestShortestStopsSoonAfterCancellation(t *testing.T) {
	for _, cores := range []int{1, 3} {
		ctx, cancel := context.WithCancel(t.Context())
		var last Progress
		solution, err := sharedTables(t).ShortestOn(ctx, parse(t, slowBoard), cores, func(p Progress) {
			if p.Bound == last.Bound { // in the middle of an iteration
				cancel()
			}
			last = p
		})
		cancel()
		if !errors.Is(err, context.Canceled) || solution.Moves != nil {
			t.Fatalf("%d cores: got %+v, %v", cores, solution, err)
		}
		if extra := solution.Nodes - last.Nodes; cores == 1 && extra > 2*nodesPerPoll {
			t.Errorf("%d nodes after cancellation", extra)
		}
	}
}

func TestShortestRefusesOtherSizes(t *testing.T) {
	for _, b := range []board.Board{{}, board.Goal(3), board.Goal(5)} {
		if _, err := sharedTables(t).Shortest(t.Context(), b, nil); !errors.Is(err, ErrSize) {
			t.Errorf("size %d: got %v", b.Size(), err)
		}
	}
}
