package typeface

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
)

// Kind says how a Piece is drawn.
type Kind uint8

// The kinds.
const (
	// Plain is for the caller to draw, one character after another from the left.
	Plain Kind = iota
	// Shaped is drawn by Mask, to be painted in the text's colour.
	Shaped
	// Emoji is drawn by Picture, in its own colours.
	Emoji
	// Waiting holds the place of text whose font is on its way.
	Waiting
)

// Piece is a stretch of a line in one face and one direction.
type Piece struct {
	Kind   Kind
	Text   string
	Source Source
	// Font holds the file of a Plain piece's Source. It lives as long as the program.
	Font []byte
	// Width is in pixels. A Plain piece has none, since that depends on what draws it.
	Width int

	level  int
	pixels int
	fonts  *Fonts
	face   *parsedFace
	glyphs []shaping.Glyph
}

// Line is text that is ready to draw.
type Line struct {
	// Pieces go from the left.
	Pieces []Piece
	// Incomplete is set if any of them is Waiting. OnArrival says when to ask again.
	Incomplete bool
}

// Line lays out text at a size in pixels to the em. It never waits: fonts that it lacks start to
// load in the background.
func (f *Fonts) Line(text string, pixels int, style Style) Line {
	text = strings.Map(dropBreaks, text)
	if text == "" {
		return Line{}
	}
	if isASCII(text) {
		return Line{Pieces: []Piece{{Text: text, Source: Source{Bold: style.Bold}, Font: BuiltIn(style.Bold)}}}
	}
	runes := []rune(text)
	levels := levelsOf(runes)
	letters := chooser{fonts: f, style: style}.letters(runes)
	for i := range letters {
		runes[i] = letters[i].char
		// From the right, even signs need shaping: it reverses them, and mirrors the brackets.
		letters[i].shaped = letters[i].shaped || levels[i]%2 == 1
	}
	var line Line
	for start := 0; start < len(runes); {
		length, script := nextPiece(letters[start:], levels[start:])
		input := shaping.Input{Text: runes, RunStart: start, RunEnd: start + length, Script: script}
		piece := f.piece(letters[start], input, levels[start], pixels)
		if piece.Text != "" {
			line.Pieces = append(line.Pieces, piece)
			line.Incomplete = line.Incomplete || piece.Kind == Waiting
		}
		start += length
	}
	reorder(line.Pieces)
	return line
}

// dropBreaks removes control characters, some of which would end the bidi algorithm's paragraph.
func dropBreaks(r rune) rune {
	if unicode.IsControl(r) || r == '\u2029' {
		return -1
	}
	return r
}

// nextPiece returns how many letters are drawn together with the first, and their script.
func nextPiece(letters []letter, levels []int) (length int, script language.Script) {
	first := letters[0]
	script = language.Common
	for i, next := range letters {
		if next.face != first.face || next.shaped != first.shaped || levels[i] != levels[0] {
			return i, script
		}
		if i > 0 && next.startsCluster && next.face != nil && next.face.emoji {
			return i, script
		}
		if own := language.LookupScript(next.char); first.shaped && own.Strong() && own != script {
			if script != language.Common {
				return i, script
			}
			script = own
		}
	}
	return len(letters), script
}

func (f *Fonts) piece(first letter, input shaping.Input, level, pixels int) Piece {
	var text strings.Builder
	for _, r := range input.Text[input.RunStart:input.RunEnd] {
		if !invisible(r) {
			text.WriteRune(r)
		}
	}
	piece := Piece{Text: text.String(), level: level, pixels: pixels, fonts: f}
	if first.face != nil {
		piece.Source = first.face.Source
		if first.shaped {
			piece.face, _ = first.face.parsed.peek()
		} else {
			piece.Font, _ = first.face.file.data.peek()
		}
	}
	switch {
	case piece.face != nil:
		piece.shape(input)
	case piece.Font == nil:
		piece.Kind = Waiting
		piece.Width = guessWidth(piece.Text, pixels)
	}
	return piece
}

// guessWidth keeps a line from moving far when its font arrives.
func guessWidth(text string, pixels int) (width int) {
	for _, r := range text {
		if isWide(r) {
			width += pixels
		} else {
			width += pixels / 2
		}
	}
	return width
}
