package typeface

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// NeedsShaping reports whether text has letters that join, reorder or run right to left.
// SDL_ttf, as go-sdl2 offers it, would draw those one by one from the left.
func NeedsShaping(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return r >= '\u0590' && unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic,
			unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo, unicode.Common)
	})
}

// Shaped is a line of text whose glyphs have been chosen and put in order from the left.
type Shaped struct {
	runs   []shaping.Output
	pixels int
}

type faceChooser struct {
	*Fonts
	style Style
}

// ResolveFace implements shaping.Fontmap.
func (c faceChooser) ResolveFace(r rune) *font.Face {
	for {
		source, _ := c.find(r, c.style)
		if c.faces[source] == nil {
			c.faces[source] = load(source)
		}
		if face := c.faces[source]; face != nil || source.Path == "" {
			return face
		}
		c.Reject(source)
	}
}

func load(source Source) *font.Face {
	data, err := BuiltIn(source.Bold), error(nil)
	if source.Path != "" {
		data, err = os.ReadFile(source.Path)
	}
	if err != nil {
		return nil
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil || source.Index >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[source.Index])
	if err != nil {
		return nil
	}
	return font.NewFace(parsed)
}

// Shape lays out one line at a size in pixels to the em.
func (f *Fonts) Shape(text string, pixels int, style Style) Shaped {
	runes := []rune(strings.Map(func(r rune) rune {
		if _, ok := f.find(r, style); !ok && !unicode.Is(unicode.Cf, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text))
	var (
		segmenter shaping.Segmenter
		shaper    shaping.HarfbuzzShaper
		wrapper   shaping.LineWrapper
		outputs   []shaping.Output
	)
	whole := shaping.Input{Text: runes, RunEnd: len(runes), Direction: di.DirectionLTR, Size: fixed.I(pixels)}
	for _, run := range segmenter.Split(whole, faceChooser{f, style}) {
		outputs = append(outputs, shaper.Shape(run))
	}
	// Wrapping to an endless line is how the library puts runs in the order that they are seen.
	lines, _ := wrapper.WrapParagraph(shaping.WrapConfig{DisableTrailingWhitespaceTrim: true}, math.MaxInt16, runes,
		shaping.NewSliceIterator(outputs))
	shaped := Shaped{pixels: pixels}
	if len(lines) > 0 {
		shaped.runs = slices.SortedFunc(slices.Values(lines[0]), func(a, b shaping.Output) int {
			return cmp.Compare(a.VisualIndex, b.VisualIndex)
		})
	}
	return shaped
}

// Width returns the line's width in pixels.
func (s Shaped) Width() int {
	var width fixed.Int26_6
	for _, run := range s.runs {
		width += run.Advance
	}
	return width.Ceil()
}

// Mask draws the line. The left end of its baseline is at the origin.
func (s Shaped) Mask() *image.Alpha {
	mask := image.NewAlpha(image.Rect(-s.pixels/4, -s.pixels*3/2, s.Width()+s.pixels/4, s.pixels*3/4))
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	var along fixed.Int26_6
	for _, run := range s.runs {
		scale := float32(s.pixels) / float32(run.Face.Upem())
		for _, glyph := range run.Glyphs {
			outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID)
			left := float32(along+glyph.XOffset)/64 - float32(mask.Rect.Min.X)
			base := -float32(glyph.YOffset)/64 - float32(mask.Rect.Min.Y)
			trace(pen, outline, func(p opentype.SegmentPoint) (float32, float32) { return left + p.X*scale, base - p.Y*scale })
			along += glyph.Advance
		}
	}
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func trace(pen *vector.Rasterizer, outline font.GlyphOutline, place func(opentype.SegmentPoint) (x, y float32)) {
	for _, segment := range outline.Segments {
		ax, ay := place(segment.Args[0])
		bx, by := place(segment.Args[1])
		cx, cy := place(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(ax, ay)
		case opentype.SegmentOpLineTo:
			pen.LineTo(ax, ay)
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(ax, ay, bx, by)
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
	pen.ClosePath()
}
