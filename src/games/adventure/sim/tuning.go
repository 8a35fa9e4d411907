package sim

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
)

// The numbers that make the feel. Lengths are in metres and speeds in metres a second.
const (
	// Tick is in seconds.
	Tick = 1 / float32(game.Second)

	HeroRadius = 0.4
	HeroHeight = 1.7
	WalkSpeed  = 5.6
	RunSpeed   = 8.6
	// grip is the share of the way to the speed asked for that one tick on the ground covers.
	grip        = 0.28
	Gravity     = 24
	JumpSpeed   = 9.6
	fastestFall = 30
	// deepestStep is how far down he will walk off a floor that has a kerb.
	deepestStep         = 3.2
	edgeGrace, jumpWait = game.Second / 10, game.Second / 10
	// A fall ends this far below the floor that he left, and Martin is put back with room to run up.
	fallDepth, runUp = 7, 3.5
	// After this many falls at one jump, each costs only 1 HP.
	dearFalls = 2

	FullHP      = 50
	FullSP      = 20
	safeTime    = game.Second * 6 / 5
	dazeTime    = game.Second * 2 / 3
	waryTime    = 3 * game.Second
	fallDamage  = 4
	heartHealth = 15

	wrongDamage, wrongPenalty = 10, 4
	// WarnTime is how long an attack is marked before it comes, on Normal.
	WarnTime = game.Second * 5 / 4

	ShieldTime    = 3 * game.Second
	OverpowerWait = 40 * game.Second
	ShockRadius   = 7
	shockDamage   = 4

	// Aim assist takes the target nearest to straight ahead, within this many radians and metres.
	aimCone, aimRange = 0.5, 26

	// A floor that travels waits at each end; one that blinks is there for most of its period.
	ferrySpeed, ferryWait   = 3.2, game.Second * 3 / 2
	blinkPeriod, blinkSolid = 5 * game.Second, game.Second * 15 / 4
)

// Challenge is what a difficulty changes. Wrong answers cost the same in all.
type Challenge struct {
	// Harm, Toughness and Pace multiply what the enemies do, take and how fast they act.
	Harm, Toughness, Pace float32
	// Crowd is how many bugs are out at once on a floor.
	Crowd int
}

func challengeOf(d grade.Difficulty) Challenge {
	switch {
	case d <= grade.Story:
		return Challenge{Harm: 0.25, Toughness: 0.5, Pace: 0.7, Crowd: 3}
	case d < grade.Normal:
		return Challenge{Harm: 0.5, Toughness: 0.75, Pace: 0.85, Crowd: 3}
	case d < grade.Hard:
		return Challenge{Harm: 1, Toughness: 1, Pace: 1, Crowd: 4}
	}
	return Challenge{Harm: 1.5, Toughness: 1.25, Pace: 1.2, Crowd: 6}
}

// Scaled multiplies an amount, and leaves 1 at least.
func Scaled(amount int, by float32) int { return max(int(float32(amount)*by+0.5), 1) }

// Slowed returns a wait as long as the difficulty makes it.
func (c Challenge) Slowed(wait game.Ticks) game.Ticks { return game.Ticks(float32(wait) / c.Pace) }
