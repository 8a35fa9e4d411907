package social

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/mesh"
)

// layMarket runs between tenements, under their signboards.
func layMarket(p *stage.Plan) {
	const width, houses = 12, 4
	p.Area("market")
	street := p.Path(width, houses*houseWidth).Looks(road).Put(stage.MissionItem, 4.4, 11)
	corner := p.Bend(width, 36, -25, 0).Looks(road).WithBugs(stage.Crawler, stage.Smog, stage.Crawler)
	for i, left := range [houses]*stage.Prop{tenement, lowShop, lowShop, tenement} {
		along := (float32(i) - (houses-1)/2.0) * houseWidth
		standHouse(street, left, -1, along)
		standHouse(street, tenement, 1, along)
	}
	for _, along := range [...]float32{-3.6, 3.6} {
		standHouse(corner, tenement, -1, along*1.1)
		standHouse(corner, tenement, 1, along)
	}
	street.Stand(signboard, -6, -10, 90).Stand(signboard, 6, -3, -90).Stand(signboard, 6, 6, -90).Stand(signboard, -6, 11, 90)
	corner.Stand(signboard, 6, -2, -90).Stand(signboard, -6, 4, 90).Stand(taxi, 4.4, 3, 180)
	street.Stand(stall, 4.2, -8, -90).Stand(stall, 4.2, 1, -90).Stand(stall, -4.2, 7, 90)
	standFamily(street, -4.6, -10)
	standFamily(corner, -4.6, -3)
	gadgets.Bystander(street, 3, 6, model.Citizens[1])
	gadgets.Crate(street, 3.8, -4).Looks(fruitBox).Turned(15)
	gadgets.Flock(street, 0, -4, pigeons)

	up := p.Branch(street, -90, 0).Hidden()
	top := street.Spot(-(width+houseDepth)/2, 0).Moved(0, shopHeight+storey+0.1, 0)
	roof := up.Apart(space.Slab(top, houseDepth, 2*houseWidth-1.6, 0.6)).Looks(shopRoof)
	roof.Put(stage.Secret, 1.4, 4).Put(stage.Bit, 1.4, 0).Put(stage.Bit, 1.4, 1.8)
	gadgets.Bouncer(street, -3, -4.5, gadgets.Awning).To(p, roof, 0, -2)
	up.Leave(roof, 90, 0).Drop(street)
}

// standHouse puts a house beside a floor, facing it. side is −1 for the left and 1 for the right.
func standHouse(floor *stage.Floor, house *stage.Prop, side, along float32) {
	floor.Stand(house, side*(floor.Width+houseDepth)/2, along, -side*90)
}

// layRooftops climbs the scaffolding, and hops from roof to roof, to a fight among the water tanks.
func layRooftops(p *stage.Plan) {
	p.Area("scaffolding")
	p.Path(8, 3).Looks(scaffold)
	climb := p.Stairs(7, 12, 5).Looks(scaffold)
	p.Scenery(scaffolding, climb.Spot(4, 0).Turned(-90), 1)
	p.Scenery(scaffolding, climb.Spot(-4, 2).Turned(90), 1)
	p.Scenery(tenement, climb.Spot(8.6, 0).Turned(-90), 1)
	p.Bend(7, 10, 35, 1).Looks(scaffold)
	first := p.Path(11, 9).Looks(greenRoof).Stand(washingLine, -4.4, 0, 90).Stand(waterTank, 4.2, 2.8, 0)
	gadgets.Flock(first, 1, 0, pigeons)
	second := p.Gap(-1, 0.6, 1.8).Path(12, 9).Looks(pinkRoof).Put(stage.MissionItem, -4.2, 2.5).Stand(washingLine, 5, 0, 90)
	gadgets.Bouncer(second, -4, -2, gadgets.AwningOf(teal, white)).WithBits(5)
	third := p.Gap(0, -0.6, 1.8).Path(10, 8).Looks(blueRoof).Put(stage.Heart, 2.4, 1)
	gadgets.Screen(third, -4, 1, "social.heckle.roofs")
	p.Scenery(tenement, first.Spot(9.4, 1).Moved(0, -5, 0).Turned(-90), 1)
	p.Scenery(tenement, second.Spot(10, 1).Moved(0, -3.6, 0).Turned(-90), 1)
	p.Scenery(gulls, second.Spot(-12, 6).Moved(0, 3, 0), 1)
	standFamily(third, 4, -2.4)
	p.Bend(7, 10, -40, 0).Looks(scaffold)

	roof := fight.Terraces(p, "water-tanks", waterTank,
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Smog, stage.Bee, stage.Smog)),
		fight.Ambush(stage.Shellback, stage.Charger, stage.Charger, stage.Shellback),
		fight.Pincer(stage.Smog, stage.Smog).And(fight.Wave{stage.Mite, stage.Splitter}),
		fight.Perched(stage.Spitter, stage.Spitter, stage.Spitter).And(fight.Line(stage.Shellback, stage.Smog)),
		fight.Ring(stage.Splitter, stage.Smog, stage.Charger, stage.Smog, stage.Splitter))
	roof.Looks(greenRoof)
	for i, floor := range p.Here().Floors {
		if floor != roof {
			floor.Looks([...]*stage.Surface{pinkRoof, blueRoof}[i%2])
		}
	}
	mesh.Pair(func(side float32) { p.Scenery(washingLine, roof.Spot(side*15.4, 2).Moved(0, 1.6, 0).Turned(90), 1.2) })
	p.Scenery(tenement, roof.Spot(20, 6).Turned(-90), 1)
	p.Scenery(tenement, roof.Spot(14, 17).Turned(-160), 1)
}
