package ui

import (
	"compuclick/src/draw"
	"compuclick/src/input"
)

// Action is a button, its place, and what it does.
type Action struct {
	Button
	Box draw.Rect
	Do  func()
}

// Actions is a screen's buttons, listed once for both drawing and handling. It is for a screen that
// has coordinates; a menu uses package layout.
type Actions []Action

// Add lists a button. One with no target gets one from its words and its place in the list.
func (as *Actions) Add(b Button, box draw.Rect, do func()) {
	if b.Target == (draw.Target{}) {
		b.Target = draw.Target{Name: "action " + string(b.Label) + b.Text, Index: len(*as)}
	}
	*as = append(*as, Action{b, box, do})
}

// Handle does what was clicked, and reports whether anything was.
func (as Actions) Handle(e input.Event) bool {
	for _, action := range as {
		if e.Clicked(action.Target) {
			action.Do()
			return true
		}
	}
	return false
}

// Draw paints the buttons.
func (as Actions) Draw(c *Canvas) {
	for _, action := range as {
		c.Button(action.Button, action.Box)
	}
}

// Pager shows a long list a page at a time.
//
// Deprecated: layout.List scrolls, and measures its rows.
type Pager struct{ Page int }

// Lay calls cell for each index on the page, and adds the buttons that turn it, in a strip below the grid.
func (p *Pager) Lay(as *Actions, count int, grid draw.Rect, columns, rows int, cell func(index int, box draw.Rect)) {
	const gap, strip = 10, 54
	if count > columns*rows {
		grid.H -= strip
	}
	each := columns * rows
	pages := max((count+each-1)/each, 1)
	page := min(p.Page, pages-1)
	for i := page * each; i < min(count, (page+1)*each); i++ {
		cell(i, grid.Cell(i%each, columns, rows, gap))
	}
	if turn := draw.Around(grid.Row(grid.H+gap, strip-gap).Centre(), 420, strip-gap); pages > 1 {
		as.Add(Button{Target: draw.Target{Name: "earlier"}, Label: "app.page.back", Icon: IconBack}, turn.Cell(0, 2, 1, gap), func() { p.Page = (page + pages - 1) % pages })
		as.Add(Button{Target: draw.Target{Name: "later"}, Label: "app.page.on", Icon: IconPlay}, turn.Cell(1, 2, 1, gap), func() { p.Page = (page + 1) % pages })
	}
}
