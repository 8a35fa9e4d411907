package app

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
)

const tagHeight = 26

var tagFont = draw.Font{Size: 18, Bold: true}

// drawNameTag shows whose game it is, in the corner.
func drawNameTag(c *ui.Canvas, name string) {
	box := tagFor(c, name)
	box.X = draw.Stage.W - box.W - 4
	c.Text(name, drawTag(c, box, ui.IconPlayer, ui.Muted), ui.In(tagFont, ui.Muted, ui.Left))
}

const waitingText = "app.work.waits"

var waitingIcon layout.Node = layout.Named(layout.Words(waitingText), layout.Icon(ui.IconUp, ui.Night, 18))

// drawWaitingMark is in the other corner. Over a playfield it is only its icon, so as to hide no readout.
func drawWaitingMark(c *ui.Canvas, isBrief bool) {
	if isBrief {
		box := draw.XYWH(2, 2, tagHeight, tagHeight)
		c.Box(box, ui.Flat(ui.Accent, tagHeight/2))
		waitingIcon.Draw(c, box.Inset(4, 4))
		return
	}
	text := c.Words.Get(waitingText)
	box := tagFor(c, text).Move(4, 0)
	c.Text(text, drawTag(c, box, ui.IconUp, ui.Accent), ui.In(tagFont, ui.Accent, ui.Left))
}

func tagFor(c *ui.Canvas, text string) draw.Rect {
	const widest = 300
	return draw.XYWH(0, 0, min(c.Width(text, tagFont)+42, widest), tagHeight)
}

// drawTag returns the room that is left for its text.
func drawTag(c *ui.Canvas, box draw.Rect, icon *draw.Art, color draw.Color) draw.Rect {
	c.Box(box, ui.Flat(ui.Panel, tagHeight/2))
	c.Art(icon, box.Column(9, 16), color)
	return box.Column(30, box.W-38)
}
