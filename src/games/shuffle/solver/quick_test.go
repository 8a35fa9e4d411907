package solver

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"

	"compuclick/src/games/shuffle/board"
)

func TestQuickMatchesExhaustiveSearch(t *testing.T) {
	for size, depth := range map[int]int{3: 31, 4: 14, 5: 12} {
		for length, boards := range layers(size, depth) {
			for _, b := range sample(boards, 500) {
				moves, proved := QuickProved(b)
				checkLength(t, b, moves, length)
				if !proved {
					t.Fatalf("%v is not proved", b)
				}
			}
		}
	}
}

func TestQuickIsNearShortest(t *testing.T) {
	const boards = 100
	tables, rng, extra := sharedTables(t), seeded(1), 0
	for range boards {
		b := board.Random(side, rng)
		moves, proved := QuickProved(b)
		checkSolves(t, b, moves)
		over := len(moves) - len(shortest(t, tables, b))
		if over < 0 || over > 6 || proved && over != 0 {
			t.Errorf("%v: %d moves over the shortest, proved %t", b, over, proved)
		}
		extra += over
	}
	if extra > boards {
		t.Errorf("%d extra moves on %d boards", extra, boards)
	}
}

func TestQuickSolvesLargeBoardsTheSameEveryTime(t *testing.T) {
	rng := seeded(2)
	boards := []board.Board{
		parse(t, slowBoard),
		parse(t, "0,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1"),
	}
	for range 25 {
		boards = append(boards, board.Random(5, rng))
	}
	for _, b := range boards {
		moves := Quick(b)
		checkSolves(t, b, moves)
		if len(moves) > 200 || !slices.Equal(moves, Quick(b)) {
			t.Errorf("%v: %d moves, then %d", b, len(moves), len(Quick(b)))
		}
	}
}

func TestQuickOnTheZeroBoard(t *testing.T) {
	if moves := Quick(board.Board{}); moves != nil {
		t.Errorf("got %v", moves)
	}
}

func anyBoard(t *rapid.T) board.Board {
	size := rapid.IntRange(board.MinSize, board.MaxSize).Draw(t, "size")
	return board.Random(size, seeded(rapid.Uint64().Draw(t, "seed")))
}

func TestPlacingInTurnSolvesAnyBoard(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		b := anyBoard(t)
		checkSolves(t, b, newGrid(b.Size()).placeInTurn(b))
	})
	for _, boards := range layers(3, 31) {
		for _, b := range sample(boards, 200) {
			checkSolves(t, b, newGrid(3).placeInTurn(b))
		}
	}
}

func TestNarrowBeamSolvesOrGivesUp(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		b := anyBoard(t)
		narrow := tuningFor(b.Size())
		narrow.width = rapid.IntRange(1, 50).Draw(t, "width")
		if moves := newGrid(b.Size()).beam(b, narrow); moves != nil {
			checkSolves(t, b, moves)
		}
	})
}

func TestUpdatedScoreMatchesFreshOne(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		b := anyBoard(t)
		s, all := newScorer(newGrid(b.Size()), tuningFor(b.Size())), tilesOf(b)
		for m := range board.MoveCount {
			after, ok := b.Apply(m)
			if ok && s.total(b)+s.change(&all, uint8(after.Blank()), uint8(b.Blank())) != s.total(after) {
				t.Fatalf("%v, then %v", b, m)
			}
		}
	})
}

func TestScrambleIsNotMuchHarderThanItsDistance(t *testing.T) {
	tables, rng := sharedTables(t), seeded(3)
	for distance := 1; distance <= 36; distance++ {
		for range 10 {
			b := board.Scramble(side, distance, rng)
			if length := len(shortest(t, tables, b)); length > distance+6 {
				t.Errorf("%v, scrambled to %d, takes %d moves", b, distance, length)
			}
		}
	}
}
