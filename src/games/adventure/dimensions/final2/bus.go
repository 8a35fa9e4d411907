package final2

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/tram"
)

const highwayWidth = 10

// layPort looks down the highway to the Core.
func layPort(p *stage.Plan, city *board) {
	p.Area("port")
	p.Hint("adventure.hint.terminals")
	port := p.Round(15).Put(stage.MissionItem, -4.2, 1.5)
	gadgets.Crate(port, 4.2, 1.6).Looks(one).Turned(20)
	gadgets.Crate(port, 5.4, -0.2).Looks(zero)
	city.keepClear(port.At, 16)
	city.stand(orangeTower, port.Spot(-21, 21), 1.2)
	city.stand(violetTower, port.Spot(26, 24), 1.1)
}

// layHighway is the dash and the plunge, between lanes of packets.
func layHighway(p *stage.Plan, city *board) {
	p.Area("highway")
	dash := p.Ramp(highwayWidth, 32, -3).Looks(highway)
	gadgets.Boost(dash, 0, -12)
	gadgets.Boost(dash, 0, 2)
	gadgets.Stack(dash, -3, 11, 2).Looks(one, zero).Holding(gadgets.Energy)
	gadgets.Screen(dash, -7, 4, "final2.heckle.highway").Hanging(2.5)
	gadgets.Flock(dash, 2, 8, digits)
	plunge := p.Ramp(highwayWidth, 26, -11).Looks(highway)
	gadgets.Boost(plunge, 0, -10)
	gadgets.Boost(plunge, 0, 3)
	for _, side := range [...]float32{-1, 1} {
		p.Scenery(packetLane, dash.Spot(side*9.5, 2).Moved(0, -0.5, 0), 1)
		city.keepClear(dash.Place(side*9.5, 0), 3)
	}
	dash.Line(goldDiode, 0.5, 10)
	p.Scenery(jumper, plunge.Spot(0, -2), 1)
	p.Scenery(jumper, plunge.Spot(0, 10), 1)
	layResistor(p).WithBugs(stage.Crawler, stage.Crawler)
}

func layResistor(p *stage.Plan) *stage.Floor {
	deck := p.Path(resistorWidth, resistorLength).Looks(resistorTop)
	p.Scenery(resistor, deck.Middle(), 1)
	return deck
}

// laySocket is the first fight, under the computer's eye.
func laySocket(p *stage.Plan) {
	socket := fight.Pillars(p, "socket", battery,
		fight.Line(stage.Crawler, stage.Charger, stage.Crawler, stage.Charger, stage.Crawler),
		fight.Ambush(stage.Glitch, stage.Glitch, stage.Blot).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Ring(stage.Bee, stage.Splitter, stage.Bee, stage.Splitter),
		fight.Pincer(stage.Shellback, stage.Shellback).And(fight.Wave{stage.Mite, stage.Glitch, stage.Smog})).Looks(chipTop)
	p.Scenery(socketPins, socket.Middle(), 1)
}

// layBusLine is the outer ring, ridden by bus. A secret is on a capacitor by the stop.
func layBusLine(p *stage.Plan, city *board) {
	p.Area("slip-road")
	slip := steer(p, highwayWidth, 14, round, 0).Looks(highway).Put(stage.Heart, -2.5, 0)
	gadgets.Screen(slip, 4.2, 0, "final2.heckle.bus")
	stop := p.Path(highwayWidth, 10).Looks(highway)
	up := p.Branch(stop, -90, 0).Hidden()
	can := up.Apart(space.Disc(stop.Spot(-9.5, 2).Moved(0, 3, 0), 7, stage.FloorThickness)).Looks(canTop).Put(stage.Secret, 0, 0)
	p.Scenery(canBody, can.Middle(), 1)
	gadgets.Bouncer(stop, -3.2, -2, button).To(p, can, 0, -1)
	up.Leave(can, 90, 0).Drop(stop)
	route := tram.Lay(p, "bus-line", toy.Grown, 2, 22, 30, 30)
	route.Near.Stand(busStop, 3.8, 3, 0)
	route.Far.Stand(busStop, -3.8, 0, 0)
	for i, side := range route.Sides {
		if i%3 != 0 {
			continue
		}
		back := side.Moved(0, 0, -5)
		if _, away := city.nearest(back.At); away > 6 {
			city.stand(towers[i%len(towers)], back, 0.9+0.12*float32(i%4))
		}
	}
	for _, yard := range route.Yards {
		p.Scenery(packetLane, yard.Spot(-yard.Width/2-1.6, 0), 0.9)
		p.Scenery(packetLane, yard.Spot(yard.Width/2+1.6, 0).Turned(180), 0.9)
	}
}

// layDepot plunges from the bus to a fight, and turns in to the first wall.
func layDepot(p *stage.Plan, city *board) {
	p.Area("terminus")
	terminus := p.Path(highwayWidth, 9).Looks(highway)
	gadgets.Stack(terminus, 2.4, 1, 2).Looks(zero, one)
	gadgets.Pot(terminus, -3.5, 2).Looks(cell).Holding(gadgets.Heart)
	plunge := p.Ramp(highwayWidth, 18, -7).Looks(highway)
	gadgets.Boost(plunge, 0, -6)
	p.Scenery(jumper, plunge.Spot(0, 4), 1)
	depot := fight.Terraces(p, "depot", battery,
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Charger, stage.Charger, stage.Charger)),
		fight.Ring(stage.Glitch, stage.Blot, stage.Glitch, stage.Blot).And(fight.Wave{stage.Smog}),
		fight.Line(stage.Shellback, stage.Splitter, stage.Shellback).And(fight.Wave{stage.Bee, stage.Bee}),
		fight.Pincer(stage.Charger, stage.Charger).And(fight.Ambush(stage.Mite, stage.Glitch, stage.Glitch)),
		fight.Perched(stage.Spitter, stage.Spitter, stage.Spitter).And(fight.Ring(stage.Shellback, stage.Bee, stage.Splitter)))
	city.flank(depot.Looks(tealBoard), coil, 16, 8, 1.2)
	p.Area("checkpoint")
	bend := steer(p, 8, 14, inward-25, 0).Put(stage.Heart, 2, 0)
	gadgets.Screen(bend, -3.4, -2, "final2.heckle.password")
	doors.Lay(p, "password", 3, doors.Aerials(gold))
}
