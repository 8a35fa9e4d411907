package game

import (
	"compuclick/src/draw"
	"compuclick/src/words"
)

// Options holds the player's choices, by the ID of each Option that has been changed.
type Options map[string]int

// Option is one of a game's own settings: a few named choices or, with none, a level.
type Option struct {
	// ID is stored, so it never changes.
	ID      string
	Label   words.ID
	Icon    *draw.Art
	Choices []words.ID
	Default int
}

// TopLevel is the highest value of an Option that has no Choices.
const TopLevel = 10

// In returns the index of the choice made, or the level from 0 to TopLevel.
func (o Option) In(chosen Options) int {
	value, ok := chosen[o.ID]
	if !ok || value < 0 || value > TopLevel || len(o.Choices) > 0 && value >= len(o.Choices) {
		return o.Default
	}
	return value
}
