package calculator

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// Threatens implements bot.Menace.
func (c *calculator) Threatens(_ *sim.World, at sim.Vec, _ game.Ticks) bool {
	return c.pressOn(c.under(at)) != nil
}

// Play implements bot.Player. It goes by the lights alone, to the middle of the nearest dark key.
func (c *calculator) Play(b *bot.Bot) bool {
	if c.State != boss.Attacking || !b.CanAct() {
		return false
	}
	best := noKey
	for k := range key(keyCount) {
		isNearer := best == noKey || space.Apart(c.at(k), b.Hero.At) < space.Apart(c.at(best), b.Hero.At)
		if isNearer && c.pressOn(k) == nil && c.isWayClear(b, c.at(k)) {
			best = k
		}
	}
	b.Shoot(c.battery.At)
	const wellOn = 1.5
	if best != noKey && space.Apart(c.at(best), b.Hero.At) > wellOn {
		b.ShuffleTo(c.at(best))
	}
	return true
}

// isWayClear reports whether a straight walk to a place crosses no key as it sparks.
func (c *calculator) isWayClear(b *bot.Bot, to sim.Vec) bool {
	const stride, slack = 0.5, 0.2
	length := space.Apart(b.Hero.At, to)
	for metres := float32(stride); metres < length; metres += stride {
		p := c.pressOn(c.under(space.Toward(b.Hero.At, to, metres/length)))
		time := c.Time + b.Pace*metres/sim.WalkSpeed
		if p != nil && (p.isZapping(time) || p.isZapping(time+slack)) {
			return false
		}
	}
	return true
}
