//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestNewFilesAreAsOpenAsTheirFolderWhateverTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o022))
	for holder, want := range map[fs.FileMode][2]fs.FileMode{
		0o777: {0o777, 0o666}, 0o777 | fs.ModeSticky: {0o777, 0o666}, 0o770: {0o770, 0o660}, 0o700: {0o700, 0o600},
	} {
		folder := Folder(t.TempDir())
		err := errors.Join(
			os.Chmod(string(folder), holder),
			folder.Write("a/b/file", nil),
			folder.lockedWithin(0, "lock", func() error { return nil }),
		)
		if err != nil {
			t.Fatal(err)
		}
		for name, mode := range map[string]fs.FileMode{"a": want[0], "a/b": want[0], "a/b/file": want[1], "lock": want[1]} {
			if got := must(os.Stat(folder.Path(name))).Mode() &^ fs.ModeDir; got != mode {
				t.Errorf("in a folder of %v, %s is %v", holder, name, got)
			}
		}
		if left := must(filepath.Glob(folder.Path(temporaryPrefix + "*"))); len(left) > 0 {
			t.Error(left)
		}
	}
}

func TestALockThatSMBCallsDeniedIsWaitedFor(t *testing.T) {
	refusals := 3
	err := take(time.Minute, func() (bool, error) {
		if refusals--; refusals >= 0 {
			return false, syscall.EACCES
		}
		return true, nil
	})
	broken := take(time.Minute, func() (bool, error) { return false, syscall.EIO })
	if err != nil || refusals != -1 || !errors.Is(broken, syscall.EIO) {
		t.Error(err, refusals, broken)
	}
}
