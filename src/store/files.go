// Package store keeps scores and settings in plain files, and never loses what it has written.
package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"compuclick/src/words"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	appFolder = "compuclick"
	// The user's umask narrows these, so a class can share a folder that is set up for it.
	fileMode   = 0o666
	folderMode = 0o777

	largestFile = 16 << 20
	lockWait    = 10 * time.Second
)

// ErrNewer is returned for a file that a later version of the game wrote. It is left alone.
var ErrNewer = words.Fault(words.Phrase{ID: "fault.newer"})

// ErrVanished is returned for a folder that is not there, as when a network or a stick has gone.
var ErrVanished = words.Fault(words.Phrase{ID: "fault.vanished"})

// Cause returns an error without the paths that a child has no use for.
func Cause(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	if onRename, ok := errors.AsType[*os.LinkError](err); ok {
		return onRename.Err
	}
	if errors.Is(err, ErrNewer) {
		return ErrNewer
	}
	return err
}

// Folder is a place that the game keeps files in. Writing never creates it, so that one that has
// vanished is not taken for an empty one.
type Folder string

// Make creates the folder, if need be.
func (f Folder) Make() error { return os.MkdirAll(string(f), folderMode) }

// present returns ErrVanished, or nil. The guest's folder counts as part of the data folder.
func (f Folder) present() error {
	if parent := filepath.Dir(string(f)); filepath.Base(parent) == playersFolder && (Player{Folder: f}).IsGuest() {
		f = Folder(filepath.Dir(parent))
	}
	if _, err := os.Stat(string(f)); errors.Is(err, fs.ErrNotExist) {
		return ErrVanished
	}
	return nil
}

// makeInside creates the folder, or one within it, unless it has vanished.
func (f Folder) makeInside(dir string) error {
	if err := f.present(); err != nil {
		return err
	}
	return Folder(dir).Make()
}

// CacheFolder returns this machine's folder for what can be made again.
func CacheFolder() Folder {
	cache := Folder(filepath.Join(xdg.CacheHome, appFolder))
	_ = cache.Make() // the game does without it
	return cache
}

// Path returns the path of a file in the folder.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// Open opens one of the folder's files for reading.
func (f Folder) Open(name string) (io.ReadCloser, error) { return os.Open(f.Path(name)) }

// ReadFile reads a file that users may have touched, refusing one that is too large to be ours.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	data, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	if len(data) > largestFile {
		return nil, fmt.Errorf("%s: %w", path, words.Fault(words.Phrase{ID: "fault.large", Count: largestFile >> 20}))
	}
	return data, err
}

// Write replaces a file so that a kill or a power cut leaves all of the old or all of the new.
func (f Folder) Write(name string, data []byte) error {
	return f.Stream(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream is Write for contents that are too large to hold twice.
func (f Folder) Stream(name string, fill func(io.Writer) error) error {
	path := f.Path(name)
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	dir := filepath.Dir(path)
	if err := f.makeInside(dir); err != nil {
		return err
	}
	sweep(dir)
	temporary := filepath.Join(dir, temporaryPrefix+rand.Text()[:10])
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil {
		_ = file.Chmod(info.Mode().Perm()) // some shared folders have no modes
	}
	err = cmp.Or(fill(file), file.Sync(), file.Close())
	if err == nil {
		err = replace(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // sweep gets it otherwise
		return err
	}
	syncFolder(dir)
	return nil
}

// replace tries for a moment, because Windows refuses while anything has the old file open.
func replace(temporary, path string) (err error) {
	for range 10 {
		if err = atomic.ReplaceFile(temporary, path); err == nil {
			return nil
		}
		time.Sleep(20 * time.Millisecond)
	}
	return err
}

// syncFolder makes a rename last through a power cut, where the system allows it.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}

const temporaryPrefix = ".writing-"

// sweep removes the temporary files that killed copies of the game left.
func sweep(dir string) {
	names, _ := fs.Glob(os.DirFS(dir), temporaryPrefix+"*")
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.Remove(path)
		}
	}
}

// keepAside stores a dated copy in the backups folder and returns its path.
func (f Folder) keepAside(stem, extension string, data []byte) (string, error) {
	dated := filepath.Join("backups", stem+time.Now().Format("-2006-01-02-150405"))
	name := dated + extension
	for copies := 2; ; copies++ {
		if _, err := os.Stat(f.Path(name)); err != nil {
			return f.Path(name), f.Write(name, data)
		}
		name = fmt.Sprintf("%s-%d%s", dated, copies, extension)
	}
}

// locked runs work while no other copy of the game, on any machine, holds the same lock.
func (f Folder) locked(name string, work func() error) error {
	return f.lockedWithin(lockWait, name, work)
}

func (f Folder) lockedWithin(patience time.Duration, name string, work func() error) error {
	return f.lockedUnlessCancelled(context.Background(), patience, name, work)
}

func (f Folder) lockedUnlessCancelled(ctx context.Context, patience time.Duration, name string, work func() error) error {
	if err := f.makeInside(string(f)); err != nil {
		return err
	}
	// A lock over NFS needs the file open for writing.
	lock := flock.New(f.Path(name), flock.SetPermissions(fileMode), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, 3*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return words.Fault(words.Phrase{ID: "fault.locked", Name: lock.Path()})
	} else if err != nil {
		return err
	}
	return cmp.Or(work(), lock.Close())
}
