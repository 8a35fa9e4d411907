package app

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// settingsTab is a page of the settings: the rows of some options, or the arcade's own, or the keys.
type settingsTab struct {
	label   words.ID
	options []game.Option
}

// The first tabs. Those of the games follow.
const (
	arcadeTab = iota
	assistsTab
	keysTab
)

type settingsScreen struct {
	subScreen
	tabs []settingsTab
	tab  int
	keys keysPage
	// languages holds each one's own name for itself.
	languages []words.ID
}

// openSettings opens a game's tab, if it has one.
func (a *App) openSettings(parent screen, from *game.Game) {
	s := &settingsScreen{
		subScreen: subScreen{a, parent}, keys: keysPage{game: from},
		tabs: []settingsTab{arcadeTab: {label: "app.settings.arcade"}, assistsTab: {"app.assists", game.Assists}, keysTab: {label: "app.keys"}},
	}
	for _, g := range a.Games {
		if len(g.Options) > 0 {
			if s.tabs = append(s.tabs, settingsTab{g.Name, g.Options}); g == from {
				s.tab = len(s.tabs) - 1
			}
		}
	}
	for _, tag := range words.Languages() {
		name := tag.String()
		if catalogue, err := words.Load(tag); err == nil && a.Fonts.Covers(catalogue.Get("app.language.name")) {
			name = catalogue.Get("app.language.name")
		}
		s.languages = append(s.languages, words.ID(name)) // what is no ID is shown as it is
	}
	a.show(s)
}

func (*settingsScreen) name() string { return "settings" }

func (s *settingsScreen) controls() (rows []control) {
	a := s.app
	if s.tab == arcadeTab {
		return s.arcadeControls()
	}
	for _, option := range s.tabs[s.tab].options {
		rows = append(rows, control{
			Option: option, less: "app.settings.less", more: "app.settings.more", value: option.In(a.prefs.live.Options),
			isSwitch: slices.Equal(option.Choices, game.OffOn),
			set:      func(value int) { a.change(func(s *store.Settings) { s.SetOption(option.ID, value) }) },
		})
	}
	return rows
}

func (s *settingsScreen) arcadeControls() []control {
	a := s.app
	live, languages := a.prefs.live, words.Languages()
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
	}, {
		Option: game.Option{ID: "language", Label: "app.language", Icon: ui.IconBook, Choices: s.languages},
		value:  slices.Index(languages, a.Words.Language),
		set:    func(value int) { a.change(func(s *store.Settings) { s.Language = languages[value].String() }) },
	}}
}

func (s *settingsScreen) actions() (as ui.Actions) {
	for i, tab := range s.tabs {
		as.Add(ui.Button{Label: tab.label}.Chosen(i == s.tab), game.Content.Row(76, 54).Cell(i, len(s.tabs), 1, 12), func() { s.tab, s.keys.waiting = i, nil })
	}
	if s.tab == keysTab {
		as = append(as, s.keys.actions(s.app)...)
	}
	return as
}

func (s *settingsScreen) handle(e input.Event) {
	if s.keys.capture(s.app, e) || s.actions().Handle(e) {
		return
	}
	for _, row := range s.controls() {
		row.handle(e)
	}
	s.subScreen.handle(e)
}

func (s *settingsScreen) draw(c *ui.Canvas) {
	const rowHeight = 72
	row := game.DrawHeading(c, game.SettingsButton.Label, game.SettingsButton.Icon).Inset(72, 0).Row(68, rowHeight)
	s.actions().Draw(c)
	for _, control := range s.controls() {
		control.draw(c, row)
		row.Y += rowHeight + 8
	}
	if s.app.soundless && s.tab == arcadeTab {
		c.Say(draw.RoleMessage, c.Words.Get("app.settings.soundless"), row.Row(0, 32), ui.In(ui.Small, ui.Accent, ui.Centre))
	} else if s.tab == assistsTab {
		c.Text(c.Words.Get("app.assists.about"), row.Row(0, 32), ui.In(ui.Small, ui.Muted, ui.Centre))
	}
}
