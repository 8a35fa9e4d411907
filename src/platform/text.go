package platform

import (
	"fmt"
	"image"
	"sync/atomic"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"compuclick/src/raster"
	"compuclick/src/typeface"
)

// line is a piece of text at a size in pixels to the em.
type line struct {
	text   string
	pixels int
	style  typeface.Style
}

// typesetter measures and renders text at the output's resolution.
type typesetter struct {
	fonts  *typeface.Fonts
	open   map[typeface.Source]*openFace
	widths map[line]int
	// arrived is set, by another goroutine, when a font has come that some line was waiting for.
	arrived atomic.Bool
}

const (
	mostOpenFaces = 16
	mostWidths    = 4096
)

func newTypesetter(fonts *typeface.Fonts) *typesetter {
	return &typesetter{fonts: fonts, open: map[typeface.Source]*openFace{}, widths: map[line]int{}}
}

func (t *typesetter) close() {
	for _, face := range t.open {
		face.font.Close()
	}
	clear(t.open)
}

// font opens a Plain piece's face from memory, so that no frame reads a file.
func (t *typesetter) font(piece *typeface.Piece, pixels int) (*ttf.Font, error) {
	if face := t.open[piece.Source]; face != nil {
		return face.font, face.resize(pixels)
	}
	stream, err := sdl.RWFromMem(piece.Font)
	if err != nil {
		return nil, fmt.Errorf("opening a font: %w", err)
	}
	font, err := ttf.OpenFontIndexRW(stream, 1, pixels, piece.Source.Index)
	if err != nil {
		return nil, fmt.Errorf("opening a font: %w", err)
	}
	font.SetHinting(ttf.HINTING_NONE) // so that text keeps its shape and width at every size
	t.open[piece.Source] = &openFace{font, pixels}
	return font, nil
}

// placedPiece is a stretch of a line, and where it starts. Only a Plain one has a font.
type placedPiece struct {
	*typeface.Piece
	font *ttf.Font
	left int
}

// layout is a line's pieces, from the left.
type layout struct {
	pieces []placedPiece
	width  int
	// incomplete is set if there are gaps for text whose font is on its way.
	incomplete bool
}

// layOut places a line's pieces, passing over system fonts that do not open.
func (t *typesetter) layOut(l line) (layout, error) {
	if len(t.open) > mostOpenFaces {
		t.close()
	}
	split := t.fonts.Line(l.text, l.pixels, l.style)
	laid := layout{incomplete: split.Incomplete}
	for i := range split.Pieces {
		piece := &split.Pieces[i]
		placed := placedPiece{Piece: piece, left: laid.width}
		if piece.Kind == typeface.Plain {
			var err error
			placed.font, err = t.font(piece, l.pixels)
			if err != nil && piece.Source.Path != "" {
				t.fonts.Reject(piece.Source)
				return t.layOut(l)
			} else if err != nil {
				return layout{}, err
			}
			piece.Width, _, err = placed.font.SizeUTF8(piece.Text)
			if err != nil || piece.Width == 0 { // SDL_ttf refuses to render what has no width
				continue
			}
		}
		laid.pieces = append(laid.pieces, placed)
		laid.width += piece.Width
	}
	return laid, nil
}

func (t *typesetter) width(l line) int {
	if width, ok := t.widths[l]; ok {
		return width
	}
	laid, _ := t.layOut(l) // render reports the error
	t.fonts.Trim()
	if len(t.widths) >= mostWidths {
		clear(t.widths)
	}
	t.widths[l] = laid.width
	return laid.width
}

// render draws a line with the left end of its baseline at the origin.
func (t *typesetter) render(l line) (lettering raster.Lettering, incomplete bool, err error) {
	defer t.fonts.Trim()
	laid, err := t.layOut(l)
	if err != nil {
		return raster.Lettering{}, false, err
	}
	for _, piece := range laid.pieces {
		switch piece.Kind {
		case typeface.Plain:
			mask, err := renderPlain(piece.font, piece.Text)
			if err != nil {
				return raster.Lettering{}, false, err
			}
			lettering.AddMask(mask, piece.left)
		case typeface.Shaped:
			lettering.AddMask(piece.Mask(), piece.left)
		case typeface.Emoji:
			lettering.AddPicture(piece.Picture(), piece.left)
		case typeface.Waiting:
		}
	}
	return lettering, laid.incomplete, nil
}

// renderPlain takes the coverage out of SDL_ttf's ARGB8888 surface.
func renderPlain(font *ttf.Font, text string) (*image.Alpha, error) {
	surface, err := font.RenderUTF8Blended(text, sdl.Color{R: 255, G: 255, B: 255, A: 255})
	if err != nil {
		return nil, fmt.Errorf("rendering %q: %w", text, err)
	}
	defer surface.Free()
	width, height := int(surface.W), int(surface.H)
	mask := image.NewAlpha(image.Rect(0, 0, width, height).Sub(image.Pt(0, font.Ascent())))
	words, stride := asWords(surface.Pixels()), int(surface.Pitch)/4
	for y := range height {
		for x := range width {
			mask.Pix[y*mask.Stride+x] = uint8(words[y*stride+x] >> 24)
		}
	}
	return mask, nil
}

// noteFont is called on the goroutine that has loaded a font.
func (w *Window) noteFont() {
	w.text.arrived.Store(true)
	w.Wake()
}

// takeFonts forgets what was measured and drawn without the fonts that have since arrived. It
// reports whether the window must be painted again.
func (w *Window) takeFonts() bool {
	if !w.text.arrived.Swap(false) {
		return false
	}
	clear(w.text.widths)
	if w.painter != nil {
		w.painter.sprites.dropIncomplete()
	}
	return true
}
