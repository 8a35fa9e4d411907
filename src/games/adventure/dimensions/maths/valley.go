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

// layDescent slides down a ruler into the valley, and hops over dice. Smaller dice lead to a secret.
func layDescent(p *stage.Plan) {
	p.Area("descent")
	p.Path(8, 4).Stand(solidArch, 0, 2, 0)
	gadgets.Boost(p.Ramp(7, 18, -7).Looks(ruler), 0, -6)
	foot := p.Path(11, 11).BitRing(0, 0, 3, 6).WithBugs(stage.Shellback).Line(smallSolid, 0.8, 5.5)
	p.Hint("maths.hint.shellback")
	p.Scenery(diceRun, foot.Spot(-10, 4).Turned(70), 1)

	p.Area("dice")
	layDie(p, 0, -0.8, 6, model.Red, 1)
	fork := layDie(p, 2, -0.8, 6, model.Blue, 6)
	layDie(p, -2, 0, 6, teal, 1).Put(stage.MissionItem, -1.8, 0)
	p.Gap(0, 0, 1.7)

	aside := p.Branch(fork, 90, 0).Hidden()
	layDie(aside, 0, -0.5, 4, model.Pink, 1).Put(stage.Bit, 0, 0)
	layDie(aside, -1.5, -0.5, 4, model.Violet, 6).Put(stage.Secret, 0, 0)
}

// layDicePit is a fight with Shellbacks, alone and then in company.
func layDicePit(p *stage.Plan) {
	pit := fight.Pit(p, "dice-pit", bigDie,
		fight.Line(stage.Shellback, stage.Shellback),
		fight.Ambush(stage.Splitter, stage.Splitter).And(fight.Line(stage.Shellback, stage.Crawler)),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Charger, stage.Shellback, stage.Charger)),
		fight.Pincer(stage.Shellback, stage.Shellback).And(fight.Ambush(stage.Splitter, stage.Mite, stage.Splitter)))
	pit.Looks(baize).Put(stage.Bit, 0, 12.5)
	p.Scenery(floatingDie, pit.Spot(-14, 16).Moved(0, 7, 0), 1)
}

// layPies crosses three pie charts that turn against each other.
func layPies(p *stage.Plan) {
	p.Area("pies")
	shore := p.Bend(8, 12, -40, 0).Put(stage.Heart, 2, 0)
	for i, spin := range [...]space.Angle{0.35, -0.4, 0.45} {
		pie := layPie(p, 0, 0.3, 8.5, spin)
		shore.PutAt(stage.Bit, pie.At)
		p.Leave(pie, [...]float32{-25, 20, -15}[i], 0)
	}
	p.Gap(0, 0, 1.5)
}

// layValleyStones grows the stones, which climb out of the valley's end in a hairpin.
func layValleyStones(p *stage.Plan) {
	p.Area("tank-side")
	side := p.Path(9, 9).Line(smallSolid, 0.7, 9)
	gadgets.Crate(side, 2.2, -1.5).Looks(numberBlocks[0]).Holding(gadgets.Heart)
	stones.Lay(p, "valley-stones", toy.Grown, 3, -75, -70)
}

// layBlinkingTiles crosses tiles that come and go.
func layBlinkingTiles(p *stage.Plan) {
	p.Area("blinking-tiles")
	p.Hint("adventure.hint.blink")
	gadgets.Screen(p.Path(8, 5).Put(stage.Bit, 0, 1), -5.5, 8, "maths.heckle.valley").Hanging(2)
	p.Gap(0, 0, 1.5).Path(7, 5).Blinking()
	rest := layDie(p, 1.5, 0, 7, model.Violet, 4).Put(stage.MissionItem, 2, 0)
	p.Gap(-1.5, 0, 1.5).Path(7, 5).Blinking()
	p.Gap(0, 0, 1.5).Path(8, 4).Put(stage.Heart, 2, 0).Put(stage.Bit, 0, 0)
	p.Scenery(diceRun, rest.Spot(11, 4).Turned(-70), 1)
}

// layCubeHall is a fight on a tangram, and then the valley's gate.
func layCubeHall(p *stage.Plan) {
	fight.Pillars(p, "tangram", totem,
		fight.Ambush(stage.Splitter, stage.Charger, stage.Splitter, stage.Charger),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Shellback, stage.Shellback)),
		fight.Ring(stage.Bee, stage.Splitter, stage.Bee, stage.Splitter, stage.Blot),
		fight.Ring(stage.Shellback, stage.Splitter, stage.Shellback, stage.Splitter).And(fight.Perched(stage.Spitter)),
	).Looks(tangram).Put(stage.Bit, 0, -14).Put(stage.Bit, 0, -11)
	room := doors.Lay(p, "valley-gate", 4, doors.Gables(glazes...))
	room.Stand(totem, -11.3, 1, 0).Stand(totem, 11.3, 1, 0)
}
