package formula

import (
	"strings"

	"compuclick/src/lazy"
)

// Blank is a number that is missing. It is drawn as a box, since a line would merge with a fraction's.
var Blank = &Formula{Kind: Symbol, Text: "___"}

// special is a fraction whose parts are numbers or blanks, or else a blank alone.
var special = lazy.Regexp(`(\d+|___|\?)/(\d+|___|\?)|___`)

// Parse returns one line of text as a formula, in which each fraction such as 3/4 is stacked.
func Parse(text string) *Formula {
	if !strings.ContainsAny(text, "/_") {
		return Join(Sym(text))
	}
	var parts []*Formula
	done := 0
	for _, at := range special().FindAllStringSubmatchIndex(text, -1) {
		if at[0] > done {
			parts = append(parts, Sym(text[done:at[0]]))
		}
		part := Blank
		if isFraction := at[2] >= 0; isFraction {
			part = Over(term(text[at[2]:at[3]]), term(text[at[4]:at[5]]))
		}
		parts = append(parts, part)
		done = at[1]
	}
	if done < len(text) {
		parts = append(parts, Sym(text[done:]))
	}
	return Join(parts...)
}

func term(text string) *Formula {
	if text == Blank.Text {
		return Blank
	}
	return Sym(text)
}
