package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"compuclick/src/school"
	"compuclick/src/words"
)

// nameHash stands for an erased pupil's name, so that a score of theirs that arrives late is known.
type nameHash string

func hashOf(name school.Key) nameHash {
	sum := sha256.Sum256([]byte("erased\n" + name))
	return nameHash("h" + hex.EncodeToString(sum[:6]))
}

// erasures holds when each erased pupil was erased.
type erasures struct {
	ids   map[school.ID]time.Time
	names map[nameHash]time.Time
}

func erasuresIn(h history) erasures {
	e := erasures{map[school.ID]time.Time{}, map[nameHash]time.Time{}}
	for f, changes := range h {
		if f.name != erasedField {
			continue
		}
		for _, c := range changes {
			id := school.ID(f.subject)
			e.ids[id] = laterOf(e.ids[id], c.when)
			for hash := range strings.FieldsSeq(c.value) {
				e.names[nameHash(hash)] = laterOf(e.names[nameHash(hash)], c.when)
			}
		}
	}
	return e
}

func laterOf(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func (e erasures) has(id school.ID) bool {
	_, isErased := e.ids[id]
	return isErased
}

// nextUse returns the ID for a pupil in a folder, and when the one before them there was erased.
func (e erasures) nextUse(folder string) (id school.ID, erasedAt time.Time, wasErased bool) {
	use := 0
	for ; e.has(idOf(folder, use)); use++ {
		erasedAt = e.ids[idOf(folder, use)]
	}
	return idOf(folder, use), erasedAt, use > 0
}

func ofErasedPupils(h history) func(change) bool {
	return func(c change) bool { return c.name != erasedField && len(h[field{c.subject, erasedField}]) > 0 }
}

// erasure is dated no earlier than the pupil's card, whatever the clock says, so that a late copy of
// their folder is not taken for a newcomer's.
func (r *roll) erasure(id school.ID, now time.Time, from source) change {
	var hashes []string
	for _, name := range r.namesOf(id) {
		hashes = append(hashes, string(hashOf(name)))
	}
	return startingValue(fieldOf(id, erasedField), strings.Join(hashes, " "), laterOf(now, r.survey.Cards[r.folderOf(id)].Modified), from)
}

// erasedByEarlierRelease finds those whose folders have gone from the bin since this computer last looked.
func erasedByEarlierRelease(before, after *roll, now time.Time) (changes []change) {
	for id, rec := range after.records {
		if earlier := before.records[id]; rec.missing && earlier != nil && earlier.housed && after.value(rec.ID, binnedField) == yes {
			changes = append(changes, before.erasure(id, now, inGame))
		}
	}
	return changes
}

// EmptyBin erases those of these pupils who are still in the bin: their work, their scores in the
// score file and its backups, and the class reports, which name them. Each other computer erases its
// own copies when it next reaches the class folder.
func (s *Store) EmptyBin(shown []school.Pupil) error {
	if err := s.RefreshPupils(Everyone, nil); err != nil {
		return err
	}
	_ = s.syncScores() // it gives the scores their owners, while their names are known
	leftovers := []string{s.Folder.Path(ReportsFolder)}
	err := s.editRoll(nobody, func(e *rollEdit) error {
		for _, p := range shown {
			if rec := e.records[p.ID]; rec != nil && rec.Binned {
				for _, folder := range rec.folders {
					leftovers = append(leftovers, s.Folder.Path(filepath.Join(playersFolder, folder)))
				}
				for _, id := range rec.ids {
					e.changes = append(e.changes, e.erasure(id, e.now, inGame))
				}
			}
		}
		return nil
	})
	if err := errors.Join(err, s.RefreshPupils(nobody, nil), s.syncScores()); err != nil {
		return err
	}
	// A sync passes over what this account may not remove, but the teacher must be told.
	err = errors.Join(s.forgetScores(s.roll()), removeAll(leftovers))
	if errors.Is(err, fs.ErrPermission) {
		return words.Fault(words.Phrase{ID: "fault.erase.denied", Name: string(s.Folder)})
	}
	return err
}

// eraseInClass removes what the class folder still has, or has again, of erased pupils.
func (s *Store) eraseInClass(r *roll) error {
	if len(r.erased.ids) == 0 {
		return nil
	}
	traces, err := r.erased.journalsIn(s.Folder.Path(journalsFolder))
	for _, folder := range r.traces {
		traces = append(traces, s.Folder.Path(filepath.Join(playersFolder, folder)))
	}
	// Reports and backups come back with a late copy, and go with it. A folder that cannot be removed must not keep removing them.
	isNews := r.namesErased()
	for _, path := range traces {
		removeErr := os.RemoveAll(path)
		isNews = isNews || removeErr == nil
		err = errors.Join(err, unlessRefused(removeErr))
	}
	if isNews {
		err = errors.Join(err, unlessRefused(s.forgetScores(r)), unlessRefused(os.RemoveAll(s.Folder.Path(ReportsFolder))))
	}
	if err != nil || !r.namesErased() {
		return err
	}
	return s.journal(rollJournal).purge(true) // last, so that after a kill all this is done again
}

// namesErased reports whether the journal has more of an erased pupil than that they are erased.
func (r *roll) namesErased() bool {
	for id := range r.erased.ids {
		if len(r.history[fieldOf(id, folderField)])+len(r.history[fieldOf(id, nameField)]) > 0 {
			return true
		}
	}
	return false
}

// journalsIn returns the paths of the erased pupils' journals in a folder.
func (e erasures) journalsIn(dir string) (paths []string, err error) {
	entries, err := listFolder(dir)
	for _, entry := range entries {
		if id, _, _ := strings.Cut(entry.Name(), "."); e.has(school.ID(id)) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, err
}

func removeAll(paths []string) (err error) {
	for _, path := range paths {
		err = errors.Join(err, os.RemoveAll(path))
	}
	return err
}

// eraseHere removes this computer's copies of erased pupils, and any work of theirs that waits.
func (s *Store) eraseHere(r *roll) error {
	if len(r.erased.ids) == 0 || s.local() == "" {
		return nil
	}
	s.mutex.Lock()
	maps.DeleteFunc(s.journals, func(name journalName, _ *journal) bool {
		id, _ := name.split()
		return r.erased.has(id)
	})
	s.mutex.Unlock()
	waiting, waitingErr := r.erased.journalsIn(s.local().Path(waitingFolder))
	copies, copiesErr := r.erased.journalsIn(s.local().Path(filepath.Join(copyFolder, journalsFolder)))
	cards := &survey{Cards: maps.Clone(r.survey.Cards), Absent: maps.Clone(r.survey.Absent)}
	named := map[string]bool{guestFolder: true}
	for _, id := range r.ids() {
		named[r.folderOf(id)] = true
	}
	maps.DeleteFunc(cards.Cards, func(folder string, _ seenCard) bool { return !named[folder] })
	maps.DeleteFunc(cards.Absent, func(folder string, _ bool) bool { return !named[folder] })
	logs := s.local().Path(filepath.Join(copyFolder, playersFolder))
	entries, logsErr := listFolder(logs)
	for _, entry := range entries {
		if !named[entry.Name()] {
			copies = append(copies, filepath.Join(logs, entry.Name()))
		}
	}
	if len(copies) > 0 || len(cards.Cards) < len(r.survey.Cards) || r.namesErased() {
		if s.Documents != "" {
			copies = append(copies, s.Documents.Path(readableReport))
		}
		for _, sibling := range s.siblings() {
			copies = append(copies, sibling.folder.Path(copyFolder), surveyFile(sibling.folder).path())
		}
	}
	s.setCards(cards)
	err := errors.Join(waitingErr, copiesErr, logsErr, removeAll(slices.Concat(waiting, copies)))
	if r.namesErased() {
		err = errors.Join(err, s.journal(rollJournal).purge(false))
	}
	return err
}
