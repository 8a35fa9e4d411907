package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// siblings returns this account's places for the same class at other paths, as after a stick has
// changed its drive letter.
func (s *Store) siblings() []*place {
	own := s.place()
	marks := own.known().Marks
	return slices.DeleteFunc(s.Home.places(""), func(p *place) bool { return p.folder == own.folder || !shareAMark(p.Marks, marks) })
}

// takeStrayWork takes over this account's work for this class that is in its other places.
func (s *Store) takeStrayWork() {
	if s.ReadOnly {
		return
	}
	for _, sibling := range s.siblings() {
		_ = s.takeParts(sibling, waitingFolder+"/*/*.csv") // what stays is taken next time
	}
	for _, other := range s.place().others {
		if s.Kind != Named || !other.folder.Exists() || !s.at(other).isMakeshift() {
			continue
		}
		copies := copyFolder + "/" + journalsFolder
		err := errors.Join(s.takeParts(other, copies+"/*/*.csv"), s.takeParts(other, copies+"/*/*/*.csv"), s.takeParts(other, waitingFolder+"/*/*.csv"))
		if err == nil {
			_ = os.RemoveAll(string(other.folder)) // nothing is left in it but copies
		}
	}
}

// isMakeshift reports whether no teacher has had a hand in a class. It is then taken to have been made
// on an empty mount point, by an account that had never seen the real one.
func (s *Store) isMakeshift() bool {
	class, _ := s.local().Class().Peek(Class{}) // with no copy, no PIN is known
	editions, _ := s.journal(editionsJournal).read()
	for f, changes := range s.roll().history {
		isTyped := f.name == nameField && len(changes) == 1 && changes[0].order == atFirst || f.name == folderField || f.name == housedField
		if !isTyped {
			return false
		}
	}
	return class.PIN == "" && len(editions.all()) == 0
}

// takeParts moves some of another place's parts to where this one's wait.
func (s *Store) takeParts(from *place, pattern string) error {
	paths, err := fs.Glob(os.DirFS(string(from.folder)), pattern)
	for _, name := range paths {
		dir := strings.TrimPrefix(strings.TrimPrefix(path.Dir(name), waitingFolder+"/"), copyFolder+"/"+journalsFolder+"/")
		own := s.journal(waitingName(dir)).waiting.path(path.Base(name))
		makeHolder := func() error { return s.local().makeInside(filepath.Dir(own)) }
		err = errors.Join(err, inFolder(makeHolder, func() error { return replace(from.folder.Path(name), own) }))
	}
	return err
}

// WaitsForAnotherClass reports whether work waits for a class that used to be at this path.
func (s *Store) WaitsForAnotherClass() bool {
	return slices.ContainsFunc(s.place().others, func(p *place) bool { return s.at(p).Waiting() })
}
