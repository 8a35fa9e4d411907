// Package inferno is the stage of that name.
package inferno

import (
	"compuclick/src/games/adventure/dimensions/draft"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	return draft.Stage(stage.Inferno, "adventure.mission.inferno", bank.Chinese, bank.English, bank.Maths, bank.Social)
}
