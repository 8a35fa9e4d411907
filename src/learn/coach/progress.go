// Package coach decides what the Journey teaches and when. See docs/coach.md.
package coach

import (
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/quiz/course"
)

// Pupil is who is being coached.
type Pupil struct {
	Record *learn.Record
	// Year is the school year, or 0 if that is not known. It may be above 6.
	Year int
	Now  learn.Instant
}

// Boss ends one year's stretch of a region.
type Boss struct {
	Strand course.Strand
	Year   bank.Year
}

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

// Progress is a snapshot of how far a pupil has come.
type Progress struct{ pupil Pupil }

// Progress returns how far the pupil has come.
func (p Pupil) Progress() *Progress { return &Progress{p} }

// Next returns what to play next.
func (p *Progress) Next() Goal {
	if p.pupil.Record.Skills.Placings() < 8 {
		return Goal{Placing: true}
	}
	for _, skill := range course.Skills() {
		if p.State(skill) != Won {
			return Goal{Skill: skill}
		}
	}
	return Goal{Skill: course.Skills()[len(course.Skills())-1]}
}

// Stars returns a skill's stars, from 0 to 3.
func (p *Progress) Stars(skill *course.Skill) int {
	stars := min(p.pupil.Record.Skills.Rights(skill)/8, 3)
	if int(skill.Year) < min(p.pupil.Year, 6) {
		return max(stars, 1)
	}
	return stars
}

// State returns how a skill stands.
func (p *Progress) State(skill *course.Skill) State {
	if p.Stars(skill) > 0 {
		return Won
	}
	for _, need := range skill.Needs {
		if p.Stars(need) == 0 {
			return Ahead
		}
	}
	return Open
}

// BossState returns how a boss stands.
func (p *Progress) BossState(boss Boss) State {
	if left, _ := p.BossHealth(boss); left == 0 {
		return Won
	}
	for _, skill := range boss.Skills() {
		if p.Stars(skill) == 0 {
			return Ahead
		}
	}
	return Open
}

// BossHealth returns how many more right answers beat a boss, and how many it took at first.
func (p *Progress) BossHealth(boss Boss) (left, full int) {
	return max(10-p.pupil.Record.Skills.Wounds(boss.Strand, int(boss.Year)), 0), 10
}

// Skills returns the stretch that the boss ends. A region has no boss in a year with no skills.
func (b Boss) Skills() (skills []*course.Skill) {
	for _, skill := range course.Of(b.Strand) {
		if skill.Year == b.Year {
			skills = append(skills, skill)
		}
	}
	return skills
}

// WorkingYear runs from 1, the start of year 1, to 7, when all is won.
func (p *Progress) WorkingYear() float64 { return 1 + 6*float64(p.Won())/float64(len(course.Skills())) }

// Won returns how many skills are won.
func (p *Progress) Won() (won int) {
	for _, skill := range course.Skills() {
		won += min(p.Stars(skill), 1)
	}
	return won
}

// Today returns today's right answers, and the daily goal.
func (p *Progress) Today() (done, goal int) {
	return p.pupil.Record.Skills.RightsOn(p.pupil.Now, p.pupil.Record.Zone), 25
}
