package chinese

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/join"
)

// layTempleSquare is the open part. Its three tasks, done in any order, open the moon gate.
func layTempleSquare(p *stage.Plan) {
	p.Area("temple-square")
	p.Hint("chinese.hint.square")
	p.Path(8, 7).Stand(lion, -3.1, 1, 180).Stand(lion, 3.1, 1, 180)
	square := p.Round(30)
	p.Require(layTeaGarden(p, square), layTemple(p, square), layDrumCourt(p, square))
	p.Leave(square, 35, 0)
	p.Path(7, 8).Stand(moonGate, 0, 2.5, 0)
	square.Line(banner, 0.8, 12).Put(stage.Heart, 9, -6)
}

// layTeaGarden holds the joining puzzle, and loops back by a bridge.
func layTeaGarden(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, -90, 0)
	way.Stairs(6, 7, 1.5)
	garden := join.Lay(way, "tea-garden", 2)
	p.Scenery(teaPavilion, garden.Spot(0, 15.5), 1)
	way.Leave(garden, -100, 0).Area("tea-terrace")
	way.Path(6, 6).Looks(redBridge)
	way.Round(9).Put(stage.MissionItem, 2, 1)
	way.Join(square, 6).Looks(redBridge)
	return way
}

// layTemple holds a wall of doors, with the temple behind it.
func layTemple(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, -22, 0)
	way.Stairs(7, 8, 2.5)
	doors.Lay(way, "temple-doors", 3)
	way.Area("temple")
	court := way.Path(19, 8)
	court.Stand(temple, 0, 10, 180)
	way.Leave(court, 90, 0).SpringTo(square, 0, 2)
	return way
}

// layDrumCourt holds a fight on a turning floor, and a spring back.
func layDrumCourt(p *stage.Plan, square *stage.Floor) *stage.Plan {
	way := p.Branch(square, 105, 0)
	way.Path(7, 4).Looks(redBridge)
	court := fight.Carousel(way, "drum-court", pottedBlossom,
		fight.Ring(stage.Crawler, stage.Crawler, stage.Crawler, stage.Blot),
		fight.Line(stage.Charger, stage.Charger).And(fight.Perched(stage.Spitter)),
		fight.Pincer(stage.Blot, stage.Blot).And(fight.Wave{stage.Mite}))
	way.Leave(court, 80, 0).Area("drum-tower")
	way.Stairs(6, 5, 1.5)
	way.Leave(way.Round(9), 90, 0).SpringTo(square, 2, 0)
	return way
}
