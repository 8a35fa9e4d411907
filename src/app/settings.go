package app

import (
	"cmp"
	"errors"
	"maps"

	"golang.org/x/text/language"

	"compuclick/src/game"
	"compuclick/src/store"
	"compuclick/src/words"
)

// preferences keeps what is remembered apart from what is in force, so that a flag such as
// --mute lasts for one run only.
type preferences struct {
	file        *store.Document[store.Settings]
	saved, live store.Settings
}

// loadSettings reads the current player's. A new player starts with the guest's sound, screen and
// language, so that a teacher sets those once.
func (a *App) loadSettings() {
	usual := store.DefaultSettings()
	if !a.seat.IsGuest() {
		usual, _ = a.Data.Settings().Peek(usual) // the guest is told what is wrong with it
		usual.Options, usual.Keys = nil, nil
	}
	file := a.Data.SettingsOf(a.seat.Player)
	saved, err := file.Load(usual)
	saved.Music, saved.Effects = saved.Music.Clamped(), saved.Effects.Clamped()
	a.prefs = preferences{file: file, saved: saved, live: saved}
	a.prefs.live.Options, a.prefs.live.Keys = maps.Clone(saved.Options), maps.Clone(saved.Keys)
	a.Override(&a.prefs.live)
	a.apply()
	if _, damaged := errors.AsType[*store.DamagedError](err); damaged {
		a.Log(err.Error())
		a.warn(words.Phrase{ID: "app.settings.damaged"})
	} else if err != nil {
		a.fail("app.settings.unread", err)
	}
}

// change applies and remembers a setting. It is called twice, so it must set, not toggle.
func (a *App) change(set func(*store.Settings)) {
	set(&a.prefs.live)
	saved, err := a.prefs.file.Load(a.prefs.saved) // another computer may have changed something else
	set(&saved)
	a.prefs.saved = saved
	a.apply()
	if _, damaged := errors.AsType[*store.DamagedError](err); err == nil || damaged {
		err = a.prefs.file.Save(saved)
	}
	if err != nil {
		a.fail("app.settings.unsaved", err)
	}
}

// asNumber gives a switch's value as an option's.
var asNumber = map[bool]int{true: 1}

// apply puts the settings in force.
func (a *App) apply() {
	live := &a.prefs.live
	a.speak(cmp.Or(live.Language, a.SystemLanguage.String()))
	if _, chosen := a.prefs.saved.Options[game.Script.ID]; !chosen { // until then it follows the language
		live.SetOption(game.Script.ID, asNumber[a.Words.Simplified()])
	}
	a.canvas.Larger, a.canvas.Calm = game.LargerText.In(live.Options) == 1, game.LessMotion.In(live.Options) == 1
	if a.window == nil {
		return
	}
	if live.Mute {
		a.speaker.SetVolumes(0, 0)
	} else {
		a.speaker.SetVolumes(live.Music, live.Effects)
	}
	if err := a.window.SetFullscreen(live.Fullscreen); err != nil {
		a.fail("app.settings.fullscreen.failed", err)
	}
	a.exposed = true
}

// speak changes the language, unless this machine has no font for it.
func (a *App) speak(tag string) {
	if a.spoken == tag && a.Words != nil {
		return
	}
	catalogue, err := words.Load(language.Make(tag))
	unreadable := err == nil && !a.Fonts.Covers(catalogue.Get("app.settings"))
	if err != nil || unreadable {
		catalogue, _ = words.Load(language.English) // it is built in, and tested
	}
	a.spoken, a.Words = tag, catalogue
	a.canvas.Words, a.canvas.Simplified = catalogue, catalogue.Simplified()
	if unreadable {
		a.warn(words.Phrase{ID: "app.nofont"})
	}
}

func (a *App) toggleFullscreen() {
	on := !a.prefs.live.Fullscreen
	a.change(func(s *store.Settings) { s.Fullscreen = on })
}
