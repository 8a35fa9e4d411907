package bank

import (
	"math/rand/v2"

	"compuclick/src/quiz"
	"compuclick/src/words"
)

// This file keeps other programs working. Nothing in the arcade uses it.

// Gap stands in a prompt for what is missing.
//
// Deprecated: use quiz.Gap.
const Gap = quiz.Gap

// Question is a question as plain text. A pack's may leave its last wrong answers empty.
//
// Deprecated: use quiz.Question.
type Question struct {
	Fact           Fact
	Ask            words.ID
	Prompt, Answer string
	Wrong          [WrongAnswers]string
	Why            string
}

// Choices returns the answer among wrong ones, up to count in all, in a random order.
func (q Question) Choices(count int, rng *rand.Rand) []string {
	question := quiz.Question{Answer: quiz.Text(q.Answer)}
	for _, wrong := range q.Wrong {
		if wrong != "" {
			question.Wrong = append(question.Wrong, quiz.Text(wrong))
		}
	}
	var texts []string
	for _, choice := range question.Choices(count, rng) {
		texts = append(texts, choice.Text)
	}
	return texts
}

// Item is a fact, and the ways to ask it as plain text.
//
// Deprecated: use quiz.Item.
type Item struct {
	Fact Fact
	Pose func(*rand.Rand) Question
}

// PlainItems returns a topic's questions as plain text.
//
// Deprecated: use the topic.
func PlainItems(topic quiz.Topic) []Item {
	var items []Item
	for _, item := range topic {
		pose := func(rng *rand.Rand) Question { return plainQuestion(item.Pose(rng)) }
		items = append(items, Item{Fact: Fact(item.ID), Pose: pose})
	}
	return items
}

func plainQuestion(q quiz.Question) Question {
	plain := Question{Fact: Fact(q.ID), Ask: q.Ask.ID, Prompt: q.Prompt.Plain(), Answer: q.Answer.Plain(), Why: q.Explanation.Plain()}
	copy(plain.Wrong[:], q.Key().Wrong)
	return plain
}

// Items returns all that a subject asks in a school year.
//
// Deprecated: use Topic.
func Items(subject Subject, options Options) []Item { return PlainItems(Topic(subject, options)) }

// Item returns the sum as something to ask.
//
// Deprecated: use Ask.
func (s Sum) Item(negatives bool) Item { return PlainItems(quiz.Topic{s.Ask(negatives)})[0] }
