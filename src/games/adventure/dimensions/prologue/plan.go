// Package prologue is the stage of that name.
package prologue

import (
	"compuclick/src/games/adventure/dimensions/draft"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	return draft.Stage(stage.Prologue, "adventure.mission.prologue", bank.Maths)
}
