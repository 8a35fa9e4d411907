package book

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// Threatens implements bot.Menace.
func (b *book) Threatens(_ *sim.World, at sim.Vec, _ game.Ticks) bool {
	const margin = 0.4
	if b.isDoing(lash) {
		return b.intoLash() <= lashStrikes && b.isInLane(at, margin)
	}
	for i, block := range b.blocks {
		if b.isDoing(spit) && b.Time >= spatAt(i) && b.Time <= spatAt(i)+spitFlight && space.Apart(at, block) < spitRadius+margin {
			return true
		}
	}
	return false
}

// Play implements bot.Player. It runs for the light, and jumps the pencils.
func (b *book) Play(player *bot.Bot) bool {
	const notice = 0.22 // seconds
	switch {
	case !player.CanAct():
		return false
	case b.leaf.hole != nil:
		player.Face(b.Face())
		player.ShuffleTo(b.inWorld(b.leaf.refuge(b.Time + notice)))
		return true
	case b.isDoing(roll) && player.IsCareful && b.isUnderPencil(player.Hero.At, b.Time+notice*player.Pace):
		player.Keys.Jump = true
		return true
	}
	return false
}
