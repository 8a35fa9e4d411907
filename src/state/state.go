// Package state is what the arcade holds in memory of its data folder: the current player, their
// settings and saves, the players and the scores.
//
// It is used from the frame's thread, and never waits for a file. Each change is made in memory at
// once and written by the worker; each read is a task that fills it in.
package state

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"

	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// Notifier tells the player what went wrong with a file.
type Notifier interface {
	Note(words.Phrase)
	Warn(words.Phrase)
	Fail(message words.ID, err error)
	Log(message string)
}

// Config is what the command line and the machine decide.
type Config struct {
	// Location is where the choice of data folder is kept.
	Location       *store.Document[store.Location]
	SystemLanguage language.Tag
	// LoadWords is words.Load, but in tests.
	LoadWords func(language.Tag) (*words.Catalogue, error)
	Fonts     game.Fonts
	// Override changes the settings for this run only.
	Override func(*store.Settings)
}

// State is the data folder in use, and who is playing.
type State struct {
	Config
	Worker *worker.Worker
	notify Notifier

	// Folder and Player are replaced when another is chosen.
	Folder *Folder
	Player *Player
	// left holds the folders used earlier in this run, which may still have work to be written.
	left     []*Folder
	language spoken
}

// New returns the state of a folder that has not been read, with the guest playing.
func New(config Config, data store.Folder, w *worker.Worker, notify Notifier) *State {
	s := &State{Config: config, Worker: w, notify: notify}
	s.Folder = s.newFolder(data)
	s.Player = s.Folder.playerFor(data.Guest())
	return s
}

// Open makes the data folder, reads its scores, and has someone play, who is created if they are
// new. With a folder that cannot be written they can still play.
func (s *State) Open(name string, then func()) *worker.Task {
	f := s.Folder
	return f.Scores.queue.Go(func(task *worker.Task) func() {
		makeErr := f.Make()
		player, enrolErr := findOrEnrol(task, f.Folder, name)
		takeScores := f.Scores.load(makeErr == nil)
		return func() {
			f.unmade = makeErr != nil
			task.ContinueWith(s.choose(player, makeErr == nil, func() {
				takeScores()
				switch {
				case makeErr != nil: // it is the cause of every other failure
					s.notify.Fail("app.folder.unmade", makeErr)
				case enrolErr != nil:
					s.notify.Fail("app.players.failed", enrolErr)
				}
				then()
			}))
		}
	})
}

func findOrEnrol(task *worker.Task, folder store.Folder, name string) (store.Player, error) {
	player, isNew := folder.Find(name)
	if !isNew {
		return player, nil
	}
	enrolled, _, err := folder.EnrolAll(task.Context(), []string{name}, func(int, int) {})
	if err != nil {
		return player, err
	}
	return enrolled[0], nil
}

// Choose makes someone the current player, once their settings have been read.
func (s *State) Choose(player store.Player, then func()) *worker.Task {
	return s.choose(player, true, then)
}

func (s *State) choose(player store.Player, tellsFailure bool, then func()) *worker.Task {
	f, next := s.Folder, s.Folder.playerFor(player)
	loaded := s.language
	return s.Worker.Go(func(*worker.Task) func() {
		saved, err := next.settings.read()
		hasPlayers := player.IsGuest() && f.HasPlayers()
		if tag := s.languageIn(s.overridden(saved)); tag != loaded.tag {
			loaded = s.loadLanguage(tag)
		}
		return func() {
			if s.Player != next {
				s.Player.release()
			}
			s.Player, next.Name = next, player.Name
			f.Roll.anyone = f.Roll.anyone || hasPlayers
			s.useLanguage(loaded)
			next.settings.use(saved)
			if tellsFailure {
				s.tellSettings(err)
			}
			then()
		}
	})
}

// MoveTo changes the data folder, now and for later runs. No folder means the usual one. The old
// folder is left as it is. Once the new one is known to work, leave is called, to end what uses the old.
// The new one is then as New leaves it, and needs Open.
func (s *State) MoveTo(chosen store.Folder, leave func(), then func(error)) *worker.Task {
	return s.Worker.Go(func(task *worker.Task) func() {
		folder := chosen
		if chosen == "" {
			folder = store.UsualFolder()
		}
		err := cmp.Or(folder.Probe(), task.Context().Err())
		if err == nil {
			err = s.saveLocation(task, chosen)
		}
		return func() {
			if err == nil {
				leave()
				s.switchTo(folder)
			}
			then(err)
		}
	})
}

// saveLocation is for a job. If that is cancelled too late, the location goes back to what it was,
// since this run stays in the old folder.
func (s *State) saveLocation(task *worker.Task, chosen store.Folder) error {
	before, _ := s.Location.Peek(store.Location{}) // a damaged one means the usual folder
	if err := cmp.Or(s.Location.Folder().Make(), s.Location.Save(store.Location{Folder: chosen})); err != nil {
		return err
	}
	restore := func(*worker.Task) func() {
		if err := s.Location.Save(before); err != nil {
			return func() { s.notify.Fail("app.teacher.failed", err) }
		}
		return nil
	}
	task.OnLateCancel(func() { s.Worker.Go(restore) })
	return nil
}

func (s *State) switchTo(folder store.Folder) {
	s.left = append(s.left, s.Folder)
	s.Player.release()
	s.Folder = s.newFolder(folder)
	if i := slices.IndexFunc(s.left, func(f *Folder) bool { return f.Folder == folder }); i >= 0 {
		s.Folder = s.left[i]
		s.left = slices.Delete(s.left, i, i+1)
	}
	before := s.Player
	s.Player = s.Folder.playerFor(folder.Guest())
	s.Player.settings.use(before.settings.saved) // until the new folder's have been read
}

// Finish makes a last try at whatever could not be written, in every folder that has been used.
func (s *State) Finish() *worker.Task {
	tries := []*worker.Task{s.Folder.finish()}
	for _, folder := range s.left {
		tries = append(tries, folder.finish())
	}
	return s.Worker.After(tries, func(task *worker.Task) func() {
		return func() {
			if s.Folder.Scores.pending > 0 { // the result of one write has started another
				task.ContinueWith(s.Finish())
			}
		}
	})
}

// NameOf returns a stored name as it is shown.
func NameOf(name string, catalogue *words.Catalogue) string {
	if name == store.GuestName {
		return catalogue.Get("app.guest")
	}
	return name
}
