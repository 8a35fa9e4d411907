package social

import (
	"compuclick/src/games/adventure/bosses/kraken"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
)

// layLookout looks over the ferry and the bay, to the great wheel.
func layLookout(p *stage.Plan) {
	p.Area("lookout")
	p.Hint("adventure.hint.litter")
	lookout := p.Round(13).Put(stage.MissionItem, -3.6, 2.4).Stand(telescope, 4.6, 3.4, -20)
	gadgets.Crate(lookout, 3.6, 0.6).Looks(fishBox).Turned(20)
	standFamily(lookout, -5.3, -0.8)
	gadgets.Flock(lookout, 1.5, 4, gadgets.Birds)
	p.Stairs(7, 13, pierLevel).Looks(boards)
	walk := p.Path(10, 12).Looks(boards).WithBugs(stage.Crawler, stage.Crawler)
	walk.Stand(beltPost, -4.4, 5.3, 0).Stand(beltPost, 4.4, 5.3, 0).Stand(bench, 4.2, -2, -90)
	gadgets.Stack(walk, -2.8, -2, 2).Looks(fishBox, fruitBox).Holding(gadgets.Energy)
	standFamily(walk, 4, 1.5)
	p.Scenery(junk, onSea(walk.Spot(-19, 22).Turned(-70)), 1.15)
	p.Scenery(sampan, onSea(walk.Spot(-10, 0).Turned(20)), 1)
	p.Scenery(sampan, onSea(walk.Spot(11, -2).Turned(-40)), 1)
	p.Scenery(gulls, walk.Spot(-9, 8).Moved(0, 7, 0), 1)
}

// layFerry crosses on the ferry's top deck, which is boarded from the side.
func layFerry(p *stage.Plan) {
	const crossing, gap = 8, 0.4
	p.Area("ferry")
	p.Hint("social.hint.ferry")
	gangway := p.Path(6, 5).Looks(boards)
	deck := p.Gap(0, 0, gap).Ferry(deckLength, deckWidth, crossing, 0, 0).Looks(nil)
	deck.IsLoose = true
	gangway.Add(&ferry{deck})
	for _, across := range [...]float32{2.5, 5, 7.5} { // to collect while riding
		gangway.PutAt(stage.Bit, deck.Place(across, 0))
	}
	p.Gap(0, 0, gap).Path(6, 6).Looks(boards)
}

// layClockTower is a round promenade. Pontoons lead from behind it to the rubber duck, and a secret.
func layClockTower(p *stage.Plan) {
	p.Area("clock-tower")
	plaza := p.Round(20).BitRing(0, 0, 5, 8).Put(stage.MissionItem, -6.5, -2)
	p.Scenery(clockTower, plaza.Spot(7.5, 11.2), 1)
	plaza.Stand(palm, 1.5, 8.6, 0).Stand(palm, -8.6, 1.5, 0).Stand(teaTable, 6, -6, 0).Stand(bench, -1.5, 8.6, 180)
	standFamily(plaza, -6.5, -6)
	gadgets.Bystander(plaza, 3, 5, model.Citizens[0])
	gadgets.Ball(plaza, -1.5, 1)

	out := p.Branch(plaza, -42, 0).Hidden()
	out.Gap(0, -0.7, 1.6).Round(4).Looks(pontoon).Put(stage.Bit, 0, 0)
	out.Gap(0, 0, 1.6).Turn(-30).Round(4).Looks(pontoon).Put(stage.Bit, 0, 0)
	last := out.Gap(0, 0, 1.6).Round(5).Looks(pontoon).Put(stage.Secret, 0, 0)
	p.Scenery(rubberDuck, onSea(last.Spot(0, 7).Turned(-140)), 1.1)

	p.Leave(plaza, 82, 0)
	way := p.Path(8, 8).Looks(boards).Stand(bunting, 0, 0, 0).Put(stage.Heart, 2, 2)
	gadgets.Screen(way, -3.3, 2, "social.heckle.pier")
}

// layWharf brings in the Smog, alone and then in company. The ticket gate is beyond it.
func layWharf(p *stage.Plan) {
	floor := fight.Pillars(p, "wharf", cargo,
		fight.Line(stage.Smog, stage.Smog),
		fight.Ambush(stage.Crawler, stage.Crawler, stage.Crawler).And(fight.Wave{stage.Smog}),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Smog, stage.Smog)),
		fight.Pincer(stage.Charger, stage.Charger).And(fight.Wave{stage.Smog, stage.Mite}),
		fight.Ring(stage.Smog, stage.Splitter, stage.Smog, stage.Splitter, stage.Shellback)).Looks(wharf)
	p.Hint("adventure.hint.smog")
	p.Scenery(cargoShip, onSea(floor.Spot(-21, 12).Turned(100)), 1)
	p.Scenery(crane, onSea(floor.Spot(18, 16).Turned(-20)), 1)
	p.Path(7, 3).Looks(boards).Put(stage.Bit, 0, 0)
	gate := doors.Lay(p, "ticket-gate", 3, doors.Gables(ferryGreen, blue, red))
	gate.Stand(palm, -8.4, 2, 0).Stand(palm, 8.4, 2, 0)
	standFamily(gate, 8.2, -2)
	standFamily(gate, -8.2, -5)
}

// layOldPier leads out to the Kraken, under the great wheel.
func layOldPier(p *stage.Plan) {
	p.Area("old-pier")
	walk := p.Ramp(9, 14, pierLevel-p.At[1]).Put(stage.MissionItem, -2.8, -2).Put(stage.Heart, 2, 4)
	walk.Line(streetLamp, 0.5, 7).Stand(bunting, 0, -4, 0)
	gadgets.Crate(walk, 2.8, 0).Looks(fishBox).Holding(gadgets.Energy)
	basin := p.Moved(0, 0, kraken.Length/2)
	kraken.Lay(p, "kraken", boss.First)

	wheel := onSea(basin.Moved(-18, 0, 46))
	p.Landmark(greatWheel, wheel.Facing(basin.At.Mul(0.7)), wheelHeight)
	p.Scenery(lighthouse, onSea(basin.Moved(32, 0, 26)), 1)
	p.Scenery(junk, onSea(basin.Moved(-33, 0, 2).Turned(50)), 1.2)
	p.Scenery(gulls, basin.Moved(30, 9, 22), 1)
}
