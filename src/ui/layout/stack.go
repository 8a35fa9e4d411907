package layout

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// Stack is nodes in a row or a column. Each has the stack's whole size the other way.
type Stack struct {
	nodes    []Node
	gap      float32
	sideways bool
}

// Row returns nodes from left to right. Those that are nil are left out.
func Row(nodes ...Node) Stack { return Stack{nodes: present(nodes), gap: ui.Gap, sideways: true} }

// Column returns nodes from top to bottom. Those that are nil are left out.
func Column(nodes ...Node) Stack { return Stack{nodes: present(nodes), gap: ui.Gap} }

// If returns the node, or nil for a Stack to leave out.
func If(condition bool, node Node) Node {
	if condition {
		return node
	}
	return nil
}

func present(nodes []Node) []Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(node Node) bool { return node == nil })
}

// Gap returns the stack with another space between its nodes.
func (s Stack) Gap(gap float32) Stack {
	s.gap = gap
	return s
}

// Width implements Node.
func (s Stack) Width(c *ui.Canvas) Extent {
	if s.sideways {
		return total(widthsOf(c, s.nodes), s.gap)
	}
	return largest(widthsOf(c, s.nodes))
}

// Height implements Node.
func (s Stack) Height(c *ui.Canvas, width float32) Extent {
	if !s.sideways {
		return total(heightsOf(c, s.nodes, width), s.gap)
	}
	widths, _ := share(widthsOf(c, s.nodes), width-gaps(len(s.nodes), s.gap))
	return rowHeight(c, s.nodes, widths)
}

func rowHeight(c *ui.Canvas, nodes []Node, widths []float32) Extent {
	heights := make([]Extent, len(nodes))
	for i, node := range nodes {
		heights[i] = node.Height(c, widths[i])
	}
	return largest(heights)
}

// Draw implements Node.
func (s Stack) Draw(c *ui.Canvas, box draw.Rect) {
	between := gaps(len(s.nodes), s.gap)
	if s.sideways {
		drawRow(c, s.nodes, shareOut(c, widthsOf(c, s.nodes), box.W-between), box, s.gap)
		return
	}
	var top float32
	for i, height := range shareOut(c, heightsOf(c, s.nodes, box.W), box.H-between) {
		s.nodes[i].Draw(c, box.Row(top, height))
		top += height + s.gap
	}
}

func drawRow(c *ui.Canvas, nodes []Node, widths []float32, box draw.Rect, gap float32) {
	var left float32
	for i, node := range nodes {
		node.Draw(c, box.Column(left, widths[i]))
		left += widths[i] + gap
	}
}

// Handle implements Node.
func (s Stack) Handle(e input.Event) bool { return handleAny(s.nodes, e) }
