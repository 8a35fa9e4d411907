// Package layout places a screen's parts by measuring them, so that no menu has coordinates.
//
// A screen describes itself as a tree of nodes, made afresh from its state whenever it is drawn or
// given an event. Each node says how much room it needs and how much it would like; its parent
// shares out what there is.
package layout

import (
	"compuclick/src/draw"
	"compuclick/src/input"
	"compuclick/src/ui"
)

// Node is one part of a screen.
type Node interface {
	// Width and Height measure the node. The height depends on the width that it is given.
	Width(c *ui.Canvas) Extent
	Height(c *ui.Canvas, width float32) Extent
	// Draw paints the node in a box.
	Draw(c *ui.Canvas, box draw.Rect)
	// Handle acts on an event that is meant for the node, and reports whether it was.
	Handle(e input.Event) bool
}

// Extent is the room that a node takes along one axis.
type Extent struct {
	// Least is what it needs to show everything, and Best what it would like.
	Least, Best float32
	// Grow, above 0, is its claim on room to spare. Nodes with equal claims end up equal, if they can.
	Grow float32
}

// Exactly returns an extent of one size.
func Exactly(size float32) Extent { return Extent{Least: size, Best: size} }

// Between returns an extent that gives way when room is short.
func Between(least, best float32) Extent { return Extent{Least: least, Best: best} }

// plus returns the extent with a fixed amount added.
func (e Extent) plus(amount float32) Extent {
	return Extent{e.Least + amount, e.Best + amount, e.Grow}
}

// within returns the size that the extent takes by itself in some room.
func (e Extent) within(room float32) float32 {
	if e.Grow > 0 {
		return room
	}
	return min(e.Best, room)
}

// total returns the extent of things in a line with gaps between.
func total(extents []Extent, gap float32) (sum Extent) {
	for _, e := range extents {
		sum = Extent{sum.Least + e.Least, sum.Best + e.Best, max(sum.Grow, e.Grow)}
	}
	return sum.plus(gaps(len(extents), gap))
}

// largest returns the extent of things side by side across a line.
func largest(extents []Extent) (most Extent) {
	for _, e := range extents {
		most = Extent{max(most.Least, e.Least), max(most.Best, e.Best), max(most.Grow, e.Grow)}
	}
	return most
}

func gaps(count int, gap float32) float32 { return gap * float32(max(count-1, 0)) }

// share divides room among extents. Short of their best, each gives up the same share of what it
// can spare. Short of their least, they are squeezed, and it reports false.
func share(extents []Extent, room float32) (sizes []float32, enough bool) {
	const rounding = 0.5
	sum := total(extents, 0)
	if room >= sum.Best {
		return shareSpare(extents, room), true
	}
	sizes = make([]float32, len(extents))
	for i, e := range extents {
		if room <= sum.Least {
			sizes[i] = e.Least * max(room, 0) / max(sum.Least, rounding)
		} else {
			sizes[i] = e.Least + (e.Best-e.Least)*(room-sum.Least)/(sum.Best-sum.Least)
		}
	}
	return sizes, room+rounding >= sum.Least
}

// shareSpare sizes the extents that grow in proportion to their claims, but none below its best.
func shareSpare(extents []Extent, room float32) []float32 {
	sizes := make([]float32, len(extents))
	settled := make([]bool, len(extents))
	for changed := true; changed; {
		changed = false
		left, claims := room, float32(0)
		for i, e := range extents {
			if settled[i] {
				left -= sizes[i]
			} else {
				claims += e.Grow
			}
		}
		for i, e := range extents {
			if settled[i] {
				continue
			}
			if e.Grow > 0 {
				sizes[i] = left * e.Grow / claims
			}
			if e.Grow == 0 || sizes[i] < e.Best {
				sizes[i], settled[i], changed = e.Best, true, true
			}
		}
	}
	return sizes
}

// shareOut is share, with a shortage noted on the canvas for the tests to find.
func shareOut(c *ui.Canvas, extents []Extent, room float32) []float32 {
	sizes, enough := share(extents, room)
	c.Overflowed = c.Overflowed || !enough
	return sizes
}

func widthsOf(c *ui.Canvas, nodes []Node) []Extent {
	widths := make([]Extent, len(nodes))
	for i, node := range nodes {
		widths[i] = node.Width(c)
	}
	return widths
}

func heightsOf(c *ui.Canvas, nodes []Node, width float32) []Extent {
	heights := make([]Extent, len(nodes))
	for i, node := range nodes {
		heights[i] = node.Height(c, width)
	}
	return heights
}

func handleAny(nodes []Node, e input.Event) bool {
	for _, node := range nodes {
		if node.Handle(e) {
			return true
		}
	}
	return false
}

// inert gives Handle to a node that takes no input.
type inert struct{}

func (inert) Handle(input.Event) bool { return false }
