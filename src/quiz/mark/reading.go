package mark

import "strings"

// reading is an answer with all that it may mean. "3:30" is both a time and a ratio.
type reading struct {
	// text is the answer in one spelling of each character.
	text string
	// words is text in lower case, without quotation marks round it or final punctuation.
	words string
	// phrase is words with no spacing or punctuation that makes no difference.
	phrase string

	amount *amount
	// unread is set while the meanings below, which are seldom needed, have still to be looked for.
	unread  bool
	ordinal *ordinal
	clock   *clock
	date    *date
	series  []series
}

func read(written string) reading {
	if tooLong(written) {
		return reading{text: written, words: written, phrase: written}
	}
	r := reading{text: tidy(written)}
	bare := trimPunctuation(r.text)
	r.words = lower(bare)
	r.phrase = phraseOf(r.words)
	if !mayHoldNumber(r.words) {
		return r
	}
	r.amount = readAmount(r.words, bare)
	r.unread = true
	return r
}

func (r *reading) readOtherMeanings() {
	if !r.unread {
		return
	}
	r.unread = false
	r.ordinal = readOrdinal(r.words)
	r.clock = readClock(r.words)
	r.date = readDate(r.words)
	r.series = readSeries(r.words)
}

// isPlainAmount reports whether the answer is digits, with a known unit or none.
func (r *reading) isPlainAmount() bool {
	return r.amount != nil && r.amount.noun == "" && !r.amount.inWords
}

// mayHoldNumber spares most words the readers of numbers.
func mayHoldNumber(words string) bool {
	if strings.ContainsFunc(words, func(r rune) bool { return isDigit(r) || isChineseNumeral(r) }) {
		return true
	}
	for word := range strings.FieldsFuncSeq(words, isWordBreak) {
		_, isTime := namedTimes[word]
		isUnit := len(word) > 1 && words[0] == 'a' && units[word] != nil // as in "an hour"
		if isUnit || isTime || isNumberWord(word) {
			return true
		}
	}
	return false
}

// compare says how well typed fits key, slips of the keys aside.
func compare(key, typed *reading, form Form) match {
	switch {
	case key.text == typed.text:
		return identical
	case form == Spelling:
		return compareSpellings(key, typed)
	case key.phrase == typed.phrase:
		return sameWords
	}
	return max(compareValues(key, typed, form), comparePhrases(key, typed))
}

func compareValues(key, typed *reading, form Form) match {
	asAmounts := compareAmounts(key.amount, typed.amount, form)
	if key.isPlainAmount() && typed.isPlainAmount() {
		return asAmounts
	}
	key.readOtherMeanings()
	typed.readOtherMeanings()
	if key.ordinal != nil && !strings.ContainsAny(key.words, " -") {
		asAmounts = min(asAmounts, near) // a key of "third" is more likely a place than a part
	}
	return max(
		asAmounts,
		compareOrdinals(key, typed, form),
		compareClocks(key, typed, form),
		compareDates(key.date, typed.date),
		compareSeries(key, typed, form),
	)
}

// compareSpellings lets only a full stop after a single word pass. A capital too many may be
// habit or Caps Lock, and so is asked again. One too few is wrong.
func compareSpellings(key, typed *reading) match {
	attempt := typed.text
	if !strings.Contains(key.text, " ") && isAlphabetic(lastRune(key.text)) {
		attempt = strings.TrimSuffix(attempt, ".")
	}
	switch attempt {
	case key.text:
		return sameWords
	case strings.ToUpper(key.text), capitalised(key.text):
		return near
	}
	inDigits := strings.ContainsFunc(key.text+typed.text, isDigit)
	return near.when(inDigits && compareValues(key, typed, AnyForm).isRight())
}
