package bot

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// ShuffleTo steps toward a place without turning, as a player does who keeps an eye on a boss. It
// reports whether the bot is there.
func (b *Bot) ShuffleTo(to sim.Vec) bool {
	const arrived, diagonal = 0.4, 0.38 // the sine of half the angle between two ways
	distance := space.Apart(b.Hero.At, to)
	if distance < arrived {
		return true
	}
	key := func(metres float32) float32 {
		if space.Abs(metres) < diagonal*distance {
			return 0
		}
		return metres / space.Abs(metres)
	}
	right, _, ahead := space.Spot{At: b.Hero.At, Yaw: b.Camera.Yaw}.Local(to)
	b.Keys.Aside, b.Keys.Ahead = key(right), key(ahead)
	return false
}
