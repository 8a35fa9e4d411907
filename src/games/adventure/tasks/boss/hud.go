package boss

import (
	"cmp"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Music implements view.Musical.
func (f actor) Music(*sim.World) game.Music {
	if !f.IsOn() {
		return ""
	}
	return cmp.Or(f.Boss.Music, "boss")
}

// Talk implements view.Talker.
func (f actor) Talk(w *sim.World) (line sim.Line) {
	if talker, talks := f.Body.(view.Talker); talks {
		line = talker.Talk(w)
	}
	switch {
	case line.Text.ID != "":
	case f.State == Shielded:
		line.Text = words.Phrase{ID: cmp.Or(f.AskHint, "adventure.hint.boss")}
	case f.State == Open && !f.IsDazed():
		line.Text = words.Phrase{ID: "boss.hint.dodge"}
	case f.State == Open:
		line.Text = words.Phrase{ID: cmp.Or(f.Hint, "boss.hint.open")}
	}
	return line
}

// drainBar lets the pale part of the bar catch up, once the blows pause.
func (f *Fight) drainBar() {
	const pause, perTick = game.Second / 2, 0.004
	if f.sinceBlow > pause {
		f.shown = max(f.shown-perTick, f.Strength())
	}
}

// DrawOverlay implements view.Overlay.
func (f actor) DrawOverlay(c *ui.Canvas, w *sim.World, box draw.Rect) bool {
	if f.State == Shielded {
		f.drawReminder(c, w)
	}
	switch {
	case f.State == Gone && f.Title != "":
		f.drawTitle(c)
	case f.State == Entering:
		f.drawNameCard(c)
	case f.IsOn() && f.State != Falling && (f.State != Finale || !w.IsHeld()):
		f.drawBar(c, box)
		return true
	}
	return false
}

// drawReminder says how to answer while the talk box is about his SP, or has a line in it.
func (f *Fight) drawReminder(c *ui.Canvas, w *sim.World) {
	if _, hasPads := f.Asker.(*Pads); !hasPads || w.IsCorrecting() || !w.Hero.Locked && w.SinceLine >= view.LineTime {
		return
	}
	box := draw.XYWH(12, 630, 312, 78)
	before := c.Fade(w.Camera.Filming())
	c.Box(box, view.Plate)
	c.Fitted(draw.RoleText, c.Words.Get("boss.stand"), box.Inset(12, 4), ui.In(ui.Body, ui.Accent, ui.Centre))
	c.Restore(before)
}

// widestCard leaves room for a card to overshoot as it appears. Its text shrinks to fit.
const widestCard = 1120

func (f *Fight) drawTitle(c *ui.Canvas) {
	const appearTime, padding = 0.4, 32
	title := c.Words.Get(f.Title)
	card := draw.Around(draw.Vec{X: draw.Stage.W / 2, Y: 110}, min(c.Width(title, ui.Huge)+2*padding+1, widestCard), 120)
	before := c.Fade(f.During(0, appearTime))
	c.Zoom(ui.Overshoot(f.During(0, appearTime)), card.Centre())
	plate := view.Plate
	plate.Edge, plate.EdgeWidth = ui.Accent, 6
	c.Box(card, plate)
	c.Say(draw.RoleText, title, card.Inset(padding, 0), ui.In(ui.Huge, ui.Accent, ui.Centre))
	c.Restore(before)
}

func (f *Fight) drawNameCard(c *ui.Canvas) {
	const appearTime, face, padding = 0.25, 104, 24
	if f.Time < RoarTime {
		return
	}
	name := c.Words.Get(f.Speaker.Name)
	card := draw.Around(draw.Vec{X: draw.Stage.W / 2, Y: 526}, min(c.Width(name, ui.Huge)+face+3*padding, widestCard), 104)
	before := c.Fade(f.During(RoarTime, RoarTime+appearTime))
	c.Zoom(ui.Overshoot(f.During(RoarTime, RoarTime+appearTime)), card.Centre())
	plate := view.Plate
	plate.Edge, plate.EdgeWidth = f.Speaker.Color, 5
	c.Box(card, plate)
	c.Art(f.Speaker.Face, card.Column(padding, face).Inset(0, 6), ui.White)
	c.Say(draw.RoleText, name, card.After(face+padding).Inset(padding/2, 0), ui.In(ui.Huge, ui.Text, ui.Centre))
	c.Restore(before)
}

func (f *Fight) drawBar(c *ui.Canvas, box draw.Rect) {
	const face = 50
	c.Box(box, view.Plate)
	box = box.Inset(10, 0)
	c.Art(f.Speaker.Face, box.Column(0, face).Inset(0, 6), ui.White)
	box = box.After(face+2).Inset(6, 0)
	c.Text(c.Words.Get(f.Speaker.Name), box.Row(1, 38), ui.In(ui.Label, ui.Text, ui.Centre))
	bar, color := box.Row(40, 16), ui.Red
	switch f.State {
	case Shielded, Reeling:
		c.Art(view.IconShield, bar.Column(0, 22).Inset(0, -4), ui.Blue)
		bar, color = bar.After(28), ui.Blue
	case Open:
		color = ui.Accent
	default:
	}
	view.DrawBar(c, bar, f.shown, ui.White)
	c.BoxPart(bar, draw.Box{Radius: bar.H / 2, Top: color.Mix(ui.White, 0.3), Bottom: color}, f.Strength())
	c.Describe(draw.Region{Role: draw.RoleText, Text: c.Words.Number(draw.Round(100 * f.Strength())), Box: bar})
	for phase := 1; phase < len(f.Phases); phase++ {
		c.Box(bar.Column(bar.W*float32(phase)/float32(len(f.Phases))-2, 4), ui.Flat(ui.Night, 0))
	}
}
