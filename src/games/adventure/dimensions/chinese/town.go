package chinese

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/brush"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
)

// layTerrace looks over the town's roofs to the pagoda.
func layTerrace(p *stage.Plan) {
	p.Area("terrace")
	p.Hint("adventure.hint.lanterns")
	terrace := p.Round(15).Put(stage.MissionItem, -5.4, 0.5)
	terrace.Stand(lion, -4.7, 4.9, 160).Stand(lion, 4.7, 4.9, -160)
	gadgets.Crate(terrace, 3.4, 1.6).Turned(20)
	gadgets.Pot(terrace, 4.9, 0.4).Looks(gadgets.Porcelain)
	p.Stairs(8, 14, -5.5)
	porch := p.Path(10, 9)
	porch.Stand(archway, 0, 2, 0)
	gadgets.Flock(porch, 1.5, -1, gadgets.Birds)
	gadgets.Stack(porch, -2.4, 0, 2).Holding(gadgets.Energy)
	p.Scenery(blossomBank, terrace.Spot(-12.5, 3).Moved(0, -1, 0), 1)
	p.Scenery(willowBank, terrace.Spot(13.5, 3).Moved(0, -2.5, 0), 1)
	p.Scenery(koiPond, onRiver(terrace.Spot(14, 18)), 1)
	p.Scenery(junk, onRiver(terrace.Spot(27, 36).Turned(70)), 1)
	p.Scenery(kite, porch.Spot(-14, 6), 1)
}

// layLane runs between shophouses, under strings of lanterns.
func layLane(p *stage.Plan) {
	const width, houses = 11, 4
	p.Area("lane")
	straight := p.Path(width, houses*houseWidth).Looks(street)
	bend := p.Bend(width, 32, -33, 0).Looks(street).WithBugs(stage.Crawler, stage.Crawler, stage.Crawler)
	for i, right := range [houses]*stage.Prop{shophouse, flatHouse, flatHouse, shophouse} {
		along := (float32(i) - (houses-1)/2.0) * houseWidth
		standHouse(straight, shophouse, -1, along)
		standHouse(straight, right, 1, along)
	}
	for i := range 3 {
		standHouse(bend, shophouse, 1, float32(i-1)*bend.Length/3.5)
	}
	standHouse(bend, shophouse, -1, -4)
	standHouse(bend, shophouse, -1, 4)
	straight.Stand(lanternString, 0, -10, 12).Stand(lanternString, 0, 5, -12)
	bend.Stand(lanternString, 0, -4, 8).Stand(lanternString, 0, 4, -8)
	straight.Stand(stall, -4.2, -5, 90).Stand(pottedBlossom, 4.5, -10, 0).Stand(pottedBlossom, -4.5, 6, 0)
	gadgets.Bystander(straight, -3, 2, model.Citizens[0])
	gadgets.Pot(straight, 4.4, 6).Looks(gadgets.Porcelain)
	gadgets.Screen(straight, -2.9, 11, "chinese.heckle.lane")
	layRoofSecret(p, straight)
}

// layRoofSecret hides a disk on the flat roofs, and stands a drum below them.
func layRoofSecret(p *stage.Plan, lane *stage.Floor) {
	up := p.Branch(lane, 90, 0).Hidden()
	top := lane.Spot((lane.Width+houseDepth)/2, 0).Moved(0, houseHeight, 0)
	roof := up.Apart(space.Slab(top, houseDepth, 2*houseWidth-1.6, 0.6)).Looks(roofTiles)
	roof.Put(stage.Secret, -1, 4).Put(stage.Bit, -1, 0).Put(stage.Bit, -1, 1.8)
	gadgets.Bouncer(lane, 2.6, -5, gadgets.Drum).To(p, roof, 0, -2)
	up.Leave(roof, -90, 0).Drop(lane)
}

// standHouse puts a house beside a floor, facing it. side is −1 for the left and 1 for the right.
func standHouse(floor *stage.Floor, house *stage.Prop, side, along float32) {
	floor.Stand(house, side*(floor.Width+houseDepth)/2, along, -side*90)
}

// layMarket brings in the Ink Blots, alone and then in company.
func layMarket(p *stage.Plan) {
	market := fight.Pillars(p, "market", stall,
		fight.Line(stage.Blot, stage.Blot, stage.Blot),
		fight.Ambush(stage.Crawler, stage.Crawler, stage.Crawler).And(fight.Wave{stage.Blot}),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Blot, stage.Blot)),
		fight.Ring(stage.Crawler, stage.Blot, stage.Crawler, stage.Blot, stage.Crawler),
		fight.Pincer(stage.Splitter, stage.Splitter).And(fight.Wave{stage.Blot, stage.Blot, stage.Crawler}))
	p.Hint("adventure.hint.blot")
	for i := range 3 {
		standHouse(market, shophouse, -1, float32(i-1)*houseWidth)
	}
	market.Stand(banner, -5, 12.3, 180).Stand(banner, 5, 12.3, 0)
	market.Stand(pottedBlossom, 12, -4, 0).Stand(pottedBlossom, 12, 4, 0)
}

// layKoiBridge humps over the pond to the town's gate.
func layKoiBridge(p *stage.Plan) {
	const width = 6.5
	p.Area("koi-bridge")
	p.Path(width, 4).Put(stage.Heart, 2, 0)
	p.Stairs(width, 6, 2.2).Looks(redBridge)
	hump := p.Path(width, 5).Looks(redBridge).Put(stage.MissionItem, -2, 0)
	p.Stairs(width, 6, -2.2).Looks(redBridge)
	p.Scenery(koiPond, onRiver(hump.Spot(-10, 5)), 1)
	p.Scenery(koiPond, onRiver(hump.Spot(10, 3)), 1.1)
	gadgets.Pot(p.Bend(width, 12, 30, 0), 2.2, 0)
	room := doors.Lay(p, "town-gate", 3, doors.Eaves(jadeTiles, gold))
	room.Stand(lion, -8.4, 2, 180).Stand(lion, 8.4, 2, 180)
}

// layFirstBrush shows the brush, where nothing can go wrong.
func layFirstBrush(p *stage.Plan) {
	p.Area("quay")
	quay := p.Path(9, 8).Stand(stoneLamp, -3.9, 3.3, 0).Stand(stoneLamp, 3.9, 3.3, 0)
	gadgets.Crate(quay, 2.7, 0).Holding(gadgets.Heart)
	islands := brush.Lay(p, "first-brush", toy.Shown, 3, -15, 15, 25)
	flankIslands(p, islands)
}

// flankIslands puts a giant's brush and scroll beside each of the brush's islands.
func flankIslands(p *stage.Plan, islands []*stage.Floor) {
	for i, island := range islands {
		out := float32(i%2*2-1) * (island.Width/2 + 6)
		p.Scenery(inkBrush, island.Spot(out, 7).Moved(0, -1.5, 0), 1)
		p.Scenery(hangingScroll, island.Spot(-out, 10).Moved(0, 4, 0).Facing(island.At), 1)
	}
}
