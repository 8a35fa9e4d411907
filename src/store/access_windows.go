package store

import (
	"errors"
	"os"
	"syscall"
)

// shareLikeFolder has nothing to do: a new file inherits its folder's access list.
func shareLikeFolder(string) {}

func makeFolder(path string) error { return os.Mkdir(path, folderMode) }

// isBusy reports whether an error may only mean that another program has the file open for a moment.
func isBusy(err error) bool {
	const sharingViolation, lockViolation syscall.Errno = 32, 33
	return errors.Is(err, syscall.ERROR_ACCESS_DENIED) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)
}
