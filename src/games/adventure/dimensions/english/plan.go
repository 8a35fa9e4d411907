// Package english is the stage of that name.
package english

import (
	"compuclick/src/games/adventure/dimensions/draft"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	return draft.Stage(stage.English, "adventure.mission.english", bank.English)
}
