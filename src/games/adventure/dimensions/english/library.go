package english

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
)

// bookcase stacks shelves from the giant's floor, with so many above a spot. Only those by the spot have detail.
func (p *room) bookcase(spot space.Spot, above int) {
	p.Scenery(cornice, spot.Moved(0, float32(above)*shelfHeight, 0), 1)
	for row := above - 1; spot.At[1]+float32(row+1)*shelfHeight > floorLevel; row-- {
		shelf := plainShelf
		if row == 0 {
			shelf = fullShelf
		}
		p.Scenery(shelf, spot.Moved(0, float32(row)*shelfHeight, 0), 1)
	}
	p.taken = append(p.taken, circle{spot.At, shelfWidth / 2})
}

// shelve puts bookcases along a floor, facing it. side is −1 for the left and 1 for the right.
func (p *room) shelve(floor *stage.Floor, side float32, above int, alongs ...float32) {
	for _, along := range alongs {
		p.bookcase(floor.Spot(side*(floor.Width+shelfDepth)/2, along).Turned(-side*90), above)
	}
}

// layBottomShelf is the Owl's door, and the canyon behind it. A secret lies through a gap in the shelves.
func layBottomShelf(p *room) {
	p.Area("bottom-shelf")
	porch := p.Bend(11, 20, -70, 0).Looks(readingRug)
	p.shelve(porch, 1, 2, -7.5, 1.5, 10.5)
	porch.Stand(bookPile, -4.2, -5, 30).Stand(candle, -4.6, 3, 0)
	gadgets.Friend(porch, 2.6, -4, gadgets.Owl, "english.owl.hello", "english.owl.want", "english.owl.spelling")
	canyon := p.Path(11, 29).WithBugs(stage.Mite, stage.Mite).Put(stage.MissionItem, -2.8, 9)
	p.shelve(canyon, -1, 3, -6, 6)
	p.shelve(canyon, 1, 2, -8.5, 8.5)
	canyon.Stand(bookPile, -4, 3, 70).Stand(bookPile, 4, 10, -80).Put(stage.Heart, 2, 12).Put(stage.Bit, 0, 13)
	gadgets.Stack(canyon, 3, -7, 2).Looks(blockCrates("WLO")...)
	p.Scenery(flyingBooks, canyon.Spot(0, 12).Moved(0, 6.5, 0), 1.7)

	gap := p.Branch(canyon, 90, 0).Hidden()
	gap.Path(4.6, 7).Looks(covers).Put(stage.Bit, 0, -2.5).Put(stage.Bit, 0, 0)
	gap.Round(9).Looks(readingRug).Put(stage.Secret, 0, 1).Stand(candle, -2.6, 2.4, 0).Stand(bookPile, 2.4, 2.2, 200)
}

// layBookworms is a fight between two walls of books.
func layBookworms(p *room) {
	court := fight.Terraces(p.Plan, "bookworms", bookPile,
		fight.Ambush(stage.Mite, stage.Mite),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Pincer(stage.Mite, stage.Bee, stage.Bee)),
		fight.Line(stage.Shellback, stage.Charger, stage.Shellback).And(fight.Ambush(stage.Mite)),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Ring(stage.Bee, stage.Splitter, stage.Bee)),
		fight.Line(stage.Charger, stage.Splitter, stage.Charger).And(fight.Pincer(stage.Mite, stage.Bee)))
	p.Hint("english.hint.bookworms")
	court.Put(stage.Bit, 0, -11)
	for _, ledge := range court.Area.Floors[2:] {
		ledge.Looks(covers)
	}
	for _, side := range [...]float32{-1, 1} {
		for _, along := range [...]float32{-6, 6} {
			p.bookcase(court.Spot(side*18, along).Moved(0, 1.6, 0).Turned(-side*90), 2)
		}
	}
}

// layLadder climbs to the next shelf.
func layLadder(p *room) {
	p.Area("ladder")
	p.Path(8, 4)
	laidAlong(p, p.Ramp(wayWidth, 12, 5), ladder)
	shelf := p.Path(9, 20).Looks(covers).WithBugs(stage.Bee, stage.Crawler)
	p.support(shelf, 0.9)
	gadgets.Screen(shelf, -3.8, -3, "english.heckle.shelves")
	gadgets.Crate(shelf, 3, -6).Looks(blockCrates("R")[0])
}

// layGlobe goes round the world, and back over the way that it came by a bookmark.
func layGlobe(p *room) {
	const radius = 13
	p.Area("globe")
	middle := p.Moved(radius, 3.5, 0)
	p.Scenery(globe, middle, 1)
	p.taken = append(p.taken, circle{middle.At, globeRadius})
	p.Bend(7, radius, 90, 3).Looks(gallery)
	p.Bend(7, radius, 90, 3).Looks(gallery).WithBugs(stage.Bee, stage.Bee)
	p.Bend(7, radius, 90, 3).Looks(gallery).Put(stage.MissionItem, -1.8, 6)
	for _, degrees := range [...]float32{20, 52, 84, 116, 148} {
		p.bookcase(middle.Turned(degrees).Moved(0, degrees/30-0.5, radius+9).Turned(180), 2)
	}
	for _, sag := range [...]float32{-1, 0, 1} {
		p.Ramp(wayWidth, 8, sag).Looks(bookmark).Thickness = 0.3
	}
}

// layTopShelf is a wall of doors, and a fight on a revolving bookstand.
func layTopShelf(p *room) {
	gate := doors.Lay(p.Plan, "top-shelf", 3, doors.Gables(rose, teal, plum))
	p.shelve(gate, -1, 1, -5.5, 6.5)
	p.shelve(gate, 1, 1, -5.5, 6.5)
	gate.Stand(candle, -8.4, 2, 0).Stand(candle, 8.4, 2, 0)
	p.Area("bookends")
	p.Path(8, 5).Looks(covers).Put(stage.Heart, 2.5, 0).Put(stage.Bit, 0, 0).Put(stage.Bit, 0, 1.8)
	stand := fight.Carousel(p.Plan, "bookstand", bookPile,
		fight.Ring(stage.Bee, stage.Crawler, stage.Bee, stage.Crawler, stage.Bee),
		fight.Line(stage.Charger, stage.Charger, stage.Charger).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Pincer(stage.Splitter, stage.Splitter).And(fight.Ambush(stage.Mite)),
		fight.Line(stage.Shellback, stage.Shellback).And(fight.Ring(stage.Bee, stage.Bee, stage.Bee)),
		fight.Ring(stage.Charger, stage.Splitter, stage.Charger, stage.Bee)).Looks(readingRug)
	p.support(stand, 1.6)
	p.Scenery(flyingBooks, stand.Spot(0, 0).Moved(0, 7.5, 0), 2*flockScale)
}

// layLongFlight grows the plane. It crosses high over the railway, on its way to the desk.
func layLongFlight(p *room) {
	p.Area("shelf-end")
	p.Path(8, 7).Looks(covers)
	p.fly("long-flight", toy.Grown, -50, 40, 30)
}
