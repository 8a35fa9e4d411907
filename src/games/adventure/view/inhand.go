package view

import "compuclick/src/learn"

// InHand returns the question or the puzzle that is on the card and still to be answered, or nil.
func (v *View) InHand() *learn.Turn {
	switch {
	case !v.inRoom():
	case v.Quiz != nil && !v.Quiz.Answered:
		return &v.Quiz.Turn
	case v.Puzzle != nil && !v.Puzzle.Solved():
		return &v.Puzzle.Turn
	}
	return nil
}
