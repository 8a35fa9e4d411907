package store

import (
	"errors"
	"os"
	"path/filepath"
)

// mirror makes a folder of this computer's hold the same files as one of the class's, among those wanted.
func (s *Store) mirror(dir string, largest int64, wanted func(name string) bool) error {
	entries, err := listFolder(s.Folder.Path(dir))
	if err != nil {
		return err
	}
	if s.local() == "" {
		return ErrVanished
	}
	own := filepath.Join(copyFolder, dir)
	stale := map[string]bool{}
	had, _ := listFolder(s.local().Path(own)) // with no copy, every file is new
	for _, entry := range had {
		stale[entry.Name()] = !isHidden(entry.Name())
	}
	var steps []func() error
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && wanted(name) {
			delete(stale, name)
			steps = append(steps, func() error { return s.mirrorFile(filepath.Join(dir, name), largest) })
		}
	}
	if err := errors.Join(together(steps...), s.Reach()); err != nil {
		return err
	}
	for name, isStale := range stale {
		if isStale {
			err = errors.Join(err, os.Remove(s.local().Path(filepath.Join(own, name))))
		}
	}
	return err
}

func (s *Store) mirrorFile(name string, largest int64) error {
	own := filepath.Join(copyFolder, name)
	theirs, err := os.Stat(s.Folder.Path(name))
	if err != nil {
		return err
	}
	ours, err := os.Stat(s.local().Path(own))
	if err == nil && ours.Size() == theirs.Size() && ours.ModTime().Equal(theirs.ModTime()) {
		return nil
	}
	data, err := readUpTo(s.Folder.Path(name), largest)
	if err == nil {
		err = s.local().Write(own, data)
	}
	if err != nil {
		return err
	}
	return os.Chtimes(s.local().Path(own), theirs.ModTime(), theirs.ModTime())
}
