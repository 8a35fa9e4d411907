package view

import (
	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/ui"
	"compuclick/src/wardrobe"
	"compuclick/src/words"
)

var (
	findsCard    = vitalsCard.Row(vitalsCard.H+6, 40)
	openPartCard = missionCard.Row(missionCard.H+6, 40)

	diskOutline = draw.Line(3, 3, 18, 3, 21, 6, 21, 21, 3, 21)
	iconDisk    = ui.Icon(diskOutline.Blob(2, ui.Accent), draw.Rounded(7, 2.5, 9.5, 6.5, 1).Fill(ui.Raised),
		draw.Rounded(13, 3.5, 2, 4.5, 0.5).Fill(ui.Text), draw.Rounded(6, 12, 12, 8.5, 1).Fill(ui.White))
	iconNoDisk = ui.Icon(diskOutline.Closed().Stroke(1.6, draw.Ink))
	iconUndone = ui.Icon(draw.Circle(12, 12, 10).Stroke(2.4, draw.Ink))
	iconDone   = ui.Icon(draw.Circle(12, 12, 11.5).Fill(draw.Ink), draw.Line(6.5, 12.5, 10.5, 16.5, 17.5, 8).Stroke(3, ui.Night))
)

// drawFinds shows the bits, and a slot for each secret. The lock's badge takes its place.
func (v *View) drawFinds(c *ui.Canvas, between float32) {
	const popTime, slot, mostSlots = game.Second / 4, 34, 4
	if v.Hero.Locked {
		return
	}
	c.Box(findsCard, Plate)
	inside := findsCard.Inset(14, 6)
	before := c.Zoom(1.35-0.35*ui.EaseOut(v.sinceBit.Progress(between, popTime)), inside.Column(0, 64).Centre())
	c.Art(wardrobe.Coin, inside.Column(0, 26), ui.White)
	c.Say(draw.RoleScore, c.Words.Count("hud.bits", v.Bits), inside.Column(34, 86), ui.In(ui.Label, ui.Accent, ui.Left))
	c.Restore(before)
	slots := min(v.allSecrets, mostSlots)
	row := inside.After(inside.W - slot*float32(slots) + 6)
	for i := range slots {
		box, art := row.Column(slot*float32(i), 28), iconNoDisk
		if i < v.Secrets {
			art = iconDisk
		}
		if i == v.Secrets-1 {
			c.Zoom(2-ui.Overshoot(v.sinceSecret.Progress(between, 2*popTime)), box.Centre())
		}
		c.Art(art, box, ui.Muted)
		c.Restore(before)
	}
	if slots > 0 {
		c.Describe(draw.Region{Role: draw.RoleText, Text: c.Words.Say(words.Phrase{ID: "hud.secrets", Count: v.Secrets, Other: v.allSecrets}), Box: row})
	}
}

// drawOpenPart ticks off the tasks that open the way on.
func (v *View) drawOpenPart(c *ui.Canvas) {
	const mostWidth = 130
	tasks := v.openPart()
	if tasks == nil {
		return
	}
	c.Box(openPartCard, Plate)
	inside := openPartCard.Inset(14, 6)
	slot := min(32, mostWidth/float32(len(tasks)))
	row, done := inside.After(inside.W-slot*float32(len(tasks))+4), 0
	for i, task := range tasks {
		art, color := iconUndone, ui.Muted
		if v.Areas[task.Index].IsDone {
			art, color = iconDone, ui.Green
			done++
		} else if task == v.Here.Area {
			color = ui.Accent
		}
		c.Art(art, row.Column(slot*float32(i), slot-5), color)
	}
	text := c.Words.Say(words.Phrase{ID: "hud.tasks", Count: done, Other: len(tasks)})
	c.Text(text, inside.Column(0, inside.W-row.W-6), ui.In(ui.Label, ui.Text, ui.Left))
}
