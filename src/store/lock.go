package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"compuclick/src/words"
)

// lockedWithin runs work while no other copy of the game, on any machine, holds the same lock.
func (f Folder) lockedWithin(patience time.Duration, name string, work func() error) error {
	if err := f.makeInside(string(f)); err != nil {
		return err
	}
	path := f.Path(name)
	access, err := prepareLock(path)
	if err != nil {
		return err
	}
	lock := flock.New(path, flock.SetFlag(access))
	if err := take(patience, lock.TryLock); errors.Is(err, errHeld) {
		return words.Fault(words.Phrase{ID: "fault.locked", Name: path})
	} else if err != nil {
		return err
	}
	return cmp.Or(work(), lock.Close())
}

// prepareLock creates a lock's file if need be, and returns the way in which it can be opened. NFS
// locks only a file that is open for writing, which one made by an earlier release may not allow.
func prepareLock(path string) (access int, err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, fileMode)
	if err == nil {
		shareLikeFolder(path)
		return os.O_RDWR, file.Close()
	}
	if !errors.Is(err, fs.ErrExist) {
		return 0, err
	}
	for _, access = range []int{os.O_RDWR, os.O_RDONLY} {
		if file, err = os.OpenFile(path, access, 0); err == nil {
			return access, file.Close()
		}
	}
	return 0, err
}

var errHeld = errors.New("the lock is held")

// take tries for a lock whose file is known to open. Linux's SMB client calls a held one "permission denied".
func take(patience time.Duration, try func() (bool, error)) error {
	isHeld := func(err error) bool { return errors.Is(err, errHeld) }
	return retry(patience, isHeld, func() error {
		taken, err := try()
		if !taken && (err == nil || errors.Is(err, fs.ErrPermission)) {
			return errHeld
		}
		return err
	})
}
