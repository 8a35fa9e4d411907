package english

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
)

// layToyBox looks across the playroom to the lamp. A xylophone slides down from it.
func layToyBox(p *room) {
	p.Area("toy-box")
	lid := p.Round(14).Looks(quilt)
	lid.Stand(crayon, -6, 2.4, 0).Stand(crayon, -6.4, 0.9, 0).Stand(spinningTop, 5.4, 2.6, 0)
	gadgets.Crate(lid, -3.6, 3.2).Looks(blockCrates("A")[0]).Turned(20)
	slide := p.Ramp(8, 28, -10).Looks(xylophone)
	gadgets.Boost(slide, 0, -9)
	p.stand(teddy, slide.Spot(27, 34).Facing(lid.At), 0.95)
	p.stand(blockTower, slide.Spot(-17, 8).Turned(25), 1)
	p.stand(stackingRings, slide.Spot(-21, 28), 1)
}

// layCrayonLane is a hopscotch between crayons.
func layCrayonLane(p *room) {
	p.Area("crayon-lane")
	p.Hint("adventure.hint.books")
	lane := p.Path(11, 36).Looks(drawingPaper).Line(crayon, 0.7, 6).Put(stage.MissionItem, -2, 6)
	gadgets.Stack(lane, -3, -8, 2).Looks(blockCrates("ATC")...)
	gadgets.Ball(lane, 2.5, -7).Skittles(2.5, 2)
	gadgets.Flock(lane, 1, 13, gadgets.Letters)
	bend := p.Bend(11, 34, -45, -2).WithBugs(stage.Crawler, stage.Crawler, stage.Crawler)
	bend.Stand(toyBlock, -4, -6, 20).Stand(toyBlock, -4.2, 7, -15).Stand(balloons, 5, -11, 0).Stand(balloons, 5, 11, 0)
	gadgets.Screen(bend, 4.6, 5, "english.heckle.playroom")

	up := p.Branch(bend, 90, 0).Hidden()
	top := up.Apart(space.Slab(bend.Spot(9.4, -2).Moved(0, 3.6, 0), towerBlock, towerBlock, 1)).Looks(blockTop('X', plum))
	p.Scenery(pedestal('X', plum), top.Middle(), towerBlock)
	top.Put(stage.Secret, 0, 0.5)
	gadgets.Bouncer(bend, 3.4, -5, gadgets.Mattress).To(p.Plan, top, 0, -1.5)
	up.Leave(top, -90, 0).Drop(bend)
}

// layBlockHop spells what to do.
func layBlockHop(p *room) {
	const size = 7
	p.Area("block-hop")
	p.Path(8, 4)
	for i, letter := range "HOP" {
		color := [...]draw.Color{cherry, mint, tangerine}[i]
		top := p.Gap(float32(i%2*2-1), 0.5, 1.6).Path(size, size).Looks(blockTop(letter, color))
		p.Scenery(pedestal(letter, color), top.Middle(), size)
	}
	p.Gap(1, 0, 1.6).Path(8, 6).Put(stage.Heart, 2, 0)
}

// layTrainSet brings in the Misspelling Bees, inside a toy railway.
func layTrainSet(p *room) {
	p.Area("train-set")
	p.Hint("adventure.hint.bee")
	p.Path(7, 4)
	lawn := p.Round(26).Looks(playLawn)
	fight.On(p.Plan, lawn,
		fight.Line(stage.Bee, stage.Bee, stage.Bee),
		fight.Pincer(stage.Bee, stage.Bee).And(fight.Ambush(stage.Crawler, stage.Crawler, stage.Crawler)),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Bee, stage.Bee)),
		fight.Ring(stage.Splitter, stage.Bee, stage.Splitter, stage.Bee, stage.Crawler),
		fight.Line(stage.Charger, stage.Charger).And(fight.Pincer(stage.Bee, stage.Bee))).
		Cover(toyBlock, -8.5, -3).Cover(toyBlock, 8.5, -1).Post(-3, 10).Post(7, 7.5).Bumper(-3.5, 2).Bumper(3.5, 3).Barrel(0, 6)
	p.Scenery(railway, lawn.Middle().Turned(68), 1)
	p.Leave(lawn, -45, 0)
}

// layStation is a ferry, and a wall of doors.
func layStation(p *room) {
	p.Area("station")
	platform := p.Path(8, 10).Looks(quilt).Stand(crayon, -3.4, 4, 0).Stand(crayon, 3.4, 4, 0)
	gadgets.Crate(platform, 2.5, 1).Looks(blockCrates("E")[0]).Holding(gadgets.Energy)
	truck := p.Gap(0, 0, 0.5).Ferry(6, 6, 0, 0, 4)
	platform.PutAt(stage.Bit, truck.Place(0, 3))
	p.Gap(0, 0, 0.5).Path(8, 6).Looks(quilt).Put(stage.Bit, 0, -1).Put(stage.Bit, 0, 1)
	gate := doors.Lay(p.Plan, "block-gate", 3, doors.Battlements)
	gate.Stand(toyBlock, -8, 1, 10).Stand(toyBlock, 8, 1, -10).Stand(balloons, -8.8, -2, 0).Stand(balloons, 8.8, -2, 0)
}

// layFirstFlight shows the plane, between towers of toys.
func layFirstFlight(p *room) {
	p.Area("runway")
	runway := p.Path(10, 22).Looks(quilt).WithBugs(stage.Bee, stage.Crawler, stage.Bee)
	runway.Stand(spinningTop, -3.6, -3, 0).Stand(toyBlock, 3.6, 2, 15)
	gadgets.Flock(runway, 0, 8, gadgets.Letters)
	launch, _ := p.fly("first-flight", toy.Shown, -50, -60)
	launch.Stand(crayon, -4.4, 0, 0).Stand(crayon, 4.4, 0, 0).Stand(crayon, -4.4, 4, 0).Stand(crayon, 4.4, 4, 0)
}
