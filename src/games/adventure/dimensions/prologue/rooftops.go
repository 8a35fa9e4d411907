package prologue

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/gallery"
	"compuclick/src/games/adventure/tasks/lesson"
	"compuclick/src/games/adventure/tasks/toy"
)

var (
	parcel    = gadgets.CrateOf(model.Wood.Mix(model.Yellow, 0.3), model.Red)
	toyBlocks = []*gadgets.CrateLook{gadgets.BlockOf("B", model.Blue), gadgets.BlockOf("C", model.Green), gadgets.BlockOf("A", model.Red)}
)

// putBits lays bits down the middle of a floor, since a lesson's area has no trail.
func putBits(floor *stage.Floor, alongs ...float32) {
	for _, along := range alongs {
		floor.Put(stage.Bit, 0, along)
	}
}

// layHomeRoof teaches walking, with the Tower in view.
func layHomeRoof(p *stage.Plan) {
	p.Area("home-roof")
	p.Hint("adventure.hint.walk")
	lesson.AfterTheView(p, lesson.Walk)
	roof := p.Path(17, 20).Looks(coralRoof)
	putBits(roof, -3.5, -1.5, 0.5, 2.5, 4.5)
	roof.Stand(washingLine, 7.2, 0, 70).Stand(waterTank, 6.4, 7.6, 0).Stand(roofFan, -6.9, 2.5, 0).Stand(solarPanel, -6.3, 7.6, 160)
	roof.Stand(planter, -7.4, -2.5, 90).Stand(planter, 7.4, -5.5, 90)
	gadgets.Flock(roof, 1.5, 3, gadgets.Birds)
	gadgets.Ball(roof, -2.8, -2.5).Skittles(-3.6, 3.5)
	gadgets.Stack(roof, 4.2, 1.5, 2).Looks(toyBlocks...)
	p.Scenery(taxiRank, roof.Spot(24, 32).Moved(0, -1, 0), 1)
	p.Scenery(airBalloon, roof.Spot(17, 42).Moved(0, 5, 0), 1)
}

// layRoofGarden teaches looking round, with things on every side to see.
func layRoofGarden(p *stage.Plan) {
	p.Area("roof-garden")
	p.Hint("adventure.hint.look")
	lesson.On(p, lesson.Look)
	putBits(p.Path(7, 4).Looks(decking), 0)
	garden := p.Round(18).Looks(gardenRoof).BitRing(0, 0, 4, 8).Put(stage.Bit, 0, 7)
	garden.Stand(parasol, 5.4, 4.6, 0).Stand(sunflowers, -5.2, 5.8, 160).Stand(sunflowers, 6, -5, 200).Stand(planter, -6, -5, 50)
	gadgets.Flock(garden, 3, 2, gadgets.Butterflies)
	gadgets.Bouncer(garden, 6.2, 0, gadgets.Mattress).WithBits(4)
	gadgets.Bystander(garden, -6, 0, model.Citizens[0])
}

// layLedges teaches jumping: a ledge, and two gaps with nets under them.
func layLedges(p *stage.Plan) {
	const width, ledge = 9, 0.8
	p.Area("ledges")
	p.Hint("adventure.hint.jump")
	lesson.On(p, lesson.Jump)
	putBits(p.Path(7, 7).Looks(decking), 0, 2)
	first := p.Gap(0, ledge, 0).Path(width, 8).Looks(mintRoof).Stand(roofFan, 3.3, 0, 0)
	second := layOverNet(p, first).Looks(yellowRoof).Stand(dish, 3.4, 1, 220)
	third := layOverNet(p, second).Looks(pinkRoof).Put(stage.MissionItem, 0, 1.5).Stand(sunflowers, -3.5, 2, 160).Stand(sunflowers, 3.5, 2, 200)
	putBits(first, -2, 0, 2)
	putBits(second, -1, 1)
	putBits(third, -2)
}

// layOverNet lays a roof beyond a gap. A missed jump lands on a net, a hop below both roofs.
func layOverNet(p *stage.Plan, from *stage.Floor) *stage.Floor {
	const gap, depth = 2.2, 1
	middle := p.Moved(0, 0, gap/2)
	from.PutAt(stage.Bit, middle.Place(0, 1.2, 0))
	below := p.Branch(from, 0, 0).Hidden()
	net := below.Apart(space.Slab(middle.Moved(0, -depth, 0), from.Width, gap, 0.3)).Looks(safetyNet)
	roof := p.Gap(0, 0, gap).Path(from.Width, 8)
	below.Leave(net, 0, 0).Drop(roof)
	return roof
}

// laySkyBridge teaches running, downhill and through things that break.
func laySkyBridge(p *stage.Plan) {
	p.Area("sky-bridge")
	p.Hint("adventure.hint.run")
	lesson.On(p, lesson.Run)
	start := p.Path(8, 9).Looks(skyRoad).Stand(gantrySign, 0, 3, 180)
	putBits(start, -1, 1, 3)
	bend := p.Bend(8, 22, 80, -3).Looks(skyRoad).Line(streetLamp, 0.4, 10)
	putBits(bend, -12, -6, -2, 2, 6, 12)
	gadgets.Crate(bend, -2.4, -6).Looks(parcel)
	gadgets.Crate(bend, 2.4, 0).Looks(parcel)
	gadgets.Crate(bend, -2.4, 6).Looks(parcel)
	gadgets.Boost(bend, 0, -10)
	p.Scenery(billboardTower, bend.Spot(-13, -4).Moved(0, -1, 0).Facing(start.At), 1)
}

// layCrateRoof teaches firing, at things that do not fire back. A mattress leads to a secret.
func layCrateRoof(p *stage.Plan) {
	p.Area("crate-roof")
	lesson.On(p, lesson.Fire)
	roof := p.Path(18, 18).Looks(yellowRoof).Stand(roofFan, 7.4, -6.5, 0).Stand(washingLine, 7.8, 3, 90)
	putBits(roof, -7, -2, 3, 7)
	gadgets.Stack(roof, 3.6, 4, 3).Looks(toyBlocks...).Holding(gadgets.Energy)
	gadgets.Stack(roof, -3.2, 5.5, 2).Looks(parcel)

	up := p.Branch(roof, -90, 0).Hidden()
	shed := up.Apart(space.Slab(roof.Spot(-15, -1).Moved(0, 4, 0), 8, 10, stage.FloorThickness)).Looks(pinkRoof)
	shed.Put(stage.Secret, 1.5, 3).Put(stage.Bit, 1, 0.5).Stand(dish, -2.4, 3, 140)
	gadgets.Bouncer(roof, -6.3, -5.5, gadgets.Mattress).To(p, shed, 0, -2)
	up.Leave(shed, 90, -1.5).Drop(roof)
}

// layWaterTanks is the first fight, with Crawlers alone.
func layWaterTanks(p *stage.Plan) {
	const c = stage.Crawler
	roof := fight.Pillars(p, "water-tanks", waterTank,
		fight.Wave{c}, fight.Line(c, c, c), fight.Pincer(c, c).And(fight.Wave{c}), fight.Ambush(c, c, c, c), fight.Line(c, c, c, c, c))
	p.Hint("adventure.hint.fire")
	roof.Looks(mintRoof).Stand(solarPanel, -11.4, 5, 90).Stand(solarPanel, 11.4, 5, -90).Stand(planter, -6, 12, 0).Stand(planter, 6, 12, 0)
}

// layParcelRoof passes the sealed secret, and has the first gallery and the first gate.
func layParcelRoof(p *stage.Plan) {
	p.Area("fire-escape")
	landing := p.Path(7, 8).Looks(decking).Put(stage.Heart, -2, 0)
	balcony := p.Branch(landing, 90, 0).Hidden()
	balcony.Path(6, 3).Looks(decking)
	gadgets.Seal(balcony.Round(9).Looks(gardenRoof), 0, 1.5, sim.Eraser).Turned(180)
	gadgets.Screen(landing, -5.5, 1, "prologue.heckle.roof").Hanging(2)
	gadgets.Pot(p.Bend(7, 14, -70, -2).Looks(decking), -2.4, 0)
	p.Path(7, 4).Looks(decking)
	gallery.Lay(p, "parcel-roof", toy.Shown, 3).Looks(coralRoof)

	p.Area("roof-steps")
	p.Bend(8, 12, 42, -2).Looks(decking) // so that no door is behind a parcel
	gate := doors.Lay(p, "roof-gate", 3, doors.Crest("ABC"))
	p.Hint("adventure.hint.gate")
	gate.Stand(sunflowers, -8.3, 3, 180).Stand(sunflowers, 8.3, 3, 180).Stand(roofFan, -8, -6, 0).Stand(roofFan, 8, -6, 0)
}
