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
	for i, block := range b.blocks[:b.Repeats(len(jumble))] {
		if b.isDoing(spit) && b.Time >= spatAt(i) && b.Time <= spatAt(i)+spitFlight && space.Apart(at, block) < spitRadius+margin {
			return true
		}
	}
	return false
}

// Play implements bot.Player. It runs for the light, leaves the tongue's lane and jumps the pencils.
func (b *book) Play(player *bot.Bot) bool {
	const notice = 0.22 // seconds
	switch {
	case !player.CanAct():
		return false
	case b.leaf.hole != nil:
		player.Face(b.Face())
		player.ShuffleTo(b.inWorld(b.leaf.refuge(b.Time + notice)))
		return true
	case b.isDoing(lash) && player.IsCareful:
		b.leaveLane(player)
		return true
	case b.isDoing(roll) && player.IsCareful && b.isUnderPencil(player.Hero.At, b.Time+notice*player.Pace):
		player.Keys.Jump = true
		return true
	}
	return false
}

// leaveLane goes to whichever side of it has more room.
func (b *book) leaveLane(player *bot.Bot) {
	const margin = 0.6
	player.Shoot(b.tip.At)
	if b.intoLash() > lashStrikes || !b.isInLane(player.Hero.At, margin) {
		return
	}
	_, _, ahead := b.lane.Local(player.Hero.At)
	left, right := b.lane.Place(-lashWidth, 0, ahead), b.lane.Place(lashWidth, 0, ahead)
	if space.Apart(left, b.Bounds.At) < space.Apart(right, b.Bounds.At) {
		player.ShuffleTo(left)
	} else {
		player.ShuffleTo(right)
	}
}
