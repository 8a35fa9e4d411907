package mark

import (
	"math/big"
	"strings"
)

// style is the way that a number is written.
type style int

const (
	decimal style = iota // whole numbers too
	fraction
	mixed
)

// number is an exact value, and how it was written.
type number struct {
	value *big.Rat
	// abroad is the value where commas and points change places, if that differs: 1.125 for "1,125".
	abroad *big.Rat
	style  style
	// below is a fraction's denominator as it was written.
	below   *big.Rat
	inWords bool
	// code holds the digits of a whole number that starts with a nought, such as 007.
	code string
}

func whole(n int64) *big.Rat { return new(big.Rat).SetInt64(n) }

func product(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

// equal is quicker than Cmp, which multiplies out. A Rat is always in its lowest terms.
func equal(a, b *big.Rat) bool {
	if a == nil || b == nil || a.Num().Cmp(b.Num()) != 0 {
		return false
	}
	return a.IsInt() && b.IsInt() || a.Denom().Cmp(b.Denom()) == 0
}

func (n number) times(factor *big.Rat) number {
	n.value = product(n.value, factor)
	if n.abroad != nil {
		n.abroad = product(n.abroad, factor)
	}
	n.code = ""
	return n
}

// small returns a whole number from 0 to 9999.
func (n number) small() (int, bool) {
	if n.style != decimal || !n.value.IsInt() || n.value.Sign() < 0 || n.value.Cmp(whole(9999)) > 0 {
		return 0, false
	}
	return int(n.value.Num().Int64()), true
}

func (n number) inLowestTerms() bool {
	return n.below == nil || !n.value.IsInt() && n.below.IsInt() && n.below.Num().Cmp(n.value.Denom()) == 0
}

// cutSign takes a sign from the start of text.
func cutSign(text string) (negative bool, rest string) {
	if after, ok := cutAny(text, "-", "minus", "negative", "負", "负", "零下"); ok {
		return true, after
	}
	rest, _ = cutAny(text, "+", "positive")
	return false, rest
}

// cutNumber takes a number, in digits, English or Chinese, from the start of text.
func cutNumber(text string) (n number, rest string, ok bool) {
	negative, rest := cutSign(text)
	n, rest, ok = cutUnsigned(rest)
	if ok && negative {
		n = n.times(whole(-1))
	}
	return n, rest, ok
}

func cutUnsigned(text string) (n number, rest string, ok bool) {
	n, rest, ok = cutCardinal(text)
	if part, after, found := fractionFrom(text, n, rest); found {
		return withScale(part, after)
	}
	if !ok {
		return n, text, false
	}
	joined, isJoined := cutAny(rest, "and", "又")
	if n.value.IsInt() && (isJoined || strings.HasPrefix(rest, " ")) {
		part, after, found := cutFraction(strings.TrimPrefix(joined, " "))
		if found && (isJoined || !part.inWords) {
			part.value.Add(part.value, n.value)
			part.style = mixed
			return withScale(part, after)
		}
	}
	return withScale(n, rest)
}

// cutCardinal takes a whole or decimal number with no sign.
func cutCardinal(text string) (n number, rest string, ok bool) {
	first := firstRune(text)
	switch {
	case isDigit(first), first == '.', first == ',':
		return cutDigits(text)
	case isHan(first):
		return cutChinese(text)
	}
	return cutEnglish(text)
}

// cutFraction takes 3/4, "three quarters", "3 out of 4", "a half" or 四分之三.
func cutFraction(text string) (n number, rest string, ok bool) {
	first, rest, _ := cutCardinal(text)
	return fractionFrom(text, first, rest)
}

// fractionFrom is cutFraction, given the number that text starts with, if any, and what follows it.
func fractionFrom(text string, first number, rest string) (n number, end string, ok bool) {
	if after, found := cutAny(text, "一半", "半"); found {
		return ratioOf(whole(1), whole(2), true), after, true
	}
	if first.value == nil {
		rest, _ = cutAny(text, "an", "a")
		below, after, found := cutDenominator(rest, true)
		if !found || strings.HasSuffix(rest[:len(rest)-len(after)], "s") {
			return n, text, false
		}
		return ratioOf(whole(1), below, true), after, true
	}
	if after, found := cutAny(rest, "/", "over", "out of"); found {
		below, end, isNumber := cutCardinal(after)
		if !isNumber || below.value.Sign() == 0 {
			return n, text, false
		}
		return ratioOf(first.value, below.value, first.inWords), end, true
	}
	if after, found := cutAny(rest, "分之"); found && first.value.Sign() != 0 {
		above, end, isNumber := cutCardinal(after)
		if !isNumber {
			return n, text, false
		}
		return ratioOf(above.value, first.value, first.inWords), end, true
	}
	if rest == "" {
		return n, text, false
	}
	// "Twenty fifth" is a place in an order, so only a small number may go before a singular.
	below, after, found := cutDenominator(rest, first.value.Cmp(whole(20)) < 0)
	if !found {
		return n, text, false
	}
	return ratioOf(first.value, below, true), after, true
}

func ratioOf(above, below *big.Rat, inWords bool) number {
	return number{value: new(big.Rat).Quo(above, below), style: fraction, below: below, inWords: inWords}
}

// scales are the words that multiply a number before them, the longer spellings first.
var scales = []struct {
	names []string
	size  int64
}{
	{[]string{"dozen", "dozens", "打"}, 12},
	{[]string{"trillion", "萬億", "万亿"}, 1e12},
	{[]string{"billion", "bn"}, 1e9},
	{[]string{"億", "亿"}, 1e8},
	{[]string{"千萬", "千万"}, 1e7},
	{[]string{"million", "百萬", "百万"}, 1e6},
	{[]string{"hundred thousand"}, 1e5},
	{[]string{"萬", "万"}, 1e4},
	{[]string{"thousand", "千"}, 1e3},
	{[]string{"hundred", "百"}, 100},
}

// withScale multiplies a number by a word after it, as in "1.5 million", "half a dozen" and 3萬.
func withScale(n number, text string) (scaled number, rest string, ok bool) {
	if text == "" || startsWithUnit(text) {
		return n, text, true
	}
	rest = text
	if n.style == fraction {
		rest, _ = cutAny(rest, "of a", "a")
	}
	for _, scale := range scales {
		if after, found := cutAny(rest, scale.names...); found {
			n = n.times(whole(scale.size))
			part, end, hasPart := cutUnsigned(after)
			if hasPart && isLowerPlaces(part, after, scale.size) {
				return number{value: new(big.Rat).Add(n.value, part.value), inWords: true}, end, true
			}
			return number{value: n.value, abroad: n.abroad, inWords: true}, after, true
		}
	}
	return n, text, true
}

// isLowerPlaces reports whether a number, which text starts with, goes on from a scale as the 2000萬 of
// 1億2000萬 does. The 5 of 3萬5 means thousands, and is not read.
func isLowerPlaces(part number, text string, scale int64) bool {
	isBelow := part.style == decimal && part.value.Cmp(whole(scale)) < 0
	return isDigit(firstRune(text)) && isBelow && (part.inWords || part.value.Cmp(whole(scale/10)) >= 0)
}
