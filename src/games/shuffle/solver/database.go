package solver

import (
	"context"
	"math/bits"
)

// orderSet has one bit for each order.
type orderSet [zoneWords]uint64

// database knows, for every placing of seven tiles and the blank, how many
// moves of those tiles bring them home.
//
// Each such move changes that cost by exactly one, so a search that knows the
// cost before a move needs only bit 1 of the cost after it. That bit is all
// that is stored.
type database []orderSet

func (d database) bit(z zone, o order) uint8 { return uint8(d[z][o/64]>>(o%64)) & 1 }

// costAfter returns the cost of an entry next to one that costs before. The
// entry's stored bit is the lowest of stored.
func costAfter(before, stored uint8) uint8 {
	return before + 1 - (stored<<1^(before+1))&2
}

// builder fills databases by breadth-first search from the goal, a whole zone
// at a time, so that the inner loops stay in the processor's first cache.
type builder struct {
	geometry *geometry
	slides   [][]slide
	seen     []orderSet
	// reached serves both this depth and the next: a slide changes the parity
	// of the occupied cells, so the two never share a zone.
	reached []orderSet
	orders  []order
}

func newBuilder(g *geometry) *builder {
	return &builder{
		geometry: g,
		slides:   g.slides(),
		seen:     make([]orderSet, g.zones),
		reached:  make([]orderSet, g.zones),
		orders:   make([]order, 0, orderCount),
	}
}

// build returns the database for the tiles whose homes are given.
func (b *builder) build(ctx context.Context, homes cellSet, progress func(fraction float64)) (database, error) {
	const zonesPerReport = 1024
	clear(b.seen)
	db := make(database, b.geometry.zones)
	now, next := make([]bool, len(db)), make([]bool, len(db))
	goal := b.geometry.zone(homes, cells-1)
	b.reached[goal][0], now[goal] = 1, true

	for cost, done, before := 0, 0, -1; done > before; cost++ {
		before = done
		for z := range db {
			if z%zonesPerReport == 0 {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				progress(float64(done) / float64(len(db)*orderCount))
			}
			if !now[z] {
				continue
			}
			done += b.expand(zone(z), next)
			if cost&2 != 0 {
				db[z].add(&b.reached[z])
			}
			b.reached[z], now[z] = orderSet{}, false
		}
		now, next = next, now
	}
	return db, nil
}

// expand keeps in reached[z] only the entries that are new, passes them on to
// the zones next to z, marks those in touched, and returns how many were new.
func (b *builder) expand(z zone, touched []bool) int {
	fresh, seen, orders := &b.reached[z], &b.seen[z], b.orders
	for i := range fresh {
		word := fresh[i] &^ seen[i]
		fresh[i] = word
		seen[i] |= word
		for ; word != 0; word &= word - 1 {
			orders = append(orders, order(i*64+bits.TrailingZeros64(word)))
		}
	}
	if len(orders) == 0 {
		return 0
	}
	for _, s := range b.slides[z] {
		touched[s.into] = true
		if s.from == s.to {
			b.reached[s.into].add(fresh)
		} else {
			b.reached[s.into].addReordered(orders, &b.geometry.reorder[s.from][s.to])
		}
	}
	return len(orders)
}

func (s *orderSet) add(other *orderSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *orderSet) addReordered(orders []order, reorder *reordering) {
	for _, o := range orders {
		o = reorder[o]
		s[o/64] |= 1 << (o % 64)
	}
}
