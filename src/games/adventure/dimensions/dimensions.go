// Package dimensions lists the adventure's stages. Each has a package of its own, with its plan and its scenery.
package dimensions

import (
	"compuclick/src/games/adventure/dimensions/chinese"
	"compuclick/src/games/adventure/dimensions/english"
	"compuclick/src/games/adventure/dimensions/final1"
	"compuclick/src/games/adventure/dimensions/final2"
	"compuclick/src/games/adventure/dimensions/inferno"
	"compuclick/src/games/adventure/dimensions/maths"
	"compuclick/src/games/adventure/dimensions/prologue"
	"compuclick/src/games/adventure/dimensions/social"
	"compuclick/src/games/adventure/stage"
)

var plans = map[stage.ID]func() *stage.Stage{
	stage.Prologue: prologue.Stage, stage.Chinese: chinese.Stage, stage.English: english.Stage, stage.Maths: maths.Stage,
	stage.Social: social.Stage, stage.Final1: final1.Stage, stage.Final2: final2.Stage, stage.Inferno: inferno.Stage,
}

// Load lays out one of the stages of stage.Order.
func Load(id stage.ID) *stage.Stage { return plans[id]() }
