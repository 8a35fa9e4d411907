package arcade

import (
	"slices"

	"compuclick/src/app"
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

const menuMusic game.Music = "menu"

var (
	modeTarget = draw.Target{Name: "mode"}

	scoresButton   = ui.Button{Label: "app.scores", Icon: ui.IconTrophy}
	progressButton = ui.Button{Label: "app.progress", Icon: ui.IconChart}
	teacherButton  = ui.Button{Label: "app.teacher", Icon: ui.IconLock}
	quitButton     = ui.Button{Label: "app.quit", Icon: ui.IconPower}
	creditsButton  = ui.Button{Label: "app.credits", Icon: ui.IconHeart}
)

// menu is a game's own menu. The first game's is the main menu, and leads to the others.
type menu struct {
	screens *Screens
	game    *game.Game
}

func (m *menu) isMain() bool { return m.game == m.screens.Games[0] }

func (m *menu) Traits() app.Traits {
	if m.isMain() {
		return app.Traits{Name: "menu", Game: m.game, Music: menuMusic, ShowsPlayer: true, FirstFocus: modeTarget.Nth(max(m.leadMode(), 0))}
	}
	return app.Traits{Name: string(m.game.ID) + "/menu", Game: m.game, Music: m.game.Music, ShowsPlayer: true}
}

func (m *menu) Handle(e input.Event) {
	if !m.view(ui.Calm).Handle(e) && game.GoesBack(e) && !m.isMain() {
		m.screens.goHome()
	}
}

func (*menu) Step()  {}
func (*menu) Close() {}

func (m *menu) Draw(c *ui.Canvas, _ float32) {
	const foot = 40 // the middle of a plain menu's last row is empty, so it can share the toasts' room
	mood := ui.Calm
	if c.Hover.Name == modeTarget.Name || c.Focus.Name == modeTarget.Name {
		mood = ui.Happy
	}
	box := game.Content
	if !m.hasLead() {
		box.H += foot
	}
	m.view(mood).Draw(c, box)
}

func (m *menu) view(mood ui.Mood) layout.Node {
	if m.hasLead() {
		return m.front(mood)
	}
	ranked := rankedModes(m.game)
	cards := layout.Grid{Columns: max(len(ranked), 1), Gap: ui.Gap}
	for i, mode := range ranked {
		cards.Cells = append(cards.Cells, m.modeCard(i, mode))
	}
	return layout.Column(m.title(mood), layout.Fill(cards), m.extras(), m.buttons(), m.footer())
}

func (m *menu) title(mood ui.Mood) layout.Node {
	logo := layout.Named(layout.Words(m.game.Name), layout.Picture(m.game.Logo, ui.White, layout.Between(80, 124)))
	tagline := layout.Words(m.game.Tagline).In(ui.Body, ui.Text).Centred()
	return layout.Centre(layout.Row(layout.Mascot(mood, 156), layout.Column(logo, tagline).Gap(4)))
}

func (m *menu) modeCard(index int, mode game.Mode) layout.Node {
	name := layout.Words(mode.Name)
	disc := layout.Painting{H: layout.Extent{Least: 44, Best: 76, Grow: 1}, Paint: func(c *ui.Canvas, box draw.Rect) {
		c.Box(draw.Around(box.Centre(), box.H, box.H), ui.Flat(ui.White.Fade(0.35), box.H))
		c.Art(mode.Icon, box.Inset(0, box.H*0.18), ui.Night)
	}}
	const twoLines = 56 // so that the cards line up whether or not a blurb wraps
	face := layout.Column(
		disc,
		name.In(ui.Title, ui.Night).Centred().OneLine().As(""),
		layout.Tall(layout.Exactly(twoLines), layout.Pad(6, 0, layout.Words(mode.Blurb).In(ui.Small, ui.Night).Centred())),
		m.plaque(mode),
	).Gap(1)
	start := func() { m.screens.Start(m.game, game.Setup{Mode: mode}) }
	return layout.Tile{Target: modeTarget.Nth(index), Name: name, Color: mode.Color, Face: layout.Pad(12, 11, face), Do: start}
}

// plaque shows a mode's record.
func (m *menu) plaque(mode game.Mode) layout.Node {
	var line layout.Node = layout.Words("app.record.none").In(ui.Small, ui.Muted).OneLine()
	if record := m.screens.record(m.game, mode); record.Score > 0 {
		held := layout.Say(words.Phrase{ID: "app.record.held", Count: record.Score, Name: record.Holder})
		line = layout.Row(layout.Icon(ui.IconTrophy, ui.Accent, 24), held.In(ui.Label, ui.Text).Shortened()).Gap(8)
	}
	return layout.Panel(ui.Flat(ui.Night.Fade(0.88), 12), 8, 5, layout.Centre(line))
}

// extras offers the unfinished game, if there is one, the casual modes, and the other games.
func (m *menu) extras() layout.Node {
	s := m.screens
	var tiles []layout.Node
	add := func(b ui.Button, caption layout.Text, do func()) {
		tiles = append(tiles, layout.Grow(layout.Captioned(b, caption, do)))
	}
	if unfinished := m.unfinished(); unfinished.ID != "" {
		caption := words.Phrase{ID: "app.continue.mode", Name: s.State.Words().Get(unfinished.Name)}
		add(ui.Button{Label: "app.continue", Icon: ui.IconPlay, Color: ui.Accent}, layout.Say(caption), func() {
			s.Start(m.game, game.Setup{Mode: unfinished, Origin: game.Resumed})
		})
	}
	for i, mode := range m.game.Modes {
		if mode.Casual {
			button := ui.Button{Target: modeTarget.Nth(i), Label: mode.Name, Icon: mode.Icon, Color: mode.Color}
			add(button, layout.Words(mode.Blurb), func() { s.Start(m.game, game.Setup{Mode: mode}) })
		}
	}
	for _, other := range s.Games {
		if m.isMain() && other != m.game {
			button := ui.Button{Label: other.Name, Icon: other.Icon, Color: ui.Violet}
			add(button, layout.Words(other.Tagline), func() { s.Enter(other) })
		}
	}
	return layout.Row(tiles...)
}

// unfinished returns the mode of a saved game that can be carried on, or the zero Mode.
func (m *menu) unfinished() game.Mode {
	if m.game.Unfinished == nil {
		return game.Mode{}
	}
	return m.game.Mode(m.game.Unfinished(m.screens.State.Player.Saved(m.game)))
}

// commonButtons are those that every game's menu has.
func (m *menu) commonButtons() []layout.Button {
	s := m.screens
	buttons := []layout.Button{layout.Press(scoresButton, func() { s.openScores(m.game, m.game.Modes[0], "") })}
	for _, help := range m.game.Help {
		buttons = append(buttons, s.helpButton(help))
	}
	return buttons
}

func (m *menu) buttons() layout.Node {
	s, buttons := m.screens, m.commonButtons()
	settings := layout.Press(game.SettingsButton, func() { s.Links.Settings(m.game) })
	if !m.isMain() {
		return layout.Buttons(append(buttons, settings, layout.Press(game.BackButton, nil))...).Gap(ui.Gap)
	}
	progress := layout.Press(progressButton, func() { s.Links.Progress(s.State.Player.Pupil) })
	quit := layout.Press(quitButton, s.Shell.Quit)
	return layout.Buttons(append(buttons, progress, settings, quit)...).Gap(ui.Gap)
}

func (m *menu) footer() layout.Node {
	const height, width = 50, 224
	s := m.screens
	player := ui.Button{Target: draw.Target{Name: "player"}, Icon: ui.IconPlayer}
	player.Text = s.State.Words().Say(words.Phrase{ID: "app.player", Name: s.nameOf(s.State.Player.Label())})
	nameless := m.isNameless()
	if nameless {
		player.Color = ui.Accent
	}
	small := func(b ui.Button, do func()) layout.Node {
		return layout.If(m.isMain(), layout.Wide(layout.Between(0, width), layout.Press(b, do).Tall(height)))
	}
	return layout.Row(
		layout.Press(player, s.Links.Players).Tall(height),
		layout.If(nameless, layout.Words("app.player.pick").In(ui.Label, ui.Accent)),
		layout.Push(),
		small(teacherButton, s.Links.Teacher),
		small(creditsButton, s.openCredits),
	)
}

func rankedModes(g *game.Game) []game.Mode {
	if i := slices.IndexFunc(g.Modes, func(m game.Mode) bool { return m.Casual }); i >= 0 {
		return g.Modes[:i]
	}
	return g.Modes
}
