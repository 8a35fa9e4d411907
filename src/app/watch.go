package app

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"compuclick/src/words"
)

// writer is a file that is written in the background.
type writer interface {
	Status() (busy bool, failure error)
	Wait() error
}

// watch follows a background write, to say how it went.
type watch struct {
	writer writer
	// trouble is the message for a failure.
	trouble words.ID
	// active is set until the latest write has ended, and announced if the player asked for it.
	active, announced, failing bool
}

func (w *watch) begin(file writer, trouble words.ID) {
	w.writer, w.trouble, w.active = file, trouble, true
}

// check reports whether the write is still under way. A run of failures is told once.
func (w *watch) check(a *App) bool {
	if !w.active {
		return false
	}
	busy, err := w.writer.Status()
	switch {
	case busy:
		return true
	case err != nil && (!w.failing || w.announced):
		a.fail(w.trouble, err)
	case err == nil && w.announced:
		a.note(words.Phrase{ID: "app.save.done"})
	}
	w.active, w.announced, w.failing = false, false, err != nil
	return false
}

// finish waits for the write, and makes a last try if it failed.
func (w *watch) finish(a *App, again func()) {
	if w.writer == nil || w.writer.Wait() == nil {
		return
	}
	if again(); w.writer.Wait() != nil {
		a.fail(w.trouble, w.writer.Wait())
	}
}

func (a *App) watchWrites() {
	a.writing = a.seat.logging.check(a)
	for _, s := range a.seat.saves {
		a.writing = s.check(a) || a.writing
	}
}

// owes reports whether the latest write failed, or is still under way.
func (w *watch) owes() bool {
	if w.writer == nil {
		return false
	}
	busy, err := w.writer.Status()
	return busy || err != nil
}

func (s *seat) owes() bool {
	return s.logging.owes() || slices.ContainsFunc(slices.Collect(maps.Values(s.saves)), func(kept *save) bool { return kept.owes() })
}

func (a *App) seats() []*seat { return append(slices.Clip(a.owed), a.seat) }

// makeFolders makes the data folder, and those of the players who have played in it.
func (a *App) makeFolders() {
	a.unmade = a.Data.Make()
	for _, seat := range a.seats() {
		if strings.HasPrefix(string(seat.Folder), filepath.Clean(string(a.Data))) {
			_ = a.Data.Keep(seat.Player) // the writes say what is wrong
		}
	}
}

func (a *App) finishWriting() {
	for _, seat := range a.seats() {
		seat.logging.finish(a, func() { seat.log.Append() })
		for _, s := range seat.saves {
			s.finish(a, func() { s.file.Put(nil) })
		}
	}
}

// finish makes a last try at whatever could not be saved. A data folder that has not come back is
// made afresh, since the work would be lost otherwise.
func (a *App) finish() {
	if !a.Data.Exists() && (a.scores.Unsaved() || slices.ContainsFunc(a.seats(), (*seat).owes)) {
		a.makeFolders()
	}
	a.finishWriting()
	for _, scores := range append(slices.Clip(a.owedScores), a.scores) {
		if scores.Unsaved() {
			a.tell(scores.Load())
		}
	}
}
