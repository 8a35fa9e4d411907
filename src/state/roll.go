package state

import (
	"path/filepath"
	"slices"

	"compuclick/src/sheet"
	"compuclick/src/store"
	"compuclick/src/worker"
)

// Roll is a folder's players, as far as they have been read.
type Roll struct {
	folder *Folder
	queue  *worker.Queue

	// players holds all but the guest, by name. It is replaced, never changed.
	players []store.Player
	version int
	// whole is set once all have been read, and anyone if there is known to be a player.
	whole, anyone bool
	reading       *worker.Task
}

// Players returns those who are in the bin, or those who are not, by name.
func (r *Roll) Players(binned bool) []store.Player {
	return slices.DeleteFunc(slices.Clone(r.players), func(p store.Player) bool { return p.Binned != binned })
}

// Version changes whenever the players do.
func (r *Roll) Version() int { return r.version }

// HasPlayers reports whether there are names to pick from.
func (r *Roll) HasPlayers() bool { return r.anyone }

// Filling reports whether the list is being read for the first time, and how far that has come.
func (r *Roll) Filling() (worker.Progress, bool) {
	if r.whole || r.reading.Ended() {
		return worker.Progress{}, false
	}
	return r.reading.Progress(), true
}

func (r *Roll) set(players []store.Player) {
	r.players = players
	r.version++
	r.anyone = slices.ContainsFunc(players, func(p store.Player) bool { return !p.Binned })
	for _, p := range players {
		// One whose file cannot be read is listed by their folder's name, which must not replace their own.
		unread := p.Name == filepath.Base(string(p.Folder))
		if playing := r.folder.players[p.Folder]; playing != nil && !unread {
			playing.Name = p.Name
		}
	}
}

// put takes in a change made here, without waiting for the list to be read again.
func (r *Roll) put(changed store.Player) {
	players := slices.DeleteFunc(slices.Clone(r.players), func(p store.Player) bool { return p.Folder == changed.Folder })
	at, _ := slices.BinarySearchFunc(players, changed, store.ByName)
	r.set(slices.Insert(players, at, changed))
}

// Refresh reads the players again. The first time, the list fills as they come.
func (r *Roll) Refresh() {
	r.reading.Cancel()
	folder, fills := r.folder.Folder, !r.whole
	r.reading = r.queue.Go(func(task *worker.Task) func() {
		players, err := folder.ReadPlayers(task.Context(), func(part []store.Player, total int) {
			if fills {
				task.SetProgress(len(part), total)
				task.Post(func() { r.set(part) })
			}
		})
		return func() {
			if err != nil {
				r.folder.state.notify.Fail("app.players.failed", err)
			}
			r.whole = true
			r.set(players)
		}
	})
}

// StopReading gives up a Refresh that nobody is waiting for.
func (r *Roll) StopReading() { r.reading.Cancel() }

// change runs a job ahead of any reading, and then reads the players again. If the job succeeds, take
// is called, even when the task was cancelled too late to stop it.
func (r *Roll) change(queue *worker.Queue, job func(*worker.Task) error, take func(), then func(error)) *worker.Task {
	r.reading.Cancel()
	task := queue.Go(func(task *worker.Task) func() {
		err := job(task)
		if err == nil {
			task.PostRegardless(take)
		}
		return func() { then(err) }
	})
	queue.Go(func(*worker.Task) func() { return r.Refresh })
	return task
}

// Create makes a player of a name that nobody has.
func (r *Roll) Create(name string, then func(store.Player, error)) *worker.Task {
	var created store.Player
	create := func(task *worker.Task) (err error) {
		created, err = r.folder.Create(task.Context(), name)
		return err
	}
	return r.change(r.queue, create, func() { r.put(created) }, func(err error) { then(created, err) })
}

// Rename gives a player, and their scores, a name that nobody else has.
func (r *Roll) Rename(player store.Player, name string, then func(error)) *worker.Task {
	var before string
	rename := func(task *worker.Task) (err error) {
		before, err = r.folder.Rename(task.Context(), player, name)
		return err
	}
	take := func() {
		r.put(store.Player{Name: name, Folder: player.Folder})
		r.folder.Scores.rename(before, name)
	}
	return r.change(r.queue, rename, take, then)
}

// SetBinned moves a player into the bin, or out of it.
func (r *Roll) SetBinned(player store.Player, binned bool, then func(error)) *worker.Task {
	move := func(task *worker.Task) error { return r.folder.SetBinned(task.Context(), player, binned) }
	take := func() { r.put(store.Player{Name: player.Name, Binned: binned, Folder: player.Folder}) }
	return r.change(r.queue, move, take, then)
}

// Import creates a player for each name of a class list. It counts those added, and all that the list names.
func (r *Roll) Import(path string, encoding sheet.Encoding, then func(added, listed int, err error)) *worker.Task {
	var added int
	var names []string
	enrol := func(task *worker.Task) (err error) {
		names, err = store.ReadNames(path, encoding)
		if err == nil {
			_, added, err = r.folder.EnrolAll(task.Context(), names, task.SetProgress)
		}
		return err
	}
	return r.change(r.queue, enrol, func() { r.whole = false }, func(err error) { then(added, len(names), err) })
}

// EmptyBin removes the binned players for good, with their scores.
func (r *Roll) EmptyBin(then func(error)) *worker.Task {
	scores, flush := r.folder.Scores, r.folder.Flusher()
	empty := func(task *worker.Task) error {
		flush() // a write that came later would find its folder gone
		err := r.folder.EmptyBin(task.Context(), scores.file, task.SetProgress)
		task.PostRegardless(scores.taker(store.Report{}))
		return err
	}
	return r.change(scores.queue, empty, func() { r.set(r.Players(false)) }, then)
}
