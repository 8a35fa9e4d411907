package bot

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// ShuffleTo steps toward a place without turning, as a player does who keeps an eye on a boss. It
// reports whether the bot is there.
func (b *Bot) ShuffleTo(to sim.Vec) bool {
	const arrived, diagonal = 0.4, 0.38 // the sine of half the angle between two ways
	if space.Apart(b.Hero.At, to) < arrived {
		return true
	}
	to = b.roundWater(to)
	distance := space.Apart(b.Hero.At, to)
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

// roundWater returns a point to head for that has ground under it. It keeps to one side until the straight way has ground.
func (b *Bot) roundWater(to sim.Vec) sim.Vec {
	const lookAhead, turns, step = 2, 9, 0.3
	if space.Apart(b.Hero.At, to) < lookAhead {
		return to
	}
	straight := space.YawOf(to.Sub(b.Hero.At))
	for turn := range turns {
		for _, side := range [...]float32{1, -1} {
			ahead := b.Hero.At.Add(space.Heading(straight + side*step*float32(turn)).Mul(lookAhead))
			ground, found := b.Ground(ahead)
			switch {
			case !found || ground[1] < ahead[1]-1:
			case turn == 0:
				b.detour = 0
				return to
			case b.detour != -side:
				b.detour = side
				return ahead
			}
		}
	}
	return to
}
