package maths

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/errand"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/total"
)

// layClock is the open part. Its three spokes, done in any order, open the way at ten o'clock.
func layClock(p *stage.Plan) {
	p.Area("clock")
	p.Hint("maths.hint.clock")
	p.Path(8, 5)
	clock := p.Round(30).Looks(clockFace).Stand(clockHands, 0, 0, 0)
	p.Require(layBalance(p, clock), layClassroom(p, clock), layPieCourt(p, clock))
	p.Leave(clock, -60, 0)
	p.Path(7, 5).Looks(ruler).Stand(protractorArch, 0, 1, 0)

	clock.Line(crayon, 0.7, 7.5).BitRing(0, 0, 12.8, 24).BitRing(0, 0, 6, 9).Put(stage.Heart, 11, 7)
	gadgets.Ball(clock, 4, -8).Looks(beachBall).Skittles(6.5, -1.5)
	gadgets.Friend(clock, -4.5, -3, gadgets.Citizen(model.Citizens[2]), "maths.neighbour.professor", "maths.neighbour.clock").
		After("classroom", "maths.neighbour.counted")
}

// layBalance holds the puzzle. Beyond it are a seal and a spring back.
func layBalance(p *stage.Plan, clock *stage.Floor) *stage.Plan {
	way := p.Branch(clock, -120, 0)
	way.Ramp(6, 4.5, 1).Looks(ruler)
	court := total.Lay(way, "balance", 2).Looks(lilacTiles)
	way.Leave(court, -85, 0).Area("balance-lawn")
	lawn := way.Gap(0, 0, 1.4).Round(12).Looks(mintPaper).Put(stage.Bit, 0, -4).Put(stage.Bit, -2, -1)
	gadgets.Seal(lawn, 2.4, 2.6, sim.Kindness).Turned(210)
	way.Leave(lawn, -75, 0).SpringTo(clock, -2, -6)
	return way
}

// layClassroom is where the Professor's numbers have run off. It loops back by a ruler.
func layClassroom(p *stage.Plan, clock *stage.Floor) *stage.Plan {
	way := p.Branch(clock, 15, 0)
	way.Ramp(6, 5, 1).Looks(ruler).Put(stage.Bit, 0, -2).Put(stage.Bit, 0, 1)
	way.Area("classroom")
	lawn := way.Round(21).Looks(mintPaper).BitRing(0, 0, 8.8, 14).BitRing(0, 0, 5, 10).Put(stage.Bit, 0, 0)
	errand.Herd(way, lawn, -3.5, -4.5, gadgets.Professor, errand.Numbers).Saying("maths.professor.want", "maths.professor.thanks")
	standOnKnoll(p, blackboard, lawn.Spot(0, 14.5).Moved(0, -0.5, 0).Turned(180))
	way.Leave(lawn, 110, 0).Area("playground")
	way.Path(6, 4).Looks(ruler)
	yard := way.Round(12).Put(stage.MissionItem, 0, 0)
	gadgets.Gong(yard, -3.4, 2).Looks(gadgets.Bell).Turned(-50)
	way.Join(clock, 6).Looks(ruler)
	return way
}

// layPieCourt is a fight on a turning pie.
func layPieCourt(p *stage.Plan, clock *stage.Floor) *stage.Plan {
	way := p.Branch(clock, 112, 0)
	way.Path(7, 2).Looks(ruler)
	court := fight.Carousel(way, "pie-court", sapling,
		fight.Ring(stage.Crawler, stage.Splitter, stage.Crawler, stage.Splitter),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Charger, stage.Splitter, stage.Charger)),
		fight.Pincer(stage.Splitter, stage.Splitter).And(fight.Wave{stage.Bee, stage.Bee}),
		fight.Ring(stage.Splitter, stage.Charger, stage.Splitter, stage.Blot, stage.Splitter))
	court.Looks(pieCourt).Put(stage.Bit, 0, -13)
	way.Leave(court, 65, 0).Area("pie-crust")
	crust := way.Gap(0, 0.6, 1.4).Round(11).Put(stage.Bit, 0, -4).Put(stage.Heart, -2, 0)
	gadgets.Crate(crust, -1, 3.4).Looks(numberBlocks[2]).Holding(gadgets.Energy)
	way.Leave(crust, 85, 0).SpringTo(clock, 2, -6)
	return way
}
