// Package storetest gives tests a class folder as a computer that has never seen it would find it.
package storetest

import (
	"errors"
	"io/fs"
	"testing"

	"compuclick/src/learn"
	"compuclick/src/quiz/pack"
	"compuclick/src/school"
	"compuclick/src/store"
)

// Computer returns a store with a disk of its own.
func Computer(tb testing.TB, class store.Folder) *store.Store {
	tb.Helper()
	return store.New(store.Options{Address: store.Address{Folder: class}, Home: store.Folder(tb.TempDir())})
}

// Enrol adds pupils to a class folder, and returns them.
func Enrol(tb testing.TB, class store.Folder, names ...string) []school.Pupil {
	tb.Helper()
	data, list := Computer(tb, class), make(school.List, len(names))
	for i, name := range names {
		list[i].Name = name
	}
	_, err := data.Import(list, school.Same)
	if err := errors.Join(err, data.Send()); err != nil {
		tb.Fatal(err)
	}
	byName := map[string]school.Pupil{}
	for _, p := range data.Pupils() {
		byName[p.Name] = p
	}
	pupils := make([]school.Pupil, len(names))
	for i, name := range names {
		pupils[i] = byName[name]
	}
	return pupils
}

// Pupils returns everyone that a class folder holds.
func Pupils(tb testing.TB, class store.Folder) []school.Pupil {
	tb.Helper()
	data := reader(tb, class)
	if err := data.RefreshPupils(store.Everyone, nil); err != nil {
		tb.Fatal(err)
	}
	return data.Pupils()
}

// Record returns what a class folder holds of a pupil's answers.
func Record(tb testing.TB, class store.Folder, id school.ID) *learn.Record {
	tb.Helper()
	data := reader(tb, class)
	refreshErr := data.RefreshPupils(store.Everyone, nil)
	record, _, err := data.RecordForReport(id, func() *pack.Index { return pack.NewIndex(nil) })
	if err := errors.Join(refreshErr, err); err != nil {
		tb.Fatal(err)
	}
	return record
}

// Scores returns the rows of a class folder's score file.
func Scores(tb testing.TB, class store.Folder) []store.Row {
	tb.Helper()
	file, err := store.ReadScores(class.Path(store.ScoresFile), "")
	if err != nil && !errors.Is(err, fs.ErrNotExist) || len(file.Damage) > 0 {
		tb.Fatal(err, file.Damage)
	}
	return file.Rows
}

// AddScores puts rows in a class folder's score file.
func AddScores(tb testing.TB, class store.Folder, rows ...store.Row) {
	tb.Helper()
	data := Computer(tb, class)
	_, err := data.ImportScores(rows)
	if err := errors.Join(err, data.Send()); err != nil {
		tb.Fatal(err)
	}
}

func reader(tb testing.TB, class store.Folder) *store.Store {
	tb.Helper()
	return store.New(store.Options{Address: store.Address{Folder: class}, Home: store.Folder(tb.TempDir()), ReadOnly: true})
}
