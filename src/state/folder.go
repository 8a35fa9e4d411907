package state

import (
	"slices"

	"compuclick/src/store"
	"compuclick/src/worker"
)

// Folder is one data folder.
type Folder struct {
	store.Folder
	Scores *Scores
	Roll   *Roll

	state *State
	// players holds everyone who has played in this run, since their work may be waiting to be written.
	players map[store.Folder]*Player
	// unmade is set while the folder has not been there since the start.
	unmade bool
}

func (s *State) newFolder(data store.Folder) *Folder {
	f := &Folder{Folder: data, state: s, players: map[store.Folder]*Player{}}
	f.Scores = newScores(f)
	f.Roll = &Roll{folder: f, queue: s.Worker.NewQueue()}
	return f
}

func (f *Folder) playerFor(stored store.Player) *Player {
	if f.players[stored.Folder] == nil {
		f.players[stored.Folder] = newPlayer(f, stored)
	}
	return f.players[stored.Folder]
}

// maker returns a function, for a job, that makes the folder and those of the players who have played in it.
func (f *Folder) maker() func() error {
	var players []store.Player
	for _, p := range f.players {
		if p == f.state.Player || p.hasWritten() {
			players = append(players, p.Player)
		}
	}
	return func() error {
		if err := f.Make(); err != nil {
			return err
		}
		for _, p := range players {
			_ = f.Keep(p) // the writes say what is wrong
		}
		return nil
	}
}

// Flusher returns a function, for a job, that writes every answer and save that waits. It returns
// what could still not be written.
func (f *Folder) Flusher() func() []Failure {
	var files []file
	for _, p := range f.players {
		files = slices.Concat(files, p.unsettledFiles())
	}
	return func() (failures []Failure) {
		for _, each := range files {
			if failure := each.flush(); failure.Err != nil {
				failures = append(failures, failure)
			}
		}
		return failures
	}
}

// finish makes a last try at whatever could not be written. A folder that has not come back is made
// afresh, since the work would be lost otherwise.
func (f *Folder) finish() *worker.Task {
	flush, remake := f.Flusher(), f.maker()
	// The scores' queue may be stuck behind a read, so it is joined only if it has work to write.
	start, scoresUnsaved := f.state.Worker.Go, func() bool { return false }
	if f.Scores.unsettled() {
		start, scoresUnsaved = f.Scores.queue.Go, f.Scores.file.Unsaved
	}
	return start(func(*worker.Task) func() {
		failures := flush()
		if (len(failures) > 0 || scoresUnsaved()) && !f.Exists() {
			_ = remake() // the writes say what is wrong
			failures = flush()
		}
		takeScores := func() {}
		if scoresUnsaved() {
			takeScores = f.Scores.load(true)
		}
		return func() {
			takeScores()
			for _, failure := range failures {
				f.state.notify.Fail(failure.Message, failure.Err)
			}
		}
	})
}
