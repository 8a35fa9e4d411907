// Package final2 is the inside of the AI Government Computer: a motherboard as a city at night. The
// way dashes at the Core, plunges, and then goes once round it, closing in, to a last long stair.
package final2

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/quiz/bank"
)

// Stage lays it out.
func Stage() *stage.Stage {
	p := stage.NewPlan(&stage.Stage{
		ID: stage.Final2, Subjects: []bank.Subject{bank.Chinese, bank.English, bank.Maths, bank.Social}, Par: 840, Music: "finals", Horizon: horizon,
		Mission: stage.Mission{Text: "adventure.mission.final2", Way: stage.ByStay, Model: brokenScreen, Done: mendedScreen},
	})
	city := &board{plan: p}

	p.Zone(dataBus)
	layPort(p, city)
	layHighway(p, city)
	laySocket(p)
	layBusLine(p, city)
	layDepot(p, city)

	p.Zone(memoryBanks)
	layMemoryHall(p, city)
	layCanyon(p, city)
	layFlight(p, city)

	p.Zone(theCore)
	layHeatSink(p, city)
	layBrokenTraces(p)
	layLastGuard(p)
	layLongStair(p, city)

	city.fill()
	return p.Finish()
}
