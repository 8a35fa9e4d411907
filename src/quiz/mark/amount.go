package mark

import (
	"math/big"
	"slices"
	"strings"
	"unicode"
)

// amount is a number with its unit, or with the name of what it counts.
type amount struct {
	number
	// units holds all that the unit's name may mean.
	units []unit
	// noun is what follows the number, if that is no unit.
	noun string
	// label is the x of "x = 5".
	label string
	// needsName is set where the number alone may not be the answer, as in 3A, "44 BC" and "1 m 20 cm".
	needsName bool
	// smallestPart is the size of the last unit of "1 m 20 cm", in the first.
	smallestPart *big.Rat
}

func (a *amount) isBare() bool { return a.units == nil && a.noun == "" }

// readAmount reads words, which is written in lower case. It returns nil if they are no amount.
func readAmount(words, written string) *amount {
	if year, ok := readYear(words); ok {
		return &amount{number: year}
	}
	label, rest := cutLabel(words)
	a := readMoney(rest)
	if a == nil {
		a = readMeasure(rest, written)
	}
	if a != nil {
		a.label = label
	}
	return a
}

func cutLabel(words string) (label, rest string) {
	label, rest, found := strings.Cut(words, "=")
	label = strings.TrimSpace(label)
	if !found || len(label) > 1 || strings.ContainsFunc(label, isWordBreak) {
		return "", words
	}
	return label, strings.TrimSpace(rest)
}

// readMoney reads an amount whose unit comes first: £5, −$3 or 百分之五.
func readMoney(words string) *amount {
	negative, rest := cutSign(words)
	var named []unit
	for _, sign := range currencySigns {
		if after, ok := cutAny(rest, sign); ok {
			named = units[sign]
			rest = after
			break
		}
	}
	if after, ok := cutAny(rest, "百分之"); ok {
		named = units["%"]
		rest = after
	}
	if named == nil {
		return nil
	}
	n, rest, ok := cutNumber(rest)
	if !ok || negative && n.value.Sign() < 0 {
		return nil
	}
	a := &amount{number: n, units: named}
	repeatsUnit := shareUnit(named, unitsNamed(rest))
	if rest != "" && !repeatsUnit && !a.addParts(rest) {
		return nil
	}
	if negative {
		a.number = a.times(whole(-1))
	}
	return a
}

// readMeasure reads a number and whatever follows it.
func readMeasure(words, written string) *amount {
	n, rest, ok := cutNumber(words)
	if !ok {
		// "An hour" is one hour, but "a foot" may be no length at all.
		rest, ok = cutAny(words, "an", "a")
		if !ok || len(rest) < 3 {
			return nil
		}
		a := withUnits(number{value: whole(1), inWords: true}, rest)
		if a != nil {
			a.needsName = true
		}
		return a
	}
	if rest == "" {
		return &amount{number: n}
	}
	if isDecade(n, rest) {
		return nil
	}
	if a := withUnits(n, rest); a != nil {
		a.needsName = a.needsName || mayBeAlgebra(rest, written)
		return a
	}
	return withNoun(n, rest, written)
}

func isDecade(n number, rest string) bool {
	year, ok := n.small()
	return ok && rest == "s" && year >= 1000 && year%10 == 0
}

// mayBeAlgebra reports whether a unit is one letter that is more often algebra or part of a name,
// as in 2n, 3A and 4G. With a space, as in "5 N", a capital is a unit.
func mayBeAlgebra(rest, written string) bool {
	name, isSpaced := strings.CutPrefix(rest, " ")
	letter := lastRune(written)
	isOneLetter := len(name) == 1 && isAlphabetic(letter)
	return isOneLetter && !strings.ContainsRune("mgplLsh", letter) && (!isSpaced || unicode.IsLower(letter))
}

// withUnits reads what follows a number as a unit, or as the rest of "1 m 20 cm" or "an hour and a half".
func withUnits(n number, rest string) *amount {
	if n.style == fraction {
		if after, ok := cutAny(rest, "of an", "of a", "an", "a"); ok && after != "" {
			rest = after
		}
	}
	if after, ok := cutAny(rest, "個半", "个半"); ok {
		n = number{value: new(big.Rat).Add(n.value, big.NewRat(1, 2)), inWords: true}
		rest = "個" + after
	}
	if named := unitsNamed(rest); named != nil {
		return &amount{number: n, units: named}
	}
	name, rest := cutUnitName(rest)
	a := &amount{number: n, units: units[name], needsName: true}
	if a.units == nil || n.value.Sign() < 0 || !a.addParts(rest) {
		return nil
	}
	return a
}

func cutUnitName(text string) (name, rest string) {
	text = strings.TrimPrefix(text, " ")
	if isHan(firstRune(text)) {
		return cutWhile(text, func(r rune) bool { return isHan(r) && !isChineseNumeral(r) })
	}
	return cutWhile(text, func(r rune) bool { return r != ' ' && r != ',' && !isDigit(r) })
}

// addParts adds the smaller parts of an amount, such as the "20 cm" after "1 m".
func (a *amount) addParts(text string) bool {
	total := new(big.Rat).Set(a.value)
	ceiling := whole(1)
	for text != "" {
		text, _ = cutAny(text, ",")
		text, _ = cutAny(text, "and")
		n, rest, ok := cutUnsigned(strings.TrimPrefix(text, " "))
		if !ok {
			return false
		}
		if rest == "" && n.style == fraction && n.inWords {
			total.Add(total, product(n.value, ceiling))
			break
		}
		name, rest := cutUnitName(rest)
		size := relativeSize(a.partNamed(name, n), a.units)
		if size == nil || size.Cmp(ceiling) >= 0 {
			return false
		}
		total.Add(total, product(n.value, size))
		ceiling = size
		text = rest
	}
	a.smallestPart = ceiling
	a.number = number{value: total, style: mixed, inWords: a.inWords}
	return true
}

// partNamed returns the unit of a smaller part, which is the minute in "1h 30m" and the penny in "one pound twenty".
func (a *amount) partNamed(name string, count number) []unit {
	if name == "m" && anyMeasures(a.units, duration) {
		return units["min"]
	}
	if value, ok := count.small(); name == "" && ok && value >= 10 && value < 100 {
		return slices.Concat(units["p"], units["cent"])
	}
	return units[name]
}

// relativeSize returns how many of one unit another is, or nil if they measure different things.
func relativeSize(of, in []unit) *big.Rat {
	for _, a := range of {
		for _, b := range in {
			if a.measures == b.measures {
				return new(big.Rat).Quo(a.size, b.size)
			}
		}
	}
	return nil
}

func shareUnit(a, b []unit) bool { return equal(relativeSize(a, b), whole(1)) }

var (
	irregularPlurals = setOf("people children men women teeth mice geese sheep fish deer dice")
	// notCounted holds the words that change a number's value or sense.
	notCounted   = setOf("ten hundred thousand million billion pair less plus minus squared cubed pi root factorial")
	measureWords = "個个隻只條条本張张枝支棵朵輛辆位人名次件粒顆颗匹頭头杯瓶盒包份頁页層层種种間间架艘把片根"
)

// withNoun reads what follows a number as what it counts. Algebra, as in 2x, is no amount.
func withNoun(n number, rest, written string) *amount {
	noun := strings.TrimPrefix(rest, " ")
	if isHan(firstRune(noun)) {
		if strings.ContainsFunc(noun, func(r rune) bool { return !isHan(r) }) {
			return nil
		}
		isCounted := strings.ContainsRune(measureWords, firstRune(noun)) && !strings.ContainsFunc(noun, isChineseNumeral)
		if !isCounted && n.inWords {
			return nil // 三國 and 一起 are words
		}
		return &amount{number: n, noun: noun, needsName: !isCounted}
	}
	isSpaced := noun != rest || n.inWords
	notWord := func(r rune) bool { return !isAlphabetic(r) && r != ' ' && r != '.' }
	if len(noun) < 2 || !isSpaced && len(noun) < 4 || strings.ContainsFunc(noun, notWord) || !isAlphabetic(firstRune(noun)) {
		return nil
	}
	singular, isPlural := strings.CutSuffix(noun, "s")
	isCounted := len(noun) > 2 && (isPlural || irregularPlurals[noun] || equal(n.value, whole(1))) &&
		!strings.Contains(noun, " ") && !notCounted[noun] && !notCounted[singular] && !endsInName(written)
	return &amount{number: n, noun: strings.ReplaceAll(singular, ".", ""), needsName: !isCounted}
}

func endsInName(written string) bool {
	return unicode.IsUpper(firstRune(written[strings.LastIndex(written, " ")+1:]))
}
