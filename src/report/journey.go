package report

import (
	"math"
	"strconv"
	"time"

	"compuclick/src/learn"
	"compuclick/src/learn/coach"
	"compuclick/src/school"
)

// Journey is how far a pupil has come in the Journey.
type Journey struct {
	// WorkingYear is such as 3.5, or empty until the pupil has been placed.
	WorkingYear string
	SkillsWon   int
}

func journeyOf(pupil school.Pupil, record *learn.Record, now time.Time) Journey {
	if record.Skills.Trail().Answers == 0 {
		return Journey{}
	}
	progress := coach.Pupil{Record: record, Year: int(pupil.Year), Now: learn.Instant(now.UnixMilli())}.Progress()
	journey := Journey{SkillsWon: progress.Won()}
	if progress.IsPlaced() {
		tenths := math.Floor(10 * progress.WorkingYear()) // a year that is not finished must not round up to the next
		journey.WorkingYear = strconv.FormatFloat(tenths/10, 'f', 1, 64)
	}
	return journey
}
