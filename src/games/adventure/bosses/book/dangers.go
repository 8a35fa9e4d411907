package book

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/tasks/boss"
	"compuclick/src/games/adventure/view"
	"compuclick/src/ui"
)

var (
	shade, sunlight = draw.Hex(0x3B2A6E), draw.Hex(0xFFF2A0)
	leafColors      = [...]draw.Color{draw.Hex(0x8FD0FF), draw.Hex(0x7FE0DA), draw.Hex(0xFFC98A), draw.Hex(0x9DE8B4), draw.Hex(0xC7B0FF)}
)

// latestLeaf returns the one that is standing, or else the last to fall.
func (b *book) latestLeaf() *leaf {
	if b.leaf.hole != nil {
		return &b.leaf
	}
	return &b.fallen
}

// gloom returns how deep the leaf's shadow is on Martin's page.
func (b *book) gloom() float32 {
	l := &b.leaf
	if l.hole == nil {
		return 0
	}
	return 0.45*b.During(l.rises, l.rises+riseTime) + 0.35*b.During(l.rises, l.lands)
}

func (b *book) drawAttack(s view.Scene) {
	spine := frame{s.Into, draw.Model{Place: model.Place(b.spine.At, b.spine.Yaw, 1)}}
	if b.sinceFall < liesFor {
		drawLeaf(spine.at(0, 0.05, 0).hinged(halfTurn), &b.fallen, b.fallen.to, space.Smooth(2*b.sinceFall/liesFor-1))
	}
	switch {
	case b.leaf.hole != nil:
		b.drawSlam(s, spine)
	case b.isDoing(spit):
		b.drawBlocks(s)
	case b.isDoing(roll):
		b.drawPencils(s, spine)
	case b.isDoing(lash) && b.intoLash() < lashStrikes:
		boss.MarkLane(s, b.lane, lashWidth, b.laneLength(), b.intoLash()/lashStrikes)
	}
}

func (b *book) drawSlam(s view.Scene, spine frame) {
	const standing, drawsBack, nearEnough = 1.54, 0.1, 3
	l := &b.leaf
	middle, fallen := l.middle(b.Time), b.During(l.lands-fallTime, l.lands)
	angle := standing - drawsBack*space.Smooth(b.During(l.lands-3*fallTime, l.lands-fallTime))
	angle += (halfTurn - angle) * fallen * fallen
	risen := ui.Overshoot(b.During(l.rises, l.rises+riseTime))
	page := spine.at(0, 0.05, -0.3*(1-fallen)).hinged(angle).scaled(1, max(risen, 0.01), 1)
	drawLeaf(page, l, middle, 0)

	pool := spine.at(0, 0.07, 0).hinged(halfTurn).at(middle[0], middle[1], 0).scaled(l.size, l.size, 1)
	pool.tinted(sunlight).add(l.hole.light())
	pool.at(0, 0, 0.04).tinted(ui.Green).add(l.hole.rim())
	// The shaft joins each point of the pool to its own point of the hole, which is a shear.
	start, end := pool.Place, page.at(middle[0], middle[1], 0).Place.Col(3)
	start.SetCol(2, start.Col(3).Sub(end))
	if start.Det() < 0 {
		start.SetCol(1, start.Col(1).Mul(-1))
	}
	s.Into.Add(draw.Model{Mesh: l.hole.shaft(), Place: start, Tint: sunlight, Sheer: 1 - 0.3*min(risen, 1)*(1-fallen)})

	way := space.Spot{At: b.Floor.Nearest(s.Hero.At, 0)}.Facing(b.inWorld(l.refuge(b.Time)))
	if run := space.Apart(way.At, b.inWorld(l.refuge(b.Time))); run > nearEnough && !l.spares(b.onPage(s.Hero.At)) {
		boss.MarkWay(s, way, run)
	}
}

// drawLeaf draws a ruled page round its hole. As faded goes to 1 it becomes one with the page below.
func drawLeaf(page frame, l *leaf, middle mgl32.Vec2, faded float32) {
	const lines, lineEvery, lineWidth, lift = 6, 2.4, 0.16, 0.03
	color := leafColors[l.number%len(leafColors)]
	left, right := middle[0]-l.size, middle[0]+l.size
	low, high := middle[1]-l.size*l.hole.height, middle[1]+l.size*l.hole.height
	rectangle := func(on frame, x0, y0, x1, y1 float32) { on.at(x0, y0, 0).scaled(x1-x0, y1-y0, 1).add(sheet()) }
	page.Tint = color.Mix(paper, faded)
	rectangle(page, -Width/2, 0, Width/2, low)
	rectangle(page, -Width/2, high, Width/2, pageLength)
	rectangle(page, -Width/2, low, left, high)
	rectangle(page, right, low, Width/2, high)
	page.at(middle[0], middle[1], 0).scaled(l.size, l.size, 1).add(l.hole.paper())

	seen := page.at(0, 0, -lift)
	if page.Place.Mul4x1(sim.Vec{0, 0, 1}.Vec4(0)).Vec3().Dot(page.into.Eye.Sub(page.Place.Col(3).Vec3())) > 0 {
		seen = page.at(0, 0, lift)
	}
	seen.tinted(backing.Mix(paper, faded)).at(middle[0], middle[1], 0).scaled(l.size, l.size, 1).add(l.hole.rim())
	seen.Tint = color.Mix(ui.White, 0.65).Mix(paper, faded)
	for i := range lines {
		y := lineEvery * float32(i+1)
		if y < low-lineWidth || y > high {
			rectangle(seen, -Width/2, y, Width/2, y+lineWidth)
			continue
		}
		rectangle(seen, -Width/2, y, left-lineWidth, y+lineWidth)
		rectangle(seen, right+lineWidth, y, Width/2, y+lineWidth)
	}
}

func (b *book) drawBlocks(s view.Scene) {
	const size, arc, liesFor = 2.8, 4.5, 0.6
	for i, block := range b.blocks[:b.Repeats(len(jumble))] {
		lands := spatAt(i) + spitFlight
		if b.Time < spatAt(i) || b.Time > lands+liesFor {
			continue
		}
		flown, gone := b.During(spatAt(i), lands), b.During(lands, lands+liesFor)
		if gone == 0 {
			s.Mark(model.Hoop(), block, spitRadius, view.Danger, 0.95)
			s.Mark(model.Disc(), block, spitRadius*flown, view.Danger, 0.5)
		}
		grown := size * min(0.4+flown, 1) * (1 - gone*gone*0.99)
		at := space.Toward(b.mouth(), block.Add(space.Up(grown/2)), flown).Add(space.Up(arc*model.Wave(flown/2) + model.Wave(gone/2)))
		frame{s.Into, draw.Model{Place: model.Place(at, b.spine.Yaw, grown)}}.leaned(2 * halfTurn * flown).add(letters[i]())
	}
}

func (b *book) drawPencils(s view.Scene, spine frame) {
	const dropTime, dropHeight = 1.1, 14
	for i := range b.Repeats(pencils) {
		starts, far := rollStarts+rollEvery*float32(i), rolled(i, b.Time)
		if b.Time < starts-dropTime || far > pageLength {
			continue
		}
		falling := 1 - b.During(starts-dropTime, starts-dropTime/2)
		far = max(far, 0)
		spine.at(0, pencilRadius+0.1+dropHeight*falling*falling, -far).by(mgl32.HomogRotate3DX(-far / pencilRadius / 2)).add(pencil())
		if far == 0 {
			for _, right := range [...]float32{-7, 0, 7} {
				boss.MarkSweep(s, b.spine.Moved(right, 0, -1).Turned(180))
			}
		}
	}
}
