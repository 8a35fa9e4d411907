// Package maths is the Maths Dimension: graph paper and solids. The way runs out to a great clock,
// drops into a valley, and zigzags up the far side to the compasses.
package maths

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	p := stage.NewPlan(&stage.Stage{
		ID: stage.Maths, Subjects: []bank.Subject{bank.Maths}, Par: 745, Music: "maths", Horizon: horizon,
		Mission: stage.Mission{Text: "adventure.mission.maths", Way: stage.ByTouch, Model: gem},
	})

	p.Zone(graphPlains)
	layOrigin(p)
	laySineHills(p)
	layOrchard(p)
	layBarChart(p)
	layClock(p)
	layFirstStones(p)

	p.Zone(solidValley)
	layDescent(p)
	layDicePit(p)
	layPies(p)
	layValleyStones(p)
	layBlinkingTiles(p)
	layCubeHall(p)

	p.Zone(abacusHeights)
	layBeads(p)
	layCountingCourt(p)
	layNightStones(p)
	layStarDeck(p)
	laySummit(p)

	lineTheWay(p)
	fillTheDistance(p)
	return p.Finish()
}
