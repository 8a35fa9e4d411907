package mark

import (
	"math/big"
	"strings"
)

// ordinal is a place in an order: 3rd, "twenty-first century" or 第三名.
type ordinal struct {
	place   *big.Rat
	noun    string
	inWords bool
}

func readOrdinal(words string) *ordinal {
	words, _ = cutAny(words, "the")
	n, rest, ok := cutOrdinal(words)
	noun := strings.TrimPrefix(rest, " ")
	if !ok || strings.ContainsFunc(noun, func(r rune) bool { return !isAlphabetic(r) && !isHan(r) }) {
		return nil
	}
	return &ordinal{place: n.value, noun: noun, inWords: n.inWords}
}

func cutOrdinal(text string) (n number, rest string, ok bool) {
	if after, found := cutAny(text, "第"); found {
		n, rest, ok = cutCardinal(after)
		return n, rest, ok && n.value.IsInt()
	}
	if isDigit(firstRune(text)) {
		n, rest, ok = cutDigits(text)
		suffix, after := cutWhile(rest, isAlphabetic)
		return n, after, ok && n.value.IsInt() && suffix == ordinalSuffix(n.value)
	}
	for rest = text; ; {
		word, after := cutWord(rest)
		if cardinal, found := cardinalOf[word]; found {
			before := text[:len(text)-len(after)-len(word)]
			value, left, isNumber := cutEnglishWhole(before + cardinal)
			return number{value: whole(value), inWords: true}, after, isNumber && left == ""
		}
		if word != "and" && !isNumberWord(word) {
			return n, text, false
		}
		rest = after
	}
}

func ordinalSuffix(place *big.Rat) string {
	lastTwo := new(big.Int).Mod(place.Num(), big.NewInt(100)).Int64()
	if lastTwo/10 == 1 || lastTwo%10 > 3 {
		return "th"
	}
	return [...]string{"th", "st", "nd", "rd"}[lastTwo%10]
}

// placeNouns may be left off after an ordinal. "First aid" and 第一次 are something else without theirs.
var placeNouns = setOf("place century floor 名 位 個 个")

func compareOrdinals(key, typed *reading, form Form) match {
	isNumber := func(a *amount, o *ordinal) bool { return a != nil && o != nil && a.isBare() && equal(a.value, o.place) }
	switch {
	case key.ordinal == nil:
		return near.when(isNumber(key.amount, typed.ordinal))
	case key.ordinal.noun != "" && !placeNouns[key.ordinal.noun] && (typed.ordinal == nil || typed.ordinal.noun != key.ordinal.noun):
		return different
	case typed.ordinal == nil && !isNumber(typed.amount, key.ordinal):
		return different
	case typed.ordinal == nil && (key.ordinal.inWords || typed.amount.inWords || form == Notation):
		return near
	case typed.ordinal == nil:
		return shortened
	case !equal(key.ordinal.place, typed.ordinal.place):
		return different
	case form == Notation && key.ordinal.inWords != typed.ordinal.inWords:
		return near
	case key.ordinal.noun == typed.ordinal.noun:
		return sameValue
	case typed.ordinal.noun == "":
		return shortened
	}
	return near.when(key.ordinal.noun == "" && placeNouns[typed.ordinal.noun])
}
