package tram

import (
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/stage"
)

// Play implements bot.Player.
func (p *play) Play(b *bot.Bot) bool {
	switch p.state {
	case parked:
		if !p.area.IsDone && b.CanAct() {
			b.Walk(p.car.At)
		}
		return !p.area.IsDone
	case choosing:
		p.playLever(b)
	case driving:
		b.Doing = bot.Riding
		b.Keys.Ahead, b.Keys.Aside = 1, p.sideOfNextBit(b.World)
		b.Keys.Fire[0] = b.Aim.Owner == sim.Striker(p) && b.Hero.SP() > sim.FullSP/2
	default:
		b.Doing = bot.Riding
	}
	return true
}

func (p *play) playLever(b *bot.Bot) {
	choice, isReady := b.Choice()
	chosen := p.current().chosen
	switch {
	case !isReady || p.lever.side != 0:
	case chosen < choice:
		b.Keys.Aside = 1
	case chosen > choice:
		b.Keys.Aside = -1
	case p.isArmed(b.World):
		b.Keys.Ahead = 1
	}
}

// sideOfNextBit returns the way to lean for the nearest bit ahead, or 0.
func (p *play) sideOfNextBit(w *sim.World) (side float32) {
	const widest = 5
	nearest := float32(9)
	for i := range w.Items {
		item := &w.Items[i]
		if item.IsDone || item.Kind != stage.Bit || item.Floor != p.Near {
			continue
		}
		right, _, ahead := p.car.Local(item.At)
		if ahead > driverAhead && ahead < nearest && max(right, -right) < widest {
			nearest, side = ahead, -1
			if right > 0 {
				side = 1
			}
		}
	}
	return side
}
