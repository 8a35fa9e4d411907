// Package firewall is the Firewall, a living wall of burning bricks at the top of the Inferno. It
// sweeps its summit as a wall, as two walls and as a ring, and ends as a campfire.
package firewall

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// Across is the width of its summit, in metres.
const Across = 28

// reach is how far from the middle Martin can go.
const reach = 12.2

// Its attacks. In a trap one wall has a gap, and the one that crosses it is low.
const (
	gapWall     boss.Attack = "firewall.attack.gap"
	lowWall     boss.Attack = "firewall.attack.low"
	crackedWall boss.Attack = "firewall.attack.cracked"
	crossing    boss.Attack = "firewall.attack.crossing"
	trap        boss.Attack = "firewall.attack.trap"
	ring        boss.Attack = "firewall.attack.ring"
	hurl        boss.Attack = "firewall.attack.hurl"
)

// Lay adds an area with the round summit, and returns its floor. It is the last area of its stage.
// The wall stands on the far rim, 15 m high. It needs nothing standing on the floor, and the air
// clear for 10 m round the rim and 20 m above it.
func Lay(p *stage.Plan, name stage.AreaName) *stage.Floor {
	const standBack = 6
	p.Area(name)
	floor := p.Round(Across)
	b := fight
	b.Floor, b.Bounds, b.Stand = floor, space.Disc(floor.Middle(), 2*reach, 1), floor.Spot(0, -standBack)
	b.Overlook = 18
	boss.Lay(p, &b)
	return floor
}

var fight = boss.Boss{
	Speaker: &sim.Speaker{Name: "adventure.boss.firewall", Face: portrait(), Color: ember, Sound: "talk"},
	Taunt:   "firewall.taunt", Farewell: "firewall.farewell", Hint: "firewall.hint",
	Size: 6.5, NewBody: newFirewall,
	Phases: []boss.Phase{
		{Line: "firewall.hello", Rounds: []boss.Round{{gapWall, hurl}, {lowWall, crackedWall}}},
		{Line: "firewall.second", Rounds: []boss.Round{{crossing, hurl}}},
		{Line: "firewall.third", Rounds: []boss.Round{{trap, ring}}},
	},
}
