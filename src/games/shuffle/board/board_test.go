package board

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func anyBoard(t *rapid.T) Board {
	return Random(rapid.IntRange(MinSize, MaxSize).Draw(t, "size"), seeded(rapid.Uint64().Draw(t, "seed")))
}

func TestMovesAreTheBlanks(t *testing.T) {
	goal := Goal(3)
	if !goal.Solved() || goal.Placed() != 8 || goal.Distance() != 0 {
		t.Errorf("%v is not the goal", goal)
	}
	b, ok := goal.ApplyAll([]Move{Up, Left, Down})
	if !ok || b.String() != "1,2,3,4,8,5,7,0,6" || b.Blank() != 7 || b.At(4) != 8 {
		t.Errorf("got %v, %t", b, ok)
	}
	if b.Solved() || b.Placed() != 5 || b.Distance() != 3 {
		t.Errorf("solved %t, placed %d, distance %d", b.Solved(), b.Placed(), b.Distance())
	}
}

func TestWallsChangeNothing(t *testing.T) {
	for _, moves := range [][]Move{{Down}, {Right}, {Up, Right}, {Up, Up, Up}, {Left, Left, Left}, {MoveCount}} {
		if b, ok := Goal(3).ApplyAll(moves); ok || b != Goal(3) {
			t.Errorf("%v gave %v, %t", moves, b, ok)
		}
	}
}

func TestZeroBoard(t *testing.T) {
	var b Board
	if _, ok := b.Apply(Left); ok || b.Solved() || b.Distance() != 0 || b.String() != "" {
		t.Error("the zero Board should be empty and stuck")
	}
}

func TestOppositeUndoesAMove(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		b := anyBoard(t)
		for m := range MoveCount {
			after, ok := b.Apply(m)
			if !ok {
				continue
			}
			back, _ := after.Apply(m.Opposite())
			if change := after.Distance() - b.Distance(); back != b || change*change != 1 {
				t.Fatalf("%v, then %v: back to %v, distance changed by %d", b, m, back, change)
			}
		}
	})
}

func TestMoveLetters(t *testing.T) {
	want := []Move{Up, Down, Left, Right}
	if got, err := ParseMoves("UDLR"); err != nil || !slices.Equal(got, want) || FormatMoves(want) != "UDLR" {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := ParseMoves("UDé"); err == nil || err.Error() != `move 3 is 'é', not U, D, L or R` {
		t.Errorf("got %v", err)
	}
}

// Exactly half of the 9! arrangements are reachable, and Parse tests that a swap
// always flips the verdict, so no other is called solvable.
func TestEveryReachableBoardIsSolvable(t *testing.T) {
	seen := map[Board]bool{Goal(3): true}
	for queue := []Board{Goal(3)}; len(queue) > 0; queue = queue[1:] {
		if !queue[0].solvable() {
			t.Fatalf("%v is reachable", queue[0])
		}
		for m := range MoveCount {
			if b, _ := queue[0].Apply(m); !seen[b] {
				seen[b] = true
				queue = append(queue, b)
			}
		}
	}
	if len(seen) != 181_440 {
		t.Errorf("reached %d boards", len(seen))
	}
}
