// Package uitest lets tests draw screens without a window.
package uitest

import (
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/language"

	"compuclick/src/draw"
	"compuclick/src/typeface"
	"compuclick/src/ui"
	"compuclick/src/words"
)

// Measurer measures text in the built-in font, and takes other characters to be an em wide. As in
// a window, a font's size is rounded to whole pixels.
type Measurer struct {
	regular, bold *sfnt.Font
	scale         float32
	// widths remembers, as a window does, since a layout measures each text many times.
	widths *widths
}

type widths struct{ byLine map[line]float32 }

type line struct {
	text string
	font draw.Font
}

// NewMeasurer returns the measurer of a window with that many pixels to a stage unit.
func NewMeasurer(tb testing.TB, scale float32) Measurer {
	tb.Helper()
	parse := func(bold bool) *sfnt.Font {
		face, err := sfnt.Parse(typeface.BuiltIn(bold))
		if err != nil {
			tb.Fatal(err)
		}
		return face
	}
	return Measurer{parse(false), parse(true), scale, &widths{map[line]float32{}}}
}

// Width implements draw.Measurer.
func (m Measurer) Width(text string, style draw.Font) float32 {
	width, known := m.widths.byLine[line{text, style}]
	if !known {
		width = m.measure(text, style)
		m.widths.byLine[line{text, style}] = width
	}
	return width
}

func (m Measurer) measure(text string, style draw.Font) float32 {
	face := m.regular
	if style.Bold {
		face = m.bold
	}
	var buffer sfnt.Buffer
	var width fixed.Int26_6
	for _, r := range text {
		advance := fixed.I(draw.Round(style.Size * m.scale))
		if glyph, _ := face.GlyphIndex(&buffer, r); glyph != 0 {
			advance, _ = face.GlyphAdvance(&buffer, glyph, advance, font.HintingNone)
		}
		width += advance
	}
	return float32(width.Ceil()) / m.scale
}

// FixedWidth measures roughly but without allocating, as the window's cache does.
type FixedWidth struct{}

// Width implements draw.Measurer.
func (FixedWidth) Width(text string, style draw.Font) float32 {
	return float32(len(text)) * style.Size / 2
}

// NewCanvas returns an empty canvas in English, for a 1280x720 window.
func NewCanvas(tb testing.TB) *ui.Canvas { tb.Helper(); return NewCanvasIn(tb, language.English, 1) }

// NewCanvasIn is NewCanvas for any language and scale.
func NewCanvasIn(tb testing.TB, tag language.Tag, scale float32) *ui.Canvas {
	tb.Helper()
	catalogue, err := words.Load(tag)
	if err != nil {
		tb.Fatal(err)
	}
	c := &ui.Canvas{List: &draw.List{}, Measurer: NewMeasurer(tb, scale), Words: catalogue}
	c.Reset()
	return c
}

// CheckLegible fails the test if a frame has text that is tiny, cut short or off the stage, or
// described things that run into each other.
func CheckLegible(tb testing.TB, c *ui.Canvas) {
	tb.Helper()
	if c.Overflowed {
		tb.Errorf("a layout has too little room for %+v", c.Regions)
	}
	for _, op := range c.Ops {
		if op.Shape != draw.TextShape {
			continue
		}
		box := draw.XYWH(op.At.X, op.At.Y-0.75*op.Font.Size, min(op.Zoom, 1)*c.Measurer.Width(op.Text, op.Font), op.Font.Size)
		shortened := strings.Contains(strings.ReplaceAll(op.Text, "……", ""), "…") // Chinese doubles its own
		if op.Font.Size < 18 || shortened || !draw.Stage.Holds(box) {
			tb.Errorf("%q, of size %v at %v, is too small or clipped", op.Text, op.Font.Size, box)
		}
	}
	isWords := func(r draw.Region) bool {
		return r.Target == draw.Target{} && r.Role != draw.RolePicture && r.Text != "" && !unicode.IsSymbol([]rune(r.Text)[0])
	}
	for i, a := range c.Regions {
		for _, b := range c.Regions[:i] {
			alike := isWords(a) && isWords(b) || a.Role == draw.RoleButton && b.Role == draw.RoleButton
			straddles := (isWords(a) && b.Role == draw.RoleButton && !b.Box.Holds(a.Box)) || a.Role == draw.RoleButton && isWords(b)
			if (alike || straddles) && a.Box.Inset(0, 3).Overlaps(b.Box.Inset(0, 3)) {
				tb.Errorf("%q at %v runs into %q at %v", a.Text, a.Box, b.Text, b.Box)
			}
		}
	}
}
