package journey

import (
	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/learn/coach"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// wantsNext reports whether an event is the big button, or Enter before the keys have chosen another.
func wantsNext(e input.Event) bool { return e.Clicked(nextTarget) || e.Pressed(input.Enter) }

// drawToday shows the daily goal.
func drawToday(c *ui.Canvas, progress *coach.Progress, box draw.Rect) {
	done, goal := progress.Today()
	text, icon, color := words.Phrase{ID: "journey.today", Count: done, Other: goal}, iconSun, ui.Accent
	if done >= goal {
		text, icon, color = words.Phrase{ID: "journey.today.done"}, ui.IconTick, ui.Green
	}
	c.Box(box, plate)
	c.Art(icon, box.Column(14, 40), color)
	rest := box.After(64).Column(0, box.W-82)
	c.Text(c.Words.Say(text), rest.Row(6, 30), ui.In(ui.Label, ui.Text, ui.Left))
	bar := rest.Row(box.H-26, 14)
	c.Box(bar, ui.Flat(ui.Raised, 7))
	c.BoxPart(bar, ui.Flat(color, 7), float32(done)/float32(max(goal, 1)))
}

// drawNext draws the one big button, with what it leads to.
func drawNext(c *ui.Canvas, label, caption string) {
	const icon = 60
	face := c.Pressable(nextTarget, label, nextBox, ui.Green).Inset(24, 4)
	if caption == "" {
		face = draw.Around(face.Centre(), min(icon+ui.Gap+c.Width(label, ui.Title)+1, face.W), face.H)
	}
	c.Art(ui.IconPlay, face.Column(0, icon), ui.Night)
	face = face.After(icon + ui.Gap)
	if caption == "" {
		c.Write(label, face, ui.In(ui.Title, ui.Night, ui.Left))
		return
	}
	c.Write(label, face.Row(4, 44), ui.In(ui.Title, ui.Night, ui.Left))
	c.Text(caption, face.Row(46, 40), ui.In(ui.Label, ui.Night, ui.Left))
}
