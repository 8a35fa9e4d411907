package final1

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/bosses/kraken"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/tram"
)

// laySpiral turns off the lid, and winds down round the bin.
func laySpiral(p *stage.Plan, lid *stage.Floor) {
	const width, spout, turnOut = 8, 4, 7
	p.Area("spiral")
	p.Hint("final1.hint.spiral")
	p.Path(width, spout).Stand(downGate, 0, 0, 180)
	p.Bend(width, turnOut, 90+mgl32.RadToDeg(space.YawOf(vec{turnOut, 0, lidRadius + spout})), -2.5)
	radius := space.Apart(p.At, lid.At)
	descend := func(degrees, drop float32) *stage.Floor { return p.Bend(width, radius, degrees, -drop) }
	gap := func() {
		const metres = 1.8
		p.Gap(metres*metres/(2*radius), -0.5, metres).Turn(mgl32.RadToDeg(metres / radius))
	}
	chute := descend(62, 11).Line(diode, 0.5, 11)
	gadgets.Boost(chute, 0, -10)
	p.Scenery(tramLoop, chute.Spot(-24, -18).Moved(0, -14, 0).Turned(90), 0.8)
	landing := descend(30, 2).WithBugs(stage.Smog, stage.Glitch, stage.Mite)
	gadgets.Screen(landing, 5.5, 4, "final1.heckle.spiral").Hanging(2.5)
	gap()
	descend(13, 0).Looks(missingTexture)
	gap()

	p.Area("drain")
	balcony := descend(28, 0).Put(stage.MissionItem, 2.8, 3)
	layShelfSecret(p, balcony)
	gadgets.Boost(descend(55, 10).Line(diode, 0.5, 11), 0, -9)
	p.Bend(width, 14, -85, -4.5).WithBugs(stage.Blot, stage.Crawler, stage.Crawler).Put(stage.Heart, 2, 7)
}

// layShelfSecret hides a disk on a shelf outside the spiral, and stands a mattress below it.
func layShelfSecret(p *stage.Plan, balcony *stage.Floor) {
	up := p.Branch(balcony, -90, 0).Hidden()
	shelf := up.Apart(space.Disc(balcony.Spot(-8.5, 4).Moved(0, 4, 0), 8, 0.6)).Looks(missingTexture)
	shelf.Put(stage.Secret, -1.5, 1.5).Put(stage.Bit, 0, 0)
	gadgets.Bouncer(balcony, -2.4, -3, gadgets.MattressOf(pink)).To(p, shelf, 0, -1)
	up.Leave(shelf, 90, 0).Drop(balcony)
}

// laySump is a fight with the bugs of all four worlds, on a floor that turns as a plughole does.
func laySump(p *stage.Plan) {
	fight.Carousel(p, "sump", capacitor,
		fight.Ring(stage.Blot, stage.Bee, stage.Splitter, stage.Smog),
		fight.Line(stage.Charger, stage.Shellback, stage.Charger).And(fight.Wave{stage.Glitch, stage.Glitch}),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Pincer(stage.Smog, stage.Bee)).And(fight.Wave{stage.Mite}),
		fight.Ambush(stage.Shellback, stage.Shellback).And(fight.Line(stage.Blot, stage.Glitch, stage.Blot)),
		fight.Pincer(stage.Splitter, stage.Splitter).And(fight.Wave{stage.Smog, stage.Bee, stage.Bee}),
		fight.Line(stage.Shellback, stage.Charger, stage.Charger, stage.Shellback).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Ring(stage.Glitch, stage.Glitch, stage.Glitch, stage.Glitch).And(fight.Ambush(stage.Splitter, stage.Blot)))
}

// layLoopLine takes a tram out through the wreck of the harbour city, and back toward the bin.
func layLoopLine(p *stage.Plan) {
	p.Area("tram-stop")
	street := p.Path(9, 26).Looks(tarmac).WithBugs(stage.Crawler, stage.Glitch, stage.Crawler).Line(diode, 0.6, 9)
	gadgets.Ball(street, 1.5, -7).Looks(paperBall).Skittles(2, 1)
	p.Scenery(tramLoop, street.Spot(17, 20).Moved(0, -4, 0).Turned(25), 0.65)
	stop := p.Path(9, 8).Looks(tarmac).Put(stage.Heart, 2.4, -1)
	gadgets.Crate(stop, -2.8, 0).Looks(zipFile).Holding(gadgets.Energy)
	route := tram.Lay(p, "loop-line", toy.Grown, 2, -30, -80, -90)
	route.Near.Looks(tarmac)
	route.Far.Looks(tarmac)
	for _, yard := range route.Yards {
		yard.Looks(tarmac)
	}
	buildings := [...]*stage.Prop{slippedTower, hangingHouse, pixelTree, pixelTree, slippedTower, pixelTree, hangingHouse}
	for i, side := range route.Sides {
		p.Scenery(buildings[i%len(buildings)], side.Moved(0, 0, -3), 1)
	}
}

// layKrakensWay goes down to the sea, with the bin behind the Kraken.
func layKrakensWay(p *stage.Plan) {
	const seaBelowBasin = 0.7
	p.Area("slipway")
	slipway := p.Bend(9, 40, -35, -7).WithBugs(stage.Glitch, stage.Crawler).Line(diode, 0.6, 9)
	gadgets.Screen(slipway, -6, 4, "final1.heckle.slipway").Hanging(2.5)
	gadgets.Crate(slipway, 2.5, -6).Looks(checkedCrate)
	doors.Lay(p, "last-gate", 4, doors.Crest("DELETE?"))

	p.Area("jetty")
	jetty := p.Stairs(9, 12, -4.5).Put(stage.Heart, -2, 3)
	gadgets.Crate(jetty, 2.6, 2).Looks(zipFile).Holding(gadgets.Energy)
	end := kraken.Lay(p, "kraken", boss.Risen)
	p.Stage.Horizon.SeaLevel = end.At[1] - kraken.WaterDepth - seaBelowBasin
}
