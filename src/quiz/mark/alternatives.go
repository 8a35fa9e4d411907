package mark

import (
	"slices"
	"strings"
	"unicode"
)

// Alternatives returns the right answers that a teacher wrote in one cell, as "Sun|Sol" or
// "big/large". A slash that belongs to the answer, as in km/h, 3/4 and "and/or", parts nothing.
func Alternatives(written string) []string {
	written = strings.TrimSpace(written)
	if written == "" {
		return nil
	}
	if tooLong(written) {
		return []string{written}
	}
	// A teacher who writes bars means each slash as it stands.
	if parts := splitAt(written, "|", "｜"); len(parts) > 1 && !barsAreMaths(parts) {
		return parts
	}
	if parts := splitAt(written, " / "); len(parts) > 1 && areOneNumber(parts) {
		return parts
	}
	parts := splitAt(written, "/", "／")
	switch {
	case len(parts) == 1, areOneNumber(parts):
		return parts
	case !areWords(parts):
		return []string{written}
	case strings.Contains(written, " / "):
		return parts
	case isChoiceInPhrase(parts):
		return expand(parts[0], parts[1])
	case slices.ContainsFunc(parts, func(part string) bool { return strings.Count(part, " ") >= 3 }):
		return []string{written}
	}
	return parts
}

func splitAt(text string, separators ...string) []string {
	for _, other := range separators[1:] {
		text = strings.ReplaceAll(text, other, separators[0])
	}
	parts := strings.Split(text, separators[0])
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return parts
}

// barsAreMaths reports whether the bars between parts are those of |x|, 2|x|+1 or P(A|B).
func barsAreMaths(parts []string) bool {
	if len(parts) == 3 && IsNumber(parts[0]) && len(parts[1]) == 1 && isAlphabetic(firstRune(parts[1])) {
		return true
	}
	return slices.Contains(parts, "") || slices.ContainsFunc(parts, hasOpenBracket)
}

func hasOpenBracket(part string) bool {
	return strings.Count(part, "(") != strings.Count(part, ")") || strings.Count(part, "{") != strings.Count(part, "}")
}

// areOneNumber reports whether parts are ways to write one number, as in "7/seven" and "0.5 / 1/2".
func areOneNumber(parts []string) bool {
	first := read(parts[0])
	for _, part := range parts[1:] {
		other := read(part)
		bothPlain := IsNumber(parts[0]) && IsNumber(part) && !strings.Contains(first.words+other.words, "/")
		isDivision := bothPlain || first.words == other.words
		if isDivision || !compareValues(&first, &other, AnyForm).isRight() {
			return false
		}
	}
	return true
}

var (
	// joinedBySlash holds the terms that are written with a slash.
	joinedBySlash = setOf("and/or either/or on/off ac/dc tcp/ip hiv/aids input/output read/write dy/dx dx/dt dy/dt ds/dt dv/dt 和/或 及/或")
	// quantities are divided by a slash, as in distance/time.
	quantities = setOf(`distance time speed mass volume density force area pressure work energy power rise run voltage current
		resistance charge opposite adjacent hypotenuse opp adj hyp sin cos tan circumference diameter numerator denominator
		pi mol beats 路程 距離 距离 時間 时间 速度 質量 质量 體積 体积`)
)

// areWords reports whether what stands between slashes is words, and no unit, formula or address.
func areWords(parts []string) bool {
	joined := lower(tidy(strings.Join(parts, "/")))
	for word := range strings.FieldsSeq(joined) {
		if joinedBySlash[trimPunctuation(word)] {
			return false
		}
	}
	if len(parts) == 2 && isQuotient(lower(tidy(parts[0])), lower(tidy(parts[1]))) {
		return false
	}
	return joined == "a/an" || !slices.ContainsFunc(parts, isNotWord)
}

// isQuotient reports whether two words are a rate, such as miles/hour, rather than two names of one unit.
func isQuotient(above, below string) bool {
	above = above[strings.LastIndex(above, " ")+1:]
	top := plainUnitsNamed(above)
	bottom := plainUnitsNamed(below)
	if shareUnit(top, bottom) {
		return false
	}
	isPerTime := strings.HasSuffix(above, "s") && anyMeasures(bottom, duration) && !strings.HasSuffix(below, "s")
	return isPerTime || (top != nil || quantities[above]) && (bottom != nil || quantities[below])
}

func isNotWord(part string) bool {
	text := tidy(part)
	letters := 0
	for _, r := range text {
		if isHan(r) {
			letters += 2
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	isAddress := strings.Contains(trimPunctuation(text), ".") && !strings.Contains(text, " ") && text == lower(text)
	isFormula := isDigit(firstRune(text)) || strings.ContainsAny(text, "+=×*^√:<>") || hasOpenBracket(text)
	return letters < 2 && text != "I" || isFormula || isAddress
}

// grammarWords are the words that teachers pair inside a sentence.
var grammarWords = setOf("he she him her his is are was were has have a an el la le un une")

// isChoiceInPhrase reports whether a slash stands between two words of one phrase, as in
// "a big/large dog" and "he/she is happy".
func isChoiceInPhrase(parts []string) bool {
	if len(parts) != 2 {
		return false
	}
	before := strings.Fields(lower(parts[0]))
	after := strings.Fields(lower(parts[1]))
	if len(after) < 2 && len(before) < 3 {
		return false
	}
	if grammarWords[before[len(before)-1]] && grammarWords[after[0]] {
		return true
	}
	firstArticle, _ := cutArticle(lower(parts[0]))
	secondArticle, _ := cutArticle(lower(parts[1]))
	if firstArticle != "" && secondArticle == "" && len(after) > 1 && parts[1] == lower(parts[1]) {
		return true
	}
	return len(before) > 2 && len(after) == 1 && grammarWords[before[1]]
}

func expand(before, after string) []string {
	start := before[:strings.LastIndex(before, " ")+1]
	end := ""
	if i := strings.Index(after, " "); i >= 0 {
		end = after[i:]
	}
	return []string{before + end, start + after}
}
