package speech

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// join puts tokens into words, and gathers those of one language into a part.
func join(tokens []token) (parts []Part) {
	for first := 0; first < len(tokens); {
		language := tokens[first].language
		var said, romanised []string
		for ; first < len(tokens) && tokens[first].language == language; first++ {
			text := place{tokens, first}.say()
			said = append(said, text)
			romanised = append(romanised, cmp.Or(numbered(tokens[first].reading, language), text))
		}
		part := Part{Language: language, Text: runTogether(said, language)}
		if !slices.Equal(said, romanised) {
			part.Romanised = strings.TrimLeft(runTogether(romanised, English), punctuation)
		}
		if strings.ContainsFunc(part.Text, unicode.IsLetter) {
			parts = append(parts, part)
		}
	}
	return parts
}

// punctuation is all that a voice is given besides words.
const punctuation = ".,?!;:"

func runTogether(said []string, language Language) string {
	var text strings.Builder
	for _, next := range said {
		isPause := strings.Trim(next, punctuation) == ""
		switch {
		case isPause && text.Len() == 0:
			continue
		case next == "," && strings.ContainsAny(text.String()[text.Len()-1:], punctuation):
			continue
		case !isPause && text.Len() > 0 && language == English:
			text.WriteByte(' ')
		}
		text.WriteString(next)
	}
	return text.String()
}

// place is a token among its neighbours, which decide how it is said.
type place struct {
	tokens []token
	index  int
}

// at returns the token that is some way along.
func (p place) at(offset int) token {
	if i := p.index + offset; i >= 0 && i < len(p.tokens) {
		return p.tokens[i]
	}
	return token{}
}

func (t token) isOneOf(signs string) bool {
	return t.kind == sign && strings.ContainsAny(t.text, signs)
}

func (t token) isOperator() bool { return t.isOneOf("+−-×÷=<>≤≥≠≈*") }

func (t token) isNumber() bool { return t.kind == amount || t.kind == clock }

func (t token) endsOperand() bool {
	return t.isNumber() || t.kind == letter || t.kind == power || t.isOneOf(")π")
}

func (t token) startsOperand() bool {
	return t.isNumber() || t.kind == letter || t.isOneOf("(π√∞−")
}

func (p place) say() string {
	here := p.at(0)
	v := vocabularies[here.language]
	switch here.kind {
	case amount:
		return p.sayAmount(v)
	case clock:
		hour, minute, _ := strings.Cut(here.text, ":")
		return fmt.Sprintf(v.halves[here.half], v.time(hour, minute))
	case power:
		return v.power(here.text)
	case letter:
		return p.sayLetter(v)
	case sign:
		return p.saySign(v)
	case word:
		return englishWord(here.text)
	default:
		return here.text
	}
}

func (p place) sayAmount(v *vocabulary) string {
	q, before, after := p.at(0).quantity, p.at(-1), p.at(1)
	switch {
	case q == quantity{whole: gap} && !before.isOperator() && !after.isOperator():
		return v.blank
	case q == quantity{whole: q.whole} && q.whole != gap:
		return v.numberBetween(before.text, q.whole, after.text)
	}
	return v.quantity(q)
}

func (p place) sayLetter(v *vocabulary) string {
	text, before, after := p.at(0).text, p.at(-1), p.at(1)
	betweenNumbers := before.isNumber() && after.isNumber()
	isName := before.isOperator() || after.isOperator() || text == "A" && before.kind == word
	switch {
	case betweenNumbers && text == "x" && p.at(0).spaced == after.spaced:
		return v.signs["×"]
	case betweenNumbers && strings.EqualFold(text, "r"):
		return v.remainder
	case p.at(0).language != English:
		return strings.ToUpper(text) // a small letter would be taken for pinyin
	case strings.EqualFold(text, "a") && isName:
		return "A," // without the pause it is the article
	}
	return text
}

func (p place) saySign(v *vocabulary) string {
	here, before, after := p.at(0), p.at(-1), p.at(1)
	betweenNumbers := before.isNumber() && after.isNumber()
	switch here.text {
	case "-", "−":
		return p.sayDash(v)
	case ":":
		if betweenNumbers && here.spaced == after.spaced {
			return v.ratio
		}
	case "–", "~":
		if betweenNumbers && !here.spaced {
			return v.until
		}
	case "*", "/":
		if !before.endsOperand() || !after.startsOperand() {
			return ""
		}
	case "…", "⋯":
		if before.text == here.text {
			return ""
		}
		if p.isRemainder() {
			return v.remainder
		}
	case "(", ")":
		if !p.bracketsMaths() {
			return ","
		}
	}
	switch {
	case v.signs[here.text] != "":
		return v.signs[here.text]
	case here.isOneOf(punctuation):
		return here.text
	case here.text == "。":
		return "."
	case here.isOneOf("、…⋯–—→·"):
		return ","
	}
	return ""
}

// isRemainder reports whether these are the first dots of a division's answer, as Chinese schools write it.
func (p place) isRemainder() bool {
	after := p.at(1)
	if after.text == p.at(0).text {
		after = p.at(2)
	}
	return p.at(-1).isNumber() && after.isNumber() && slices.ContainsFunc(p.tokens[:p.index], func(t token) bool { return t.text == "÷" })
}

// sayDash tells a subtraction from a negative number, and both from a hyphen.
func (p place) sayDash(v *vocabulary) string {
	here, before, after := p.at(0), p.at(-1), p.at(1)
	startsWord := here.spaced || !before.endsOperand() && before.kind != word
	switch {
	case startsWord && !after.spaced && after.startsOperand():
		return v.negative
	case here.text == "−", before.endsOperand() && after.startsOperand() && (here.spaced || after.kind != letter):
		return v.signs["−"]
	case here.spaced:
		return ","
	}
	return ""
}

// bracketsMaths reports whether a bracket is one of a pair round a calculation, and not round an aside.
func (p place) bracketsMaths() bool {
	way := 1
	if p.at(0).text == ")" {
		way = -1
	}
	hasOperator := false
	for offset, depth := way, 1; depth > 0; offset += way {
		switch inside := p.at(offset); {
		case inside.kind == edge, inside.kind == word, inside.kind == han, inside.text == "=", inside.text == ",":
			return false
		case inside.text == "(":
			depth += way
		case inside.text == ")":
			depth -= way
		case inside.isOperator() && p.at(offset-1).endsOperand():
			hasOperator = true
		}
	}
	return hasOperator
}
