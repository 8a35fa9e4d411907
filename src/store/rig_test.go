package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/school"
)

// testSaves has one game, whose state is the list of the stars that have been won.
var testSaves = map[string]SaveRules{"game": {
	Version: 1,
	Check: func(state []byte) error {
		if bytes.Contains(state, []byte("refused")) {
			return errors.New("refused")
		}
		return nil
	},
	Merge: func(latest, other []byte) []byte {
		var a, b []int
		if json.Unmarshal(latest, &a) != nil || json.Unmarshal(other, &b) != nil {
			return latest
		}
		return must(json.Marshal(slices.Compact(slices.Sorted(slices.Values(append(a, b...))))))
	},
}}

// computer returns a store with a disk of its own.
func computer(tb testing.TB, class Folder) *Store {
	tb.Helper()
	return New(Options{Address: Address{Folder: class}, Home: Folder(tb.TempDir()), Saves: testSaves})
}

func newClass(tb testing.TB) *Store {
	tb.Helper()
	s := computer(tb, Folder(filepath.Join(tb.TempDir(), "class")))
	check(tb, s.Sync())
	return s
}

// restarted returns the next run on the same computer.
func (s *Store) restarted() *Store { return New(s.Options) }

func check(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

func enrol(tb testing.TB, s *Store, name string) school.Pupil {
	tb.Helper()
	p, err := s.Enrol(name)
	check(tb, err, s.Send())
	return p
}

func put(tb testing.TB, folder Folder, name, text string) string {
	tb.Helper()
	check(tb, folder.Write(name, []byte(text)))
	return folder.Path(name)
}

func sampleFile(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

func answer(s *Store, id school.ID, count int) error {
	a := learn.Answer{When: learn.Instant(s.Now().UnixMilli()), Fact: bank.Fact("maths/7×8"), Outcome: learn.Right}
	return s.Remember(id, slices.Repeat([]learn.Answer{a}, count)...)
}

func (s *Store) mustRecord(id school.ID) *learn.Record {
	return must(s.Record(id, s.Folder.PackIndex()))
}

// visit returns a computer that has just seen a class folder for the first time.
func visit(tb testing.TB, class Folder) *Store {
	tb.Helper()
	s := computer(tb, class)
	check(tb, s.Sync())
	return s
}

// expectClass compares those out of the bin, as "label answers" each.
func expectClass(tb testing.TB, s *Store, want ...string) {
	tb.Helper()
	var got []string
	for _, p := range s.Pupils() {
		if !p.Binned {
			got = append(got, p.Label()+" "+strconv.Itoa(s.mustRecord(p.ID).Answers))
		}
	}
	if !slices.Equal(got, want) {
		tb.Errorf("the class is %q, want %q", got, want)
	}
}

// takeAway unmounts a class folder, and leaves an empty mount point.
func takeAway(tb testing.TB, class Folder) (bringBack func()) {
	tb.Helper()
	away := filepath.Join(tb.TempDir(), "away")
	check(tb, os.Rename(string(class), away), class.Make())
	return func() {
		tb.Helper()
		check(tb, os.Remove(string(class)), os.Rename(away, string(class))) // it fails unless the mount point is still empty
	}
}

// copyFiles copies the files of one folder into another, as a sync program would: with their dates,
// and only over older ones.
func copyFiles(tb testing.TB, from, to Folder) {
	tb.Helper()
	for name, modified := range filesIn(from) {
		if modified.After(to.modified(name)) {
			check(tb, to.Make(), to.Write(name, must(os.ReadFile(from.Path(name)))), os.Chtimes(to.Path(name), modified, modified))
		}
	}
}

func copyOf(tb testing.TB, class Folder) Folder {
	tb.Helper()
	copied := Folder(tb.TempDir())
	copyFiles(tb, class, copied)
	return copied
}

func filesIn(folder Folder) map[string]time.Time {
	files := map[string]time.Time{}
	_ = fs.WalkDir(os.DirFS(string(folder)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = must(entry.Info()).ModTime()
		}
		return err
	})
	return files
}

// mentions returns the files whose names or contents have a text, in any case.
func mentions(text string, folders ...Folder) (paths []string) {
	for _, folder := range folders {
		for name := range filesIn(folder) {
			if strings.Contains(strings.ToLower(name+string(must(os.ReadFile(folder.Path(name))))), strings.ToLower(text)) {
				paths = append(paths, folder.Path(name))
			}
		}
	}
	return paths
}

// meet has two computers' folders kept in step, until both have seen all that the other has.
func meet(tb testing.TB, a, b *Store) {
	tb.Helper()
	for range 2 {
		check(tb, a.Sync(), b.Sync())
		copyFiles(tb, a.Folder, b.Folder)
		copyFiles(tb, b.Folder, a.Folder)
	}
	check(tb, a.SyncAll(), b.SyncAll())
}

// released returns a copy of the folder that the first release wrote.
func released(tb testing.TB) Folder {
	tb.Helper()
	folder := Folder(tb.TempDir())
	check(tb, os.CopyFS(string(folder), os.DirFS("../compuclick/testdata/released-d35f0d4/data")))
	return folder
}

const anaFolder = "players/anawong-913a87c4f4"

// writeAsReleased replaces Ana's card as the first release does, a little later than all that came before.
func writeAsReleased(tb testing.TB, class Folder, data string) {
	tb.Helper()
	time.Sleep(12 * time.Millisecond) // the file system's clock is coarse
	put(tb, class, anaFolder+"/"+cardFile, `{"version": 1, "data": `+data+`}`)
}

// loaded returns a save as a game has it when it starts.
func (s *Store) loaded(id school.ID) *Save {
	save := s.Save(id, "game")
	save.Load()
	return save
}
