// Package bank holds the school questions of four subjects, graded by year. See docs/questions.md.
package bank

import (
	"math/rand/v2"

	"compuclick/src/words"
)

// Subject is a school subject.
type Subject string

// The subjects.
const (
	Chinese Subject = "chinese"
	English Subject = "english"
	Maths   Subject = "maths"
	Social  Subject = "social"
)

// Year is a year of primary school.
type Year int

// The years that the banks cover.
const (
	FirstYear Year = 1
	LastYear  Year = 6
)

// Options says which questions a pupil gets, and how they are written.
type Options struct {
	Year Year
	// Simplified and Jyutping replace Traditional characters and pinyin.
	Simplified, Jyutping bool
}

// Fact names one thing to be learned, such as "english/because". It is the same in every release,
// whatever the Options.
type Fact string

// Gap stands in a prompt for what is missing.
const Gap = "___"

// WrongAnswers is how many wrong answers a question has. A pack's may leave the last ones empty.
const WrongAnswers = 3

// Question has exactly one defensible answer.
type Question struct {
	Fact Fact
	// Ask is the instruction above the prompt.
	Ask            words.ID
	Prompt, Answer string
	Wrong          [WrongAnswers]string
	// Why is one line, shown after a miss.
	Why string
}

// Item is a fact, and the ways to ask it.
type Item struct {
	Fact Fact
	Pose func(*rand.Rand) Question
}

// The instructions.
const (
	askSum      words.ID = "adventure.ask.sum"
	askMeaning  words.ID = "adventure.ask.meaning"
	askReading  words.ID = "adventure.ask.reading"
	askWord     words.ID = "adventure.ask.word"
	askSpelling words.ID = "adventure.ask.spelling"
	askSocial   words.ID = "adventure.ask.social"
)
