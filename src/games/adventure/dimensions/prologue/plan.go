// Package prologue is ABC City on the morning that the computer takes over. It teaches the controls
// one at a time. The way crosses the rooftops, swings left through the campus, and winds up the Tower.
package prologue

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	p := stage.NewPlan(&stage.Stage{
		ID: stage.Prologue, Subjects: []bank.Subject{bank.Maths}, Par: 705, Music: "adventure", Horizon: horizon,
		Mission: stage.Mission{Text: "adventure.mission.prologue", Way: stage.ByTouch, Model: dataChip},
	})

	p.Zone(rooftops)
	layHomeRoof(p)
	layRoofGarden(p)
	layLedges(p)
	laySkyBridge(p)
	layCrateRoof(p)
	layWaterTanks(p)
	layParcelRoof(p)

	p.Zone(campus)
	layCampusSteps(p)
	layQuad(p)
	layCampusGate(p)

	p.Zone(governmentTower)
	layForecourt(p)
	layDroneDock(p)
	layClimb(p)

	buildCity(p)
	return p.Finish()
}
