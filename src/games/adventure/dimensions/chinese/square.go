package chinese

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/errand"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/join"
)

// layTempleSquare is the open part. Its three tasks, done in any order, open the moon gate.
func layTempleSquare(p *stage.Plan) {
	p.Area("temple-square")
	p.Hint("chinese.hint.square")
	p.Path(9, 7).Stand(lion, -3.6, 1, 180).Stand(lion, 3.6, 1, 180)
	square := p.Round(30).Looks(templeTiles)
	p.Require(layTeaGarden(p, square), layKiteYard(p, square), layDrumCourt(p, square))
	p.Leave(square, 35, 0)
	p.Path(7, 8).Stand(moonGate, 0, 2.5, 0)

	square.Line(banner, 0.8, 14).BitRing(0, 0, 11.3, 16).Put(stage.Heart, 13, 3)
	square.Stand(stall, -11, 8.2, 127).Stand(stall, 9.4, -10, -43).Stand(pottedBlossom, 1.5, 13.4, 0)
	gadgets.Ball(square, 3.5, -8).Skittles(5, -1)
	gadgets.Friend(square, -4, -4, gadgets.Citizen(model.Citizens[1]), "chinese.neighbour.panda", "chinese.neighbour.ink").
		After("tea-garden", "chinese.neighbour.joined")
}

// layTeaGarden holds the joining puzzle, and loops back by a bridge.
func layTeaGarden(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, -85, 0)
	way.Stairs(6, 6, 1.5)
	garden := join.Lay(way, "tea-garden", 2).Looks(rakedSand)
	p.Scenery(teaPavilion, garden.Spot(0, 15.5), 1)
	way.Leave(garden, -100, 0).Area("tea-terrace")
	way.Path(6, 6).Looks(redBridge)
	terrace := way.Round(11).Looks(rakedSand)
	gadgets.Seal(terrace, 1.8, 2.6, sim.Plane).Turned(200)
	way.Join(square, 6).Looks(redBridge)
	return way
}

// layKiteYard is where the Panda wants his kites back. Behind it are the temple, a lantern and a spring back.
func layKiteYard(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, -22, 0)
	way.Stairs(7, 8, 1.5)
	way.Area("kite-yard")
	yard := way.Round(21).Looks(lawn).BitRing(0, 0, 6, 7).Put(stage.Bit, 0, -8.5)
	errand.Herd(way, yard, -4, -5, gadgets.Panda, errand.Kites).Saying("chinese.panda.want", "chinese.panda.thanks")
	way.Area("temple")
	way.Stairs(8, 4, 1.2)
	court := way.Path(19, 15).Looks(templeTiles).Put(stage.MissionItem, 0, 6.6).Stand(temple, 0, 13.5, 180)
	court.Stand(lion, -3.2, 6.3, 180).Stand(lion, 3.2, 6.3, 180)
	gadgets.Gong(court, -6.5, 2).Turned(-30)
	gadgets.Pot(court, 5.5, 6).Looks(gadgets.Porcelain).Holding(gadgets.Heart)
	way.Leave(court, 90, 0).SpringTo(square, 0, 4)
	return way
}

// layDrumCourt holds a fight on a turning floor. Above it are a drum, a lantern and a spring back.
func layDrumCourt(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, 105, 0)
	way.Path(7, 4).Looks(redBridge).Put(stage.Heart, 2, 0)
	court := fight.Carousel(way, "drum-court", pottedBlossom,
		fight.Ring(stage.Crawler, stage.Crawler, stage.Crawler, stage.Blot, stage.Blot),
		fight.Line(stage.Charger, stage.Charger, stage.Charger).And(fight.Perched(stage.Spitter)),
		fight.Pincer(stage.Blot, stage.Blot).And(fight.Wave{stage.Mite}),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Ambush(stage.Splitter, stage.Blot, stage.Blot)),
		fight.Ring(stage.Splitter, stage.Charger, stage.Blot, stage.Charger, stage.Splitter))
	court.Looks(jadeCourt)
	court.Put(stage.Bit, 0, -13)
	way.Leave(court, 72, 0).Area("drum-tower")
	tower := way.Gap(0, 0.8, 1.4).Round(16).Put(stage.MissionItem, 0, 6.6).Stand(banner, -2.2, 7, 180).Stand(banner, 2.2, 7, 0)
	tower.Put(stage.Bit, 0, -7)
	gadgets.Bouncer(tower, -4.4, 1.5, gadgets.Drum)
	way.Leave(tower, 65, 0).SpringTo(square, 3, 0)
	return way
}
