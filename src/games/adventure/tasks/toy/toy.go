// Package toy holds what the subjects' toys share. A toy is a way to answer that is fun in itself.
// Package toytest has the tests that each must pass.
package toy

import (
	"compuclick/src/games/adventure/bot"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
)

// Level is how far a toy's idea has been taken.
type Level uint8

// A stage shows its toy safely, then grows it, and then twists it.
const (
	Shown Level = iota
	Grown
	Twisted
)

// Levels lists them in order.
var Levels = [...]Level{Shown, Grown, Twisted}

func (l Level) String() string { return [...]string{"shown", "grown", "twisted"}[l] }

// Stakes returns what a wrong answer costs.
func (l Level) Stakes() sim.Stakes {
	if l == Shown {
		return sim.Safe
	}
	return sim.Costly
}

// Choices returns the most choices that a question has.
func (l Level) Choices() int {
	if l == Shown {
		return 3
	}
	return 4
}

// Steer walks a bot toward a place with W, A, S and D alone, as a child does who never turns the
// camera. It reports whether the bot is there.
func Steer(b *bot.Bot, to sim.Vec) bool {
	const arrived, eighthTurnSine = 0.5, 0.38
	distance := space.Apart(b.Hero.At, to)
	if distance < arrived {
		return true
	}
	key := func(metres float32) float32 {
		switch {
		case metres > eighthTurnSine*distance:
			return 1
		case metres < -eighthTurnSine*distance:
			return -1
		}
		return 0
	}
	right, _, ahead := space.Spot{At: b.Hero.At, Yaw: b.Camera.Yaw}.Local(to)
	b.Keys.Aside, b.Keys.Ahead = key(right), key(ahead)
	return false
}
