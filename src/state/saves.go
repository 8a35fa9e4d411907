package state

import (
	"errors"

	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// save is one game's save for one player.
type save struct {
	open    func() *store.SaveFile
	file    *store.SaveFile
	waiting worker.Outbox[game.Save]

	// These are the frame's own. The state stays true even while the disk cannot be written, and
	// changes counts the times that it has been replaced.
	state   game.Saved
	changes int
	writes
}

func (p *Player) saveOf(g *game.Game) *save {
	if p.saves[g.ID] == nil {
		folder := p.Folder
		s := &save{open: func() *store.SaveFile {
			return folder.Save(string(g.ID), g.SaveVersion, func(state []byte) error { return g.CheckSave(state) })
		}}
		s.file = s.open()
		p.saves[g.ID] = s
	}
	return p.saves[g.ID]
}

// Saved returns a game's save as it was last read or changed.
func (p *Player) Saved(g *game.Game) game.Saved { return p.saveOf(g).state }

// Save replaces a game's save.
func (p *Player) Save(g *game.Game, request game.Save) {
	s, notify := p.saveOf(g), p.state.notify
	s.state = request.State
	s.changes++
	s.pending++
	s.waiting.Add(request)
	p.state.Worker.Go(func(*worker.Task) func() {
		failure := s.flush()
		return func() {
			if request.Announce {
				s.failing = false // they asked, so they are told either way
			}
			s.end(notify, failure)
			if request.Announce && failure.Err == nil {
				notify.Note(words.Phrase{ID: "app.save.done"})
			}
		}
	})
}

func (s *save) flush() (failure Failure) {
	s.waiting.Take(func(requests []game.Save) { failure = s.write(requests) })
	return failure
}

func (s *save) write(requests []game.Save) Failure {
	if len(requests) == 0 {
		s.file.Put(nil)
	}
	for _, request := range requests {
		if request.Archive {
			s.file.Archive()
		}
		s.file.Put(request.State)
	}
	return Failure{"app.save.failed", s.file.Wait()}
}

// ReadSave reads a game's save afresh, since another computer may have written it.
func (p *Player) ReadSave(g *game.Game) *worker.Task {
	read := p.saveReader(g)
	return p.state.Worker.Go(func(*worker.Task) func() { return read() })
}

// saveReader returns a function, for a job, that reads a game's save and returns what takes it in.
func (p *Player) saveReader(g *game.Game) func() (take func()) {
	s, notify := p.saveOf(g), p.state.notify
	changes := s.changes
	return func() (take func()) {
		take = func() {}
		if g.CheckSave == nil {
			return take
		}
		s.waiting.Take(func(requests []game.Save) {
			if s.write(requests).Err != nil {
				return // the copy in memory is the newer
			}
			s.file = s.open()
			state, err := s.file.Load()
			take = func() {
				if s.changes == changes {
					s.state = state
				}
				tellSave(notify, state, err)
			}
		})
		return take
	}
}

func tellSave(notify Notifier, state game.Saved, err error) {
	_, damaged := errors.AsType[*store.DamagedError](err)
	switch {
	case damaged && len(state) > 0:
		notify.Log(err.Error())
		notify.Warn(words.Phrase{ID: "app.save.restored"})
	case damaged:
		notify.Log(err.Error())
		notify.Warn(words.Phrase{ID: "app.save.damaged"})
	case err != nil:
		notify.Fail("app.save.unread", err)
	}
}
