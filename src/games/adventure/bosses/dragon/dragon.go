// Package dragon is the Ink Dragon, whose body is the wall of its arena. It dives in brush strokes,
// breathes ink, and tightens its coil. Risen, it has a glitch for a twin.
package dragon

import (
	"math"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// Across is the width of its arena, in metres.
const Across = 30

const (
	// reach is how far from the middle Martin can go, and rim where the body lies.
	reach, rim = 13.2, 15.3
	headSize   = 1.5
	fullTurn   = 2 * math.Pi
)

// Its attacks. A cross and a knot are the twins'.
const (
	stroke boss.Attack = "dragon.attack.stroke"
	jet    boss.Attack = "dragon.attack.jet"
	hump   boss.Attack = "dragon.attack.hump"
	dip    boss.Attack = "dragon.attack.dip"
	cross  boss.Attack = "dragon.attack.cross"
	knot   boss.Attack = "dragon.attack.knot"
)

var forms = [...]boss.Boss{
	boss.First: {
		Speaker: &sim.Speaker{Name: "adventure.boss.dragon", Face: portrait(scales), Color: mane, Sound: "talk"},
		Taunt:   "dragon.taunt", Farewell: "dragon.farewell",
		Phases: []boss.Phase{
			{Line: "dragon.hello", Rounds: []boss.Round{{stroke, hump}}},
			{Line: "dragon.second", Rounds: []boss.Round{{jet, dip}}},
			{Line: "dragon.third", Rounds: []boss.Round{{stroke, stroke}, {hump}}},
		},
	},
	boss.Risen: {
		Speaker: &sim.Speaker{Name: "adventure.boss.dragon.risen", Face: portrait(scales.Mix(boss.Corrupt, 0.45)), Color: boss.Corrupt, Sound: "glitch"},
		Taunt:   "dragon.risen.taunt", Farewell: "dragon.risen.farewell",
		Phases: []boss.Phase{
			{Line: "dragon.risen.hello", Rounds: []boss.Round{{cross, jet}}},
			{Line: "dragon.risen.second", Rounds: []boss.Round{{cross, knot}}},
		},
	},
}

// Lay adds an area with the dragon's round arena, and returns its floor. The dragon needs the air
// clear for 12 m round the rim and 30 m above it, and nothing standing on the floor.
func Lay(p *stage.Plan, name stage.AreaName, form boss.Form) *stage.Floor {
	const standBack = 6
	p.Area(name)
	floor := p.Round(Across)
	floor.Stand(inlay, 0, 0, 0)
	b := forms[form]
	b.Form, b.Part, b.Hint, b.Size, b.NewBody = form, boss.PartOf(stage.Chinese, form), "dragon.hint", 3*headSize, newDragon
	b.Floor, b.Bounds, b.Stand = floor, space.Disc(floor.Middle(), 2*reach, 1), floor.Spot(0, -standBack)
	boss.Lay(p, &b)
	return floor
}
