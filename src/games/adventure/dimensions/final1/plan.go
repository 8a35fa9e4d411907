// Package final1 is Final 1, where the computer has restored the four dimensions from its bin, wrongly.
// A broken road leads past the Dragon to the bin's lid, two wings loop out from that, and the way then
// spirals down the bin to the Kraken.
package final1

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	p := stage.NewPlan(&stage.Stage{
		ID: stage.Final1, Subjects: []bank.Subject{bank.Chinese, bank.English, bank.Maths, bank.Social},
		Par: 865, Music: "finals", Horizon: horizon,
		Mission: stage.Mission{Text: "adventure.mission.final1", Way: stage.ByShot, Model: crystal},
	})

	p.Zone(corruptedFiles)
	layDesktop(p)
	layBrokenRoad(p)
	layCache(p)
	layDragonsWay(p)

	p.Zone(recycleBin)
	layBinGate(p)
	lid := layLid(p)

	p.Zone(overflow)
	laySpiral(p, lid)
	laySump(p)
	layLoopLine(p)
	layKrakensWay(p)

	standBin(p, lid)
	fillVoid(p)
	return p.Finish()
}
