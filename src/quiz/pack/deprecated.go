package pack

import (
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/mark"
)

// This file keeps other programs working. Nothing in the arcade uses it.

// Items returns the pack's questions as plain text: those that keep accepts, or all with no keep.
//
// Deprecated: use Topic.
func (p Pack) Items(keep func(Entry) bool) []bank.Item {
	return bank.PlainItems(p.Topic(keep))
}

// IsNumber reports whether an answer is a number.
//
// Deprecated: use mark.IsNumber.
func IsNumber(text string) bool { return mark.IsNumber(text) }

// Same reports whether two answers are one.
//
// Deprecated: use mark.Key.Same.
func Same(a, b string) bool { return mark.Key{Form: mark.Simplest}.Same(a, b) }

// Means reports whether what a child typed is an answer.
//
// Deprecated: use quiz.Question.Mark.
func Means(typed, answer string) bool {
	return mark.Key{Accepted: mark.Alternatives(answer)}.Mark(typed) == mark.Right
}
