package mark

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// longest is the most characters that are read for their meaning.
const longest = 200

func tooLong(text string) bool {
	return len(text) > longest*utf8.UTFMax || utf8.RuneCountInString(text) > longest
}

// lookalikes gives one spelling for the signs that keyboards and word processors write in several ways.
var lookalikes = map[rune]string{
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '‒': "-", '―': "-", '﹣': "-",
	'‘': "'", '’': "'", 'ʼ': "'", '´': "'", '′': "'",
	'“': `"`, '”': `"`, '„': `"`, '″': `"`, '«': `"`, '»': `"`, '「': `"`, '」': `"`, '『': `"`, '』': `"`,
	'。': ".", '｡': ".", '٫': ".", '、': ",", '٬': ",", '⋯': "...",
	'⁄': "/", '∕': "/", '∶': ":", '✕': "×", '⋅': "×", '∗': "*", 'º': "°", '˚': "°",
}

// zeros are the noughts of the scripts whose digits are read, beside the full-width ones.
var zeros = [...]rune{'٠', '۰', '०', '০', '๐'}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"

// tidy gives each character one spelling, and each gap one space. Unicode's own compatibility
// form would make 5² into 52 and 1½ into 11/2, so those become 5^2 and 1 1/2.
func tidy(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		text = respell(text)
	}
	if strings.Contains(text, "  ") {
		return strings.Join(strings.Fields(text), " ")
	}
	return strings.TrimSpace(text)
}

func respell(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	previous := ' '
	for i, r := range text {
		switch {
		case unicode.IsSpace(r):
			out.WriteByte(' ')
		case r > ' ' && r <= '~', r >= '一' && r <= '鿿': // most characters, which have one spelling
			out.WriteRune(r)
		case isInvisible(r):
			continue
		case strings.ContainsRune(superscripts, r) && !strings.ContainsRune(superscripts, previous):
			out.WriteString(beforeRaised(text[i:]))
			out.WriteString(plainForm(r))
		case isDigit(previous) && unicode.Is(unicode.No, r) && strings.Contains(plainForm(r), "/"):
			out.WriteString(" " + plainForm(r))
		default:
			out.WriteString(plainForm(r))
		}
		previous = r
		if unicode.IsDigit(r) {
			previous = '0'
		}
	}
	return norm.NFC.String(out.String())
}

// beforeRaised returns what stands before raised digits: a power's sign, or a gap if they are the top of ³⁄₄.
func beforeRaised(text string) string {
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, superscripts))
	if next == '⁄' || next == '/' && strings.ContainsAny(text, "₀₁₂₃₄₅₆₇₈₉") {
		return " "
	}
	return "^"
}

func isInvisible(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

func plainForm(r rune) string {
	if plain, ok := lookalikes[r]; ok {
		return plain
	}
	for _, zero := range zeros {
		if r >= zero && r <= zero+9 {
			return string('0' + r - zero)
		}
	}
	plain := string(r)
	if norm.NFKC.IsNormalString(plain) {
		return plain
	}
	return compatibilitySigns.Replace(norm.NFKC.String(plain))
}

// compatibilitySigns mends the signs that Unicode's compatibility form itself brings in.
var compatibilitySigns = strings.NewReplacer("⁄", "/", "∕", "/", "−", "-")

func lower(text string) string { return strings.ReplaceAll(strings.ToLower(text), "ς", "σ") }

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// trimPunctuation takes off quotation marks and what ends a sentence, but not what belongs to a
// number, as in 5! and 0.33..., and never everything.
func trimPunctuation(text string) string {
	bare := trimEnding(text)
	if len(bare) > 2 && bare[0] == bare[len(bare)-1] && (bare[0] == '"' || bare[0] == '\'') {
		bare = trimEnding(strings.TrimSpace(bare[1 : len(bare)-1]))
	}
	bare = strings.TrimLeft(bare, "¿¡")
	if bare == "" {
		return text
	}
	return bare
}

func trimEnding(text string) string {
	bare := strings.TrimRight(text, ".!?,; ")
	ending := text[len(bare):]
	if isDigit(lastRune(bare)) && (ending == "!" || ending == "...") {
		return text
	}
	return bare
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func isHan(r rune) bool { return r >= '⺀' && unicode.Is(unicode.Han, r) }

// isAlphabetic reports whether r is a letter of a script that spells, and puts spaces between its words.
func isAlphabetic(r rune) bool { return (unicode.IsLetter(r) || unicode.IsMark(r)) && !isHan(r) }

func isWordBreak(r rune) bool { return !isAlphabetic(r) }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

// cutWhile splits text after the characters at its start that pass a test.
func cutWhile(text string, passes func(rune) bool) (start, rest string) {
	rest = strings.TrimLeftFunc(text, passes)
	return text[:len(text)-len(rest)], rest
}

// cutAny takes the first of some words or signs that text starts with, and any space on either
// side. It takes no part of a longer word.
func cutAny(text string, starts ...string) (rest string, ok bool) {
	trimmed := strings.TrimPrefix(text, " ")
	for _, start := range starts {
		after, found := strings.CutPrefix(trimmed, start)
		if found && (!isAlphabetic(lastRune(start)) || !isAlphabetic(firstRune(after))) {
			return strings.TrimPrefix(after, " "), true
		}
	}
	return text, false
}

// setOf returns the words of a list with spaces between.
func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
