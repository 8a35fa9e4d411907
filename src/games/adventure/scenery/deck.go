package scenery

import (
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
)

// How finely curves and stairs are cut, in metres and radians.
const (
	rimPiece, bendPiece   = 1.8, 2.4
	bendAngle, twistAngle = 0.17, 0.11
	stepRise              = 0.26
)

// deck is the top of a floor, as flat facets.
type deck struct {
	*stage.Floor
	// slices run from the near end to the far one. A round floor has none.
	slices []slice
	facets []facet
	// sides counts a round floor's.
	sides int
}

// slice is the part of a deck between two distances along it: a tread, or a piece of a bend.
type slice struct {
	from, to float32
	// corners are the near left, the far left, the far right and the near right.
	corners [4]vec
	// first and count pick its facets. A slice of a spiral is twisted, so it has two.
	first, count int
}

// facet is a flat, convex piece of a deck.
type facet struct {
	outline polygon
	fences  []fence
	extent  extent
	origin  vec
	normal  vec
}

func newFacet(corners ...vec) facet {
	f := facet{origin: corners[0], outline: make(polygon, len(corners))}
	f.normal = space.Unit(corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])))
	for i, at := range corners {
		f.outline[i] = cornerAt(at)
	}
	f.fences, f.extent = f.outline.fences(), f.outline.extent()
	return f
}

// at returns the point of its plane that is over or under a corner.
func (f *facet) at(c corner) vec {
	return vec{c.x, f.origin[1] - (f.normal[0]*(c.x-f.origin[0])+f.normal[2]*(c.z-f.origin[2]))/f.normal[1], c.z}
}

func newDeck(floor *stage.Floor) *deck {
	d := &deck{Floor: floor}
	switch {
	case floor.IsRound:
		d.sides = 4 * min(max(parts(fullTurn*floor.Width/2, 4*rimPiece), 4), 16)
		corners := make([]vec, d.sides)
		for i := range corners {
			corners[i] = d.place(polar(floor.Width/2, fullTurn*fraction(i, d.sides)))
		}
		d.facets = []facet{newFacet(corners...)}
	case d.hasSteps():
		// The treads at the ends are halves, level with the floors that they meet.
		steps := parts(space.Abs(floor.Rise), stepRise)
		for i := range steps + 1 {
			middle := fraction(i, steps) - 0.5
			half := 0.5 / float32(steps)
			d.addSlice(max(middle-half, -0.5)*floor.Length, min(middle+half, 0.5)*floor.Length, middle*floor.Rise)
		}
	default:
		count := d.curvePieces()
		for i := range count {
			d.addSlice((fraction(i, count)-0.5)*floor.Length, (fraction(i+1, count)-0.5)*floor.Length, 0)
		}
	}
	return d
}

func (d *deck) hasSteps() bool { return d.IsStairs && !d.IsRound && space.Abs(d.Rise) > stepRise }

func (d *deck) isTwisted() bool { return d.Bend != 0 && d.Rise != 0 && !d.hasSteps() }

func (d *deck) curvePieces() int {
	switch {
	case d.Bend == 0:
		return 1
	case d.isTwisted():
		return max(parts(d.Length, bendPiece), parts(space.Abs(d.Bend), twistAngle))
	}
	return max(parts(d.Length, bendPiece), parts(space.Abs(d.Bend), bendAngle))
}

// addSlice is given the height of a tread above the floor's middle.
func (d *deck) addSlice(from, to, tread float32) {
	half := d.Width / 2
	c := [4]vec{d.Place(-half, from), d.Place(-half, to), d.Place(half, to), d.Place(half, from)}
	if d.hasSteps() {
		for i := range c {
			c[i][1] = d.At[1] + tread
		}
	}
	first := len(d.facets)
	if d.isTwisted() {
		d.facets = append(d.facets, newFacet(c[0], c[1], c[2]), newFacet(c[0], c[2], c[3]))
	} else {
		d.facets = append(d.facets, newFacet(c[:]...))
	}
	d.slices = append(d.slices, slice{from, to, c, first, len(d.facets) - first})
}

func (d *deck) place(at point) vec { return d.Place(at[0], at[1]) }

// bent moves a corner of the canvas to where it is in a slice.
func (d *deck) bent(c corner, s *slice) corner {
	across, along := c.x/d.Width+0.5, (c.z-s.from)/(s.to-s.from)
	at := space.Toward(space.Toward(s.corners[0], s.corners[3], across), space.Toward(s.corners[1], s.corners[2], across), along)
	return corner{at[0], at[2], c.tone}
}

// lay cuts a polygon of the canvas to the deck, and hands on each piece in the stage's own space.
func (d *deck) lay(cut *cutter, p polygon, each func(polygon, *facet)) {
	if !d.IsRound {
		p = cut.inside(p, fence{1, 0, d.Width / 2}, fence{-1, 0, d.Width / 2}, fence{0, 1, d.Length / 2}, fence{0, -1, d.Length / 2})
	}
	if p == nil {
		return
	}
	span := p.extent()
	isSmallAndLevel := d.Rise == 0 && span.high[1]-span.low[1] < 0.8*d.Length/float32(max(len(d.slices), 1))
	if d.IsRound || isSmallAndLevel {
		d.layWhole(cut, p, each)
		return
	}
	for i := range d.slices {
		s := &d.slices[i]
		if s.to <= span.low[1] || s.from >= span.high[1] {
			continue
		}
		piece := cut.copyOf(cut.inside(p, fence{0, 1, s.to}, fence{0, -1, -s.from}))
		for j := range piece {
			piece[j] = d.bent(piece[j], s)
		}
		if s.count == 1 {
			each(piece, &d.facets[s.first])
			continue
		}
		diagonal := d.facets[s.first].fences[2]
		each(cut.inside(piece, diagonal), &d.facets[s.first])
		each(cut.inside(piece, diagonal.reversed()), &d.facets[s.first+1])
	}
}

// layWhole is lay for a polygon that need not be sliced.
func (d *deck) layWhole(cut *cutter, p polygon, each func(polygon, *facet)) {
	const surelyInside = 0.98 * 0.98 / 4
	p = cut.copyOf(p)
	isAtRim := false
	for i, c := range p {
		at := d.Place(c.x, c.z)
		p[i].x, p[i].z = at[0], at[2]
		isAtRim = isAtRim || c.x*c.x+c.z*c.z > surelyInside*d.Width*d.Width
	}
	if d.IsRound && isAtRim {
		p = cut.inside(p, d.facets[0].fences...)
	}
	each(p, &d.facets[0])
}

// drape is lay for a polygon that is already in the stage's space.
func (d *deck) drape(cut *cutter, p polygon, each func(polygon, *facet)) {
	span := p.extent()
	for i := range d.facets {
		if span.meets(d.facets[i].extent) {
			each(cut.inside(p, d.facets[i].fences...), &d.facets[i])
		}
	}
}

// outranks reports whether it is the one to be seen where it lies level with another deck.
func (d *deck) outranks(other *deck) bool {
	switch {
	case d.IsRound != other.IsRound:
		return d.IsRound
	case (d.PartOf == nil) != (other.PartOf == nil):
		return d.PartOf == nil
	}
	return d.Index > other.Index
}

// coversOf returns the facets of other decks that lie level with this one and are seen in its place.
func (d *deck) coversOf(others []*deck, cut *cutter) (covers []*facet) {
	const leastOverlap = 0.001
	for _, other := range others {
		if other.Surface == nil || !other.IsSteady() || !other.outranks(d) {
			continue
		}
		for i := range other.facets {
			cover, isLevel := &other.facets[i], false
			cut.clear()
			d.drape(cut, cover.outline, func(shared polygon, own *facet) {
				isLevel = isLevel || shared.area() > leastOverlap && own.liesWith(cover, shared)
			})
			if isLevel {
				covers = append(covers, cover)
			}
		}
	}
	return covers
}

// liesWith reports whether two facets are at one height all over a polygon.
func (f *facet) liesWith(other *facet, over polygon) bool {
	for _, c := range over {
		if space.Abs(f.at(c)[1]-other.at(c)[1]) > mostLift {
			return false
		}
	}
	return true
}
