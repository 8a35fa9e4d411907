//go:build unix

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// shareLikeFolder makes a new file or folder as open to others as the folder that holds it, whatever
// the umask. The sticky bit is not passed on, since classmates must be able to replace what is inside.
func shareLikeFolder(path string) {
	holder, holderErr := os.Stat(filepath.Dir(path))
	own, ownErr := os.Stat(path)
	if holderErr != nil || ownErr != nil {
		return
	}
	mode := holder.Mode().Perm()&fileMode | 0o600
	if own.IsDir() {
		mode = holder.Mode()&(fs.ModePerm|fs.ModeSetgid) | 0o700
	}
	// Both fail where a network folder has no owners or modes, and then nothing is needed.
	if owners, ok := holder.Sys().(*syscall.Stat_t); ok {
		_ = os.Chown(path, -1, int(owners.Gid))
	}
	_ = os.Chmod(path, mode)
}

// makeFolder sets the mode under another name, so that a kill never leaves a folder that others cannot use.
func makeFolder(path string) error {
	temporary := temporaryBeside(path)
	if err := os.Mkdir(temporary, folderMode); err != nil {
		return err
	}
	shareLikeFolder(temporary)
	err := os.Rename(temporary, path)
	if err != nil {
		_ = os.Remove(temporary) // sweep gets it otherwise
	}
	return err
}

func isBusy(error) bool { return false }
