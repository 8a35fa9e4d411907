// Package grade turns a run of a stage into points, a grade and a title.
//
// The arithmetic is float32 and rounds halves to even, as the original game's does. Each product
// is converted, so that no compiler fuses it with the next step.
package grade

import "math"

// Difficulty is the value that the formula uses.
type Difficulty float32

// The difficulties.
const (
	Story  Difficulty = 0.1
	Easy   Difficulty = 0.5
	Normal Difficulty = 1
	Hard   Difficulty = 2
)

// Run is what a stage asked for, and what the player did. Times are in seconds.
type Run struct {
	Difficulty    Difficulty
	Par           float32
	RequiredKills int

	Penalty, Kills, Deaths, Overpowers int
	Time, Damage                       float32
}

// Letter is a grade.
type Letter string

// Score is a run's points.
type Score struct {
	Allowed                      float32
	Mission, Time, Kills, Damage int
	DeathFactor                  float32
	// Cap is the limit that lowered the total, or 0.
	Cap, Total int
}

// FullPoints is the most that each of the four parts gives.
const FullPoints = 25

const excellent, poor = 95, 30

func round(x float32) int { return int(math.RoundToEven(float64(x))) }

// Score applies the formula.
func (r Run) Score() Score {
	s := Score{Allowed: r.Par, Kills: FullPoints, DeathFactor: 1}
	if r.Difficulty >= Hard {
		s.Allowed = float32(r.Par * 1.25)
	}
	s.Mission = FullPoints - r.Penalty/2
	s.Time = FullPoints - max(0, round((r.Time-s.Allowed)/10))
	if r.RequiredKills > 0 {
		s.Kills = round(FullPoints * min(1, float32(r.Kills)/float32(r.RequiredKills)))
	}
	s.Damage = FullPoints - round(r.Damage/3)

	sum, perDeath := s.Mission+s.Time+s.Kills+s.Damage, float32(0.8)
	if sum < 0 {
		perDeath = 1.2
	}
	const mostDeaths = 50 // so that a negative total still fits in an int
	for range min(r.Deaths, mostDeaths) {
		s.DeathFactor = float32(s.DeathFactor * perDeath)
	}
	s.Total = round(float32(sum) * s.DeathFactor)
	if limit := r.Difficulty.Cap(); s.Total > limit {
		s.Total, s.Cap = limit, limit
	}
	return s
}

// Cap returns the highest total.
func (d Difficulty) Cap() int {
	switch {
	case d <= Story:
		return 50
	case d < Normal:
		return 75
	}
	return 4 * FullPoints
}

// LetterOf returns the grade of a total.
func LetterOf(total int) Letter {
	for _, band := range [...]struct {
		from   int
		letter Letter
	}{{excellent, "S"}, {80, "A"}, {65, "B"}, {50, "C"}, {40, "D"}, {poor, "E"}, {10, "F"}} {
		if total >= band.from {
			return band.letter
		}
	}
	return "UNCL"
}
