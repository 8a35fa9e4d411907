package scenery

import (
	"math/rand/v2"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/stage"
	"compuclick/src/mesh"
)

// headroom is the metres kept clear over a floor, for Martin and the camera.
const headroom = 6

// footing draws what is beneath one floor.
type footing struct {
	*deck
	pen  mesh.Pen
	look *stage.Surface
	rng  *rand.Rand
	seen detail
	// lower lists the floors that it may be over, and bottom is the height of the sea.
	lower  []*deck
	bottom float32
}

// under returns the point of the slab's underside beneath a point of its top.
func (f *footing) under(at point) vec { return f.place(at).Sub(space.Up(f.Thickness)) }

// roomAt returns how far down something may go from a point, and whether that is all the way to the sea.
func (f *footing) roomAt(at point) (metres float32, isClear bool) {
	const margin, sunk = 1.5, 2
	from := f.under(at)
	metres, isClear = from[1]-f.bottom+sunk, true
	for _, other := range f.lower {
		outside, top := other.Measure(from)
		if outside < margin && top < from[1]-stage.StepHeight {
			metres, isClear = min(metres, from[1]-top-headroom), false
		}
	}
	return max(metres, 0), isClear
}

// room is roomAt for all of the floor.
func (f *footing) room() (metres float32, isClear bool) {
	metres, isClear = f.roomAt(point{})
	for _, at := range f.girdle(3) {
		for _, share := range [...]float32{1, 0.5} {
			here, isClearHere := f.roomAt(at.Mul(share))
			if !isClearHere {
				metres, isClear = min(metres, here), false
			}
		}
	}
	return metres, isClear
}

// girdle returns points about that far apart, just inside the outline.
func (f *footing) girdle(apart float32) (points []point) {
	const inset = 0.15
	half, end := max(f.Width/2-inset, f.Width/4), f.Length/2
	if f.IsRound {
		count := min(max(parts(fullTurn*half, apart), 7), 16)
		for i := range count {
			points = append(points, polar(half, fullTurn*fraction(i, count)))
		}
		return points
	}
	count := max(parts(f.Length, apart), (f.curvePieces()+1)/2)
	for i := range count + 1 {
		points = append(points, point{-half, lerp(-end, end, fraction(i, count))})
	}
	for i := range count + 1 {
		points = append(points, point{half, lerp(end, -end, fraction(i, count))})
	}
	return points
}

// tier is a level of a solid: the share of the outline that is left at a depth, and how rough it is.
type tier struct {
	share, depth, rough float32
	color               draw.Color
}

// loft hangs a solid from the slab, and returns the corners of each tier.
func (f *footing) loft(apart float32, tiers ...tier) [][]vec {
	girdle := f.girdle(apart)
	rings := make([][]vec, len(tiers))
	for level, t := range tiers {
		for i, at := range girdle {
			rough := jolt(i+31*f.Index, level).Mul(t.rough)
			share := t.share * (1 - space.Abs(rough[0]))
			shrunk := at.Mul(share)
			if !f.IsRound { // a long floor has a keel, and not a point
				shrunk[1] = at[1] * (1 - (1-share)*min(f.Width/f.Length, 1))
			}
			rings[level] = append(rings[level], f.under(shrunk).Sub(space.Up(t.depth*(1-space.Abs(rough[1])))))
		}
		if level == 0 {
			continue
		}
		upper, lower := rings[level-1], rings[level]
		for i := range lower {
			next := (i + 1) % len(lower)
			f.pen.Quad(lower[i], lower[next], upper[next], upper[i], t.color, tiers[level-1].color)
		}
	}
	return rings
}

func (f *footing) draw() {
	room, isClear := f.room()
	switch f.look.Underside {
	case stage.Rock:
		f.rock(room)
	case stage.Stilts:
		f.stilts()
	case stage.Arches:
		f.arches()
	case stage.Pages:
		f.books(room)
	case stage.Machinery:
		f.machinery(room)
	case stage.Cliff:
		if isClear {
			color := f.look.Under
			f.loft(4, tier{1, 0, 0, darker(color, 0.15)}, tier{0.92, min(room/3, 5), 0.25, color}, tier{1, room + space.Abs(f.Rise), 0.06, darker(color, 0.25)})
		} else {
			f.rock(room)
		}
	case stage.Building:
		f.building(room, isClear)
	case stage.NoUnderside:
	}
}

func (f *footing) rock(room float32) {
	depth, color := min(1.5+0.55*min(f.Width, f.Length), 13, room), f.look.Under
	if depth > 0.2 {
		f.loft(4.5, tier{1, 0, 0, darker(color, 0.12)}, tier{0.8, 0.45 * depth, 0.3, lighter(color, 0.1)}, tier{0, depth, 0.35, darker(color, 0.3)})
	}
}

// bays returns pairs of points along the sides, or round the rim, for piers to stand at.
func (f *footing) bays(apart, inset float32) (bays [][2]point) {
	half := max(f.Width/2-inset, f.Width/4)
	if f.IsRound {
		count := min(max(parts(fullTurn*half, apart), 5), 14)
		for i := range count {
			bays = append(bays, [2]point{polar(half, fullTurn*fraction(i, count)), polar(half, fullTurn*fraction(i+1, count))})
		}
		return bays
	}
	count, end := max(parts(f.Length, apart), parts(space.Abs(f.Bend), 0.4)), max(f.Length/2-inset, 0)
	for i := range count {
		from, to := lerp(-end, end, fraction(i, count)), lerp(-end, end, fraction(i+1, count))
		bays = append(bays, [2]point{{-half, from}, {-half, to}}, [2]point{{half, -from}, {half, -to}})
	}
	return bays
}

func (f *footing) stilts() {
	const radius, braced = 0.3, 3.2
	color := f.look.Under
	for _, bay := range f.bays(6, 0.6) {
		a, b := f.under(bay[0]), f.under(bay[1])
		room, isClear := f.roomAt(bay[0])
		if !isClear {
			continue
		}
		f.pen.To(a).Band(4, radius, -room, radius, 0.2, darker(color, 0.3), color)
		_, isNextClear := f.roomAt(bay[1])
		if isNextClear && f.seen == near {
			down := space.Up(min(braced, room))
			f.pen.Tube(3, a.Sub(down), b, 0.13, lighter(color, 0.15))
			f.pen.Tube(3, b.Sub(down), a, 0.13, color)
		}
	}
}

func (f *footing) arches() {
	pier := min(0.55, f.Width/8, f.Length/8)
	color := f.look.Under
	pieces := 6
	if f.seen == far {
		pieces = 4
	}
	for _, bay := range f.bays(8, 1.55*pier) {
		a, b := f.under(bay[0]), f.under(bay[1])
		room, isClear := f.roomAt(bay[0])
		nextRoom, isNextClear := f.roomAt(bay[1])
		rise := min(0.5*space.Apart(a, b), room, nextRoom)
		stand := func(at vec, room float32) {
			f.pen.To(at).Turn(space.YawOf(b.Sub(a))*360/fullTurn).At(0, -room, 0).GradedWalls(2*pier, room+0.3, 2*pier, 0.8, darker(color, 0.25), color)
		}
		if isClear {
			stand(a, room)
		}
		if isNextClear && !f.IsRound && space.Abs(bay[1][1]) > f.Length/2-1 {
			stand(b, nextRoom)
		}
		for i := range pieces {
			from, to := polar(1, fullTurn/2*fraction(i, pieces)), polar(1, fullTurn/2*fraction(i+1, pieces))
			left, right := space.Toward(a, b, (1-from[1])/2), space.Toward(a, b, (1-to[1])/2)
			lowLeft, lowRight := left.Sub(space.Up(rise*(1.1-from[0]))), right.Sub(space.Up(rise*(1.1-to[0])))
			f.pen.Quad(lowLeft, lowRight, right, left, lighter(color, 0.2), color)
			f.pen.Quad(lowRight, lowLeft, left, right, darker(color, 0.2), darker(color, 0.2))
		}
	}
}

func (f *footing) books(room float32) {
	const thick, cover = 1.3, 0.22
	count := min(int(room/thick), 3, 1+int(f.Width/3))
	depth := float32(0)
	for i := range count {
		share := 0.97 - 0.17*float32(i)
		color := [...]draw.Color{f.look.Under, f.look.Trim, f.look.Other}[(i+f.Index)%3]
		f.loft(12, tier{0.96 * share, depth, 0, darker(paper, 0.14)}, tier{0.96 * share, depth + thick - cover, 0, paper})
		f.loft(12, tier{0.95 * share, depth + thick - 2*cover, 0, color}, tier{share, depth + thick - cover, 0, color}, tier{share, depth + thick, 0, color}, tier{0, depth + thick, 0, color})
		depth += thick
	}
}

func (f *footing) machinery(room float32) {
	depth, color := min(1.2+0.25*min(f.Width, f.Length), 5, room), f.look.Under
	if depth < 0.3 {
		return
	}
	f.loft(9, tier{0.9, 0, 0, darker(color, 0.2)}, tier{0.8, 0.4 * depth, 0, lighter(color, 0.25)})
	lit := *f
	lit.pen = f.pen.Glow()
	lit.loft(9, tier{0.8, 0.4 * depth, 0, f.look.Accent}, tier{0.76, 0.48 * depth, 0, f.look.Accent})
	f.loft(9, tier{0.76, 0.48 * depth, 0, color}, tier{0.4, depth, 0, darker(color, 0.2)}, tier{0, depth, 0, color})
	if f.seen == far {
		return
	}
	for _, bay := range f.bays(7, 0.5) {
		a, b := f.under(bay[0]), f.under(bay[1])
		sag := space.Up(min(between(f.rng, 1.5, 3), room))
		line := [...]vec{a, space.Toward(a, b, 0.25).Sub(sag), space.Toward(a, b, 0.7).Sub(sag), b}
		for i := range 3 {
			f.pen.Tube(3, line[i], line[i+1], 0.12, f.look.Trim.Mix(color, 0.4))
		}
	}
}

func (f *footing) building(room float32, isClear bool) {
	const storey, window = 3, 2.6
	if !isClear {
		room = min(room, storey)
	}
	if room < 1 {
		return
	}
	color := f.look.Under
	rings := f.loft(20, tier{0.97, 0, 0, color}, tier{0.97, room, 0, darker(color, 0.25)})
	glass := [...]draw.Color{draw.Hex(0xFFE9A8), darker(color, 0.45).Mix(draw.Hex(0x4D88D8), 0.5)}
	for i, a := range rings[0] {
		b := rings[0][(i+1)%len(rings[0])]
		out := space.Unit(vec{a[2] - b[2], 0, b[0] - a[0]}).Mul(0.05)
		columns, margin := parts(space.Apart(a, b), window), float32(0.22)
		if f.seen == far { // a ribbon of glass for each storey
			columns, margin = 1, 0.08
		}
		for level := range min(int(room/storey), 4) {
			for column := range columns {
				down := space.Up(storey*float32(level) + 0.8)
				left := space.Toward(a, b, (float32(column)+margin)/float32(columns)).Add(out).Sub(down)
				right := space.Toward(a, b, (float32(column+1)-margin)/float32(columns)).Add(out).Sub(down)
				pane := glass[1]
				if f.seen == near && f.rng.IntN(3) == 0 {
					pane = glass[0]
				}
				f.pen.Glow().Quad(left.Sub(space.Up(1.4)), right.Sub(space.Up(1.4)), right, left, pane, lighter(pane, 0.25))
			}
		}
	}
}
