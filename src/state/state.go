// Package state is what the arcade holds in memory of its data folder: the current player, their
// settings and saves, the players and the scores.
//
// It is used from the frame's thread, and never waits for a file. Each change is made in memory at
// once and written by the worker; each read is a task that fills it in.
package state

import (
	"cmp"
	"errors"
	"time"

	"golang.org/x/text/language"

	"compuclick/src/game"
	"compuclick/src/school"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// Notifier tells the player what went wrong with a file.
type Notifier interface {
	Note(words.Phrase)
	Warn(words.Phrase)
	Fail(message words.ID, err error)
	Withdraw(message words.ID)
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
	// Store is for every data folder that is used, whose Address it lacks.
	Store store.Options
}

// State is the data folder in use, and who is playing.
type State struct {
	Config
	Worker *worker.Worker
	notify Notifier

	// Folder and Player are replaced when another is chosen.
	Folder *Folder
	Player *Player
	// left holds the folders used earlier in this run, which may still have work to be sent.
	left     []*Folder
	language spoken
}

// New returns the state of a folder that has not been read, with the guest playing.
func New(config Config, data store.Address, w *worker.Worker, notify Notifier) *State {
	s := &State{Config: config, Worker: w, notify: notify}
	s.Folder = s.newFolder(data)
	s.Player = s.Folder.playerFor(school.Guest())
	return s
}

// Open reads the scores, and has someone play, who is created if they are new. They can play even if
// the class folder is away. If several have the name, the guest plays, and then is told so.
func (s *State) Open(name string, then func(isAmbiguous bool)) *worker.Task {
	f := s.Folder
	return f.Read(func(task *worker.Task) func() {
		awayErr := f.ReachSoon()
		pupil, enrolErr := f.Enrol(name)
		if enrolErr != nil {
			pupil = school.Guest()
		}
		_ = f.RefreshScores() // sending says what is wrong
		ranking, pupils := f.Ranking(), f.Pupils()
		return func() {
			f.Scores.ranking = ranking
			f.Roll.set(pupils)
			task.ContinueWith(s.Choose(pupil, func() {
				f.sender.start(awayErr)
				_, isAmbiguous := errors.AsType[*store.NamesakesError](enrolErr)
				if enrolErr != nil {
					s.notify.Log(enrolErr.Error())
				}
				then(isAmbiguous)
			}))
		}
	})
}

// Choose makes someone the current player, once their settings have been read.
func (s *State) Choose(pupil school.Pupil, then func()) *worker.Task {
	f, next := s.Folder, s.Folder.playerFor(pupil)
	loaded := s.language
	return f.Read(func(*worker.Task) func() {
		saved := f.Settings(pupil.ID)
		if tag := s.languageIn(s.overridden(saved)); tag != loaded.tag {
			loaded = s.loadLanguage(tag)
		}
		return func() {
			if s.Player != next {
				s.Player.record = nil // it can be read again
			}
			s.Player, next.Pupil = next, pupil
			s.useLanguage(loaded)
			next.settings.use(saved)
			then()
		}
	})
}

// MoveTo changes the data folder, now and for later runs. No folder means the usual one. The old
// folder is left as it is. Once the new one is known to work, leave is called, to end what uses the old.
// The new one is then as New leaves it, and needs Open.
func (s *State) MoveTo(chosen store.Folder, leave func(), then func(error)) *worker.Task {
	return s.Worker.Go(func(task *worker.Task) func() {
		address := store.Address{Folder: chosen, Kind: store.Named}
		if chosen == "" {
			address = store.UsualFolder()
		}
		err := cmp.Or(s.newStore(address).Probe(), task.Context().Err())
		if err == nil {
			err = s.saveLocation(task, chosen)
		}
		return func() {
			if err == nil {
				leave()
				s.switchTo(address)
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

func (s *State) switchTo(address store.Address) {
	before := s.Player
	before.record = nil
	s.left = append(s.left, s.Folder)
	s.Folder = s.newFolder(address)
	s.Player = s.Folder.playerFor(school.Guest())
	s.Player.settings.use(before.settings.saved) // until the new folder's have been read
}

// Finish stores what has yet to be, and sends it if it can, in every folder that has been used.
func (s *State) Finish() *worker.Task {
	tries := []*worker.Task{s.Folder.sender.finish()}
	for _, folder := range s.left {
		tries = append(tries, folder.sender.finish())
	}
	task := s.Worker.After(tries, func(task *worker.Task) func() {
		return func() {
			if s.Folder.pendingWrites > 0 || s.Folder.sender.hasMore { // the result of one write has started another
				task.ContinueWith(s.Finish())
			}
		}
	})
	s.Worker.Later(longestFinish, task.Cancel)
	return task
}

// longestFinish is how long quitting waits for a class folder that hangs.
const longestFinish = 30 * time.Second

// NameOf returns a stored name as it is shown.
func NameOf(name string, catalogue *words.Catalogue) string {
	if name == school.GuestName {
		return catalogue.Get("app.guest")
	}
	return name
}

// LabelOf returns a pupil as they are listed.
func LabelOf(pupil school.Pupil, catalogue *words.Catalogue) string {
	return NameOf(pupil.Label(), catalogue)
}
