package coach

import (
	"math"

	"compuclick/src/learn"
	"compuclick/src/quiz/course"
)

// never is the score of a skill that is not to be chosen.
var never = math.Inf(-1)

// best returns the first skill with the highest score, or nil if all score never.
func best(skills []*course.Skill, score func(*course.Skill) float64) *course.Skill {
	var chosen *course.Skill
	highest := never
	for _, skill := range skills {
		if value := score(skill); value > highest {
			chosen, highest = skill, value
		}
	}
	return chosen
}

// Next returns what to play next. There is always something.
func (p *Progress) Next() Goal {
	if !p.isPlaced {
		return Goal{Placing: true}
	}
	if boss, isReady := p.nextBoss(); isReady {
		return Goal{Boss: boss}
	}
	return Goal{Skill: p.nextSkill(nil)}
}

// nextSkill returns the skill to work on, other than one that is being left, which may be nil.
func (p *Progress) nextSkill(leaving *course.Skill) *course.Skill {
	if first := p.firstStarSkill(leaving); first != nil {
		return first
	}
	if open := p.openSkill(func(skill *course.Skill) bool { return skill != leaving }); open != nil {
		return open
	}
	return best(course.Skills(), func(skill *course.Skill) float64 {
		if skill == leaving || !p.stop(skill).isWon && p.Won() > 0 {
			return never
		}
		return p.polishWorth(skill)
	})
}

// openSkill returns the readiest of the allowed skills that are to be won or proved. It may return nil.
func (p *Progress) openSkill(isAllowed func(*course.Skill) bool) *course.Skill {
	readiest := func(is func(*course.Skill) bool) *course.Skill {
		return best(course.Skills(), func(skill *course.Skill) float64 {
			if !isAllowed(skill) || !is(skill) {
				return never
			}
			return p.readiness(skill)
		})
	}
	isOpen := func(skill *course.Skill) bool { return p.State(skill) == Open }
	if !p.isNearTop() {
		return readiest(isOpen)
	}
	if missed := readiest(p.isToMend); missed != nil {
		return missed
	}
	return readiest(func(skill *course.Skill) bool { return isOpen(skill) || p.isToProve(skill) })
}

// firstStarSkill returns what a beginner with no star is best at, even if it is assumed. It may return nil.
func (p *Progress) firstStarSkill(leaving *course.Skill) *course.Skill {
	if p.trail.Wins[0] != nil || p.WorkingYear() >= 2 {
		return nil
	}
	return best(course.Skills(), func(skill *course.Skill) float64 {
		stop := p.stop(skill)
		if skill == leaving || stop.Rights <= max(stop.Wrongs, 1) || stop.Strain >= learn.StuckStrain {
			return never
		}
		return float64(stop.Rights - 2*stop.Wrongs)
	})
}

// isNearTop reports whether less than a year of the course is left to win.
func (p *Progress) isNearTop() bool { return p.WorkingYear() >= lastYear+0.25 }

// isToProve reports whether a skill is of the last year, and is only assumed. A pupil near the top earns these too.
func (p *Progress) isToProve(skill *course.Skill) bool {
	return skill.Year == lastYear && p.stop(skill).isWon && !p.IsEarned(skill)
}

// isToMend reports whether a skill is open and was last missed, but is not being left to rest.
func (p *Progress) isToMend(skill *course.Skill) bool {
	stop := p.stop(skill)
	return stop.WasLastMissed() && stop.Strain < learn.StuckStrain && p.State(skill) == Open
}

// readiness is highest for the earliest open skill, unless the pupil has just been in its region, or is stuck on it.
func (p *Progress) readiness(skill *course.Skill) float64 {
	stop := p.stop(skill)
	score := -position(skill)
	if stop.Mastery >= learn.MiddlingMastery {
		score += 0.3
	}
	for i, penalty := range [...]float64{2.5, 0.4} {
		if won := p.trail.Wins[i]; won != nil && won.Strand == skill.Strand {
			score -= penalty
		}
	}
	if stop.Strain >= learn.StuckStrain {
		score -= 3 * p.freshness(skill)
	}
	return score
}

// polishWorth ranks the skills when nothing is left to win: the later ones that are due or short of stars.
func (p *Progress) polishWorth(skill *course.Skill) float64 {
	score := position(skill) - 0.4*float64(p.stop(skill).Stars)
	if p.IsDue(skill) || p.stop(skill).Stars < 2 {
		return score + 3
	}
	return score - 3*p.freshness(skill)
}

// freshness is 1 for the skill that was last answered, and falls to 0 over about four rounds.
func (p *Progress) freshness(skill *course.Skill) float64 {
	const answers = 70
	if p.stop(skill).AskedAt == 0 {
		return 0
	}
	return max(1-float64(p.trail.Answers-p.stop(skill).AskedAt)/answers, 0)
}
