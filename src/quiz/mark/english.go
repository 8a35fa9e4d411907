package mark

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

var (
	belowTwenty = strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens        = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	numberNames = slices.Concat(belowTwenty, tens, strings.Fields("hundred thousand million billion trillion"))

	largeWords = map[string]int64{"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
	// smallNumbers holds the numbers below a hundred that are one word.
	smallNumbers = nameSmallNumbers()
	// cardinalOf gives "five" for "fifth".
	cardinalOf = nameOrdinals()
)

func nameSmallNumbers() map[string]int64 {
	values := map[string]int64{"nought": 0, "naught": 0, "nil": 0, "none": 0}
	for i, name := range belowTwenty {
		values[name] = int64(i)
	}
	for i, name := range tens {
		values[name] = int64(20 + 10*i)
	}
	return values
}

func nameOrdinals() map[string]string {
	irregular := map[string]string{
		"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth", "twelve": "twelfth",
	}
	cardinals := map[string]string{}
	for _, name := range numberNames {
		ordinal, ok := irregular[name]
		if stem, endsInY := strings.CutSuffix(name, "y"); endsInY {
			ordinal = stem + "ieth"
		} else if !ok {
			ordinal = name + "th"
		}
		cardinals[ordinal] = name
	}
	return cardinals
}

var namedParts = map[string]int64{"half": 2, "halves": 2, "quarter": 4, "quarters": 4}

func isNumberWord(word string) bool {
	_, isSmall := smallNumbers[word]
	return isSmall || word == "hundred" || word == "dozen" || largeWords[word] != 0 ||
		namedParts[word] != 0 || cardinalOf[strings.TrimSuffix(word, "s")] != ""
}

// cutWord takes a word, and a space or a hyphen before it.
func cutWord(text string) (word, rest string) {
	if strings.HasPrefix(text, " ") || strings.HasPrefix(text, "-") {
		text = text[1:]
	}
	return cutWhile(text, isAlphabetic)
}

// cutEnglish takes a whole or decimal number in words, such as "a hundred and five" or "two point five".
func cutEnglish(text string) (n number, rest string, ok bool) {
	if strings.HasPrefix(text, "-") {
		return n, text, false
	}
	value, rest, ok := cutEnglishWhole(text)
	digits := strconv.AppendInt(nil, value, 10)
	places := 0
	if word, after := cutWord(rest); word == "point" {
		for {
			word, after = cutWord(after)
			digit, isSmall := smallNumbers[word]
			if !isSmall || digit > 9 {
				break
			}
			digits = strconv.AppendInt(digits, digit, 10)
			places++
			rest = after
		}
	}
	if !ok && places == 0 {
		return n, text, false
	}
	return number{value: decimalOf(string(digits), places), inWords: true}, rest, true
}

func cutEnglishWhole(text string) (total int64, rest string, ok bool) {
	group, rest, ok := cutHundreds(text)
	if !ok {
		group = 1
		rest, _ = cutAny(text, "a")
		word, after := cutWord(rest)
		if word == "dozen" {
			return 12, after, true
		}
		if largeWords[word] == 0 {
			return 0, text, false
		}
	}
	for ceiling := int64(1e15); ; {
		word, after := cutWord(rest)
		size := largeWords[word]
		if size == 0 || group*size >= ceiling {
			return total + group, rest, true
		}
		total += group * size
		ceiling = size
		joined, _ := cutAny(after, "and", ",")
		group, rest, ok = cutHundreds(joined)
		if !ok || group >= ceiling {
			return total, after, true
		}
	}
}

// cutHundreds takes a number such as "three hundred and six" or "nineteen hundred".
func cutHundreds(text string) (value int64, rest string, ok bool) {
	value, rest, ok = cutBelowHundred(text)
	if !ok {
		value = 1
		rest, _ = cutAny(text, "a")
	}
	word, after := cutWord(rest)
	if word != "hundred" {
		return value, rest, ok
	}
	joined, _ := cutAny(after, "and")
	if extra, end, found := cutBelowHundred(joined); found {
		return 100*value + extra, end, true
	}
	return 100 * value, after, true
}

func cutBelowHundred(text string) (value int64, rest string, ok bool) {
	word, rest := cutWord(text)
	value, ok = smallNumbers[word]
	if !ok {
		return 0, text, false
	}
	word, after := cutWord(rest)
	if ones := smallNumbers[word]; value >= 20 && ones > 0 && ones < 10 {
		return value + ones, after, true
	}
	return value, rest, true
}

// readYear reads a year as it is said: "ten sixty-six".
func readYear(words string) (number, bool) {
	century, rest, _ := cutBelowHundred(words)
	rest, hasNought := cutAny(rest, "oh")
	year, rest, ok := cutBelowHundred(rest)
	if !ok || rest != "" || century < 10 || century > 20 || hasNought != (year < 10) {
		return number{}, false
	}
	return number{value: whole(100*century + year), inWords: true}, true
}

// cutDenominator takes the name of a part, such as "quarters" or "twenty-fifths".
func cutDenominator(text string, mayBeSingular bool) (below *big.Rat, rest string, ok bool) {
	word, rest := cutWord(text)
	if size := namedParts[word]; size != 0 {
		return whole(size), rest, true
	}
	name := ""
	if smallNumbers[word] >= 20 {
		name = word + " "
		word, rest = cutWord(rest)
	}
	singular, isPlural := strings.CutSuffix(word, "s")
	if cardinalOf[singular] == "" || singular == "second" || !isPlural && !mayBeSingular {
		return nil, text, false
	}
	size, left, _ := cutEnglishWhole(name + cardinalOf[singular])
	return whole(size), rest, left == "" && size > 2
}
