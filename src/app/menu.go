package app

import (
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
	settingsButton = ui.Button{Target: draw.Target{Name: "settings"}, Label: "app.settings", Icon: ui.IconGear}
	creditsButton  = ui.Button{Target: draw.Target{Name: "credits"}, Label: "app.credits", Icon: ui.IconHeart}
	quitButton     = ui.Button{Target: draw.Target{Name: "quit"}, Label: "app.quit", Icon: ui.IconPower}
	backButton     = ui.Button{Target: draw.Target{Name: "back"}, Label: "app.back", Icon: ui.IconBack, Key: "Esc"}
)

// content is the part of the stage that screens fill. Toasts have the strip below it.
var content = draw.XYWH(48, 24, 1184, 620)

// menuScreen is a game's own menu. The first game's is the main menu, and leads to the others.
type menuScreen struct {
	app     *App
	game    *game.Game
	buttons []ui.Button
}

func (a *App) openMenu(g *game.Game) {
	menu := &menuScreen{app: a, game: g, buttons: []ui.Button{scoresButton}}
	for i, page := range g.Help {
		menu.buttons = append(menu.buttons, ui.Button{Target: helpTarget.Nth(i), Label: page.Title, Icon: page.Icon})
	}
	if menu.isMain() {
		menu.buttons = append(menu.buttons, settingsButton, creditsButton, quitButton)
		a.theme = menuMusic
	} else {
		menu.buttons = append(menu.buttons, settingsButton, backButton)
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

func goesBack(e input.Event) bool { return e.Clicked(backButton.Target) || e.Pressed(input.Escape) }

func (m *menuScreen) handle(e input.Event) {
	a := m.app
	if goesBack(e) && !m.isMain() {
		a.openMenu(a.Games[0])
	}
	if e.Kind != input.Press {
		return
	}
	switch e.Target.Name {
	case modeTarget.Name:
		a.start(m.game, m.game.Modes[e.Target.Index])
	case gameTarget.Name:
		a.openMenu(a.Games[e.Target.Index])
	case helpTarget.Name:
		a.show(&helpScreen{subScreen{a, m}, m.game.Help[e.Target.Index]})
	case scoresButton.Target.Name:
		a.openScores(m, m.game, m.game.Modes[0], "")
	case settingsButton.Target.Name:
		a.show(&settingsScreen{subScreen{a, m}})
	case creditsButton.Target.Name:
		a.show(&creditsScreen{subScreen{a, m}})
	case quitButton.Target.Name:
		a.done = true
	}
}

func (m *menuScreen) draw(c *ui.Canvas) {
	m.drawTitle(c)
	cards := content.Row(200, 340)
	if others := m.app.Games[1:]; m.isMain() && len(others) > 0 {
		cards.H -= 96
		defer m.drawOtherGames(c, content.Row(460, 80))
	}
	for i, mode := range m.game.Modes {
		m.drawMode(c, modeTarget.Nth(i), mode, cards.Cell(i, len(m.game.Modes), 1, ui.Gap))
	}
	for i, button := range m.buttons {
		c.Button(button, content.Row(560, 58).Cell(i, len(m.buttons), 1, ui.Gap))
	}
	footer := content.Row(640, 40)
	c.Art(ui.IconPlayer, footer.Column(0, 24), ui.Muted)
	c.Text(c.Words.Say(words.Phrase{ID: "app.player", Name: m.app.playerName()}), footer.Column(34, 700),
		ui.In(ui.Small, ui.Muted, ui.Left))
	c.Text(m.app.Version, footer.After(800), ui.In(ui.Small, ui.Muted, ui.Right))
}

func (m *menuScreen) drawTitle(c *ui.Canvas) {
	const mascot, height = 156, 124
	width := height * m.game.Logo.W / m.game.Logo.H
	title := draw.Around(content.Row(8, 168).Centre(), mascot+ui.Gap+width, 168)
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
	c.Paragraph(draw.RoleText, c.Words.Get(mode.Blurb), text.Row(48, 0).Inset(8, 0), ui.In(ui.Small, ui.Night, ui.Centre))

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

func (m *menuScreen) drawOtherGames(c *ui.Canvas, row draw.Rect) {
	for i, other := range m.app.Games[1:] {
		name, tagline := c.Words.Get(other.Name), c.Words.Get(other.Tagline)
		face := c.Pressable(gameTarget.Nth(i+1), name, row.Cell(i, len(m.app.Games)-1, 1, ui.Gap), ui.Violet)
		nameWidth := c.Width(name, ui.Title) + 1
		face = draw.Around(face.Centre(), min(72+nameWidth+24+c.Width(tagline, ui.Small)+1, face.W-32), face.H)
		c.Art(other.Icon, face.Column(0, 54), ui.Night)
		c.Write(name, face.Column(72, nameWidth), ui.In(ui.Title, ui.Night, ui.Left))
		c.Text(tagline, face.After(72+nameWidth+24), ui.In(ui.Small, ui.Night, ui.Left))
	}
}

func tableOf(g *game.Game, mode game.Mode) store.Table {
	return store.Table{Game: string(g.ID), Mode: string(mode.ID)}
}

func (a *App) record(g *game.Game, mode game.Mode) game.Record {
	if top := a.scores.Top(tableOf(g, mode)); len(top) > 0 {
		return game.Record{Score: top[0].Score, Holder: top[0].Name}
	}
	return game.Record{}
}
