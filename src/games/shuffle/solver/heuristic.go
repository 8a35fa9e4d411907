package solver

import (
	"fmt"

	"compuclick/src/games/shuffle/board"
)

// The board is looked at as it is and transposed. Each way, the lower database
// covers one half, and the upper one covers the other twice: as it is and
// mirrored, which leaves a different corner tile out.
const (
	lowerView = iota
	upperView
	mirroredView
	viewsPerWay

	viewCount = 2 * viewsPerWay
)

// view is a database seen through a symmetry of the board.
type view struct {
	db    database
	homes cellSet
	// cell maps the board's cells to the database's.
	cell [cells]uint8
}

// entry is where a position stands in one view.
type entry struct {
	occupied cellSet
	order    order
	cost     uint8
	// corner is the distance from home of the tile that the view leaves out.
	corner uint8
}

// position is a board with all that is needed to update its estimate.
type position struct {
	tiles   uint64 // 4 bits a cell
	entries [viewCount]entry
	blank   uint8
}

// tileViews lists the views that a tile's moves change.
type tileViews struct {
	inPattern, asCorner []uint8
}

// heuristic gives lower bounds on the moves that a position needs.
type heuristic struct {
	geometry *geometry
	views    [viewCount]view
	tiles    [cells]tileViews
	steps    [cells][cells]uint8 // by tile and cell
}

func newHeuristic(g *geometry, upper, lower database) *heuristic {
	h := &heuristic{geometry: g}
	for i := range h.views {
		h.views[i] = newView(i, upper, lower)
	}
	for tile := board.Tile(1); tile < cells; tile++ {
		for cell := range cells {
			h.steps[tile][cell] = uint8(board.Steps(cell, tile.Home(), side))
		}
		views := &h.tiles[tile]
		for i := range uint8(viewCount) {
			v := &h.views[i]
			switch home := v.cell[tile.Home()]; {
			case v.homes.has(home):
				views.inPattern = append(views.inPattern, i)
			case v.homes == upperHomes && home < cells/2:
				views.asCorner = append(views.asCorner, i)
			}
		}
	}
	return h
}

func newView(index int, upper, lower database) view {
	v := view{db: upper, homes: upperHomes}
	if index%viewsPerWay == lowerView {
		v = view{db: lower, homes: lowerHomes}
	}
	for cell := range v.cell {
		row, column := cell/side, cell%side
		if index >= viewsPerWay {
			row, column = column, row
		}
		// Mirroring moves the blank's home, but not out of its pocket, so the
		// upper database still holds.
		if index%viewsPerWay == mirroredView {
			column = side - 1 - column
		}
		v.cell[cell] = uint8(row*side + column)
	}
	return v
}

// estimate returns a lower bound on the moves left, and the sum of the four
// bounds that it is the largest of, which tells equal estimates apart.
func (p *position) estimate() (bound, sum int) {
	cost := func(view int) int { return int(p.entries[view].cost) + int(p.entries[view].corner) }
	lower, left := cost(lowerView), cost(viewsPerWay+lowerView)
	a, b := lower+cost(upperView), lower+cost(mirroredView)
	c, d := left+cost(viewsPerWay+upperView), left+cost(viewsPerWay+mirroredView)
	return max(a, b, c, d), a + b + c + d
}

// lookup is a read of a database that has been put off.
type lookup struct {
	word *uint64
	cost *uint8
	bit  uint8
}

// settle brings costs up to date. The loop is short and never branches on what
// it reads, so the processor has many reads under way at once.
func settle(lookups []lookup) {
	for i := range lookups {
		l := &lookups[i]
		*l.cost = costAfter(*l.cost, uint8(*l.word>>(l.bit%64)))
	}
}

// slide moves the tile in cell into the blank. The estimate is wrong until the
// lookups that it appends are settled.
func (h *heuristic) slide(p *position, cell uint8, lookups []lookup) []lookup {
	cell %= cells
	g, blank := h.geometry, p.blank%cells
	tile := p.tiles >> (4 * cell) % cells
	p.tiles ^= tile<<(4*cell) | tile<<(4*blank)
	p.blank = cell
	for _, i := range h.tiles[tile].inPattern {
		v, e := &h.views[i], &p.entries[i]
		from, to := v.cell[cell]%cells, v.cell[blank]%cells
		after := e.occupied ^ (1<<from | 1<<to)
		e.order = g.reorder[e.occupied.before(from)][after.before(to)][e.order]
		e.occupied = after
		lookups = append(lookups, lookup{&v.db[g.zone(after, from)][e.order/64], &e.cost, uint8(e.order)})
	}
	for _, i := range h.tiles[tile].asCorner {
		p.entries[i].corner = h.steps[tile][blank]
	}
	return lookups
}

// position looks up a 4×4 board from scratch.
func (h *heuristic) position(b board.Board) (position, error) {
	p := position{blank: uint8(b.Blank())}
	for cell := range cells {
		tile := b.At(cell)
		p.tiles |= uint64(tile) << (4 * cell)
		for _, i := range h.tiles[tile].asCorner {
			p.entries[i].corner = h.steps[tile][cell]
		}
	}
	for i := range h.views {
		v, e := &h.views[i], &p.entries[i]
		var distance uint8
		e.occupied, e.order, distance = v.locate(b)
		var ok bool
		if e.cost, ok = v.cost(h.geometry, *e, v.cell[p.blank], distance); !ok {
			return position{}, fmt.Errorf("%w: they show no way home", ErrDamaged)
		}
	}
	return p, nil
}

// locate returns how the view's tiles lie, and their Manhattan distance.
func (v *view) locate(b board.Board) (occupied cellSet, o order, distance uint8) {
	var homeOf [cells]uint8
	for cell, seenAt := range v.cell {
		if tile := b.At(cell); tile != 0 && v.homes.has(v.cell[tile.Home()]) {
			homeOf[seenAt] = v.cell[tile.Home()]
			occupied |= 1 << seenAt
			distance += uint8(board.Steps(cell, tile.Home(), side))
		}
	}
	var tiles sequence
	for cell := range uint8(cells) {
		if occupied.has(cell) {
			tiles[occupied.before(cell)] = homeOf[cell]
		}
	}
	return occupied, orderOf(tiles), distance
}

// cost recovers an entry's whole cost by walking downhill to the goal. The
// stored bit and the parity of the Manhattan distance give the cost modulo 4,
// which is enough to tell down from up.
func (v *view) cost(g *geometry, e entry, blank, distance uint8) (uint8, bool) {
	z, goal := g.zone(e.occupied, blank), g.zone(v.homes, cells-1)
	e.cost = v.db.bit(z, e.order)<<1 | distance&1
	for steps := range uint8(longestSolution) {
		if z == goal && e.order == 0 {
			return steps, true
		}
		for free, cell := range openings(e.occupied) {
			s := g.slide(e.occupied, cell, free)
			o := g.reorder[s.from][s.to][e.order]
			if g.zone(e.occupied, free) == z && costAfter(e.cost, v.db.bit(s.into, o)) == e.cost-1 {
				z, e = s.into, entry{occupied: e.occupied ^ (1<<cell | 1<<free), order: o, cost: e.cost - 1}
				break
			}
		}
	}
	return 0, false
}
