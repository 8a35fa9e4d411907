package scenery

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// edgeHeights is how tall each edge's long part is: from its foot, and to its top.
var edgeHeights = [...][2]float32{
	stage.Kerb: {0, 0.2}, stage.Rail: {0.38, 0.5}, stage.Rope: {0.36, 0.43}, stage.Hedge: {0, 0.55},
	stage.Wall: {0, 0.5}, stage.GlowStrip: {0, 0.14}, stage.NoEdge: {},
}

// edging draws the edge of one floor.
type edging struct {
	pen  mesh.Pen
	look *stage.Surface
	rng  *rand.Rand
	// foot is how far below the rim things start, so as to stand on stairs.
	foot float32
	// hasPosts is off on a patch, which is too short for any.
	hasPosts bool
}

// extrude runs a section along a span. Each point of it is metres in and up, from the outside over to the inside.
func extrude(p mesh.Pen, s span, low, high draw.Color, section ...point) {
	lowest, highest := section[0][1], section[0][1]
	for _, at := range section {
		lowest, highest = min(lowest, at[1]), max(highest, at[1])
	}
	color := func(at point) draw.Color { return low.Mix(high, (at[1]-lowest)/max(highest-lowest, 1e-3)) }
	from := func(at point) vec { return s.from.inset(at[0], at[1]) }
	to := func(at point) vec { return s.to.inset(at[0], at[1]) }
	for i := 1; i < len(section); i++ {
		a, b := section[i-1], section[i]
		p.Quad(from(a), to(a), to(b), from(b), color(a), color(b))
		if i > 1 && s.starts {
			p.Quad(from(section[0]), from(a), from(b), from(b), low, low)
		}
		if i > 1 && s.stops {
			p.Quad(to(section[0]), to(b), to(a), to(a), low, low)
		}
	}
}

// posts calls each with the pen at the start of a span, and at the end of a run.
func (e edging) posts(s span, each func(p mesh.Pen)) {
	const inset = 0.17
	way := space.Unit(s.to.at.Sub(s.from.at))
	put := func(r rimPoint, along float32) {
		each(e.pen.To(r.inset(inset, -e.foot).Add(way.Mul(along))).Turn(space.YawOf(way) * 360 / fullTurn))
	}
	switch {
	case !e.hasPosts:
		return
	case !s.starts && s.length() > 5*inset:
		put(s.from, 0)
	case s.starts && s.length() > 5*inset:
		put(s.from, inset)
	}
	if s.stops && !s.starts {
		put(s.to, -inset)
	}
}

func (e edging) draw(s span, seen detail) {
	look, foot := e.look, -e.foot
	top := edgeHeights[look.Edge][1]
	if s.isEnd {
		top += 0.01 // clear of the side's, where they cross at a corner
	}
	switch look.Edge {
	case stage.Kerb:
		color := varied(look.Trim, e.rng, 0.05)
		extrude(e.pen, s, darker(color, 0.15), color, point{0, foot}, point{0.04, top}, point{0.26, top}, point{0.33, foot})
	case stage.Rail:
		extrude(e.pen, s, look.Trim, lighter(look.Trim, 0.15), point{0.11, top - 0.12}, point{0.17, top}, point{0.23, top - 0.12})
		if seen == near {
			e.posts(s, func(p mesh.Pen) {
				p.GradedWalls(0.18, 0.51+e.foot, 0.18, 1, darker(look.Trim, 0.25), look.Trim)
				p.At(0, 0.5+e.foot, 0).Walls(0.27, 0.14, 0.27, 0, look.Accent)
			})
		}
	case stage.Rope:
		e.rope(s, seen)
	case stage.Hedge:
		e.hedge(s, seen)
	case stage.Wall:
		color := varied(look.Side, e.rng, 0.05)
		if seen == far {
			extrude(e.pen, s, color, look.Trim, point{0, foot}, point{0.18, top}, point{0.36, foot})
			return
		}
		extrude(e.pen, s, darker(color, 0.2), lighter(color, 0.15), point{0.04, foot}, point{0.04, top - 0.12}, point{0.32, top - 0.12}, point{0.32, foot})
		extrude(e.pen, s, look.Trim, lighter(look.Trim, 0.2), point{0, top - 0.13}, point{0.18, top}, point{0.38, top - 0.13})
	case stage.GlowStrip:
		extrude(e.pen.Glow(), s, look.Trim, look.Trim.Mix(white, 0.55), point{0.02, foot}, point{0.12, top}, point{0.22, foot})
	case stage.NoEdge:
	}
}

func (e edging) rope(s span, seen detail) {
	const sag = 0.16
	strand := func(s span) {
		extrude(e.pen, s, darker(e.look.Trim, 0.1), e.look.Trim, point{0.13, 0.42}, point{0.17, 0.5}, point{0.21, 0.42})
	}
	piece := span{from: s.from, to: s.to}
	if seen == far {
		strand(piece)
		return
	}
	for i := range 3 {
		piece.to = s.from.toward(s.to, fraction(i+1, 3))
		if i < 2 {
			piece.to.at[1] -= sag * min(s.length()/2, 1)
		}
		strand(piece)
		piece.from = piece.to
	}
	e.posts(s, func(p mesh.Pen) {
		p.Band(4, 0.14, 0, 0.13, 0.58+e.foot, darker(e.look.Side, 0.2), e.look.Side)
		p.At(0, 0.58+e.foot, 0).Band(4, 0.13, 0, 0, 0.06, lighter(e.look.Side, 0.4), lighter(e.look.Side, 0.4))
	})
}

func (e edging) hedge(s span, seen detail) {
	color := varied(e.look.Trim, e.rng, 0.06)
	low, high := darker(color, 0.28), lighter(color.Mix(draw.Hex(0xC8F060), 0.2), 0.1)
	if seen == far || s.length() < 0.8 {
		extrude(e.pen, s, low, high, point{0, -e.foot}, point{0.28, 0.5}, point{0.56, -e.foot})
		return
	}
	count := parts(s.length(), 1.3)
	yaw := space.YawOf(s.to.at.Sub(s.from.at)) * 360 / fullTurn
	for i := range count {
		at := s.from.toward(s.to, (float32(i)+0.5)/float32(count)).inset(0.38, -e.foot)
		height := between(e.rng, 0.46, 0.6) + e.foot
		bush := e.pen.To(at).Turn(yaw+90).Stretch(0.55*s.length()/float32(count), height, 0.36).Sway(0.04)
		bush.Band(6, 1, 0, 0.9, 0.72, low, color)
		bush.Band(6, 0.9, 0.72, 0, 1, color, high)
	}
}
