package coach

import (
	"math"
	"slices"

	"compuclick/src/learn"
	"compuclick/src/quiz"
	"compuclick/src/quiz/course"
	"compuclick/src/quiz/course/kit"
)

const (
	fewestPlacings, mostPlacings = 12, 40
	// Placing ends early once the doubt that is left about the level is under settledDoubt.
	settledDoubt = 2.2
	// So it does for a beginner, who has too little to skip to be worth more questions.
	beginnersYear, beginnersPlacings = 1.6, 8
	// placedByPlay is how many answers place a pupil who never chooses placing.
	placedByPlay = 60
)

func (p *Progress) hasFinishedPlacing() bool {
	switch trail := p.trail; {
	case trail.Placings >= mostPlacings || trail.Answers >= placedByPlay:
		return true
	case trail.Placings < beginnersPlacings, trail.Placings < fewestPlacings && !p.startsGently():
		return false
	case trail.SincePlacing > 0: // the pupil has moved on, and new doubt must not call them back
		return true
	}
	if p.trail.Placings < fewestPlacings && p.trail.Answers-p.trail.Rights < 2 {
		return false
	}
	doubt := 0.0
	for i := range p.stops {
		doubt += p.stops[i].telling
	}
	return doubt < settledDoubt && p.trail.Placings >= 2*fewestPlacings || p.likelyYear() < beginnersYear
}

// startsGently is for a child who is young, or may be.
func (p *Progress) startsGently() bool { return p.year <= learn.LastEarlyYear }

// easyWins open the placing of a young child. They need nothing but counting.
var easyWins = [...]quiz.Skill{"count-to-10", "measure-with-cubes", "count-to-10"}

// placingAsk asks what would say most about the level, but first, and when it goes badly, something sure to go well.
func (r *Round) placingAsk(p *Progress) Ask {
	if p.startsGently() && p.trail.Answers < len(easyWins) {
		skill := course.Find(easyWins[p.trail.Answers])
		if r.isTooSteep(p, skill) {
			skill = course.Skills()[0]
		}
		return r.ask(skill, kit.Easy)
	}
	if r.asked == 0 || r.missRun >= 2 || r.missRun == 1 && r.success < steadySuccess {
		return r.easyAsk(p)
	}
	if skill := r.starSkill(p); skill != nil {
		return r.ask(skill, kit.Hard)
	}
	aim := 0.55
	switch {
	case r.success < steadySuccess:
		aim = 0.7
	case r.success >= goodSuccess:
		aim = 0.3
	}
	return r.probe(p, aim, r.ceiling(p))
}

// starSkill returns a skill to go back to, so that a strong placing earns a star or two. It is the
// furthest that has been right, whose answers still say most about the level. It may return nil.
func (r *Round) starSkill(p *Progress) *course.Skill {
	const mostStars, rightsForEach, rightsToEarn = 2, 7, 3
	earned, misses := p.Earned(), p.trail.Answers-p.trail.Rights
	if earned >= mostStars || p.trail.Rights < rightsForEach*(earned+1) || r.missRun > 0 || 5*misses > p.trail.Rights {
		return nil
	}
	lowest := p.likelyYear() - 1.5
	skill := best(course.Skills(), func(skill *course.Skill) float64 {
		stop := p.stop(skill)
		isClean := stop.RightRun > 0 && stop.Wrongs == 0 && !r.wasMissed[skill]
		isSoonEarned := stop.Stars == 0 && stop.Rights <= rightsToEarn && skill.Facts == nil
		if !isClean || !isSoonEarned || position(skill) < lowest {
			return never
		}
		return position(skill) + lastYear*float64(stop.Rights)
	})
	if skill == r.last {
		return nil
	}
	return skill
}

// isTooSteep keeps a young child's placing from going up after a miss, and from a skill of the early
// years before something that it needs has been right. The first skill is never too steep.
func (r *Round) isTooSteep(p *Progress, skill *course.Skill) bool {
	switch {
	case !r.goal.Placing || !p.startsGently() || skill.Index == 0:
		return false
	case r.missRun > 0 && skill.Index >= r.last.Index:
		return true
	case skill.Year > learn.LastEarlyYear || len(skill.Needs) == 0:
		return false
	case p.year == 0 && p.trail.Rights > len(easyWins)+2*(p.trail.Answers-p.trail.Rights): // a guest who may be older
		return false
	}
	return !slices.ContainsFunc(skill.Needs, func(need *course.Skill) bool { return p.stop(need).Rights > 0 })
}

// ceiling is the furthest that placing may ask. It starts below the school year, and each right answer
// lifts it, a quick one by most.
func (r *Round) ceiling(p *Progress) float64 {
	if p.startsGently() {
		return max(p.trail.Highest.Years(), 1) + min(r.stride, p.gentleStride())
	}
	return max(min(float64(p.year)-0.5, 5.5), p.trail.Highest.Years()+r.stride)
}

// gentleStride is a few skills after the easy wins, and grows for as long as the child has few misses.
func (p *Progress) gentleStride() float64 {
	const least = 0.12
	misses := p.trail.Answers - p.trail.Rights
	if p.year != 1 {
		misses = max(misses-1, 0) // one may be a slip
	}
	lead := float64(max(p.trail.Rights-len(easyWins)-2*misses, 0))
	switch p.year {
	case 1:
		return least * math.Pow(1.6, lead)
	case 2:
		return 2 * least * math.Pow(2, lead)
	}
	return 2.5 * least * math.Pow(3, lead) // a guest may be of any age
}

func strideAfter(answer *learn.Answer, stride float64) float64 {
	switch {
	case answer.Outcome != learn.Right:
		return max(0.7*stride, 0.4)
	case answer.Took <= 3*learn.Second:
		return 2
	case answer.Took <= 5*learn.Second:
		return 1.4
	case answer.Took <= 7*learn.Second:
		return 0.9
	}
	return 0.5
}

// probe asks a skill that is new, and that would say much about the level. It leans to those
// with a chance of being known that is near the aim, and goes from region to region.
func (r *Round) probe(p *Progress, aim, ceiling float64) Ask {
	var doubt [len(course.Strands)]float64
	strandOf := sharedModel().strandOf
	for i := range p.stops {
		doubt[strandOf[i]] += p.stops[i].telling
	}
	skill := best(course.Skills(), func(skill *course.Skill) float64 {
		stop := p.stop(skill)
		if position(skill) > ceiling || stop.Stars > 0 || skill == r.last || r.isTooSteep(p, skill) {
			return never
		}
		score := math.Log(stop.telling+1e-6) + 0.5*math.Log(doubt[strandOf[skill.Index]]+1e-6)
		score -= 4 * max(aim-stop.known, 0)
		score -= 0.8 * float64(stop.Rights+2*stop.Wrongs)
		if r.last != nil && skill.Strand == r.last.Strand {
			score--
		}
		if r.lastAsked[skill] > 0 {
			score -= 0.5
		}
		if p.trail.Highest > 0 && r.isClimbing() {
			score += 2 * min(stop.known, 0.5) * position(skill)
		}
		return score + 0.2*r.rng.Float64()
	})
	if skill == nil {
		return r.easyAsk(p)
	}
	if position(skill) < 1.5 && (p.stop(skill).known < 0.6 || p.startsGently() && p.trail.Answers < beginnersPlacings) {
		return r.ask(skill, kit.Easy)
	}
	return r.ask(skill, kit.Middling)
}

// isClimbing reports whether the level has yet to be met. One miss from a quick child is taken for a slip.
func (r *Round) isClimbing() bool {
	misses := r.asked - r.rights
	return misses == 0 || misses == 1 && r.stride > 1.2
}
