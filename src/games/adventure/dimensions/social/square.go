package social

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/errand"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/guide"
)

// layTownSquare is the open part. Its three tasks, done in any order, open the way to the hill's station.
func layTownSquare(p *stage.Plan) {
	p.Area("town-square")
	p.Hint("social.hint.square")
	p.Path(8, 3)
	p.Stairs(8, 7, -2.5)
	square := p.Round(28).Looks(squareTiles)
	p.Require(layBellYard(p, square), layNeighbourhood(p, square), layBallCourt(p, square))
	p.Leave(square, -28, 0)
	p.Path(8, 14).Stand(bunting, 0, -3, 0).Stand(bunting, 0, 3, 0).Put(stage.Bit, 0, -6)

	square.BitRing(0, 0, 11, 16).BitRing(0, 0, 3.6, 8).Put(stage.Heart, -8, -9.5).Put(stage.MissionItem, 8.5, -9).Stand(fountain, 0, 0, 0)
	square.Line(palm, 1, 11).Stand(stall, 11, 5.6, -117).Stand(teaTable, -10.4, 6, 0)
	standFamily(square, 0.5, 12.4)
	gadgets.Flock(square, 3, -6, pigeons)
	gadgets.Bystander(square, 6, 3, model.Citizens[2])
	gadgets.Friend(square, -4.2, -5, gadgets.Conductor, "social.conductor.want", "social.conductor.voice").
		After("bell-yard", "social.conductor.thanks")
	p.Scenery(tenement, square.Middle().Turned(64).Moved(0, 0, 17.3).Turned(180), 1)

	gate := doors.Lay(p, "hill-station", 4, doors.Gables(red, yellow, teal, blue))
	gate.Stand(palm, -11.4, 2, 0).Stand(palm, 11.4, 2, 0)
	standFamily(gate, -11.2, -3)
	standFamily(gate, 11.2, -1)
	p.Scenery(tenement, gate.Spot(16.5, 5).Turned(-110), 1)
}

// layBellYard has the Conductor's bells, by the water. A pier loops back from it.
func layBellYard(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, -92, 0)
	way.Gap(0, -0.5, 1.3).Path(7, 5).Looks(boards)
	way.Area("bell-yard")
	yard := way.Round(22).Looks(boards).BitRing(0, 0, 5.5, 6).Put(stage.Bit, 0, -9)
	errand.Ring(way, tramBell, errand.Around(yard, 6)...)
	way.Leave(yard, -118, 0).Area("bell-pier")
	way.Path(6, 5).Looks(boards)
	end := way.Round(9).Looks(boards).Stand(beltPost, 3, 2.4, 0)
	gadgets.Crate(end, 0, 2.6).Looks(fishBox).Holding(gadgets.Heart)
	way.Join(square, 6).Looks(boards)
	return way
}

// layNeighbourhood has the puzzle. A spring on a balcony throws Martin back.
func layNeighbourhood(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, 32, 0)
	way.Gap(0, 0.6, 1.3).Path(7, 5).Looks(pinkRoof)
	way.Gap(0, 0.6, 1.3)
	place := guide.Lay(way, "neighbourhood", 3)
	place.Put(stage.Bit, -2.6, -5).Put(stage.Bit, 2.6, -5).Put(stage.Bit, -2.2, -7).Put(stage.Bit, 2.2, -7)
	for _, degrees := range [...]float32{-22, 10, 42} {
		p.Scenery(tenement, place.Middle().Turned(degrees).Moved(0, 0, 15.5).Turned(180), 1)
	}
	way.Leave(place, 112, 0).Area("balcony")
	balcony := way.Path(6, 6).Looks(pinkRoof)
	way.Leave(balcony, 90, 0).SpringTo(square, 4, 5)
	return way
}

// layBallCourt has a fight on a basketball court, and a spring back.
func layBallCourt(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, 98, 0)
	way.Gap(0, 0.4, 1.3).Path(7, 5).Looks(greenRoof).Put(stage.Heart, 2, 0)
	way.Area("ball-court")
	way.Path(7, 3)
	court := way.Path(24, 20).Looks(ballCourt).Stand(basket, -11.4, 0, 90).Stand(basket, 11.4, 0, -90).Put(stage.Bit, 0, -9)
	fight.On(way, court,
		fight.Line(stage.Charger, stage.Charger, stage.Smog, stage.Charger, stage.Charger),
		fight.Pincer(stage.Shellback, stage.Shellback).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Ring(stage.Smog, stage.Blot, stage.Smog, stage.Blot, stage.Smog),
		fight.Line(stage.Splitter, stage.Splitter).And(fight.Wave{stage.Bee, stage.Mite}),
		fight.Line(stage.Shellback, stage.Smog, stage.Splitter, stage.Smog, stage.Shellback)).
		Post(-9, 7).Post(9, 7).Bumper(-5, 2).Bumper(5, 2).Barrel(0, 5)
	for i := range 3 {
		court.Stand(tenement, houseWidth*float32(i-1), (court.Length+houseDepth)/2, 180)
	}
	way.Leave(court, 90, 6).Area("court-side")
	side := way.Path(6, 7).Looks(blueRoof).Put(stage.Bit, 0, -2)
	way.Leave(side, 90, 0).SpringTo(square, 5, -4)
	return way
}
