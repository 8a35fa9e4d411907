package speech

import (
	"strconv"
	"strings"
)

// english says numbers as a British teacher does. Voices differ in that, and take 1990 for a year.
type english struct{}

var (
	englishOnes = []string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
	}
	englishTens   = []string{2: "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
	englishScales = []struct {
		size int64
		name string
	}{{1e9, "billion"}, {1e6, "million"}, {1e3, "thousand"}, {100, "hundred"}}

	irregularOrdinals = map[string]string{
		"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth", "twelve": "twelfth",
	}
)

// noun is a unit's name for one and for several.
type noun struct{ one, several string }

func regular(name string) noun { return noun{name, name + "s"} }

func (n noun) of(digits string) string {
	if digits == "1" {
		return n.one
	}
	return n.several
}

var englishUnits = map[string]noun{
	"mm": regular("millimetre"), "cm": regular("centimetre"), "m": regular("metre"), "km": regular("kilometre"),
	"mg": regular("milligram"), "g": regular("gram"), "kg": regular("kilogram"), "ml": regular("millilitre"), "l": regular("litre"),
	"s": regular("second"), "min": regular("minute"), "h": regular("hour"), "°": regular("degree"), "¢": regular("cent"),
	"°c": {"degree Celsius", "degrees Celsius"}, "°f": {"degree Fahrenheit", "degrees Fahrenheit"}, "%": {"per cent", "per cent"},
	"km/h": {"kilometre an hour", "kilometres an hour"}, "m/s": {"metre a second", "metres a second"},
}

var englishMoney = map[string]struct{ large, small noun }{
	"$": {regular("dollar"), regular("cent")}, "£": {regular("pound"), noun{"penny", "pence"}}, "¥": {noun{"yuan", "yuan"}, noun{"fen", "fen"}},
}

func englishWhole(n int64) string {
	for _, scale := range englishScales {
		if n < scale.size {
			continue
		}
		said, rest := englishWhole(n/scale.size)+" "+scale.name, n%scale.size
		switch {
		case rest == 0:
			return said
		case rest < 100:
			return said + " and " + englishWhole(rest)
		}
		return said + " " + englishWhole(rest)
	}
	switch {
	case n < int64(len(englishOnes)):
		return englishOnes[n]
	case n%10 == 0:
		return englishTens[n/10]
	}
	return englishTens[n/10] + "-" + englishOnes[n%10]
}

func (english) number(digits string) string {
	if digits == gap {
		return "what"
	}
	whole, decimals, _ := strings.Cut(digits, ".")
	said := eachDigit(whole, englishOnes, " ")
	if !isCode(whole) {
		n, _ := strconv.ParseInt(whole, 10, 64) // it is short enough
		said = englishWhole(n)
	}
	if decimals != "" {
		said += " point " + eachDigit(decimals, englishOnes, " ")
	}
	return said
}

func (e english) numberBetween(before, digits, after string) string {
	year, _ := strconv.Atoi(digits)
	isYear := strings.EqualFold(before, "in") && year > 1800 && year < 2000 && year%100 >= 10
	if isYear && after != "?" { // "How many hundreds are in 1950?" is no date
		return e.number(digits[:2]) + " " + e.number(digits[2:])
	}
	return e.number(digits)
}

func (e english) ordinal(digits string) string {
	said := e.number(digits)
	cut := strings.LastIndexAny(said, " -") + 1
	start, last := said[:cut], said[cut:]
	if irregular, ok := irregularOrdinals[last]; ok {
		return start + irregular
	}
	if stem, ok := strings.CutSuffix(last, "y"); ok {
		return start + stem + "ieth"
	}
	return said + "th"
}

func (e english) fraction(above, below string) string {
	var part noun
	switch {
	case below == "2":
		part = noun{"half", "halves"}
	case below == "4":
		part = regular("quarter")
	case below == "100", below == "1000":
		part = regular(strings.TrimPrefix(e.ordinal(below), "one "))
	case below == gap, below == "1", below[0] == '0', len(below) > 2:
		return e.number(above) + " over " + e.number(below)
	default:
		part = regular(e.ordinal(below))
	}
	if above == gap {
		return "how many " + part.several
	}
	return e.number(above) + " " + part.of(above)
}

func englishUnit(unit string) noun {
	for mark, name := range map[string]string{"²": "square ", "³": "cubic "} {
		if length, ok := strings.CutSuffix(unit, mark); ok {
			return regular(name + englishUnits[length].one)
		}
	}
	return englishUnits[strings.ToLower(unit)]
}

func (e english) quantity(q quantity) string {
	unit := englishUnit(q.unit)
	var said string
	switch {
	case q.currency != "":
		return e.money(q.currency, q.whole)
	case q.below != "" && q.whole != "":
		said = e.number(q.whole) + " and " + e.fraction(q.above, q.below) + " " + unit.several
	case q.below != "" && q.unit != "":
		said = e.fraction(q.above, q.below) + " of a " + unit.one
	case q.below != "":
		said = e.fraction(q.above, q.below)
	case q.whole == "":
		said = unit.several
	case q.whole == gap && q.unit != "" && q.unit != "%":
		said = "how many " + unit.several
	default:
		said = e.number(q.whole) + " " + unit.of(q.whole)
	}
	return strings.TrimSpace(said)
}

func (e english) money(currency, price string) string {
	names := englishMoney[currency]
	dollars, cents, ok := splitMoney(price)
	cents = strings.TrimLeft(cents, "0")
	switch {
	case price == gap:
		return "how many " + names.large.several
	case !ok:
		return e.number(price) + " " + names.large.several
	case cents == "":
		return e.number(dollars) + " " + names.large.of(dollars)
	case dollars == "0":
		return e.number(cents) + " " + names.small.of(cents)
	}
	return e.number(dollars) + " " + names.large.of(dollars) + " and " + e.number(cents) + " " + names.small.of(cents)
}

func (english) time(hour, minute string) string {
	const lastOnTheDial = 12
	hours, _ := strconv.ParseInt(hour, 10, 64)
	minutes, _ := strconv.ParseInt(minute, 10, 64)
	switch {
	case minutes == 0 && (hours > lastOnTheDial || hours == 0):
		return englishWhole(hours) + " hundred hours"
	case minutes == 0:
		return englishWhole(hours) + " o'clock"
	case minutes < 10:
		return englishWhole(hours) + " oh " + englishWhole(minutes)
	}
	return englishWhole(hours) + " " + englishWhole(minutes)
}

// englishWord spells out a word that starts with digits, as 3rd and 10s do.
func englishWord(text string) string {
	suffix := strings.TrimLeft(text, "0123456789")
	digits := strings.TrimSuffix(text, suffix)
	switch {
	case digits == "":
		return strings.ReplaceAll(text, "’", "'")
	case suffix != "s":
		return english{}.ordinal(digits)
	}
	said := english{}.number(digits)
	if len(digits) > 2 && strings.TrimRight(digits, "0") == "1" {
		said = strings.TrimPrefix(said, "one ")
	}
	return strings.NewReplacer("xs", "xes", "tys", "ties").Replace(said + "s")
}
