package board

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
)

// A class that shares a seed must get one board, whatever its machines.
func TestSeedsKeepTheirBoards(t *testing.T) {
	for _, c := range []struct {
		got  Board
		want string
	}{
		{Random(4, seeded(1)), "10,8,0,5,14,3,13,15,6,12,7,9,1,11,2,4"},
		{Scramble(4, 20, seeded(1)), "5,1,0,7,9,2,6,3,13,10,8,4,14,11,12,15"},
	} {
		if c.got.String() != c.want {
			t.Errorf("got %v, want %s", c.got, c.want)
		}
	}
}

func TestRandomIsEven(t *testing.T) {
	const each = 2000
	var counts [9][9]int
	rng := seeded(1)
	for range 9 * each {
		b := Random(3, rng)
		for cell := range counts {
			counts[cell][b.At(cell)]++
		}
	}
	for cell := range counts {
		for tile, count := range counts[cell] {
			if count < each*9/10 || count > each*11/10 {
				t.Errorf("tile %d was in cell %d %d times, want about %d", tile, cell, count, each)
			}
		}
	}
}

func TestScrambleReachesItsDistance(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(MinSize, MaxSize).Draw(t, "size")
		distance := rapid.IntRange(1, map[int]int{3: 18, 4: 45, 5: 85}[size]).Draw(t, "distance")
		b := Scramble(size, distance, seeded(rapid.Uint64().Draw(t, "seed")))
		if !b.solvable() || b.Distance() != distance {
			t.Fatalf("%v has distance %d", b, b.Distance())
		}
	})
}

func TestScrambleCopesWithImpossibleDistances(t *testing.T) {
	for size := MinSize; size <= MaxSize; size++ {
		for _, distance := range []int{math.MinInt, 0, 1000, math.MaxInt} {
			if b := Scramble(size, distance, seeded(1)); b.Size() != size || b.Solved() || !b.solvable() {
				t.Errorf("Scramble(%d, %d) = %v", size, distance, b)
			}
		}
	}
}

func TestScrambleVaries(t *testing.T) {
	seen, rng := map[Board]bool{}, seeded(1)
	for range 200 {
		seen[Scramble(4, 16, rng)] = true
	}
	if len(seen) < 190 {
		t.Errorf("%d different boards in 200", len(seen))
	}
}
