package coach

import (
	"slices"
	"sync"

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
	if float64(boss.Year+1) > workingYear-recent {
		return earned > 0 || p.Won() == len(p.stops)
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

// bossAsk asks the boss's stretch in turn. Earlier skills of the region give variety, and relief after misses.
func (r *Round) bossAsk(p *Progress) Ask {
	boss := r.goal.Boss
	earlier := slices.DeleteFunc(course.Of(boss.Strand), func(skill *course.Skill) bool { return skill.Year >= boss.Year })
	share := 0.2
	if len(boss.Skills()) == 1 {
		share = 0.35
	}
	isStruggling := r.success < lowSuccess
	if isStruggling {
		share = 0.6
	}
	skills := boss.Skills()
	if len(earlier) > 0 && r.asked > 0 && r.rng.Float64() < share {
		skills = earlier[max(len(earlier)-4, 0):]
	}
	skill := best(skills, func(skill *course.Skill) float64 { return r.rng.Float64() - float64(r.lastAsked[skill]) })
	left, full := r.BossHealth()
	level := kit.Middling
	switch {
	case isStruggling || r.missRun > 0 || p.stop(skill).Strain >= 3 || !p.stop(skill).isWon:
		level = kit.Easy
	case 2*left <= full && r.success >= steadySuccess:
		level = kit.Hard
	}
	return r.ask(skill, level)
}
