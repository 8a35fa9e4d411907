package computer

import (
	"math"

	"compuclick/src/game"
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

// The bot leaves what is within margin of it, for a place that has more room than that.
const margin, room = 0.6, 1

// Threatens implements bot.Menace.
func (c *computer) Threatens(_ *sim.World, at sim.Vec, _ game.Ticks) bool { return c.isUnsafe(at, 0) }

func (c *computer) isUnsafe(at sim.Vec, within float32) bool {
	if c.State != boss.Attacking {
		return false
	}
	for i := range c.blows {
		if c.blows[i].covers(at, within, c.Time) {
			return true
		}
	}
	const wellClear = 4 // of the bin's side, so that a click cannot corner it there
	right, _, _ := c.desk.Local(at)
	if c.Attack == scroll && within > 0 && c.drift*right+within > wellClear {
		return true
	}
	here := space.Spot{At: at, Yaw: c.desk.Yaw}
	for corner := range 4 {
		if c.desk.under(here.Place(within*sideOf(corner), 0, within*sideOf(corner/2))).isMarked {
			return true
		}
	}
	return false
}

// Play implements bot.Player. It finds safe floor, shuts pop-ups and sends the command.
func (c *computer) Play(b *bot.Bot) bool {
	switch {
	case !b.CanAct():
		return false
	case c.State == boss.Finale && c.ending.puzzle != nil:
		piece, isReady := b.Piece()
		if isReady {
			b.Shoot(b.Puzzle.Pieces[piece].At)
		}
		return true
	case b.IsCareful && c.isUnsafe(b.Hero.At, margin):
		c.escape(b)
		return true
	}
	for i := range c.windows {
		v := &c.windows[i]
		if v.isUp(c.Time) && !v.isShelter {
			if !b.Dodge() {
				b.Shoot(v.middle())
			}
			return true
		}
	}
	return false
}

// escape sidesteps toward the nearest safe place that is in a straight line over whole tiles.
func (c *computer) escape(b *bot.Bot) {
	const ways, stride, farthest = 16, 0.4, 14
	var isBlocked [ways]bool
	for metres := float32(stride); metres < farthest; metres += stride {
		for way := range ways {
			keys := space.Spot{}.Turned(360*float32(way)/ways).Place(0, 0, 1)
			at := space.Spot{At: b.Hero.At, Yaw: b.Camera.Yaw}.Place(keys[0]*metres, 0, keys[2]*metres)
			isBlocked[way] = isBlocked[way] || !c.Bounds.Under(at, 0) || c.desk.under(at).isGone
			if !isBlocked[way] && !c.isUnsafe(at, room) {
				b.Keys.Aside, b.Keys.Ahead = float32(math.Round(float64(keys[0]))), float32(math.Round(float64(keys[2])))
				return
			}
		}
	}
}
