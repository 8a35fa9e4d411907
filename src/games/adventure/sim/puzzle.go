package sim

import (
	"slices"

	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/mark"
)

// PuzzleKind is a kind of question whose answer is built from pieces.
type PuzzleKind uint8

// The kinds. Format is Spell with the format command for its word.
const (
	Total PuzzleKind = iota
	Join
	Spell
	Guide
	Format
)

// Puzzle is such a question, with each piece at a place in the world. A slip costs only time.
type Puzzle struct {
	Kind PuzzleKind
	learn.Turn
	// Pieces has one for each that is Shown.
	Pieces []Piece
	// Used holds the pieces that have been fitted, in order.
	Used  []quiz.Content
	Slips int
	// Age is how long it was in view before it was solved, and SinceSolved counts from then.
	Age, SinceSolved game.Ticks

	// wanted counts the pieces of the answer.
	wanted int
	// isLogged is set once the puzzle has had its one line in the log.
	isLogged bool
	// misfires holds each wrong letter taken, with the count of those used by then.
	misfires map[[2]int]bool
}

// Piece is a number, a part, a letter or a building.
type Piece struct {
	// At is where its label is. Its task keeps that up to date.
	At     Vec
	IsUsed bool
	// IsHidden takes its label away.
	IsHidden bool
}

const (
	// FormatCommand has a letter for each program part.
	FormatCommand = "FORMATAI"
	// SlipsUnhelped is how many wrong letters can be taken before the spelling is given.
	SlipsUnhelped = 2
	// AdmireTime is how long a solved puzzle stays on its card.
	AdmireTime = 2 * game.Second
)

// IsSolved reports whether it is done.
func (p *Puzzle) IsSolved() bool { return len(p.Used) == p.wanted }

// IsSpelt reports whether its pieces are letters.
func (p *Puzzle) IsSpelt() bool { return p.Kind == Spell || p.Kind == Format }

// Next returns a piece that would fit next, or −1 once it is solved. After a Total's wrong first
// number none fits, and it returns one to start over with.
func (p *Puzzle) Next() int {
	if p.IsSolved() {
		return -1
	}
	for i, piece := range p.Shown {
		if !p.Pieces[i].IsUsed && p.MarkParts(append(slices.Clip(p.Used), piece)) != mark.Wrong {
			return i
		}
	}
	return slices.IndexFunc(p.Pieces, func(piece Piece) bool { return !piece.IsUsed })
}

// Pose deals the next puzzle. With no font for it, a Join becomes a Total.
func (w *World) Pose(kind PuzzleKind) *Puzzle {
	if kind == Join && w.NoChinese {
		kind = Total
	}
	turn := w.Questions.forPuzzle(kind)
	w.Puzzle = &Puzzle{Kind: kind, Turn: turn, Pieces: make([]Piece, len(turn.Shown)), wanted: len(turn.Wanted())}
	return w.Puzzle
}

// Fit uses a piece if that is right so far, and counts a slip if not. A Total takes any first
// number, so as to give nothing away, and starts over if the second does not make it.
func (w *World) Fit(index int) (fitted bool) {
	p := w.Puzzle
	if p.IsSolved() || p.Pieces[index].IsUsed {
		return false
	}
	pieces := append(slices.Clip(p.Used), p.Shown[index])
	verdict := p.MarkParts(pieces)
	if p.Kind == Total && len(p.Used) == 0 {
		verdict = mark.Unclear
	}
	if verdict != mark.Wrong {
		w.use(index)
	} else {
		w.slip(index)
	}
	if verdict != mark.Unclear {
		w.logAttempt(pieces, index)
	}
	return verdict != mark.Wrong
}

func (w *World) slip(index int) {
	p := w.Puzzle
	p.Slips++
	w.Tell(Slipped, p.Pieces[index].At)
	if p.Kind == Total {
		p.Used = nil
		for i := range p.Pieces {
			p.Pieces[i].IsUsed = false
		}
	}
}

func (w *World) use(index int) {
	p := w.Puzzle
	p.Pieces[index].IsUsed = true
	p.Used = append(p.Used, p.Shown[index])
	if p.IsSolved() {
		w.Tell(AnsweredRight, p.Pieces[index].At)
		w.Energise(FullSP)
	} else {
		w.Tell(Fitted, p.Pieces[index].At)
	}
}

// logAttempt logs a puzzle once, at its first slip or its solving. A wrong letter may only be bad
// aim, so a spelling is wrong when it has had to be given, and with fewer slips it says nothing either way.
func (w *World) logAttempt(pieces []quiz.Content, latest int) {
	p := w.Puzzle
	if p.isLogged || p.ID == "" {
		return
	}
	how := learn.Built
	if p.Kind == Guide {
		how = learn.Walked
	}
	answer, _ := p.Build(pieces, how, p.Age.Span())
	switch {
	case p.IsSpelt() && answer.Outcome == learn.Wrong:
		if p.misfires == nil {
			p.misfires = map[[2]int]bool{}
		}
		p.misfires[[2]int{latest, len(p.Used)}] = true // a held trigger hits one letter many times
		if len(p.misfires) <= SlipsUnhelped {
			return
		}
	case p.IsSpelt() && p.Slips > 0:
		answer.Outcome = learn.Stray
	}
	p.isLogged = true
	w.Answers = append(w.Answers, answer)
}
