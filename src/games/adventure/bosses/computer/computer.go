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

// Its own attacks.
const (
	click  boss.Attack = "computer.attack.click"
	erase  boss.Attack = "computer.attack.delete"
	popUps boss.Attack = "computer.attack.pop-ups"
	glare  boss.Attack = "computer.attack.glare"
	scroll boss.Attack = "computer.attack.scroll"
	crash  boss.Attack = "computer.attack.crash"
)

// The attacks that it copies from King Bug, the Dragon, the Book, the Miscalculator and the Kraken.
const (
	stomp  boss.Attack = "computer.attack.stomp"
	stroke boss.Attack = "computer.attack.stroke"
	page   boss.Attack = "computer.attack.page"
	keypad boss.Attack = "computer.attack.keypad"
	cables boss.Attack = "computer.attack.cables"
)

// Lay adds an area with the round desktop, and returns its floor, which the computer draws. It is the
// last area of its stage. The monitor and its screens are 60 m wide and stand at the far edge, 24 m high.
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

// What leaves holes comes last in its round, so that no dodge has to go round them.
var fight = boss.Boss{
	Speaker: &sim.Speaker{Name: "adventure.boss.computer", Face: gadgets.Computer.Face, Color: gadgets.Computer.Color, Sound: "heckle"},
	Taunt:   "computer.taunt", Hint: "computer.hint", Title: "computer.won",
	Music: "last-boss", Size: 8.5, Overlook: 19, NewBody: newComputer,
	Phases: []boss.Phase{
		{Line: "computer.hello", Rounds: []boss.Round{{click, erase}, {stroke, erase}}},
		{Line: "computer.second", Rounds: []boss.Round{{popUps, glare}, {page, popUps}}},
		{Line: "computer.third", Rounds: []boss.Round{{scroll}, {keypad, scroll}}},
		{Line: "computer.fourth", Rounds: []boss.Round{{crash, cables}, {stomp, click}}},
	},
}
