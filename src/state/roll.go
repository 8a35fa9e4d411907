package state

import (
	"slices"

	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/worker"
)

// Roll is a folder's pupils, as far as they have been read.
type Roll struct {
	folder *Folder
	// pupils holds all but the guest, by name. It is replaced, never changed.
	pupils  []school.Pupil
	version int
	anyone  bool
	reading *worker.Task
}

// Pupils returns those who are in the bin, or those who are not, by name.
func (r *Roll) Pupils(binned bool) []school.Pupil {
	return slices.DeleteFunc(slices.Clone(r.pupils), func(p school.Pupil) bool { return p.Binned != binned })
}

// Version changes whenever the pupils do.
func (r *Roll) Version() int { return r.version }

// HasPupils reports whether there are names to pick from.
func (r *Roll) HasPupils() bool { return r.anyone }

// Filling reports whether the list is being read for the first time, and how far that has come.
func (r *Roll) Filling() (worker.Progress, bool) {
	if r.reading.Ended() {
		return worker.Progress{}, false
	}
	far := r.reading.Progress()
	return far, far.Total > 0 || len(r.pupils) == 0
}

func (r *Roll) set(pupils []school.Pupil) {
	if slices.Equal(pupils, r.pupils) {
		return
	}
	r.pupils = pupils
	r.version++
	r.anyone = slices.ContainsFunc(pupils, func(p school.Pupil) bool { return !p.Binned })
	for _, p := range pupils {
		if playing := r.folder.players[p.ID]; playing != nil {
			playing.Details, playing.Tag = p.Details, p.Tag
		}
	}
}

// reload takes in the pupils as this computer has them.
func (r *Roll) reload() *worker.Task {
	return r.folder.writes.Go(func(*worker.Task) func() {
		pupils := r.folder.Pupils()
		return func() { r.set(pupils) }
	})
}

// Refresh looks in the class folder for changes. The list stays in use meanwhile.
func (r *Roll) Refresh() {
	if !r.reading.Ended() {
		return
	}
	r.reading = r.folder.Read(func(task *worker.Task) func() {
		// Sending says what is wrong, and this computer's copy will do.
		_ = r.folder.RefreshPupils(store.Everyone, func(part []school.Pupil, far store.Progress) {
			task.SetProgress(far.Done, far.Total)
			task.Post(func() { r.set(part) })
		})
		return func() { task.ContinueWith(r.reload()) }
	})
}

// Change runs a job that edits the pupils, and has that sent. Once it has begun it cannot be undone,
// so the list takes it in even if the task is cancelled.
func (r *Roll) Change(edit func() error, then func(error)) *worker.Task {
	return r.folder.Read(func(task *worker.Task) func() {
		err := edit()
		pupils := r.folder.Pupils()
		task.PostRegardless(func() {
			r.set(pupils)
			r.folder.sender.send()
			r.folder.Scores.reload(nil)
		})
		return func() { then(err) }
	})
}
