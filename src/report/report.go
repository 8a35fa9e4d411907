// Package report tells a teacher how a class is doing, as one HTML page or as CSV.
package report

import (
	"cmp"
	"slices"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/school"
)

// Report is a class as it stands. It keeps a summary of each pupil, never their log.
type Report struct {
	Made time.Time
	// Class is empty for everyone.
	Class string
	// Pupils ends with the guest if they have played, who is not counted in Enrolled.
	Pupils   []Pupil
	Enrolled int
	Missed   []Miss
	// Notes says what could not be read.
	Notes []string
}

// Pupil is one player's summary.
type Pupil struct {
	school.Pupil
	// Of the facts that are not known yet, Shaky counts those that have been missed, and Growing the rest.
	Answers, Known, Growing, Shaky int
	// Percent is how many of the latest answers were right.
	Percent int
	Last    string
	// Trouble holds the facts still shaky after a miss, the most missed first.
	Trouble []Miss
	// Stuck counts those missed twice or more, and at least as often as not. A slip is not being stuck.
	Stuck int
	Grids []Grid
}

// Miss is a fact that has gone wrong.
type Miss struct {
	Fact                  bank.Fact
	Wrongs, Asked, Pupils int
	// Label is the question as a teacher would know it.
	Label string
}

// Standing is a fact's state as a teacher wants it: a fact that has only been right so far is no worry.
type Standing string

// The standings. A fact that has not been asked has none.
const (
	Growing Standing = "growing"
	Shaky   Standing = "shaky"
	Known   Standing = "known"
)

func standingOf(card learn.Card) Standing {
	if card.State() == learn.Shaky && card.Wrongs == 0 {
		return Growing
	}
	return [...]Standing{learn.Shaky: Shaky, learn.Known: Known}[card.State()]
}

// Grid is a pupil's facts of one operation, by bank.FactOf's two numbers less one.
type Grid struct {
	Op    bank.Op
	Cells [learn.GridSize][learn.GridSize]Standing
}

// A pupil needs help who, after enough answers to tell, gets too few right or is stuck on too many facts.
const (
	enoughAnswers, tooFewPercent, tooManyStuck = 10, 70, 5
	troubleShown, missedShown                  = 8, 20
)

// NeedsHelp applies that rule.
func (p *Pupil) NeedsHelp() bool {
	return p.Answers >= enoughAnswers && (p.Percent < tooFewPercent || p.Stuck >= tooManyStuck)
}

// Needing returns the pupils who need help, the one who gets fewest right first.
func (r *Report) Needing() []Pupil {
	needing := slices.DeleteFunc(slices.Clone(r.Pupils), func(p Pupil) bool { return !p.NeedsHelp() })
	slices.SortStableFunc(needing, func(a, b Pupil) int { return cmp.Compare(a.Percent, b.Percent) })
	return needing
}

// worst orders equals by their words, since the order of IDs means nothing to a teacher.
func (l labels) worst(misses []Miss, most int) []Miss {
	misses = slices.DeleteFunc(misses, func(m Miss) bool { return m.Wrongs == 0 })
	slices.SortFunc(misses, func(a, b Miss) int {
		return cmp.Or(cmp.Compare(b.Wrongs, a.Wrongs), cmp.Compare(a.Asked, b.Asked), l.compare(a.Fact, b.Fact))
	})
	return slices.Clone(misses[:min(len(misses), most)])
}

func summarise(pupil school.Pupil, record *learn.Record, class map[bank.Fact]Miss) Pupil {
	p := Pupil{Pupil: pupil, Answers: record.Answers, Known: record.Known}
	if rights, of := record.Recent(); of > 0 {
		p.Percent = (100*rights + of/2) / of
		p.Last = time.UnixMilli(int64(record.Days[len(record.Days)-1].Day) * int64(learn.Day)).UTC().Format(time.DateOnly)
	}
	var trouble []Miss
	for fact, card := range record.Cards {
		own := Miss{Fact: fact, Wrongs: int(card.Wrongs), Asked: int(card.Wrongs + card.Rights), Pupils: int(min(card.Wrongs, 1))}
		all := class[fact]
		class[fact] = Miss{Fact: fact, Wrongs: all.Wrongs + own.Wrongs, Asked: all.Asked + own.Asked, Pupils: all.Pupils + own.Pupils}
		if standingOf(*card) == Shaky {
			trouble = append(trouble, own)
			if card.Wrongs >= max(2, card.Rights) {
				p.Stuck++
			}
		}
	}
	p.Shaky, p.Growing = len(trouble), len(record.Cards)-record.Known-len(trouble)
	p.Trouble = labels(record.Wordings).worst(trouble, troubleShown)
	for _, op := range bank.Ops {
		grid := Grid{Op: op}
		for i := range learn.GridSize * learn.GridSize {
			row, column := i/learn.GridSize, i%learn.GridSize
			grid.Cells[row][column] = standingOf(record.Card(bank.FactOf(op, row+1, column+1).Fact()))
		}
		if grid != (Grid{Op: op}) {
			p.Grids = append(p.Grids, grid)
		}
	}
	return p
}
