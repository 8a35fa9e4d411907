package click

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/game"
)

// The numbers that make the feel. Lengths are in stage units.
const (
	firstChips    = 2
	extraChipOdds = 0.5
	pointsPerPace = 4
	pointsPerTier = 25
	// roundsPerEnergy is the right answers that add a layer to the music.
	roundsPerEnergy = 5

	// A round's time is leastTime + spareTime × timeKept^rounds.
	leastTime game.Seconds = 2
	spareTime game.Seconds = 18
	timeKept               = 0.975
	hurryTime game.Seconds = 5

	// Each pace closes the same share of the distance to the wildest motion, so the steps shrink.
	calmKept           = 0.88
	slowestSpeed       = 42       // units a second
	fastestSpeed       = 215      // units a second
	calmSwerves        = 0.1      // a second
	wildSwerves        = 1.3      // a second
	calmTurn, wildTurn = 0.5, 3.2 // radians a second, at most
	slowShare          = 0.5
	powerupSoonest     = 15 * game.Second
	powerupLatest      = 30 * game.Second
	effectTime         = 10 * game.Second
	doubledPoints      = 2
)

// field is where the chips and the powerups are.
var field = draw.XYWH(16, 176, 1248, 480)

var bodySize = draw.Vec{X: 124, Y: 72}

// wildness runs from 0, at the start, toward 1.
func wildness(score int) float32 {
	return 1 - float32(math.Pow(calmKept, float64(score/pointsPerPace)))
}

func byWildness(calm, wild float32, score int) float32 { return calm + (wild-calm)*wildness(score) }
