package store

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// TableLength is the number of places in a list of high scores.
const TableLength = 10

// Report says what was found, and what went wrong, while the score file was read or written.
type Report struct {
	Damage []Damage
	// Restored counts the rows brought back from the last good copy.
	Restored int
	// KeptAt is where the damaged file now is.
	KeptAt string
	// Err means that the file is not up to date. No score is dropped: the next save tries again.
	Err error
}

// Scores is the score file of one data folder, which many copies of the game may share.
type Scores struct {
	// Patience is how long to wait for another copy of the game, before leaving a row for later.
	Patience time.Duration
	folder   Folder
	rows     []Row // sorted
	// unsaved holds the rows that could not be written yet.
	unsaved map[RowID]Row
}

// NewScores returns the scores of a folder, not yet read.
func NewScores(folder Folder) *Scores {
	return &Scores{Patience: lockWait, folder: folder, unsaved: map[RowID]Row{}}
}

// Ranking is sorted rows. It is never changed, so it can be handed to another goroutine.
type Ranking []Row

// Top returns the high scores of a table, best first.
func (r Ranking) Top(table Table) []Row {
	first := slices.IndexFunc(r, func(row Row) bool { return row.Table == table })
	if first < 0 {
		return nil
	}
	end := first
	for end < min(len(r), first+TableLength) && r[end].Table == table {
		end++
	}
	return r[first:end]
}

// Ranking returns the scores as they were last read.
func (s *Scores) Ranking() Ranking { return s.rows }

// Top returns the high scores of a table as they were last read, best first.
func (s *Scores) Top(table Table) []Row { return s.Ranking().Top(table) }

// Load reads the file again, and mends it if need be.
func (s *Scores) Load() Report {
	// Files are replaced whole, so looking needs no lock; and so a read-only folder is no error.
	if found := s.folder.inspect(); found.err == nil && found.settled() && len(s.unsaved) == 0 && !s.orphaned() {
		s.rows = Sorted(found.rows)
		return Report{}
	}
	return s.update(func(map[RowID]Row) []Row { return nil })
}

// orphaned reports whether the rows in memory have lost their folder.
func (s *Scores) orphaned() bool { return len(s.rows) > 0 && s.folder.present() != nil }

// Submit stores a run if it has points and is among its table's best. It returns the run's place,
// counted from 1, or 0. A run may be submitted again, with a better tiebreak.
func (s *Scores) Submit(run Row) (place int, report Report) {
	report = s.update(func(rows map[RowID]Row) []Row {
		place = 1
		for _, row := range rows {
			if row.Table == run.Table && row.ID != run.ID && byMerit(row, run) <= 0 {
				place++
			}
		}
		if place > TableLength || run.Score <= 0 {
			place = 0
			return nil
		}
		return []Row{run}
	})
	return place, report
}

// Amend replaces the stored row that has the same ID.
func (s *Scores) Amend(row Row) Report {
	return s.update(func(map[RowID]Row) []Row { return []Row{row} })
}

// Import adds the rows that are not there yet, and counts them.
func (s *Scores) Import(offered []Row) (added int, report Report) {
	report = s.update(func(rows map[RowID]Row) []Row {
		fresh := slices.DeleteFunc(slices.Clone(offered), func(row Row) bool { _, ok := rows[row.ID]; return ok })
		added = len(fresh)
		return fresh
	})
	return added, report
}

// update reads, mends, changes and writes the file under its lock. If the lock cannot be had, the
// change is still made in memory.
func (s *Scores) update(change func(map[RowID]Row) []Row) Report {
	var found inspection
	apply := func() {
		found = s.folder.inspect()
		rows := map[RowID]Row{}
		for _, row := range slices.Concat(found.rows, found.waiting) {
			rows[row.ID] = row
		}
		if s.orphaned() { // this may be the only copy left
			for _, row := range s.rows {
				s.unsaved[row.ID] = row
			}
		}
		maps.Copy(rows, s.unsaved)
		for _, row := range change(rows) {
			rows[row.ID], s.unsaved[row.ID] = row, row
		}
		s.rows = Sorted(slices.Collect(maps.Values(rows)))
	}
	var report Report
	applied := false
	report.Err = s.folder.lockedWithin(s.Patience, lockFile, func() (err error) {
		apply()
		applied = true
		report.KeptAt, err = s.write(found)
		return err
	})
	if !applied {
		apply()
	}
	report.Damage, report.Restored = found.damage, found.restored
	if report.Err == nil {
		clear(s.unsaved)
	} else if len(s.unsaved) > 0 {
		s.leaveWaiting()
	}
	return report
}

// write backs up whatever the new file would lose, and only then replaces it.
func (s *Scores) write(found inspection) (keptAt string, err error) {
	switch {
	case found.err != nil:
		return "", found.err
	case found.settled() && len(s.unsaved) == 0:
		return "", nil
	case len(found.damage) > 0 && found.exists:
		keptAt, err = s.folder.keepAside("scores-damaged", ".csv", found.data)
	}
	if err == nil && len(found.vanished) > 0 {
		_, err = s.folder.keepAside("scores", ".csv", Format(found.lastGood))
	}
	text := Format(s.rows)
	if err == nil && (len(found.damage) > 0 || !slices.Equal(s.rows, Sorted(found.rows))) {
		if found.annotated && keptAt == "" {
			_, err = s.folder.keepAside("scores-with-notes", ".csv", found.data)
		}
		if err == nil {
			err = s.folder.Write(ScoresFile, text)
		}
	}
	// The copy goes second: were it ahead after a kill, its new row would seem to have been deleted.
	if err == nil {
		err = s.folder.Write(lastGoodFile, text)
	}
	if err == nil {
		for _, path := range found.waitingFiles {
			_ = os.Remove(path) // merging it once more would do no harm
		}
	}
	return keptAt, err
}

// leaveWaiting puts the unsaved rows in a file of their own, for any copy of the game to merge.
// That works when only scores.csv is blocked, as it is while Excel has it open.
func (s *Scores) leaveWaiting() {
	rows := Sorted(slices.Collect(maps.Values(s.unsaved)))
	// The newest run names the file, so that files merge in order and a changed name wins.
	name := slices.Max(slices.Collect(maps.Keys(s.unsaved)))
	if filepath.IsLocal(string(name)) && filepath.Base(string(name)) == string(name) {
		_ = s.folder.Write(filepath.Join(waitingFolder, string(name)+".csv"), Format(rows)) // the caller reports the cause
	}
}

// Unsaved reports whether any row has yet to reach the score file.
func (s *Scores) Unsaved() bool { return len(s.unsaved) > 0 }
