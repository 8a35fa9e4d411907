// Package final2 is the stage of that name.
package final2

import (
	"compuclick/src/games/adventure/dimensions/draft"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	return draft.Stage(stage.Final2, "adventure.mission.final2", bank.Chinese, bank.English, bank.Maths, bank.Social)
}
