package social

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/tram"
)

// layBanyanWalk winds up through the trees, to the football pitch.
func layBanyanWalk(p *stage.Plan) {
	p.Area("banyan-walk")
	first := p.Bend(9, 16, -60, 1.5).WithBugs(stage.Crawler, stage.Bee, stage.Crawler).Put(stage.MissionItem, 3, 3)
	second := p.Bend(9, 16, 55, 1.5).WithBugs(stage.Smog, stage.Mite)
	first.Line(azalea, 0.9, 5)
	second.Line(azalea, 0.9, 5).Stand(bench, 3.4, 0, -90)
	gadgets.Flock(first, 0, -2, gadgets.Butterflies)
	gadgets.Screen(second, -3.6, 3, "social.heckle.park")

	field := p.Path(20, 18).Looks(pitch).Put(stage.Heart, 3, 7)
	gadgets.Ball(field, -4, -4).Looks(gadgets.BallOf(white, navy, white, navy, white, navy)).Goal(-6, 5.5)
	gadgets.Bystander(field, 5, -2, model.Schoolchild)
	gadgets.Bouncer(field, 7.4, -6, gadgets.Mushroom).WithBits(5)
	field.Stand(swing, 7, 7, 200)
	standFamily(field, -8.8, -3)
	p.Bend(7, 12, -30, 0)
}

// layPlayground is a fight on a roundabout, and then the gate of the upper garden.
func layPlayground(p *stage.Plan) {
	fight.Carousel(p, "playground", teaTable,
		fight.Ring(stage.Smog, stage.Crawler, stage.Smog, stage.Crawler, stage.Splitter),
		fight.Line(stage.Charger, stage.Shellback, stage.Charger).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Pincer(stage.Bee, stage.Bee).And(fight.Wave{stage.Smog, stage.Mite}),
		fight.Ambush(stage.Splitter, stage.Splitter).And(fight.Line(stage.Smog, stage.Smog)),
		fight.Ring(stage.Shellback, stage.Smog, stage.Charger, stage.Smog, stage.Shellback)).Looks(playMat)
	gate := doors.Lay(p, "garden-gate", 3, doors.Eaves(ferryGreen, yellow)).Looks(terrace)
	gate.Stand(azalea, -8.4, 3, 0).Stand(azalea, 8.4, 3, 0)
}

// laySummit has the last fight, and a balcony with the whole harbour below it.
func laySummit(p *stage.Plan) {
	p.Area("summit-steps")
	foot := p.Path(8, 7).Looks(terrace).Put(stage.Bit, 0, -1.5).Put(stage.Bit, 0, 1.5).Stand(azalea, -3.2, 2.6, 0).Stand(azalea, 3.2, 2.6, 0)
	gadgets.Flock(foot, 0, 1, pigeons)
	p.Scenery(bauhinia, foot.Spot(-8, 4), 1)
	p.Scenery(banyan, foot.Spot(8, 9).Moved(0, 0.5, 0), 1)
	p.Scenery(bauhinia, foot.Spot(5, 18).Moved(0, 2.5, 0), 1)
	steps := p.Bend(8, 14, -45, summitLevel-p.At[1]).Looks(terrace).Put(stage.Heart, 2, 0).Line(streetLamp, 0.5, 6)
	steps.IsStairs = true

	p.Area("summit")
	p.Path(7, 3).Looks(terrace)
	top := p.Round(25).Looks(terrace)
	fight.On(p, top,
		fight.Line(stage.Smog, stage.Smog, stage.Smog, stage.Smog),
		fight.Pincer(stage.Charger, stage.Charger).And(fight.Perched(stage.Spitter, stage.Spitter)).And(fight.Wave{stage.Smog}),
		fight.Ambush(stage.Splitter, stage.Splitter).And(fight.Line(stage.Shellback, stage.Bee)),
		fight.Line(stage.Shellback, stage.Shellback, stage.Shellback).And(fight.Wave{stage.Smog, stage.Smog}),
		fight.Ring(stage.Smog, stage.Splitter, stage.Smog, stage.Blot, stage.Smog).And(fight.Wave{stage.Mite})).
		Cover(palm, -9, -3).Cover(palm, 9, -3).Post(-2, 10).Post(8, 6).Barrel(-3, 2).Barrel(3, -2).Bumper(0, 5)

	p.Leave(top, -48, 0).Area("harbour-view")
	p.Path(7, 4).Looks(terrace).Put(stage.Bit, 0, 0)
	view := p.Round(15).Looks(terrace).Put(stage.MissionItem, 0, 4.5).BitRing(0, 0, 2.6, 6).Stand(telescope, -3.6, 5.6, -20).Stand(telescope, 3, 6, 0)
	gadgets.Seal(view, -4.8, -2.4, sim.Spark).Turned(90)
	standFamily(view, -5.8, 2.6)
	p.Scenery(pavilion, view.Spot(-11.5, 2), 1)
	p.Leave(view, 85, 0)
	gadgets.Crate(p.Path(7, 5).Looks(terrace), 2.4, 0).Looks(fruitBox).Holding(gadgets.Energy)
}

// summitLevel is as far above the piers as the last tram falls.
const summitLevel = pierLevel + 3*tram.DownhillFall
