package inferno

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/guide"
	"compuclick/src/games/adventure/tasks/join"
	"compuclick/src/games/adventure/tasks/spell"
	"compuclick/src/games/adventure/tasks/total"
	"compuclick/src/games/adventure/tasks/toy"
)

const (
	crawler, spitter, charger, splitter, blot = stage.Crawler, stage.Spitter, stage.Charger, stage.Splitter, stage.Blot
	bee, smog, glitch, shellback, mite        = stage.Bee, stage.Smog, stage.Glitch, stage.Shellback, stage.Mite
)

// floors lists the floors by their numbers. A checkpoint has an arch, which would hide a question, so
// it asks none. The long rides come early, where the spiral is wide.
func floors() []level {
	line, ring, pincer, ambush, perched := fight.Line, fight.Ring, fight.Pincer, fight.Ambush, fight.Perched
	return []level{
		// The Embers
		1: run("slide", slide),
		2: arena(pit,
			ring(crawler, crawler, crawler, crawler, crawler),
			line(charger, charger).And(perched(spitter, spitter)),
			pincer(crawler, bee, crawler, bee),
			ambush(splitter, blot, blot).And(line(mite))).beside(geysers),
		3: shooting(toy.Grown, 2).on(bricks).beside(kindScreen),
		4: run("hops", hops).with(cube),
		5: run("crates", crateRoom).on(charredPlanks).beside(crane),
		6: painting(toy.Grown, 2).beside(charredPagoda),
		7: arena(fight.Pillars,
			line(blot, blot, blot, blot),
			perched(spitter, spitter).And(pincer(bee, bee, bee)),
			ring(blot, splitter, blot, splitter),
			ambush(shellback, charger, shellback, charger)).on(scorchedPaper).beside(charredPagoda),
		8:  gate(3, "HOT").on(bricks),
		9:  run("ferries", ferries).with(secretLedge).beside(geysers),
		10: driving(toy.Grown).on(meltedRoad).beside(stuckTram),
		11: bells(gadgets.Bell, 6).on(meltedRoad).beside(stuckTram),
		12: flying(toy.Grown, 1).on(scorchedPage).beside(burningBooks),
		13: run("crossroads", crossroads).on(bricks).hinting("inferno.hint.crossroads"),
		14: puzzle("join", join.Lay).aside(-108).on(scorchedPaper).beside(charredPagoda),
		15: run("herd", snowballs).aside(-45).on(ice),
		16: arena(island,
			ring(bee, bee, bee, bee),
			line(charger, crawler, charger, crawler, charger),
			pincer(smog, smog).And(perched(spitter, spitter)),
			line(splitter, shellback, splitter).And(ambush(mite))).aside(18).with(cube).beside(geysers),
		17: run("bars", bars).beside(kindScreen),
		18: hopping(toy.Grown, 1).on(scorchedGraph).beside(slumpedSolids),

		// The Furnace
		19: arena(fight.Carousel,
			ring(crawler, blot, crawler, blot, crawler, blot),
			line(glitch, glitch).And(perched(spitter, spitter)),
			pincer(charger, charger, charger, charger),
			ambush(shellback, bee, shellback, bee),
			ring(mite, smog, mite)).on(copper).beside(greatFan),
		20: puzzle("spell", spell.Lay).on(scorchedPage).with(wayOut).beside(burningBooks),
		21: run("skittles", skittleAlley).on(charredPlanks).beside(kindScreen),
		22: driving(toy.Twisted).on(meltedRoad).beside(stuckTram),
		23: run("blinks", blinks).beside(greatFan),
		24: arena(fight.Terraces,
			perched(spitter, spitter, spitter, spitter),
			line(shellback, shellback, shellback).And(pincer(bee, bee)),
			ambush(glitch, smog, glitch).And(perched(spitter, spitter))).beside(crane),
		25: run("rest", coolRest).on(ice).with(cube, sealedLedge).beside(greatFan),
		26: puzzle("total", total.Lay).on(scorchedGraph).beside(slumpedSolids),
		27: run("springs", springs).on(copper).beside(crane),
		28: flying(toy.Twisted, 1).on(scorchedPage).beside(burningBooks),
		29: run("gauntlet", gauntlet).on(charredPlanks).beside(geysers),
		30: gate(4, "FIRE").on(copper).beside(greatFan),
		31: run("spinners", spinners).beside(kindScreen),
		32: puzzle("guide", guide.Lay).on(meltedRoad).beside(stuckTram),
		33: arena(pinball,
			ring(crawler, crawler, crawler, crawler, crawler, crawler, crawler),
			line(splitter, splitter, splitter),
			ring(blot, smog, blot, smog, blot),
			pincer(charger, shellback, charger, shellback),
			ring(glitch, bee, glitch, bee, mite)).on(copper).beside(greatFan),
		34: painting(toy.Twisted, 1).beside(charredPagoda),
		35: run("bouncers", bouncers).with(cube).beside(geysers),
		36: shooting(toy.Twisted, 2).on(copper).beside(crane),

		// White Heat
		37: run("boosts", boosts).beside(kindScreen),
		38: hopping(toy.Twisted, 2).on(scorchedGraph).beside(slumpedSolids),
		39: arena(pit,
			ring(glitch, glitch, glitch, glitch),
			ambush(smog, smog).And(line(charger, charger, charger)),
			perched(spitter, spitter).And(ring(shellback, blot, shellback, blot))).on(ash),
		40: run("ferries", lifts).beside(crane),
		41: run("football", football).on(ash).with(secretLedge).beside(kindScreen),
		42: bells(gadgets.BrassGong, 8).on(scorchedPaper).beside(charredPagoda),
		43: arena(barrelYard,
			line(mite, mite, mite),
			line(charger, charger, charger, charger, charger),
			pincer(glitch, blot, glitch, blot),
			ring(shellback, shellback, shellback, shellback, shellback),
			line(splitter, splitter, splitter).And(pincer(smog, smog))).on(bricks),
		44: puzzle("spell", spell.Lay).on(scorchedPage).with(wayOut).beside(burningBooks),
		45: run("medley", medley).with(cube).beside(geysers),
		46: gate(4, "TOP").on(ash),
		47: arena(fight.Carousel,
			ring(bee, glitch, bee, glitch, bee),
			pincer(charger, splitter, charger, splitter),
			line(shellback, shellback, shellback).And(ambush(mite, mite)),
			ring(glitch, charger, glitch, charger, glitch),
			perched(spitter, spitter).And(ring(smog, shellback, smog, shellback))).on(ash),
		48: run("blinks", blinkingStairs),
		49: run("rest", lastRest).on(ice).beside(kindScreen),
		50: arena(island,
			ring(crawler, blot, bee, crawler, blot, bee),
			perched(spitter, spitter).And(line(shellback, charger, shellback)),
			line(splitter, blot, splitter, blot, splitter),
			pincer(glitch, smog, glitch, smog).And(ambush(mite)),
			ring(splitter, charger, glitch, shellback, bee, splitter)).on(hearth).hinting("inferno.hint.last"),
	}[1:]
}
