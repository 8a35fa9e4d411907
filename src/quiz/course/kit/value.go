package kit

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"compuclick/src/formula"
	"compuclick/src/quiz"
	"compuclick/src/words"
)

// Value is something that a chip can show.
type Value struct {
	// Size is nil for a value that has no order, such as a shape's name.
	Size  *big.Rat
	Shown quiz.Content
	// near, if it can write, makes values of the same kind. They fill up the choices.
	near scale
}

// scale is a kind of value that counts in units, of which perWhole make 1.
type scale struct {
	// write returns "" for a count that the kind lacks.
	write func(units int) string
	// step is how many units lie between neighbours.
	perWhole, step int
}

func (v Value) String() string { return v.Shown.Plain() }

// IsSet is false for what a constructor returns when asked for a value that its kind lacks, such as
// a negative Whole. A Slip with such a value is left out.
func (v Value) IsSet() bool { return v.Shown != quiz.Content{} }

// InSteps returns the value with its near wrong answers that many times further apart, as 5 is for
// the five times table.
func (v Value) InSteps(steps int) Value {
	v.near.step *= steps
	return v
}

// Within returns the value with its near wrong answers held from least to most.
func (v Value) Within(least, most int) Value {
	near := v.near
	if near.write != nil {
		v.near.write = func(units int) string {
			if units < least*near.perWhole || units > most*near.perWhole {
				return ""
			}
			return near.write(units)
		}
	}
	return v
}

// Alone returns the value with no near wrong answers. Only Slips and Others are offered beside it.
func (v Value) Alone() Value {
	v.near.write = nil
	return v
}

// Ratio returns top ÷ bottom.
func Ratio(top, bottom int) *big.Rat {
	if top%bottom == 0 { // NewRat is slow to find this out
		return new(big.Rat).SetInt64(int64(top / bottom))
	}
	return big.NewRat(int64(top), int64(bottom))
}

// Counted returns a value of a kind that counts in units, of which perWhole make 1. The function
// writes any such count, or returns "" for one that the kind lacks. Fractions in it are stacked.
func Counted(units, perWhole int, text func(units int) string) Value {
	written := text(units)
	if written == "" {
		return Value{}
	}
	return Value{Size: Ratio(units, perWhole), Shown: Maths("%s", written), near: scale{text, perWhole, 1}}
}

// atLeast returns a way of writing that has no count below least.
func atLeast(least int, text func(int) string) func(int) string {
	return func(units int) string {
		if units < least {
			return ""
		}
		return text(units)
	}
}

// Numeral writes a whole number with a real minus sign, and from 10,000 with commas.
func Numeral(n int) string {
	if n < 0 {
		return formula.Minus + Numeral(-n)
	}
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && n >= 10_000; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Whole returns a number of 0 or more.
func Whole(n int) Value { return Counted(n, 1, atLeast(0, Numeral)) }

// Signed returns a number that may be negative.
func Signed(n int) Value { return Counted(n, 1, Numeral) }

// Fraction returns top/bottom as it is written, not simplified.
func Fraction(top, bottom int) Value {
	if bottom < 1 {
		return Value{}
	}
	return Counted(top, bottom, atLeast(1, func(top int) string { return fmt.Sprintf("%d/%d", top, bottom) }))
}

// Simplest returns top/bottom in its lowest terms: a whole number, a fraction or a mixed number.
func Simplest(top, bottom int) Value {
	if bottom < 1 {
		return Value{}
	}
	return Counted(top, bottom, atLeast(1, func(top int) string {
		lowest := lowestTerms(top, bottom)
		return mixed(lowest.top, lowest.bottom)
	}))
}

// Mixed returns top/bottom with its wholes taken out, and not simplified.
func Mixed(top, bottom int) Value {
	if bottom < 1 {
		return Value{}
	}
	return Counted(top, bottom, atLeast(1, func(top int) string { return mixed(top, bottom) }))
}

// exact is a size in its lowest terms. Unlike a big.Rat, it costs nothing to make or compare.
type exact struct{ top, bottom int }

func exactOf(size *big.Rat) exact { return exact{int(size.Num().Int64()), int(size.Denom().Int64())} }

func lowestTerms(top, bottom int) exact {
	common := bottom
	for rest := max(top, -top); rest != 0; {
		common, rest = rest, common%rest
	}
	return exact{top / common, bottom / common}
}

func (e exact) isLess(other exact) bool {
	return int64(e.top)*int64(other.bottom) < int64(other.top)*int64(e.bottom)
}

func mixed(top, bottom int) string {
	switch {
	case top%bottom == 0:
		return Numeral(top / bottom)
	case top < bottom:
		return fmt.Sprintf("%d/%d", top, bottom)
	}
	return fmt.Sprintf("%d %d/%d", top/bottom, top%bottom, bottom)
}

// Decimal returns a count of tenths, hundredths and so on, for 1, 2 or more places, with no zero at its end.
func Decimal(units, places int) Value {
	perWhole := 1
	for range places {
		perWhole *= 10
	}
	return Counted(units, perWhole, atLeast(0, func(units int) string {
		fraction := strings.TrimRight(fmt.Sprintf(".%0*d", places, units%perWhole), "0")
		return Numeral(units/perWhole) + strings.TrimSuffix(fraction, ".")
	}))
}

// Percent returns a whole percentage.
func Percent(n int) Value {
	return Counted(n, 100, atLeast(0, func(n int) string { return Numeral(n) + "%" }))
}

// Dollars returns an amount of whole dollars.
func Dollars(n int) Value { return Whole(n).Between("$", "") }

// Cents returns an amount in dollars and cents.
func Cents(n int) Value {
	return Counted(n, 100, atLeast(1, func(n int) string { return fmt.Sprintf("$%s.%02d", Numeral(n/100), n%100) }))
}

// In returns the value with a unit after it, such as "cm".
func (v Value) In(unit string) Value { return v.Between("", " "+unit) }

// Between returns the value, and its near wrong answers, with text before and after, such as "°".
func (v Value) Between(before, after string) Value {
	if !v.IsSet() {
		return v
	}
	v.Shown = Maths("%s%s%s", before, v.String(), after)
	write := v.near.write
	if write != nil {
		v.near.write = func(units int) string {
			written := write(units)
			if written == "" {
				return ""
			}
			return before + written + after
		}
	}
	return v
}

// Written returns any writing of a size, such as the sum 3 + 4 for 7. The size may be nil.
func Written(size *big.Rat, format string, args ...any) Value {
	return Value{Size: size, Shown: Maths(format, args...)}
}

// Named returns a value that is a word or a few, in the player's language.
func Named(name words.Phrase) Value { return Value{Shown: Told(name)} }

// Drawn returns a value that is a picture, with no labels. The size may be nil.
func Drawn(size *big.Rat, picture *quiz.Picture) Value {
	return Value{Size: size, Shown: quiz.Content{Picture: picture}}
}
