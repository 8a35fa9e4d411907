package english

import (
	"compuclick/src/games/adventure/bosses/book"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
)

// layPencils runs down a raft of pencils, and over the lids of two bottles of ink.
func layPencils(p *room) {
	const lid = 7
	p.Area("pencils")
	p.Path(9, 5).Stand(candle, -3.9, 0, 0).Stand(candle, 3.9, 0, 0)
	laidAlong(p, p.Ramp(wayWidth, 13, -2), pencilRaft)
	gadgets.Crate(p.Path(8, 6), -2.7, 0).Looks(blockCrates("P")[0]).Holding(gadgets.Energy)
	for _, aside := range [...]float32{-1, 1} {
		p.Scenery(bottleBelow, p.Gap(aside, 0, 1.7).Round(lid).Looks(bottleTop).Middle(), lid)
	}
	p.Gap(0, 0, 1.7).Path(8, 5).Put(stage.Heart, 2, 0).Put(stage.Bit, 0, 1.5)
}

// layBlotter is a fight among bottles of ink.
func layBlotter(p *room) {
	blotter := fight.Pillars(p.Plan, "blotter", inkBottle,
		fight.Line(stage.Blot, stage.Blot, stage.Crawler).And(fight.Ambush(stage.Blot, stage.Blot)),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Bee, stage.Bee, stage.Bee)),
		fight.Pincer(stage.Shellback, stage.Shellback).And(fight.Ambush(stage.Mite, stage.Blot)),
		fight.Ring(stage.Splitter, stage.Bee, stage.Blot, stage.Splitter),
		fight.Line(stage.Charger, stage.Charger).And(fight.Ambush(stage.Blot, stage.Bee, stage.Blot))).Looks(blottingPaper)
	blotter.Put(stage.Bit, 0, -10).Put(stage.Bit, 0, 8).Put(stage.Bit, 0, 11).Stand(candle, -5, 12.2, 0).Stand(candle, 5, 12.2, 0)
}

// layNightFlight twists the plane, off the edge of the desk and round the tower.
func layNightFlight(p *room) {
	p.Area("desk-edge")
	edge := p.Path(wayWidth, 18).Looks(ruler)
	gadgets.Boost(edge, 0, -5)
	p.fly("night-flight", toy.Twisted, 5, 65)
}

// layTower climbs a stair of books to the Jumble Book, under the lamp.
func layTower(p *room) {
	const radius = 16
	p.Area("tower-stair")
	first := p.Bend(9, radius, 60, 0).Looks(covers).WithBugs(stage.Bee, stage.Blot, stage.Bee)
	gadgets.Screen(first, -3.9, 2, "english.heckle.tower")
	second := p.Bend(9, radius, 60, 2.5).Looks(covers).Line(candle, 0.7, 8)
	gadgets.Crate(second, 2.4, 3).Looks(blockCrates("Z")[0]).Holding(gadgets.Energy)
	p.Bend(9, radius, 55, 1.5).Looks(covers).Put(stage.Heart, -2, 0)
	p.Path(wayWidth, 6).Looks(bookmark)
	spine := book.Lay(p.Plan, "jumble-book", boss.First).Spot(0, -book.Length/4)

	p.Scenery(leaningTower, spine.Moved(0, -4, 0), 1)
	foot := spine.Moved(-40, -10, 44)
	p.Scenery(greatLamp, foot, 1)
	p.Stage.Landmark = foot.Place(lampHead.Elem())
	p.taken = append(p.taken, circle{spine.At, 34}, circle{foot.At, 18})
}
