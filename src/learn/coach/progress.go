// Package coach decides what the Journey teaches and when. All that it says comes from the pupil's
// log and school year. See docs/coach.md.
package coach

import (
	"compuclick/src/learn"
	"compuclick/src/quiz/course"
)

// Pupil is who is being coached.
type Pupil struct {
	Record *learn.Record
	// Year is the school year, or 0 if that is not known. It may be above 6.
	Year int
	Now  learn.Instant
}

// Boss ends one year's stretch of a region. It has a Strand and a Year.
type Boss = learn.Boss

// Goal is what a round is for. One field is set.
type Goal struct {
	Placing bool
	Skill   *course.Skill
	Boss    Boss
}

// State is how a stop on the map stands.
type State uint8

// The states. A stop that is Ahead has needs that are not won, and may still be chosen.
const (
	Ahead State = iota
	Open
	Won
)

const (
	// A skill counts as won without play from this chance that it is known.
	presumedFrom = 0.42
	// While placing goes on, the map lights only what is unlikely to go dark again.
	presumedWhilePlacing = 0.93
)

// Progress is a snapshot of how far a pupil has come. Later answers do not change it.
type Progress struct {
	now        learn.Instant
	year       int
	trail      learn.Trail
	form       learn.Form
	done, goal int
	isPlaced   bool
	stops      []stop
	wounds     map[Boss]int
}

// stop is how one skill stands.
type stop struct {
	learn.SkillCard
	belief
	isWon bool
	// isDoubted says that it would be presumed, but for its latest answer being a miss.
	isDoubted bool
}

// Progress returns how far the pupil has come.
func (p Pupil) Progress() *Progress { return p.progress(nil) }

// progress also takes in the skills whose questions have timed out, which the Record leaves out.
func (p Pupil) progress(timedOut []*course.Skill) *Progress {
	const timeOutOdds = 0.25
	skills := &p.Record.Skills
	progress := &Progress{
		now: p.Now, year: p.Year, trail: skills.Trail(), form: skills.Form(),
		stops: make([]stop, len(course.Skills())), wounds: map[Boss]int{},
	}
	progress.done, progress.goal = skills.Today(p.Now, p.Record.Zone)
	odds := make([]float64, len(progress.stops))
	for i, skill := range course.Skills() {
		progress.stops[i].SkillCard = skills.Card(skill)
		odds[i] = openingOdds(&progress.stops[i].SkillCard, progress.trail.Latest)
	}
	for _, skill := range timedOut {
		odds[skill.Index] = min(odds[skill.Index], timeOutOdds)
	}
	for i, belief := range estimate(p.Year, odds) {
		progress.stops[i].belief = belief
	}
	for _, boss := range Bosses() {
		if wounds := skills.Wounds(boss); wounds > 0 {
			progress.wounds[boss] = wounds
		}
	}
	progress.isPlaced = progress.hasFinishedPlacing()
	for _, skill := range course.Skills() {
		stop := progress.stop(skill)
		isPresumed := stop.Stars == 0 && progress.isPresumed(skill)
		stop.isDoubted = isPresumed && stop.WasLastMissed()
		stop.isWon = stop.Stars > 0 || isPresumed && !stop.isDoubted
	}
	return progress
}

func (p *Progress) stop(skill *course.Skill) *stop { return &p.stops[skill.Index] }

// isPresumed reports whether a skill is so far below the pupil's level that it need not be earned.
// After placing its own right answers do not count, or the first pick of its lesson would win it.
func (p *Progress) isPresumed(skill *course.Skill) bool {
	const beyondHighest = 30
	stop := p.stop(skill)
	chance := min(stop.expected, stop.known)
	if stop.WasRightInPlacing {
		chance = stop.known
	}
	switch {
	case stop.HasFallen:
		return false
	case p.isPlaced:
		return chance >= presumedFrom && learn.PositionOf(skill) < p.trail.Highest+beyondHighest
	}
	return chance >= presumedWhilePlacing && learn.PositionOf(skill) < p.trail.Highest
}

// isFarBelow reports whether a skill would be babyish to dwell on.
func (p *Progress) isFarBelow(skill *course.Skill) bool {
	const years = 2
	return position(skill) < p.likelyYear()-years
}

// IsPlaced reports whether placing has finished.
func (p *Progress) IsPlaced() bool { return p.isPlaced }

// Stars returns the stars that a skill has earned by play, from 0 to 3. They never fall.
func (p *Progress) Stars(skill *course.Skill) int { return p.stop(skill).Stars }

// IsEarned reports whether a skill was won by play. Only such a win is never taken back.
func (p *Progress) IsEarned(skill *course.Skill) bool { return p.stop(skill).Stars > 0 }

// IsDue reports whether a skill was won by play, and it is time to check that it is remembered.
func (p *Progress) IsDue(skill *course.Skill) bool { return p.stop(skill).IsDue(p.now) }

// Mastery returns how near a skill is to its first star, from 0 to 1.
func (p *Progress) Mastery(skill *course.Skill) float32 {
	if stop := p.stop(skill); stop.Stars == 0 {
		return min(float32(stop.Mastery)/learn.FullMastery, 0.95)
	}
	return 1
}

// State returns how a skill stands.
func (p *Progress) State(skill *course.Skill) State {
	switch {
	case p.stop(skill).isWon:
		return Won
	case p.areWon(skill.Needs):
		return Open
	}
	return Ahead
}

func (p *Progress) areWon(skills []*course.Skill) bool {
	for _, skill := range skills {
		if !p.stop(skill).isWon {
			return false
		}
	}
	return true
}

// WorkingYear runs from 1, the start of year 1, to 7, when all is won. Each year adds the share of its skills that are won.
// A skill that one miss has put in doubt counts by the chance that it was a slip.
func (p *Progress) WorkingYear() float64 {
	var won, all [lastYear + 1]float64
	for _, skill := range course.Skills() {
		all[skill.Year]++
		if p.stop(skill).isWon {
			won[skill.Year]++
		}
		if p.stop(skill).isDoubted {
			won[skill.Year] += p.stop(skill).known
		}
	}
	year := 1.0
	for i := 1; i <= lastYear; i++ {
		year += won[i] / all[i]
	}
	return year
}

// Earned returns how many skills were won by play.
func (p *Progress) Earned() (earned int) {
	for i := range p.stops {
		earned += min(p.stops[i].Stars, 1)
	}
	return earned
}

// Won returns how many skills are won, by play or by being assumed.
func (p *Progress) Won() (won int) {
	for i := range p.stops {
		if p.stops[i].isWon {
			won++
		}
	}
	return won
}

// Today returns today's right answers, and the daily goal.
func (p *Progress) Today() (done, goal int) { return p.done, p.goal }
