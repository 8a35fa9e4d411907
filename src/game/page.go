package game

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/ui"
	"compuclick/src/ui/layout"
	"compuclick/src/words"
)

// Content is the part of the stage that screens fill. Toasts have the strip below it.
var Content = draw.XYWH(48, 24, 1184, 620)

// Heading returns the top of a screen: BackButton, a title, and anything for its far end.
func Heading(title words.ID, icon *draw.Art, end layout.Node) layout.Node {
	back := layout.Wide(layout.Between(0, 216), layout.Press(BackButton, nil))
	name := layout.Row(layout.Icon(icon, ui.Accent, 42), layout.Words(title).In(ui.Title, ui.Text).OneLine())
	if end == nil {
		end = layout.Push()
	}
	return layout.Row(layout.Grow(layout.Narrow(ui.Left, back)), name, layout.Grow(layout.Narrow(ui.Right, end)))
}

// Titled returns a screen with a Heading, whose body has the rest of the room.
func Titled(title words.ID, icon *draw.Art, body layout.Node) layout.Node {
	return Headed(Heading(title, icon, nil), body)
}

// Headed is Titled with any heading.
func Headed(heading, body layout.Node) layout.Node {
	return layout.Column(layout.Tall(layout.Exactly(headingHeight), heading), layout.Fill(body)).Gap(headingGap)
}

const headingHeight, headingGap = 56, 20

// DrawHeading draws a Heading, and returns the room below it, for a screen that has no layout.
func DrawHeading(c *ui.Canvas, title words.ID, icon *draw.Art) draw.Rect {
	Heading(title, icon, nil).Draw(c, Content.Row(0, headingHeight))
	return Content.Row(headingHeight+headingGap, Content.H-headingHeight-headingGap)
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
func (p Page) Draw(c *ui.Canvas) { p.View().Draw(c, Content) }

// View returns the page as a layout.
func (p Page) View() layout.Node {
	const columns = 3
	var rows []layout.Node
	for tips := range slices.Chunk(p.Tips, columns) {
		row := layout.Grid{Columns: columns, Gap: ui.Gap}
		for _, tip := range tips {
			row.Cells = append(row.Cells, tip.view())
		}
		rows = append(rows, layout.Fill(row))
	}
	return Titled(p.Title, p.Icon, layout.Column(rows...))
}

func (t Tip) view() layout.Node {
	icon := layout.Panel(ui.Flat(t.Color, 18), 8, 8, layout.Icon(t.Icon, ui.Night, 38))
	title := layout.Row(layout.Middle(icon), layout.Grow(layout.Words(t.Title).In(ui.Body, t.Color)))
	return layout.Panel(ui.Card, 20, 14, layout.Column(title, layout.Words(t.Text)).Gap(8))
}
