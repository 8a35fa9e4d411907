package kit

import (
	"math/rand/v2"

	"compuclick/src/quiz"
	"compuclick/src/quiz/bank"
)

// Question returns the problem as any game asks it, with up to that many choices.
func (p *Problem) Question(id quiz.ID, skill quiz.Skill, choices int, rng *rand.Rand) quiz.Question {
	question := quiz.Question{
		ID: id, Skill: skill, Prompt: p.Prompt.Content(), Answer: p.Answer.Shown, Form: p.Form,
		Typeable:    !p.NeedsChoices && p.Answer.Size != nil && p.Answer.Shown.Picture == nil && p.Answer.Shown.Phrase.ID == "",
		Explanation: Told(Joined(p.Working.Steps)), Steps: p.Working.Steps,
	}
	question.Explanation.Picture = p.Working.Picture
	for _, slip := range p.Wrong(choices-1, rng) {
		question.Wrong = append(question.Wrong, slip.Value.Shown)
		question.Slips = append(question.Slips, slip.Why)
	}
	return question
}

// FactsAt returns the facts that suit a level: the easier half, all, or the harder two thirds.
func (m *Maker) FactsAt(level Level) []bank.Sum {
	sums := m.Facts()
	switch level {
	case Easy:
		return sums[:(len(sums)+1)/2]
	case Hard:
		return sums[len(sums)/3:]
	default:
		return sums
	}
}
