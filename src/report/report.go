// Package report tells a teacher how a class is doing, as one HTML page or as CSV.
package report

import (
	"cmp"
	"slices"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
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
	// Fluent counts those of the Known that are answered quickly.
	Fluent int
	// Percent is how many of the latest Marked answers were right.
	Percent, Marked int
	Last            string
	// Trouble holds the facts and skills still shaky after a miss, the most missed first.
	Trouble []Miss
	// Stuck counts those missed twice or more, and at least as often as not. A slip is not being stuck.
	Stuck   int
	Grids   []Grid
	Journey Journey
}

// Miss is a fact that has gone wrong.
type Miss struct {
	Fact                  bank.Fact
	Wrongs, Asked, Pupils int
	// Label is the question as a teacher would know it.
	Label string
}

// Grid is a pupil's facts of one operation, by bank.FactOf's two numbers less one.
type Grid struct {
	Op    bank.Op
	Cells learn.StandingGrid
}

// A pupil needs help who, after enough answers to tell, gets too few right or is stuck on too many facts.
const (
	enoughAnswers, tooFewPercent, tooManyStuck = 10, 70, 5
	troubleShown, missedShown                  = 8, 20
)

// NeedsHelp applies that rule.
func (p *Pupil) NeedsHelp() bool {
	return p.Marked >= enoughAnswers && (p.Percent < tooFewPercent || p.Stuck >= tooManyStuck)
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
	facts := record.Standings()
	p := Pupil{
		Pupil: pupil, Answers: record.Answers,
		Known: facts.Known(), Fluent: facts[learn.StandingFluent], Growing: facts[learn.StandingGrowing], Shaky: facts[learn.StandingShaky],
	}
	if rights, of := record.Recent(); of > 0 {
		p.Percent, p.Marked = (100*rights+of/2)/of, of
	}
	if len(record.Days) > 0 {
		p.Last = time.UnixMilli(int64(record.Days[len(record.Days)-1].Day) * int64(learn.Day)).UTC().Format(time.DateOnly)
	}
	var trouble []Miss
	for fact, card := range record.Cards {
		own := Miss{Fact: fact, Wrongs: int(card.Wrongs), Asked: int(card.Wrongs + card.Rights), Pupils: int(min(card.Wrongs, 1))}
		all := class[fact]
		class[fact] = Miss{Fact: fact, Wrongs: all.Wrongs + own.Wrongs, Asked: all.Asked + own.Asked, Pupils: all.Pupils + own.Pupils}
		if isTrouble(fact, card, pupil.Year) {
			trouble = append(trouble, own)
			if card.Wrongs >= max(2, card.Rights) {
				p.Stuck++
			}
		}
	}
	p.Trouble = labels(record.Wordings).worst(trouble, troubleShown)
	for _, op := range bank.Ops {
		grid := Grid{op, record.StandingGrid(op)}
		if grid != (Grid{Op: op}) {
			p.Grids = append(p.Grids, grid)
		}
	}
	return p
}

// isTrouble reports whether a fact is shaky. A skill is asked many times, and is meant to be missed
// now and then, so it must also have gone wrong twice, and one time in three. One that is beyond the
// pupil's school year is never a worry.
func isTrouble(fact bank.Fact, card *learn.Card, year school.Year) bool {
	if skill := course.OfFact(fact); skill != nil {
		isAhead := year != 0 && int(skill.Year) > int(year)
		if isAhead || card.Wrongs < 2 || 2*card.Wrongs < card.Rights {
			return false
		}
	}
	return card.Standing() == learn.StandingShaky
}
