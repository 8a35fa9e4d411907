// Package learn works out, from a player's answers, which facts are known and when each is due.
//
// The method is Leitner's: a fact moves up a box for a right answer and back to the first for a
// wrong one, and each box waits longer than the one before. See docs/learning.md.
package learn

import (
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// Instant is a moment, in milliseconds since 1970 UTC.
type Instant int64

// Span is a length of time in milliseconds.
type Span int64

// The lengths of time.
const (
	Second Span = 1000
	Hour        = 3600 * Second
	Day         = 24 * Hour
)

// State is how well a fact is known.
type State uint8

// The states.
const (
	New State = iota
	Shaky
	Known
)

// Card is what is known of one fact. The zero Card is a new one.
type Card struct {
	// Box is Leitner's box, with a fraction for evidence that is less than sure.
	Box float32
	// Doubt, from 0 to 1, follows how wrong or slow its latest answers were.
	Doubt          float32
	Seen, Due      Instant
	Rights, Wrongs int32
}

// waits holds each box's wait. They fall a little short of whole days, so that a lesson at the
// same hour finds the card due.
var waits = [...]Span{0, Day - 8*Hour, 3*Day - 8*Hour, 7*Day - 8*Hour, 16 * Day, 35 * Day}

const (
	knownBox = 2
	// An answer within quick is recall, not working out; one after slow counts half.
	quick, slow = 4 * Second, 20 * Second
)

// State returns how well it is known.
func (c Card) State() State {
	switch {
	case c.Rights+c.Wrongs == 0:
		return New
	case c.Box < knownBox:
		return Shaky
	}
	return Known
}

// IsFluent reports whether it is known, and its latest answers were right and quick.
func (c Card) IsFluent() bool { return c.State() == Known && c.Doubt < 0.05 }

// IsDue reports whether it has been seen, and it is time to see it again.
func (c Card) IsDue(now Instant) bool { return c.State() != New && !c.rests(now) }

// rests reports whether it is still waiting. A due time beyond the longest wait comes from a clock
// that was wrong, and must not freeze the card.
func (c Card) rests(now Instant) bool { return c.Due > now && Span(c.Due-now) <= waits[len(waits)-1] }

// after returns the card after a right or a wrong answer.
func (c Card) after(a *Answer) Card {
	const doubtKept = 0.7
	if c.Seen, c.Doubt = a.When, doubtKept*c.Doubt; a.Outcome == Wrong {
		c.Box, c.Due, c.Doubt, c.Wrongs = 0, a.When, c.Doubt+1-doubtKept, c.Wrongs+1
		return c
	}
	evidence := float32(1)
	switch {
	case a.Way() == Built:
		evidence = 0.5 // every part was on show
	case a.Choices > 0:
		evidence -= 1 / float32(a.Choices) // the chance that it was not luck
	}
	if a.timesRecall() {
		c.Doubt += (1 - doubtKept) * min(max(float32(a.Took-3*Second)/float32(8*Second), 0), 0.6)
		switch {
		case a.Took > slow:
			evidence /= 2
		case a.Took <= quick && c.Wrongs == 0 && a.Choices != 2:
			evidence *= 2 // no time is spent on what was known all along
		}
	}
	if c.Rights++; !c.rests(a.When) {
		c.Box = min(c.Box+evidence, float32(len(waits)-1))
		c.Due = a.When + Instant(waits[int(c.Box)])
	}
	return c
}

// Tally is one day's work, and the facts known at its end.
type Tally struct {
	// Day counts from 1970, in the record's time zone.
	Day                    int
	Answers, Rights, Known int
}

// Lately is how many of the latest answers tell how a player is doing now.
const Lately = 100

// Record is all that a player's log adds up to.
type Record struct {
	// Zone is how far the local time is ahead of UTC.
	Zone  Span
	Cards map[bank.Fact]*Card
	// Wordings holds the words of each pack question that has a card.
	Wordings map[bank.Fact]Wording
	// Days holds the days with answers, in order.
	Days            []Tally
	Answers, Rights int
	Known           int
	// Skills is how far the player has come in the Journey.
	Skills Skills
	latest [Lately]bool
}

// Card returns a fact's card.
func (r *Record) Card(fact bank.Fact) Card {
	if card := r.Cards[fact]; card != nil {
		return *card
	}
	return Card{}
}

func (r *Record) cardOf(id quiz.ID) Card { return r.Card(bank.Fact(id)) }

// Add takes in the log's next answer. It keeps nothing of the answer's strings.
func (r *Record) Add(a *Answer) {
	if a.Outcome != Right && a.Outcome != Wrong {
		return
	}
	r.Skills.add(a, r.Zone)
	card := r.Cards[a.Fact]
	if card == nil {
		card = r.addCard(a)
	}
	if card.State() == Known {
		r.Known--
	}
	if *card = card.after(a); card.State() == Known {
		r.Known++
	}
	if day := int((Span(a.When) + r.Zone) / Day); len(r.Days) == 0 || day > r.Days[len(r.Days)-1].Day {
		r.Days = append(r.Days, Tally{Day: day})
	}
	today := &r.Days[len(r.Days)-1]
	r.latest[r.Answers%Lately] = a.Outcome == Right
	r.Answers, today.Answers, today.Known = r.Answers+1, today.Answers+1, r.Known
	if a.Outcome == Right {
		r.Rights, today.Rights = r.Rights+1, today.Rights+1
	}
}

func (r *Record) addCard(a *Answer) *Card {
	if r.Cards == nil {
		r.Cards = map[bank.Fact]*Card{}
	}
	fact := bank.Fact(strings.Clone(string(a.Fact)))
	r.Cards[fact] = &Card{}
	if a.Wording != (Wording{}) {
		if r.Wordings == nil {
			r.Wordings = map[bank.Fact]Wording{}
		}
		r.Wordings[fact] = Wording{strings.Clone(a.Wording.Question), strings.Clone(a.Wording.Answer)}
	}
	return r.Cards[fact]
}

// Recent returns how many of the latest answers were right, and of how many.
func (r *Record) Recent() (rights, of int) {
	for _, right := range r.latest {
		if right {
			rights++
		}
	}
	return rights, min(r.Answers, Lately)
}

// BySubject counts the facts in each state but New.
func (r *Record) BySubject() map[bank.Subject][Known + 1]int {
	counts := map[bank.Subject][Known + 1]int{}
	for fact, card := range r.Cards {
		count := counts[fact.Subject()]
		count[card.State()]++
		counts[fact.Subject()] = count
	}
	return counts
}

// GridSize is the last row and column of a fact grid.
const GridSize = 12

// Grid holds the states of an operation's facts, by bank.FactOf's two numbers less one.
type Grid [GridSize][GridSize]State

// Grid returns the states of an operation's facts.
func (r *Record) Grid(op bank.Op) (grid Grid) {
	for i := range GridSize * GridSize {
		grid[i/GridSize][i%GridSize] = r.Card(bank.FactOf(op, i/GridSize+1, i%GridSize+1).Fact()).State()
	}
	return grid
}
