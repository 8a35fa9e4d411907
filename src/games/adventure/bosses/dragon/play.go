package dragon

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// Threatens implements bot.Menace.
func (d *dragon) Threatens(_ *sim.World, at sim.Vec, _ game.Ticks) bool {
	const margin = 0.4
	for i := range d.serpents {
		v := &d.serpents[i].dive
		if v.isOn && v.unwound == 0 && isInLane(v.lane, laneWidth+2*margin, v.length, at) {
			return true
		}
	}
	for i := range d.strokes {
		if d.strokes[i].covers(at, margin) {
			return true
		}
	}
	return false
}

// Play implements bot.Player. It jumps the jet and gets out of coils.
func (d *dragon) Play(b *bot.Bot) bool {
	if d.State != boss.Attacking || !b.CanAct() {
		return false
	}
	if d.Attack == jet && b.IsCareful && d.isJetNear(b.World) {
		b.Keys.Jump = true
		return true
	}
	for i := range d.serpents {
		c := &d.serpents[i].coil
		if c.isWall() && space.Apart(b.Hero.At, d.Floor.At) < c.radius()+bodyRadius+sim.HeroRadius {
			d.escape(b, c)
			return true
		}
	}
	return false
}

func (d *dragon) isJetNear(w *sim.World) bool {
	const notice = 13
	for tick := range notice {
		if d.jet.covers(w.Hero.At, d.Time+float32(tick)*w.Pace*sim.Tick) {
			return true
		}
	}
	return false
}

func (d *dragon) escape(b *bot.Bot, c *coil) {
	const takeOff, inside, farthest = 2.4, 2, reach - 1.5
	way := space.Spot{At: d.Floor.At, Yaw: c.gap}
	if d.isAtGap(c, b.Hero.At, gapWidth-2) {
		b.Walk(way.Place(0, 0, min(c.radius()+4, farthest+1)))
		ahead := c.radius() - space.Apart(b.Hero.At, d.Floor.At)
		b.Keys.Jump = c.isDip && b.Keys.Ahead > 0 && ahead > 0 && ahead < takeOff && c.radius() < farthest
	} else {
		b.Walk(way.Place(0, 0, min(c.radius()-inside, farthest-2)))
	}
	b.Keys.Fire[0] = b.Aim.Kind == sim.Giant && b.Hero.SP() > b.Weapons[0].Cost()
}
