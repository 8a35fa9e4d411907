package app

import "compuclick/src/words"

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

func (a *App) finishWriting() {
	a.seat.logging.finish(a, func() { a.seat.log.Append() })
	for _, s := range a.seat.saves {
		s.finish(a, func() { s.file.Put(nil) })
	}
}
