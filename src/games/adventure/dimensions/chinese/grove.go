package chinese

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/brush"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
)

// layBambooWalk winds through the canes, down to the water.
func layBambooWalk(p *stage.Plan) {
	p.Area("bamboo-walk")
	first := p.Bend(10, 18, 50, 0).WithBugs(stage.Mite, stage.Crawler)
	second := p.Bend(10, 18, -50, -3.6).WithBugs(stage.Blot, stage.Shellback, stage.Blot)
	first.Line(bamboo, 0.9, 6).Stand(stoneLamp, -3, 3, 0)
	second.Line(bamboo, 0.9, 7)
	gadgets.Flock(first, 0, -2, gadgets.Butterflies)
	gadgets.Crate(second, -2.4, 0).Holding(gadgets.Energy)
}

// layWaterfallPool is crossed by stones and a raft. A secret lies behind the fall.
func layWaterfallPool(p *stage.Plan) {
	p.Area("waterfall-pool")
	p.Path(8, 5)
	p.Gap(0, 0, 1.8).Round(6).Looks(boulder)
	p.Gap(1, 0, 1.6).Round(6).Looks(boulder)
	isle := p.Gap(0, 0, 1.8).Round(11).Looks(boulder).Put(stage.MissionItem, -3.4, 1)

	cave := p.Branch(isle, -15, 0).Hidden()
	cave.Gap(0, 0, 1.8).Round(4).Looks(boulder).Put(stage.Bit, 0, 0)
	p.Scenery(waterfall, cave.Moved(0, 0, 1).Turned(180), 1)
	cave.Gap(0, 0, 1.8).Path(7, 7).Looks(boulder).Put(stage.Secret, 0, 0.5)

	p.Scenery(koiPond, onRiver(isle.Spot(-10, -11)), 1)
	p.Scenery(koiPond, onRiver(isle.Spot(9, -14)), 1)
	p.Scenery(bambooBank, isle.Spot(-15, -2), 1)
	p.Scenery(willowBank, isle.Spot(-19, -13), 1)

	p.Leave(isle, 75, 0)
	raft := p.Gap(0, 0, 0.5).Ferry(6, 6, 0, 0, 4.5).Looks(bambooRaft)
	isle.PutAt(stage.Bit, raft.Place(0, 3.5)) // to collect while riding
	p.Gap(0, 0, 0.5).Path(7, 9).Looks(bambooRaft).Put(stage.Heart, 2, 0)
	slope := p.Bend(8, 14, -62, 3).Line(stoneLamp, 0.6, 14).Put(stage.Bit, 0, 7)
	gadgets.Screen(slope, 3.4, -4, "chinese.heckle.grove")
}

// layHollow is a fight among the bamboo.
func layHollow(p *stage.Plan) {
	fight.Pit(p, "hollow", bamboo,
		fight.Ambush(stage.Shellback, stage.Crawler, stage.Crawler, stage.Crawler),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Blot, stage.Blot, stage.Blot)),
		fight.Ring(stage.Splitter, stage.Blot, stage.Splitter),
		fight.Pincer(stage.Shellback, stage.Shellback).And(fight.Ambush(stage.Mite, stage.Blot)),
		fight.Line(stage.Charger, stage.Splitter, stage.Charger).And(fight.Perched(stage.Spitter, stage.Spitter)))
}

// layBrushSteps grows the brush: its bridges climb.
func layBrushSteps(p *stage.Plan) {
	p.Area("grove-edge")
	edge := p.Bend(10, 16, 32, 0).Stand(bamboo, 4.2, -3, 0)
	gadgets.Bouncer(edge, -3.2, 0.5, gadgets.Mushroom)
	flankIslands(p, brush.Lay(p, "brush-steps", toy.Grown, 3, 25, 35, 30))
}
