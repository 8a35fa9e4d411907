package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// ScoresFile is the name of the score file in the data folder.
const ScoresFile = "scores.csv"

const (
	lastGoodFile  = "backups/scores-last-good.csv"
	lockFile      = ".scores.lock"
	unsavedFolder = "unsaved"
	// deletedSuffix ends the name of this release's backup of deleted rows.
	deletedSuffix = "-before-deleting.csv"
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
	// edited is set if the file was written after that copy, and not by the game. What it lacks has then
	// been deleted, and is not just yet to arrive.
	edited   bool
	modified time.Time
	// waiting holds the rows that an earlier release could not write, and copied those in copies of the file.
	waiting, copied []Row
	waitingFiles    []string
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

// inspect takes a test of whether a score file with some date was written by the game.
func (f Folder) inspect(wasWritten func(time.Time) bool) inspection {
	// The copy is read first because it is written last: it is then never ahead of the file.
	_, lastGood, _, lastGoodErr := readOurs(f.Path(lastGoodFile))
	data, file, exists, err := readOurs(f.Path(ScoresFile))
	modified := f.modified(ScoresFile)
	found := inspection{
		data: data, exists: exists, modified: modified, annotated: file.annotated, damage: file.Damage,
		sound: file.Rows, rows: file.Rows, lastGood: lastGood.Rows, err: cmp.Or(err, lastGoodErr),
	}
	present := map[RowID]bool{}
	for _, row := range file.Rows {
		present[row.ID] = true
	}
	found.vanished = slices.DeleteFunc(slices.Clone(lastGood.Rows), func(row Row) bool { return present[row.ID] })
	found.edited = len(found.vanished) > 0 && exists && !modified.Before(f.modified(lastGoodFile)) && !wasWritten(modified)
	copies := f.scoreCopies()
	for _, name := range copies {
		_, file, _, _ := readOurs(f.Path(name)) // what cannot be read adds nothing
		found.copied = append(found.copied, file.Rows...)
	}
	if !exists && len(found.vanished) > 0 && len(copies) == 0 {
		found.damage = []Damage{{Why: "the file is missing"}}
	}
	if len(found.damage) > 0 || err != nil || !found.edited {
		found.rows, found.restored = slices.Concat(file.Rows, found.vanished), len(found.vanished)
	}

	names, _ := fs.Glob(os.DirFS(f.Path(unsavedFolder)), "*.csv")
	for _, name := range names {
		path := f.Path(filepath.Join(unsavedFolder, name))
		if _, file, _, err := readOurs(path); err == nil && len(file.Damage) == 0 {
			found.waiting, found.waitingFiles = append(found.waiting, file.Rows...), append(found.waitingFiles, path)
		}
	}
	return found
}

func (f Folder) modified(name string) time.Time {
	if info, err := os.Stat(f.Path(name)); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// scoreCopies returns the names of the copies that a sync program, or a person, has left beside the score file.
func (f Folder) scoreCopies() []string {
	entries, _ := listFolder(string(f)) // the score file's own error says why
	return without(copiesOf(ScoresFile, entries), []string{ScoresFile})
}

// deletedByHand returns the rows in the backups that an earlier release made on finding rows deleted.
func (f Folder) deletedByHand() map[RowID]bool {
	rows := map[RowID]bool{}
	names, _ := fs.Glob(os.DirFS(string(f)), "backups/scores-[0-9]*.csv") // the pattern is well formed
	for _, name := range names {
		if !strings.Contains(name, deletedSuffix) {
			_, file, _, _ := readOurs(f.Path(name)) // what cannot be read adds nothing
			for _, row := range file.Rows {
				rows[row.ID] = true
			}
		}
	}
	return rows
}

// holds reports whether the files have just these sorted rows, with nothing to mend or to merge.
func (i inspection) holds(rows []Row) bool {
	return len(i.damage) == 0 && len(i.waitingFiles) == 0 && slices.Equal(rows, Sorted(i.sound)) && slices.Equal(rows, Sorted(i.lastGood))
}

// writeScores backs up whatever the new file would lose, and only then replaces it.
func (f Folder) writeScores(found inspection, rows []Row) (keptAt string, err error) {
	if len(found.damage) > 0 && found.exists {
		keptAt, err = f.keepAside("scores-damaged", ".csv", found.data)
	}
	if err == nil && found.edited && len(found.damage) == 0 {
		_, err = f.keepAside("scores", deletedSuffix, Format(found.lastGood))
	}
	text := Format(rows)
	if err == nil && (len(found.damage) > 0 || !slices.Equal(rows, Sorted(found.sound))) {
		if found.annotated && keptAt == "" {
			_, err = f.keepAside("scores-with-notes", ".csv", found.data)
		}
		if err == nil {
			err = f.Write(ScoresFile, text)
		}
	}
	// The copy goes second: were it ahead after a kill, its new row would seem to have been deleted.
	if err == nil {
		err = unlessRefused(f.Write(lastGoodFile, text))
	}
	if err == nil {
		for _, path := range found.waitingFiles {
			_ = os.Remove(path) // merging it once more would do no harm
		}
	}
	return keptAt, err
}
