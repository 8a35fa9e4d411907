package stones

import (
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/tasks/toy"
)

// Play implements bot.Player. It lines up without turning the camera, and jumps from a standstill.
func (p *play) Play(b *bot.Bot) bool {
	switch {
	case p.act != free:
		b.Doing = bot.Riding
		return true
	case p.area.IsDone:
		return false
	case p.inHand(b.World) == nil:
		return !b.CanAct() || b.Travel(p.pools[p.answered()].perch)
	}
	b.Doing = bot.Answering
	if !b.IsAsking() {
		return true
	}
	choice, isReady := b.Choice()
	on := p.pools[p.answered()]
	if !isReady {
		toy.Steer(b, on.edge.Place(0, 0, -padDepth+1))
		return true
	}
	isThere := toy.Steer(b, on.lane(choice, len(p.stones)).Place(0, 0, -padDepth/2.0))
	b.Keys.Jump = isThere && p.marked == choice && p.isAimed(b.World)
	return true
}
