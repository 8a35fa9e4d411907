package chinese

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/bosses/dragon"
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/brush"
	"compuclick/src/games/adventure/tasks/doors"
	"compuclick/src/games/adventure/tasks/fight"
	"compuclick/src/games/adventure/tasks/toy"
)

// layMountainGate is a guarded pass: a fight, and then a wall of doors.
func layMountainGate(p *stage.Plan) {
	p.Area("foothills")
	way := p.Bend(9, 34, 15, 0).Put(stage.Heart, 2, 0)
	gadgets.Crate(way, -2.6, 1).Holding(gadgets.Energy)
	pass := fight.Terraces(p, "pass", lion,
		fight.Perched(stage.Spitter, stage.Spitter).And(fight.Line(stage.Blot, stage.Blot)),
		fight.Line(stage.Shellback, stage.Charger, stage.Charger, stage.Shellback),
		fight.Pincer(stage.Blot, stage.Splitter).And(fight.Wave{stage.Mite}),
		fight.Perched(stage.Spitter, stage.Spitter, stage.Spitter).And(fight.Ambush(stage.Charger, stage.Blot, stage.Charger)),
		fight.Ring(stage.Shellback, stage.Splitter, stage.Shellback, stage.Blot, stage.Splitter))
	p.Scenery(inkPeak, pass.Spot(-27, 0).Turned(90), 1.3)
	p.Scenery(inkPeak, pass.Spot(28, 2).Turned(-90), 1.4)
	gate := doors.Lay(p, "mountain-gate", 4, doors.Eaves(amberTiles, gold))
	gate.Stand(banner, -11.6, 1, 0).Stand(banner, 11.6, 1, 180)
	standPeaks(p, gate, 7)
}

// standPeaks puts a peak on each side of a floor, to make a gorge of it.
func standPeaks(p *stage.Plan, floor *stage.Floor, along float32) {
	const out = 9
	p.Scenery(inkPeak, floor.Spot(-floor.Width/2-out, along).Turned(90), 1)
	p.Scenery(inkPeak, floor.Spot(floor.Width/2+out, along).Turned(-90), 0.9)
}

// layLongStrokes twists the brush.
func layLongStrokes(p *stage.Plan) {
	p.Area("ridge")
	gadgets.Pot(p.Bend(8, 14, 35, -2), 2.6, 0)
	flankIslands(p, brush.Lay(p, "long-strokes", toy.Twisted, 2, 20, 45))
}

// layMountainFoot is the last fight, with every bug so far.
func layMountainFoot(p *stage.Plan) {
	p.Area("mountain-foot")
	p.Path(7, 3).Put(stage.Heart, 2, 0)
	floor := p.Round(24)
	fight.On(p, floor,
		fight.Ring(stage.Blot, stage.Crawler, stage.Blot, stage.Crawler, stage.Blot, stage.Crawler),
		fight.Pincer(stage.Charger, stage.Charger).And(fight.Perched(stage.Spitter, stage.Spitter)),
		fight.Ambush(stage.Splitter, stage.Splitter).And(fight.Line(stage.Shellback, stage.Blot)),
		fight.Line(stage.Shellback, stage.Shellback, stage.Shellback).And(fight.Perched(stage.Spitter)),
		fight.Ring(stage.Blot, stage.Blot, stage.Blot, stage.Blot, stage.Blot).And(fight.Wave{stage.Mite})).
		Cover(lion, -9, -2).Cover(lion, 9, -2).Post(-6, 8).Post(8, 6).Barrel(-3, 2).Barrel(3, -2).Bumper(0, 5)
	p.Leave(floor, 15, 0)
}

// spiralRadius is that of the way round the mountain, in metres.
const spiralRadius = 27

// laySpiral climbs round the mountain, and turns in at the top to face the Dragon and the pagoda.
func laySpiral(p *stage.Plan) {
	const width, turnIn = 7, 7
	p.Area("spiral")
	gadgets.Screen(p.Path(width, 15).Looks(redBridge), -6, 4, "chinese.heckle.mountain").Hanging(3)
	hub := p.Moved(spiralRadius, 0, 0).Turned(-90)
	climb := func(degrees, rise float32) *stage.Floor {
		return p.Bend(width, spiralRadius, degrees, rise).Looks(ledge)
	}
	gap := func(metres, up float32) {
		degrees := mgl32.RadToDeg(metres / spiralRadius)
		p.Gap(metres*metres/(2*spiralRadius), up, metres).Turn(degrees)
	}
	climb(35, 2.5).Line(stoneLamp, 0.5, 9)
	climb(35, 1).WithBugs(stage.Blot, stage.Crawler, stage.Splitter)
	gap(1.8, 0.6)
	climb(14, 0)
	gap(1.8, 0.6)
	gadgets.Pot(climb(30, 1.5).Put(stage.MissionItem, -2, 0), 2.3, 3)

	p.Area("cloud-ledge")
	climb(40, 2).WithBugs(stage.Blot, stage.Spitter, stage.Blot, stage.Shellback)
	climb(12, 0)
	gap(1.5, 0.4)
	climb(14, 0).Blinking()
	gap(1.5, 0.4)
	climb(35, 1.5).WithBugs(stage.Mite, stage.Shellback)

	p.Area("summit-steps")
	steps := climb(45, 3).Put(stage.Heart, -2, 4).Line(stoneLamp, 0.5, 7)
	steps.IsStairs = true
	gadgets.Crate(steps, 1.2, 5).Holding(gadgets.Energy)
	p.Bend(width, turnIn, 110, 1).Looks(ledge)
	p.Spot = p.Facing(hub.At)
	p.Path(width, space.Apart(p.At, hub.At)-dragon.Across/2+0.5).Looks(ledge)
	arena := dragon.Lay(p, "dragon", boss.First)

	p.Scenery(summit, arena.Middle().Moved(0, -1, 0), 1)
	for i := range 6 { // each stands a little above the way that passes it, and below the Dragon's coils
		degrees := 8 + 36*float32(i)
		p.Scenery(buttress, hub.Turned(degrees).Moved(0, min(5.5+1.1*float32(i), 10), spiralRadius-9.5), 1)
	}
	crest := arena.Spot(-13, 44).Moved(0, -1, 0)
	p.Scenery(pagodaPeak, crest, 1)
	p.Landmark(greatPagoda, crest, pagodaHeight)
	p.Scenery(skyLanterns, arena.Spot(-30, 25).Moved(0, -8, 0), 1.3)
	p.Scenery(skyLanterns, arena.Spot(34, 10).Moved(0, -8, 0), 1.3)
}
