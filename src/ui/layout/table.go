package layout

import (
	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// Table is rows whose cells line up, with each column as wide as its widest cell.
type Table struct {
	Rows []TableRow
	// ColumnGap and RowGap part the cells, and Padding is inside each row's Style.
	ColumnGap, RowGap float32
	Padding           draw.Vec
	// RowHeight is the room that a row has when its cells need less.
	RowHeight Extent
}

// TableRow is one cell for each column, on a panel if it has a Style.
type TableRow struct {
	Cells []Node
	Style draw.Box
}

// FormRow is a control and what it is for.
type FormRow struct {
	Icon    *draw.Art
	Label   Text
	Control Node
}

// Form returns controls on cards, lined up beside their labels.
func Form(rows ...FormRow) Table {
	form := Table{ColumnGap: 2 * ui.Gap, RowGap: 8, Padding: draw.Vec{X: 20, Y: 9}, RowHeight: Between(0, 72)}
	for _, row := range rows {
		cells := []Node{row.Label.In(ui.Body, ui.Text), Grow(row.Control)}
		if row.Icon != nil {
			cells[0] = Row(Icon(row.Icon, ui.Blue, 36), cells[0])
		}
		form.Rows = append(form.Rows, TableRow{Cells: cells, Style: ui.Card})
	}
	return form
}

func (t Table) columns(c *ui.Canvas) []Extent {
	var columns []Extent
	for _, row := range t.Rows {
		for i, width := range widthsOf(c, row.Cells) {
			if i == len(columns) {
				columns = append(columns, Extent{})
			}
			columns[i] = largest([]Extent{columns[i], width})
		}
	}
	return columns
}

// besideCells returns the width that no cell has.
func (t Table) besideCells(columns []Extent) float32 {
	return 2*t.Padding.X + gaps(len(columns), t.ColumnGap)
}

func (t Table) rowHeights(c *ui.Canvas, widths []float32) []Extent {
	heights := make([]Extent, len(t.Rows))
	for i, row := range t.Rows {
		needed := rowHeight(c, row.Cells, widths).plus(2 * t.Padding.Y)
		heights[i] = largest([]Extent{needed, t.RowHeight})
	}
	return heights
}

// Width implements Node.
func (t Table) Width(c *ui.Canvas) Extent {
	columns := t.columns(c)
	return total(columns, 0).plus(t.besideCells(columns))
}

// Height implements Node.
func (t Table) Height(c *ui.Canvas, width float32) Extent {
	columns := t.columns(c)
	widths, _ := share(columns, width-t.besideCells(columns))
	return total(t.rowHeights(c, widths), t.RowGap)
}

// Draw implements Node.
func (t Table) Draw(c *ui.Canvas, box draw.Rect) {
	columns := t.columns(c)
	widths := shareOut(c, columns, box.W-t.besideCells(columns))
	var top float32
	for i, height := range shareOut(c, t.rowHeights(c, widths), box.H-gaps(len(t.Rows), t.RowGap)) {
		row, line := t.Rows[i], box.Row(top, height)
		if row.Style != (draw.Box{}) {
			c.Box(line, row.Style)
		}
		drawRow(c, row.Cells, widths, line.Inset(t.Padding.X, t.Padding.Y), t.ColumnGap)
		top += height + t.RowGap
	}
}

// Handle implements Node.
func (t Table) Handle(e input.Event) bool {
	for _, row := range t.Rows {
		if handleAny(row.Cells, e) {
			return true
		}
	}
	return false
}
