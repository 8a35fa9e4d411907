package platform

import (
	"fmt"
	"image"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"compuclick/src/typeface"
)

// line is a piece of text at a size in pixels to the em.
type line struct {
	text   string
	pixels int
	style  typeface.Style
}

type sizedFace struct {
	source typeface.Source
	pixels int
}

// typesetter measures and renders text at the output's resolution.
type typesetter struct {
	fonts  *typeface.Fonts
	open   map[sizedFace]*ttf.Font
	widths map[line]int
}

const (
	mostOpenFaces = 48
	mostWidths    = 4096
)

func newTypesetter(fonts *typeface.Fonts) *typesetter {
	return &typesetter{fonts: fonts, open: map[sizedFace]*ttf.Font{}, widths: map[line]int{}}
}

func (t *typesetter) close() {
	for _, font := range t.open {
		font.Close()
	}
	clear(t.open)
}

func (t *typesetter) font(face sizedFace) (font *ttf.Font, err error) {
	if font, ok := t.open[face]; ok {
		return font, nil
	}
	if face.source.Path != "" {
		font, err = ttf.OpenFontIndex(face.source.Path, face.pixels, face.source.Index)
	} else {
		var stream *sdl.RWops
		if stream, err = sdl.RWFromMem(typeface.BuiltIn(face.source.Bold)); err == nil {
			font, err = ttf.OpenFontRW(stream, 1, face.pixels)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("opening a font: %w", err)
	}
	font.SetHinting(ttf.HINTING_NONE) // so that text keeps its shape and width at every size
	t.open[face] = font
	return font, nil
}

// fontRun is a stretch of a line, and where it starts.
type fontRun struct {
	font *ttf.Font
	text string
	left int
}

// layOut splits a line by font, passing over system fonts that do not open.
func (t *typesetter) layOut(l line) (runs []fontRun, width int, err error) {
	if len(t.open) > mostOpenFaces {
		t.close()
	}
	for _, run := range t.fonts.Runs(l.text, l.style) {
		font, err := t.font(sizedFace{run.Source, l.pixels})
		if err != nil && run.Source.Path != "" {
			t.fonts.Reject(run.Source)
			return t.layOut(l)
		} else if err != nil {
			return nil, 0, err
		}
		// SDL_ttf refuses to render what has no width.
		if advance, _, err := font.SizeUTF8(run.Text); err == nil && advance > 0 {
			runs = append(runs, fontRun{font, run.Text, width})
			width += advance
		}
	}
	return runs, width, nil
}

func (t *typesetter) width(l line) int {
	width, ok := t.widths[l]
	if ok {
		return width
	}
	if typeface.NeedsShaping(l.text) {
		width = t.fonts.Shape(l.text, l.pixels, l.style).Width()
	} else {
		_, width, _ = t.layOut(l) // mask reports the error
	}
	if len(t.widths) >= mostWidths {
		clear(t.widths)
	}
	t.widths[l] = width
	return width
}

// mask renders a line with the left end of its baseline at the origin.
func (t *typesetter) mask(l line) (*image.Alpha, error) {
	if typeface.NeedsShaping(l.text) {
		return t.fonts.Shape(l.text, l.pixels, l.style).Mask(), nil
	}
	runs, width, err := t.layOut(l)
	if err != nil {
		return nil, err
	}
	bounds := image.Rect(0, 0, max(width, 1), 1)
	for _, run := range runs {
		bounds.Min.Y = min(bounds.Min.Y, -run.font.Ascent())
		bounds.Max.Y = max(bounds.Max.Y, run.font.Height()-run.font.Ascent()+1)
	}
	mask := image.NewAlpha(bounds)
	for _, run := range runs {
		surface, err := run.font.RenderUTF8Blended(run.text, sdl.Color{R: 255, G: 255, B: 255, A: 255})
		if err != nil {
			return nil, fmt.Errorf("rendering %q: %w", run.text, err)
		}
		copyAlpha(mask, image.Pt(run.left, -run.font.Ascent()), surface)
		surface.Free()
	}
	return mask, nil
}

// copyAlpha takes the coverage out of SDL_ttf's ARGB8888 surface.
func copyAlpha(mask *image.Alpha, corner image.Point, surface *sdl.Surface) {
	words, stride := asWords(surface.Pixels()), int(surface.Pitch)/4
	area := image.Rect(0, 0, int(surface.W), int(surface.H)).Add(corner).Intersect(mask.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			mask.Pix[mask.PixOffset(x, y)] = uint8(words[(y-corner.Y)*stride+x-corner.X] >> 24)
		}
	}
}
