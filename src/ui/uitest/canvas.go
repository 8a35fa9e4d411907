// Package uitest lets tests draw screens without a window.
package uitest

import (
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

// Measurer measures text in the built-in font, and takes other characters to be an em wide.
type Measurer struct{ regular, bold *sfnt.Font }

// Width implements draw.Measurer.
func (m Measurer) Width(text string, style draw.Font) (width float32) {
	face := m.regular
	if style.Bold {
		face = m.bold
	}
	const em = 1024
	for _, r := range text {
		advance := fixed.I(em)
		if glyph, _ := face.GlyphIndex(nil, r); glyph != 0 {
			advance, _ = face.GlyphAdvance(nil, glyph, advance, font.HintingNone)
		}
		width += float32(advance.Round()) * style.Size / em
	}
	return width
}

// NewCanvas returns an empty canvas in English.
func NewCanvas(tb testing.TB) *ui.Canvas {
	tb.Helper()
	catalogue, err := words.Load(language.English)
	if err != nil {
		tb.Fatal(err)
	}
	parse := func(bold bool) *sfnt.Font {
		face, err := sfnt.Parse(typeface.BuiltIn(bold))
		if err != nil {
			tb.Fatal(err)
		}
		return face
	}
	c := &ui.Canvas{List: &draw.List{}, Measurer: Measurer{parse(false), parse(true)}, Words: catalogue}
	c.Reset()
	return c
}

// CheckLegible fails the test if a frame has text that is tiny, cut short or off the stage, or
// described things that run into each other.
func CheckLegible(tb testing.TB, c *ui.Canvas) {
	tb.Helper()
	for _, op := range c.Ops {
		if op.Shape != draw.TextShape {
			continue
		}
		box := draw.XYWH(op.At.X, op.At.Y-0.75*op.Font.Size, c.Measurer.Width(op.Text, op.Font), op.Font.Size)
		if last := []rune(op.Text)[len([]rune(op.Text))-1]; op.Font.Size < 18 || last == '…' || !draw.Stage.Holds(box) {
			tb.Errorf("%q, of size %v at %v, is too small or clipped", op.Text, op.Font.Size, box)
		}
	}
	isWords := func(r draw.Region) bool {
		return r.Target == draw.Target{} && r.Text != "" && !unicode.IsSymbol([]rune(r.Text)[0])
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
