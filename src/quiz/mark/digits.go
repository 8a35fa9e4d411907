package mark

import (
	"math/big"
	"strings"
)

// cutDigits takes a number in digits, with any marks for its thousands and its decimals.
// One comma before three digits marks thousands, and one point always marks decimals.
func cutDigits(text string) (n number, rest string, ok bool) {
	groups, marks, rest := cutGroups(text)
	last := len(groups) - 1
	if groups[last] == "" {
		return n, text, false
	}
	digits := strings.Join(groups, "")
	if last == 0 {
		n.value = decimalOf(digits, 0)
		if len(digits) > 1 && digits[0] == '0' {
			n.code = digits
		}
		return n, rest, true
	}
	lastMark := marks[last-1]
	canBeWhole := isGrouped(groups, marks)
	canBeDecimal := (lastMark == '.' || lastMark == ',') &&
		(last == 1 || marks[0] != lastMark && isGrouped(groups[:last], marks[:last-1]))
	var asWhole, asDecimal *big.Rat
	if canBeWhole {
		asWhole = decimalOf(digits, 0)
	}
	if canBeDecimal {
		asDecimal = decimalOf(digits, len(groups[last]))
	}
	switch {
	case canBeWhole && lastMark == ',' && strings.HasSuffix(digits, "0"):
		return number{value: asWhole}, rest, true // nobody writes 1,500 for one and a half
	case canBeWhole && canBeDecimal && lastMark == ',':
		return number{value: asWhole, abroad: asDecimal}, rest, true
	case canBeWhole && canBeDecimal:
		return number{value: asDecimal, abroad: asWhole}, rest, true
	case canBeWhole:
		return number{value: asWhole}, rest, true
	case canBeDecimal:
		return number{value: asDecimal}, rest, true
	}
	return n, text, false
}

// cutGroups takes runs of digits, and the marks between them. The first run is empty in ".5".
func cutGroups(text string) (groups []string, marks []byte, rest string) {
	group, rest := cutWhile(text, isDigit)
	groups = append(groups, group)
	for rest != "" && strings.IndexByte(".,' ", rest[0]) >= 0 {
		next, after := cutWhile(rest[1:], isDigit)
		isGap := rest[0] == ' ' || rest[0] == '\''
		// In 1 100/200 the space parts a whole number from a fraction.
		if next == "" || isGap && (len(next) != 3 || strings.HasPrefix(after, "/")) {
			break
		}
		groups = append(groups, next)
		marks = append(marks, rest[0])
		rest = after
	}
	return groups, marks, rest
}

// isGrouped reports whether digits stand in thousands, or in India's lakhs, with one kind of mark.
func isGrouped(groups []string, marks []byte) bool {
	last := len(groups) - 1
	if groups[0] == "" || groups[0][0] == '0' || len(groups[last]) != 3 {
		return false
	}
	size := 3
	if marks[0] == ',' && len(groups[1]) == 2 {
		size = 2
	}
	for i := 1; i < last; i++ {
		if len(groups[i]) != size || marks[i] != marks[0] {
			return false
		}
	}
	return len(groups[0]) <= size
}

// decimalOf returns the value of digits whose last few are decimal places.
func decimalOf(digits string, places int) *big.Rat {
	above, _ := new(big.Int).SetString(digits, 10)
	if places == 0 {
		return new(big.Rat).SetInt(above)
	}
	below := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil)
	return new(big.Rat).SetFrac(above, below)
}
