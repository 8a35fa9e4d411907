package coach

import (
	"slices"

	"compuclick/src/learn"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

const (
	// missesForGentle in a row bring gentle questions, until rightsAfterGentle of those are right.
	missesForGentle, rightsAfterGentle = 3, 2
	// firstSkills may be asked of a child who has got nothing right.
	firstSkills = 3
)

// watchMisses turns to gentle questions after a run of misses. Those misses do not come back, and
// the round's skill is stepped back from if it had a part in them.
func (r *Round) watchMisses(p *Progress) {
	if r.gentleLeft > 0 || r.missRun < missesForGentle {
		return
	}
	r.gentleLeft, r.returns = rightsAfterGentle, nil
	if r.goal.Skill != nil && r.lesson.strain >= twoMisses {
		r.stepBack(p)
	}
}

// gentleAsk is the easiest of what the child has got right before. If even that is missed, it is shown.
func (r *Round) gentleAsk(p *Progress) Ask {
	if r.missRun > missesForGentle && !r.goal.Placing && r.mayShow(p, r.last) {
		return r.example(r.last)
	}
	ask := r.ask(r.gentleSkill(p), kit.Easy)
	ask.IsGentle = true
	return ask
}

func (r *Round) gentleSkill(p *Progress) *course.Skill {
	year := p.likelyYear()
	// An older child starts from what the round's skill needs, and goes further down with each miss.
	isOlder := year >= learn.LastEarlyYear+1
	depth := 1 + 0.5*float64(r.missRun)
	return best(course.Skills(), func(skill *course.Skill) float64 {
		stop := p.stop(skill)
		if r.isTooSteep(p, skill) {
			return never
		}
		hasGoneWell := stop.Rights > stop.Wrongs && position(skill) <= max(year, 1.3)
		if !hasGoneWell && skill.Index >= firstSkills && (!isOlder || stop.known < 0.9) {
			return never
		}
		score := float64(stop.Rights+1)/float64(stop.Rights+stop.Wrongs+2) + 0.05*r.rng.Float64() - 0.4*r.recency(skill)
		if !isOlder {
			score -= position(skill)
			if hasGoneWell {
				score += 0.5
			}
			if slices.Contains(easyWins[:], skill.ID) {
				score += 0.6
			}
			return score
		}
		if r.goal.Skill != nil && slices.Contains(r.goal.Skill.Needs, skill) {
			score += 0.5
		}
		return score + stop.known - 0.15*max(position(skill)-year+depth, year-depth-position(skill))
	})
}

// recency is 1 for the skill that was last asked, a half for the one before, and so on.
func (r *Round) recency(skill *course.Skill) float64 {
	if r.lastAsked[skill] == 0 {
		return 0
	}
	return 1 / float64(r.asked-r.lastAsked[skill]+1)
}
