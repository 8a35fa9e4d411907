package learn

import "compuclick/src/quiz/course"

// The rounds that an answer of the Journey can be from, other than an ordinary one.
const (
	PlacingRound = "placing"
	BossRound    = "boss"
)

// Skills is what a player's answers in the Journey add up to.
type Skills struct {
	rights             map[*course.Skill]int
	wounds             map[[2]any]int
	bits, placings     int
	day, rightsThatDay int
}

// add takes in a right or a wrong answer. The zone is how far the local time is ahead of UTC.
func (s *Skills) add(a *Answer, zone Span) {
	skill := course.Find(a.Skill)
	if skill == nil {
		return
	}
	if s.rights == nil {
		s.rights, s.wounds = map[*course.Skill]int{}, map[[2]any]int{}
	}
	if a.Round == PlacingRound {
		s.placings++
	}
	if a.Outcome != Right {
		return
	}
	if day := int((Span(a.When) + zone) / Day); day != s.day {
		s.day, s.rightsThatDay = day, 0
	}
	s.rights[skill]++
	s.rightsThatDay++
	s.bits += 4
	if a.Round == BossRound {
		s.wounds[[2]any{skill.Strand, int(skill.Year)}]++
	}
}

// Bits returns all that were ever earned.
func (s *Skills) Bits() int { return s.bits }

// Rights returns how many of a skill's answers were right.
func (s *Skills) Rights(skill *course.Skill) int { return s.rights[skill] }

// Wounds returns how many right answers a boss has had.
func (s *Skills) Wounds(strand course.Strand, year int) int { return s.wounds[[2]any{strand, year}] }

// Placings returns how many placing questions were answered.
func (s *Skills) Placings() int { return s.placings }

// RightsOn returns the right answers of the day of an instant.
func (s *Skills) RightsOn(now Instant, zone Span) int {
	if s.day != int((Span(now)+zone)/Day) {
		return 0
	}
	return s.rightsThatDay
}
