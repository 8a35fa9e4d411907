// Package maths makes ranked COMPUCLICK's sums, and wrong answers that give nothing away.
//
// Wrong answers made from the right one cluster around it, and a child soon learns to pick the
// middle one. So the answers come first: a ring of problems, whose answers are likely slips for
// their neighbours. One of them, at random, is asked, and the choices are a stretch of the ring
// that holds it at a random place. Each choice is then equally likely to be the right one,
// whatever is true of the numbers and however the ring was made.
package maths

import (
	"math/rand/v2"

	"compuclick/src/formula"
	"compuclick/src/quiz"
)

// MostChoices is the most answers that a question can offer.
const MostChoices = 26

// smallRing is the size of a ring of Pairs, unless more choices than that are wanted. No answer
// can be right more often than once in a ring, and 0 answers a tenth of those sums: in rings of 26
// each of them would get under half of its share.
const smallRing = 10

// Level is a step of difficulty.
type Level int

// The levels.
const (
	// Pairs is two numbers from 0 to 9.
	Pairs Level = iota
	// Triples is three, by order of operations.
	Triples
	// Large is one of those and then one from 0 to 99, and now and then a very hard problem.
	Large

	LevelCount
)

// hardOdds is the number of Large questions for each very hard one.
const hardOdds = 10

// Deck deals the questions of one level. They depend on its random stream and, for Pairs alone, on
// which of them were dealt with over 10 choices, and with how many.
type Deck struct {
	level Level
	ring  ring
}

// NewDeck returns a deck that draws on rng, which nothing else may use.
func NewDeck(level Level, rng *rand.Rand) *Deck {
	d := &Deck{level: level, ring: ring{rng: rng, problems: make([]problem, 0, MostChoices)}}
	if level == Pairs {
		d.ring.tally = newTally(smallPairs)
	}
	return d
}

// Next returns a question with from 1 to MostChoices choices, never the same one twice running.
// It is proof against guessing when all of them are shown.
func (d *Deck) Next(choices int) quiz.Question { return d.NextAs(choices, choices) }

// NextAs returns the question that Next(planned) would, with another number of choices. If that
// many would not be fair to it, it has as many as are, which is at least 10.
func (d *Deck) NextAs(planned, choices int) quiz.Question {
	asked, wrong := d.deal(planned, choices)
	prompt := d.ring.family.write(asked.settings)
	answer := asked.answer.Formula()
	q := quiz.Question{
		ID:          quiz.ID(idOf(prompt)),
		Skill:       d.ring.family.skill(asked.settings),
		Prompt:      quiz.Content{Formula: prompt},
		Answer:      quiz.Content{Formula: answer},
		Wrong:       make([]quiz.Content, len(wrong)),
		Typeable:    asked.answer.Root == 1,
		Explanation: quiz.Content{Formula: formula.Equals(prompt, answer)},
	}
	for i, value := range wrong {
		q.Wrong[i].Formula = value.Formula()
	}
	return q
}

// deal makes a ring, and takes a problem and a stretch round it.
func (d *Deck) deal(planned, choices int) (asked problem, wrong []Value) {
	size := MostChoices
	if d.level == Pairs {
		size = max(planned, smallRing)
	}
	choices = min(choices, size)
	r := &d.ring
	r.family = d.pickFamily()
	r.fill(size)

	at := r.rng.IntN(size)
	asked = r.problems[at]
	// IntN may draw more than once, and the stream must not depend on the number of choices.
	place := int(r.rng.Uint64() % uint64(choices))
	wrong = make([]Value, 0, choices-1)
	for i := range choices {
		if i != place {
			wrong = append(wrong, r.problems[(at-place+i+size)%size].answer)
		}
	}

	r.barred = asked
	if r.tally != nil {
		r.tally.count(asked)
	}
	return asked, wrong
}

func (d *Deck) pickFamily() *family {
	rng := d.ring.rng
	switch {
	case d.level == Pairs:
		return smallPairs
	case d.level == Triples:
		return triples
	case rng.IntN(hardOdds) == 0:
		topic := hardTopics[rng.IntN(len(hardTopics))]
		return topic[rng.IntN(len(topic))]
	}
	return largePairs
}

// IsHard reports whether a question is one of the very hard problems.
func IsHard(q *quiz.Question) bool {
	for _, topic := range hardTopics {
		if q.Skill == topic[0].skill(settings{}) {
			return true
		}
	}
	return false
}
