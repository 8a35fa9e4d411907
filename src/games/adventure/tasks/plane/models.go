package plane

import (
	"github.com/go-gl/mathgl/mgl32"

	"compuclick/src/draw"
	"compuclick/src/games/adventure/model"
	"compuclick/src/games/adventure/model/sculpt"
	"compuclick/src/games/adventure/sim"
	"compuclick/src/games/adventure/space"
	"compuclick/src/games/adventure/view"
	"compuclick/src/mesh"
)

var (
	paper, paperShade = draw.Hex(0xFFEB8F), draw.Hex(0xF0B83C)
	ruling, coral     = draw.Hex(0x4A8DE8), draw.Hex(0xFF5F57)
	gold              = draw.Hex(0xFFC53D)
)

// crease is a corner of the right half of the page: where it is when flat, and when folded.
// It swings up by arc on the way, between two shares of the folding.
type crease struct {
	flat, folded   sim.Vec
	arc, from, end float32
}

var (
	nose     = crease{sim.Vec{0, 0, 2.5}, sim.Vec{0, 0, 3.1}, 0, 0.4, 1}
	corner   = crease{sim.Vec{2.1, 0, 2.5}, sim.Vec{0.04, 0.07, 0.7}, 1.5, 0, 0.55}
	shoulder = crease{sim.Vec{2.1, 0, 0.4}, sim.Vec{1.15, 0.13, 0.4}, 0.9, 0.3, 0.85}
	wingRoot = crease{sim.Vec{1.8, 0, -2.5}, sim.Vec{1.95, 0.16, -1.7}, 0.9, 0.45, 1}
	wingTip  = crease{sim.Vec{2.1, 0, -2.5}, sim.Vec{2.3, 0.7, -1.9}, 0.9, 0.45, 1}
	keelTop  = crease{sim.Vec{0.5, 0, -2.5}, sim.Vec{0.22, 0, -1.35}, 0, 0.45, 1}
	keel     = crease{sim.Vec{0, 0, -2.5}, sim.Vec{0, -0.75, -1.5}, 0, 0.45, 1}
)

func (c crease) at(share, side float32) sim.Vec {
	share = space.Smooth((share - c.from) / (c.end - c.from))
	at := space.Toward(c.flat, c.folded, share)
	return sim.Vec{side * at[0], at[1] + c.arc*sine(share), at[2]}
}

// foldFrames is how many meshes lead from the page to the plane.
const foldFrames = 20

var folds = func() (all [foldFrames + 1]func() *draw.Mesh) {
	for i := range all {
		all[i] = model.Lazy(func(p mesh.Pen) { drawFolded(p, float32(i)/foldFrames) })
	}
	return all
}()

func drawFolded(p mesh.Pen, share float32) {
	facets := [...]struct {
		corners     [3]crease
		front, back draw.Color
	}{
		{[3]crease{nose, corner, shoulder}, paper, coral},
		{[3]crease{nose, shoulder, wingRoot}, paper, paperShade},
		{[3]crease{shoulder, wingTip, wingRoot}, coral, coral},
		{[3]crease{nose, wingRoot, keelTop}, paper, paperShade},
		{[3]crease{nose, keelTop, keel}, paper.Mix(draw.Hex(0xD98A1E), share), paperShade},
	}
	mesh.Pair(func(side float32) {
		for _, facet := range facets {
			corners := facet.corners
			if side < 0 {
				corners[1], corners[2] = corners[2], corners[1]
			}
			a, b, c := corners[0].at(share, side), corners[1].at(share, side), corners[2].at(share, side)
			p.Glow().Quad(a, b, c, c, facet.front, facet.front.Mix(paperShade, 0.5*share*(1+side)/2))
			p.Glow().Quad(a, c, b, b, facet.back, facet.back)
			if facet.front != coral {
				drawRuling(p.To(space.Unit(b.Sub(a).Cross(c.Sub(a))).Mul(0.015)), corners, share, side)
			}
		}
	})
}

// drawRuling adds the parts of the page's lines that cross a facet.
func drawRuling(p mesh.Pen, corners [3]crease, share, side float32) {
	const lines, first, pitch, width = 8, -2.15, 0.58, 0.07
	cut := func(z float32) (ends []sim.Vec) {
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			if (a.flat[2] < z) != (b.flat[2] < z) {
				ends = append(ends, space.Toward(a.at(share, side), b.at(share, side), (z-a.flat[2])/(b.flat[2]-a.flat[2])))
			}
		}
		return ends
	}
	for line := range lines {
		z := first + pitch*float32(line)
		near, far := cut(z), cut(z+width)
		if len(near) == 2 && len(far) == 2 {
			p.Glow().Quad(near[0], near[1], far[1], far[0], ruling, ruling)
			p.Glow().Quad(near[1], near[0], far[0], far[1], ruling, ruling)
		}
	}
}

var (
	// emblem lies on a page, and shows what it will become.
	emblem = model.Lazy(func(p mesh.Pen) {
		flat := p.Tilt(-90).Lean(180).Glow()
		sculpt.Flat(flat, coral, 0, -0.5, 1.2, -1.1, 0, 1.6, -1.2, -1.1)
		sculpt.Flat(flat.At(0, 0, 0.01), paper, 0, 1.2, -0.1, -0.5, 0.1, -0.5)
	})
	paperBall = model.Lazy(func(p mesh.Pen) {
		for i, color := range [...]draw.Color{paper, paperShade, paper, coral, paper, ruling, paper} {
			turned := p.Turn(137 * float32(i)).Tilt(71 * float32(i))
			turned.At(0, 0.42, 0).Stretch(1, 0.8, 0.9).Pebble(0.72-0.04*float32(i), color)
		}
	})
	// hoop is a metre in radius, with vanes like a paper windmill's.
	hoop = model.Lazy(func(p mesh.Pen) {
		const vanes = 10
		p.Hoop(16, 1, 0.13, model.White)
		for i := range vanes {
			sculpt.Fin(p.Lean(360*float32(i)/vanes).Glow(), model.White, -0.2, 1.02, 0.2, 1.02, 0.24, 1.27)
		}
	})
	// skins has the paper over each choice's ring.
	skins = func() (all [mostRings]func() *draw.Mesh) {
		for i := range all {
			all[i] = model.Lazy(func(p mesh.Pen) {
				const wedges = 16
				for wedge := range wedges {
					color := view.ChoiceColor(i).Mix(model.White, 0.35+0.45*float32(wedge%2))
					sculpt.Fin(p.Lean(360*float32(wedge)/wedges).Glow(), color, 0, 0, 0.195, 0.98, -0.195, 0.98)
				}
			})
		}
		return all
	}()
	shred = model.Lazy(func(p mesh.Pen) { sculpt.Fin(p.Glow(), model.White, 0, -0.6, 0.35, 0.4, -0.35, 0.4) })
	mark  = model.Lazy(func(p mesh.Pen) { p.Glow().Text("?", 1.1, 0.12, coral) })
	// streak runs from the origin to a metre up, and is pointed at both ends. ribbon is not.
	streak = model.Lazy(func(p mesh.Pen) { p.Glow().Lathe(3, model.White, 0, 0, 1, 0.5, 0, 1) })
	ribbon = model.Lazy(func(p mesh.Pen) { p.Glow().Band(4, 1, 0, 0.85, 1, model.White, model.White) })
	arrow  = model.Lazy(func(p mesh.Pen) {
		sculpt.Fin(p.Tilt(60).Glow(), model.White, 0, 0, 0.6, -0.45, 0.6, 0, 0, 0.5, -0.6, 0, -0.6, -0.45)
	})
	// looseLetters are letter tiles with bees' wings.
	looseLetters = func() (all [6]func() *draw.Mesh) {
		for i := range all {
			all[i] = model.Lazy(func(p mesh.Pen) {
				p.Block(1.2, 1.2, 0.5, model.Brights[i%len(model.Brights)])
				p.Around(2, func(p mesh.Pen) {
					p.At(0, 0, 0.26).Glow().Panel(0.96, 0.96, model.White)
					p.At(0, 0, -0.28).Glow().Text("AEBKSZ"[i:i+1], 0.7, 0, model.Ink)
				})
			})
		}
		return all
	}()
	wings = model.Lazy(func(p mesh.Pen) {
		mesh.Pair(func(side float32) {
			sculpt.Fin(p.At(side*0.95, 0.5, 0).Lean(-side*35).Glow(), model.White, sculpt.Round(6, 0.55, 0.28)...)
		})
	})
)

// between places a mesh that is a metre tall so that it joins two points.
func between(from, to sim.Vec, radius float32) mgl32.Mat4 {
	along := to.Sub(from)
	side := space.Unit(along.Cross(sim.Vec{0.1, 1, 0.03}))
	third := space.Unit(side.Cross(along))
	return mgl32.Mat4FromCols(side.Mul(radius).Vec4(0), along.Vec4(0), third.Mul(radius).Vec4(0), from.Vec4(1))
}
