package scenery

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// detail says from how far something is seen.
type detail uint8

const (
	near detail = 1 << iota
	far
	always = near | far
)

// stroke is a polygon of paint.
type stroke struct {
	shape         polygon
	first, second draw.Color
	layer         int
	glows         bool
	seen          detail
}

// painting is all the paint of one floor.
type painting struct {
	*deck
	look stage.Surface
	rng  *rand.Rand
	// mouths are where its ways leave it.
	mouths  []point
	strokes []stroke
	// sprigs are where tufts and flowers grow.
	sprigs []point
	store  *cutter
	// ownFrom is the first stroke of the surface's own Paint.
	ownFrom int
}

// canvas paints on one layer of a painting. It is a stage.Canvas.
type canvas struct {
	*painting
	layer int
	glows bool
	seen  detail
	// stacks puts each stroke just above those that it covers.
	stacks bool
}

func (c canvas) Size() (width, length float32) { return c.Width, c.Length }
func (c canvas) IsRound() bool                 { return c.deck.IsRound }
func (c canvas) Rand() *rand.Rand              { return c.rng }
func (c canvas) Glow() stage.Canvas            { return c.glowing() }

func (c canvas) glowing() canvas {
	c.glows = true
	return c
}

// above returns the canvas one layer up.
func (c canvas) above() canvas {
	c.layer++
	return c
}

func (c canvas) seenFrom(seen detail) canvas {
	c.seen = seen
	return c
}

func (c canvas) between(low, high float32) float32 { return between(c.rng, low, high) }

// blend paints a polygon that shades between two colours by its corners' tones.
func (c canvas) blend(first, second draw.Color, corners ...corner) {
	if len(corners) < 3 {
		return
	}
	s := stroke{c.store.copyOf(corners), first, second, c.layer, c.glows, c.seen}
	if c.stacks {
		s.layer = max(s.layer, c.layerOver(s.shape))
	}
	c.strokes = append(c.strokes, s)
}

// layerOver returns the lowest layer that is above the surface's own strokes under a polygon.
func (c canvas) layerOver(shape polygon) (layer int) {
	var cut cutter
	span, fences := shape.extent(), shape.fences()
	for _, under := range c.strokes[c.ownFrom:] {
		if under.layer >= layer && span.meets(under.shape.extent()) && cut.inside(under.shape, fences...) != nil {
			layer = under.layer + 1
		}
	}
	return layer
}

func (c canvas) Fill(color draw.Color, corners ...point) {
	shape := make([]corner, 0, 16)
	for _, at := range corners {
		shape = append(shape, toned(at, 0))
	}
	c.blend(color, color, shape...)
}

// quad paints a face whose first two corners have the first colour.
func (c canvas) quad(first, second draw.Color, q [4]point) {
	c.blend(first, second, toned(q[0], 0), toned(q[1], 0), toned(q[2], 1), toned(q[3], 1))
}

// box returns the corners of a rectangle, the near two first.
func box(left, from, right, to float32) [4]point {
	return [4]point{{right, from}, {left, from}, {left, to}, {right, to}}
}

func (c canvas) Rect(color draw.Color, middle point, width, length float32) {
	c.quad(color, color, box(middle[0]-width/2, middle[1]-length/2, middle[0]+width/2, middle[1]+length/2))
}

func (c canvas) Line(color draw.Color, width float32, through ...point) {
	c.ribbon(color, color, through, func(float32) float32 { return width })
}

// ribbon paints a line that shades from end to end. Its width is given for each share of the way.
func (c canvas) ribbon(first, second draw.Color, through []point, width func(share float32) float32) {
	var left, right corner
	last := len(through) - 1
	for i, at := range through {
		before, after := unit(at.Sub(through[max(i-1, 0)])), unit(through[min(i+1, last)].Sub(at))
		way := unit(before.Add(after))
		share := fraction(i, max(last, 1))
		mitre := max(way.Dot(before), way.Dot(after), 0.5)
		aside := point{way[1], -way[0]}.Mul(width(share) / 2 / mitre)
		nextLeft, nextRight := toned(at.Sub(aside), share), toned(at.Add(aside), share)
		if i > 0 {
			c.blend(first, second, left, nextLeft, nextRight, right)
		}
		left, right = nextLeft, nextRight
	}
}

func unit(p point) point { return p.Mul(1 / max(p.Len(), 1e-6)) }

func (c canvas) Ring(color draw.Color, middle point, inner, outer float32) {
	c.band(color, color, middle, inner, outer)
}

// band paints a ring that shades from the inside out.
func (c canvas) band(inside, outside draw.Color, middle point, inner, outer float32) {
	sides := min(max(int(13*space.Sqrt(outer)), 6), 40)
	if inner <= 0 && inside == outside {
		c.regular(inside, middle, outer, sides, 0)
		return
	}
	c.sidedBand(inside, outside, middle, inner, outer, sides)
}

func (c canvas) sidedBand(inside, outside draw.Color, middle point, inner, outer float32, sides int) {
	from := point{0, 1}
	for i := range sides {
		to := polar(1, fullTurn*fraction(i+1, sides))
		c.quad(inside, outside, [4]point{middle.Add(to.Mul(inner)), middle.Add(from.Mul(inner)), middle.Add(from.Mul(outer)), middle.Add(to.Mul(outer))})
		from = to
	}
}

// regular paints a regular polygon with a corner at a heading.
func (c canvas) regular(color draw.Color, middle point, radius float32, sides int, yaw space.Angle) {
	shape := make([]corner, 0, 40)
	for i := range sides {
		shape = append(shape, toned(middle.Add(polar(radius, yaw+fullTurn*fraction(i, sides))), 0))
	}
	c.blend(color, color, shape...)
}

// frame paints the outline of a rectangle.
func (c canvas) frame(color draw.Color, middle point, width, length, line float32) {
	mesh.Pair(func(side float32) {
		c.Rect(color, middle.Add(point{side * (width - line) / 2, 0}), line, length)
		c.Rect(color, middle.Add(point{0, side * (length - line) / 2}), width-2*line, line)
	})
}

func (c canvas) Text(color draw.Color, middle point, height float32, text string) {
	c.turnedText(color, middle, height, 0, text)
}

func (c canvas) turnedText(color draw.Color, middle point, height float32, yaw space.Angle, text string) {
	const quadVertices = 6
	up, right := polar(1, yaw), polar(1, yaw+space.QuarterTurn)
	letters := mesh.Build(func(p mesh.Pen) { p.Text(text, height, 0, color) }).Vertices
	for ; len(letters) >= quadVertices; letters = letters[quadVertices:] {
		var q [4]point
		for i, index := range [...]int{0, 1, 2, 5} {
			q[i] = middle.Add(right.Mul(letters[index].At[0])).Add(up.Mul(letters[index].At[1]))
		}
		c.quad(color, color, q)
	}
}

// strew calls each with points that are spread evenly, about a distance apart, clear of the rim and the medallion.
func (c canvas) strew(apart, margin float32, each func(at point)) {
	width, length := c.Width-2*margin, c.Length-2*margin
	if width <= 0 || length <= 0 {
		return
	}
	columns, rows := parts(width, apart), parts(length, apart)
	for i := range columns * rows {
		across := (float32(i%columns)+c.between(0.2, 0.8))/float32(columns) - 0.5
		along := (float32(i/columns)+c.between(0.2, 0.8))/float32(rows) - 0.5
		at := point{across * width, along * length}
		if !c.IsRound() || at.Len() < width/2 && at.Len() > c.hub()+margin/2 {
			each(at)
		}
	}
}

// hub returns the radius of a round floor's medallion.
func (c canvas) hub() float32 { return min(0.5+c.Width/9, 3.4, 0.3*c.Width) }
