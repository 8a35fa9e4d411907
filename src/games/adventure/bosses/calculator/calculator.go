// Package calculator is the Miscalculator, whose keypad is its arena. It types wrong sums on the keys
// that Martin stands on. Risen, its keys shuffle and spring.
package calculator

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// The footprint of its case, in metres.
const Width, Length = 24, 28

var forms = [...]boss.Boss{
	boss.First: {Speaker: &sim.Speaker{Name: "adventure.boss.calculator", Face: portrait(casing), Color: casing, Sound: "talk"}, Phases: []boss.Phase{{Rounds: []boss.Round{{boss.Slam}}}}},
	boss.Risen: {Speaker: &sim.Speaker{Name: "adventure.boss.calculator.risen", Face: portrait(casing), Color: casing, Sound: "talk"}, Phases: []boss.Phase{{Rounds: []boss.Round{{boss.Slam}}}}},
}

// Lay adds an area with a level floor of Width by Length, the calculator's case, and returns it. It
// is entered at the near edge, and the plan is left at the far one. It needs nothing standing on the
// floor, 5 m clear to each side, and the air clear for 30 m above.
func Lay(p *stage.Plan, name stage.AreaName, form boss.Form) *stage.Floor {
	p.Area(name)
	floor := p.Path(Width, Length)
	b := forms[form]
	b.Form, b.Part, b.Size, b.NewBody = form, boss.PartOf(stage.Maths, form), 5, newCalculator
	b.Floor, b.Stand = floor, floor.Spot(0, -8)
	b.Bounds = space.Slab(floor.Middle(), Width-1, Length-1, 1)
	boss.Lay(p, &b)
	return floor
}
