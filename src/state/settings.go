package state

import (
	"errors"
	"maps"

	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// settings is one player's. What is remembered is kept apart from what is in force, so that a flag
// such as --mute lasts for one run only.
type settings struct {
	state       *State
	saved, live store.Settings
	writes

	// guests is nil for the guest.
	file, guests *store.Document[store.Settings]
	waiting      worker.Outbox[settingsChange]
}

// settingsChange is made again to the file as it stands, since another computer may have changed something else.
type settingsChange struct {
	set func(*store.Settings)
	// before stands in for a file that is not there.
	before store.Settings
}

func newSettings(f *Folder, player store.Player) *settings {
	s := &settings{state: f.state, file: f.SettingsOf(player), saved: store.DefaultSettings()}
	s.live = f.state.overridden(s.saved)
	if !player.IsGuest() {
		s.guests = f.Settings()
	}
	return s
}

func cloned(s store.Settings) store.Settings {
	s.Options, s.Keys = maps.Clone(s.Options), maps.Clone(s.Keys)
	return s
}

func (s *State) overridden(saved store.Settings) store.Settings {
	live := cloned(saved)
	s.Override(&live)
	return live
}

// read is for a job. A new player starts with the guest's sound, screen and language, so that a
// teacher sets those once.
func (s *settings) read() (saved store.Settings, err error) {
	s.waiting.Take(func(changes []settingsChange) {
		writeErr := s.write(changes)
		usual := store.DefaultSettings()
		if s.guests != nil {
			usual, _ = s.guests.Peek(usual) // the guest is told what is wrong with it
			usual.Options, usual.Keys = nil, nil
		}
		saved, err = s.file.Load(usual)
		if err == nil {
			err = writeErr
		}
	})
	saved.Music, saved.Effects = saved.Music.Clamped(), saved.Effects.Clamped()
	return saved, err
}

func (s *settings) flush() (failure Failure) {
	s.waiting.Take(func(changes []settingsChange) { failure = Failure{"app.settings.unsaved", s.write(changes)} })
	return failure
}

func (s *settings) write(changes []settingsChange) error {
	if len(changes) == 0 {
		return nil
	}
	stored, err := s.file.Load(changes[0].before)
	if _, damaged := errors.AsType[*store.DamagedError](err); err != nil && !damaged {
		return err
	}
	for _, change := range changes {
		change.set(&stored)
	}
	return s.file.Save(stored)
}

func (s *settings) use(saved store.Settings) {
	s.saved, s.live = cloned(saved), s.state.overridden(saved)
	s.followScript()
}

// followScript has Chinese questions follow the language, until a script is chosen.
func (s *settings) followScript() {
	if _, chosen := s.saved.Options[game.Script.ID]; chosen {
		return
	}
	script := 0
	if s.state.Words().Simplified() {
		script = 1
	}
	s.live.SetOption(game.Script.ID, script)
}

func (s *State) tellSettings(err error) {
	if _, damaged := errors.AsType[*store.DamagedError](err); damaged {
		s.notify.Log(err.Error())
		s.notify.Warn(words.Phrase{ID: "app.settings.damaged"})
	} else if err != nil {
		s.notify.Fail("app.settings.unread", err)
	}
}

// Settings returns those in force. They are changed with State.ChangeSettings.
func (p *Player) Settings() *store.Settings { return &p.settings.live }

// ChangeSettings applies and remembers a setting of the current player's. The function is called
// several times, once of them in the background: so it must set, not toggle, and use only its own copies.
func (s *State) ChangeSettings(set func(*store.Settings)) {
	own := s.Player.settings
	own.waiting.Add(settingsChange{set, cloned(own.saved)})
	own.pending++
	set(&own.saved)
	set(&own.live)
	s.followLanguage()
	s.Worker.Go(func(*worker.Task) func() {
		failure := own.flush()
		return func() {
			own.pending--
			if failure.Err != nil {
				s.notify.Fail(failure.Message, failure.Err)
			}
		}
	})
}

// ToggleFullscreen fills the display, or goes back to a window.
func (s *State) ToggleFullscreen() {
	on := !s.Player.Settings().Fullscreen
	s.ChangeSettings(func(settings *store.Settings) { settings.Fullscreen = on })
}
