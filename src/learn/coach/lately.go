package coach

import (
	"cmp"
	"slices"

	"compuclick/src/learn"
	"compuclick/src/quiz/course"
)

// Improved returns the skills that have a star or are well on the way to one, the latest answered first.
func (p *Progress) Improved() []*course.Skill {
	return p.latestThat(func(s *stop) bool { return s.Stars > 0 || s.Mastery >= learn.MiddlingMastery && s.Rights > s.Wrongs })
}

// GoingWell returns the skills that have been right more often than not, the latest answered first.
func (p *Progress) GoingWell() []*course.Skill {
	return p.latestThat(func(s *stop) bool { return s.Rights > s.Wrongs })
}

func (p *Progress) latestThat(is func(*stop) bool) (skills []*course.Skill) {
	for _, skill := range course.Skills() {
		if stop := p.stop(skill); stop.AskedAt > 0 && is(stop) {
			skills = append(skills, skill)
		}
	}
	slices.SortFunc(skills, func(a, b *course.Skill) int { return cmp.Compare(p.stop(b).AskedAt, p.stop(a).AskedAt) })
	return skills
}
