package formula

import "compuclick/src/lazy"

// writtenFraction is a fraction whose parts are numbers or gaps.
var writtenFraction = lazy.Regexp(`(\d+|___|\?)/(\d+|___|\?)`)

// Parse returns one line of text as a formula, in which each fraction such as 3/4 is stacked.
func Parse(text string) *Formula {
	var parts []*Formula
	done := 0
	for _, at := range writtenFraction().FindAllStringSubmatchIndex(text, -1) {
		if at[0] > done {
			parts = append(parts, Sym(text[done:at[0]]))
		}
		parts = append(parts, Over(Sym(text[at[2]:at[3]]), Sym(text[at[4]:at[5]])))
		done = at[1]
	}
	if done < len(text) {
		parts = append(parts, Sym(text[done:]))
	}
	return Join(parts...)
}
