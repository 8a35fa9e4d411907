package store

import (
	"errors"
	"slices"

	"compuclick/src/school"
)

// Pupils returns everyone but the guest, binned or not, by name, as this computer last knew them.
func (s *Store) Pupils() []school.Pupil { return slices.Clone(s.roll().pupils) }

// RefreshPupils takes in what other computers have done to the pupils, and passes on what this one
// has. It calls soFar, if that is set, whenever it knows more.
func (s *Store) RefreshPupils(scope Scope, soFar func([]school.Pupil, Progress)) error {
	if err := s.Reach(); err != nil {
		return err
	}
	return s.syncRoll(scope, soFar)
}

// RefreshPupilsSoon is RefreshPupils for someone who is waiting.
func (s *Store) RefreshPupilsSoon(scope Scope) error {
	return s.briefly(func() error { return s.syncRoll(scope, nil) })
}

// Current returns a pupil as they now are, which another computer may have changed. One who has been
// erased counts as binned.
func (s *Store) Current(p school.Pupil) school.Pupil {
	if p.IsGuest() {
		return p
	}
	_ = s.RefreshPupilsSoon(only(p.ID)) // this computer's copy will do
	if rec := s.roll().records[p.ID]; rec != nil {
		return rec.Pupil
	}
	p.Binned = true
	return p
}

func (s *Store) syncRoll(scope Scope, soFar func([]school.Pupil, Progress)) error {
	j := s.journal(rollJournal)
	j.syncing.Lock()
	defer j.syncing.Unlock()
	if err := j.pull(); err != nil {
		return err
	}
	before := s.roll()
	inScope := func(rec *record) bool { return scope(rec.Pupil) || before.waiting[rec.ID] }
	tell := func(*survey, Progress) {}
	if soFar != nil {
		soFar(slices.Clone(before.pupils), Progress{})
		tell = func(cards *survey, far Progress) {
			known, _ := j.read() // it has just been read
			soFar(newRoll(known, cards).pupils, far)
		}
	}
	if err := s.scan(before, inScope, tell); err != nil {
		return err
	}
	if s.ReadOnly {
		return s.eraseHere(s.roll())
	}
	// A pupil's folder is made before the roll names them, so that nobody finds it missing.
	s.adoptFound(erasedByEarlierRelease(before, s.roll(), s.Now()))
	cardsErr := s.writeCards(s.roll(), inScope)
	s.adoptFound(nil)
	if err := s.push(rollJournal); err != nil {
		return err
	}
	r := s.roll()
	if err := errors.Join(cardsErr, s.eraseInClass(r), s.eraseHere(r)); err != nil {
		return err
	}
	s.checkedRoll = r.version
	return nil
}

// checkRoll is syncRoll if the journal has changed, here or there. It is quick enough to come before
// every answer that is sent, so that none goes back to a pupil who has been erased.
func (s *Store) checkRoll() error {
	j := s.journal(rollJournal)
	j.syncing.Lock()
	err := j.pull()
	isChecked := s.checkedRoll == j.version()
	j.syncing.Unlock()
	if err != nil || isChecked {
		return err
	}
	return s.syncRoll(nobody, nil)
}

// adoptFound writes what follows from the pupils' folders to the journal, with some more changes.
func (s *Store) adoptFound(more []change) {
	if found := slices.Concat(s.roll().found, more); len(found) > 0 {
		known, _ := s.journal(rollJournal).read() // at worst a line is repeated
		s.adopt(rollJournal, known, found)
	}
}

// recordOf returns a record even for a pupil who is not known, so that their work can be read.
func (s *Store) recordOf(id school.ID) *record {
	if id == school.GuestID {
		return guestRecord()
	}
	if rec := s.roll().records[id]; rec != nil {
		return rec
	}
	return &record{Known: school.Known{Pupil: school.Pupil{ID: id}}, ids: []school.ID{id}, folders: []string{string(id)}}
}

// folderOf returns a pupil's folder in the class folder. The guest's is made when it is needed.
func (s *Store) folderOf(rec *record) Folder { return Folder(s.Folder.Path(rec.folder())) }

// readAll returns one subject's lines from the journals of all a pupil's IDs.
func (s *Store) readAll(rec *record, subject string, read func(*journal) (contents, error)) (all contents, err error) {
	for _, id := range rec.ids {
		known, readErr := read(s.journal(journalOf(id, subject)))
		all.shared, all.waiting = append(all.shared, known.shared...), append(all.waiting, known.waiting...)
		all.skipped += known.skipped
		err = errors.Join(err, readErr)
	}
	return all, err
}

// syncPupil brings one subject of a pupil's into step. Once it is pulled, takeFiles finds what the
// plain files add, and returns what writes them once it is pushed.
func (s *Store) syncPupil(rec *record, subject string, takeFiles func() (writeFiles func() error)) error {
	own := s.journal(journalOf(rec.ID, subject))
	own.syncing.Lock()
	defer own.syncing.Unlock()
	for _, id := range rec.ids {
		if err := s.journal(journalOf(id, subject)).pull(); err != nil {
			return err
		}
	}
	writeFiles := takeFiles()
	if s.ReadOnly || s.roll().erased.has(rec.ID) {
		return nil
	}
	for _, id := range rec.ids {
		if err := s.push(journalOf(id, subject)); err != nil {
			return err
		}
	}
	if !rec.housed {
		return nil
	}
	return unlessRefused(writeFiles())
}
