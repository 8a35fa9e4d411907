package brush

import (
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/toy"
)

// Play implements bot.Player. It circles a scroll without turning the camera.
func (p *play) Play(b *bot.Bot) bool {
	if p.area.IsDone {
		return false
	}
	next := p.islands[p.answered()]
	if p.islandUnder(b.World) != next {
		return !b.CanAct() || b.Travel(next.paper)
	}
	b.Doing = bot.Answering
	if !b.IsAsking() {
		return true
	}
	choice, isReady := b.Choice()
	_, _, ahead := next.entry.Local(b.Hero.At)
	switch {
	case isReady:
		toy.Steer(b, b.Round(p.scrolls[choice].roundFrom(b.Hero.At)))
	case ahead < readingDepth:
		toy.Steer(b, b.Round(next.reading().At))
	}
	return true
}

// roundFrom returns a point a little further round the scroll.
func (s *scroll) roundFrom(at sim.Vec) sim.Vec {
	const lead = 0.8 // radians
	return s.At.Add(space.Heading(space.YawOf(at.Sub(s.At)) + lead).Mul(ringRadius))
}
