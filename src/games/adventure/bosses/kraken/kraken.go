// Package kraken is the Rubbish Kraken, which smashes the pier round its basin. Risen, it smashes
// in a wave that goes round the pier.
package kraken

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// The arena's footprint, and how far below the pier its water lies, in metres.
const (
	Across     = 2 * outer
	Length     = landingLength + Across + jettyLength
	WaterDepth = 2
)

const (
	// From the middle: water as far as inner, loose sections as far as seam, and then the steady boardwalk.
	inner, seam, outer                   = 9, 15, 19
	wayWidth, landingLength, jettyLength = 9, 5, 2
	sections                             = 16
	fullTurn                             = 2 * math.Pi
	sectionAngle                         = fullTurn / sections
)

// Its attacks. A drum is the risen one's wave of smashes.
const (
	smash  boss.Attack = "kraken.attack.smash"
	triple boss.Attack = "kraken.attack.triple"
	bags   boss.Attack = "kraken.attack.bags"
	surf   boss.Attack = "kraken.attack.surf"
	drum   boss.Attack = "kraken.attack.drum"
)

var forms = [...]boss.Boss{
	boss.First: {
		Speaker: &sim.Speaker{Name: "adventure.boss.kraken", Face: portrait(skin, true), Color: skin, Sound: "talk"},
		Taunt:   "kraken.taunt", Farewell: "kraken.farewell",
		Phases: []boss.Phase{
			{Line: "kraken.hello", Rounds: []boss.Round{{smash, smash}}},
			{Line: "kraken.second", Rounds: []boss.Round{{bags, smash, surf}}},
			{Line: "kraken.third", Rounds: []boss.Round{{triple, surf}, {triple}}},
		},
	},
	boss.Risen: {
		Speaker: &sim.Speaker{Name: "adventure.boss.kraken.risen", Face: portrait(risenSkin, true), Color: boss.Corrupt, Sound: "glitch"},
		Taunt:   "kraken.risen.taunt", Farewell: "kraken.risen.farewell",
		Phases: []boss.Phase{
			{Line: "kraken.risen.hello", Rounds: []boss.Round{{drum, bags}}},
			{Line: "kraken.risen.second", Rounds: []boss.Round{{drum, surf, drum}}},
		},
	},
}

var cleanSpeaker = &sim.Speaker{Name: "kraken.clean", Face: portrait(cleanSkin, false), Color: cleanSkin, Sound: "talk"}

var boardwalk = &stage.Surface{
	Top: draw.Hex(0xA9713F), Other: draw.Hex(0x935F35), Side: timber, Trim: draw.Hex(0xF4E7C8),
	Pattern: stage.Planks, Edge: stage.Rope, Underside: stage.Stilts,
}

// Lay adds an area with the Kraken's pier, and returns its far end, where the plan is left. The pier
// is a ring, Across wide, with a landing 9 m wide at each end: Length in all, level and straight on.
//
// It brings its own basin, whose water is WaterDepth below the pier and whose bowl goes 10 m deeper.
// A stage's sea is best 0.7 m below that water, and must be no higher. It needs the air clear for
// 5 m round the ring and 25 m above it, and nothing standing on it.
func Lay(p *stage.Plan, name stage.AreaName, form boss.Form) *stage.Floor {
	const overlap, standBack = 0.6, outer + 3
	p.Area(name)
	middle := p.Moved(0, 0, landingLength+outer)
	landing := p.Path(wayWidth, landingLength+overlap).Looks(boardwalk)
	near := p.Lay(arc(middle.Turned(180), seam, outer, fullTurn/2)).Looks(boardwalk)
	far := p.Lay(arc(middle, seam, outer, fullTurn/2)).Looks(boardwalk)
	var loose [sections]*stage.Floor
	for i := range loose {
		way, side := middle.Turned(360*(float32(i)+0.5)/sections), far
		if i >= sections/4 && i < 3*sections/4 {
			side = near
		}
		_, along := side.Local(way.Place(0, 0, seam))
		loose[i] = p.Branch(side, 90, -along).Lay(arc(way, inner, seam, sectionAngle)).Looks(nil)
		loose[i].IsLoose = true
	}
	p.Leave(far, -90, 0)
	jetty := p.Lay(space.Slab(middle.Moved(0, 0, outer+(jettyLength-overlap)/2), wayWidth, jettyLength+overlap, stage.FloorThickness)).Looks(boardwalk)

	b := forms[form]
	b.Form, b.Part, b.Hint, b.Size = form, boss.PartOf(stage.Social, form), "kraken.hint", 5.2
	b.Floor, b.Stand = landing, middle.Moved(0, 0, -standBack)
	b.Bounds = space.Disc(middle.Moved(0, 0, -landingLength/2.0), Across+landingLength-0.4, 1)
	b.NewBody = func(w *sim.World, f *boss.Fight) boss.Body { return newKraken(w, f, middle, loose) }
	boss.Lay(p, &b)
	return jetty
}

// arc returns a part of a ring round a spot, centred on its heading. It runs clockwise.
func arc(way space.Spot, from, to float32, angle space.Angle) space.Shape {
	radius := (from + to) / 2
	top := way.Moved(0, 0, radius).Turned(90)
	shape := space.Slab(top, to-from, radius*angle, stage.FloorThickness)
	shape.Bend = angle
	return shape.Put(top)
}
