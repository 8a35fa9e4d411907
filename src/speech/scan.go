package speech

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"compuclick/src/lazy"
	"compuclick/src/quiz"
)

type kind uint8

const (
	// edge is what lies before the first token and after the last.
	edge kind = iota
	han
	word
	// letter is a name in maths, such as x or ABC, which any voice can say.
	letter
	amount
	clock
	power
	sign
)

// token is the least piece of a line that can be put into words.
type token struct {
	kind kind
	text string
	// spaced is set if a space comes before it.
	spaced   bool
	language Language
	// reading is a han's, where it has been given.
	reading  string
	quantity quantity
	// half is the "a" or "p" of a clock's am or pm.
	half string
}

// quantity is a number as it is written, with its unit. Any of its numbers may be a gap.
type quantity struct {
	currency string
	// whole may have decimals. It is empty for a fraction or a unit alone.
	whole        string
	above, below string
	unit         string
}

// gap stands for every way of writing what is missing.
const gap = "□"

const (
	numberPattern = `\d{1,3}(?:[,\x{A0}\x{2009}\x{202F}]\d{3})+\b(?:\.\d+)?|\d+(?:\.\d+)?|` + gap
	termPattern   = `\d+|` + gap
	// Units of one letter are words or names in algebra, unless a number comes before them.
	longUnits   = `km/h|m/s|[mck]m[²³]|m[²³]|°[CF]|(?:[mck]m|[km]g|m[lL])\b`
	unitPattern = `[ \x{A0}\x{202F}]?(?:` + longUnits + `|[%°¢]|[mglL]\b|min\b)|[ \x{A0}\x{202F}][hs]\b`
)

var (
	gaps           = lazy.Regexp(`_{2,}|[☐▢]`)
	vulgarFraction = lazy.Regexp(`[¼-¾⅐-⅞]`)

	readCharacter = lazy.Regexp(`^` + quiz.ReadingOpens + `(\p{Han}+)` + quiz.ReadingFollows + `([\p{Latin}\d]+)` + quiz.ReadingCloses)
	timeOfDay     = lazy.Regexp(`^((?:[01]?\d|2[0-4]):[0-5]\d)(?: ?([ap])\.?m)?\b`)
	numberWord    = lazy.Regexp(`^\d+(?:st|nd|rd|th|s)\b`)
	fraction      = lazy.Regexp(`^(?:(\d+|` + gap + `)[ \x{A0}\x{2009}\x{202F}])?(` + termPattern + `)/(` + termPattern + `)(` + unitPattern + `)?`)
	number        = lazy.Regexp(`^([$£¥]?)(` + numberPattern + `)(` + unitPattern + `)?`)
	loneUnit      = lazy.Regexp(`^(?:` + longUnits + `)`)
	hanRun        = lazy.Regexp(`^\p{Han}+`)
	latinWord     = lazy.Regexp(`^\p{Latin}+(?:['’.-]\p{Latin}+)*`)
	superscript   = lazy.Regexp(`^[⁰¹²³⁴-⁹]+`)
	capitals      = lazy.Regexp(`^[A-Z]{2,4}$`)
)

func scan(text string) (tokens []token) {
	text = normalise(text)
	for text != "" {
		rest := strings.TrimLeftFunc(text, unicode.IsSpace)
		if rest == "" {
			break
		}
		next, size := firstToken(rest)
		if next.quantity.whole == gap && next.quantity.below != "" && len(tokens) > 0 && tokens[len(tokens)-1].isNumber() {
			next, size = firstToken(gap) // between two numbers it wants a sign, and is no part of a mixed number
		}
		next.spaced = len(rest) < len(text)
		tokens = append(tokens, next)
		text = rest[size:]
	}
	return tokens
}

// normalise leaves one way to write each thing.
func normalise(text string) string {
	text = strings.ReplaceAll(text, "：", ": ") // it is punctuation, and makes no ratio
	text = width.Fold.String(norm.NFC.String(text))
	text = vulgarFraction().ReplaceAllStringFunc(text, func(glyph string) string { return " " + norm.NFKD.String(glyph) })
	text = strings.NewReplacer("⁄", "/", "℃", "°C", "∶", ":", "HK$", "$", "  ", " ").Replace(text)
	runes := []rune(gaps().ReplaceAllString(text, gap))
	for i, r := range runes {
		if r == '?' && !endsQuestion(runes[:i]) {
			runes[i] = []rune(gap)[0]
		}
	}
	return string(runes)
}

// endsQuestion reports whether a question mark after some text is punctuation, and not a gap.
func endsQuestion(before []rune) bool {
	if len(before) == 0 {
		return false
	}
	last := before[len(before)-1]
	return unicode.In(last, unicode.L, unicode.N, unicode.Pe, unicode.Pf) || strings.ContainsRune(`%°¢"'.!?…`+gap+quiz.ReadingCloses, last)
}

func firstToken(text string) (next token, size int) {
	var match []string
	starts := func(pattern func() *regexp.Regexp) bool {
		match = pattern().FindStringSubmatch(text)
		return match != nil
	}
	switch {
	case starts(readCharacter):
		return token{kind: han, text: match[1], reading: match[2]}, len(match[0])
	case starts(timeOfDay):
		return token{kind: clock, text: match[1], half: match[2]}, len(match[0])
	case starts(numberWord):
		next.kind = word
	case starts(fraction):
		next.kind = amount
		next.quantity = quantity{whole: match[1], above: match[2], below: match[3], unit: strings.TrimSpace(match[4])}
	case starts(number):
		next.kind = amount
		next.quantity = quantity{currency: match[1], whole: withoutSeparators(match[2]), unit: strings.TrimSpace(match[3])}
	case starts(loneUnit):
		next.kind = amount
		next.quantity = quantity{unit: match[0]}
	case starts(hanRun):
		next.kind = han
	case starts(superscript):
		return token{kind: power, text: norm.NFKD.String(match[0])}, len(match[0])
	case starts(latinWord):
		next.kind = word
		if utf8.RuneCountInString(match[0]) == 1 || capitals().MatchString(match[0]) {
			next.kind = letter
		}
	default:
		_, size = utf8.DecodeRuneInString(text)
		return token{kind: sign, text: text[:size]}, size
	}
	next.text = match[0]
	return next, len(next.text)
}

func withoutSeparators(number string) string {
	return strings.Map(func(r rune) rune {
		if r == ',' || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, number)
}
