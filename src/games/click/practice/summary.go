package practice

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/words"
)

func (s *session) drawSummary(c *ui.Canvas) {
	card := draw.Around(draw.Vec{X: 640, Y: 344}, 760, 600)
	c.Box(card, ui.LitCard(ui.Green))
	card = card.Inset(36, 24)
	c.Art(ui.Mascot(ui.Happy), card.Row(0, 120), ui.White)
	c.Say(draw.RoleMessage, c.Words.Get("click.practice.done"), card.Row(124, 56), ui.In(ui.Title, ui.Text, ui.Centre))
	c.Text(c.Words.Say(words.Phrase{ID: "click.practice.score", Count: s.rights(), Other: len(s.outcomes)}), card.Row(184, 76), ui.In(ui.Huge, ui.Accent, ui.Centre))
	s.drawTrail(c, card.Row(268, 40), max(len(s.outcomes), 1))
	known := words.Phrase{ID: "click.practice.known", Count: s.setup.Learner.Record().Known}
	if gained := known.Count - s.knownBefore; gained > 0 {
		known.ID, known.Other = "click.practice.gained", gained
	} else if known.Count == 0 {
		known.ID = "click.practice.return"
	}
	c.Badge(draw.RoleText, ui.IconStar, c.Words.Say(known), card.Row(324, 46), ui.Violet)
	c.Button(game.AgainButton, card.Row(396, 80))
	c.Button(topicsButton, card.Row(490, 60).Cell(0, 2, 1, ui.Gap))
	c.Button(game.MenuButton, card.Row(490, 60).Cell(1, 2, 1, ui.Gap))
}
