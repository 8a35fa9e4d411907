package coach

import (
	"math/rand/v2"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// Ask is one question of a round.
type Ask struct {
	Skill *course.Skill
	Level kit.Level
	// Sum is set for a skill with Facts.
	Sum *bank.Sum
	// Seed makes the question.
	Seed uint64
	// IsExample is for a question that is worked for the child, and not answered.
	IsExample bool
	// IsReturn is for a question that was missed earlier in the round.
	IsReturn bool
}

// Round chooses the questions of one round.
type Round struct {
	pupil Pupil
	goal  Goal
	rng   *rand.Rand
}

// NewRound starts a round.
func NewRound(p Pupil, goal Goal, seed uint64) *Round {
	return &Round{pupil: p, goal: goal, rng: rand.New(rand.NewPCG(seed, 0))}
}

// Next returns the next question. The Record must have taken in every earlier answer.
func (r *Round) Next() Ask {
	skills := []*course.Skill{r.goal.Skill}
	switch {
	case r.goal.Placing:
		skills = course.Skills()[:25*min(max(r.pupil.Year, 1), 5)]
	case r.goal.Skill == nil:
		skills = r.goal.Boss.Skills()
	}
	ask := Ask{Skill: skills[r.rng.IntN(len(skills))], Level: kit.Easy + kit.Level(r.rng.IntN(3)), Seed: r.rng.Uint64()}
	if ask.Skill.Facts != nil {
		sums := ask.Skill.FactsAt(ask.Level)
		ask.Sum = &sums[r.rng.IntN(len(sums))]
	}
	return ask
}

// Note fills in an answer's Skill, Level and Round, before it is logged. It is not for an example.
func (r *Round) Note(ask Ask, answer *learn.Answer) {
	answer.Skill, answer.Level = ask.Skill.ID, int(ask.Level)
	switch {
	case r.goal.Placing:
		answer.Round = learn.PlacingRound
	case r.goal.Skill == nil:
		answer.Round = learn.BossRound
	}
}

// Pace returns how quick and sure the child has lately been, from 0 to 1.
func (r *Round) Pace() float32 {
	rights, of := r.pupil.Record.Recent()
	return float32(rights) / float32(of+5)
}

// IsDone reports whether the boss is beaten, or placing has finished.
func (r *Round) IsDone() bool {
	if r.goal.Placing {
		return !r.pupil.Progress().Next().Placing
	}
	return r.goal.Skill == nil && r.pupil.Progress().BossState(r.goal.Boss) == Won
}
