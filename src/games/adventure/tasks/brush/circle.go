package brush

import (
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// How a circle is drawn round something.
const (
	// enough is the turn that counts as a circle. A straight walk past makes less than a half turn.
	enough = 3 * space.QuarterTurn
	// A circle begins within catchRadius metres, and may then stray as far as strayRadius.
	catchRadius, strayRadius = 4.5, 6.2
	// unwindRate is in radians a second.
	unwindRate = 5
)

// circle is how far Martin has gone round one thing.
type circle struct {
	// start is the direction from the thing in which it began, and turn how far it has gone to the right.
	start, turn space.Angle
	// steered is how far he himself has turned that way, up to his latest facing.
	steered, facing space.Angle
	isBegun         bool
}

// follow takes in his latest step, and reports whether the circle is drawn. Only his own motion counts.
func (c *circle) follow(hero space.Body, facing space.Angle, middle sim.Vec) bool {
	distance := space.Apart(hero.At, middle)
	was, now := space.YawOf(hero.Was.Sub(middle)), space.YawOf(hero.At.Sub(middle))
	switch {
	case distance > strayRadius:
		c.unwind()
	case c.isBegun:
		c.turn += space.Turn(was, now)
		c.start = now - c.turn
		steer := space.Turn(c.facing, facing)
		if steer*c.turn > 0 {
			c.steered += space.Abs(steer)
		}
	case distance < catchRadius:
		*c = circle{start: now, isBegun: true}
	}
	c.facing = facing
	return c.share() >= 1
}

func (c *circle) unwind() {
	const step = unwindRate * sim.Tick
	c.turn -= min(max(c.turn, -step), step)
	c.isBegun = c.turn != 0
}

// share returns how much of it is drawn, from 0 to 1.
func (c *circle) share() float32 { return min(space.Abs(c.turn)/enough, 1) }

// isMeant reports whether he is steering round it. Walking straight past also takes him nearly half way round.
func (c *circle) isMeant() bool {
	return space.Abs(c.turn) > 1.2*space.QuarterTurn && c.steered > 0.7*space.QuarterTurn
}
