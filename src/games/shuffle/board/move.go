package board

import (
	"fmt"
	"strings"
)

// Move is the direction in which the blank moves; the tile goes the other way.
type Move uint8

// The moves. Opposites differ only in their lowest bit.
const (
	Up Move = iota
	Down
	Left
	Right

	// MoveCount lets "for m := range MoveCount" visit every move.
	MoveCount = Right + 1
)

const moveLetters = "UDLR"

// Opposite returns the move that undoes m.
func (m Move) Opposite() Move { return m ^ 1 }

// String returns "U", "D", "L" or "R".
func (m Move) String() string {
	if m >= MoveCount {
		return "?"
	}
	return moveLetters[m : m+1]
}

// From returns the cell that m leads to from cell, and false at the wall.
func (m Move) From(cell, size int) (int, bool) {
	if size <= 0 {
		return cell, false
	}
	switch m {
	case Up:
		return cell - size, cell >= size
	case Down:
		return cell + size, cell+size < size*size
	case Left:
		return cell - 1, cell%size > 0
	case Right:
		return cell + 1, cell%size < size-1
	default:
		return cell, false
	}
}

// FormatMoves returns the moves' letters with nothing between them.
func FormatMoves(moves []Move) string {
	var text strings.Builder
	for _, m := range moves {
		text.WriteString(m.String())
	}
	return text.String()
}

// ParseMoves reads what FormatMoves writes.
func ParseMoves(text string) ([]Move, error) {
	var moves []Move
	for _, letter := range text {
		m := strings.IndexRune(moveLetters, letter)
		if m < 0 {
			return nil, fmt.Errorf("move %d is %q, not U, D, L or R", len(moves)+1, letter)
		}
		moves = append(moves, Move(m))
	}
	return moves, nil
}
