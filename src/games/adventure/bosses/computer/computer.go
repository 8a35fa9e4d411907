// Package computer is the AI Computer, the last boss: a colossal monitor with two cursor hands, over
// a round desktop that it deletes, scrolls and crashes. It is beaten by the format command.
package computer

import (
	"compuclick/src/games/adventure/gadgets"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/games/adventure/tasks/boss"
)

// Across is the width of its desktop, in metres.
const Across = 30

// reach is how far from the middle Martin can go.
const reach = 13.2

// Lay adds an area with the round desktop, and returns its floor, which the computer draws. It is the
// last area of its stage. The monitor is 20 m wide and stands beyond the far edge, up to 24 m high.
// It needs nothing standing on the floor, and the air clear for 16 m round the rim and 10 m below.
func Lay(p *stage.Plan, name stage.AreaName) *stage.Floor {
	const standBack = 5
	p.Area(name)
	floor := p.Round(Across).Looks(nil)
	b := fight
	b.Floor, b.Bounds, b.Stand = floor, space.Disc(floor.Middle(), 2*reach, 1), floor.Spot(0, -standBack)
	boss.Lay(p, &b)
	return floor
}

var fight = boss.Boss{
	Speaker: &sim.Speaker{Name: "adventure.boss.computer", Face: gadgets.Computer.Face, Color: gadgets.Computer.Color, Sound: "heckle"},
	Music:   "last-boss", Size: 6, NewBody: newBody,
	Phases: []boss.Phase{{Rounds: []boss.Round{{boss.Slam}}}},
}
