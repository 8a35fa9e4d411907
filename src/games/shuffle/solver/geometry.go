package solver

import (
	"iter"
	"math/bits"
)

// The pattern databases are for the 4×4 board alone.
const (
	side  = 4
	cells = side * side

	patternTiles = 7
	orderCount   = 5040 // patternTiles factorial
	zoneWords    = (orderCount + 63) / 64
)

// cellSet has bit c set for each cell c in it.
type cellSet uint16

// before counts the members lower than cell.
func (s cellSet) before(cell uint8) uint8 {
	return uint8(bits.OnesCount16(uint16(s) & (1<<(cell%cells) - 1)))
}

func (s cellSet) has(cell uint8) bool { return s>>cell&1 != 0 }

// spread returns s with the cells next to it.
func (s cellSet) spread() cellSet {
	const leftColumn, rightColumn = 0x1111, 0x8888
	return s | s<<side | s>>side | s&^rightColumn<<1 | s&^leftColumn>>1
}

// order is the lexicographic rank of a pattern's tiles, read row by row. A
// horizontal move leaves it alone.
type order uint16

// zone numbers a pair: the cells that a pattern's tiles are in, and the pocket
// of the remaining cells that holds the blank. A zone and an order together
// name one entry of a database.
type zone uint16

// slide is a move of one of a pattern's tiles out of a zone.
type slide struct {
	into     zone
	from, to uint8 // the tile's place in reading order, before and after
}

// reordering maps each order to another.
type reordering [orderCount]order

// geometry numbers the entries of a database, whichever tiles it is about.
type geometry struct {
	// pockets packs, for each set of occupied cells, its first zone in the top
	// 16 bits, and below them 3 bits a cell for the pocket that the cell is in.
	pockets [1 << cells]uint64
	// reorder gives the order after the tile at one place moves to another.
	reorder [patternTiles][patternTiles]reordering
	zones   int
}

func newGeometry() *geometry {
	g := new(geometry)
	for occupied := range g.pockets {
		if bits.OnesCount(uint(occupied)) == patternTiles {
			g.numberPockets(cellSet(occupied))
		}
	}
	for o := range order(orderCount) {
		tiles := o.tiles()
		for from := range patternTiles {
			// A vertical move passes at most side-1 tiles.
			for to := max(from-side+1, 0); to < min(from+side, patternTiles); to++ {
				g.reorder[from][to][o] = orderOf(moved(tiles, from, to))
			}
		}
	}
	return g
}

func (g *geometry) numberPockets(occupied cellSet) {
	packed := uint64(g.zones) << 48
	for free, number := ^occupied, uint64(0); free != 0; number++ {
		pocket := free & -free
		for pocket != pocket.spread()&free {
			pocket = pocket.spread() & free
		}
		for cell := range uint8(cells) {
			if pocket.has(cell) {
				packed |= number << (3 * cell)
			}
		}
		free &^= pocket
		g.zones++
	}
	g.pockets[occupied] = packed
}

func (g *geometry) zone(occupied cellSet, blank uint8) zone {
	packed := g.pockets[occupied]
	return zone(packed>>48 + packed>>(blank%cells*3)&7)
}

func (g *geometry) slide(occupied cellSet, cell, blank uint8) slide {
	after := occupied ^ (1<<cell | 1<<blank)
	return slide{into: g.zone(after, cell), from: occupied.before(cell), to: after.before(blank)}
}

// slides lists the ways out of each zone.
func (g *geometry) slides() [][]slide {
	all := make([][]slide, g.zones)
	for set := range g.pockets {
		if bits.OnesCount(uint(set)) != patternTiles {
			continue
		}
		occupied := cellSet(set)
		for blank, cell := range openings(occupied) {
			z := g.zone(occupied, blank)
			all[z] = append(all[z], g.slide(occupied, cell, blank))
		}
	}
	return all
}

// openings yields each free cell with each occupied cell next to it.
func openings(occupied cellSet) iter.Seq2[uint8, uint8] {
	return func(yield func(free, cell uint8) bool) {
		for free := range uint8(cells) {
			if occupied.has(free) {
				continue
			}
			for next := cellSet(1<<free).spread() & occupied; next != 0; next &= next - 1 {
				if !yield(free, uint8(bits.TrailingZeros16(uint16(next)))) {
					return
				}
			}
		}
	}
}

// sequence is a pattern's tiles in reading order, each as any number that
// sorts as their homes do.
type sequence [patternTiles]uint8

func orderOf(tiles sequence) order {
	rank := 0
	for i, t := range tiles {
		rank *= patternTiles - i
		for _, later := range tiles[i+1:] {
			if later < t {
				rank++
			}
		}
	}
	return order(rank)
}

// tiles is the inverse of orderOf.
func (o order) tiles() sequence {
	var tiles sequence
	for i := patternTiles - 1; i >= 0; i-- {
		base := order(patternTiles - i)
		tiles[i], o = uint8(o%base), o/base
		for j := i + 1; j < patternTiles; j++ {
			if tiles[j] >= tiles[i] {
				tiles[j]++
			}
		}
	}
	return tiles
}

func moved(tiles sequence, from, to int) sequence {
	t := tiles[from]
	if from < to {
		copy(tiles[from:to], tiles[from+1:])
	} else {
		copy(tiles[to+1:from+1], tiles[to:])
	}
	tiles[to] = t
	return tiles
}
