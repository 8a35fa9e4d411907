package typeface

import (
	"bytes"
	"errors"
	"image"
	"image/png"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// bitmap is a glyph as a PNG.
type bitmap struct {
	data     []byte
	perEm    int
	mirrored bool
}

// draw puts the picture's middle level with that of the capitals. The fonts' own offsets disagree.
func (b bitmap) draw(on *image.RGBA, x, y, pixels float32) {
	const halfCapHeight = 0.36
	decoded, err := png.Decode(bytes.NewReader(b.data))
	if err != nil {
		return // some glyphs, such as joiners, have no picture
	}
	picture := image.NewRGBA(decoded.Bounds()) // much the quickest form to scale
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	scale := pixels / float32(b.perEm)
	size := picture.Bounds().Size()
	width := max(int(float32(size.X)*scale+0.5), 1)
	height := max(int(float32(size.Y)*scale+0.5), 1)
	corner := image.Pt(int(x), int(y-halfCapHeight*pixels)-height/2)
	if b.mirrored {
		turned := image.NewRGBA(picture.Bounds())
		draw.NearestNeighbor.Transform(turned, f64.Aff3{-1, 0, float64(size.X), 0, 1, 0}, picture, picture.Bounds(), draw.Src, nil)
		picture = turned
	}
	area := image.Rect(0, 0, width, height).Add(corner)
	draw.BiLinear.Scale(on, area, picture, picture.Bounds(), draw.Over, nil)
}

// cbdt is the largest size of a font in Google's format.
type cbdt struct {
	ranges []tables.BitmapSubtable
	data   []byte
	perEm  int
}

func parseCBDT(index, data []byte) (pictures, error) {
	sizes, _, err := tables.ParseCBLC(index)
	if err != nil {
		return nil, err
	}
	largest := cbdt{data: data}
	for i, size := range sizes.BitmapSizes {
		if int(size.PpemX) > largest.perEm {
			largest.ranges = sizes.IndexSubTables[i]
			largest.perEm = int(size.PpemX)
		}
	}
	const offsetsAndPNG = 17
	for _, glyphs := range largest.ranges {
		if _, ok := glyphs.IndexData.(tables.IndexData1); !ok || glyphs.ImageFormat != offsetsAndPNG {
			return nil, errors.New("the bitmaps are not stored as Noto's are")
		}
	}
	return largest, nil
}

func (c cbdt) draw(on *image.RGBA, glyph font.GID, x, y, pixels float32) {
	for _, glyphs := range c.ranges {
		if glyph < font.GID(glyphs.FirstGlyph) || glyph > font.GID(glyphs.LastGlyph) {
			continue
		}
		offsets := glyphs.IndexData.(tables.IndexData1).SbitOffsets[glyph-font.GID(glyphs.FirstGlyph):]
		record, _, err := tables.ParseBitmapData17(c.data[glyphs.ImageDataOffset:][offsets[0]:offsets[1]])
		if err == nil {
			bitmap{data: record.Image, perEm: c.perEm}.draw(on, x, y, pixels)
		}
	}
}

// sbix is the largest size of a font in Apple's format. The library's parser would touch every
// glyph of every size, and so bring the whole file into memory.
type sbix []byte

func parseSbix(table []byte) (pictures, error) {
	var largest sbix
	for i := range number32(table, 4) {
		strike := sbix(table[number32(table, 8+4*i):])
		if largest == nil || strike.perEm() > largest.perEm() {
			largest = strike
		}
	}
	if largest == nil {
		return nil, errors.New("the font has no sizes")
	}
	return largest, nil
}

func (s sbix) perEm() int { return number16(s, 0) }

func (s sbix) record(glyph int) (format string, data []byte) {
	const headerSize = 8
	record := s[number32(s, 4+4*glyph):number32(s, 8+4*glyph)]
	if len(record) < headerSize {
		return "", nil
	}
	return string(record[4:headerSize]), record[headerSize:]
}

func (s sbix) draw(on *image.RGBA, glyph font.GID, x, y, pixels float32) {
	format, data := s.record(int(glyph))
	if format == "dupe" || format == "flip" { // another glyph's picture, as it is or mirrored
		_, data = s.record(number16(data, 0))
	}
	bitmap{data: data, perEm: s.perEm(), mirrored: format == "flip"}.draw(on, x, y, pixels)
}
