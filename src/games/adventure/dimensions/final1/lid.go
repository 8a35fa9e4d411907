package final1

import (
	"compuclick/src/games/adventure/bosses/book"
	"compuclick/src/games/adventure/bosses/calculator"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/errand"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/plane"
	"compuclick/src/games/adventure/tasks/stones"
	"compuclick/src/games/adventure/tasks/toy"
)

// layBinGate climbs a loading bar to a wall of doors.
func layBinGate(p *stage.Plan) {
	p.Area("loading-bar")
	ramp := p.Bend(8, 120, 12, 9).WithBugs(stage.Mite, stage.Glitch).Line(diode, 0.6, 7).Put(stage.Heart, -2, -6)
	gadgets.Boost(ramp, 1.5, -6)
	doors.Lay(p, "bin-gate", 3, doors.Crest("RESTORE"))
}

// layLid is the open part. Its three tasks, done in any order, open the way down.
func layLid(p *stage.Plan) *stage.Floor {
	p.Area("lid")
	p.Hint("final1.hint.lid")
	p.Stairs(8, 8, 3.5)
	p.Path(8, 4)
	lid := p.Round(2 * lidRadius).Looks(lidMetal)
	p.Require(layBooksWing(p, lid), layLostAndFound(p, lid), layCalculatorsWing(p, lid))
	p.Leave(lid, 105, 0)

	lid.BitRing(0, 0, 14, 10).Put(stage.Heart, -9, -9).Put(stage.Heart, 15.5, 3)
	for _, degrees := range [...]float32{-125, -51, 14, 80, 145} {
		lid.StandAt(rubbishHeap, lid.Middle().Turned(degrees).Moved(0, 0, lidRadius-1.8).Turned(180), 1)
	}
	gadgets.Ball(lid, 4, -11).Looks(paperBall)
	gadgets.Stack(lid, 4, 12, 2).Looks(zipFile, checkedCrate).Holding(gadgets.Energy)
	gadgets.Friend(lid, -4, -9, gadgets.LostFile, "final1.file.hello", "final1.file.drafts", "final1.file.name").
		After("lost-and-found", "final1.file.found").AfterMission("final1.file.crystals")
	return lid
}

// layBooksWing flies a plane past falling books to the Book. A spring leads back.
func layBooksWing(p *stage.Plan, lid *stage.Floor) *stage.Plan {
	way := p.Branch(lid, -78, 0)
	way.Area("torn-pages")
	way.Path(8, 9).Looks(tornPage).Stand(bookGate, 0, 2, 180)
	launch, landing := plane.Lay(way, "crumpled-plane", toy.Grown, 2, 55, 90)
	launch.Looks(tornPage)
	landing.Looks(tornPage)
	p.Scenery(bookfall, launch.Spot(-12, 50).Moved(0, -6, 0).Facing(launch.At), 1.2)
	p.Scenery(bookfall, landing.Spot(-26, 0).Moved(0, -8, 0).Facing(landing.Place(0, -40)), 1.2)

	way.Area("margin")
	margin := way.Bend(9, 16, 85, 0).Looks(tornPage).WithBugs(stage.Bee, stage.Glitch, stage.Bee)
	margin.Put(stage.MissionItem, -3, 0).Put(stage.Heart, 2, 6).Put(stage.Bit, 0, 8.5).Put(stage.Bit, 0, 11).Stand(bookPile, -3.6, -7, 20).Stand(bookPile, -3.6, 6, 70)
	gadgets.Crate(margin, 2.6, -3).Looks(gadgets.BlockOf("?", blue)).Holding(gadgets.Energy)
	p.Scenery(slicedPencil, margin.Spot(-11, 2).Moved(0, -4, 0), 0.8)
	p.Scenery(letterBlocks, margin.Spot(-9, -8).Turned(160), 1)
	book.Lay(way, "book", boss.Risen)

	way.Area("last-page")
	end := way.Path(8, 8).Looks(tornPage).Put(stage.Heart, 2, -1)
	way.Leave(end, 0, 0).SpringTo(lid, 0, 5)
	return way
}

// layLostAndFound is where the Lost File's drafts run wild. Behind it are a sealed disk and a spring back.
func layLostAndFound(p *stage.Plan, lid *stage.Floor) *stage.Plan {
	way := p.Branch(lid, -25, 0)
	way.Area("lost-and-found")
	way.Stairs(7, 7, 1.5).Stand(folderGate, 0, -1, 180).Put(stage.Bit, 0, 0)
	yard := way.Round(22).Looks(manila).BitRing(0, 0, 7.5, 9).BitRing(0, 0, 3.5, 4)
	errand.Herd(way, yard, -3, -1, gadgets.LostFile, drafts).Saying("final1.file.want", "final1.file.thanks")

	way.Leave(yard, -30, 0).Area("archive")
	archive := way.Gap(0, 0.6, 1.4).Round(13).Looks(manila).Stand(folder, 1.5, 5.2, 190).Put(stage.Bit, 0, -5)
	gadgets.Seal(archive, -3, 2.5, sim.Spark).Turned(150)
	way.Leave(archive, 100, 0).SpringTo(lid, -3, 3)
	return way
}

// layCalculatorsWing hops over two tanks and fights its way to the Miscalculator. A spring leads back.
func layCalculatorsWing(p *stage.Plan, lid *stage.Floor) *stage.Plan {
	way := p.Branch(lid, 52, 0)
	way.Area("squared-paper")
	way.Path(8, 15).Looks(graphPaper).Stand(sumGate, 0, -5.5, 180)
	for _, perch := range stones.Lay(way, "wrong-numbers", toy.Grown, 2, 30, 50) {
		perch.Looks(graphPaper)
	}
	hall := fight.Pillars(way, "remainder", capacitor,
		fight.Line(stage.Splitter, stage.Glitch, stage.Splitter),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Pincer(stage.Charger, stage.Charger)),
		fight.Ring(stage.Splitter, stage.Bee, stage.Splitter, stage.Bee, stage.Glitch),
		fight.Line(stage.Charger, stage.Glitch, stage.Charger).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Ambush(stage.Shellback, stage.Shellback).And(fight.Wave{stage.Glitch, stage.Glitch})).Looks(graphPaper)
	p.Scenery(wireSolid, hall.Spot(-21, 12).Moved(0, -2, 0), 1)
	p.Scenery(wireSolid, hall.Spot(-8, 34).Moved(0, -2, 0), 1.2)
	p.Scenery(slicedPencil, hall.Spot(14, 36).Moved(0, -3, 0), 1)

	way.Area("decimal-point")
	point := way.Bend(9, 11, 135, 0).Looks(graphPaper).Put(stage.MissionItem, -3, -2).Put(stage.Heart, 2, 8).Put(stage.Bit, 0, 11)
	gadgets.Flock(point, 0, -6, gadgets.Numbers)
	gadgets.Crate(point, -2.8, 4).Looks(gadgets.BlockOf("0", orange)).Holding(gadgets.Energy)
	p.Scenery(numberBlocks, point.Spot(-9, 7).Turned(160), 1.2)
	calculator.Lay(way, "calculator", boss.Risen)

	way.Area("equals")
	end := way.Path(8, 8).Looks(graphPaper).Put(stage.Heart, 2, -1)
	way.Leave(end, 0, 0).SpringTo(lid, 4, -1)
	return way
}
