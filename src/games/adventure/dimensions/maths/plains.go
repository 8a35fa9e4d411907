package maths

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/stones"
	"compuclick/src/games/adventure/tasks/toy"
)

// layOrigin looks over the plains to the compasses.
func layOrigin(p *stage.Plan) {
	p.Area("origin")
	p.Hint("adventure.hint.solids")
	origin := p.Round(15)
	origin.Stand(crayon, -6.7, 1.4, 0).Stand(crayon, 4.6, 5, 0)
	gadgets.Stack(origin, 4, 1.6, 2).Looks(numberBlocks...)
	gadgets.Flock(origin, -3, 2.5, gadgets.Numbers)
	standOnKnoll(p, windmill, origin.Spot(-14, 16).Moved(0, -3.6, 0).Turned(150))
	p.Scenery(liveChart, origin.Spot(17, 20).Moved(0, -3, 0).Turned(25), 1)
	p.Leave(origin, -9, 0)
}

// laySineHills rolls down in waves.
func laySineHills(p *stage.Plan) {
	const width = 9
	p.Area("sine-hills")
	p.Ramp(width, 9, -3.4).Line(crayon, 0.5, 5)
	p.Path(width, 3)
	p.Ramp(width, 5, 1)
	crest := p.Path(width, 4).Put(stage.MissionItem, -2.6, 0).Stand(sapling, 3.9, 0, 0)
	gadgets.Crate(crest, 2, 0).Looks(numberBlocks[1])
	p.Ramp(width, 6, -2.4)
}

// layOrchard brings in the Splitter alone, among trees that branch in twos.
func layOrchard(p *stage.Plan) {
	p.Area("orchard")
	p.Hint("adventure.hint.splitter")
	p.Path(9, 3).Stand(protractorArch, 0, -1, 0)
	orchard := p.Round(20).Looks(mintPaper)
	fight.On(p, orchard, fight.Wave{stage.Splitter}, fight.Line(stage.Splitter, stage.Splitter), fight.Ambush(stage.Splitter, stage.Splitter)).
		Cover(sapling, -8, 3).Cover(sapling, 6, 6).Cover(sapling, 8.4, -1).Barrel(0, 3)
	p.Leave(orchard, -40, 0)
}

// layBarChart crosses a ruler and climbs a chart. A rubber throws him to the bar that is off the scale.
func layBarChart(p *stage.Plan) {
	p.Area("bar-chart")
	gadgets.Screen(p.Path(6.5, 11).Looks(ruler), 5.5, 6, "maths.heckle.plains").Hanging(2)
	foot := p.Bend(11, 18, 30, 0)
	for value := 1; value <= 4; value++ {
		layBar(p, value)
	}
	p.Gap(0, 0, 0.3)

	const height = 3.6
	up := p.Branch(foot, -90, 0).Hidden()
	top := foot.Spot(-9.5, 1).Moved(0, height, 0)
	tall := up.Apart(space.Slab(top, 6.5, 6.5, top.At[1]-gridLevel)).Looks(barOf(model.Violet, 9)).Put(stage.Secret, 0, 0.5)
	gadgets.Bouncer(foot, -3.4, -2.5, rubber).To(p, tall, 0, -1.5)
	up.Leave(tall, 90, 0).Drop(foot)
	p.Scenery(barScale, top, 1)
}

// layFirstStones shows the number stones, and ends the plains with a wall of doors.
func layFirstStones(p *stage.Plan) {
	p.Area("number-line")
	p.Path(7, 7).Looks(ruler).Put(stage.Heart, 2, 0)
	stones.Lay(p, "first-stones", toy.Shown, 3, 65, 65)
	p.Area("protractor")
	p.Bend(8, 14, 48, -1).Looks(protractor)
	room := doors.Lay(p, "plains-gate", 3, doors.Battlements)
	room.Stand(sapling, -8.6, 1, 0).Stand(sapling, 8.6, 1, 0)
}
