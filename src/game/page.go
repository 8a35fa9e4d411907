package game

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Content is the part of the stage that screens fill. Toasts have the strip below it.
var Content = draw.XYWH(48, 24, 1184, 620)

// DrawHeading draws the top of a screen, with BackButton, and returns the room below it.
func DrawHeading(c *ui.Canvas, title words.ID, icon *draw.Art) draw.Rect {
	top := Content.Row(0, 56)
	c.Button(BackButton, top.Column(0, 216))
	text := c.Words.Get(title)
	heading := draw.Around(top.Centre(), min(c.Width(text, ui.Title)+57, 720), top.H)
	c.Art(icon, heading.Column(0, 42), ui.Accent)
	c.Text(text, heading.After(56), ui.In(ui.Title, ui.Text, ui.Left))
	return Content.Row(76, Content.H-76)
}

// Page is one screen of help.
type Page struct {
	Icon  *draw.Art
	Title words.ID
	Tips  []Tip
}

// Tip is one illustrated point of a Page.
type Tip struct {
	Icon        *draw.Art
	Color       draw.Color
	Title, Text words.ID
}

// Draw fills the screen with the page.
func (p Page) Draw(c *ui.Canvas) {
	const columns = 3
	room := DrawHeading(c, p.Title, p.Icon)
	for i, tip := range p.Tips {
		card := room.Cell(i, columns, (len(p.Tips)+columns-1)/columns, ui.Gap)
		c.Box(card, ui.Card)
		card = card.Inset(20, 18)
		head := card.Row(0, 60)
		c.Box(head.Column(0, 60), ui.Flat(tip.Color, 18))
		c.Art(tip.Icon, head.Column(10, 40), ui.Night)
		c.Text(c.Words.Get(tip.Title), head.After(76), ui.In(ui.Body, tip.Color, ui.Left))
		c.Paragraph(draw.RoleText, c.Words.Get(tip.Text), card.Row(70, card.H-62), ui.In(ui.Small, ui.Text, ui.Left))
	}
}
