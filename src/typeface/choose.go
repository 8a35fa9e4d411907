package typeface

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/segmenter"
)

// letter is how one rune of a line is to be drawn.
type letter struct {
	char rune
	// face is nil while the system's fonts are being listed.
	face *face
	// shaped is set if it joins or reorders with its neighbours.
	shaped bool
	// startsCluster is set on the first rune of what a reader sees as one character.
	startsCluster bool
	// missing is set if no font draws it as it was meant.
	missing bool
}

func (l letter) joinsEmojiTo(next rune) bool {
	return l.char == joiner && l.face != nil && l.face.emoji && next > unicode.MaxASCII && l.face.has(next)
}

func (l letter) prefetch() {
	if l.shaped {
		l.face.parsed.peek()
	} else {
		l.face.file.data.peek()
	}
}

// chooser finds the faces for one line.
type chooser struct {
	fonts *Fonts
	style Style
	// patient is set if it may wait for the list of the system's fonts.
	patient bool
}

// letters returns a letter for each rune.
func (c chooser) letters(text []rune) []letter {
	letters := make([]letter, 0, len(text))
	var split segmenter.Segmenter
	split.Init(text)
	for clusters := split.GraphemeIterator(); clusters.Next(); {
		first := len(letters)
		cluster := clusters.Grapheme().Text
		// The segmenter breaks a joined sequence that comes straight after another emoji.
		if first > 0 && letters[first-1].joinsEmojiTo(cluster[0]) {
			letters = appendAll(letters, cluster, letters[first-1].face)
			continue
		}
		letters = c.appendCluster(letters, cluster)
		letters[first].startsCluster = true
	}
	return letters
}

func (c chooser) appendCluster(letters []letter, cluster []rune) []letter {
	wish := presentationOf(cluster)
	if wish == asPicture || wish == preferablyPicture {
		if picture, known := c.systemFace(cluster[0], true); picture != nil || !known {
			return appendAll(letters, cluster, picture)
		}
	}
	base := c.letter(cluster[0])
	if base.missing { // some signs are only in the font of emoji
		if picture, _ := c.systemFace(cluster[0], true); picture != nil {
			return appendAll(letters, cluster, picture)
		}
	}
	// Without their colours, 🔴 and 🔵 are much the same.
	base.missing = base.missing || wish == asPicture
	letters = append(letters, base)
	for _, r := range cluster[1:] {
		mark := letter{char: r, face: base.face, shaped: base.shaped}
		if base.face != nil && !invisible(r) && !base.face.has(r) {
			mark = c.letter(r)
		}
		letters = append(letters, mark)
	}
	return letters
}

func appendAll(letters []letter, cluster []rune, picture *face) []letter {
	for _, r := range cluster {
		letters = append(letters, letter{char: r, face: picture, shaped: true})
	}
	return letters
}

// letter finds a font of text. A character that none has becomes U+FFFD, never an empty box.
func (c chooser) letter(r rune) letter {
	builtIn := c.fonts.regular
	if c.style.Bold {
		builtIn = c.fonts.bold
	}
	if invisible(r) || builtIn.has(r) {
		return letter{char: r, face: builtIn, shaped: needsShaping(r)}
	}
	found, known := c.systemFace(r, false)
	if found == nil && known {
		return letter{char: unicode.ReplacementChar, face: builtIn, missing: true}
	}
	return letter{char: r, face: found, shaped: needsShaping(r)}
}

// systemFace returns the best face of emoji or of text that has a character, if there is one.
func (c chooser) systemFace(r rune, emoji bool) (best *face, known bool) {
	if c.patient {
		c.fonts.Prepare()
	}
	system, known := c.fonts.system.peek()
	for _, next := range system {
		if next.emoji == emoji && next.has(r) && !next.file.broken.Load() && c.prefers(next, best) {
			best = next
		}
	}
	return best, known
}

func (c chooser) prefers(next, best *face) bool {
	switch {
	case best == nil:
		return true
	case next.family == best.family:
		return c.weightOff(next) < c.weightOff(best)
	}
	return c.style.Simplified && slices.Contains(mainland, next.family) && !slices.Contains(mainland, best.family)
}

func (c chooser) weightOff(face *face) font.Weight {
	want := font.WeightNormal
	if c.style.Bold {
		want = font.WeightBold
	}
	return max(face.weight-want, want-face.weight)
}

// needsShaping reports whether a character's script has letters that join or reorder. SDL_ttf, as
// go-sdl2 offers it, would draw those one by one.
func needsShaping(r rune) bool {
	return r >= '\u0590' && unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo, unicode.Common)
}

func invisible(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector)
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}
