package scenery

import (
	"slices"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/mesh"
)

func grass(c canvas) {
	c = c.ground(c.look.Top, c.look.Top)
	sunny := c.look.Top.Mix(draw.Hex(0xE4F27A), 0.3)
	c.strew(2.1*c.grain(), 0.1, func(at point) {
		color := [...]draw.Color{sunny, darker(c.look.Top, 0.09), c.look.Top.Mix(sunny, 0.5)}[c.rng.IntN(3)]
		c.regular(color, at, c.between(0.45, 0.75)*c.grain(), 6, c.between(0, 1))
	})
	c = c.above()
	width := clamp(0.36*c.Width, 0.8, 2.6)
	paths := c.paths()
	for _, path := range paths {
		c.wornPath(path, width)
	}
	var clearing float32
	if c.IsRound() {
		clearing = c.hub() * 1.45
		c.above().above().above().seenFrom(always).regular(c.look.Other, point{}, clearing, 14, 0)
		c.above().above().above().above().medallion(lighter(c.look.Other, 0.4), 12)
	}
	c.strew(1.45*c.grain(), 0.45, func(at point) {
		isOnPath := slices.ContainsFunc(paths, func(path []point) bool {
			return slices.ContainsFunc(path, func(on point) bool { return on.Sub(at).Len() < 0.66*width })
		})
		if !isOnPath && at.Len() > clearing {
			c.sprigs = append(c.sprigs, at)
		}
	})
}

// paths returns lines that wander along the floor or, on a round one, from its middle to each way off.
func (c canvas) paths() (paths [][]point) {
	wander := func(from, to point) {
		way := to.Sub(from)
		count, bends := max(parts(way.Len(), 1.4), 2), float32(parts(way.Len(), 7))
		aside := unit(point{way[1], -way[0]}).Mul(min(0.1*c.Width, 0.05*way.Len(), 0.9))
		path := make([]point, count+1)
		for i := range path {
			share := fraction(i, count)
			path[i] = from.Add(way.Mul(share)).Add(aside.Mul(sin(share*bends*fullTurn/2) * sin(share*fullTurn/2)))
		}
		paths = append(paths, path)
	}
	if !c.IsRound() {
		wander(point{0, -c.Length/2 - 0.3}, point{0, c.Length/2 + 0.3})
		return paths
	}
	for _, mouth := range c.mouths {
		wander(unit(mouth).Mul(c.hub()), unit(mouth).Mul(c.Width/2+0.3))
	}
	return paths
}

// wornPath is three layers deep.
func (c canvas) wornPath(path []point, width float32) {
	ragged := func(width float32) func(float32) float32 {
		return func(share float32) float32 { return width * (1 + c.between(-0.14, 0.14)*min(8*share*(1-share), 1)) }
	}
	verge := darker(c.look.Top.Mix(c.look.Other, 0.5), 0.05)
	c.ribbon(verge, verge, path, ragged(width+0.55))
	c.above().ribbon(c.look.Other, c.look.Other, path, ragged(width))
	c.seenFrom(far).Line(c.look.Other, width, path[0], path[len(path)/2], path[len(path)-1])
	for _, at := range path {
		at = at.Add(point{c.between(-0.3, 0.3) * width, c.between(-0.3, 0.3)})
		color := [...]draw.Color{lighter(c.look.Other, 0.4), darker(c.look.Other, 0.1)}[c.rng.IntN(2)]
		c.above().above().regular(color, at, c.between(0.12, 0.3), 5, c.between(0, 1))
	}
}

// sprig adds a tuft of grass, or now and then a flower.
func (p *painting) sprig(pen mesh.Pen) {
	pen = pen.Turn(between(p.rng, 0, 360)).Scale(between(p.rng, 0.8, 1.25)).Sway(0.25)
	root, tip := darker(p.look.Top, 0.2), lighter(p.look.Top.Mix(draw.Hex(0xD8F070), 0.35), 0.1)
	blade := func(pen mesh.Pen, width float32, top vec) {
		pen.Quad(vec{-width, 0, 0}, vec{width, 0, 0}, top, top, root, tip)
		pen.Quad(vec{width, 0, 0}, vec{-width, 0, 0}, top, top, root, tip)
	}
	if p.rng.IntN(3) > 0 {
		pen.Around(3, func(pen mesh.Pen) { blade(pen.At(0, 0, 0.05), 0.08, vec{0, between(p.rng, 0.26, 0.42), 0.16}) })
		return
	}
	blade(pen, 0.04, vec{0, 0.34, 0})
	head := pen.At(0, 0.3, 0).Glow()
	petals := [...]draw.Color{p.look.Accent, p.look.Accent, white}[p.rng.IntN(3)]
	head.Band(5, 0.16, 0, 0, 0.06, petals, petals.Mix(gold, 0.9))
}

func sand(c canvas) {
	c = c.ground(c.look.Top, c.look.Top.Mix(c.look.Other, 0.4))
	crest := lighter(c.look.Top, 0.2)
	half := c.Width / 2
	if c.IsRound() {
		rings := parts(half-c.hub(), 0.62*c.grain())
		for i := range rings {
			inner, outer := lerp(c.hub(), half, fraction(i, rings)), lerp(c.hub(), half, fraction(i+1, rings))
			c.sidedBand(c.look.Other, crest, point{}, inner, lerp(inner, outer, 0.7), min(16+2*i, 36))
		}
		c.above().medallion(c.look.Top, 12)
		return
	}
	furrows, rows := parts(c.Width, 0.6*c.grain()), max(parts(c.Length, 1.5), len(c.slices))
	if len(c.slices) > 1 {
		rows = len(c.slices)
	}
	waves := float32(parts(c.Length, 9))
	for row := range rows {
		from, to := fraction(row, rows), fraction(row+1, rows)
		swing, next := 0.25*sin(from*waves*fullTurn), 0.25*sin(to*waves*fullTurn)
		from, to = (from-0.5)*c.Length, (to-0.5)*c.Length
		for i := range furrows {
			left := (fraction(i, furrows) - 0.5) * c.Width
			right := left + 0.7*c.Width/float32(furrows)
			c.quad(c.look.Other, crest, [4]point{{left + swing, from}, {left + next, to}, {right + next, to}, {right + swing, from}})
		}
	}
	if c.Rise != 0 {
		return
	}
	c.strew(7, 1.4, func(at point) {
		for i := range 2 {
			c.above().sidedBand(c.look.Other, crest, at, 0.45*float32(i)+0.25, 0.45*float32(i)+0.7, 12)
		}
		c.above().above().regular(darker(c.look.Other, 0.3), at, 0.3, 6, 0)
	})
}

// brush paints one stroke, which swells and then trails off.
func (c canvas) brush(color draw.Color, from point, yaw, curl space.Angle, length, width float32) {
	const pieces = 4
	through := make([]point, 0, pieces+1)
	for i := range pieces + 1 {
		through = append(through, from)
		from = from.Add(polar(length/pieces, yaw+curl*fraction(i, pieces)))
	}
	c.ribbon(color, color.Mix(c.look.Top, 0.35), through, func(share float32) float32 {
		return width * [pieces + 1]float32{0.25, 1, 0.9, 0.55, 0}[int(share*pieces+0.5)]
	})
}

func ricePaper(c canvas) {
	aged := c.look.Top.Mix(draw.Hex(0xE8C088), 0.4)
	c = c.ground(darker(aged, 0.04), c.look.Top.Mix(aged, 0.3))
	c.lay(course{2.2, 2.6, 0.07, 0}, func(q cell) {
		sheet := varied(c.look.Top, c.rng, 0.015)
		c.quad(sheet, sheet.Mix(aged, c.between(0.2, 0.8)), q.corners)
	})
	c = c.above()
	c.strew(1.7*c.grain(), 0.3, func(at point) {
		way := polar(c.between(0.15, 0.35), c.between(0, fullTurn))
		c.Fill(darker(aged, 0.06), at.Sub(way), at.Add(way), at.Add(point{way[1], -way[0]}.Mul(0.2)))
	})
	c = c.above()
	c.strew(2.9*c.grain(), 1, func(at point) {
		ink := c.look.Other.Mix(c.look.Top, c.between(0.1, 0.55))
		yaw := c.between(0, fullTurn)
		switch c.rng.IntN(5) {
		case 0:
			c.Rect(c.look.Accent, at, 0.95, 0.95)
			c.above().Text(c.look.Top, at, 0.62, [...]string{"山", "中", "王", "田"}[c.rng.IntN(4)])
		case 1:
			for i := range 5 {
				c.regular(c.look.Accent.Mix(c.look.Top, 0.45), at.Add(polar(0.36, yaw+fullTurn*fraction(i, 5))), 0.23, 6, yaw)
			}
			c.above().regular(c.look.Accent, at, 0.13, 5, 0)
		case 2:
			c.brush(ink, at.Sub(polar(1, yaw)), yaw-0.7, 1.8, 2.6, 0.42)
		default: // a spray of bamboo leaves
			for i := range 3 {
				c.brush(ink, at.Add(polar(0.15, yaw+0.7*float32(i))), yaw+0.7*float32(i), 0.3, c.between(0.9, 1.4), 0.26)
			}
		}
	})
	c.above().medallion(c.look.Top, 8)
}
