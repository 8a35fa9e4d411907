// Package teacher holds all that the PIN guards: the class, the packs, the report and the set-up.
package teacher

import (
	"errors"
	"os"
	"path/filepath"

	"compuclick/src/app"
	"compuclick/src/screens/page"
	"compuclick/src/state"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// Screens opens this package's screens.
type Screens struct {
	Shell app.Shell
	State *state.State
	// Reveal opens a file or a folder in the system's own program. It is called in the background.
	Reveal func(path string) error

	// The screens of other packages.
	MainMenu  func() app.Screen
	Progress  func(store.Player)
	NewPlayer func(suggested string, then func(store.Player))
	Rename    func(store.Player)

	// browsed is the folder last looked in.
	browsed string
}

// Open shows the teacher's screen, after the PIN if there is one.
func (s *Screens) Open() { s.unlock(func(*desk) {}) }

// DroppedPack is Open for a file that is taken for a pack.
func (s *Screens) DroppedPack(path string) { s.unlock(func(d *desk) { d.take(path, false) }) }

// DroppedClass is Open for a file that is taken for a class list, unless it is a pack.
func (s *Screens) DroppedClass(path string) { s.unlock(func(d *desk) { d.take(path, true) }) }

func (s *Screens) unlock(then func(*desk)) {
	file := s.State.Folder.Class()
	s.work("app.wait.reading", nil, func(*worker.Task) func() {
		class, err := file.Load(store.Class{})
		return func() {
			if err != nil {
				s.Shell.Fail("app.teacher.failed", err)
			}
			if _, damaged := errors.AsType[*store.DamagedError](err); err == nil || damaged { // an unread file may hold a PIN
				s.askPIN(class, then)
			}
		}
	})
}

func (s *Screens) askPIN(class store.Class, then func(*desk)) {
	open := func() {
		d := newDesk(s, class.PIN != "")
		s.Shell.Push(d)
		then(d)
	}
	if class.PIN == "" {
		open()
		return
	}
	s.Shell.Push(s.pinPrompt("app.pin.ask", func(prompt *page.Prompt, pin string) {
		if !class.Opens(pin) {
			prompt.Field.Clear()
			prompt.Refuse(words.Phrase{ID: "app.pin.wrong"})
			return
		}
		s.Shell.Pop()
		open()
	}))
}

const shortestPIN, longestPIN = 4, 12

func (s *Screens) pinPrompt(title words.ID, done func(*page.Prompt, string)) app.Screen {
	return page.NewPrompt(s.Shell, title, ui.Field{Most: longestPIN, Secret: true}, page.DigitKeys, done)
}

// work runs a job that the screen waits for.
func (s *Screens) work(title words.ID, cancelled func(), job worker.Job) {
	page.Wait(s.Shell, title, s.State.Worker.Go(job), cancelled)
}

// explain shows every line of an error.
func (s *Screens) explain(title words.ID, err error) {
	s.Shell.Log(err.Error())
	s.Shell.Push(page.Notice(s.Shell, title, s.State.Words().Explain(err)))
}

// openFolder shows the data folder, or one within it, in the system's own program.
func (s *Screens) openFolder(name string) {
	path := s.State.Folder.Path(name)
	s.State.Worker.Go(func(*worker.Task) func() {
		_ = os.Mkdir(path, 0o777) // reveal says what is wrong
		return s.reveal(path)
	})
}

// reveal is for a job. If no program opens the file, its result says where the file is.
func (s *Screens) reveal(path string) func() {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	err := s.Reveal(path)
	if err == nil {
		return nil
	}
	return func() {
		s.Shell.Log(err.Error())
		s.Shell.Warn(words.Phrase{ID: "app.reveal.failed", Detail: path})
	}
}
