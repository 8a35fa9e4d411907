// Package chinese is the Chinese Dimension: a river town of paper, ink and lanterns. The way winds
// clockwise round the Dragon's mountain, and then spirals up it.
package chinese

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	p := stage.NewPlan(&stage.Stage{
		ID: stage.Chinese, Subjects: []bank.Subject{bank.Chinese}, Par: 705, Music: "chinese", Horizon: horizon,
		Mission: stage.Mission{Text: "adventure.mission.chinese", Way: stage.ByShot, Model: darkLantern, Done: litLantern},
	})

	p.Zone(lanternLane)
	layTerrace(p)
	layLane(p)
	layMarket(p)
	layKoiBridge(p)
	layFirstBrush(p)
	layTempleSquare(p)

	p.Zone(bambooGrove)
	layBambooWalk(p)
	layWaterfallPool(p)
	layHollow(p)
	layBrushSteps(p)

	p.Zone(inkMountains)
	layMountainGate(p)
	layLongStrokes(p)
	layMountainFoot(p)
	laySpiral(p)

	plantBanks(p)
	fillRiver(p)
	return p.Finish()
}
