package sim

import (
	"compuclick/src/game"
	"compuclick/src/games/adventure/grade"
)

// The numbers that make the feel. Lengths are in metres and speeds in metres a second.
const (
	dt = 1 / float32(game.Second)

	heroRadius          = 0.4
	HeroHeight          = 1.7
	walkSpeed, runSpeed = 5.6, 8.6
	// grip is the share of the way to the speed asked for that one tick on the ground covers.
	grip                = 0.28
	gravity, jumpSpeed  = 24, 9.6
	fastestFall         = 30
	stepHeight          = 0.45
	edgeGrace, jumpWait = game.Second / 10, game.Second / 10
	// A fall ends this far below the lowest floor near by, and Martin is put back with room to run up.
	fallDepth, runUp, outsidePillars = 5, 3.5, 1.4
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
	// padWait is long enough that walking across a boss's pad does not answer.
	padWait   = game.Second
	PadRadius = 2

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

// challenge is what a difficulty changes. Wrong answers cost the same in all.
type challenge struct {
	// damage, health and pace multiply what the enemies do, take and how fast they act.
	damage, health, pace float32
	// crowd is how many bugs are out at once on a floor.
	crowd int
}

func challengeOf(d grade.Difficulty) challenge {
	switch {
	case d <= grade.Story:
		return challenge{damage: 0.25, health: 0.5, pace: 0.7, crowd: 3}
	case d < grade.Normal:
		return challenge{damage: 0.5, health: 0.75, pace: 0.85, crowd: 3}
	case d < grade.Hard:
		return challenge{damage: 1, health: 1, pace: 1, crowd: 4}
	}
	return challenge{damage: 1.5, health: 1.25, pace: 1.2, crowd: 6}
}

func scaled(amount int, by float32) int { return max(int(float32(amount)*by+0.5), 1) }

// slowed returns a wait as long as the difficulty makes it.
func (c challenge) slowed(wait game.Ticks) game.Ticks { return game.Ticks(float32(wait) / c.pace) }
