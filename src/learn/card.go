package learn

import "compuclick/src/words"

// State is how well a fact is known. A screen or a report shows the finer Standing.
type State uint8

// The states.
const (
	New State = iota
	Shaky
	Known
)

// Standing is what a child and a teacher are told of a fact.
type Standing uint8

// The standings, from the least known to the best.
const (
	StandingNew Standing = iota
	// StandingShaky has been missed, and is not known yet.
	StandingShaky
	// StandingGrowing has only been right, and is not known yet.
	StandingGrowing
	StandingKnown
	// StandingFluent is known, and answered quickly.
	StandingFluent
)

// Name returns the word for it, which is the same for a child and a teacher.
func (s Standing) Name() words.ID {
	return [...]words.ID{"progress.new", "progress.shaky", "progress.growing", "progress.known", "progress.fluent"}[s]
}

// Card is what is known of one fact. The zero Card is a new one.
type Card struct {
	// Box is Leitner's box, with a fraction for evidence that is less than sure.
	Box float32
	// Doubt, from 0 to 1, is how unsure its recall seemed at its latest answer.
	Doubt     float32
	Seen, Due Instant
	// Rights and Wrongs count the answers to this very fact. The other fields also follow its family.
	Rights, Wrongs int32

	belief belief
	// quickRun counts the latest answers in a row that were right and quick, up to fluentRun.
	quickRun uint8
	// met and missed say whether it or its twin has been asked, and answered wrongly.
	met, missed bool
	// vouched says that its inverse is known.
	vouched bool
}

// waits holds each box's wait. They fall a little short of whole days, so that a lesson at the
// same hour finds the card due.
var waits = [...]Span{0, Day - 8*Hour, 3*Day - 8*Hour, 7*Day - 8*Hour, 16 * Day, 35 * Day}

const (
	knownBox = 2
	lastBox  = float32(len(waits) - 1)
	// An answer within quick is recall, not working out; one after slow counts half.
	quick, slow = 4 * Second, 20 * Second
	fluentRun   = 2
)

func (c *Card) answers() int32 { return c.Rights + c.Wrongs }

// isUnmet reports whether neither it nor its twin has been asked.
func (c *Card) isUnmet() bool { return !c.met && c.answers() == 0 }

// State returns how well it is known.
func (c Card) State() State {
	switch {
	case c.Box >= knownBox:
		return Known
	case c.answers() == 0 && !c.vouched:
		return New
	}
	return Shaky
}

// Standing returns what is shown of it.
func (c Card) Standing() Standing {
	switch state := c.State(); {
	case state == New:
		return StandingNew
	case c.IsFluent():
		return StandingFluent
	case state == Known:
		return StandingKnown
	case c.Wrongs > 0:
		return StandingShaky
	}
	return StandingGrowing
}

// IsFluent reports whether it is known, and its latest two answers were right and quick.
func (c Card) IsFluent() bool { return c.State() == Known && c.quickRun >= fluentRun }

// IsDue reports whether it has been seen, and it is time to see it again.
func (c Card) IsDue(now Instant) bool { return c.State() != New && !c.rests(now) }

// rests reports whether it is still waiting. A due time beyond the longest wait comes from a clock
// that was wrong, and must not freeze the card.
func (c Card) rests(now Instant) bool { return c.Due > now && Span(c.Due-now) <= waits[len(waits)-1] }

// take takes in an answer to it, or to its twin.
func (c *Card) take(e *evidence) {
	if c.isUnmet() {
		c.Due = e.when // it has had no wait to sit out
	}
	switch {
	case e.isQuick:
		c.quickRun = min(c.quickRun+1, fluentRun)
	case e.isTimed || !e.right:
		c.quickRun = 0
	}
	switch {
	case !e.right:
		c.Box, c.Due, c.missed = 0, e.when, true
	case e.isQuick && !c.missed && e.weight > 0.5:
		c.raise(2*e.weight, e.when) // no time is spent on what was known all along
	default:
		c.raise(e.weight, e.when)
	}
	c.Seen, c.met = e.when, true
}

// raise moves it up by some boxes if it is due. Before that it gains in proportion to the time
// that it has waited, but nothing within a day.
func (c *Card) raise(by float32, now Instant) {
	if c.rests(now) {
		waited := Span(now - c.Seen)
		if waited < waits[1] {
			return
		}
		by *= float32(waited) / float32(c.Due-c.Seen)
	}
	c.Box = min(c.Box+by, lastBox)
	c.Due = now + Instant(waits[int(c.Box)])
}
