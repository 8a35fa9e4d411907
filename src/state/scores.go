package state

import (
	"slices"

	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// Scores is a folder's high scores.
type Scores struct {
	folder *Folder
	// file is used only by the queue's jobs.
	file  *store.Scores
	queue *worker.Queue

	ranking store.Ranking
	// submitted holds the rows that are on their way to the file.
	submitted []store.Row
	writes
}

func newScores(f *Folder) *Scores {
	s := &Scores{folder: f, file: store.NewScores(f.Folder), queue: f.state.Worker.NewQueue()}
	s.file.Patience = patience
	return s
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

// Refresh reads the file again, since classmates may have played.
func (s *Scores) Refresh() {
	s.queue.Go(func(*worker.Task) func() { return s.load(true) })
}

// load is for a job in the queue. It returns what takes the scores in.
func (s *Scores) load(tells bool) func() {
	report := s.file.Load()
	if !tells {
		report = store.Report{}
	}
	return s.taker(report)
}

// taker is for a job in the queue. It returns what takes in the file as it now is, and passes on what happened to it.
func (s *Scores) taker(report store.Report) func() {
	ranking, unsaved := s.file.Ranking(), s.file.Unsaved()
	return func() {
		s.ranking, s.failing = ranking, unsaved
		s.tell(report)
	}
}

// Submit stores a run. Once it is on the disk, or that has failed, then is told its place in the
// top ten, or 0. A run may be submitted again, with a better tiebreak.
func (s *Scores) Submit(run store.Row, then func(place int, saved bool)) {
	makeFolder := func() error { return nil }
	if s.folder.unmade {
		makeFolder = s.folder.maker()
	}
	s.submitted = append(s.submitted, run)
	s.write(func() func() {
		makeErr := makeFolder()
		place, report := s.file.Submit(run)
		take := s.taker(report)
		return func() {
			s.folder.unmade = makeErr != nil
			s.submitted = slices.Delete(s.submitted, 0, 1)
			take()
			then(place, report.Err == nil)
		}
	})
}

// Amend replaces the stored row that has the same ID.
func (s *Scores) Amend(row store.Row) {
	s.write(func() func() { return s.taker(s.file.Amend(row)) })
}

func (s *Scores) rename(from, to string) {
	s.write(func() func() { return s.taker(s.file.Rename(from, to)) })
}

// write queues a job that quitting must wait for.
func (s *Scores) write(job func() (then func())) {
	s.pending++
	s.queue.Go(func(*worker.Task) func() {
		then := job()
		return func() {
			s.pending--
			then()
		}
	})
}

func (s *Scores) tell(report store.Report) {
	notify := s.folder.state.notify
	for _, damage := range report.Damage {
		notify.Log(s.folder.Path(store.ScoresFile) + " is damaged: " + damage.String())
	}
	switch {
	case report.KeptAt != "":
		notify.Log("the damaged file is kept as " + report.KeptAt)
		notify.Warn(words.Phrase{ID: "app.scores.damaged.kept", Count: report.Restored})
	case len(report.Damage) > 0:
		notify.Warn(words.Phrase{ID: "app.scores.damaged", Count: report.Restored})
	}
	if report.Err != nil {
		notify.Fail("app.scores.unsaved", report.Err)
	}
}
