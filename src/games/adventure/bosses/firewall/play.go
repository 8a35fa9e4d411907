package firewall

import (
	"math"

	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// ringRefuge is how far from the middle the bot waits for a ring's gap.
const ringRefuge = 6.5

// Play implements bot.Player. It lines up with the ways through, shoots cracked bricks and jumps low walls.
func (b *firewall) Play(player *bot.Bot) bool {
	const arrived, notice = 0.6, 0.22
	if len(b.walls) == 0 || !player.CanAct() {
		return false
	}
	at := player.Hero.At
	safe, target := at, b.coal.At
	for i := range b.walls {
		v := &b.walls[i]
		_, front := v.measure(safe)
		switch {
		case v.front(b.Time) < front-brickDepth: // it has gone by
		case v.way == wayOver:
			player.Keys.Jump = player.IsCareful && v.front(b.Time+notice*player.Pace) < front+brickDepth/2
		case v.isRing:
			safe = v.wayAt(ringRefuge)
		default:
			safe = v.wayAt(min(max(front, -ringRefuge), ringRefuge))
		}
		if v.way == wayCracked {
			target = v.wayAt(v.front(b.Time))
		}
	}
	player.Shoot(target)
	if player.IsCareful && space.Apart(at, safe) > arrived {
		right, _, ahead := space.Spot{At: at, Yaw: player.Camera.Yaw}.Local(safe)
		way := space.Unit(sim.Vec{right, 0, ahead})
		player.Keys.Aside, player.Keys.Ahead = float32(math.Round(float64(way[0]))), float32(math.Round(float64(way[2])))
	}
	return true
}
