package total

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// Play implements bot.Player.
func (p *play) Play(b *bot.Bot) bool {
	if p.area.IsDone {
		return false
	}
	b.Doing = bot.Puzzling
	if b.Puzzle == nil || p.find(offered) >= 0 {
		return true
	}
	piece, isReady := b.Piece()
	if !isReady {
		piece = -1
	}
	toy.Steer(b, p.wayTo(b.Hero.At, piece))
	return true
}

// wayTo returns a point to head for that butts no weight but one or, for −1, leads to the front of the row.
func (p *play) wayTo(from sim.Vec, index int) sim.Vec {
	const front, inLine = rowOffset - reboundLength, 0.7
	across, along := p.court.Local(from)
	var lane float32
	if index >= 0 {
		lane, _ = p.court.Local(p.pad(index).At)
	}
	gap := padPitch * float32(min(max(draw.Round(across/padPitch), -1), 1))
	switch {
	case along > rowOffset+buttReach && space.Abs(gap) < 1 && along > postOffset-1:
		return p.court.Place(padPitch, along-1)
	case along > rowOffset+buttReach && space.Abs(across-gap) > inLine:
		return p.court.Place(gap, rowOffset+buttReach+1)
	case index >= 0 && space.Abs(across-lane) < inLine && p.weights[index].isArmed:
		return p.pad(index).At
	case along > rowOffset-weightRadius:
		return p.court.Place(gap, front)
	case along > front+inLine:
		return p.court.Place(across, front)
	}
	return p.court.Place(lane, front)
}
