package quiz

import "math/rand/v2"

// Item is one thing to be learned, and the ways to ask it.
type Item struct {
	ID ID
	// Pose returns a question with the item's ID. It depends on rng and nothing else.
	Pose func(rng *rand.Rand) Question
}

// Topic is the items that a source offers, always in the same order.
type Topic []Item

// Fixed returns the item that is always asked in the same way.
func Fixed(question Question) Item {
	return Item{ID: question.ID, Pose: func(*rand.Rand) Question { return question }}
}
