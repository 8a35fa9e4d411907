// Package social is the Social Dimension: a harbour city, from morning to sunset. The way is one
// horseshoe, anticlockwise round the bay, and ends at the great wheel that is seen from the start.
package social

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	p := stage.NewPlan(&stage.Stage{
		ID: stage.Social, Subjects: []bank.Subject{bank.Social}, Par: 760, Music: "social", Horizon: horizon,
		Mission: stage.Mission{Text: "adventure.mission.social", Way: stage.ByTouch, Model: litter, Done: flower},
	})

	p.Zone(ferryPier)
	layLookout(p)
	layFerry(p)
	layClockTower(p)
	layWharf(p)
	layHarbourLine(p)

	p.Zone(marketStreet)
	layMarket(p)
	layRooftops(p)
	layTownSquare(p)

	p.Zone(hilltopPark)
	layHillLine(p)
	layBanyanWalk(p)
	layPlayground(p)
	laySummit(p)

	p.Zone(oldPier)
	layRunaway(p)
	layOldPier(p)

	raiseHills(p)
	plantPark(p)
	fillHarbour(p)
	return p.Finish()
}
