package shuffle

import (
	"math/rand/v2"

	"compuclick/src/game"
	"compuclick/src/games/shuffle/board"
)

// The levels.
const (
	Beginner     game.ModeID = "beginner"
	Intermediate game.ModeID = "intermediate"
	Advanced     game.ModeID = "advanced"
	Small        game.ModeID = "3x3"
	Large        game.ModeID = "5x5"
)

type level struct {
	size int
	// limit is the moves allowed, or 0 for any number.
	limit      int
	tilePoints int
	// distance is about how many moves from the goal a board starts, or 0 for anywhere.
	distance int
}

var levels = map[game.ModeID]level{
	Beginner:     {size: 4, limit: 999, tilePoints: 10, distance: 16},
	Intermediate: {size: 4, limit: 450, tilePoints: 20, distance: 30},
	Advanced:     {size: 4, limit: 200, tilePoints: 30},
	Small:        {size: 3, tilePoints: 10, distance: 11},
	Large:        {size: 5, tilePoints: 10},
}

// The numbers that make the feel.
const (
	// slideKept is the share of a tile's way to its cell that is still to go after one more tick.
	slideKept = 0.62
	showPace  = game.Second * 2 / 5
	// A press that moves less than clickWobble stage units is a click. A drag counts from
	// dragEnough of a cell.
	clickWobble = 14
	dragEnough  = 0.25
	// fewMoves turns the count red.
	fewMoves = 20
)

func (l level) deal(rng *rand.Rand) board.Board {
	const spread = 5 // so that the blank starts on either colour of square, and boards vary more
	if l.distance == 0 {
		return board.Random(l.size, rng)
	}
	return board.Scramble(l.size, l.distance+rng.IntN(spread), rng)
}
