package english

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/spell"
)

// layCastle is the open part: a pop-up book, whose castle stands up as Martin comes. Three tasks open its side gate.
func layCastle(p *room) {
	p.Area("pop-up-book")
	p.Hint("english.hint.castle")
	p.Path(wayWidth, 12).Looks(bookmark)
	page := p.Path(34, 24)
	p.Require(layTypewriter(p, page), layKeep(p, page), layTiltyard(p, page))

	page.Stand(paperKeep, 0, 13.5, 180)
	for _, side := range [...]float32{-1, 1} {
		page.Stand(paperTower, side*16, -10.5, 180).Stand(paperTower, side*16.5, 7, -side*90)
		page.Stand(paperWall, side*10, -11.6, 0).Stand(paperTree, side*7, 8.5, 180).Stand(paperTree, side*15.5, -6, -side*90)
	}
	page.BitRing(0, 0, 6, 10).Put(stage.Heart, 0, 9)
	for _, at := range [...]point{{12.5, 8.5}, {13.5, 6}, {14, 3.5}, {12, 0}, {15, 0}} { // to the side gate
		page.Put(stage.Bit, at[0], at[1])
	}
	gadgets.Friend(page, -3.5, -3, gadgets.Owl, "english.owl.castle").
		After("typewriter", "english.owl.typed").AfterMission("english.owl.thanks")
	gadgets.Ball(page, 5, -7).Goal(11, -6)
	p.Leave(page, 90, 0)
}

// leadOut lays bits toward a way off a task's round floor, which has no trail.
func leadOut(floor *stage.Floor, degrees float32) {
	for _, share := range [...]float32{0.3, 0.45} {
		floor.PutAt(stage.Bit, floor.Middle().Turned(degrees).Place(0, 0, share*floor.Width))
	}
}

// layTypewriter holds the spelling puzzle. Beyond it are a seal and a spring back.
func layTypewriter(p *room, page *stage.Floor) *stage.Plan {
	way := p.Branch(page, -90, 0)
	laidAlong(p, way.Ramp(wayWidth, 8, 1.5), pencilRaft)
	way.Path(wayWidth, 3)
	desk := spell.Lay(way, "typewriter", 2)
	leadOut(desk, -100)
	desk.BitRing(0, -5.5, 2.6, 8).BitRing(-5, -4.5, 1.3, 3) // round where he stands to watch it take off
	way.Leave(desk, -100, 0).Area("pencil-tray")
	way.Path(wayWidth, 5).Looks(ruler)
	tray := way.Round(14).Looks(covers).Put(stage.MissionItem, 0, 0).Stand(pencilPot, 5, -1.5, 0)
	gadgets.Seal(tray, 2.4, 4, sim.Ruler).Turned(200)
	way.Leave(tray, -90, 0).SpringTo(page, -8, -2)
	return way
}

// layKeep holds a wall of four doors. Behind it are a paper dragon, a book and a spring back.
func layKeep(p *room, page *stage.Floor) *stage.Plan {
	way := p.Branch(page, 0, -12.5)
	way.Bend(wayWidth, 20, -20, 1.5).Looks(castleCard)
	way.Path(wayWidth, 3).Looks(castleCard)
	gate := doors.Lay(way, "castle-gate", 4).Looks(castleCard)
	gate.Stand(paperTree, -11, 0, 180).Stand(paperTree, 11, 0, 180)
	way.Area("dragon-garden")
	garden := way.Path(20, 12).Looks(paperLawn).Put(stage.MissionItem, 0, 1).Stand(paperDragon, 0, 5.2, 180)
	garden.Stand(paperTree, -7.5, 4.5, 180).Stand(paperTower, 8, 6, 180)
	gadgets.Gong(garden, -6.5, -1).Looks(gadgets.Bell).Turned(-40)
	way.Leave(garden, 90, -1).SpringTo(page, -4, 2)
	return way
}

// layTiltyard holds a fight on a paper lawn, and a spring back.
func layTiltyard(p *room, page *stage.Floor) *stage.Plan {
	way := p.Branch(page, 0, 12.5)
	way.Bend(wayWidth, 20, 20, 0).Looks(castleCard).Put(stage.Heart, 1.8, 0)
	way.Area("tiltyard")
	way.Path(wayWidth, 4).Looks(castleCard)
	lawn := way.Round(25).Looks(paperLawn)
	fight.On(way, lawn,
		fight.Line(stage.Charger, stage.Charger, stage.Charger, stage.Charger),
		fight.Ring(stage.Splitter, stage.Blot, stage.Splitter, stage.Bee),
		fight.Line(stage.Shellback, stage.Shellback).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Ambush(stage.Mite, stage.Splitter).And(fight.Pincer(stage.Bee, stage.Bee)),
		fight.Pincer(stage.Charger, stage.Charger).And(fight.Ring(stage.Bee, stage.Blot, stage.Bee)),
		fight.Line(stage.Shellback, stage.Splitter, stage.Shellback).And(fight.Ring(stage.Bee, stage.Bee))).
		Cover(paperTree, -8.5, -2).Cover(paperTree, 8, -5).Post(-6, 8).Post(6, 8).Barrel(-3.5, 2).Barrel(3.5, 2).Bumper(0, 6)
	for i, card := range [...]*stage.Prop{paperTower, paperWall, paperTower, paperWall, paperTower} {
		lawn.StandAt(card, lawn.Middle().Turned(float32(i)*26-52).Moved(0, 0, 12.6).Turned(180), 1)
	}
	leadOut(lawn, 115)
	way.Leave(lawn, 115, 0).Area("grandstand")
	way.Stairs(wayWidth, 3, 1).Looks(castleCard)
	way.Path(wayWidth, 3).Looks(castleCard)
	stand := way.Round(7).Looks(castleCard).Put(stage.Bit, 0, -1.5)
	way.Leave(stand, 30, 0).SpringTo(page, 8, 0)
	return way
}
