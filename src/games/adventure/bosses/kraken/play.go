package kraken

import (
	"math"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// Threatens implements bot.Menace.
func (k *kraken) Threatens(_ *sim.World, at sim.Vec, _ game.Ticks) bool {
	const margin = 0.6
	for i := range k.arms {
		if k.arms[i].isComing() && k.isUnder(&k.arms[i], at, margin) {
			return true
		}
	}
	for _, b := range k.thrown {
		if b.left > 0 && space.Apart(at, b.to) < bagRadius+margin {
			return true
		}
	}
	return false
}

// Play implements bot.Player. It keeps going one way along the boardwalk, and zaps an arm that is stuck.
func (k *kraken) Play(b *bot.Bot) bool {
	const stride = 0.12 // radians
	if k.State != boss.Attacking || k.Attack == surf || !b.CanAct() {
		return false
	}
	target, _ := k.WeakPoint()
	for i := range k.arms {
		if k.arms[i].isStuck() && k.Attack != drum {
			target = k.arms[i].soreSpot()
		}
	}
	b.Shoot(target)
	if !b.IsCareful || !k.Threatens(b.World, b.Hero.At, 0) {
		return true
	}
	angle := k.angleOf(b.Hero.At)
	if space.Abs(space.Apart(b.Hero.At, k.middle.At)-walkRadius) < (outer-seam)/2 {
		angle += k.way * stride
	}
	keys := space.Heading(space.YawOf(k.onPier(angle, walkRadius).Sub(b.Hero.At)) - b.Camera.Yaw)
	b.Keys.Aside, b.Keys.Ahead = float32(math.Round(float64(keys[0]))), float32(math.Round(float64(keys[2])))
	return true
}
