package final1

import (
	"compuclick/src/games/adventure/bosses/dragon"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/brush"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
)

// layDesktop looks over the void to the Dragon and the bin.
func layDesktop(p *stage.Plan) {
	p.Area("desktop")
	p.Hint("final1.hint.desktop")
	desktop := p.Round(15).Looks(wallpaper).Stand(folder, -5.2, 4, 150).Stand(folder, 5.4, 3.6, -145)
	gadgets.Crate(desktop, 3.2, 1.4).Looks(zipFile).Turned(20)
	gadgets.Crate(desktop, -3.6, 0.6).Looks(checkedCrate).Turned(-15)
	gadgets.Flock(desktop, 0.5, 3, gadgets.Pixels)
	p.Stairs(8, 10, -3.5)
	p.Scenery(slicedPagoda, desktop.Spot(-33, 36).Moved(0, -11, 0), 0.85)
	p.Scenery(errorCascade, desktop.Spot(22, 24).Moved(0, -9, 0).Facing(desktop.At), 0.9)
	p.Scenery(cursor, desktop.Spot(10.5, 19).Moved(0, -1.5, 0), 0.5)
	p.Scenery(bookfall, desktop.Spot(38, 58).Moved(0, -13, 0).Facing(desktop.At), 1)
}

// layBrokenRoad is Lantern Lane in pieces. It brings in the Glitch, and hides a disk behind an error.
func layBrokenRoad(p *stage.Plan) {
	p.Area("broken-road")
	p.Hint("adventure.hint.glitch")
	first := p.Bend(10, 22, -30, 0).Looks(lanePaving).Put(stage.MissionItem, 3.4, 3).Line(lanternPost, 0.6, 9)
	gadgets.Stack(first, -2.6, 1, 2).Looks(zipFile, checkedCrate).Holding(gadgets.Energy)
	stone := p.Gap(0, 0, 1.6).Round(7).Looks(missingTexture)
	second := p.Gap(0, 0.4, 1.6).Bend(10, 30, -24, 0).Looks(lanePaving).WithBugs(stage.Glitch).Line(lanternPost, 0.6, 9)
	gadgets.Screen(second, -6, 2, "final1.heckle.road").Hanging(2.5)
	second.Stand(slippedArch, 0, -2, 180)

	aside := p.Branch(stone, 80, 0).Hidden()
	aside.Gap(0, 0, 1.8).Round(4.5).Looks(missingTexture).Put(stage.Bit, 0, 0)
	nook := aside.Gap(0, 0, 1.8).Round(8).Looks(missingTexture).Put(stage.Secret, 0, 1.5)
	p.Scenery(errorWindow, nook.Spot(0, -1).Turned(180), 0.8)
}

// layCache is the first fight: Glitches alone, and then in company.
func layCache(p *stage.Plan) {
	p.Area("cache")
	p.Path(7, 4).Put(stage.Heart, 2, 0)
	floor := p.Round(24)
	fight.On(p, floor,
		fight.Line(stage.Glitch, stage.Glitch),
		fight.Ambush(stage.Blot, stage.Crawler, stage.Crawler, stage.Blot).And(fight.Wave{stage.Glitch}),
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Pincer(stage.Glitch, stage.Glitch)),
		fight.Line(stage.Shellback, stage.Charger, stage.Charger, stage.Shellback).And(fight.Wave{stage.Glitch}),
		fight.Pincer(stage.Splitter, stage.Splitter).And(fight.Ambush(stage.Blot, stage.Glitch, stage.Blot)),
		fight.Ring(stage.Splitter, stage.Glitch, stage.Blot, stage.Glitch).And(fight.Wave{stage.Mite})).
		Cover(capacitor, -9, -2).Cover(capacitor, 9, -2).Post(-7, 7).Post(8.5, 4).Barrel(-3, 2).Barrel(3, -2).Bumper(0, 5)
	p.Leave(floor, 12, 0)
}

// layDragonsWay paints two bridges to the Dragon.
func layDragonsWay(p *stage.Plan) {
	p.Area("ink-edge")
	edge := p.Bend(8, 20, 24, 0).Looks(ricePaper)
	gadgets.Pot(edge, 2.6, 0).Looks(gadgets.Porcelain).Holding(gadgets.Energy)
	for _, island := range brush.Lay(p, "smudged-brush", toy.Grown, 2, 25, 22) {
		p.Scenery(slicedPagoda, island.Spot(-25, 24).Moved(0, -8, 0), 0.8)
	}

	p.Area("dragon-steps")
	steps := p.Stairs(8, 10, 3).Looks(ricePaper).Put(stage.Heart, -2, 0)
	gadgets.Crate(steps, 2.4, 0).Looks(zipFile).Holding(gadgets.Energy)
	arena := dragon.Lay(p, "dragon", boss.Risen).Looks(ricePaper)
	p.Leave(arena, 12, 0)
}
