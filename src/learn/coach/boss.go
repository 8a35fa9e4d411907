package coach

import (
	"slices"
	"sync"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

const lastYear = 6

// Bosses returns them all, year by year. The caller must not change it.
func Bosses() []Boss { return allBosses() }

var allBosses = sync.OnceValue(func() (bosses []Boss) {
	for year := bank.Year(1); year <= lastYear; year++ {
		for _, strand := range course.Strands {
			if boss := (Boss{Strand: strand, Year: year}); len(boss.Skills()) > 0 {
				bosses = append(bosses, boss)
			}
		}
	}
	return bosses
})

// BossState returns how a boss stands. It is only Won by being fought.
func (p *Progress) BossState(boss Boss) State {
	switch {
	case p.wounds[boss] == boss.Health():
		return Won
	case len(boss.Skills()) > 0 && p.areWon(boss.Skills()):
		return Open
	}
	return Ahead
}

// BossHealth returns how many more right answers beat a boss, and how many it took at first.
func (p *Progress) BossHealth(boss Boss) (left, full int) {
	return boss.Health() - p.wounds[boss], boss.Health()
}

// nextBoss returns the earliest boss that is worth offering.
func (p *Progress) nextBoss() (Boss, bool) {
	year := p.WorkingYear()
	for _, boss := range Bosses() {
		// A skill comes between two bosses, and after a fight that went badly.
		isGoodTime := p.trail.SinceBoss > 0 || p.wounds[boss] > 0 && p.form.Success >= steadySuccess
		if isGoodTime && p.BossState(boss) == Open && p.isDeserved(boss, year) {
			return boss, true
		}
	}
	return Boss{}, false
}

// isDeserved reports whether a boss ends work that the pupil did, and not a stretch that placing passed over.
func (p *Progress) isDeserved(boss Boss, workingYear float64) bool {
	const recent = 0.5 // years since its stretch ended
	earned, taught := 0, 0
	for _, skill := range boss.Skills() {
		earned += min(p.stop(skill).Stars, 1)
		if p.stop(skill).WasTaught {
			taught++
		}
	}
	if p.isNearTop() && boss.Year >= lastYear-1 && earned == len(boss.Skills()) {
		return true
	}
	if float64(boss.Year+1) > workingYear-recent {
		return earned > 0 && (!p.isNearTop() || !slices.ContainsFunc(boss.Skills(), p.isToProve))
	}
	return taught >= 2
}

// BossHealth is Progress.BossHealth for the round's boss. One that was beaten before starts afresh.
func (r *Round) BossHealth() (left, full int) {
	full = r.goal.Boss.Health()
	if r.isRematch {
		return max(full-r.rights, 0), full
	}
	return full - r.pupil.Record.Skills.Wounds(r.goal.Boss), full
}

// isReadyFor reports whether a skill is won, has been going well, or is about to be taught.
func (p *Progress) isReadyFor(skill *course.Skill, year float64) bool {
	const soon = 0.2 // years
	stop := p.stop(skill)
	isAboutDue := p.State(skill) == Open && position(skill) <= year+soon && stop.Strain < learn.StuckStrain
	return stop.isWon || isAboutDue || stop.Mastery >= learn.MiddlingMastery || !p.isPlaced && stop.known >= 0.6
}

// bossSkills returns the boss's own skills that the child is ready for, and the latest few such from earlier years.
func (p *Progress) bossSkills(boss Boss) (own, earlier []*course.Skill) {
	const mostEarlier = 4
	year := p.likelyYear()
	for _, skill := range course.Of(boss.Strand) {
		switch {
		case skill.Year > boss.Year || !p.isReadyFor(skill, year):
		case skill.Year == boss.Year:
			own = append(own, skill)
		default:
			earlier = append(earlier, skill)
		}
	}
	return own, earlier[max(len(earlier)-mostEarlier, 0):]
}

// bossAsk asks the boss's stretch, shuffled. Earlier skills of the region give variety, and relief after misses.
func (r *Round) bossAsk(p *Progress) Ask {
	skills, earlier := p.bossSkills(r.goal.Boss)
	if len(skills)+len(earlier) == 0 {
		return r.firstStepAsk(p)
	}
	if r.asked == 0 {
		return r.ask(best(slices.Concat(skills, earlier), func(skill *course.Skill) float64 {
			return p.sureness(skill) + 0.3*r.rng.Float64()
		}), kit.Easy)
	}
	share := 0.2
	if len(skills) == 1 {
		share = 0.35
	}
	if r.success < lowSuccess {
		share = 0.6
	}
	if len(skills) == 0 || len(earlier) > 0 && r.rng.Float64() < share {
		skills = earlier
	}
	skill := best(skills, func(skill *course.Skill) float64 {
		return r.rng.Float64() - r.recency(skill) - 0.1*float64(p.stop(skill).Strain)
	})
	return r.ask(skill, r.bossLevel(p.stop(skill)))
}

func (r *Round) bossLevel(stop *stop) kit.Level {
	left, full := r.BossHealth()
	switch {
	case r.success < lowSuccess || r.missRun > 0 || stop.Strain >= 3 || !stop.isWon:
		return kit.Easy
	case 2*left <= full && r.success >= steadySuccess && (stop.Stars > 0 || r.goal.Boss.Year > learn.LastEarlyYear):
		return kit.Hard
	}
	return kit.Middling
}

// firstStepAsk is for a child who is ready for nothing in the boss's region. Its first skill is taught, between easy questions.
func (r *Round) firstStepAsk(p *Progress) Ask {
	skill := course.Of(r.goal.Boss.Strand)[0]
	switch {
	case r.asked == 0 || r.missRun > 0 && r.last == skill:
		return r.easyAsk(p)
	case r.lesson.examples == 0 && r.mayShow(p, skill):
		return r.example(skill)
	}
	return r.ask(skill, kit.Easy)
}
