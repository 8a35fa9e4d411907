package maths

import (
	"compuclick/src/games/adventure/bosses/calculator"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/stones"
	"compuclick/src/games/adventure/tasks/toy"
	"compuclick/src/mesh"
)

// layBeads zigzags up on beads that slide along their rods.
func layBeads(p *stage.Plan) {
	p.Area("beads")
	p.Hint("maths.hint.beads")
	gadgets.Flock(p.Bend(8, 10, 40, 0).Line(beadLamp, 0.6, 8), 0, 0, gadgets.Numbers)
	first := layBead(p).Put(stage.Bit, 0, -3)
	p.Leave(first, -75, 0)
	second := layBead(p).Put(stage.Bit, 0, -3).Put(stage.MissionItem, -2.8, 0)
	p.Leave(second, 75, 0)
	gadgets.Crate(second, -2.6, 1.8).Looks(numberBlocks[2]).Holding(gadgets.Energy)
	p.Ramp(6.5, 9, 2).Looks(ruler).Put(stage.Heart, 2, 2)
}

// layCountingCourt is a fight between rows of ledges.
func layCountingCourt(p *stage.Plan) {
	court := fight.Terraces(p, "counting-court", beadLamp,
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Splitter, stage.Splitter)),
		fight.Line(stage.Shellback, stage.Charger, stage.Shellback, stage.Charger, stage.Shellback),
		fight.Pincer(stage.Splitter, stage.Splitter).And(fight.Wave{stage.Bee, stage.Bee, stage.Mite}),
		fight.Ring(stage.Splitter, stage.Charger, stage.Splitter, stage.Shellback, stage.Splitter))
	court.Looks(countingBoard)
}

// layNightStones twists the stones, and turns back toward the compasses.
func layNightStones(p *stage.Plan) {
	p.Area("night-walk")
	gadgets.Crate(p.Bend(8, 14, 60, 0).Looks(protractor), 2.4, 0).Looks(numberBlocks[1]).Holding(gadgets.Heart)
	stones.Lay(p, "night-stones", toy.Twisted, 2, 90)
}

// layStarDeck is the last fight, on a star.
func layStarDeck(p *stage.Plan) {
	p.Area("star-deck")
	p.Path(7, 3).Put(stage.Heart, 2, 0)
	deck := p.Round(25).Looks(starChart)
	fight.On(p, deck,
		fight.Ring(stage.Splitter, stage.Bee, stage.Splitter, stage.Bee),
		fight.Line(stage.Shellback, stage.Shellback, stage.Shellback).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Pincer(stage.Charger, stage.Charger).And(fight.Ambush(stage.Splitter, stage.Blot, stage.Splitter)),
		fight.Ring(stage.Shellback, stage.Blot, stage.Shellback, stage.Blot).And(fight.Wave{stage.Mite}),
		fight.Ring(stage.Splitter, stage.Splitter, stage.Splitter, stage.Splitter).And(fight.Perched(stage.Spitter))).
		Cover(beadLamp, -10, -2).Cover(beadLamp, 10, -2).Post(-7.5, 7.5).Post(8.5, 6).Barrel(0, 4).Bumper(-4, 0).Bumper(4, 0)
	p.Leave(deck, -15, 0)
}

// laySummit rides a last bead, and springs up to the Miscalculator, under the compasses.
func laySummit(p *stage.Plan) {
	p.Area("summit")
	foothold := p.Path(7, 4)
	gadgets.Screen(foothold, -6, 7, "maths.heckle.heights").Hanging(2)
	p.Leave(layBead(p).Put(stage.Bit, 0, -3), 10, 0)
	porch := p.Spring(0, 3, 7).Path(10, 12).Put(stage.Heart, -2.5, 2).Line(beadLamp, 0.6, 6)
	p.Branch(porch, -90, -4.1).SpringTo(foothold, 0, 0) // the way back to a missed gem
	gadgets.Crate(porch, 2.5, 2).Looks(numberBlocks[0]).Holding(gadgets.Energy)
	arena := calculator.Lay(p, "calculator", boss.First)
	mesh.Pair(func(side float32) {
		p.Scenery(abacus, arena.Spot(side*(calculator.Width/2+10), 8).Turned(side*50), 1.3)
	})
	// They are side on to the first picture, and open out as he watches.
	const openingTurn = -25
	foot := arena.Spot(22, 56).Moved(0, -1, 0)
	p.Landmark(compasses, foot.Facing(vec{}).Turned(openingTurn), compassHeight)
}
