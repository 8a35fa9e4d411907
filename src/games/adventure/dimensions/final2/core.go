package final2

import (
	"compuclick/src/games/adventure/bosses/computer"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/brush"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/gallery"
	"compuclick/src/games/adventure/tasks/toy"
)

// layHeatSink turns in among the fins, to the drones' gallery.
func layHeatSink(p *stage.Plan, city *board) {
	p.Area("heat-sink")
	bend := steer(p, 9, 16, round+20, -4).Put(stage.Heart, -2.5, 3).WithBugs(stage.Glitch, stage.Shellback)
	bend.Line(redDiode, 0.5, 9)
	gadgets.Screen(bend, -3.8, 6, "final2.heckle.fins")
	way := p.Path(9, 9)
	gadgets.Boost(way, 0, -2)
	drones := gallery.Lay(p, "drones", toy.Twisted, 2).Looks(copperPlate)
	city.flank(drones, heatSink, 6, 8, 1)
}

// layBrokenTraces is the inner ring, whose gaps are mended with the brush.
func layBrokenTraces(p *stage.Plan) {
	p.Area("inner-ring")
	way := p.Path(8, 6).Put(stage.Bit, 0, 0)
	gadgets.Pot(way, 2.8, 0).Looks(cell)
	brush.Lay(p, "broken-traces", toy.Twisted, 2, 25, 35)
}

// layLastGuard is the fiercest fight, with every bug.
func layLastGuard(p *stage.Plan) {
	p.Area("gatehouse")
	way := p.Bend(9, 30, 25, 0).Put(stage.MissionItem, -3, 2).Put(stage.Heart, 3, 2)
	gadgets.Screen(way, -3.9, -3, "final2.heckle.guard")
	p.Area("last-guard")
	p.Path(7, 3)
	floor := p.Round(26).Looks(copperPlate)
	fight.On(p, floor,
		fight.Ring(stage.Crawler, stage.Blot, stage.Glitch, stage.Crawler, stage.Blot, stage.Glitch),
		fight.Pincer(stage.Charger, stage.Charger).And(fight.Perched(stage.Spitter, stage.Spitter)).And(fight.Wave{stage.Smog}),
		fight.Line(stage.Shellback, stage.Shellback, stage.Shellback).And(fight.Wave{stage.Bee, stage.Bee}),
		fight.Ambush(stage.Splitter, stage.Splitter, stage.Mite).And(fight.Wave{stage.Smog, stage.Glitch}),
		fight.Ring(stage.Charger, stage.Glitch, stage.Shellback, stage.Bee, stage.Splitter).And(fight.Perched(stage.Spitter))).
		Cover(hotFins, -9.5, -2).Cover(hotFins, 9.5, -2).Post(-8, 7).Post(8, 7).Barrel(-4, 2).Barrel(4, 2).Bumper(0, 6)
	p.Area("last-turn")
	steer(p, 8, 10, inward, 1).Put(stage.Bit, 0, 0).Line(redDiode, 0.4, 7)
	doors.Lay(p, "last-wall", 4, doors.Aerials(alarm))
}

// layLongStair climbs to the computer's desktop, past its last pleas.
func layLongStair(p *stage.Plan, city *board) {
	const width, landing = 8, 5
	p.Area("long-stair")
	foot := p.Path(width, landing).Looks(violetStair).Put(stage.Heart, 2.5, 0)
	gadgets.Crate(foot, -2.8, 0).Looks(zero).Holding(gadgets.Energy)
	length := space.Apart(p.At, centre) - computer.Across/2 - landing
	stair := p.Stairs(width, length, deskLevel-p.At[1]).Looks(violetStair).Line(redDiode, 0.4, 8)
	gadgets.Screen(stair, 6, -length/4, "final2.heckle.stair").Hanging(2)
	p.Scenery(cablesOf(length, stair.Rise), stair.Spot(0, -length/2), 1)
	p.Path(width, landing+1).Looks(violetStair)
	desk := computer.Lay(p, "computer")
	p.Landmark(core, desk.Middle(), crownUp)
	city.keepClear(stair.At, 14)
	city.keepClear(desk.At, 36)
	city.keepClear(desk.Place(0, crownAhead), 28)
}
