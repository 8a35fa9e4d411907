package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// ScoresFile is the name of the score file in the data folder.
const ScoresFile = "scores.csv"

const (
	lastGoodFile  = "backups/scores-last-good.csv"
	lockFile      = ".scores.lock"
	waitingFolder = "unsaved"
)

// inspection is the state of a folder's scores, found without changing anything.
type inspection struct {
	data              []byte
	exists, annotated bool
	damage            []Damage
	// sound holds the file's own good rows; rows adds those restored from the last good copy.
	sound, rows []Row
	restored    int

	// vanished holds the rows of the last good copy that the file lacks.
	lastGood, vanished []Row
	waiting            []Row
	waitingFiles       []string
	// err means that a file could not be read, and so must not be replaced.
	err error
}

func readOurs(path string) (data []byte, file ScoreFile, exists bool, err error) {
	data, err = ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ScoreFile{}, false, nil
	}
	if err == nil {
		if file, err = parseScores(data); err != nil {
			err = fmt.Errorf("%s: %w", path, err)
		}
	}
	return data, file, true, err
}

func (f Folder) inspect() inspection {
	// The copy is read first because it is written last: it is then never ahead of the file.
	_, lastGood, _, lastGoodErr := readOurs(f.Path(lastGoodFile))
	data, file, exists, err := readOurs(f.Path(ScoresFile))
	found := inspection{
		data: data, exists: exists, annotated: file.annotated, damage: file.Damage,
		sound: file.Rows, rows: file.Rows, lastGood: lastGood.Rows, err: cmp.Or(err, lastGoodErr),
	}
	present := map[RowID]bool{}
	for _, row := range file.Rows {
		present[row.ID] = true
	}
	found.vanished = slices.DeleteFunc(slices.Clone(lastGood.Rows), func(row Row) bool { return present[row.ID] })
	if !exists && len(found.vanished) > 0 {
		found.damage = []Damage{{Why: "the file is missing"}}
	}
	if len(found.damage) > 0 || err != nil {
		found.rows, found.restored = slices.Concat(file.Rows, found.vanished), len(found.vanished)
	}

	names, _ := fs.Glob(os.DirFS(f.Path(waitingFolder)), "*.csv")
	for _, name := range names {
		path := f.Path(filepath.Join(waitingFolder, name))
		if _, file, _, err := readOurs(path); err == nil && len(file.Damage) == 0 {
			found.waiting, found.waitingFiles = append(found.waiting, file.Rows...), append(found.waitingFiles, path)
		}
	}
	return found
}

// settled reports whether there is nothing to mend, merge or copy.
func (i inspection) settled() bool {
	return len(i.damage) == 0 && len(i.waitingFiles) == 0 && slices.Equal(Sorted(i.rows), Sorted(i.lastGood))
}

// Peek returns the sound rows of a folder's score file, and its damage. It changes nothing.
func (f Folder) Peek() (ScoreFile, error) {
	found := f.inspect()
	return ScoreFile{Rows: found.sound, Damage: found.damage}, found.err
}
