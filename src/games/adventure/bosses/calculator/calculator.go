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
const (
	Width  = 24
	Length = 28
)

// Its attacks. A shuffle and a spring are the risen one's.
const (
	typing  boss.Attack = "calculator.attack.type"
	racing  boss.Attack = "calculator.attack.race"
	lines   boss.Attack = "calculator.attack.lines"
	evens   boss.Attack = "calculator.attack.evens"
	wipe    boss.Attack = "calculator.attack.clear"
	shuffle boss.Attack = "calculator.attack.shuffle"
	spring  boss.Attack = "calculator.attack.spring"
)

var forms = [...]boss.Boss{
	boss.First: {
		Speaker: &sim.Speaker{Name: "adventure.boss.calculator", Face: portrait(casing), Color: screen, Sound: "beep"},
		Taunt:   "calculator.taunt", Farewell: "calculator.farewell",
		Phases: []boss.Phase{
			{Line: "calculator.hello", Rounds: []boss.Round{{typing, typing}}},
			{Line: "calculator.second", Rounds: []boss.Round{{lines, evens}}},
			{Line: "calculator.third", Rounds: []boss.Round{{racing, wipe}}},
		},
	},
	boss.Risen: {
		Speaker: &sim.Speaker{Name: "adventure.boss.calculator.risen", Face: portrait(casing.Mix(boss.Corrupt, 0.5)), Color: boss.Corrupt, Sound: "glitch"},
		Taunt:   "calculator.risen.taunt", Farewell: "calculator.risen.farewell",
		Phases: []boss.Phase{
			{Line: "calculator.risen.hello", Rounds: []boss.Round{{shuffle, racing}}},
			{Line: "calculator.risen.second", Rounds: []boss.Round{{shuffle, spring}}},
		},
	},
}

// Lay adds an area with a level floor of Width by Length, the calculator's case, and returns it. The
// calculator draws it. It is entered at the near edge, and the plan is left at the far one. It needs
// nothing standing on the floor, 5 m clear to each side, and the air clear for 30 m above.
func Lay(p *stage.Plan, name stage.AreaName, form boss.Form) *stage.Floor {
	const standBack, inset = 5.6, 0.3
	p.Area(name)
	floor := p.Path(Width, Length).Looks(nil)
	pad := keypad{middle: floor.Spot(0, keysBack)}
	for i := range pad.floors {
		pad.floors[i] = p.Apart(space.Slab(pad.top(slotOf(key(i)).place(), keyHeight), keyWidth, keyLength, keyThickness)).Looks(nil)
		pad.floors[i].IsLoose = true
	}
	if form == boss.Risen { // the stage goes on, past where it stood
		floor.Put(stage.Bit, 0, feetAhead-2).Put(stage.Bit, 0, feetAhead+2)
	}
	b := forms[form]
	b.Form, b.Part, b.Hint, b.Size = form, boss.PartOf(stage.Maths, form), "calculator.hint", headSize
	b.Overlook = 17.5
	b.Floor, b.Stand = floor, pad.middle.Moved(0, keyHeight, -keyLength/2-standBack)
	b.Bounds = space.Slab(pad.middle, side*keyWidth-2*inset, side*keyLength-2*inset, 1)
	b.NewBody = func(_ *sim.World, f *boss.Fight) boss.Body { return newCalculator(f, pad) }
	boss.Lay(p, &b)
	return floor
}
