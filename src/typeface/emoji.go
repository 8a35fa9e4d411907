package typeface

import (
	"encoding/binary"
	"errors"
	"image"
	"maps"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/text/width"
)

// presentation is how a character wishes to be drawn.
type presentation uint8

const (
	asText presentation = iota
	// preferablyPicture is for what a font of text may serve as well.
	preferablyPicture
	asPicture
)

const (
	joiner          = '\u200D'
	textSelector    = '\uFE0E'
	pictureSelector = '\uFE0F'
	keycap          = '\u20E3'
)

// presentationOf follows Unicode's rules for emoji, but takes 🐿 and its like for pictures too.
func presentationOf(cluster []rune) presentation {
	base := cluster[0]
	switch {
	case slices.Contains(cluster, textSelector):
		return asText
	case slices.Contains(cluster, keycap), slices.ContainsFunc(cluster, isPicture):
		return asPicture
	case slices.Contains(cluster, pictureSelector), base >= '🌀' && base <= '\U0001FAFF':
		return preferablyPicture
	}
	return asText
}

// isPicture is Unicode's Emoji_Presentation. Go has no table of it, but in the blocks of signs it is
// just those characters that are wide.
func isPicture(r rune) bool {
	switch {
	case unicode.Is(unicode.Regional_Indicator, r):
		return true
	case r == '\u2329', r == '\u232A', r >= '☰' && r <= '☷', r >= '⚊' && r <= '⚏':
		return false
	case r >= '⌚' && r <= '⭕', r >= '🀄' && r <= '🆚', r >= '🌀' && r <= '\U0001FAFF':
		return isWide(r)
	}
	return slices.Contains([]rune("🈁🈚🈯🈲🈳🈴🈵🈶🈸🈹🈺🉐🉑"), r)
}

func isWide(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianWide }

// pictures is a font's colour glyphs, in any of the formats that systems use.
type pictures interface {
	// draw paints a glyph with its origin at x, y, and a size in pixels to the em.
	draw(on *image.RGBA, glyph font.GID, x, y, pixels float32)
}

// Picture draws an Emoji piece. The left end of its baseline is at the origin.
func (p *Piece) Picture() (picture *image.RGBA) {
	picture = image.NewRGBA(p.bounds())
	defer func() { _ = recover() }() // a damaged glyph is left out
	p.eachGlyph(func(glyph font.GID, x, y float32) {
		p.face.pictures.draw(picture, glyph, x, y, float32(p.pixels))
	})
	return picture
}

// parseEmoji leaves the pictures in the mapped file. The library would copy them all to the heap,
// which is 10 MB for Noto's and far more for Apple's, so it is given only what shaping needs.
func parseEmoji(data []byte, index int) (*parsedFace, error) {
	tables := tablesOf(data, index)
	var forShaping []opentype.Table
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		if slices.Contains(shapingTables, tag) {
			forShaping = append(forShaping, opentype.Table{Tag: opentype.MustNewTag(tag), Content: tables[tag]})
		}
	}
	parsed, err := parseText(opentype.WriteTTF(forShaping), 0)
	if err != nil {
		return nil, err
	}
	switch {
	case tables["CBDT"] != nil:
		parsed.pictures, err = parseCBDT(tables["CBLC"], tables["CBDT"])
	case tables["sbix"] != nil:
		parsed.pictures, err = parseSbix(tables["sbix"])
	case tables["COLR"] != nil:
		parsed.pictures, err = parseCOLR(data, index, tables)
	default:
		err = errors.New("the font has no pictures that can be drawn")
	}
	if err != nil {
		return nil, err
	}
	return parsed, nil
}

var shapingTables = []string{"GDEF", "GPOS", "GSUB", "OS/2", "cmap", "head", "hhea", "hmtx", "kerx", "maxp", "morx"}

// tablesOf returns a face's tables as slices of its file. It panics if the file is cut short.
func tablesOf(data []byte, index int) map[string][]byte {
	const headerSize, entrySize = 12, 16
	directory := data
	if string(data[:4]) == "ttcf" {
		directory = data[number32(data, headerSize+4*index):]
	}
	tables := map[string][]byte{}
	for i := range number16(directory, 4) {
		entry := directory[headerSize+entrySize*i:]
		table := data[number32(entry, 8):][:number32(entry, 12)]
		tables[string(entry[:4])] = slices.Clip(table) // WriteTTF appends to it, and the file is read-only
	}
	return tables
}

func number16(data []byte, at int) int { return int(binary.BigEndian.Uint16(data[at:])) }
func number32(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }
