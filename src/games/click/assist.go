package click

import (
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
)

// assists is the help that a run is getting.
type assists struct {
	// clockRate and chipRate multiply how fast the countdown and the chips go.
	clockRate, chipRate float32
	usesKeys            bool
	// assisted stays set once any has been on.
	assisted bool
	chips.Keys
}

func (a *assists) follow(options game.Options) {
	a.clockRate, a.chipRate = chips.ClockRate(options), chips.DriftRate(options)
	a.usesKeys = game.KeyAnswers.In(options) == 1
	a.assisted = a.assisted || a.clockRate != 1 || a.chipRate != 1 || a.usesKeys
}
