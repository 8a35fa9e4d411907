package layout

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// Grid is cells of one size, in reading order, each as large as the largest needs.
type Grid struct {
	Columns int
	Gap     float32
	Cells   []Node
}

func (g Grid) rows() int { return (len(g.Cells) + g.Columns - 1) / g.Columns }

// Width implements Node.
func (g Grid) Width(c *ui.Canvas) Extent {
	return total(slices.Repeat([]Extent{largest(widthsOf(c, g.Cells))}, g.Columns), g.Gap)
}

// Height implements Node.
func (g Grid) Height(c *ui.Canvas, width float32) Extent {
	cell := largest(heightsOf(c, g.Cells, cellWidth(width, g.Columns, g.Gap)))
	return total(slices.Repeat([]Extent{cell}, g.rows()), g.Gap)
}

func cellWidth(width float32, columns int, gap float32) float32 {
	return (width - gaps(columns, gap)) / float32(columns)
}

// Draw implements Node.
func (g Grid) Draw(c *ui.Canvas, box draw.Rect) {
	for i, cell := range g.Cells {
		cell.Draw(c, box.Cell(i, g.Columns, g.rows(), g.Gap))
	}
}

// Handle implements Node.
func (g Grid) Handle(e input.Event) bool { return handleAny(g.Cells, e) }
