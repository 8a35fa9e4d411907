package mark

import (
	"math/big"
	"strings"
	"unicode/utf8"
)

// isSameSum reports whether two answers come to one value once they are worked out, as 6 + 7 and
// 13 do, or x + x and 2x. The child has then still to give it as it is asked.
func isSameSum(key, typed *reading) bool {
	if key.amount != nil && typed.amount != nil && typed.amount.noun == "" && key.amount.noun == "" {
		return false
	}
	return equal(valueOf(key), valueOf(typed))
}

var operatorWords = strings.NewReplacer(
	"plus", "+", "add", "+", "minus", "-", "take away", "-", "times", "×", "divided by", "÷", "squared", "^2", "cubed", "^3",
	"tens", "×10", "hundreds", "×100", "thousands", "×1000",
	"加", "+", "減", "-", "减", "-", "乘以", "×", "乘", "×", "除以", "÷",
)

// valueOf works an answer out. It returns nil if it is no sum, or has no exact value of a fair size.
func valueOf(r *reading) *big.Rat {
	if r.amount != nil && r.amount.noun == "" && !r.amount.needsName {
		return r.amount.value
	}
	text := formulaOf(phraseOf(inDigits(operatorWords.Replace(r.words))))
	if !isMaths(text) || !strings.ContainsAny(text, "0123456789+×/^") {
		return nil
	}
	s := sum{rest: strings.TrimSuffix(text, "=")}
	value := s.terms()
	if s.failed || s.rest != "" {
		return nil
	}
	return value
}

// inDigits writes the whole numbers of "three + four" in digits.
func inDigits(text string) string {
	var out strings.Builder
	for text != "" {
		n, rest, ok := cutCardinal(text)
		if ok && n.inWords && n.value.IsInt() {
			out.WriteString(n.value.Num().String())
			text = rest
			continue
		}
		word, rest := cutWhile(text, isAlphabetic)
		if word == "" {
			_, size := utf8.DecodeRuneInString(text)
			word, rest = text[:size], text[size:]
		}
		out.WriteString(word)
		text = rest
	}
	return out.String()
}

// sum works out an expression as it reads it.
type sum struct {
	rest   string
	failed bool
}

// mostBits bounds a power, so that 9^9^9 is refused at once.
const mostBits = 2048

func (s *sum) take(sign string) bool {
	rest, ok := strings.CutPrefix(s.rest, sign)
	s.rest = rest
	return ok
}

func (s *sum) fail() *big.Rat {
	s.failed = true
	s.rest = ""
	return whole(1)
}

func (s *sum) terms() *big.Rat {
	value := s.factors()
	for {
		switch {
		case s.take("+"):
			value.Add(value, s.factors())
		case s.take("-"):
			value.Sub(value, s.factors())
		default:
			return value
		}
	}
}

func (s *sum) factors() *big.Rat {
	value := s.power()
	for {
		next := firstRune(s.rest)
		switch {
		case s.take("×"), next == '(', next == '√', isAlphabetic(next):
			value.Mul(value, s.power())
		case s.take("/"):
			divisor := s.power()
			if divisor.Sign() == 0 {
				return s.fail()
			}
			value.Quo(value, divisor)
		default:
			return value
		}
	}
}

func (s *sum) power() *big.Rat {
	if s.take("-") {
		value := s.power()
		return value.Neg(value)
	}
	base := s.atom()
	if !s.take("^") {
		return base
	}
	exponent := s.power()
	size := new(big.Int).Abs(exponent.Num())
	bits := int64(max(base.Num().BitLen(), base.Denom().BitLen()))
	if !exponent.IsInt() || size.Cmp(big.NewInt(mostBits/bits)) > 0 || base.Sign() == 0 && exponent.Sign() <= 0 {
		return s.fail()
	}
	above := new(big.Int).Exp(base.Num(), size, nil)
	below := new(big.Int).Exp(base.Denom(), size, nil)
	if exponent.Sign() < 0 {
		above, below = below, above
	}
	return new(big.Rat).SetFrac(above, below)
}

func (s *sum) atom() *big.Rat {
	first := firstRune(s.rest)
	switch {
	case s.take("("):
		value := s.terms()
		if !s.take(")") {
			return s.fail()
		}
		return value
	case s.take("√"):
		return s.root(s.atom())
	case isAlphabetic(first):
		// A letter stands for a value that no two different school formulae agree on.
		s.take(string(first))
		return big.NewRat(int64(first)*int64(first)*7919+104729, 1009+int64(first))
	}
	return s.number()
}

func (s *sum) root(square *big.Rat) *big.Rat {
	if square.Sign() < 0 {
		return s.fail()
	}
	root := new(big.Rat).SetFrac(new(big.Int).Sqrt(square.Num()), new(big.Int).Sqrt(square.Denom()))
	if !equal(product(root, root), square) {
		return s.fail()
	}
	return root
}

// number reads digits. In 0.33... the last of them recurs, and 1e3 is 1 × 10³.
func (s *sum) number() *big.Rat {
	n, rest, ok := cutDigits(s.rest)
	if !ok {
		return s.fail()
	}
	_, places, _ := strings.Cut(s.rest[:len(s.rest)-len(rest)], ".")
	s.rest = rest
	if places != "" && s.take("...") {
		last := decimalOf(places[len(places)-1:], len(places))
		n.value.Add(n.value, last.Quo(last, whole(9)))
	}
	if exponent, ok := strings.CutPrefix(s.rest, "e"); ok && isDigit(firstRune(strings.TrimLeft(exponent, "+-"))) {
		s.rest = "×10^" + strings.TrimPrefix(exponent, "+")
	}
	return n.value
}
