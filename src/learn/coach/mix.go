package coach

import (
	"cmp"
	"slices"

	"compuclick/src/learn"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

// sideAsk is a change from the round's skill: a look ahead for a pupil who is finding all of it easy,
// a skill that is due, or a check on one that was won without play.
func (r *Round) sideAsk(p *Progress) Ask {
	if r.isScouting(p) && r.rng.IntN(4) > 0 {
		return r.probe(p, 0, p.trail.Highest.Years()+1)
	}
	due, unchecked := r.dueSkill(p), r.uncheckedSkill(p)
	switch {
	case unchecked != nil && (due == nil || r.rng.IntN(4) == 0):
		return r.ask(unchecked, kit.Middling)
	case due == nil:
		return r.easyAsk(p)
	}
	return r.ask(due, r.reviewLevel(p, due))
}

func (r *Round) reviewLevel(p *Progress, skill *course.Skill) kit.Level {
	if r.success >= steadySuccess && p.stop(skill).Strain == 0 {
		return kit.Hard
	}
	return kit.Middling
}

// isScouting reports whether the pupil may have been placed too low.
func (r *Round) isScouting(p *Progress) bool {
	return p.isRacing() && r.success >= goodSuccess && p.Won() < len(p.stops)
}

// isRacing reports whether skills are being won with no miss. Nearly every child can do the first few.
func (p *Progress) isRacing() bool { return p.trail.PlainWins >= 2 && p.Won() > firstSkills }

// isResting reports whether a skill is the round's own, was asked a moment ago, or has had its share.
func (r *Round) isResting(skill *course.Skill) bool {
	const rest = 3
	isRecent := r.lastAsked[skill] > 0 && r.asked-r.lastAsked[skill] < rest
	return skill == r.lesson.skill || isRecent || r.isRut(skill) || r.isFull(skill)
}

// isRut reports whether the latest questions have all been of this skill and one other.
func (r *Round) isRut(skill *course.Skill) bool {
	others := slices.DeleteFunc(slices.Clone(r.latest), func(asked *course.Skill) bool { return asked == skill })
	return len(r.latest) == longestRut && len(others) < longestRut && len(slices.Compact(others)) <= 1
}

// isBeginnersRut is for a child with so few skills that even the round's own must give way to a third.
func (r *Round) isBeginnersRut(p *Progress, skill *course.Skill) bool {
	return r.goal.Skill != nil && skill.Year == 1 && p.WorkingYear() < beginnersYear && r.isRut(skill)
}

// dueSkill prefers what had to be taught, and is newest, since that is soonest forgotten. It may return nil.
func (r *Round) dueSkill(p *Progress) *course.Skill {
	return best(course.Skills(), func(skill *course.Skill) float64 {
		if !p.IsDue(skill) || r.isResting(skill) {
			return never
		}
		score := r.rng.Float64() + position(skill)/4 - 0.3*float64(p.stop(skill).Stars)
		if p.stop(skill).WasTaught {
			score += 0.5
		}
		return score
	})
}

// uncheckedSkill prefers the skills in most doubt. It may return nil.
func (r *Round) uncheckedSkill(p *Progress) *course.Skill {
	return best(course.Skills(), func(skill *course.Skill) float64 {
		stop := p.stop(skill)
		if !stop.isWon || stop.Stars > 0 || r.isResting(skill) {
			return never
		}
		return 0.1*r.rng.Float64() + position(skill)/30 - stop.known - 0.1*float64(stop.Rights) + 0.2*float64(stop.Strain)
	})
}

// easyAsk is the question that is surest to go well without being babyish.
func (r *Round) easyAsk(p *Progress) Ask {
	const starters = 7 // these give variety to a child who has won nothing
	year := p.likelyYear()
	skill := best(course.Skills(), func(skill *course.Skill) float64 {
		stop := p.stop(skill)
		isUnready := p.State(skill) == Ahead && skill.Index >= starters && stop.known < 0.8
		if isUnready || r.recency(skill) >= 0.5 || r.isRut(skill) || r.isTooSteep(p, skill) {
			return never
		}
		score := p.sureness(skill) + 0.08*r.rng.Float64() - 0.25*r.recency(skill)
		score += 0.06*min(position(skill), year-1) - 0.2*max(year-2.5-position(skill), 0)
		if p.IsDue(skill) {
			score += 0.05
		}
		if r.isFull(skill) {
			score -= 0.3 // not never, since a beginner may have nothing else that is easy
		}
		if !stop.isWon {
			score -= 0.3 * max(position(skill)-year+0.5, 0)
		}
		return score
	})
	return r.ask(cmp.Or(skill, course.Skills()[0]), kit.Easy)
}

// likelyYear is WorkingYear, but does not wait for placing to be sure.
func (p *Progress) likelyYear() float64 {
	if p.isPlaced {
		return p.WorkingYear()
	}
	known := 0.0
	for i := range p.stops {
		known += p.stops[i].known
	}
	return 1 + lastYear*known/float64(len(p.stops))
}

// sureness is roughly the chance that an easy question of a skill goes well.
func (p *Progress) sureness(skill *course.Skill) float64 {
	stop := p.stop(skill)
	sureness := max(stop.known, 0.95*float64(stop.Mastery)/learn.FullMastery)
	return sureness - 0.06*float64(stop.Strain)
}
