package state

import (
	"time"

	"compuclick/src/game"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// Folder is one data folder. Its Store is for jobs.
type Folder struct {
	*store.Store
	Scores *Scores
	Roll   *Roll

	state   *State
	players map[school.ID]*Player
	// writes use only this computer's disk, so a class folder that hangs holds up none of them.
	writes        *worker.Queue
	pendingWrites int
	sender        sender
	// told holds the files' troubles that have been told, so that one which lasts is told once.
	told map[words.ID]bool
}

// SaveRules returns what the store needs to know of the games' saves.
func SaveRules(games []*game.Game) map[string]store.SaveRules {
	all := map[string]store.SaveRules{}
	for _, g := range games {
		rules := store.SaveRules{Version: g.SaveVersion, Check: func(state []byte) error { return g.CheckSave(state) }}
		if g.MergeSaves != nil {
			rules.Merge = func(latest, other []byte) []byte { return g.MergeSaves(latest, other) }
		}
		if g.CheckSave != nil {
			all[string(g.ID)] = rules
		}
	}
	return all
}

func (s *State) newStore(address store.Address) *store.Store {
	options := s.Store
	options.Address, options.LockPatience = address, time.Second
	return store.New(options)
}

func (s *State) newFolder(address store.Address) *Folder {
	f := &Folder{Store: s.newStore(address), state: s, writes: s.Worker.NewQueue()}
	f.players, f.told = map[school.ID]*Player{}, map[words.ID]bool{}
	f.Scores, f.Roll, f.sender = &Scores{folder: f}, &Roll{folder: f}, sender{folder: f}
	return f
}

func (f *Folder) playerFor(pupil school.Pupil) *Player {
	if f.players[pupil.ID] == nil {
		f.players[pupil.ID] = &Player{Pupil: pupil, folder: f, settings: newSettings(f.state), saves: map[game.ID]*save{}}
	}
	return f.players[pupil.ID]
}

// write stores a change on this computer, after those before it, and has it sent. A change that the
// disk refuses waits in memory, and the sender says so if the class folder refuses it too.
func (f *Folder) write(change func() error, then func(error)) {
	f.pendingWrites++
	f.writes.Go(func(*worker.Task) func() {
		err := change()
		return func() {
			f.pendingWrites--
			f.sender.send()
			if then != nil {
				then(err)
			}
		}
	})
}

// Read starts a job that sees every change made so far.
func (f *Folder) Read(job worker.Job) *worker.Task {
	return f.writes.After(func(task *worker.Task) func() {
		then := job(task)
		return func() {
			if then != nil {
				then()
			}
			f.tellNotices()
		}
	})
}

func (f *Folder) tellNotices() {
	notify := f.state.notify
	for _, notice := range f.Notices() {
		for _, line := range notice.Log {
			notify.Log(line)
		}
		switch {
		case notice.Cause == nil:
			notify.Warn(notice.Phrase)
		case !f.told[notice.ID]:
			f.told[notice.ID] = true
			notify.Fail(notice.ID, notice.Cause)
		}
	}
}
