package social

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/games/adventure/tasks/tram"
)

// layHarbourLine shows the tram, along the sea front: houses to the right, and boats to the left.
func layHarbourLine(p *stage.Plan) {
	route := tram.Lay(p, "harbour-line", toy.Shown, 2, -50, -30, -5)
	dressLine(route, tramway)
	for i, side := range route.Sides {
		switch {
		case isRight(i):
			p.Scenery(tenement, side.Moved(0, 0, -houseDepth/2), 1)
		case i%4 == 0:
			p.Scenery([...]*stage.Prop{sampan, junk, yacht}[i/4%3], onSea(side.Moved(0, 0, -5).Turned(70)), 1)
		}
	}
}

// layHillLine grows the tram: it climbs out of the town, and into the trees.
func layHillLine(p *stage.Plan) {
	const inTown = 12
	route := tram.Lay(p, "hill-line", toy.Grown, 3, -20, -20, -10, -10)
	dressLine(route, hillway)
	for i, side := range route.Sides {
		switch {
		case i < inTown && isRight(i): // set back, since the camera swings wide on these bends
			p.Scenery(tenement, side.Moved(0, 0, -houseDepth), 1)
		case i >= inTown && (isRight(i) || i%4 == 0):
			p.Scenery([...]*stage.Prop{banyan, bauhinia, bauhinia}[i%3], side.Moved(0, -0.6, -1.5), 1.1)
		}
	}
}

// layRunaway twists the tram: it swoops from the summit to the sea.
func layRunaway(p *stage.Plan) {
	route := tram.LayDownhill(p, "runaway", 2, -55, -65, -45)
	dressLine(route, trestle)
	for i, side := range route.Sides {
		switch i % 10 {
		case 2, 7:
			p.Scenery(balloon, side.Moved(0, 1, -7), 1)
		case 4, 9:
			p.Scenery([...]*stage.Prop{junk, yacht}[i/10%2], onSea(side.Moved(0, 0, -8).Turned(60)), 1.2)
		}
	}
}

// isRight reports whether one of a route's Sides is on the right, which is away from the bay.
func isRight(index int) bool { return index%2 == 1 }

// dressLine gives a line its surface, and its stations their lamps and passengers.
func dressLine(route tram.Route, surface *stage.Surface) {
	for _, floor := range route.Near.Area.Floors {
		floor.Looks(surface)
	}
	for _, station := range [...]*stage.Floor{route.Near, route.Far} {
		station.Looks(promenade).Stand(streetLamp, -4, -4, 0).Stand(streetLamp, 4, -4, 0).Stand(bench, 3.8, 0, -90)
		standFamily(station, -3.6, -1)
	}
	gadgets.Bystander(route.Far, 3, 3.5, model.Citizens[len(route.Sides)%len(model.Citizens)])
}

// onSea returns the spot on the water under another.
func onSea(spot space.Spot) space.Spot {
	spot.At[1] = seaLevel
	return spot
}
