package brush

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/game"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
	"compuclick/src/ui"
)

// The look of a bridge, in metres.
const (
	// It is drawn in slices, so that it can be painted and can crumble.
	slicesPerFloor = 3
	strokeDepth    = 0.55
	// The body is solid ink, and beside it run the marks of single bristles.
	bodyStrands, bristles = 7, 3
	sprigEvery            = 3.4
)

// slice is a short piece of a stroke, about its own middle.
type slice struct {
	mesh   *draw.Mesh
	middle sim.Vec
	metres float32
}

// lazySlices returns what builds a stroke's slices when they are first needed.
func (s *stroke) lazySlices() func() []slice {
	return sync.OnceValue(func() []slice {
		slices := make([]slice, slicesPerFloor*len(s.floors))
		each := s.length / float32(len(slices))
		for i := range slices {
			from := float32(i) * each
			middle := s.spot(0, from+each/2).At
			built := mesh.Build(func(p mesh.Pen) { s.drawSlice(p.To(middle.Mul(-1)), from, from+each, i) })
			slices[i] = slice{built, middle, from + each/2}
		}
		return slices
	})
}

// halfWidth swells where the brush was pressed down, and is never much less than the floor's.
func (s *stroke) halfWidth(metres float32) float32 {
	return bridgeWidth/2 + 0.05 + 0.75*(1-space.Smooth(metres/5)) + 0.22*(1+sine(metres/4.3))
}

// grain is a steady number from 0 to 1 that wanders along each strand.
func grain(strand int, metres float32) float32 {
	own := float32(strand)
	return 0.5 + 0.3*sine(metres/(2.9+0.37*own)+0.71*own*own) + 0.2*sine(metres/1.3+1.37*own)
}

func (s *stroke) drawSlice(p mesh.Pen, from, to float32, index int) {
	// across runs from −1 to 1 over the body.
	point := func(across, metres float32) sim.Vec { return s.spot(across*s.halfWidth(metres), metres).At }
	ribbon := func(middle float32, breadth func(metres float32) float32, lift float32, color draw.Color) {
		near, far := max(breadth(from), 0), max(breadth(to), 0)
		p.At(0, lift, 0).Quad(point(middle+near, from), point(middle-near, from), point(middle-far, to), point(middle+far, to), color, color)
	}
	for strand := range bodyStrands {
		middle := (2*float32(strand)+1)/bodyStrands - 1
		ribbon(middle, func(float32) float32 { return 1.0 / bodyStrands }, 0, inkBlack.Mix(inkSheen, 0.17*float32(strand*3%5)))
		// The paper's white flies through where the brush runs dry: toward its end and its edges.
		dryness := func(metres float32) float32 {
			return 0.14 * (grain(strand, metres) - 0.95 + 0.36*metres/s.length + 0.2*space.Abs(middle))
		}
		ribbon(middle+0.07, dryness, 0.015, inkWash)
	}
	mesh.Pair(func(side float32) {
		for i := range bristles {
			strand := bodyStrands + i + bristles*int(side+1)
			breadth := func(metres float32) float32 { return 0.13 * (grain(strand, metres) - 0.2 - 0.14*float32(i)) }
			ribbon(side*(1.03+0.12*float32(i)), breadth, -0.04*float32(i+1), inkBlack)
		}
		a, b := point(side, from), point(side, to)
		c, d := point(side/2, to).Sub(space.Up(strokeDepth)), point(side/2, from).Sub(space.Up(strokeDepth))
		if side < 0 {
			a, b, c, d = b, a, d, c
		}
		p.Quad(a, b, c, d, inkBlack, inkSheen)
		if (index+int(side))%3 == 0 { // a drop that was flung from the brush
			p.To(point(side*(1.45+0.4*grain(index, to)), to)).Stretch(1, 0.3, 1).Pebble(0.12+0.22*grain(index+1, from), inkBlack)
		}
	})
	under := space.Up(strokeDepth)
	p.Quad(point(-0.5, from).Sub(under), point(0.5, from).Sub(under), point(0.5, to).Sub(under), point(-0.5, to).Sub(under), inkSheen, inkSheen)
}

func (b *bridge) draw(s view.Scene) {
	// A slice pales for paleMetres before the dry edge comes, and drops for dropMetres after.
	const paleMetres, dropMetres = 2.4, 4
	line := b.bridge
	if !b.isPainted || !s.Sees(line.spot(0, line.length/2).At, line.length/2+bridgeWidth) {
		return
	}
	painted := b.painted(s.Now, s.Between)
	for i, each := range line.slices() {
		if each.metres > painted {
			break
		}
		piece := draw.Model{Mesh: each.mesh, Place: mgl32.Translate3D(each.middle.Elem())}
		gone := (b.dry - each.metres) / dropMetres
		if b.dry > 0 {
			piece.Tint = inkWash.Fade(0.8 * space.Smooth(1+(b.dry-each.metres)/paleMetres))
		}
		if gone >= 1 || gone > 0 && s.IsCalm {
			continue
		}
		if gone > 0 {
			place := model.Place(each.middle.Sub(space.Up(4*gone*gone)), gone*float32(i%3-1), 1-gone*gone)
			piece.Place = place.Mul4(mgl32.HomogRotate3DZ(gone * float32(i%2*2-1)))
		}
		s.Into.Add(piece)
	}
	b.drawBlossom(s, painted)
}

// drawBlossom has each sprig burst out as the brush goes by.
func (b *bridge) drawBlossom(s view.Scene, painted float32) {
	const burstMetres = 4
	line := b.bridge
	if painted == line.length { // the last ones go on opening when the brush has stopped
		painted += burstMetres * (s.Now-b.paintedAt-leapTime-b.sweepTime()).Progress(s.Between, game.Second/3)
	}
	for i, metres := 0, float32(2); metres < min(painted, line.length-1); i, metres = i+1, metres+sprigEvery {
		side := float32(i%2*2 - 1)
		root := line.spot(side*line.halfWidth(metres), metres).Turned(90 - 90*side)
		size := ui.Overshoot((painted-metres)/burstMetres) * (1 + 0.2*float32(i%3))
		if b.dry > 0 {
			size *= space.Smooth((metres - b.dry + burstMetres) / burstMetres)
		}
		if size > 0 && isNear(s, root.At) {
			s.Put(sprig(), root.At, root.Yaw, size, draw.Color{})
		}
	}
}
