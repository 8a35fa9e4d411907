package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"compuclick/src/school"
	"compuclick/src/words"
)

// TableLength is the number of places in a list of high scores.
const TableLength = 10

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

// Place returns a run's place among the others, counted from 1, or 0 if it has none.
func (r Ranking) Place(run Row) int {
	place := 1
	for _, row := range r {
		if row.Table == run.Table && row.ID != run.ID && byMerit(row, run) <= 0 {
			place++
		}
	}
	if place > TableLength || run.Score <= 0 {
		return 0
	}
	return place
}

func (s *Store) scoreBook() (*scoreBook, contents) {
	known, _ := s.journal(scoresJournal).read() // what can be read will do
	return newScoreBook(known, s.roll()), known
}

// Ranking returns the scores as this computer last knew them.
func (s *Store) Ranking() Ranking {
	book, _ := s.scoreBook()
	book.followRoll()
	return book.rows(nil)
}

// RefreshScores brings the scores into step with the class folder, if that can be done soon.
func (s *Store) RefreshScores() error {
	return s.briefly(func() error { return errors.Join(s.checkRoll(), s.syncScores()) })
}

// Submit stores a run on this computer, if it has points and is among its table's best. A run may be
// submitted again, with a better tiebreak.
func (s *Store) Submit(run Row, owner school.ID) error {
	if s.Ranking().Place(run) == 0 {
		return nil
	}
	return s.Amend(run, owner)
}

// Amend stores a row on this computer, in place of any that has its ID.
func (s *Store) Amend(row Row, owner school.ID) error {
	s.editing.Lock()
	defer s.editing.Unlock()
	book, _ := s.scoreBook()
	f, value := rowField(row.ID), entryValue(row, owner)
	if book.history.value(f) == value {
		return nil
	}
	return s.record(scoresJournal, book.history.next(f, value, s.Now()))
}

// ImportScores adds the rows that are not there yet, and counts them.
func (s *Store) ImportScores(offered []Row) (added int, err error) {
	_ = s.RefreshScores() // this computer's copy will do
	s.editing.Lock()
	defer s.editing.Unlock()
	book, _ := s.scoreBook()
	var changes []change
	for _, row := range offered {
		if !book.has(row.ID) && !book.isErased(row) {
			changes = append(changes, book.history.next(rowField(row.ID), entryValue(row, ""), s.Now()))
		}
	}
	return len(changes), s.record(scoresJournal, changes...)
}

// PeekScores returns the scores and the damage to the score file, and changes neither. Of a damaged
// file it returns only the sound rows.
func (s *Store) PeekScores() (ScoreFile, error) {
	known, err := s.journal(scoresJournal).readWithoutCopying()
	book := newScoreBook(known, s.roll())
	found := s.Folder.inspect(book.wasWritten)
	if found.err != nil || len(found.damage) > 0 {
		return ScoreFile{Rows: found.sound, Damage: found.damage}, found.err
	}
	book.takeFile(s.Folder, found)
	book.followRoll()
	return ScoreFile{Rows: book.rows(found.rows)}, err
}

// syncScores brings the journal and the score file into step. The file is replaced whole, so looking
// needs no lock; and so a read-only folder is no error.
func (s *Store) syncScores() error {
	j := s.journal(scoresJournal)
	j.syncing.Lock()
	defer j.syncing.Unlock()
	found, book, err := s.mergeScores()
	if err != nil || s.ReadOnly {
		return err
	}
	if found.err == nil && found.holds(book.rows(found.rows)) {
		return nil
	}
	_ = s.syncRoll(nobody, nil) // rows may be missing because an earlier release has just erased their pupil
	var keptAt string
	err = s.Folder.lockedWithin(s.LockPatience, lockFile, func() (err error) {
		if found, book, err = s.mergeScores(); err != nil || found.err != nil {
			return cmp.Or(err, found.err)
		}
		keptAt, err = s.Folder.writeScores(found, book.rows(found.rows))
		if modified := s.Folder.modified(ScoresFile); !modified.Equal(found.modified) {
			s.adopt(scoresJournal, contents{}, []change{startingValue(writtenField, "", modified, inFile)})
			err = errors.Join(err, s.push(scoresJournal))
		}
		if slices.ContainsFunc(slices.Concat(found.rows, found.lastGood), book.isErased) {
			err = errors.Join(err, s.forgetScores(book.roll))
		}
		return err
	})
	s.noticeDamage(found, keptAt)
	return err
}

// mergeScores takes in the class's journal and its score file, and pushes what waits.
func (s *Store) mergeScores() (inspection, *scoreBook, error) {
	err := s.journal(scoresJournal).pull()
	book, known := s.scoreBook()
	found := s.Folder.inspect(book.wasWritten)
	if err := cmp.Or(err, s.Reach()); err != nil {
		return inspection{}, book, err
	}
	book.takeFile(s.Folder, found)
	book.followRoll()
	s.adopt(scoresJournal, known, book.found)
	if err := s.push(scoresJournal); err != nil {
		return found, book, err
	}
	return found, book, s.journal(scoresJournal).purge(!s.ReadOnly)
}

func (s *Store) noticeDamage(found inspection, keptAt string) {
	if len(found.damage) == 0 {
		return
	}
	n := Notice{Phrase: words.Phrase{ID: "app.scores.damaged", Count: found.restored}, ScoresDamaged: true}
	for _, damage := range found.damage {
		n.Log = append(n.Log, s.Folder.Path(ScoresFile)+" is damaged: "+damage.String())
	}
	if keptAt != "" {
		n.ID = "app.scores.damaged.kept"
		n.Log = append(n.Log, fmt.Sprintf("restored %d from the last good copy; the damaged file is kept as %s", found.restored, keptAt))
	}
	s.notice(n)
}
