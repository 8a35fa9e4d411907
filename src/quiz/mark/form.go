package mark

import (
	"regexp"
	"slices"
	"strings"

	"compuclick/src/lazy"
)

// Form is what counts in an answer, beside its meaning.
type Form int

// The forms.
const (
	AnyForm Form = iota
	// Spelling counts each letter, capital, accent and mark of punctuation.
	Spelling
	// Simplest counts a fraction's or a ratio's terms.
	Simplest
	// Notation counts the unit and the kind of number, so that 1 m is no answer to "Write 1 m in cm".
	Notation
)

// wording is how a question asks for a form. Its pattern is tried only where a cue is found, which is far quicker.
type wording struct {
	form    Form
	cues    []string
	pattern func() *regexp.Regexp
}

func newWording(form Form, cues, pattern string) wording {
	return wording{form, strings.Split(cues, "|"), lazy.Regexp(pattern)}
}

var wordings = []wording{
	newWording(Spelling, "spel", `(^|[.:?!] |\b(you|to|we|i|please|and) )spell\b|\b(spelt|spelled|spellings?|misspel+(t|ed)?)\b`),
	newWording(Spelling, "letter", `\b(capital|upper[- ]?case|lower[- ]?case) letters?\b`),
	newWording(Spelling, "capitali", `\bcapitali[sz](e|ed|ation)\b`),
	newWording(Spelling, "capitals", `\b(in|with|needs?|uses?|add|missing|correct) (the )?capitals\b`),
	newWording(Spelling, "a capital", `\b(needs?|with) a capital( ?[.?:]|$)`),
	newWording(Spelling, "in upper|in lower", `\bin (upper|lower)[- ]?case\b`),
	newWording(Spelling, "punctuat", `\bpunctuat(e|ed)\b|\b(correct|right|missing|add|add the|fix the) punctuation|punctuation (is )?(correct|right)`),
	newWording(Spelling, "apostrophe|comma|full stop| mark|accent",
		`\b(add|put|insert|uses?|needs?|missing|correct)\b.{0,20}\b(apostrophes?|commas?|full stops?|speech marks|question marks?|accents?)\b`),
	newWording(Spelling, "written", `\bwritten (correctly|properly)\b|\bcorrectly written\b`),
	newWording(Spelling, "拼|串|寫|写", `拼寫|拼写|拼法|拼出|串法|串字|串出|大小?寫|大小?写`),
	newWording(Spelling, "標點|标点", `(加上?|正確的?|正确的?)(標點|标点)|(標點|标点).{0,6}(正確|正确)`),

	newWording(Simplest, "simpl", `\bsimplest (form|terms|fraction|ratio)|\bsimplif(y|ied)\b`),
	newWording(Simplest, "lowest term", `\blowest terms?\b`),
	newWording(Simplest, "reduce|cancel", `\breduced (form|fraction)|\b(reduce|cancel) (the fraction|\d+ ?/)|\bcancel down\b`),
	newWording(Simplest, "簡|简", `最[簡简][分形整比帶带真假]|[化約约][簡简]`),
	newWording(Simplest, "約分|约分", `[約约]分(\P{Han}|[後后得]|$)`),

	newWording(Notation, "convert", `\bconvert\b.*\d`),
	newWording(Notation, "decimal|fraction|percent|mixed", `\b(as|to|into) an? (decimal|fraction|percent(age)?|mixed (number|fraction)|improper fraction)\b`),
	newWording(Notation, "equivalent", `\bequivalent fraction|\bfraction is equivalent`),
	newWording(Notation, "in words|in digits|in figures|in num", `\bin (words|digits|figures|numerals|numbers)\b`),
	newWording(Notation, "hour", `\b(12|24)[- ]hour\b`),
	newWording(Notation, "小數|小数|分數|分数|百分|數字|数字", `[化換换寫写][成為为作].{0,2}([小分][數数]|百分|[數数]字)|用.{0,6}([數数]字|[小分][數数]).{0,3}(表示|寫|写)`),
	newWording(Notation, "換算|换算", `[換换]算`),
}

// FormAsked returns the form that a teacher's question plainly asks for, in English or Chinese.
func FormAsked(question string) Form {
	words := lower(tidy(question))
	isCued := func(cue string) bool { return strings.Contains(words, cue) }
	for _, w := range wordings {
		if slices.ContainsFunc(w.cues, isCued) && w.pattern().MatchString(words) {
			return w.form
		}
	}
	if asksForUnit(words) {
		return Notation
	}
	return AnyForm
}

// asksForUnit reports whether a question names the unit of its answer: "2 m in cm", "how many grams", 多少厘米.
func asksForUnit(words string) bool {
	for _, lead := range []string{" in ", " into ", " to ", "how many ", "多少", "幾", "几"} {
		for _, rest := range strings.Split(words, lead)[1:] {
			name, after := cutWhile(strings.TrimPrefix(strings.TrimPrefix(rest, "square "), "cubic "), isLetterOrDigit)
			endsClause := after == "" || strings.ContainsRune("?.,:", firstRune(after))
			if plainUnitsNamed(name) != nil && (endsClause || lead == "how many ") {
				return true
			}
		}
	}
	return false
}
