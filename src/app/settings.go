package app

import (
	"errors"
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// preferences keeps what is remembered apart from what is in force, so that a flag such as
// --mute lasts for one run only.
type preferences struct {
	file        *store.Document[store.Settings]
	saved, live store.Settings
}

func (a *App) loadSettings() {
	file := a.Data.Settings()
	saved, err := file.Load(store.DefaultSettings())
	if _, damaged := errors.AsType[*store.DamagedError](err); damaged {
		a.Log(err.Error())
		a.warn(words.Phrase{ID: "app.settings.damaged"})
	} else if err != nil {
		a.fail("app.settings.unread", err)
	}
	saved.Music, saved.Effects = saved.Music.Clamped(), saved.Effects.Clamped()
	a.prefs = preferences{file: file, saved: saved, live: saved}
	a.Override(&a.prefs.live)
}

// change applies and remembers a setting. It is called twice, so it must set, not toggle.
func (a *App) change(set func(*store.Settings)) {
	set(&a.prefs.live)
	set(&a.prefs.saved)
	a.applyVolumes()
	if err := a.prefs.file.Save(a.prefs.saved); err != nil {
		a.fail("app.settings.unsaved", err)
	}
}

func (a *App) applyVolumes() {
	if live := a.prefs.live; live.Mute {
		a.speaker.SetVolumes(0, 0)
	} else {
		a.speaker.SetVolumes(live.Music, live.Effects)
	}
}

func (a *App) toggleFullscreen() {
	on := !a.prefs.live.Fullscreen
	a.change(func(s *store.Settings) { s.Fullscreen = on })
	if err := a.window.SetFullscreen(on); err != nil {
		a.fail("app.settings.fullscreen.failed", err)
	}
	a.exposed = true
}

var tabTarget = draw.Target{Name: "tab"}

// settingsScreen has a tab for the arcade's settings, and one for each game that has its own.
type settingsScreen struct {
	subScreen
	// tabs starts with nil, for the arcade's.
	tabs []*game.Game
	tab  int
}

// openSettings opens a game's tab, if it has one.
func (a *App) openSettings(parent screen, from *game.Game) {
	s := &settingsScreen{subScreen: subScreen{a, parent}, tabs: []*game.Game{nil}}
	for _, g := range a.Games {
		if len(g.Options) > 0 {
			s.tabs = append(s.tabs, g)
		}
	}
	s.tab = max(slices.Index(s.tabs, from), 0)
	a.show(s)
}

func (*settingsScreen) name() string { return "settings" }

func (s *settingsScreen) controls() (rows []control) {
	a := s.app
	if s.tabs[s.tab] == nil {
		return a.arcadeControls()
	}
	for _, option := range s.tabs[s.tab].Options {
		rows = append(rows, control{
			Option: option, less: "app.settings.less", more: "app.settings.more", value: option.In(a.prefs.live.Options),
			set: func(value int) { a.change(func(s *store.Settings) { s.SetOption(option.ID, value) }) },
		})
	}
	return rows
}

func (a *App) arcadeControls() []control {
	live, asNumber := a.prefs.live, map[bool]int{true: 1}
	return []control{{
		Option: game.Option{ID: "music", Label: "app.settings.music", Icon: ui.IconMusic},
		less:   "app.settings.music.down", more: "app.settings.music.up", value: int(live.Music),
		set: func(value int) { a.change(func(s *store.Settings) { s.Music = store.Volume(value) }) },
	}, {
		Option: game.Option{ID: "effects", Label: "app.settings.effects", Icon: ui.IconSound},
		less:   "app.settings.effects.down", more: "app.settings.effects.up", value: int(live.Effects),
		set: func(value int) { a.change(func(s *store.Settings) { s.Effects = store.Volume(value) }) },
	}, {
		Option: game.Option{ID: "mute", Label: "app.settings.mute", Icon: ui.IconMuted}, isSwitch: true, value: asNumber[live.Mute],
		set: func(value int) { a.change(func(s *store.Settings) { s.Mute = value == 1 }) },
	}, {
		Option:   game.Option{ID: "fullscreen", Label: "app.settings.fullscreen", Icon: ui.IconFullscreen},
		isSwitch: true, value: asNumber[live.Fullscreen], set: func(int) { a.toggleFullscreen() },
	}}
}

func (s *settingsScreen) handle(e input.Event) {
	if tab, ok := e.ClickedAny(tabTarget); ok {
		s.tab = tab
	}
	for _, row := range s.controls() {
		row.handle(e)
	}
	s.subScreen.handle(e)
}

func (s *settingsScreen) draw(c *ui.Canvas) {
	const rowHeight = 78
	room := game.DrawHeading(c, game.SettingsButton.Label, game.SettingsButton.Icon).Inset(112, 0)
	for i, g := range s.tabs {
		tab := ui.Button{Target: tabTarget.Nth(i), Label: "app.settings.arcade"}
		if g != nil {
			tab.Label = g.Name
		}
		c.Choice(tab, room.Row(4, 54).Cell(i, len(s.tabs), 1, ui.Gap), i == s.tab)
	}
	row := room.Row(80, rowHeight)
	for _, control := range s.controls() {
		control.draw(c, row)
		row.Y += rowHeight + 12
	}
	if s.app.soundless && s.tab == 0 {
		c.Say(draw.RoleMessage, c.Words.Get("app.settings.soundless"), row.Row(0, 32), ui.In(ui.Small, ui.Accent, ui.Centre))
	}
}
