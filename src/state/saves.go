package state

import (
	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// save is one game's save for one player.
type save struct {
	// file is used only by the folder's writes.
	file  *store.Save
	state game.Saved
	// changes counts the times that the state has been replaced.
	changes int
}

func (p *Player) saveOf(g *game.Game) *save {
	if p.saves[g.ID] == nil {
		p.saves[g.ID] = &save{file: p.folder.Save(p.ID, string(g.ID))}
	}
	return p.saves[g.ID]
}

// Saved returns a game's save as it was last read or changed.
func (p *Player) Saved(g *game.Game) game.Saved { return p.saveOf(g).state }

// Save replaces a game's save.
func (p *Player) Save(g *game.Game, request game.Save) {
	s, notify := p.saveOf(g), p.folder.state.notify
	s.state = request.State
	s.changes++
	file := s.file
	p.folder.write(func() error { return file.Put(request.State, request.Archive) }, func(err error) {
		switch {
		case !request.Announce:
		case err != nil:
			notify.Fail("app.save.failed", err)
		default:
			notify.Note(words.Phrase{ID: "app.save.done"})
		}
	})
}

// ReadSave reads a game's save afresh, since another computer may have written it.
func (p *Player) ReadSave(g *game.Game) *worker.Task {
	read := p.saveReader(g)
	return p.folder.Read(func(*worker.Task) func() { return read() })
}

// saveReader returns a function, for a job, that reads a game's save and returns what takes it in.
func (p *Player) saveReader(g *game.Game) func() (take func()) {
	s, file := p.saveOf(g), p.folder.Save(p.ID, string(g.ID))
	changes := s.changes
	return func() (take func()) {
		if g.CheckSave == nil {
			return func() {}
		}
		state := file.Load()
		return func() {
			if s.changes == changes {
				s.file, s.state = file, state
			}
		}
	}
}
