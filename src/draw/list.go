package draw

// Shape says what a Look is a picture of.
type Shape uint8

// The shapes.
const (
	BoxShape Shape = iota
	ArtShape
	TextShape
)

// Box is the style of a rounded rectangle.
type Box struct {
	Radius      float32
	Top, Bottom Color
	Edge        Color
	EdgeWidth   float32
	// Lip is the height of a darker band at the bottom, which makes the box look like a key.
	Lip float32
	// Glow spreads from the outline for Blur units, shifted down by Drop; a dark one is a shadow.
	Glow       Color
	Blur, Drop float32
}

// Font is a size, in stage units to the em, and a weight.
type Font struct {
	Size   float32
	Bold   bool
	Script Script
}

// Script is whose forms of Chinese characters a font should have.
type Script uint8

// The scripts.
const (
	AsLanguage Script = iota
	HongKong
	Mainland
)

// Measurer tells how wide one line of text is drawn, in stage units.
type Measurer interface {
	Width(text string, font Font) float32
}

// Look is all that decides an image's pixels, and so is the key of its cached image.
type Look struct {
	Shape Shape
	W, H  float32
	Box   Box
	Art   *Art
	Text  string
	Font  Font
	Color Color
}

// Op paints one Look.
type Op struct {
	Look
	// At is the top left corner; for text, the left end of the baseline.
	At      Vec
	Opacity float32
	// Zoom stretches the cached image about At. It blurs, so it is for brief motion only.
	Zoom float32
	// Shown is the share of the width that is painted, from the left.
	Shown float32
	// Ornament is set for a part of the scenery, which high contrast leaves out.
	Ornament bool
}

// Backdrop is the circuit board that fills the window: a base colour, lit from left to right.
type Backdrop struct {
	Base   Color
	Lights [3]Color
	// Scenery, if set, is painted over Base in place of the circuit board, once, in stage units. It
	// may reach Bleed above and below the stage, and is mirrored at the sides. Lights that are not
	// the zero Color then tint it.
	Scenery *Art
}

// Bleed is how far above and below the stage a tall window shows scenery, which is enough for 5:4.
const Bleed = 160

// Effect changes how the ops that follow are painted.
type Effect struct {
	Opacity float32
	Zoom    float32
	Pivot   Vec
}

// List is one frame. Reset keeps its memory, so that steady drawing allocates nothing.
type List struct {
	Backdrop Backdrop
	World    World
	// Veil, from 0 to 1, fades the whole picture into the backdrop.
	Veil float32
	// Calm leaves out zooms, and asks whoever draws to leave out other motion that is only for show.
	Calm    bool
	Ops     []Op
	Regions []Region
	effect  Effect
}

// Reset empties the list for a new frame.
func (l *List) Reset() {
	l.Veil, l.Ops, l.Regions = 0, l.Ops[:0], l.Regions[:0]
	l.World.Models = l.World.Models[:0]
	l.effect = Effect{Opacity: 1, Zoom: 1}
}

// Fade multiplies the opacity of what follows, until Restore is given the result.
func (l *List) Fade(opacity float32) Effect {
	before := l.effect
	l.effect.Opacity *= min(max(opacity, 0), 1)
	return before
}

// Zoom scales what follows about pivot, until Restore is given the result. Regions stay put.
func (l *List) Zoom(factor float32, pivot Vec) Effect {
	before := l.effect
	if !l.Calm {
		l.effect.Zoom, l.effect.Pivot = factor, pivot
	}
	return before
}

// Restore ends a Fade or a Zoom, and any begun after it.
func (l *List) Restore(before Effect) { l.effect = before }

// Box paints a rounded rectangle.
func (l *List) Box(r Rect, style Box) { l.BoxPart(r, style, 1) }

// BoxPart paints the left share of a rounded rectangle; a bar can drain without a new image.
func (l *List) BoxPart(r Rect, style Box, share float32) {
	l.add(Look{Shape: BoxShape, W: r.W, H: r.H, Box: style}, Vec{r.X, r.Y}, share)
}

// Art paints a picture as large as fits in r, centred, with ink for its Ink layers.
func (l *List) Art(art *Art, r Rect, ink Color) {
	scale := min(r.W/art.W, r.H/art.H)
	r = Around(r.Centre(), art.W*scale, art.H*scale)
	l.add(Look{Shape: ArtShape, W: r.W, H: r.H, Art: art, Color: ink}, Vec{r.X, r.Y}, 1)
}

// Ornament paints a moving part of the scenery, as Art does.
func (l *List) Ornament(art *Art, r Rect) {
	next := len(l.Ops)
	l.Art(art, r, Color{})
	if next < len(l.Ops) {
		l.Ops[next].Ornament = true
	}
}

// Glyphs paints one line of text from the left end of its baseline, without describing it.
func (l *List) Glyphs(text string, baseline Vec, font Font, color Color) {
	if text != "" {
		l.add(Look{Shape: TextShape, Text: text, Font: font, Color: color}, baseline, 1)
	}
}

func (l *List) add(look Look, at Vec, shown float32) {
	effect := l.effect
	if effect.Opacity <= 0 || effect.Zoom <= 0 || shown <= 0 {
		return
	}
	if effect.Zoom != 1 {
		at = effect.Pivot.Toward(at, effect.Zoom)
	}
	l.Ops = append(l.Ops, Op{Look: look, At: at, Opacity: effect.Opacity, Zoom: effect.Zoom, Shown: min(shown, 1)})
}
