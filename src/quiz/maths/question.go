// Package maths makes ranked COMPUCLICK's sums, and wrong answers that give nothing away.
//
// Wrong answers made from the right one cluster around it, and a child soon learns to pick the
// middle one. So the answers come first: a ring of problems, each of whose answers is a likely
// slip for its neighbours. One of them, at random, is asked, and the choices are a stretch of
// the ring that holds it at a random place. Each choice is then equally likely to be the right
// one, whatever is true of the numbers.
package maths

import (
	"math/rand/v2"

	"compuclick/src/formula"
)

// MostChoices is the most answers that a question can offer.
const MostChoices = 26

// Level is a step of difficulty.
type Level int

// The levels.
const (
	// Pairs is two numbers from 0 to 9.
	Pairs Level = iota
	// Triples is three, by order of operations.
	Triples
	// Large is one of those with one from 0 to 99, and now and then a very hard problem.
	Large

	LevelCount
)

// hardOdds is the number of Large questions for each very hard one.
const hardOdds = 10

// Question is one problem and the answers that can be offered with it.
type Question struct {
	Level  Level
	Prompt *formula.Formula
	Answer Value
	// Hard marks a very hard problem.
	Hard bool
	// ring starts with Answer.
	ring [MostChoices]Value
}

// Choices returns from 1 to MostChoices different answers in random order, one of them right.
func (q *Question) Choices(count int, rng *rand.Rand) []Value {
	first := MostChoices - rng.IntN(count)
	choices := make([]Value, count)
	for i, place := range rng.Perm(count) {
		choices[place] = q.ring[(first+i)%MostChoices]
	}
	return choices
}

// Deck deals the questions of one level. They depend on its random stream and nothing else.
type Deck struct {
	level Level
	rng   *rand.Rand
	last  string
}

// NewDeck returns a deck that draws on rng, which nothing else may use.
func NewDeck(level Level, rng *rand.Rand) *Deck { return &Deck{level: level, rng: rng} }

// Next returns a question, never the same one twice running.
func (d *Deck) Next() Question {
	from, hard := d.pickFamily()
	for {
		ring := from.ring(d.rng)
		asked := d.rng.IntN(len(ring))
		q := Question{Level: d.level, Prompt: from.write(ring[asked].settings), Answer: ring[asked].answer, Hard: hard}
		for i := range q.ring {
			q.ring[i] = ring[(asked+i)%len(ring)].answer
		}
		if q.Prompt.Text != d.last {
			d.last = q.Prompt.Text
			return q
		}
	}
}

func (d *Deck) pickFamily() (from *family, hard bool) {
	switch {
	case d.level == Pairs:
		return smallPairs, false
	case d.level == Triples:
		return triples, false
	case d.rng.IntN(hardOdds) == 0:
		topic := hardTopics[d.rng.IntN(len(hardTopics))]
		return topic[d.rng.IntN(len(topic))], true
	}
	return largePairs[d.rng.IntN(len(largePairs))], false
}
