package app

import (
	"strconv"
	"time"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/store"
	"compuclick/src/ui"
)

// scoreScreen shows the top ten of each of a game's modes.
type scoreScreen struct {
	subScreen
	game *game.Game
	mode game.Mode
	// latest is the run just played, to point it out.
	latest store.RowID
}

func (a *App) openScores(parent screen, g *game.Game, mode game.Mode, latest store.RowID) {
	if mode.Casual {
		mode = g.Modes[0]
	}
	a.tell(a.scores.Load()) // classmates may have played since
	a.show(&scoreScreen{subScreen{a, parent}, g, mode, latest})
}

func (*scoreScreen) name() string { return "scores" }

func (s *scoreScreen) handle(e input.Event) {
	if mode, ok := e.ClickedAny(modeTarget); ok {
		s.mode = s.game.Modes[mode]
	}
	s.subScreen.handle(e)
}

func (s *scoreScreen) draw(c *ui.Canvas) {
	room := game.DrawHeading(c, scoresButton.Label, scoresButton.Icon)
	tab := room.Column(0, 272).Row(0, 72)
	for i, mode := range rankedModes(s.game) {
		button := ui.Button{Target: modeTarget.Nth(i), Label: mode.Name, Icon: mode.Icon}
		if mode.ID == s.mode.ID {
			button.Color = mode.Color
			c.Art(ui.IconPlay, tab.Column(tab.W+2, 20), mode.Color)
		}
		c.Button(button, tab)
		tab.Y += tab.H + ui.Gap
	}
	c.Art(ui.Mascot(ui.Happy), room.Column(0, 272).Row(room.H-164, 160), ui.White)

	card := room.After(296)
	c.Box(card, ui.LitCard(s.mode.Color))
	rows := s.app.scores.Top(tableOf(s.game, s.mode))
	if len(rows) == 0 {
		c.Art(ui.IconTrophy, card.Row(150, 120), ui.Raised)
		c.Text(c.Words.Get("app.scores.none"), card.Row(300, 40), ui.In(ui.Body, ui.Muted, ui.Centre))
	}
	for i, row := range rows {
		s.drawRow(c, i, row, card.Inset(ui.Gap, 14).Cell(i, 1, store.TableLength, 4))
	}
}

var medals = [...]draw.Color{ui.Accent, draw.Hex(0xCFD8EA), draw.Hex(0xE8A066)}

func (s *scoreScreen) drawRow(c *ui.Canvas, place int, row store.Row, box draw.Rect) {
	stripe := ui.Flat(ui.White.Fade(0.05), 14)
	if row.ID == s.latest {
		stripe.Edge, stripe.EdgeWidth = ui.Accent, 2
	}
	c.Box(box, stripe)
	number, ink := draw.Around(box.Column(8, 48).Centre(), 38, 38), ui.Muted
	if place < len(medals) {
		c.Box(number, ui.Flat(medals[place], number.H))
		ink = ui.Night
	}
	c.Text(strconv.Itoa(place+1), number, ui.In(ui.Label, ink, ui.Centre))
	c.Text(s.app.nameOf(row.Name), box.Column(72, 350), ui.In(ui.Body, ui.Text, ui.Left))
	if row.Tiebreak != store.NoTiebreak {
		c.Text(c.Words.Count("app.scores.extra", int(row.Tiebreak)), box.Column(426, 134), ui.In(ui.Small, ui.Muted, ui.Right))
	}
	if when, ok := row.When(); ok {
		c.Text(when.Format("2006-01-02"), box.Column(556, 150), ui.In(ui.Small, ui.Muted, ui.Right))
	}
	c.Text(strconv.Itoa(row.Score), box.Column(716, box.W-736), ui.In(ui.Body, ui.Accent, ui.Right))
}

// patience is how long a lock is waited for, so that a computer that hangs cannot freeze the others.
const patience = time.Second

func scoresOf(folder store.Folder) *store.Scores {
	scores := store.NewScores(folder)
	scores.Patience = patience
	return scores
}
