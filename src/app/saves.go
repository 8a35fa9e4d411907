package app

import (
	"errors"

	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/words"
)

// save is one game's save for the current player. It is read once, and the copy here stays true
// even while the disk cannot be written.
type save struct {
	file  *store.SaveFile
	state game.Saved
	// watched is set until the latest write has ended, and announced if the player asked for it.
	watched, announced bool
	failing            bool
}

// saveOf returns a game's save, which is empty for a game that keeps none.
func (a *App) saveOf(g *game.Game) *save {
	if a.saves[g.ID] != nil {
		return a.saves[g.ID]
	}
	s := &save{}
	if a.saves[g.ID] = s; g.CheckSave == nil {
		return s
	}
	s.file = a.Data.Player(a.Player).Save(string(g.ID), g.SaveVersion, func(state []byte) error { return g.CheckSave(state) })
	var err error
	s.state, err = s.file.Load()
	_, damaged := errors.AsType[*store.DamagedError](err)
	switch {
	case damaged && len(s.state) > 0:
		a.Log(err.Error())
		a.warn(words.Phrase{ID: "app.save.restored"})
	case damaged:
		a.Log(err.Error())
		a.warn(words.Phrase{ID: "app.save.damaged"})
	case err != nil:
		a.fail("app.save.unread", err)
	}
	return s
}

func (a *App) keep(g *game.Game, request game.Save) {
	s := a.saveOf(g)
	if request.Archive {
		if err := s.file.Archive(); err != nil {
			a.fail("app.save.failed", err)
		}
	}
	s.state, s.watched, s.announced = request.State, true, s.announced || request.Announce
	s.file.Put(request.State)
}

// watchSaves says how a write went, once it has ended. A run of failures is told once.
func (a *App) watchSaves() {
	for _, s := range a.saves {
		if !s.watched {
			continue
		}
		busy, err := s.file.Status()
		switch {
		case busy:
			continue
		case err != nil && (!s.failing || s.announced):
			a.fail("app.save.failed", err)
		case err == nil && s.announced:
			a.note(words.Phrase{ID: "app.save.done"})
		}
		s.watched, s.announced, s.failing = false, false, err != nil
	}
}

func (a *App) saving() bool {
	for _, s := range a.saves {
		if s.watched {
			return true
		}
	}
	return false
}

// finishSaves waits for the writes under way, and makes a last try at those that failed.
func (a *App) finishSaves() {
	for _, s := range a.saves {
		if s.file == nil || s.file.Wait() == nil {
			continue
		}
		s.file.Put(s.state)
		if err := s.file.Wait(); err != nil {
			a.fail("app.save.failed", err)
		}
	}
}
