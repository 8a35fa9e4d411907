// Package dragon is the Ink Dragon.
package dragon

import (
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/tasks/fight"
)

// Across is the width of its arena, in metres.
const Across = 30

// Lay adds an area with the dragon's round arena, and returns its floor. The dragon needs the air
// clear for 12 m round the rim and 30 m above it, and nothing standing on the floor.
func Lay(p *stage.Plan, name stage.AreaName, _ boss.Form) *stage.Floor {
	p.Area(name)
	floor := p.Round(Across)
	fight.On(p, floor, fight.Wave{stage.Blot, stage.Blot})
	return floor
}
