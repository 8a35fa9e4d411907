package course

import (
	"math/rand/v2"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course/kit"
)

const factPrefix = "maths/skill/"

// Fact returns the ID under which the skill's questions are logged, but for its sums that are learned by heart.
func (s *Skill) Fact() quiz.ID { return quiz.ID(factPrefix + s.ID) }

// OfFact returns the skill whose Fact that is, or nil.
func OfFact(fact bank.Fact) *Skill {
	if id, ok := strings.CutPrefix(string(fact), factPrefix); ok {
		return Find(quiz.Skill(id))
	}
	return nil
}

// Ask returns a question of the skill, with up to that many choices.
func (s *Skill) Ask(level kit.Level, choices int, rng *rand.Rand) quiz.Question {
	if s.Facts != nil {
		sums := s.FactsAt(level)
		return s.AskFact(sums[rng.IntN(len(sums))], level, choices, rng)
	}
	problem := s.Pose(kit.Dice{Rand: rng, Level: level})
	return problem.Question(s.Fact(), s.ID, choices, rng)
}

// AskFact is Ask for one of the skill's Facts.
func (s *Skill) AskFact(sum bank.Sum, level kit.Level, choices int, rng *rand.Rand) quiz.Question {
	problem := s.PoseFact(kit.Dice{Rand: rng, Level: level}, sum)
	return problem.Question(quiz.ID(sum.Fact()), s.ID, choices, rng)
}
