package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"compuclick/src/lazy"
)

// mark is the name of a marker: a file that tells a class folder from an empty mount point, and from
// another class's. Computers that each make one before they are in step leave several, and any will do.
type mark string

var markName = lazy.Regexp(`^compuclick-[a-z0-9]{10}\.txt$`)

const markText = "This file tells COMPUCLICK that this is a class's folder. Keep it with the rest.\n"

// releasedNames holds what a release from before the marker leaves in a data folder.
var releasedNames = []string{playersFolder, PacksFolder, ScoresFile, settingsFile, teacherFile, playersLock, lockFile, unsavedFolder}

// appearance is what is at a class folder's path.
type appearance struct {
	marks []mark
	// isClass is set if it has a marker, or what a release leaves.
	isClass, hasPIN bool
	// pupils holds the names of the pupils' folders, if there is no marker.
	pupils []string
}

func (f Folder) appearance() (found appearance, err error) {
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return found, nil
	}
	for _, entry := range entries {
		name := entry.Name()
		if markName().MatchString(name) {
			found.marks = append(found.marks, mark(name))
		}
		found.isClass = found.isClass || len(found.marks) > 0 || slices.Contains(releasedNames, name)
		found.hasPIN = found.hasPIN || name == teacherFile
	}
	if found.isClass && len(found.marks) == 0 {
		var pupils []fs.DirEntry
		pupils, err = listFolder(f.Path(playersFolder))
		for _, entry := range pupils {
			found.pupils = append(found.pupils, entry.Name())
		}
	}
	return found, err
}

// mark gives the folder a marker, unless a classmate is quicker. It is the one given, if one is.
func (f Folder) mark(former []mark) (marks []mark, err error) {
	write := func() error {
		found, err := f.appearance()
		if marks = found.marks; err != nil || len(marks) > 0 {
			return err
		}
		name := append(slices.Clone(former), mark("compuclick-"+strings.ToLower(rand.Text()[:10])+".txt"))[0]
		if err := f.Write(string(name), []byte(markText)); err != nil {
			return err
		}
		marks = []mark{name}
		return nil
	}
	if err = f.lockedWithin(time.Second/2, playersLock, write); err != nil { // the lock only saves clutter
		err = write()
	}
	return marks, err
}
