package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// patterns paints each kind, on the lowest layers of a canvas that is seen from near.
var patterns = [...]func(canvas){
	stage.Tiles: tiles, stage.Planks: planks, stage.Flagstones: flagstones, stage.Cobbles: cobbles,
	stage.Grass: grass, stage.Sand: sand, stage.RicePaper: ricePaper, stage.Page: page, stage.BookCover: bookCovers,
	stage.GraphPaper: graphPaper, stage.Road: road, stage.Circuit: circuit, stage.Basalt: basalt, stage.Plain: plain,
}

// wash covers the whole floor, with corners wherever its shading and the fog need them.
func (c canvas) wash(color draw.Color) {
	const longest = 7
	half := c.Width / 2
	inner := max(half-edgeShadeWidth, half/2)
	if c.IsRound() {
		c.sidedBand(color, color, point{}, 0, inner, c.sides/2)
		c.sidedBand(color, color, point{}, inner, half*1.1, c.sides/2)
		return
	}
	lanes := []float32{-half, -inner, inner, half}
	if c.seen == far || c.isTwisted() {
		lanes = []float32{-half, half}
	}
	rows := parts(c.Length, longest)
	if len(c.slices) > 1 {
		rows = 1
	}
	for row := range rows {
		for i := range len(lanes) - 1 {
			c.quad(color, color, box(lanes[i], (fraction(row, rows)-0.5)*c.Length, lanes[i+1], (fraction(row+1, rows)-0.5)*c.Length))
		}
	}
}

// ground washes the floor in one colour from near and another from far, and returns the layer above.
func (c canvas) ground(fromNear, fromFar draw.Color) canvas {
	c.wash(fromNear)
	c.seenFrom(far).wash(fromFar)
	return c.above()
}

// grouted is ground for a pattern of cells with joints between them.
func (c canvas) grouted(depth float32) canvas {
	mean := c.look.Top.Mix(c.look.Other, 0.5)
	return c.ground(darker(mean, depth), darker(mean, depth/6))
}

// shade returns a random colour from Top to Other.
func (c canvas) shade() draw.Color {
	return varied(c.look.Top.Mix(c.look.Other, c.rng.Float32()), c.rng, 0.04)
}

// grain returns what to enlarge cells by, so that a wide floor costs less for its size.
func (c canvas) grain() float32 { return clamp(min(c.Width, c.Length)/18, 1, 1.7) }

// cell is a piece of paving.
type cell struct {
	corners     [4]point
	row, column int
}

// course is how cells are laid, in metres. stagger is the share by which their joints may stray.
type course struct{ width, depth, joint, stagger float32 }

// lay calls each with cells in rows across the floor or, on a round one, in rings about its medallion.
func (c canvas) lay(how course, each func(cell)) {
	if c.IsRound() {
		c.layRings(how, c.hub(), c.Width/2, each)
		return
	}
	rows, columns := parts(c.Length, how.depth), parts(c.Width, how.width)
	if c.isTwisted() && how.depth < bendPiece { // rows that match the slices are not cut by them
		rows = len(c.slices) * parts(c.Length/float32(len(c.slices)), how.depth)
	}
	gap := how.joint / 2
	for row := range rows {
		from, to := (fraction(row, rows)-0.5)*c.Length, (fraction(row+1, rows)-0.5)*c.Length
		left := -c.Width / 2
		for column := 0; left < c.Width/2; column++ {
			joint := float32(column + 1)
			if how.stagger > 0 {
				joint += how.stagger*c.between(-0.5, 0.5) - float32(row%2)/2
			}
			right := (joint/float32(columns) - 0.5) * c.Width
			if right > c.Width/2-how.width/4 {
				right = c.Width / 2
			}
			each(cell{box(left+gap, from+gap, right-gap, to-gap), row, column})
			left = right
		}
	}
}

func (c canvas) layRings(how course, inner, outer float32, each func(cell)) {
	rings := parts(outer-inner, how.depth)
	count, gap := 12, how.joint/2
	for ring := range rings {
		from, to := lerp(inner, outer, fraction(ring, rings)), lerp(inner, outer, fraction(ring+1, rings))
		girth := fullTurn * (from + to) / 2
		var start float32
		switch {
		case how.stagger > 0:
			count, start = max(parts(girth, how.width), 10), c.between(0, 1)
		case girth/float32(count) > 1.45*how.width:
			count *= 2
		}
		for i := range count {
			a, b := start+fullTurn*fraction(i, count), start+fullTurn*fraction(i+1, count)
			in, out := from+gap, to-gap
			each(cell{[4]point{polar(in, b-gap/in), polar(in, a+gap/in), polar(out, a+gap/out), polar(out, b-gap/out)}, ring, i})
		}
	}
}

// within returns a point of a cell, by its shares of the way across and along.
func (q cell) within(across, along float32) point {
	c := q.corners
	from, to := c[1].Add(c[0].Sub(c[1]).Mul(across)), c[2].Add(c[3].Sub(c[2]).Mul(across))
	return from.Add(to.Sub(from).Mul(along))
}

// part returns the piece of a cell between some shares of the way across and along.
func (q cell) part(left, from, right, to float32) [4]point {
	return [4]point{q.within(right, from), q.within(left, from), q.within(left, to), q.within(right, to)}
}

// slab paints a cell that catches the light at one corner.
func (c canvas) slab(color draw.Color, q [4]point) {
	c.blend(darker(color, 0.035), lighter(color, 0.16), toned(q[0], 0), toned(q[1], 0.4), toned(q[2], 1), toned(q[3], 0.4))
}

// medallion marks the middle of a round floor with a star of some points, three layers deep.
func (c canvas) medallion(field draw.Color, points int) {
	if !c.IsRound() {
		return
	}
	radius := c.hub()
	c = c.seenFrom(always)
	c.regular(c.look.Trim, point{}, radius+0.05, 20, 0)
	c.above().regular(field, point{}, 0.87*radius, 20, 0)
	c = c.above().above().seenFrom(near)
	step := fullTurn / float32(points)
	for i := range points {
		yaw := step * float32(i)
		tip := polar(radius*[...]float32{0.82, 0.6}[i%2], yaw)
		c.Fill(c.look.Accent, point{}, polar(0.3*radius, yaw-step/2), tip)
		c.Fill(darker(c.look.Accent, 0.16), point{}, tip, polar(0.3*radius, yaw+step/2))
	}
}

func plain(c canvas) { c.ground(c.look.Top, c.look.Top) }

func tiles(c canvas) {
	c = c.grouted(0.13)
	size := 1.5 * c.grain()
	c.lay(course{size, size, 0.08, 0}, func(q cell) {
		color := varied([...]draw.Color{c.look.Top, c.look.Other}[(q.row+q.column)%2], c.rng, 0.02)
		c.slab(color, q.corners)
		if q.row%3 == 1 && q.column%3 == 0 {
			c.above().Fill(color.Mix(c.look.Accent, 0.65), q.within(0.5, 0.22), q.within(0.22, 0.5), q.within(0.5, 0.78), q.within(0.78, 0.5))
		}
	})
	c.above().medallion(c.look.Top, 8)
}

func planks(c canvas) {
	c = c.grouted(0.3)
	board := func(q cell) {
		color := c.shade()
		c.blend(darker(color, 0.04), lighter(color, 0.14), toned(q.corners[0], 0), toned(q.corners[1], 0.7), toned(q.corners[2], 1), toned(q.corners[3], 0.3))
		if c.rng.IntN(2) == 0 {
			from, at := c.between(0.05, 0.5), c.between(0.25, 0.7)
			c.above().Fill(darker(color, 0.11), q.within(from, at), q.within(from+0.2, at+0.14), q.within(from+0.45, at))
		}
	}
	if !c.IsRound() {
		c.lay(course{3.6, 0.62, 0.06, 0.5}, board)
		return
	}
	// Boards run between spokes, as in a spider's web.
	spokes := 8 + 4*int(c.Width/14)
	reach := c.Width / 2 / polar(1, fullTurn/float32(2*spokes))[1]
	rings := parts(reach-0.8*c.hub(), 0.62*c.grain())
	for i := range spokes {
		a, b := polar(1, fullTurn*fraction(i, spokes)), polar(1, fullTurn*fraction(i+1, spokes))
		for ring := range rings {
			in, out := lerp(0.8*c.hub(), reach, fraction(ring, rings))+0.03, lerp(0.8*c.hub(), reach, fraction(ring+1, rings))-0.03
			board(cell{corners: [4]point{b.Mul(in), a.Mul(in), a.Mul(out), b.Mul(out)}})
		}
		c.above().above().Line(darker(c.look.Other, 0.16), 0.26, a.Mul(c.hub()), a.Mul(reach))
	}
	c.above().above().above().medallion(c.look.Top, 8)
}

func flagstones(c canvas) {
	c = c.grouted(0.22)
	c.lay(course{1.9 * c.grain(), 1.35 * c.grain(), 0.11, 0.5}, func(q cell) {
		color := c.shade()
		if c.rng.IntN(14) == 0 {
			color = color.Mix(c.look.Accent, 0.22)
		}
		shape, worn := make([]corner, 0, 8), c.rng.IntN(4)
		for i, at := range q.corners {
			tone := [...]float32{0, 0.4, 1, 0.4}[i]
			if i != worn && c.rng.IntN(4) > 0 {
				shape = append(shape, toned(at, tone))
				continue
			}
			for _, next := range [...]int{3, 1} {
				shape = append(shape, toned(at.Add(q.corners[(i+next)%4].Sub(at).Mul(c.between(0.1, 0.24))), tone))
			}
		}
		c.blend(darker(color, 0.04), lighter(color, 0.16), shape...)
	})
	c.above().medallion(c.look.Top, 8)
}

func cobbles(c canvas) {
	c = c.grouted(0.2)
	size := c.grain()
	if c.isTwisted() {
		size *= 1.2
	}
	c.lay(course{1.1 * size, 0.85 * size, 0.09, 0.3}, func(q cell) {
		color := varied(c.shade(), c.rng, 0.05)
		left, right := c.between(0.35, 0.65), c.between(0.35, 0.65)
		c.blend(darker(color, 0.07), lighter(color, 0.22),
			toned(q.within(0.14, 0), 0.1), toned(q.within(-0.02, left), 0.7), toned(q.within(0.14, 1), 1),
			toned(q.within(0.86, 1), 0.8), toned(q.within(1.02, right), 0.3), toned(q.within(0.86, 0), 0))
	})
	c.above().medallion(c.look.Top, 12)
}

// jolt returns an offset of up to a metre each way, which is always the same for a point of a grid.
func jolt(column, row int) point {
	hash := uint32(column*7919+row*104729+1<<20) * 2654435761
	hash = (hash ^ hash>>15) * 2246822519
	return point{float32(hash>>8&255)/127.5 - 1, float32(hash>>20&255)/127.5 - 1}
}

func basalt(c canvas) {
	mean := c.look.Top.Mix(c.look.Other, 0.5)
	c.glowing().wash(c.look.Accent)
	c.seenFrom(far).wash(mean.Mix(c.look.Accent, 0.07))
	c = c.above()
	size := 0.95 * c.grain()
	// A honeycomb is a wall of bricks, each with three corners along its top and three along its bottom.
	knot := func(column, row int) point {
		zigzag := float32((column+row)&1) - 0.5
		return point{float32(column), 1.8*float32(row) + 0.6*zigzag}.Add(jolt(column, row+c.Index).Mul(0.19)).Mul(size)
	}
	columns, rows := int(c.Width/2/size)+2, int(c.Length/3.6/size)+2
	for row := -rows; row < rows; row++ {
		for column := -columns - 1 + (columns+row)&1; column < columns; column += 2 {
			knots := [...]point{knot(column, row), knot(column, row+1), knot(column+1, row+1), knot(column+2, row+1), knot(column+2, row), knot(column+1, row)}
			middle := knots[2].Add(knots[5]).Mul(0.5)
			share, color := c.between(0.9, 0.975), varied(c.shade(), c.rng, 0.08)
			var shape [len(knots)]corner
			for i, at := range knots {
				shape[i] = toned(middle.Add(at.Sub(middle).Mul(share)), [...]float32{0.7, 0.2, 0, 0.1, 0.6, 1}[i])
			}
			c.blend(lighter(color, 0.12), color.Mix(c.look.Accent, 0.12), shape[:]...)
		}
	}
	c.above().glowing().medallion(darker(mean, 0.2), 12)
}

func road(c canvas) {
	c = c.ground(c.look.Top, c.look.Top)
	c.strew(3.4, 1.2, func(at point) { c.Rect(varied(c.look.Top, c.rng, 0.05), at, c.between(0.5, 1.3), c.between(0.6, 1.3)) })
	c = c.above()
	half := c.Width / 2
	lane := half - clamp(0.2*c.Width, 0.5, 2.2)
	kerb := lighter(c.look.Other, 0.5)
	paving := func(q cell) { c.above().slab(varied(c.look.Other, c.rng, 0.04), q.corners) }
	if c.IsRound() {
		c.seenFrom(always).sidedBand(darker(c.look.Other, 0.1), darker(c.look.Other, 0.1), point{}, lane, half*1.05, c.sides)
		c.layRings(course{1.5, 1.1, 0.07, 0.1}, lane+0.2, half, paving)
		c.above().sidedBand(kerb, kerb, point{}, lane-0.05, lane+0.15, c.sides)
		middle := (lane + c.hub()) / 2
		dashes := parts(fullTurn*middle, 2.6)
		for i := range dashes {
			yaw := fullTurn * fraction(i, dashes)
			c.Line(c.look.Accent, 0.2, polar(middle, yaw), polar(middle, yaw+1.3/middle))
		}
		c.medallion(c.look.Other, 8)
		return
	}
	rows := parts(c.Length, 1.2)
	mesh.Pair(func(side float32) {
		c.seenFrom(always).Rect(darker(c.look.Other, 0.1), point{side * (lane + half) / 2, 0}, half-lane, c.Length)
		c.above().Rect(kerb, point{side * (lane + 0.08), 0}, 0.16, c.Length)
		c.Rect(c.look.Accent, point{side * (lane - 0.25), 0}, 0.1, c.Length)
		for row := range rows {
			paving(cell{corners: box(side*(lane+0.2), (fraction(row, rows)-0.5)*c.Length+0.035, side*half, (fraction(row+1, rows)-0.5)*c.Length-0.035)})
		}
	})
	dashes := parts(c.Length, 3)
	for i := range dashes {
		along := ((float32(i)+0.5)/float32(dashes) - 0.5) * c.Length
		if i != 2 || c.Rise != 0 {
			c.Rect(paper, point{0, along}, 0.2, 1.5)
			continue
		}
		stripes := parts(2*lane-1, 0.9)
		for stripe := range stripes {
			c.Rect(paper, point{((float32(stripe)+0.5)/float32(stripes) - 0.5) * (2*lane - 1), along}, 0.48, 2.2)
		}
	}
}

// treadColors returns the colours that a flight's treads take in turn.
func (p *painting) treadColors() (first, second draw.Color) {
	switch p.look.Pattern {
	case stage.Grass, stage.Road:
		return p.look.Other, darker(p.look.Other, 0.05)
	case stage.RicePaper, stage.Page, stage.GraphPaper:
		return p.look.Top, p.look.Top.Mix(p.look.Other, 0.15)
	default:
		return p.look.Top, p.look.Other
	}
}

// treads is the pattern of any stairs: each is dark at the foot of the next, and has a bright nose.
func treads(c canvas) {
	look := &c.look
	lit := look.Pattern == stage.Circuit || look.Pattern == stage.Basalt
	top, other := c.treadColors()
	for i, s := range c.slices {
		nose, back := s.from, s.to
		if c.Rise < 0 {
			nose, back = back, nose
		}
		color := [...]draw.Color{top, other}[i%2]
		c.seenFrom(always).quad(color, darker(color, 0.13), box(-c.Width/2, nose, c.Width/2, back))
		strip := box(-c.Width/2, nose, c.Width/2, lerp(nose, back, min(0.12/space.Abs(back-nose), 0.5)))
		if lit {
			c.above().glowing().quad(look.Accent, look.Accent, strip)
		} else {
			c.above().quad(lighter(color, 0.5), lighter(color, 0.5), strip)
		}
	}
}
