package wardrobe

import (
	"math"

	"compuclick/src/draw"
)

// The paint box.
var (
	white, cream, silver  = draw.Hex(0xFFFFFF), draw.Hex(0xFFF4D6), draw.Hex(0xC5CEE6)
	slate, charcoal, ink  = draw.Hex(0x6B739C), draw.Hex(0x3A3F5E), draw.Hex(0x141836)
	coral, red, crimson   = draw.Hex(0xFF7A70), draw.Hex(0xF2453F), draw.Hex(0xB9234A)
	orange, amber, yellow = draw.Hex(0xFF9636), draw.Hex(0xE89A12), draw.Hex(0xFFCB3D)
	lemon, lime, green    = draw.Hex(0xFFEE85), draw.Hex(0xB4EC51), draw.Hex(0x36C86B)
	forest, teal, aqua    = draw.Hex(0x1B8A55), draw.Hex(0x22C3BC), draw.Hex(0x6FF5E0)
	ice, sky, blue        = draw.Hex(0xD5F1FF), draw.Hex(0x6CC4FF), draw.Hex(0x3A82FF)
	navy, indigo, purple  = draw.Hex(0x2A3F9E), draw.Hex(0x3B2DB0), draw.Hex(0x8447E8)
	violet, magenta, pink = draw.Hex(0xB794FF), draw.Hex(0xF050C8), draw.Hex(0xFF9CC8)
	tan, brown, darkBrown = draw.Hex(0xF0BE82), draw.Hex(0xB9753F), draw.Hex(0x7A4A32)
	spectrum              = []draw.Color{coral, orange, lemon, green, sky, violet}
)

// middle is the x that every figure is drawn about.
const middle = 50

// sketch gathers the layers of a picture, in the one style: bright, lit from above, and outlined.
type sketch struct {
	layers []draw.Layer
	// edge is how far an outline stands out.
	edge float32
}

func newSketch() *sketch { return &sketch{edge: 1.5} }

func (s *sketch) add(layers ...draw.Layer) { s.layers = append(s.layers, layers...) }

func lit(c draw.Color) draw.Color     { return c.Mix(white, 0.22) }
func shaded(c draw.Color) draw.Color  { return c.Mix(indigo, 0.16) }
func outline(c draw.Color) draw.Color { return c.Mix(ink, 0.72) }

// solid adds an outlined shape.
func (s *sketch) solid(p draw.Path, c draw.Color) { s.blend(p, lit(c), c.Mix(indigo, 0.08)) }

// blend adds an outlined shape that changes colour on the way down.
func (s *sketch) blend(p draw.Path, top, bottom draw.Color) {
	s.add(p.Closed().Stroke(2*s.edge, outline(bottom)), p.Fill(top).Down(bottom))
}

// cluster adds shapes that share one outline.
func (s *sketch) cluster(c draw.Color, shapes ...draw.Path) {
	for _, p := range shapes {
		s.line(p.Closed(), 2*s.edge, outline(c))
	}
	for _, p := range shapes {
		s.flat(p, c)
	}
}

// tube adds an outlined line.
func (s *sketch) tube(p draw.Path, width float32, c draw.Color) {
	s.add(p.Stroke(width+2*s.edge, outline(c)), p.Stroke(width, c))
}

func (s *sketch) flat(p draw.Path, c draw.Color)                { s.add(p.Fill(c)) }
func (s *sketch) line(p draw.Path, width float32, c draw.Color) { s.add(p.Stroke(width, c)) }
func (s *sketch) dot(x, y, radius float32, c draw.Color)        { s.flat(draw.Circle(x, y, radius), c) }
func (s *sketch) ball(x, y, radius float32, c draw.Color)       { s.solid(draw.Circle(x, y, radius), c) }
func (s *sketch) shine(p draw.Path, width float32)              { s.line(p, width, white.Fade(0.6)) }
func (s *sketch) twinkle(x, y, radius float32, c draw.Color) {
	s.flat(draw.Star(x, y, radius, 0.32*radius, 4), c)
}

// moved adds a part with each of its points moved, and its lines thickened by scale.
func (s *sketch) moved(scale float32, move func(draw.Path) draw.Path, part func(*sketch)) {
	// A small part's outline shrinks less than the part does, so that it still shows.
	inner := sketch{edge: s.edge / float32(math.Pow(float64(scale), 0.75))}
	inner.wear(part)
	for _, layer := range inner.layers {
		layer.Path, layer.Width = move(layer.Path), layer.Width*scale
		s.add(layer)
	}
}

// wear adds a part, if there is one.
func (s *sketch) wear(part func(*sketch)) {
	if part != nil {
		part(s)
	}
}

// placed adds a part that is scaled about the origin and then moved.
func (s *sketch) placed(scale, dx, dy float32, part func(*sketch)) {
	s.moved(scale, func(p draw.Path) draw.Path { return p.Place(scale, dx, dy) }, part)
}

// turned adds a part that is turned clockwise about a point.
func (s *sketch) turned(degrees, x, y float32, part func(*sketch)) {
	s.moved(1, func(p draw.Path) draw.Path { return turn(p, degrees, x, y) }, part)
}

// flipped adds a part's mirror image.
func (s *sketch) flipped(part func(*sketch)) { s.moved(1, mirror, part) }

// pair adds a part and its mirror image.
func (s *sketch) pair(part func(*sketch)) {
	part(s)
	s.flipped(part)
}

// within adds what lies inside a convex shape of a pattern, which has filled shapes only.
func (s *sketch) within(shape draw.Path, pattern func(*sketch)) {
	var inner sketch
	inner.wear(pattern)
	for _, layer := range inner.layers {
		layer.Path = clip(layer.Path, shape)
		if len(layer.Path) > 2 {
			s.add(layer)
		}
	}
}

// art returns the picture of a part of the sketch's plane.
func (s *sketch) art(view draw.Rect) *draw.Art {
	art := &draw.Art{W: view.W, H: view.H, Layers: make([]draw.Layer, len(s.layers))}
	for i, layer := range s.layers {
		layer.Path = layer.Path.Place(1, -view.X, -view.Y)
		art.Layers[i] = layer
	}
	return art
}

// bounds returns the least rectangle that holds all that is drawn.
func (s *sketch) bounds() draw.Rect {
	low, high := s.layers[0].Path[0], s.layers[0].Path[0]
	for _, layer := range s.layers {
		reach := layer.Width / 2
		for _, p := range layer.Path {
			low = draw.Vec{X: min(low.X, p.X-reach), Y: min(low.Y, p.Y-reach)}
			high = draw.Vec{X: max(high.X, p.X+reach), Y: max(high.Y, p.Y+reach)}
		}
	}
	return draw.XYWH(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// cropped returns a picture that just holds all that is drawn.
func (s *sketch) cropped() *draw.Art { return s.art(s.bounds().Inset(-1, -1)) }

// pictureOf returns a part on its own.
func pictureOf(part func(*sketch)) *draw.Art {
	s := newSketch()
	part(s)
	return s.cropped()
}
