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

const menuMusic game.Music = "menu"

var (
	modeTarget = draw.Target{Name: "mode"}
	gameTarget = draw.Target{Name: "game"}
	helpTarget = draw.Target{Name: "help"}

	scoresButton   = ui.Button{Target: draw.Target{Name: "scores"}, Label: "app.scores", Icon: ui.IconTrophy}
	progressButton = ui.Button{Target: draw.Target{Name: "progress"}, Label: "app.progress", Icon: ui.IconChart}
	teacherButton  = ui.Button{Target: draw.Target{Name: "teacher"}, Label: "app.teacher", Icon: ui.IconLock}
	playerButton   = ui.Button{Target: draw.Target{Name: "player"}, Icon: ui.IconPlayer}
	creditsButton  = ui.Button{Target: draw.Target{Name: "credits"}, Label: "app.credits", Icon: ui.IconHeart}
	quitButton     = ui.Button{Target: draw.Target{Name: "quit"}, Label: "app.quit", Icon: ui.IconPower}
	continueButton = ui.Button{Target: draw.Target{Name: "continue"}, Label: "app.continue", Icon: ui.IconPlay, Color: ui.Accent}
)

// menuScreen is a game's own menu. The first game's is the main menu, and leads to the others.
type menuScreen struct {
	app     *App
	game    *game.Game
	buttons []ui.Button
	// unfinished is the mode of a saved game that can be carried on.
	unfinished game.ModeID
}

func (a *App) openMenu(g *game.Game) {
	if a.open = g; g.OwnHome {
		a.start(g, game.Setup{})
		return
	}
	menu := &menuScreen{app: a, game: g, buttons: []ui.Button{scoresButton}}
	if g.Unfinished != nil {
		a.reread(g)
		menu.unfinished = g.Unfinished(a.saveOf(g).state)
	}
	for i, page := range g.Help {
		menu.buttons = append(menu.buttons, ui.Button{Target: helpTarget.Nth(i), Label: page.Title, Icon: page.Icon})
	}
	if menu.isMain() {
		menu.buttons = append(menu.buttons, progressButton, game.SettingsButton, quitButton)
		a.theme = menuMusic
	} else {
		menu.buttons = append(menu.buttons, game.SettingsButton, game.BackButton)
		a.theme = g.Music
	}
	a.show(menu)
}

func (m *menuScreen) isMain() bool { return m.game == m.app.Games[0] }

func (m *menuScreen) name() string {
	if m.isMain() {
		return "menu"
	}
	return string(m.game.ID) + "/menu"
}

func (m *menuScreen) handle(e input.Event) {
	a := m.app
	if game.GoesBack(e) && !m.isMain() {
		a.openMenu(a.Games[0])
	}
	if e.Kind != input.Press {
		return
	}
	switch e.Target.Name {
	case modeTarget.Name:
		a.start(m.game, game.Setup{Mode: m.game.Modes[e.Target.Index]})
	case continueButton.Target.Name:
		a.start(m.game, game.Setup{Mode: m.game.Mode(m.unfinished), Origin: game.Resumed})
	case gameTarget.Name:
		a.enter(a.Games[e.Target.Index])
	case helpTarget.Name:
		a.show(&helpScreen{subScreen{a, m}, m.game.Help[e.Target.Index]})
	case scoresButton.Target.Name:
		a.openScores(m, m.game, m.game.Modes[0], "")
	case game.SettingsButton.Target.Name:
		a.openSettings(m, m.game)
	case progressButton.Target.Name:
		a.openProgress(m, a.seat.Player)
	case playerButton.Target.Name:
		a.openPlayers(m)
	case teacherButton.Target.Name:
		a.askTeacher(m, func(*teacherScreen) {})
	case creditsButton.Target.Name:
		a.show(&creditsScreen{subScreen{a, m}})
	case quitButton.Target.Name:
		a.done = true
	}
}

func (m *menuScreen) draw(c *ui.Canvas) {
	m.drawTitle(c)
	cards, below, ranked := game.Content.Row(196, 256), game.Content.Row(468, 76), rankedModes(m.game)
	for i, mode := range ranked {
		m.drawMode(c, modeTarget.Nth(i), mode, cards.Cell(i, len(ranked), 1, ui.Gap))
	}
	m.drawExtras(c, below)
	for i, button := range m.buttons {
		c.Button(button, game.Content.Row(560, 58).Cell(i, len(m.buttons), 1, ui.Gap))
	}
	footer, player := game.Content.Row(634, 50), playerButton
	player.Text = c.Words.Say(words.Phrase{ID: "app.player", Name: m.app.nameOf(m.app.seat.Name)})
	width := min(c.Width(player.Text, ui.Label)+80, 700)
	if m.app.seat.nameless {
		player.Color = ui.Accent
		c.Text(c.Words.Get("app.player.pick"), footer.Column(width+ui.Gap, 690-width).Row(0, 44), ui.In(ui.Label, ui.Accent, ui.Left))
	}
	c.Button(player, footer.Column(0, width))
	if m.isMain() {
		c.Button(teacherButton, footer.Cell(3, 5, 1, ui.Gap))
		c.Button(creditsButton, footer.Cell(4, 5, 1, ui.Gap))
	}
}

func (m *menuScreen) drawTitle(c *ui.Canvas) {
	const mascot, height = 156, 124
	width := height * m.game.Logo.W / m.game.Logo.H
	title := draw.Around(game.Content.Row(8, 168).Centre(), mascot+ui.Gap+width, 168)
	mood := ui.Calm
	if c.Hover.Name == modeTarget.Name || c.Focus.Name == modeTarget.Name {
		mood = ui.Happy
	}
	c.Art(ui.Mascot(mood), title.Column(0, mascot), ui.White)
	title = title.After(mascot + ui.Gap)
	c.Art(m.game.Logo, title.Row(4, height), ui.White)
	c.Describe(draw.Region{Role: draw.RoleText, Text: c.Words.Get(m.game.Name), Box: title.Row(4, height)})
	c.Text(c.Words.Get(m.game.Tagline), title.Row(height+6, 36), ui.In(ui.Body, ui.Text, ui.Centre))
}

func (m *menuScreen) drawMode(c *ui.Canvas, target draw.Target, mode game.Mode, box draw.Rect) {
	name := c.Words.Get(mode.Name)
	face := c.Pressable(target, name, box, mode.Color).Inset(12, 12)
	disc := face.H - 146
	c.Box(draw.Around(face.Row(0, disc).Centre(), disc, disc), ui.Flat(ui.White.Fade(0.35), disc))
	c.Art(mode.Icon, face.Row(0, disc).Inset(0, disc*0.18), ui.Night)
	text := face.Row(disc+2, 144)
	c.Write(name, text.Row(0, 48), ui.In(ui.Title, ui.Night, ui.Centre))
	c.Paragraph(draw.RoleText, c.Words.Get(mode.Blurb), text.Row(48, 58).Inset(4, 0), ui.In(ui.Small, ui.Night, ui.Centre))

	plaque := text.Row(108, 36)
	c.Box(plaque, ui.Flat(ui.Night.Fade(0.88), 12))
	record := m.app.record(m.game, mode)
	if record.Score == 0 {
		c.Text(c.Words.Get("app.record.none"), plaque.Inset(8, 0), ui.In(ui.Small, ui.Muted, ui.Centre))
		return
	}
	line := c.Words.Say(words.Phrase{ID: "app.record.held", Count: record.Score, Name: record.Holder})
	plaque = draw.Around(plaque.Centre(), min(c.Width(line, ui.Label)+33, plaque.W-20), plaque.H)
	c.Art(ui.IconTrophy, plaque.Column(0, 24), ui.Accent)
	c.Text(line, plaque.After(32), ui.In(ui.Label, ui.Text, ui.Left))
}

// drawExtras draws the unfinished game, if there is one, the casual modes, and the other games.
func (m *menuScreen) drawExtras(c *ui.Canvas, row draw.Rect) {
	var buttons []ui.Button
	var captions []words.Phrase
	add := func(b ui.Button, caption words.Phrase) {
		buttons, captions = append(buttons, b), append(captions, caption)
	}
	if m.unfinished != "" {
		add(continueButton, words.Phrase{ID: "app.continue.mode", Name: c.Words.Get(m.game.Mode(m.unfinished).Name)})
	}
	for i, mode := range m.game.Modes {
		if mode.Casual {
			add(ui.Button{Target: modeTarget.Nth(i), Label: mode.Name, Icon: mode.Icon, Color: mode.Color}, words.Phrase{ID: mode.Blurb})
		}
	}
	for i, other := range m.app.Games {
		if m.isMain() && other != m.game {
			add(ui.Button{Target: gameTarget.Nth(i), Label: other.Name, Icon: other.Icon, Color: ui.Violet}, words.Phrase{ID: other.Tagline})
		}
	}
	for i, button := range buttons {
		c.Captioned(button, c.Words.Say(captions[i]), row.Cell(i, len(buttons), 1, ui.Gap))
	}
}

func rankedModes(g *game.Game) []game.Mode {
	if i := slices.IndexFunc(g.Modes, func(m game.Mode) bool { return m.Casual }); i >= 0 {
		return g.Modes[:i]
	}
	return g.Modes
}

func tableOf(g *game.Game, mode game.Mode) store.Table {
	return store.Table{Game: string(g.ID), Mode: string(mode.ID)}
}

func (a *App) record(g *game.Game, mode game.Mode) game.Record {
	if top := a.scores.Top(tableOf(g, mode)); len(top) > 0 {
		return game.Record{Score: top[0].Score, Holder: a.nameOf(top[0].Name)}
	}
	return game.Record{}
}
