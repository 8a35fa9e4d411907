package layout

import (
	"compuclick/src/draw"
	"compuclick/src/ui"
)

// resized is a node whose measurements are changed.
type resized struct {
	Node
	width, height func(Extent) Extent
}

func (r resized) Width(c *ui.Canvas) Extent { return r.width(r.Node.Width(c)) }

func (r resized) Height(c *ui.Canvas, width float32) Extent { return r.height(r.Node.Height(c, width)) }

func unchanged(e Extent) Extent { return e }

func growing(e Extent) Extent { return Extent{e.Least, e.Best, 1} }

// asking returns a change to the wanted extent that never leaves a node less than it needs.
func asking(wanted Extent) func(Extent) Extent {
	return func(own Extent) Extent {
		return Extent{max(own.Least, wanted.Least), max(own.Least, wanted.Best), wanted.Grow}
	}
}

// Grow has a node take spare width.
func Grow(node Node) Node { return resized{node, growing, unchanged} }

// Fill has a node take spare width and height.
func Fill(node Node) Node { return resized{node, growing, growing} }

// Wide has a node ask for another width, unless it needs more.
func Wide(width Extent, node Node) Node { return resized{node, asking(width), unchanged} }

// Tall has a node ask for another height, unless it needs more.
func Tall(height Extent, node Node) Node { return resized{node, unchanged, asking(height)} }

// Share has a node take a share of a row by its weight alone, however long its text is.
func Share(weight float32, node Node) Node { return Wide(Extent{Grow: weight}, node) }

// placed is a node that keeps its own size in a larger box.
type placed struct {
	Node
	// spare is the share of the spare room that goes to its left, and above it.
	spare      draw.Vec
	fullHeight bool
	fullWidth  bool
}

// Centre keeps a node at its own size, in the middle of its box.
func Centre(node Node) Node { return placed{Node: node, spare: draw.Vec{X: 0.5, Y: 0.5}} }

// Middle keeps a node at its own height, half way down its box.
func Middle(node Node) Node { return placed{Node: node, spare: draw.Vec{Y: 0.5}, fullWidth: true} }

// Narrow keeps a node at its own width, aligned in its box.
func Narrow(align ui.Align, node Node) Node {
	return placed{Node: node, spare: draw.Vec{X: float32(align)}, fullHeight: true}
}

func (p placed) widthIn(c *ui.Canvas, room float32) float32 {
	if p.fullWidth {
		return room
	}
	return p.Node.Width(c).within(room)
}

func (p placed) Height(c *ui.Canvas, width float32) Extent {
	return p.Node.Height(c, p.widthIn(c, width))
}

func (p placed) Draw(c *ui.Canvas, box draw.Rect) {
	own := box
	own.W = p.widthIn(c, box.W)
	if !p.fullHeight {
		own.H = p.Node.Height(c, own.W).within(box.H)
	}
	p.Node.Draw(c, own.Move((box.W-own.W)*p.spare.X, (box.H-own.H)*p.spare.Y))
}

// panel is a node with room round it, on a box if it has a style.
type panel struct {
	Node
	style   draw.Box
	padding draw.Vec
}

// Panel puts a node on a box, with room at its sides and above and below.
func Panel(style draw.Box, sides, ends float32, node Node) Node {
	return panel{node, style, draw.Vec{X: sides, Y: ends}}
}

// Card puts a node on the usual panel.
func Card(node Node) Node { return Panel(ui.Card, 24, 16, node) }

// Pad leaves room at a node's sides, and above and below it.
func Pad(sides, ends float32, node Node) Node { return Panel(draw.Box{}, sides, ends, node) }

func (p panel) Width(c *ui.Canvas) Extent { return p.Node.Width(c).plus(2 * p.padding.X) }

func (p panel) Height(c *ui.Canvas, width float32) Extent {
	return p.Node.Height(c, width-2*p.padding.X).plus(2 * p.padding.Y)
}

func (p panel) Draw(c *ui.Canvas, box draw.Rect) {
	if p.style != (draw.Box{}) {
		c.Box(box, p.style)
	}
	p.Node.Draw(c, box.Inset(p.padding.X, p.padding.Y))
}

// named is a picture that stands for some words.
type named struct {
	Node
	name Text
}

// Named has the screen file list a picture as the words that it stands for.
func Named(name Text, node Node) Node { return named{node, name} }

func (n named) Draw(c *ui.Canvas, box draw.Rect) {
	n.Node.Draw(c, box)
	c.Describe(draw.Region{Role: n.name.role, Text: n.name.source(c), Box: box})
}
