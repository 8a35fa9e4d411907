package player

import (
	"slices"

	"golang.org/x/text/language"

	"compuclick/src/app"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/screens/page"
	"compuclick/src/state"
	"compuclick/src/store"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
	"compuclick/src/worker"
)

// settings is the current player's settings, a tab at a time.
type settings struct {
	page.Page
	state     *state.State
	shell     app.Shell
	tabs      []tab
	tab       int
	keys      keysTab
	languages []language.Tag
	// languageNames holds each one's own name for itself. What is no ID is shown as it is.
	languageNames []words.ID
}

type tab struct {
	label words.ID
	view  func() layout.Node
}

// Settings opens a game's tab, if it has one.
func (s *Screens) Settings(from *game.Game) {
	screen := &settings{state: s.State, shell: s.Shell, languages: words.Languages()}
	screen.Page = page.Page{Navigator: s.Shell, Name: "settings", View: screen.view}
	screen.keys = keysTab{state: s.State, games: s.Games, game: from}
	screen.tabs = []tab{{"app.settings.arcade", screen.general}, {"app.assists", screen.assists}, {"app.keys", screen.keys.view}}
	for _, g := range s.Games {
		if len(g.Options) == 0 {
			continue
		}
		if g == from {
			screen.tab = len(screen.tabs)
		}
		screen.tabs = append(screen.tabs, tab{g.Name, func() layout.Node { return form(screen.options(g.Options)) }})
	}
	screen.nameLanguages()
	s.Shell.Push(screen)
}

// nameLanguages shows each language's tag, until it is known that its name can be drawn.
func (s *settings) nameLanguages() {
	config := s.state.Config
	for i, tag := range s.languages {
		s.languageNames = append(s.languageNames, words.ID(tag.String()))
		s.state.Worker.Go(func(*worker.Task) func() {
			catalogue, err := config.LoadWords(tag)
			if err != nil {
				return nil
			}
			name := catalogue.Get("app.language.name")
			if !config.Fonts.Covers(name) {
				return nil
			}
			return func() { s.languageNames[i] = words.ID(name) }
		})
	}
}

func (s *settings) Traits() app.Traits {
	if s.keys.waiting != nil {
		return app.Traits{Name: s.Name, Keys: app.RawKeys}
	}
	return app.Traits{Name: s.Name}
}

func (s *settings) Handle(e input.Event) {
	if !s.keys.capture(e) {
		s.Page.Handle(e)
	}
}

func (s *settings) view() layout.Node {
	buttons := make([]layout.Button, len(s.tabs))
	for i, each := range s.tabs {
		button := ui.Button{Target: draw.Target{Name: "tab", Index: i}, Label: each.label}
		buttons[i] = layout.Press(button.Chosen(i == s.tab), func() { s.tab, s.keys.waiting = i, nil })
	}
	body := layout.Column(layout.Buttons(buttons...), layout.Fill(layout.Pad(56, 0, s.tabs[s.tab].view()))).Gap(12)
	return game.Titled(game.SettingsButton.Label, game.SettingsButton.Icon, body)
}

func form(controls []control) layout.Node {
	rows := make([]layout.FormRow, len(controls))
	for i, each := range controls {
		rows[i] = each.row()
	}
	return layout.Form(rows...)
}

func (s *settings) options(options []game.Option) (controls []control) {
	for _, option := range options {
		controls = append(controls, control{
			Option: option, less: "app.settings.less", more: "app.settings.more",
			value: option.In(s.state.Player.Settings().Options),
			set:   s.setter(func(to *store.Settings, value int) { to.SetOption(option.ID, value) }),
		})
	}
	return controls
}

func (s *settings) setter(set func(to *store.Settings, value int)) func(int) {
	return func(value int) { s.state.ChangeSettings(func(to *store.Settings) { set(to, value) }) }
}

func (s *settings) assists() layout.Node {
	about := layout.Words("app.assists.about").In(ui.Small, ui.Muted).Centred()
	return layout.Column(form(s.options(game.Assists)), about).Gap(6)
}

func oneIf(on bool) int {
	if on {
		return 1
	}
	return 0
}

func (s *settings) general() layout.Node {
	now := s.state.Player.Settings()
	controls := []control{{
		Option: game.Option{ID: "music", Label: "app.settings.music", Icon: ui.IconMusic},
		less:   "app.settings.music.down", more: "app.settings.music.up",
		value: int(now.Music),
		set:   s.setter(func(to *store.Settings, value int) { to.Music = store.Volume(value) }),
	}, {
		Option: game.Option{ID: "effects", Label: "app.settings.effects", Icon: ui.IconSound},
		less:   "app.settings.effects.down", more: "app.settings.effects.up",
		value: int(now.Effects),
		set:   s.setter(func(to *store.Settings, value int) { to.Effects = store.Volume(value) }),
	}, {
		Option: game.Option{ID: "mute", Label: "app.settings.mute", Icon: ui.IconMuted, Choices: game.OffOn},
		value:  oneIf(now.Mute),
		set:    s.setter(func(to *store.Settings, value int) { to.Mute = value == 1 }),
	}, {
		Option: game.Option{ID: "fullscreen", Label: "app.settings.fullscreen", Icon: ui.IconFullscreen, Choices: game.OffOn},
		value:  oneIf(now.Fullscreen),
		set:    s.setter(func(to *store.Settings, value int) { to.Fullscreen = value == 1 }),
	}, {
		Option: game.Option{ID: "language", Label: "app.language", Icon: ui.IconBook, Choices: s.languageNames},
		value:  slices.Index(s.languages, s.state.Words().Language),
		set:    s.setter(func(to *store.Settings, value int) { to.Language = s.languages[value].String() }),
	}}
	controls = append(controls, s.options([]game.Option{game.ReadAloud})...)
	trouble := s.shell.VoiceAdvice()
	if s.shell.Soundless() {
		trouble = "app.settings.soundless"
	}
	message := layout.Words(trouble).In(ui.Small, ui.Accent).Centred().As(draw.RoleMessage)
	return layout.Column(form(controls), layout.If(trouble != "", message)).Gap(6)
}
