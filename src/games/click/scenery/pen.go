package scenery

import (
	"math/rand/v2"

	"compuclick/src/draw"
)

// pen adds layers to a picture. It is a value: at, turned, hazy and the like return a changed copy,
// so one drawing of a thing serves at any place, size and distance.
type pen struct {
	art *draw.Art
	// right and down are where one unit of x and of y take the pen from its origin.
	origin, right, down draw.Vec
	// air is the colour of the distance, and depth how much of it lies in front of what is drawn.
	air   rgb
	depth float32
	// off is set where there is no power: colours are slate, and nothing glows.
	off bool
}

func picture(w, h float32, paint func(pen)) *draw.Art {
	art := &draw.Art{W: w, H: h}
	paint(pen{art: art, right: draw.Vec{X: 1}, down: draw.Vec{Y: 1}})
	return art
}

// sprite returns a picture that is drawn about its middle.
func sprite(w, h float32, paint func(pen)) *draw.Art {
	return picture(w, h, func(p pen) { paint(p.at(w/2, h/2, 1)) })
}

func (p pen) place(v draw.Vec) draw.Vec {
	return p.origin.Add(p.right.Scale(v.X)).Add(p.down.Scale(v.Y))
}

func (p pen) at(x, y, scale float32) pen {
	p.origin = p.place(draw.Vec{X: x, Y: y})
	return p.stretched(scale, scale)
}

func (p pen) stretched(x, y float32) pen {
	p.right, p.down = p.right.Scale(x), p.down.Scale(y)
	return p
}

// turned rotates clockwise.
func (p pen) turned(degrees float32) pen {
	s, c := sin(degrees), cos(degrees)
	p.right, p.down = p.right.Scale(c).Add(p.down.Scale(s)), p.down.Scale(c).Sub(p.right.Scale(s))
	return p
}

// sides returns the pen and its mirror image, for things that come in pairs.
func (p pen) sides() [2]pen { return [2]pen{p, p.stretched(-1, 1)} }

func (p pen) hazy(air rgb, depth float32) pen {
	p.air, p.depth = air, depth
	return p
}

// shining returns the pen for a small light, which cuts through the haze.
func (p pen) shining() pen { return p.hazy(p.air, p.depth*0.35) }

func (p pen) tone(c rgb) draw.Color {
	if p.off {
		c = c.poweredDown()
	}
	return c.richer(0.85*min(p.depth, 1-p.depth)).mix(p.air, p.depth).color()
}

func (p pen) add(path draw.Path, width float32, top, bottom rgb) {
	placed := make(draw.Path, len(path))
	for i, point := range path {
		placed[i] = p.place(point)
	}
	p.art.Layers = append(p.art.Layers, draw.Layer{
		Path: placed, Filled: width == 0, Width: width * p.right.Len(), Top: p.tone(top), Bottom: p.tone(bottom),
	})
}

func (p pen) fill(path draw.Path, c rgb) { p.add(path, 0, c, c) }

// shade fills with a gradient from top to bottom.
func (p pen) shade(path draw.Path, top, bottom rgb) { p.add(path, 0, top, bottom) }

// solid fills a shape as if it were lit from above.
func (p pen) solid(path draw.Path, c rgb) { p.shade(path, c.light(0.18), c.dark(0.2)) }

func (p pen) stroke(path draw.Path, width float32, c rgb) { p.add(path, width, c, c) }

func (p pen) line(width float32, c rgb, xy ...float32) { p.stroke(draw.Line(xy...), width, c) }

func (p pen) poly(c rgb, xy ...float32) { p.fill(draw.Line(xy...), c) }

func (p pen) disc(x, y, radius float32, c rgb) { p.fill(oval(x, y, radius, radius), c) }

func (p pen) oval(x, y, rx, ry float32, c rgb) { p.fill(oval(x, y, rx, ry), c) }

func (p pen) rect(x, y, w, h float32, c rgb) { p.fill(rect(x, y, w, h), c) }

func (p pen) box(x, y, w, h, radius float32, c rgb) { p.fill(draw.Rounded(x, y, w, h, radius), c) }

// ring fills the band between two circles.
func (p pen) ring(x, y, outer, inner float32, c rgb) {
	p.fill(oval(x, y, outer, outer).Then(ellipse(x, y, inner, inner, 360, 0)), c)
}

// glow is a halo of faint rings, whose middle is about as opaque as strength.
func (p pen) glow(x, y, radius float32, c rgb, strength float32) {
	if p.off {
		return
	}
	rings := min(3+int(radius*p.right.Len()/25), 7)
	for i := range rings {
		p.shining().disc(x, y, radius*(1-0.75*float32(i)/float32(rings)), c.fade(strength/float32(rings)))
	}
}

// lamp is a small light with its halo.
func (p pen) lamp(x, y, radius float32, c rgb) {
	p.glow(x, y, 3*radius, c, 0.4)
	p.shining().disc(x, y, radius, c)
}

func (p pen) sparkle(x, y, radius float32, c rgb) { p.fill(draw.Star(x, y, radius, radius*0.3, 4), c) }

// dice scatters things, the same way every time.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 14))} }

func (d dice) between(low, high float32) float32 { return low + (high-low)*d.Float32() }

func (d dice) pick(colors ...rgb) rgb { return colors[d.IntN(len(colors))] }

// steps yields from, from+step and so on, up to and including to.
func steps(from, to, step float32) func(func(float32) bool) {
	return func(yield func(float32) bool) {
		for at := from; at <= to; at += step {
			if !yield(at) {
				return
			}
		}
	}
}
