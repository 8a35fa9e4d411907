package scene

import (
	"math"

	"compuclick/src/draw"
)

// The cover's cells across the picture, and up it.
const coverColumns, coverRows = 208, 117

const (
	// A triangle covers others only if it has leastCoverArea cells and is leastCoverWidth cells thick. The
	// gaps among smaller ones, as in a fence, could fall between the cover's points.
	leastCoverArea, leastCoverWidth = 16, 2
	// coverMargin is how many times nearer than a face its cover must be. So paint never hides what it
	// lies on, whose joints show through it.
	coverMargin = 1.05
)

// cover is a coarse picture of how near the large solid faces are. An emulator spends as long on a hidden
// pixel as on one that is seen, and a street is drawn six times over, so what the cover hides is left out.
type cover struct {
	// nearness is 1 over the depth, at each corner of the cells.
	nearness [coverRows + 1][coverColumns + 1]float32
	outline  outline
}

// seen is a point in the picture: its column and row, each times its depth, and that depth.
type seen struct{ x, y, depth float32 }

// slope is a value that changes evenly across the picture.
type slope struct{ perColumn, perRow, atZero float32 }

// patch is the part of a triangle that is before the eye, in the picture.
type patch struct {
	corners                  [4]spot
	count                    int
	nearness                 slope
	left, right, bottom, top float32
	// nearest is the depth of its nearest corner.
	nearest float32
}

// spot is a column and a row.
type spot struct{ x, y float32 }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// set reports false for a triangle that is seen edge on, or is behind the eye.
func (p *patch) set(a, b, c seen) bool {
	u, v := seen{b.x - a.x, b.y - a.y, b.depth - a.depth}, seen{c.x - a.x, c.y - a.y, c.depth - a.depth}
	normal := slope{u.y*v.depth - u.depth*v.y, u.depth*v.x - u.x*v.depth, u.x*v.y - u.y*v.x}
	volume := normal.perColumn*a.x + normal.perRow*a.y + normal.atZero*a.depth
	if abs(volume) < 1e-6 {
		return false
	}
	const huge = 1e30
	share := 1 / volume
	*p = patch{left: huge, right: -huge, bottom: huge, top: -huge, nearest: huge}
	p.nearness = slope{normal.perColumn * share, normal.perRow * share, normal.atZero * share}
	from := c
	for _, to := range [...]seen{a, b, c} {
		if (from.depth < draw.Nearest) != (to.depth < draw.Nearest) {
			way := (draw.Nearest - from.depth) / (to.depth - from.depth)
			p.addCorner(seen{from.x + way*(to.x-from.x), from.y + way*(to.y-from.y), draw.Nearest})
		}
		if to.depth >= draw.Nearest {
			p.addCorner(to)
		}
		from = to
	}
	return p.count > 0
}

func (p *patch) addCorner(at seen) {
	share := 1 / at.depth
	x, y := at.x*share, at.y*share
	p.corners[p.count] = spot{x, y}
	p.count++
	p.left, p.right, p.bottom, p.top = min(p.left, x), max(p.right, x), min(p.bottom, y), max(p.top, y)
	p.nearest = min(p.nearest, at.depth)
}

// twiceArea is above zero if the corners go anticlockwise.
func (p *patch) twiceArea() float32 {
	a, b, c, d := p.corners[0], p.corners[1], p.corners[2], p.corners[p.count-1]
	return (c.x-a.x)*(d.y-b.y) - (c.y-a.y)*(d.x-b.x)
}

// within returns the whole numbers from low to high that are also from 0 to a limit. There are none if
// the first is above the last.
func within(low, high, limit float32) (first, last int) {
	if low < 0 {
		low = 0
	}
	if high > limit {
		high = limit
	}
	if !(low <= high) {
		return 1, 0
	}
	return int(low + 0.999), int(high)
}

// outline is a patch's left and right limits, row by row.
type outline struct {
	bottom, top int
	left, right [coverRows + 1]float32
}

// trace makes it that of a patch that is wider all round by some cells.
func (o *outline) trace(p *patch, wider float32) {
	o.bottom, o.top = within(p.bottom-wider, p.top+wider, coverRows)
	if p.right < -wider || p.left > coverColumns+wider {
		o.bottom, o.top = 1, 0
	}
	for row := o.bottom; row <= o.top; row++ {
		o.left[row], o.right[row] = p.left-wider, p.right+wider
	}
	isAnticlockwise := p.twiceArea() > 0
	from := p.corners[p.count-1]
	for _, to := range p.corners[:p.count] {
		if abs(to.y-from.y) > 1e-4 {
			perRow := (to.x - from.x) / (to.y - from.y)
			limits, out := &o.left, -wider*(1+abs(perRow))
			if to.y > from.y == isAnticlockwise {
				limits, out = &o.right, -out
			}
			first, last := within(min(from.y, to.y), max(from.y, to.y), coverRows)
			x := from.x + perRow*(float32(first)-from.y) + out
			for row := first; row <= last; row++ {
				limits[row] = x
				x += perRow
			}
		}
		from = to
	}
}

func (c *cover) clear() { clear(c.nearness[:]) }

// add takes in a solid triangle, if it is large.
func (c *cover) add(p *patch) {
	const seam = 0.01 // cells, by which neighbours overlap
	twiceArea := abs(p.twiceArea())
	if twiceArea < 2*leastCoverArea || twiceArea < leastCoverWidth*max(p.right-p.left, p.top-p.bottom) {
		return
	}
	o, step := &c.outline, p.nearness.perColumn
	o.trace(p, seam)
	bottom, top := within(p.bottom, p.top, coverRows)
	for row := max(bottom, o.bottom); row <= min(top, o.top); row++ {
		first, last := within(o.left[row], o.right[row], coverColumns)
		nearness := step*float32(first) + p.nearness.perRow*float32(row) + p.nearness.atZero
		points := c.nearness[row][first : last+1]
		for i := range points {
			if nearness > points[i] {
				points[i] = nearness
			}
			nearness += step
		}
	}
}

// hidesPatch reports whether all of a triangle is hidden, wherever it strays within some cells and
// however it comes some times nearer.
func (c *cover) hidesPatch(p *patch, stray, nearer float32) bool {
	nearer *= coverMargin
	o, step, most := &c.outline, p.nearness.perColumn*nearer, nearer/p.nearest
	lead := stray * (abs(p.nearness.perColumn) + abs(p.nearness.perRow))
	o.trace(p, 1+stray)
	for row := o.bottom; row <= o.top; row++ {
		first, last := within(max(o.left[row], p.left-1-stray), min(o.right[row], p.right+1+stray), coverColumns)
		nearness := step*float32(first) + (p.nearness.perRow*float32(row)+p.nearness.atZero+lead)*nearer
		for _, point := range c.nearness[row][first : last+1] {
			if point == 0 || point <= nearness && point <= most {
				return false
			}
			nearness += step
		}
	}
	return true
}

// at returns the nearness by a place, or reports false if that is outside the picture.
func (c *cover) at(x, y float32) (float32, bool) {
	if x >= 0 && x <= coverColumns && y >= 0 && y <= coverRows {
		return c.nearness[int(y+0.5)][int(x+0.5)], true
	}
	return 0, false
}

// hidesBox reports whether all is hidden that is beyond a depth and within some cells of a point.
func (c *cover) hidesBox(x, y, across, up, depth float32) bool {
	nearness := coverMargin / depth
	left, right := within(x-across-1, x+across+1, coverColumns)
	bottom, top := within(y-up-1, y+up+1, coverRows)
	for row := bottom; row <= top; row++ {
		for _, point := range c.nearness[row][left : right+1] {
			if point <= nearness {
				return false
			}
		}
	}
	return true
}
