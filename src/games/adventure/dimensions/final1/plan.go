// Package final1 is the stage of that name.
package final1

import (
	"compuclick/src/games/adventure/dimensions/draft"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	return draft.Stage(stage.Final1, "adventure.mission.final1", bank.Chinese, bank.English, bank.Maths, bank.Social)
}
