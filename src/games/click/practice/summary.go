package practice

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/input"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

func (s *session) handleFinished(e input.Event, out *game.Events) {
	if !s.summary(out).Handle(e) && e.Pressed(input.Escape) {
		out.Then = game.ToMenu
	}
}

func (s *session) drawSummary(c *ui.Canvas) { s.summary(nil).Draw(c, game.Content) }

func (s *session) summary(out *game.Events) layout.Node {
	score := words.Phrase{ID: "click.practice.score", Count: s.rights(), Other: len(s.outcomes)}
	trail := layout.Painting{H: layout.Exactly(40), Paint: func(c *ui.Canvas, box draw.Rect) {
		s.drawTrail(c, box, max(len(s.outcomes), 1))
	}}
	card := layout.Column(
		layout.Mascot(ui.Happy, 120),
		layout.Words("click.practice.done").In(ui.Title, ui.Text).Centred().As(draw.RoleMessage),
		layout.Say(score).In(ui.Huge, ui.Accent).Centred().OneLine(),
		trail,
		layout.Badge(ui.IconStar, layout.Say(s.standing()), ui.Violet),
		layout.Press(game.AgainButton, func() { s.begin(out) }).Tall(layout.BigButton),
		layout.Buttons(
			layout.Press(topicsButton, func() { s.phase, s.setup.Missed = choosing, "" }),
			layout.Press(game.MenuButton, func() { out.Then = game.ToMenu }),
		),
	).Gap(12)
	return layout.Centre(layout.Wide(layout.Exactly(760), layout.Panel(ui.LitCard(ui.Green), 36, 24, card)))
}

// standing says what the round has done for the facts known.
func (s *session) standing() words.Phrase {
	known := s.setup.Learner.Record().Known
	switch {
	case known > s.knownBefore:
		return words.Phrase{ID: "click.practice.gained", Count: known, Other: known - s.knownBefore}
	case known == 0:
		return words.Phrase{ID: "click.practice.return"}
	}
	return words.Phrase{ID: "click.practice.known", Count: known}
}
