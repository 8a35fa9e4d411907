package journey

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/learn/coach"
)

// The numbers that make the feel. Lengths are in stage units.
const (
	// A round is over once its questions have taken roundTime. Each counts for leastTurn to longestTurn,
	// so that neither a daydream nor a flurry of clicks ends it early.
	roundTime              = 3 * 60 * game.Second
	leastTurn, longestTurn = 4 * game.Second, 25 * game.Second
	// A round ends on a right answer, unless none has come by overtime.
	overtime = roundTime + 45*game.Second

	cheerTime    = game.Second * 2 / 5
	entranceTime = 2 * game.Second
	victoryTime  = 2 * game.Second
	// A lesson's steps come stepTime apart. It cannot be left in under leastLesson, so guessing is slow.
	stepTime    = game.Second * 2 / 3
	leastLesson = game.Second
	// demoTime is how long the hand takes to reach each chip.
	demoTime = game.Second * 3 / 2

	// lastYoungYear is the last school year with no clock, and the fewest and slowest chips.
	lastYoungYear = 2
	hurryTime     = 5 * game.Second

	chipPoints = 10

	powerupSoonest = 25 * game.Second
	powerupLatest  = 45 * game.Second
	effectTime     = 20 * game.Second
	slowShare      = 0.5

	// A boss stirs the chips up every so often.
	trickEvery = 9 * game.Second
	trickTime  = game.Second * 5 / 4
	trickRate  = 3.5
)

// comboSteps holds the combos at which the energy, and so the points for a chip, go up.
var comboSteps = [game.FullEnergy]int{3, 6, 10}

// Where the chips float: usually, above a number line, and how much of that a boss takes.
var (
	openField = draw.XYWH(16, 288, 1248, 366)
	lineField = draw.XYWH(16, 284, 1248, 232)
)

const bossRoom = 236

// pace is how the play follows the child.
type pace struct {
	isYoung bool
	// quickness runs from 0 to 1.
	quickness float32
}

func (p pace) choices(ask coach.Ask) int {
	switch {
	case p.isYoung:
		return 3 + draw.Round(p.quickness*0.9)
	case ask.Sum != nil:
		return 4 + draw.Round(p.quickness*2)
	}
	return 4 + draw.Round(p.quickness)
}

func (p pace) drift(energy game.Energy) chips.Drift {
	if p.isYoung {
		return chips.Drift{Speed: 14 + 34*p.quickness + 3*float32(energy), Swerves: 0.1, Turn: 0.5}
	}
	return chips.Drift{Speed: 30 + 70*p.quickness + 10*float32(energy), Swerves: 0.1 + 0.6*p.quickness, Turn: 0.5 + 1.5*p.quickness}
}

// clock returns the time for a board of that many moves, or 0 for none. Recall is hurried, and working out is not.
func (p pace) clock(ask coach.Ask, moves int) game.Ticks {
	if p.isYoung {
		return 0
	}
	seconds := 18 - 8*p.quickness
	if ask.Sum == nil {
		seconds = (45 - 12*p.quickness) * (1 + 0.3*float32(max(ask.Skill.Year-3, 0)))
	}
	return game.Ticks(draw.Round(seconds+8*float32(moves-1))) * game.Second
}
