package shuffle

import (
	"compuclick/src/game"
	"compuclick/src/games/shuffle/board"
)

// puzzle is the rules of one game.
type puzzle struct {
	level
	mode       game.ModeID
	start, now board.Board
	// history holds the moves made, and after them the ones that can be redone.
	history []board.Move
	moves   int
	elapsed game.Ticks

	// Each of these keeps a game from being ranked. A board that is repeated has been seen before.
	hinted, seeded, repeated bool
}

func newPuzzle(mode game.ModeID, start board.Board) *puzzle {
	return &puzzle{level: levels[mode], mode: mode, start: start, now: start}
}

// ranked reports whether nothing has happened to keep the score from being stored.
func (p *puzzle) ranked() bool { return !p.hinted && !p.seeded && !p.repeated }

// move reports false for a move into the wall, which changes nothing.
func (p *puzzle) move(m board.Move) bool {
	next, ok := p.now.Apply(m)
	if ok {
		p.now, p.history = next, append(p.history[:p.moves], m)
		p.moves++
	}
	return ok
}

// undo returns the way that the blank went, or false if there is nothing to undo.
func (p *puzzle) undo() (board.Move, bool) {
	if p.moves == 0 {
		return 0, false
	}
	p.moves--
	back := p.history[p.moves].Opposite()
	p.now, _ = p.now.Apply(back)
	return back, true
}

func (p *puzzle) redo() (board.Move, bool) {
	if p.moves == len(p.history) {
		return 0, false
	}
	m := p.history[p.moves]
	p.now, _ = p.now.Apply(m)
	p.moves++
	return m, true
}

// run returns the moves that slide the tile in a cell, and those between, toward the blank. The
// count is 0 for a cell that is not in line with the blank.
func (p *puzzle) run(cell int) (m board.Move, count int) {
	blank := p.now.Blank()
	rows, columns := cell/p.size-blank/p.size, cell%p.size-blank%p.size
	switch {
	case rows != 0 && columns != 0:
		return 0, 0
	case rows < 0:
		return board.Up, -rows
	case rows > 0:
		return board.Down, rows
	case columns < 0:
		return board.Left, -columns
	}
	return board.Right, columns
}

// allows reports whether that many more moves are within the limit.
func (p *puzzle) allows(moves int) bool { return p.limit == 0 || p.moves+moves <= p.limit }

func (p *puzzle) over() bool { return p.now.Solved() || !p.allows(1) }

// score counts the blank too once all is in order, which makes the perfect score.
func (p *puzzle) score() int {
	if p.now.Solved() {
		return p.now.Cells() * p.tilePoints
	}
	return p.now.Placed() * p.tilePoints
}
