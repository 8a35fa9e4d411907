package scenery

import (
	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
)

func (c canvas) letter() string { return string(rune('A' + c.rng.IntN(26))) }

func page(c canvas) {
	c = c.ground(c.look.Top, c.look.Top.Mix(c.look.Other, 0.12))
	if c.IsRound() {
		c.pageInRings()
		return
	}
	const margin, widestColumn = 0.8, 7
	columns := parts(c.Width, widestColumn)
	for i := range columns {
		left, right := (fraction(i, columns)-0.5)*c.Width, (fraction(i+1, columns)-0.5)*c.Width
		if i > 0 { // the gutter
			mesh.Pair(func(side float32) {
				c.quad(darker(c.look.Top, 0.16), c.look.Top, [4]point{{left, -c.Length / 2}, {left, c.Length / 2}, {left + side*0.7, c.Length / 2}, {left + side*0.7, -c.Length / 2}})
			})
		}
		c.column(left+margin, right-margin)
	}
}

// word returns the colour of a printed word. A few are picked out.
func (c canvas) word() draw.Color {
	if c.rng.IntN(12) == 0 {
		return c.look.Accent
	}
	return c.look.Other.Mix(c.look.Top, c.between(0.1, 0.3))
}

// column prints paragraphs from the far end down, each with a large capital.
func (c canvas) column(left, right float32) {
	const leading, paragraph, capital = 0.68, 7, 1.6
	for line := range int((c.Length - 0.3) / leading) {
		along, from, to := c.Length/2-0.5-float32(line)*leading, left, right
		switch place := line % paragraph; {
		case place == paragraph-1:
			continue
		case place == paragraph-2:
			to = lerp(left, right, c.between(0.4, 0.7))
		case place < 3 && right-left > 2*capital:
			from += capital + 0.25
			if place == 1 {
				at := point{left + capital/2, along}
				c.Rect(c.look.Accent, at, capital, capital)
				c.above().Text(c.look.Top, at, 0.7*capital, c.letter())
			}
		}
		for from < to-0.3 {
			end := min(from+c.between(0.4, 1.4), to)
			c.Rect(c.word(), point{(from + end) / 2, along}, end-from, 0.24)
			from = end + 0.22
		}
	}
}

func (c canvas) pageInRings() {
	inner, outer := c.hub()+0.5, c.Width/2-0.7
	if outer-inner > 3.5 {
		outer -= 1.7
		count := min(parts(fullTurn*outer, 2), 26)
		for i := range count {
			yaw := fullTurn * fraction(i, count)
			c.turnedText(c.look.Accent, polar(outer+0.9, yaw), 1.15, yaw, string(rune('A'+i)))
		}
	}
	rings := int((outer - inner) / (0.7 * c.grain()))
	for ring := range rings {
		radius := lerp(inner, outer, (float32(ring)+0.5)/float32(rings))
		for yaw := float32(0); ring%5 != 4 && yaw < fullTurn-0.6/radius; {
			end := min(yaw+c.between(0.5, 1.5)*c.grain()/radius, fullTurn-0.2/radius)
			c.Line(c.word(), 0.24, polar(radius, yaw), polar(radius, end))
			yaw = end + 0.25/radius
		}
	}
	c.medallion(c.look.Top, 8)
}

func bookCovers(c canvas) {
	c = c.ground(paper, c.look.Top.Mix(c.look.Other, 0.5))
	tooled := c.above()
	binding := func(index int) draw.Color {
		return varied([...]draw.Color{c.look.Top, c.look.Other, lighter(c.look.Side, 0.25)}[index%3], c.rng, 0.04)
	}
	if c.IsRound() { // spines, on round shelves
		c.layRings(course{1.7 * c.grain(), 4.5, 0.08, 0.1}, c.hub(), c.Width/2, func(q cell) {
			color := binding(q.column/2 + q.row)
			c.slab(color, q.corners)
			tooled.quad(c.look.Accent, c.look.Accent, q.part(0, 0.1, 1, 0.14))
			tooled.quad(c.look.Accent, c.look.Accent, q.part(0, 0.84, 1, 0.88))
			tooled.quad(lighter(color, 0.5), lighter(color, 0.5), q.part(0.3, c.between(0.3, 0.5), 0.7, 0.7))
		})
		tooled.above().medallion(paper, 8)
		return
	}
	c.lay(course{5.5, 3.6, 0.2, 0}, func(q cell) {
		color := binding(q.row + q.column + c.Index)
		c.seenFrom(always).slab(color, q.corners)
		tooled.quad(darker(color, 0.2), darker(color, 0.12), q.part(0, 0, 0.14, 1))
		middle, size := q.within(0.56, 0.5), q.corners[3].Sub(q.corners[1])
		if min(size[0], size[1]) < 2 {
			return
		}
		tooled.frame(c.look.Accent, middle, 0.72*size[0], size[1]-0.6, 0.1)
		if c.rng.IntN(2) == 0 {
			tooled.regular(c.look.Accent, middle, 0.3*min(size[0], size[1]), 8, fullTurn/16)
			tooled.above().Text(darker(color, 0.15), middle, 0.3*min(size[0], size[1]), c.letter())
			return
		}
		tooled.Rect(paper, middle, 0.48*size[0], 0.36*size[1])
		tooled.above().Rect(color, middle.Add(point{0, 0.06 * size[1]}), 0.38*size[0], 0.2)
		tooled.above().Rect(color, middle.Sub(point{0, 0.07 * size[1]}), 0.24*size[0], 0.14)
	})
}

func graphPaper(c canvas) {
	c = c.ground(c.look.Top, c.look.Top.Mix(c.look.Other, 0.15))
	c.strew(2.6, 0.6, func(at point) { // squares that someone has coloured in
		if c.rng.IntN(2) == 0 {
			color := [...]draw.Color{c.look.Other, c.look.Other, c.look.Accent}[c.rng.IntN(3)]
			c.Rect(c.look.Top.Mix(color, 0.3), point{roundDown(at[0]) + 0.5, roundDown(at[1]) + 0.5}, 1, 1)
		}
	})
	c = c.above()
	rule := func(index int, from, to point) {
		if index%5 == 0 {
			c.above().seenFrom(always).Line(c.look.Other, 0.12, from, to)
		} else {
			c.Line(c.look.Other.Mix(c.look.Top, 0.35), 0.06, from, to)
		}
	}
	for x := -int(c.Width / 2); x <= int(c.Width/2); x++ {
		rule(x, point{float32(x), -c.Length / 2}, point{float32(x), c.Length / 2})
	}
	for z := -int(c.Length / 2); z <= int(c.Length/2); z++ {
		rule(z, point{-c.Width / 2, float32(z)}, point{c.Width / 2, float32(z)})
	}
	c = c.above().above()
	c.strew(4.6*c.grain(), 1.6, c.figure)
	if c.IsRound() {
		c.protractor()
	}
}

// figure draws something from a maths book, about two metres across.
func (c canvas) figure(at point) {
	// Nothing here is a sum or a circle, which could be taken for a question or a warning.
	ink := [...]draw.Color{c.look.Accent, c.look.Trim, c.look.Side}[c.rng.IntN(3)].Mix(c.look.Top, 0.25)
	pale := ink.Mix(c.look.Top, 0.65)
	switch c.rng.IntN(4) {
	case 0:
		c.Text(ink, at, 1.3, [...]string{"+", "×", "÷", "="}[c.rng.IntN(4)])
	case 1:
		for i := range 3 {
			c.quad(pale, ink, box(at[0]+0.65*float32(i)-0.9, at[1]-1, at[0]+0.65*float32(i)-0.4, at[1]+c.between(-0.3, 1.1)))
		}
	default:
		sides := 3 + c.rng.IntN(4)
		c.regular(pale, at, 0.95, sides, 0)
		c.above().sidedBand(ink, ink, at, 0.92, 1.1, sides)
	}
}

func (c canvas) protractor() {
	radius, ticks := c.Width/2-borderWidth, 2*c.sides
	c = c.above().above()
	for i := range ticks {
		yaw := fullTurn * fraction(i, ticks)
		c.Line(c.look.Trim, 0.09, polar(radius, yaw), polar(radius-[...]float32{0.9, 0.4, 0.4, 0.4}[i%4], yaw))
	}
	c.medallion(c.look.Top, 8)
}

func circuit(c canvas) {
	c = c.grouted(0.25)
	c.lay(course{3, 3, 0.1, 0}, func(q cell) {
		c.slab(varied([...]draw.Color{c.look.Top, c.look.Other}[(q.row+q.column)%2], c.rng, 0.04), q.corners)
	})
	c = c.above()
	half := c.Width / 2
	if c.IsRound() {
		lanes := parts(fullTurn*half, 1.9)
		for i := range lanes {
			yaw := fullTurn * fraction(i, lanes)
			start := lerp(c.hub()+0.3, half, [...]float32{0, 0.45, 0.2, 0.45}[i%4])
			c.traces(start, half-0.7, func(aside, along float32) point { return polar(along, yaw+aside/half) })
		}
		c.above().above().glowing().medallion(darker(c.look.Top, 0.3), 8)
	} else {
		lanes := parts(c.Width-1, 1.15*c.grain())
		for i := range lanes {
			across := ((float32(i)+0.5)/float32(lanes) - 0.5) * (c.Width - 1)
			c.traces(-c.Length/2+c.between(0.3, 1.2), c.Length/2-0.3, func(aside, along float32) point { return point{across + aside, along} })
		}
	}
	c.strew(6, 1.5, c.above().above().chip)
}

// traces runs tracks down one lane, each with a jog and a pad at either end.
func (c canvas) traces(from, to float32, place func(aside, along float32) point) {
	const jog, shortest = 0.24, 1.4
	for from < to-shortest {
		end := min(from+c.between(2.2, 6), to)
		turn, side := lerp(from, end, c.between(0.3, 0.5)), jog*float32(2*c.rng.IntN(2)-1)
		track, color := c.glowing(), c.look.Accent
		if c.rng.IntN(3) == 0 {
			color = color.Mix(c.look.Top, 0.6)
		}
		line := [...]point{place(side, from), place(side, turn), place(-side, turn+2*jog), place(-side, end)}
		track.ribbon(color.Mix(c.look.Top, 0.45), color, line[:], func(float32) float32 { return 0.11 })
		track.above().regular(color.Mix(c.look.Top, 0.3), line[0], 0.19, 4, 0)
		track.above().regular(color.Mix(white, 0.4), line[3], 0.19, 6, 0)
		from = end + c.between(0.6, 1.3)
	}
}

func (c canvas) chip(at point) {
	legs := draw.Hex(0xC8D0E8)
	for i := range 4 {
		c.Rect(legs, at.Add(point{0, 0.36*float32(i) - 0.54}), 1.6, 0.15)
	}
	c.above().slab(darker(c.look.Side, 0.2), box(at[0]-0.55, at[1]-0.8, at[0]+0.55, at[1]+0.8))
	c.above().above().glowing().regular(c.look.Trim, at, 0.22, 4, 0)
}

// markMotion paints what a floor does: arrows for one that travels or turns, and a dotted ring for one that blinks.
func (c canvas) markMotion() {
	size := min(c.Width, c.Length)
	arrow := func(at point, yaw space.Angle) {
		arm := 0.13 * size
		line := func(arm float32) []point {
			return []point{at.Add(polar(arm, yaw-2.3)), at, at.Add(polar(arm, yaw+2.3))}
		}
		c.Line(night, 0.075*size, line(arm+0.015*size)...) // so that gold shows on any top
		c.above().Glow().Line(gold, 0.045*size, line(arm)...)
	}
	switch {
	case c.Spin != 0:
		for i := range 6 {
			yaw := fullTurn * fraction(i, 6)
			arrow(polar(0.27*size, yaw), yaw+clamp(c.Spin*1e6, -1, 1)*space.QuarterTurn)
		}
	case c.Blinks:
		for i := range 8 {
			at := polar(0.22*size, fullTurn*fraction(i, 8))
			c.regular(night, at, 0.065*size, 4, 0)
			c.above().glowing().regular(gold, at, 0.043*size, 4, 0)
		}
	default:
		right, _, ahead := space.Spot{Yaw: c.Middle().Yaw}.Local(c.Travel)
		yaw := space.YawOf(vec{right, 0, ahead})
		mesh.Pair(func(side float32) {
			way := yaw + (1-side)*space.QuarterTurn
			arrow(polar(0.15*size, way), way)
			arrow(polar(0.3*size, way), way)
		})
	}
}
