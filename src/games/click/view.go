package click

import (
	"math"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
)

const (
	appearTime = game.Second / 6
	popTime    = game.Second * 2 / 3
	revealTime = game.Second / 2
)

// endCard is where the app shows the score, between the chip picked and the right one.
var endCard = draw.XYWH(340, 168, 600, 472)

// Draw implements game.Session.
func (s *session) Draw(c *ui.Canvas, between float32) {
	s.sparks.Draw(c, between) // under the question and the chips, which must stay readable
	s.drawHUD(c, between)
	if s.fate != playing {
		s.drawReveal(c, between)
		return
	}
	s.drawPop(c, between)
	for i := range s.bodies {
		b := &s.bodies[i]
		box := boxAt(b.was.Toward(b.at, between))
		region := draw.Region{Role: draw.RoleChoice, Box: box, Target: bodyTarget.Nth(b.serial)}
		before := c.Zoom(0.6+0.4*ui.Overshoot(b.age.Progress(between, appearTime)), box.Centre())
		if b.isPowerup {
			region.Role, region.Text = draw.RolePowerup, c.Words.Get(powerLooks[b.power].Title)
			drawPowerup(c, b, box, c.Hover == region.Target)
		} else {
			region.Text = c.Reading(b.choice)
			drawChip(c, b, box, s.chipColor(c.Hover == region.Target))
		}
		c.Restore(before)
		if b.serial == s.chosen {
			c.Box(box.Inset(-4, -6), draw.Box{Radius: 22, Edge: ui.White, EdgeWidth: 4})
		}
		c.Describe(region)
	}
}

func (s *session) chipColor(hovered bool) draw.Color {
	switch {
	case hovered:
		return ui.Accent
	case s.active(double):
		return ui.Red.Mix(ui.White, 0.4)
	}
	return ui.Cream
}

func drawChip(c *ui.Canvas, b *body, box draw.Rect, face draw.Color) {
	c.Art(chipArt, box, face)
	c.Content("", b.choice, box.Row(0, chipFace).Inset(11, 2), ui.In(ui.Title, ui.Night, ui.Centre))
}

func drawPowerup(c *ui.Canvas, b *body, box draw.Rect, hovered bool) {
	look := powerLooks[b.power]
	style := draw.Box{
		Radius: 26, Top: look.Color.Mix(ui.White, 0.3), Bottom: look.Color,
		Edge: ui.White, EdgeWidth: 3, Glow: look.Color.Fade(0.8), Blur: 16,
	}
	if hovered {
		style.Top, style.Bottom = ui.White, style.Top
	}
	c.Box(box, style)
	bob := 2 * float32(math.Sin(float64(b.age)/10))
	c.Art(look.Icon, box.Row(7+bob, 32), ui.Night)
	c.Write(c.Words.Get(look.Title), box.Row(40, 24).Inset(8, 0), ui.In(ui.Label, ui.Night, ui.Centre))
}

// drawPop shows the points rising from where the right chip was.
func (s *session) drawPop(c *ui.Canvas, between float32) {
	if s.sinceScore >= popTime {
		return
	}
	progress := s.sinceScore.Progress(between, popTime)
	before := c.Fade(2.5 * (1 - progress))
	box := boxAt(s.popped.at).Move(0, -50*ui.EaseOut(progress))
	c.Text(s.gained, box, ui.In(ui.Title, ui.Green, ui.Centre))
	c.Restore(before)
}

// drawReveal moves the chip picked and the right one to either side of the card, and fades the rest.
func (s *session) drawReveal(c *ui.Canvas, between float32) {
	progress := ui.EaseOut(s.sinceEnd.Progress(between, revealTime))
	if c.Calm {
		progress = 1
	}
	for i := range s.bodies {
		b := &s.bodies[i]
		switch {
		case b.isPowerup:
		case b.choice == s.question.Answer:
			drawVerdict(c, b, (endCard.Right()+draw.Stage.W)/2, progress,
				game.Tip{Icon: ui.IconTick, Color: ui.Green, Title: "click.over.right"})
		case s.picked != nil && b.serial == s.picked.serial:
			drawVerdict(c, b, endCard.X/2, progress, game.Tip{Icon: ui.IconCross, Color: ui.Red, Title: "click.over.picked"})
		default:
			before := c.Fade(1 - progress)
			drawChip(c, b, boxAt(b.at), ui.Cream)
			c.Restore(before)
		}
	}
}

func drawVerdict(c *ui.Canvas, b *body, x, progress float32, look game.Tip) {
	home := draw.Vec{X: x, Y: endCard.Centre().Y}
	box := boxAt(b.at.Toward(home, progress))
	drawChip(c, b, box, look.Color.Mix(ui.White, 0.35))
	c.Describe(draw.Region{Role: draw.RoleText, Text: c.Reading(b.choice), Box: box})
	before := c.Fade(progress)
	c.Badge(draw.RoleText, look.Icon, c.Words.Get(look.Title), draw.Around(home, 300, 40).Move(0, -76), look.Color)
	c.Restore(before)
}
