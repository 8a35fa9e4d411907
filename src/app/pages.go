package app

import (
	"strings"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// subScreen is a screen with a heading and a way back to the one that opened it.
type subScreen struct {
	app    *App
	parent screen
}

func (s subScreen) handle(e input.Event) {
	switch {
	case game.GoesBack(e):
		s.app.show(s.parent)
	case e.Kind == input.Quit:
		s.parent.handle(e) // a paused game may be behind it
	}
}

// helpScreen shows one page of a game's help.
type helpScreen struct {
	subScreen
	page game.Page
}

func (*helpScreen) name() string { return "help" }

func (h *helpScreen) draw(c *ui.Canvas) { h.page.Draw(c) }

// creditsScreen names the games whose designs are followed, and the libraries' licences.
type creditsScreen struct{ subScreen }

func (*creditsScreen) name() string { return "credits" }

// credit is a heading and the text under it.
type credit struct{ heading, text words.ID }

var credits = [2][]credit{
	{{"app.credits.games", "app.credits.games.text"}, {"app.credits.ours", "app.credits.ours.text"}},
	{{"app.credits.libraries", "app.credits.libraries.text"}},
}

func (s *creditsScreen) draw(c *ui.Canvas) {
	room := game.DrawHeading(c, creditsButton.Label, creditsButton.Icon)
	c.Text(s.app.Version, game.Content.Row(0, 56), ui.In(ui.Small, ui.Muted, ui.Right))
	for i, column := range credits {
		card := room.Cell(i, len(credits), 1, ui.Gap)
		c.Box(card, ui.Card)
		card = card.Inset(28, 18)
		for _, credit := range column {
			c.Text(c.Words.Get(credit.heading), card.Row(0, 40), ui.In(ui.Body, ui.Accent, ui.Left))
			card.Y += 46
			for line := range strings.SplitSeq(c.Words.Get(credit.text), "\n") {
				card.Y += 8 + c.Paragraph(draw.RoleText, line, card.Row(0, 0), ui.In(ui.Small, ui.Text, ui.Left))
			}
			card.Y += ui.Gap
		}
	}
}
