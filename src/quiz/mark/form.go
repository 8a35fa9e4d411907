package mark

import (
	"regexp"
	"strings"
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
	pattern *regexp.Regexp
}

func newWording(form Form, cues string, patterns ...string) wording {
	return wording{form, strings.Fields(cues), regexp.MustCompile(strings.Join(patterns, "|"))}
}

var wordings = []wording{
	newWording(Spelling, "spel capital case punctuat apostrophe comma stop mark written accent 拼 串 大 標點 标点",
		`(^|[.:?!] |\b(you|to|we|i|please|and) )spell\b`,
		`\b(spelt|spelled|spellings?|misspel+(t|ed)?)\b`,
		`\b(capital|upper[- ]?case|lower[- ]?case) letters?\b|\bcapitali[sz]|\b(in|with|needs?|uses?|add|missing|correct) (the )?capitals\b|\bin (upper|lower)[- ]?case\b`,
		`\bneeds? a capital\b( ?[.?:]|$)|\bwith a capital\b( ?[.?:]|$)`,
		`\bpunctuat(e|ed)\b|\b(correct|right|missing|add|add the|fix the) punctuation\b|\bpunctuation (is )?(correct|right)`,
		`\b(add|put|insert|uses?|needs?|missing|correct)\b.{0,20}\b(apostrophes?|commas?|full stops?|speech marks|question marks?|accents?)\b`,
		`\bwritten (correctly|properly)\b|\bcorrectly written\b`,
		`拼寫|拼写|拼法|拼出|串法|串字|串出|大小寫|大小写|大寫|大写|(加上?|正確的?|正确的?)(標點|标点)|(標點|标点).{0,6}(正確|正确)`,
	),
	newWording(Simplest, "simpl lowest reduc cancel 簡 简 約 约",
		`\bsimplest (form|terms|fraction|ratio)|\blowest terms?\b|\bsimplif(y|ied)\b|\breduced (form|fraction)|\b(reduce|cancel( down)?) (the fraction|\d+ ?/)|\bcancel down\b`,
		`最簡(分|形|整|比|帶|真|假)|最简(分|形|整|比|带|真|假)|化簡|化简|約簡|约简|約分(\P{Han}|[後后得]|$)|约分(\P{Han}|[后得]|$)`,
	),
	newWording(Notation, "convert decimal fraction percent mixed words digits figures numeral clock hour 化 換 换 寫 写 表示",
		`\bconvert\b.*\d|\b(as|to|into) an? (decimal|fraction|percent(age)?|mixed (number|fraction)|improper fraction)\b`,
		`\bequivalent fraction|\bfraction is equivalent|\bin (words|digits|figures|numerals|numbers)\b|\b(12|24)[- ]hour\b`,
		`(化|換算?|换算?|寫|写)(成|為|为|作).{0,2}(小數|小数|分數|分数|百分|數字|数字)|用.{1,6}(數字|数字|小數|小数|分數|分数).{0,3}(表示|寫|写)|換算|换算`,
	),
}

// FormAsked returns the form that a teacher's question plainly asks for, in English or Chinese.
func FormAsked(question string) Form {
	words := lower(tidy(question))
	for _, w := range wordings {
		for _, cue := range w.cues {
			if !strings.Contains(words, cue) {
				continue
			}
			if w.pattern.MatchString(words) {
				return w.form
			}
			break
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
