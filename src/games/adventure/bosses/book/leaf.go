package book

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
)

const (
	// A leaf springs up in riseTime seconds, falls in fallTime, and lies for liesFor. The next is up after pause.
	riseTime, fallTime, liesFor, pause = 0.45, 0.55, 1.1, 0.6
	// A hole is cut from nearestHole to farthestHole metres from Martin.
	nearestHole, farthestHole = 4.5, 7
	// forgiveness is how far outside a hole he may be, and still be missed.
	forgiveness = 0.4
	// A sliding hole rests for settleTime before the leaf lands.
	settleTime = 0.7
)

// cut is one leaf of a slam, as it is planned.
type cut struct {
	hole *hole
	// size is the hole's half width, and slides how far it travels. warns is in seconds.
	size, slides, warns float32
}

var slams = map[boss.Attack][]cut{
	shut:   {{&circle, 3.4, 0, 3.8}, {&circle, 3, 0, 3}},
	spell:  {{&letterH, 3.6, 0, 3.3}, {&letterE, 3.4, 0, 2.9}, {&letterC, 3.2, 0, 2.7}},
	riffle: {{&circle, 2.6, 0, 2.8}, {&circle, 2.3, 0, 2.2}, {&letterI, 3, 0, 2.2}, {&circle, 2, 0, 2}, {&circle, 1.7, 0, 2}},
	slide:  {{&circle, 3, 7, 4.2}, {&circle, 2.7, 8, 3.8}},
	skim:   {{&letterH, 3.4, 6, 3.6}, {&circle, 2.4, 6, 3}, {&circle, 2.1, 6, 2.8}},
}

// leaf is a page with a hole in it. A place on it is how far right of the middle, and how far from the spine.
type leaf struct {
	cut
	from, to mgl32.Vec2
	// rises and lands are times of the attack, and number counts the leaves before it.
	rises, lands float32
	number       int
}

// middle returns where the hole is at a time of the attack.
func (l *leaf) middle(time float32) mgl32.Vec2 {
	start := l.rises + 2*riseTime
	return l.from.Add(l.to.Sub(l.from).Mul(space.Smooth((time - start) / (l.lands - settleTime - start))))
}

// spares reports whether a place is in the hole when the leaf lands.
func (l *leaf) spares(place mgl32.Vec2) bool {
	return l.hole.holds(place.Sub(l.to).Mul(1/l.size), forgiveness/l.size)
}

// refuge returns a place well inside the hole, at a time.
func (l *leaf) refuge(time float32) mgl32.Vec2 { return l.middle(time).Add(l.hole.heart.Mul(l.size)) }

func (b *book) onPage(at sim.Vec) mgl32.Vec2 {
	right, _, ahead := b.spine.Local(at)
	return mgl32.Vec2{right, -ahead}
}

func (b *book) inWorld(place mgl32.Vec2) sim.Vec { return b.spine.Place(place[0], 0, -place[1]) }

// cutFor places a hole a short run from Martin, and never where he already stands.
func cutFor(c cut, hero mgl32.Vec2, random func() float32) leaf {
	const tries, margin, farthestUp, covered = 300, 1, 10.5, 100
	side, low := Width/2-margin-c.size, max(margin+c.size*c.hole.height, chinRoom+margin)
	best, least := leaf{}, float32(0)
	for i := range tries {
		l := leaf{cut: c}
		l.to = mgl32.Vec2{side * (2*random() - 1), low + (min(pageLength-margin-c.size*c.hole.height, farthestUp)-low)*random()}
		l.from = l.to
		l.from[0] -= c.slides * l.to[0] / max(space.Abs(l.to[0]), 0.01)
		run := l.to.Add(c.hole.heart.Mul(c.size)).Sub(hero).Len()
		fault := max(nearestHole-run, run-farthestHole, 0)
		if l.spares(hero) {
			fault += covered
		}
		if fault == 0 {
			return l
		}
		if i == 0 || fault < least {
			best, least = l, fault
		}
	}
	return best
}

func (b *book) slam(w *sim.World) (isOver bool) {
	var start float32
	cuts := slams[b.Attack]
	for i, each := range cuts[:b.Repeats(len(cuts))] {
		if b.Passed(start) {
			b.leaf = cutFor(each, b.onPage(w.Hero.At), w.Motion.Float32)
			b.leaf.rises, b.leaf.lands, b.leaf.number = start, start+each.warns, i+b.Phase
			w.Camera.SwingTo(b.spine.Yaw)
			w.Show(&rustling, b.spine.At)
		}
		if b.Passed(start + each.warns) {
			w.Show(&thump, b.inWorld(b.leaf.to))
			if !b.leaf.spares(b.onPage(w.Hero.At)) {
				w.Hit(boss.Damage)
			}
			b.leaf, b.fallen, b.sinceFall = leaf{}, b.leaf, 0
		}
		start += each.warns + pause
	}
	return b.Time >= start
}
