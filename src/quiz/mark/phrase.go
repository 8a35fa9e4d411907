package mark

import (
	"slices"
	"strings"
	"unicode"
)

// phraseOf drops the spacing and punctuation that make no difference: "x + 1" is "x+1",
// "ice-cream" is "ice cream", and "St. Paul" is "St Paul".
func phraseOf(words string) string {
	if !strings.ContainsAny(words, " -.,*") {
		return words
	}
	runes := []rune(words)
	if !isMaths(words) {
		blankPunctuation(runes)
	}
	phrase := make([]rune, 0, len(runes))
	afterGap := false
	for _, r := range runes {
		if r == ' ' {
			afterGap = true
			continue
		}
		if afterGap && len(phrase) > 0 && gapMatters(phrase[len(phrase)-1], r) {
			phrase = append(phrase, ' ')
		}
		afterGap = false
		if r == '*' {
			r = '×'
		}
		phrase = append(phrase, r)
	}
	return string(phrase)
}

// isMaths reports whether words has no word of three letters, so that its dashes may be minus signs.
func isMaths(words string) bool {
	for word := range strings.FieldsFuncSeq(words, isWordBreak) {
		if len(word) >= 3 {
			return false
		}
	}
	return true
}

// blankPunctuation makes a space of each hyphen, comma and full stop that stands between words.
func blankPunctuation(runes []rune) {
	for i := 1; i < len(runes)-1; i++ {
		before, after := runes[i-1], runes[i+1]
		switch runes[i] {
		case '-':
			if unicode.IsLetter(before) && unicode.IsLetter(after) {
				runes[i] = ' '
			}
		case ',', '.':
			if unicode.IsLetter(before) && (after == ' ' || unicode.IsLetter(after)) {
				runes[i] = ' '
			}
		}
	}
}

func gapMatters(before, after rune) bool {
	return isAlphabetic(before) && isAlphabetic(after) || isDigit(before) && (isDigit(after) || after == '.')
}

// needsArticle holds the words that mean something else without "a".
var needsArticle = setOf("few little lot major minor sharp")

func cutArticle(phrase string) (article, rest string) {
	// A phrase keeps no space before a digit.
	if after, ok := strings.CutPrefix(phrase, "the"); ok && isDigit(firstRune(after)) {
		return "the", after
	}
	article, rest, _ = strings.Cut(phrase, " ")
	isArticle := article == "the" || article == "an" || article == "a" && !needsArticle[rest]
	if !isArticle || len(rest) < 2 {
		return "", phrase
	}
	return article, rest
}

// comparePhrases lets an article or a teacher's note in brackets be left out, and terms change places.
func comparePhrases(key, typed *reading) match {
	fit := compareButForArticles(key.phrase, typed.phrase)
	if strings.Contains(key.words, "(") {
		for _, form := range bracketForms(key.words) {
			fit = max(fit, min(shortened, compareButForArticles(phraseOf(form), typed.phrase)))
		}
	}
	return max(fit, sameValue.when(sameFormula(key.phrase, typed.phrase)))
}

func compareButForArticles(key, typed string) match {
	keyArticle, keyRest := cutArticle(key)
	typedArticle, typedRest := cutArticle(typed)
	switch {
	case keyRest != typedRest:
		return different
	case keyArticle == "a" && typedArticle == "an", keyArticle == "an" && typedArticle == "a":
		return near
	}
	return shortened
}

// notNotes holds what is no mere note in brackets: iron (II) and iron (III) differ.
var notNotes = setOf("i ii iii iv v vi not")

// bracketForms returns "(the) Sun", "bat (animal)" or "cell(s)" with and without what is in the brackets.
func bracketForms(words string) []string {
	before, rest, _ := strings.Cut(words, "(")
	note, after, closed := strings.Cut(rest, ")")
	isApart := before == "" || lastRune(before) == ' ' || isHan(lastRune(before)) || note == "s" || note == "es"
	isNote := closed && isApart && !notNotes[note] && !strings.ContainsAny(note, "0123456789+-×/^=")
	if !isNote || isMaths(before+" "+after) && !strings.ContainsFunc(before+after, isHan) {
		return nil
	}
	return []string{before + after, before + note + after}
}

// formulaSigns spells the signs that a keyboard lacks as a child may type them.
var formulaSigns = strings.NewReplacer("sqrt", "√", "pi", "π", "<=", "≤", ">=", "≥", "!=", "≠", "××", "^", "÷", "/")

// sameFormula reports whether two pieces of mathematics differ only in how their signs are typed,
// or in the order of algebraic terms.
func sameFormula(key, typed string) bool {
	const signs = "+-×÷^√π≤≥≠"
	if !strings.ContainsAny(key, signs) && !strings.ContainsAny(typed, signs) {
		return false
	}
	// A fraction is a number, and a division is a sum.
	if strings.Contains(typed, "÷") && !strings.Contains(key, "÷") {
		return false
	}
	key = formulaOf(key)
	typed = formulaOf(typed)
	if key == typed {
		return true
	}
	isAlgebra := isMaths(key) && strings.ContainsFunc(key, isAlphabetic) && !strings.ContainsAny(key, "()=<>≤≥≠,:|")
	return isAlgebra && slices.Equal(sortedTerms(key), sortedTerms(typed))
}

func formulaOf(phrase string) string {
	runes := []rune(formulaSigns.Replace(phrase))
	for i := 1; i < len(runes)-1; i++ {
		if runes[i] == 'x' && isDigit(runes[i-1]) && isDigit(runes[i+1]) {
			runes[i] = '×'
		}
	}
	formula := string(runes)
	before, rest, _ := strings.Cut(formula, "√(")
	digits, rest := cutWhile(rest, isDigit)
	if after, closed := strings.CutPrefix(rest, ")"); closed {
		return before + "√" + digits + after
	}
	return formula
}

// sortedTerms returns the terms of a formula, each with its sign.
func sortedTerms(formula string) []string {
	if !strings.HasPrefix(formula, "-") {
		formula = "+" + formula
	}
	var terms []string
	start := 0
	for i, r := range formula {
		if i > 0 && (r == '+' || r == '-') && isLetterOrDigit(lastRune(formula[:i])) {
			terms = append(terms, formula[start:i])
			start = i
		}
	}
	terms = append(terms, formula[start:])
	slices.Sort(terms)
	return terms
}
