package app

import (
	"errors"

	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/words"
)

// save is one game's save for the current player. The copy here stays true even while the disk cannot
// be written.
type save struct {
	file  *store.SaveFile
	state game.Saved
	watch
}

// saveOf returns a game's save, which is empty for a game that keeps none.
func (a *App) saveOf(g *game.Game) *save {
	if a.seat.saves[g.ID] != nil {
		return a.seat.saves[g.ID]
	}
	s := &save{}
	if a.seat.saves[g.ID] = s; g.CheckSave == nil {
		return s
	}
	s.file = a.seat.Folder.Save(string(g.ID), g.SaveVersion, func(state []byte) error { return g.CheckSave(state) })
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

// reread has a save read afresh when it is next needed, since another computer may have written it.
func (a *App) reread(g *game.Game) {
	if s := a.seat.saves[g.ID]; s != nil && !s.owes() && !s.active {
		delete(a.seat.saves, g.ID)
	}
}

func (a *App) keep(g *game.Game, request game.Save) {
	s := a.saveOf(g)
	if request.Archive {
		s.file.Archive()
	}
	s.state, s.announced = request.State, s.announced || request.Announce
	s.file.Put(request.State)
	s.begin(s.file, "app.save.failed")
	a.writing = true
}
