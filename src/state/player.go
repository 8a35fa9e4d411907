package state

import (
	"slices"
	"time"

	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// patience is how long another computer's lock is waited for, before the work is left for later.
const patience = time.Second

// Player is someone who has played in this run, and what is theirs.
type Player struct {
	store.Player
	state    *State
	settings *settings
	log      *answerLog
	saves    map[game.ID]*save
	// record is nil until a session needs it.
	record *learn.Record
}

// Failure is a write that failed, with the message that says so.
type Failure struct {
	Message words.ID
	Err     error
}

// file is one of a player's files that is written in the background.
type file interface {
	// flush is for a job. It writes what waits, and tries again with what could not be written.
	flush() Failure
	// unsettled reports whether anything may be left to write.
	unsettled() bool
}

func newPlayer(f *Folder, stored store.Player) *Player {
	p := &Player{Player: stored, state: f.state, saves: map[game.ID]*save{}}
	p.settings = newSettings(f, stored)
	p.log = &answerLog{file: stored.Folder.Log()}
	p.log.file.Patience = patience
	return p
}

// unsettledFiles leaves out those that are only being read, since a read may hang.
func (p *Player) unsettledFiles() []file {
	files := []file{p.settings, p.log}
	for _, each := range p.saves {
		files = append(files, each)
	}
	return slices.DeleteFunc(files, func(f file) bool { return !f.unsettled() })
}

// hasWritten reports whether they have given an answer or saved a game in this run.
func (p *Player) hasWritten() bool {
	for _, each := range p.saves {
		if each.changes > 0 {
			return true
		}
	}
	return p.log.used
}

// release frees what can be read again, and has another try at what could not be written.
func (p *Player) release() {
	p.record = nil
	files := p.unsettledFiles()
	p.state.Worker.Go(func(*worker.Task) func() {
		for _, each := range files {
			each.flush() // they have been told of a failure, and quitting tries once more
		}
		return nil
	})
}

// writes follows the jobs that write to one file.
type writes struct {
	pending int
	// failing is set while the latest has failed.
	failing bool
}

func (w *writes) unsettled() bool { return w.pending > 0 || w.failing }

// end has a run of failures told once.
func (w *writes) end(notify Notifier, failure Failure) {
	if failure.Err != nil && !w.failing {
		notify.Fail(failure.Message, failure.Err)
	}
	w.pending--
	w.failing = failure.Err != nil
}
