package view

import (
	"strings"

	"compuclick/src/lazy"
)

// glue is a space at which no line ends.
const glue = "\u00A0"

// speltOut matches two or more lone letters with spaces or hyphens between.
var speltOut = lazy.Regexp(`\b[A-Za-z]([ -][A-Za-z]\b)+`)

// keepSpellingsWhole glues the letters of each spelt-out word, so that it stays on one line.
func keepSpellingsWhole(text string) string {
	const gluedHyphen = "\u2011"
	return speltOut().ReplaceAllStringFunc(text, func(letters string) string {
		return strings.ReplaceAll(strings.ReplaceAll(letters, " ", glue), "-", gluedHyphen)
	})
}

// speltText remembers the latest text to be glued, so that no frame has to do it again.
type speltText struct{ plain, glued string }

func (s *speltText) whole(text string) string {
	if text != s.plain {
		*s = speltText{text, keepSpellingsWhole(text)}
	}
	return s.glued
}
