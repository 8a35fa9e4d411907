package practice

import (
	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// choiceCount is how many chips a question has at most.
const choiceCount = bank.WrongAnswers + 1

// round chooses the questions of one round.
type round interface {
	next() learn.Turn
	note(answer learn.Answer)
	// size is how many questions it will have had, if no more are missed.
	size() int
}

// player is what a round depends on. With no record, a seed asks everyone the same.
type player struct {
	seed   uint64
	record *learn.Record
	now    learn.Instant
}

// dealt is the round that the dealer plans from a topic.
type dealt struct {
	*learn.Dealer
	topic quiz.Topic
}

func newDealt(topic quiz.Topic, p player) dealt {
	dealer := learn.NewDealer(p.seed, p.record, p.now, learn.Memory{})
	dealer.PlanRound(topic)
	return dealt{dealer, topic}
}

func (d dealt) next() learn.Turn         { return d.Deal(d.topic, choiceCount) }
func (d dealt) note(answer learn.Answer) { d.Note(answer) }
func (d dealt) size() int                { return d.RoundSize() }

// wholeYear is a round of many of a year's skills.
type wholeYear struct {
	dealt
	repeater *course.Repeater
}

func newYear(year bank.Year, p player) wholeYear {
	asking := course.Asking{Easiest: kit.Easy, Hardest: kit.Hard, Choices: choiceCount, Seed: p.seed}
	if p.record != nil {
		asking.Need = p.need
		if p.findsItHard() {
			asking.Hardest = kit.Easy
		}
	}
	repeater := course.NewRepeater(nil)
	return wholeYear{newDealt(repeater.Over(course.Topic(year, asking)), p), repeater}
}

func (y wholeYear) note(answer learn.Answer) {
	y.Note(answer)
	y.repeater.Note(quiz.ID(answer.Fact), answer.Outcome == learn.Right)
}

// need puts a sum that is due before a new one, and that before one that is resting.
func (p player) need(id quiz.ID) int {
	const due, fresh = 2, 1
	switch card := p.record.Card(bank.Fact(id)); {
	case card.IsDue(p.now):
		return due
	case card.State() == learn.New:
		return fresh
	}
	return 0
}

// findsItHard reports whether under two in three of the latest answers were right.
func (p player) findsItHard() bool {
	rights, of := p.record.Recent()
	return 3*rights < 2*of
}
