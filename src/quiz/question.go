// Package quiz is the one kind of question that every game asks. Its sources are the packages
// below it: maths, bank and pack. None of them knows a game or a file system.
package quiz

import (
	"math/rand/v2"
	"slices"

	"compuclick/src/words"
)

// ID names one thing to be learned, in logs and saves. It starts with its subject and a slash, is
// the same in every release and however the thing is asked, and is never shown.
type ID string

// Skill names what a group of questions practises, such as "maths/times".
type Skill string

// Gap stands in a prompt for what is missing.
const Gap = "___"

// Question is one way of asking the thing that its ID names.
type Question struct {
	ID    ID
	Skill Skill
	// Ask is the instruction above the prompt.
	Ask    words.Phrase
	Prompt Content
	// Answer is the right choice, and Wrong holds the others. No two of them are the same answer.
	Answer Content
	Wrong  []Content
	// Accepted holds every answer that is right. If it is empty, Answer alone is.
	Accepted []string
	// Typeable is set if the question is fair with its choices hidden. Clue, if set, is shown then.
	Typeable bool
	Clue     words.Phrase
	// Explanation is shown after a miss.
	Explanation Content
}

// Choices returns the answer among wrong ones, up to count in all, in a random order. Spare wrong
// ones are dropped from one end, so that a ladder of numbers loses no middle rung.
func (q *Question) Choices(count int, rng *rand.Rand) []Content {
	spare := max(len(q.Wrong)+1-count, 0)
	first := spare * rng.IntN(2)
	choices := slices.Concat([]Content{q.Answer}, q.Wrong[first:first+len(q.Wrong)-spare])
	rng.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices
}
