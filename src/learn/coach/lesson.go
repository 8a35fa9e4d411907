package coach

import (
	"slices"

	"compuclick/src/learn"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

const (
	// likelyKnown is the chance from which a new skill is tried before it is taught.
	likelyKnown = 0.4
	// rightsToStepUp is how many right answers end a step back.
	rightsToStepUp = 3
	// exampleGap is the fewest questions between two examples. It grows with each one.
	exampleGap = 3
	// twoMisses is the least strain that two misses running leave.
	twoMisses = 4
)

// lesson is the teaching in an ordinary round.
type lesson struct {
	// skill is being taught, and waiting holds those that it was a step back from, the latest last.
	skill   *course.Skill
	waiting []*course.Skill
	// stays is for a won skill that the child chose to play again.
	stays bool
	// asks, rights and strain are the skill's since it was taken up. Strain counts time-outs too.
	asks, rights, strain int
	// shown counts the examples of each skill, and shownAt is Round.asked at the last of them all.
	shown             map[*course.Skill]int
	examples, shownAt int
	shownSkill        *course.Skill
	// failed holds the skills that have proved too hard in this round.
	failed []*course.Skill
	// run counts the latest questions in a row that were of the skill, and detour those that were not.
	run, detour int
}

func newLesson(p *Progress, skill *course.Skill) lesson {
	return lesson{skill: skill, stays: p.stop(skill).isWon && p.nextSkill(nil) != skill}
}

func (l *lesson) takeUp(skill *course.Skill) {
	l.skill = skill
	l.asks, l.rights, l.strain = 0, 0, 0
}

func (l *lesson) note(ask Ask, outcome learn.Outcome) {
	if ask.Skill != l.skill {
		l.run = 0
		l.detour++
		return
	}
	l.run++
	l.detour = 0
	l.asks++
	switch {
	case outcome == learn.Right && ask.IsRepeat():
		l.strain = max(l.strain-1, 0)
	case outcome == learn.Right:
		l.rights++
		l.strain = max(l.strain-2, 0)
	case ask.Level == kit.Easy:
		l.strain += 3
	default:
		l.strain += 2
	}
}

func (l *lesson) hasJustShown(asked int) bool { return l.examples > 0 && l.shownAt == asked }

// steer changes the skill that is being taught, when that is won or has proved too hard.
func (r *Round) steer(p *Progress) {
	l := &r.lesson
	stop := p.stop(l.skill)
	switch {
	case l.strain > learn.StuckStrain:
		r.stepBack(p)
	case len(l.waiting) > 0:
		if l.rights >= rightsToStepUp && (stop.isWon || l.rights >= 2*rightsToStepUp) {
			l.takeUp(l.waiting[len(l.waiting)-1])
			l.waiting = l.waiting[:len(l.waiting)-1]
		}
	case l.stays && l.skill == r.goal.Skill:
	case l.skill == r.goal.Skill && r.times[l.skill] < goalsShare && !p.isFarBelow(l.skill):
	case r.isFinished(p):
		l.takeUp(p.nextSkill(l.skill))
		r.shareOut(p)
	default:
		r.shareOut(p)
	}
}

// isFinished reports whether there is no more to be had from the skill for now.
func (r *Round) isFinished(p *Progress) bool {
	l := &r.lesson
	stop := p.stop(l.skill)
	switch {
	case l.rights > 0 && stop.isWon && p.isFarBelow(l.skill): // it was only a slip
		return true
	case l.rights == 0 || stop.Stars == 0:
		return false
	case p.Won() < len(p.stops) || slices.ContainsFunc(course.Skills(), p.isToProve):
		return true
	}
	return stop.Stars >= 2 && !stop.IsDue(p.now) && l.rights >= rightsToStepUp
}

// stepBack turns to the least sure of what the skill needs. With nothing there, it turns to another skill.
func (r *Round) stepBack(p *Progress) {
	l := &r.lesson
	stuck := l.skill
	isSecondTime := slices.Contains(l.failed, stuck)
	l.failed = append(l.failed, stuck)
	need := best(stuck.Needs, func(need *course.Skill) float64 {
		if slices.Contains(l.failed, need) {
			return never
		}
		return position(need)/10 - p.sureness(need)
	})
	if need != nil && !isSecondTime {
		l.waiting = append(l.waiting, stuck)
		l.takeUp(need)
		return
	}
	l.waiting = nil
	l.takeUp(p.nextSkill(stuck))
}

// lessonAsk mixes the skill with what is due and what is easy. The worse it is going, the more is easy.
func (r *Round) lessonAsk(p *Progress) Ask {
	l := &r.lesson
	if r.isOpening(p) && l.stays && p.stop(l.skill).Strain == 0 && p.IsEarned(l.skill) {
		return r.ask(l.skill, kit.Easy)
	}
	if r.isOpening(p) || r.needsRelief() {
		return r.easyAsk(p)
	}
	if r.isLessonFull() {
		return r.fillAsk(p)
	}
	if r.needsExample(p) {
		return r.example(l.skill)
	}
	if r.isBeginnersRut(p, l.skill) || l.run >= 2 && l.asks > 0 && (l.run >= 4 || r.isScouting(p) || r.rng.IntN(2) == 0) {
		return r.sideAsk(p)
	}
	return r.ask(l.skill, r.level(p))
}

// isOpening reports whether the round has yet to have its quick win, or two for a young child.
func (r *Round) isOpening(p *Progress) bool {
	return r.asked == 0 || r.asked == 1 && (r.rights == 0 || p.likelyYear() < learn.LastEarlyYear+1)
}

func (r *Round) example(skill *course.Skill) Ask {
	l := &r.lesson
	l.shown[skill]++
	l.examples++
	l.shownAt, l.shownSkill = r.asked, skill
	ask := r.ask(skill, kit.Easy)
	ask.IsExample = true
	return ask
}

// mayShow keeps examples few, and from a skill that has just gone well, or that the child has gone beyond.
func (r *Round) mayShow(p *Progress, skill *course.Skill) bool {
	l := &r.lesson
	isTooSoon := r.asked == 0 || l.examples > 0 && r.asked-l.shownAt < exampleGap+l.examples-1
	wentWell := p.stop(skill).RightRun > 0 && !r.wasMissed[skill]
	isFailing := p.stop(skill).Strain >= twoMisses || skill == l.skill && l.strain >= twoMisses
	return !isTooSoon && !wentWell && l.shown[skill] < 2 && (isFailing || !p.isBuiltOn(skill))
}

// isBuiltOn reports whether a skill that needs this one has been right.
func (p *Progress) isBuiltOn(skill *course.Skill) bool {
	return slices.ContainsFunc(course.Skills(), func(later *course.Skill) bool {
		return p.stop(later).Rights > 0 && slices.Contains(later.Needs, skill)
	})
}

// needsRelief reports whether it is time for a question that is sure to go well.
func (r *Round) needsRelief() bool {
	switch detour := r.lesson.detour; {
	case r.success < lowSuccess:
		return detour < 2
	case r.success < steadySuccess || r.missRun >= 2:
		return detour < 1
	}
	return false
}

// needsExample is true before a skill that is new and not likely known, and when one is going badly.
func (r *Round) needsExample(p *Progress) bool {
	l := &r.lesson
	stop := p.stop(l.skill)
	if !r.mayShow(p, l.skill) {
		return false
	}
	if l.strain >= twoMisses {
		return true
	}
	hasSlipped := stop.isDoubted && p.isFarBelow(l.skill)
	isUnlearned := !stop.isWon && !hasSlipped && stop.Mastery < learn.MiddlingMastery && !p.isWorthTrying(l.skill)
	return l.asks == 0 && (isUnlearned || stop.Strain >= learn.StuckStrain)
}

// isWorthTrying reports whether a skill may well be known, so that it starts with no example or easy questions.
func (p *Progress) isWorthTrying(skill *course.Skill) bool {
	stop := p.stop(skill)
	return stop.Strain == 0 && !stop.HasFallen && (stop.known >= likelyKnown || p.isRacing() && stop.Wrongs == 0)
}

// level climbs with the skill's mastery, and a step sooner for a child who is finding it easy.
func (r *Round) level(p *Progress) kit.Level {
	l := &r.lesson
	stop := p.stop(l.skill)
	isKnown := l.shown[l.skill] == 0 && p.isWorthTrying(l.skill) && (stop.RightRun > 0 || p.Won() > firstSkills)
	isAhead := isKnown || l.rights > 0 && r.success >= highSuccess
	level := kit.Easy
	switch {
	case l.strain >= 3 || len(l.waiting) > 0 && l.rights == 0:
	case stop.Mastery >= learn.HardMastery, isAhead && stop.Mastery >= learn.MiddlingMastery:
		level = kit.Hard
	case stop.Mastery >= learn.MiddlingMastery, isAhead:
		level = kit.Middling
	}
	if l.strain > 0 || r.success < steadySuccess || len(l.waiting) > 0 {
		return min(level, kit.Middling)
	}
	return level
}
