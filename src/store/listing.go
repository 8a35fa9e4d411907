package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
)

// listFolder takes a folder that is not there for an empty one.
func listFolder(dir string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	return entries, err
}

// isHidden reports whether a name is one of those that spreadsheets and sync programs use while they work.
func isHidden(name string) bool { return strings.IndexAny(name, ".~") == 0 }

// isCopyOf reports whether a name is that of a file, or of a copy that a person or a sync program has
// made of it, such as "answers (Ana's conflicted copy).csv" or "answers.csv..path1".
func isCopyOf(file, name string) bool {
	extension := filepath.Ext(file)
	_, rest, hasStem := strings.Cut(strings.ToLower(name), strings.ToLower(strings.TrimSuffix(file, extension)))
	return hasStem && strings.Contains(rest, extension) && !isHidden(name) && !strings.Contains(rest, "@syno")
}

// copiesOf returns the names of a file and of its copies.
func copiesOf(file string, entries []fs.DirEntry) (names []string) {
	for _, entry := range entries {
		if !entry.IsDir() && isCopyOf(file, entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// inParallel runs many steps at once, because on a network the time goes in waiting for each file.
func inParallel(count int, step func(i int)) {
	const atOnce = 128
	if count == 1 {
		step(0)
		return
	}
	var running sync.WaitGroup
	for first := range min(count, atOnce) {
		running.Go(func() {
			for i := first; i < count; i += atOnce {
				step(i)
			}
		})
	}
	running.Wait()
}

// together runs steps at once, and returns all their errors.
func together(steps ...func() error) error {
	errs := make([]error, len(steps))
	inParallel(len(steps), func(i int) { errs[i] = steps[i]() })
	return errors.Join(errs...)
}
