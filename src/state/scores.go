package state

import (
	"slices"
	"sync"
	"time"

	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/worker"
)

// Scores is a folder's high scores.
type Scores struct {
	folder  *Folder
	ranking store.Ranking
	// submitted holds the rows that are on their way to the disk.
	submitted []store.Row
}

// Top returns the high scores of a table as they were last read, best first.
func (s *Scores) Top(table store.Table) []store.Row { return s.ranking.Top(table) }

// Best returns a table's record, which may be a row still on its way to the file. Its Score is 0 while there is none.
func (s *Scores) Best(table store.Table) (best store.Row) {
	if top := s.Top(table); len(top) > 0 {
		best = top[0]
	}
	for _, row := range s.submitted {
		if row.Table == table && row.Score > best.Score {
			best = row
		}
	}
	return best
}

// Refresh reads the scores again, since classmates may have played.
func (s *Scores) Refresh() { s.refresh(nil) }

func (s *Scores) refresh(then func()) {
	s.folder.Read(func(*worker.Task) func() {
		_ = s.folder.RefreshScores() // sending says what is wrong
		return func() { s.reload(then) }
	})
}

// reload takes in the scores as this computer has them. It keeps its turn among the writes, so that
// an older ranking never replaces a newer.
func (s *Scores) reload(then func()) {
	s.folder.writes.Go(func(*worker.Task) func() {
		ranking := s.folder.Ranking()
		return func() {
			s.ranking = ranking
			if then != nil {
				then()
			}
		}
	})
}

// placeWait is how long after a run its place waits for the scores that classmates have just set.
const placeWait = time.Second

// Submit stores a run. Once it is on the disk, or that has failed, then is told its place in the
// top ten, or 0. A run may be submitted again, with a better tiebreak.
func (s *Scores) Submit(run store.Row, owner school.ID, then func(place int, saved bool)) {
	s.submitted = append(s.submitted, run)
	due := time.Now().Add(placeWait)
	s.folder.write(func() error { return s.folder.Submit(run, owner) }, func(err error) {
		tellPlace := sync.OnceFunc(func() {
			at := slices.Index(s.submitted, run)
			s.submitted = slices.Delete(s.submitted, at, at+1)
			then(s.ranking.Place(run), err == nil)
		})
		s.refresh(tellPlace)
		s.reload(func() { s.folder.state.Worker.Later(time.Until(due), tellPlace) })
	})
}

// Amend replaces the stored row that has the same ID. Once the score file has it, or that has
// failed, then is called, if set.
func (s *Scores) Amend(row store.Row, owner school.ID, then func()) {
	s.folder.write(func() error { return s.folder.Amend(row, owner) }, func(error) {
		if then != nil {
			s.refresh(then)
		}
	})
	s.reload(nil)
}
