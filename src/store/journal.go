package store

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"compuclick/src/school"
)

// The folders of journals: in a class folder, and in this computer's own.
const (
	journalsFolder = "journals"
	waitingFolder  = "waiting"
	copyFolder     = "copy"
)

// journalName is a journal's path within the journals folder.
type journalName string

// The class's own journals. A pupil's are in a folder named by their ID.
const (
	rollJournal     journalName = "roll"
	scoresJournal   journalName = "scores"
	editionsJournal journalName = "editions"
)

// The subjects of a pupil's journals. Any other is the save of the game that has that ID.
const answersSubject, settingsSubject = "answers", "settings"

func journalOf(pupil school.ID, subject string) journalName {
	return journalName(path.Join(string(pupil), subject))
}

// waitingName returns the journal that a folder in waiting is for. There a dot stands for the slash.
func waitingName(dir string) journalName { return journalName(strings.Replace(dir, ".", "/", 1)) }

// split returns no pupil for one of the class's own.
func (n journalName) split() (pupil school.ID, subject string) {
	dir, subject := path.Split(string(n))
	return school.ID(strings.TrimSuffix(dir, "/")), subject
}

func (n journalName) format() lineFormat {
	switch pupil, subject := n.split(); {
	case n == rollJournal:
		return changeFormat(ofErasedPupils)
	case n == scoresJournal:
		return changeFormat(ofRemovedRows)
	case pupil == "" || subject == settingsSubject:
		return changeFormat(nil)
	case subject == answersSubject:
		return answerFormat
	}
	return changeFormat(supersededSaves)
}

// journal is a set of lines that only grows. A line is written first to this computer's waiting
// folder, and moves from there to the class folder, of which this computer keeps a copy.
type journal struct {
	lineFormat
	class, copy, waiting partFolder
	// syncing is held while the class folder is used, which may be for long.
	syncing sync.Mutex

	mutex sync.Mutex
	// unsaved and uncopied hold what this computer's disk would not take, for waiting and for copy.
	unsaved, uncopied []string
	// edits counts the changes to those.
	edits int
}

func (s *Store) journal(name journalName) *journal {
	local := s.local()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.journals[name] == nil {
		format, dir := name.format(), filepath.Join(journalsFolder, filepath.FromSlash(string(name)))
		s.journals[name] = &journal{
			lineFormat: format,
			class:      partFolder{format, s.Folder, dir},
			copy:       partFolder{format, local, filepath.Join(copyFolder, dir)},
			waiting:    partFolder{format, local, filepath.Join(waitingFolder, strings.ReplaceAll(string(name), "/", "."))},
		}
	}
	return s.journals[name]
}

// edit changes what is held in memory.
func (j *journal) edit(change func()) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.edits++
	change()
}

func (j *journal) held() (unsaved, uncopied []string) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return slices.Clone(j.unsaved), slices.Clone(j.uncopied)
}

func (j *journal) hold(lines []string) {
	j.edit(func() { j.unsaved = j.current(slices.Concat(j.unsaved, lines)) })
}

func (j *journal) release(lines []string) {
	if len(lines) > 0 {
		j.edit(func() { j.unsaved = missingFrom(lines, j.unsaved) })
	}
}

// add writes lines to this computer's disk. If that fails they wait in memory, and can still be pushed.
func (j *journal) add(lines []string) error {
	unsaved, _ := j.held()
	if len(lines)+len(unsaved) == 0 {
		return nil
	}
	if _, err := j.waiting.add(slices.Concat(unsaved, lines)); err != nil {
		j.hold(lines)
		return err
	}
	j.release(unsaved)
	return nil
}

// contents is a journal's lines as this computer knows them. A line may be there twice.
type contents struct {
	// shared holds those that are in the class folder, and waiting the rest.
	shared, waiting []string
	skipped         int
}

func (c contents) all() []string { return slices.Concat(c.shared, c.waiting) }

// read uses only this computer's disk. A line that is being pushed is in the copy before it leaves
// the waiting folder, so they are read the other way round.
func (j *journal) read() (contents, error) {
	unsaved, _ := j.held()
	waiting, waitingErr := j.waiting.readAll()
	copied, copyErr := j.copy.readAll()
	_, uncopied := j.held()
	return contentsOf(copied, waiting, uncopied, unsaved), errors.Join(waitingErr, copyErr)
}

// readWithoutCopying is pull and then read, for a report, which must not fill this computer's disk.
func (j *journal) readWithoutCopying() (contents, error) {
	unsaved, _ := j.held()
	waiting, waitingErr := j.waiting.readAll()
	names, shared, classErr := j.class.readAllBut(nil)
	_, copied, copyErr := j.copy.readAllBut(names)
	return contentsOf(slices.Concat(shared, copied), waiting, nil, unsaved), errors.Join(waitingErr, classErr, copyErr)
}

func contentsOf(shared, waiting []part, uncopied, unsaved []string) contents {
	c := contents{shared: append(linesOf(shared), uncopied...), waiting: append(linesOf(waiting), unsaved...)}
	for _, p := range slices.Concat(shared, waiting) {
		c.skipped += p.skipped
	}
	return c
}

// version changes whenever what read returns may have.
func (j *journal) version() string {
	waiting, _ := j.waiting.list() // read reports the error
	copied, _ := j.copy.list()
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return fmt.Sprint(j.edits, waiting, copied)
}

// pull brings the copy up to date. Lines that the class folder has lost, as when it is restored from
// a backup, go back to waiting.
func (j *journal) pull() error {
	had, _ := j.copy.list() // with no copy, every part is new
	names, arrived, err := j.class.readAllBut(had)
	if err != nil {
		return errors.Join(err, j.keep(exchange{added: arrived}))
	}
	var change exchange
	for _, p := range arrived {
		if p.sound {
			change.added = append(change.added, p)
		} else {
			change.added = append(change.added, j.copy.newParts(p.lines)...)
		}
	}
	if gone := without(had, names); len(gone) > 0 {
		change.removed, _ = j.copy.read(gone) // another copy of the game may have seen to them
		stayed, _ := j.copy.read(without(had, gone))
		shared := slices.Concat(linesOf(stayed), linesOf(arrived))
		lost := missingFrom(shared, j.current(slices.Concat(shared, linesOf(change.removed))))
		if len(lost) > 0 && j.add(lost) != nil {
			change.removed = nil
		}
	}
	_ = j.keep(change) // the lines are in memory then
	return nil
}

// keep makes a change to the copy, or else holds its lines in memory.
func (j *journal) keep(change exchange) error {
	err := j.copy.apply(change)
	if err != nil {
		j.edit(func() { j.uncopied = j.current(slices.Concat(j.uncopied, linesOf(change.added))) })
	}
	return err
}

// missingFrom returns the lines that a set lacks.
func missingFrom(set, lines []string) []string {
	has := make(map[string]bool, len(set))
	for _, line := range set {
		has[line] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return has[line] })
}

// push moves what waits to the class folder. It stays here unless that folder is still there afterwards.
func (j *journal) push(reach func() error) error {
	unsaved, _ := j.held()
	waiting, readErr := j.waiting.readAll()
	if len(unsaved)+len(waiting) == 0 {
		return readErr
	}
	if err := reach(); err != nil {
		return err
	}
	change, err := j.class.add(append(linesOf(waiting), unsaved...))
	if err == nil {
		err = reach()
	}
	if err != nil {
		return err
	}
	if len(change.removed) == 0 { // about once a lesson
		sweep(j.class.path(""))
	}
	_ = j.keep(change) // the class folder has them
	j.release(unsaved)
	_ = j.waiting.apply(exchange{removed: waiting})
	if j.waiting.root != "" {
		_ = os.Remove(j.waiting.path("")) // it fails if more has come
	}
	return readErr
}

// purge removes the obsolete lines from this computer and, if asked, from the class folder.
func (j *journal) purge(ofClass bool) error {
	known, err := j.read()
	obsolete := j.obsolete(known.all())
	if !slices.ContainsFunc(known.all(), obsolete) {
		return err
	}
	j.edit(func() {
		j.unsaved = slices.DeleteFunc(j.unsaved, obsolete)
		j.uncopied = slices.DeleteFunc(j.uncopied, obsolete)
	})
	err = j.waiting.drop(obsolete)
	if ofClass {
		err = errors.Join(err, j.class.drop(obsolete), j.pull())
	}
	return errors.Join(err, j.copy.drop(obsolete))
}
