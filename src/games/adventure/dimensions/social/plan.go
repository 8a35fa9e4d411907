// Package social is the stage of that name.
package social

import (
	"compuclick/src/games/adventure/dimensions/draft"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage { return draft.Stage(stage.Social, "adventure.mission.social", bank.Social) }
