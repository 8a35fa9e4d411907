package worksheet

import (
	"math/rand/v2"

	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

var levels = [...]kit.Level{kit.Easy, kit.Middling, kit.Hard}

// patience is how many repeats in a row mean that there is nothing new to ask.
const patience = 120

// dealer draws a skill's questions without repeats.
type dealer struct {
	skill *course.Skill
	rng   *rand.Rand
	dealt map[string]bool
	// isSpent is set for each level that has run out.
	isSpent [kit.Hard + 1]bool
}

// facts returns a sum for each question of a skill that is learned by heart: all of them as often as
// they fit, easiest first, and then some more.
func (d *dealer) facts(count int) (sums []bank.Sum) {
	if d.skill.Facts == nil {
		return nil
	}
	all := d.skill.Facts()
	for len(sums) < count {
		for _, i := range sample(min(count-len(sums), len(all)), len(all), d.rng) {
			sums = append(sums, all[i])
		}
	}
	return sums
}

func (d *dealer) dealFact(sum bank.Sum, level kit.Level) Question {
	problem, _ := d.fresh(level, func(dice kit.Dice) kit.Problem { return d.skill.PoseFact(dice, sum) })
	return d.question(&problem, level)
}

// deal turns to the other levels when one runs out, and starts afresh when they all have.
func (d *dealer) deal(wanted kit.Level) Question {
	for i := range levels {
		level := levels[(int(wanted-kit.Easy)+i)%len(levels)]
		if d.isSpent[level] {
			continue
		}
		if problem, isNew := d.fresh(level, d.skill.Pose); isNew {
			return d.question(&problem, level)
		}
		d.isSpent[level] = true
	}
	clear(d.dealt)
	clear(d.isSpent[:])
	return d.deal(wanted)
}

// fresh returns a problem that has not been dealt or, failing that, one that has.
func (d *dealer) fresh(level kit.Level, pose func(kit.Dice) kit.Problem) (problem kit.Problem, isNew bool) {
	for range patience {
		problem = pose(kit.Dice{Rand: d.rng, Level: level})
		key := problem.Prompt.Content().Plain() + "\n" + problem.Answer.String()
		if picture := problem.Prompt.Picture; picture != nil {
			key += "\n" + picture.Description
		}
		if !d.dealt[key] {
			d.dealt[key] = true
			return problem, true
		}
	}
	return problem, false
}

func (d *dealer) question(problem *kit.Problem, level kit.Level) Question {
	asked := problem.Question(d.skill.Fact(), d.skill.ID, choices, d.rng)
	question := questionOf(&asked, problem.NeedsChoices || asked.Answer.Picture != nil, d.rng)
	question.Level = level
	return question
}
