package teacher

import (
	"errors"

	"compuclick/src/school"
	"compuclick/src/screens/page"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// TakeHome saves a pupil's work as one file, in a folder of their choice. It needs no PIN.
func (s *Screens) TakeHome(pupil school.Pupil) {
	folder := s.State.Folder
	s.browse("app.work.where", aFolder, func(dir string) {
		s.work("app.wait.saving", nil, func(*worker.Task) func() {
			path, err := folder.ExportTo(dir, pupil.ID)
			if err != nil {
				return func() { s.explain("app.work.failed", err) }
			}
			return func() { s.showSaved(path) }
		})
	})
}

func (s *Screens) showSaved(path string) {
	done := layout.Press(ui.Button{Label: "app.done", Icon: ui.IconTick, Color: ui.Green}, func() {})
	card := page.Card{
		Title: "app.work.ready", Icon: ui.IconHome, Mood: ui.Happy, Lead: path,
		Text: s.State.Words().Get("app.work.saved"), Answers: []layout.Button{done},
	}
	s.Shell.Push(card.Screen(s.Shell))
}

// BringIn asks for a file of a pupil's work, merges it, and has that pupil play.
func (s *Screens) BringIn() { s.browse("app.work.open", aWorkFile, s.bringIn) }

// bringIn needs the PIN only for a pupil who is not in the class.
func (s *Screens) bringIn(path string) {
	play := func(pupil school.Pupil) {
		if !pupil.Binned {
			s.Home()
			page.Wait(s.Shell, "app.wait.reading", s.State.Choose(pupil, func() {}), nil)
		}
	}
	s.readWork(path, func(work *store.Work, isKnown bool) {
		if isKnown {
			s.merge(work, play)
		} else {
			s.guard(func(store.Class) { s.merge(work, play) })
		}
	})
}

func (s *Screens) readWork(path string, then func(work *store.Work, isKnown bool)) {
	folder := s.State.Folder
	s.work("app.wait.reading", nil, func(*worker.Task) func() {
		work, err := store.ReadWork(path)
		if err == nil {
			_, err = folder.Owner(work)
		}
		if err != nil && !errors.Is(err, store.ErrNoPupil) {
			return func() { s.explain("app.work.refused", err) }
		}
		return func() { then(work, err == nil) }
	})
}

func (s *Screens) merge(work *store.Work, then func(school.Pupil)) {
	folder := s.State.Folder
	var merged store.Merged
	merge := func() (err error) {
		merged, err = folder.Merge(work)
		return err
	}
	task := folder.Roll.Change(merge, func(err error) {
		if err != nil {
			s.explain("app.work.refused", err)
			return
		}
		then(merged.Pupil)
		s.Shell.Note(words.Phrase{ID: "app.work.merged", Name: merged.Pupil.Label(), Count: merged.Answers})
	})
	page.Wait(s.Shell, "app.wait.reading", task, nil)
}
