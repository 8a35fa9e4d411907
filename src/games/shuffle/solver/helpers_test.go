package solver

import (
	"bytes"
	"context"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"compuclick/src/games/shuffle/board"
)

// build is the one build of the tables that all tests share.
type build struct {
	tables    *Tables
	err       error
	fractions []float64
	took      time.Duration
}

var shared = sync.OnceValue(func() (b build) {
	began := time.Now()
	b.tables, b.err = BuildTables(context.Background(), func(f float64) { b.fractions = append(b.fractions, f) })
	b.took = time.Since(began)
	return b
})

func sharedTables(tb testing.TB) *Tables {
	tb.Helper()
	if err := shared().err; err != nil {
		tb.Fatal(err)
	}
	return shared().tables
}

func written(tb testing.TB, tables *Tables) []byte {
	tb.Helper()
	var cache bytes.Buffer
	if n, err := tables.WriteTo(&cache); err != nil || n != int64(cache.Len()) {
		tb.Fatalf("WriteTo = %d, %v; it wrote %d bytes", n, err, cache.Len())
	}
	return cache.Bytes()
}

// slowBoard takes millions of nodes to prove.
const slowBoard = "12,0,9,13,15,11,10,14,3,7,2,5,4,8,6,1"

func parse(tb testing.TB, text string) board.Board {
	tb.Helper()
	b, err := board.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// layers returns the boards at each true distance from the goal, up to depth,
// by exhaustive search that shares nothing with the solvers.
func layers(size, depth int) [][]board.Board {
	all := [][]board.Board{{board.Goal(size)}}
	seen := map[board.Board]bool{board.Goal(size): true}
	for len(all) <= depth {
		var next []board.Board
		for _, b := range all[len(all)-1] {
			for m := range board.MoveCount {
				if after, _ := b.Apply(m); !seen[after] {
					seen[after] = true
					next = append(next, after)
				}
			}
		}
		all = append(all, next)
	}
	return all
}

// sample returns about count boards, evenly spread.
func sample(boards []board.Board, count int) []board.Board {
	var some []board.Board
	for i := 0; i < len(boards); i += max(len(boards)/count, 1) {
		some = append(some, boards[i])
	}
	return some
}

// fataler is what testing and rapid have in common.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func checkSolves(t fataler, b board.Board, moves []board.Move) {
	t.Helper()
	if end, ok := b.ApplyAll(moves); !ok || !end.Solved() {
		t.Fatalf("%s does not solve %v", board.FormatMoves(moves), b)
	}
}

func checkLength(t fataler, b board.Board, moves []board.Move, want int) {
	t.Helper()
	checkSolves(t, b, moves)
	if len(moves) != want {
		t.Fatalf("%v took %d moves, want %d", b, len(moves), want)
	}
}

func shortest(t fataler, tables *Tables, b board.Board) []board.Move {
	t.Helper()
	solution, err := tables.Shortest(context.Background(), b, nil)
	if err != nil {
		t.Fatalf("Shortest(%v): %v", b, err)
	}
	checkSolves(t, b, solution.Moves)
	return solution.Moves
}
