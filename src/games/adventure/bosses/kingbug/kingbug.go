// Package kingbug is King Bug, the first boss. It curls up, bowls across a helipad, and ends on its back.
package kingbug

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// In metres: the helipad's width, and the height of the spire and how far its middle is from the pad's.
const (
	Across      = 28
	SpireHeight = 26
	SpireAhead  = Across/2 + 3.5
)

const (
	// reach is how far from the middle Martin can go.
	reach    = Across/2 - 0.8
	fullTurn = 2 * math.Pi
)

// Its attacks. A rebound is a bowl that comes off the rim for a second lane, and a pinball has three.
const (
	bowl    boss.Attack = "kingbug.attack.bowl"
	rebound boss.Attack = "kingbug.attack.rebound"
	pinball boss.Attack = "kingbug.attack.pinball"
	stamp   boss.Attack = "kingbug.attack.stamp"
)

var form = boss.Boss{
	Speaker: &sim.Speaker{Name: "adventure.boss.beetle", Face: portrait(), Color: shell, Sound: "talk"},
	Taunt:   "kingbug.taunt", Farewell: "kingbug.farewell", Hint: "kingbug.hint", AskHint: "kingbug.ask",
	Size: 4,
	Phases: []boss.Phase{
		{Line: "kingbug.hello", Rounds: []boss.Round{{bowl}, {rebound}}},
		{Line: "kingbug.second", Rounds: []boss.Round{{stamp, pinball}}},
	},
	NewBody: newKing,
}

var helipad = &stage.Surface{
	Top: draw.Hex(0x4C6A92), Other: draw.Hex(0x56769F), Side: draw.Hex(0xD5DAF0), Trim: draw.Hex(0xFFC53D),
	Pattern: stage.Plain, Edge: stage.GlowStrip, Underside: stage.Machinery, Paint: paintHelipad,
}

// Lay adds an area with the round helipad, Across wide, and returns its floor. It is a stage's last:
// the spire that King Bug clings to stands beyond its far rim, SpireAhead from its middle. That is
// 6 m wide, and goes from 6 m below the pad to SpireHeight above it. The tower under them both is the
// stage's to build. It needs the air clear for 8 m round the rim and the spire, and nothing on the floor.
func Lay(p *stage.Plan, name stage.AreaName) *stage.Floor {
	const standBack = 7
	p.Area(name)
	floor := p.Round(Across).Looks(helipad)
	p.Scenery(spire, floor.Spot(0, SpireAhead).Turned(180), 1)
	b := form
	b.Floor, b.Bounds, b.Stand = floor, space.Disc(floor.Middle(), 2*reach, 1), floor.Spot(0, -standBack)
	boss.Lay(p, &b)
	return floor
}
