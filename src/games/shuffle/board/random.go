package board

import (
	"math/rand/v2"
	"slices"
)

// Random returns any solvable board but the goal, each equally likely.
func Random(size int, rng *rand.Rand) Board {
	for {
		b := Goal(size)
		tiles := b.tiles[:b.Cells()]
		rng.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		b.blank = uint8(slices.Index(tiles, 0))
		if b.solvable() && !b.Solved() {
			return b
		}
	}
}

// scrambleWalks is how many walks Scramble chooses among. More would bring the
// shortest solution nearer to the distance, at the cost of variety.
const scrambleWalks = 32

// Scramble returns an unsolved board whose Distance is distance, or as near as
// it can get when that is below 1 or close to the largest possible.
//
// The board ends the most direct of several walks away from the goal, so its
// shortest solution is not much longer than its Distance.
func Scramble(size, distance int, rng *rand.Rand) Board {
	distance = min(max(distance, 1), size*size*size)
	var best walk
	for range scrambleWalks {
		w := walkAway(size, distance, rng)
		if w.distance > best.distance || w.distance == best.distance && w.moves < best.moves {
			best = w
		}
	}
	return best.end
}

type walk struct {
	end      Board
	distance int
	moves    int
}

// walkAway returns the farthest point of a walk that never undoes a move, and
// takes a tile towards home only when it has no choice.
func walkAway(size, distance int, rng *rand.Rand) walk {
	now := walk{end: Goal(size)}
	farthest, back := now, MoveCount
	for now.distance < distance && now.moves < 4*distance {
		choices := now.end.farthestMoves(back)
		m := choices[rng.IntN(len(choices))]
		now.end, _ = now.end.Apply(m)
		now.distance, back = now.end.Distance(), m.Opposite()
		now.moves++
		if now.distance > farthest.distance {
			farthest = now
		}
	}
	return farthest
}

// farthestMoves returns the legal moves, other than banned, that leave the
// largest Distance.
func (b Board) farthestMoves(banned Move) []Move {
	var away, homeward []Move
	for m := range MoveCount {
		cell, ok := m.From(b.Blank(), b.Size())
		if !ok || m == banned {
			continue
		}
		home := b.tiles[cell].Home()
		if Steps(b.Blank(), home, b.Size()) > Steps(cell, home, b.Size()) {
			away = append(away, m)
		} else {
			homeward = append(homeward, m)
		}
	}
	if len(away) > 0 {
		return away
	}
	return homeward
}
