package click

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/click/chips"
	"compuclick/src/ui"
)

const (
	popTime    = game.Second * 2 / 3
	revealTime = game.Second / 2
)

// endCard is where the app shows the score, between the chip picked and the right one.
var endCard = draw.XYWH(340, 168, 600, 472)

// Draw implements game.Session.
func (s *session) Draw(c *ui.Canvas, between float32) {
	s.place().Draw(c, s.age, s.energy())
	s.sparks.Draw(c, between) // under the question and the chips, which must stay readable
	s.drawHUD(c, between)
	if s.fate != playing {
		s.drawReveal(c, between)
		return
	}
	s.drawPop(c, between)
	style := chips.Style{Face: ui.Cream, Ringed: s.Chosen}
	if s.active(double) {
		style.Face = ui.Red.Mix(ui.White, 0.4)
	}
	s.Field.Draw(c, between, style)
}

// drawPop shows the points rising from where the right chip was.
func (s *session) drawPop(c *ui.Canvas, between float32) {
	if s.sinceScore >= popTime {
		return
	}
	progress := s.sinceScore.Progress(between, popTime)
	before := c.Fade(2.5 * (1 - progress))
	box := s.BoxAt(s.popped.At).Move(0, -50*ui.EaseOut(progress))
	c.Text(s.gained, box, ui.In(ui.Title, ui.Green, ui.Centre))
	c.Restore(before)
}

// drawReveal moves the chip picked and the right one to either side of the card, and fades the rest.
func (s *session) drawReveal(c *ui.Canvas, between float32) {
	progress := ui.EaseOut(s.sinceEnd.Progress(between, revealTime))
	if c.Calm {
		progress = 1
	}
	for i := range s.Bodies {
		b := &s.Bodies[i]
		switch {
		case b.IsPowerup:
		case b.Choice == s.question.Answer:
			s.drawVerdict(c, b, (endCard.Right()+draw.Stage.W)/2, progress,
				game.Tip{Icon: ui.IconTick, Color: ui.Green, Title: "click.over.right"})
		case s.picked != nil && b.Serial == s.picked.Serial:
			s.drawVerdict(c, b, endCard.X/2, progress, game.Tip{Icon: ui.IconCross, Color: ui.Red, Title: "click.over.picked"})
		default:
			before := c.Fade(1 - progress)
			chips.Draw(c, b.Choice, s.BoxAt(b.At), ui.Cream)
			c.Restore(before)
		}
	}
}

func (s *session) drawVerdict(c *ui.Canvas, b *chips.Body, x, progress float32, look game.Tip) {
	home := draw.Vec{X: x, Y: endCard.Centre().Y}
	box := s.BoxAt(b.At.Toward(home, progress))
	chips.Draw(c, b.Choice, box, look.Color.Mix(ui.White, 0.35))
	c.Describe(draw.Region{Role: draw.RoleText, Text: c.Reading(b.Choice), Box: box})
	before := c.Fade(progress)
	c.Badge(draw.RoleText, look.Icon, c.Words.Get(look.Title), draw.Around(home, 300, 40).Move(0, -76), look.Color)
	c.Restore(before)
}
