package learn

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// This file keeps other programs working. Nothing in the arcade uses it.

// Round is the order of one round of plain-text questions.
//
// Deprecated: use a Dealer.
type Round struct {
	Items []bank.Item
	// At is the index of the question in hand.
	At int
}

// NewRound picks a round from a topic.
//
// Deprecated: use Dealer.PlanRound.
func (r *Record) NewRound(topic []bank.Item, now Instant, rng *rand.Rand) *Round {
	ids := make(quiz.Topic, len(topic))
	places := map[quiz.ID]int{}
	for i, item := range topic {
		ids[i].ID = quiz.ID(item.Fact)
		places[ids[i].ID] = i
	}
	round := &Round{}
	for _, item := range r.plan(ids, now, rng) {
		round.Items = append(round.Items, topic[places[item.ID]])
	}
	return round
}

// Over reports whether every question has been asked.
func (r *Round) Over() bool { return r.At >= len(r.Items) }

// Advance goes on to the next question, and brings a missed one back a few questions later.
func (r *Round) Advance(missed bool) {
	item := r.Items[r.At]
	r.At++
	if missed {
		r.Items = slices.Insert(r.Items, min(r.At+retryGap, len(r.Items)), item)
		r.Items = r.Items[:min(len(r.Items), longestRound)]
	}
}
