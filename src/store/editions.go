package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A pack and the PIN are their plain files, which a teacher may change or delete by hand. The journal
// only notes each edition that the game writes, with a copy, so that two which did not know of each
// other are settled in the same way everywhere.

func editionOf(data []byte) string {
	sum := sha256.Sum256(data)
	return "edition-" + hex.EncodeToString(sum[:6])
}

func editionPath(file, edition string) string {
	return filepath.Join("backups", "editions", strings.TrimSuffix(path.Base(file), path.Ext(file))+"-"+path.Base(edition)+path.Ext(file))
}

// publish writes a teacher's file, whose name has forward slashes.
func (s *Store) publish(file string, data []byte) error {
	j := s.journal(editionsJournal)
	j.syncing.Lock()
	defer j.syncing.Unlock()
	if err := j.pull(); err != nil {
		return err
	}
	edition := editionOf(data)
	if err := unlessRefused(s.Folder.Write(editionPath(file, edition), data)); err != nil {
		return err
	}
	if err := s.Folder.Write(filepath.FromSlash(file), data); err != nil {
		return err
	}
	known, _ := j.read() // what can be read will do
	_ = s.record(editionsJournal, historyOf(changesIn(known.all())).next(field{file, "edition"}, edition, s.Now()))
	_ = s.push(editionsJournal) // the file is there, and Send tries again with the note of it
	return nil
}

func (s *Store) syncEditions() error {
	j := s.journal(editionsJournal)
	j.syncing.Lock()
	defer j.syncing.Unlock()
	if err := errors.Join(j.pull(), s.push(editionsJournal)); err != nil || s.ReadOnly {
		return err
	}
	known, err := j.read()
	for f, changes := range historyOf(changesIn(known.all())) {
		isTeachers := f.subject == teacherFile || path.Dir(f.subject) == PacksFolder && IsTable(path.Base(f.subject))
		if rivals := rivalsIn(changes); len(rivals) > 0 && isTeachers && filepath.IsLocal(f.subject) {
			err = errors.Join(err, unlessRefused(s.settle(f.subject, rivals, changes[len(changes)-1].value)))
		}
	}
	return err
}

// rivalsIn returns the editions that were made at the same point in a file's history as another.
func rivalsIn(changes []change) (rivals []string) {
	for _, c := range changes {
		if slices.ContainsFunc(changes, func(other change) bool { return other.order == c.order && other.value != c.value }) {
			rivals = append(rivals, c.value)
		}
	}
	return rivals
}

// settle puts the winner in place of a rival, and removes a sync program's copies of either. It waits
// until the backups hold what it replaces.
func (s *Store) settle(file string, rivals []string, winner string) error {
	dir, name := path.Split(file)
	entries, err := listFolder(s.Folder.Path(dir))
	best, bestErr := ReadFile(s.Folder.Path(editionPath(file, winner)))
	if err != nil || bestErr != nil || editionOf(best) != winner {
		return err
	}
	var copies []string
	isThere, isOutdated := false, false
	for _, each := range copiesOf(name, entries) {
		data, readErr := ReadFile(s.Folder.Path(filepath.Join(dir, each)))
		edition := editionOf(data)
		isSettled := readErr == nil && (edition == winner || slices.Contains(rivals, edition) && s.hasEdition(file, edition))
		if each == name {
			isThere, isOutdated = true, isSettled && edition != winner
		} else if isSettled && !s.isPublished(path.Join(dir, each)) {
			copies = append(copies, s.Folder.Path(filepath.Join(dir, each)))
		}
	}
	if isOutdated || !isThere && len(copies) > 0 {
		if err := s.Folder.Write(filepath.FromSlash(file), best); err != nil {
			return err
		}
	}
	return removeAll(copies)
}

func (s *Store) hasEdition(file, edition string) bool {
	_, err := os.Stat(s.Folder.Path(editionPath(file, edition)))
	return err == nil
}

// isPublished reports whether a file was added under its own name, and so is no sync program's copy.
func (s *Store) isPublished(file string) bool {
	known, _ := s.journal(editionsJournal).read() // its caller has just read it
	return slices.ContainsFunc(changesIn(known.all()), func(c change) bool { return c.subject == file })
}
