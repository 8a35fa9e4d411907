package coach

import (
	"slices"

	"compuclick/src/quiz/course"
)

const (
	// goalsShare is how many questions the round's goal has, even if the first of them earns it.
	goalsShare = 5
	// Any other skill has one question in othersShare, or fewestOthers, which can earn one that is plainly known.
	othersShare, fewestOthers = 5, 3
)

// isFull reports whether a skill that is not the round's goal has had its share so far.
func (r *Round) isFull(skill *course.Skill) bool {
	return r.goal.Skill != nil && skill != r.goal.Skill && r.times[skill] >= max(fewestOthers, r.asked/othersShare+1)
}

// isLessonFull is isFull for the skill being taught. One that stands in for a goal that proved too hard has no limit.
func (r *Round) isLessonFull() bool {
	l := &r.lesson
	return r.isFull(l.skill) && !slices.Contains(l.failed, r.goal.Skill)
}

// shareOut turns from a skill that has had its share to one that needs no teaching, if there is one.
func (r *Round) shareOut(p *Progress) {
	if !r.isLessonFull() {
		return
	}
	other := p.openSkill(func(skill *course.Skill) bool {
		isBegun := p.stop(skill).RightRun > 0 && r.times[skill] > 0
		return !r.isFull(skill) && (isBegun || p.isWorthTrying(skill) || p.isNearTop() && p.isToMend(skill))
	})
	if other != nil {
		r.lesson.takeUp(other)
	}
}

// fillAsk is for while the skill being taught waits for its turn. The goal may have up to two questions in five.
func (r *Round) fillAsk(p *Progress) Ask {
	goal := r.goal.Skill
	if r.last == goal || 5*(r.times[goal]+1) > 2*r.asked || r.isRut(goal) || p.isFarBelow(goal) {
		return r.sideAsk(p)
	}
	return r.ask(goal, r.reviewLevel(p, goal))
}
