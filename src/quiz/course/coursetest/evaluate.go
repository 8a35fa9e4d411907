// Package coursetest checks the course's skills, by methods that share no code with them.
package coursetest

import (
	"go/constant"
	"go/token"
	"go/types"
	"math/big"
	"regexp"
	"strings"

	"compuclick/src/words"
)

var (
	thousands = regexp.MustCompile(`(\d),(\d{3})`)
	number    = regexp.MustCompile(`(\d+(?:\.\d+)?)`)
	mixed     = regexp.MustCompile(`(\d+) (\d+/\d+)`)
	fraction  = regexp.MustCompile(`(\d+/\d+)`)
	square    = regexp.MustCompile(`(\d+)²`)
	cube      = regexp.MustCompile(`(\d+)³`)
	percent   = regexp.MustCompile(`([\d.]+)%`)
	unit      = regexp.MustCompile(` ?(°C?|[a-z/]*[a-z][²³]?)$`)
	signs     = strings.NewReplacer("−", "-", "×", "*", "÷", "/", "$", "", "=", "==")
)

// evaluate has Go's own constant arithmetic, which is exact, work out some written maths.
func evaluate(written string) constant.Value {
	code := unit.ReplaceAllString(written, "")
	code = thousands.ReplaceAllString(thousands.ReplaceAllString(code, "$1$2"), "$1$2")
	code = mixed.ReplaceAllString(code, "($1+$2)")
	code = fraction.ReplaceAllString(code, "($1)")
	code = square.ReplaceAllString(code, "($1*$1)")
	code = cube.ReplaceAllString(code, "($1*$1*$1)")
	code = percent.ReplaceAllString(code, "($1/100)")
	code = number.ReplaceAllString(code, "${1}e0") // so that no division is of integers
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, signs.Replace(code))
	if err != nil || result.Value == nil {
		return constant.MakeUnknown()
	}
	return result.Value
}

// Size returns the value of a written number or sum, less any unit at its end, or nil if it is neither.
func Size(written string) *big.Rat {
	value := evaluate(written)
	if value.Kind() != constant.Float && value.Kind() != constant.Int {
		return nil
	}
	size, _ := new(big.Rat).SetString(value.ExactString())
	return size
}

// Holds reports whether a written equation or inequality is true.
func Holds(written string) bool {
	value := evaluate(written)
	return value.Kind() == constant.Bool && constant.BoolVal(value)
}

// Equal reports whether two written numbers or sums have one value.
func Equal(a, b string) bool {
	left, right := Size(a), Size(b)
	return left != nil && right != nil && left.Cmp(right) == 0
}

// Numbers returns the whole numbers of a phrase as an English reader sees it, in order.
func Numbers(phrase words.Phrase) (numbers []int) {
	text := thousands.ReplaceAllString(thousands.ReplaceAllString(words.English(phrase), "$1$2"), "$1$2")
	for _, written := range wholeNumber.FindAllString(text, -1) {
		numbers = append(numbers, int(Size(written).Num().Int64()))
	}
	return numbers
}

var wholeNumber = regexp.MustCompile(`−?\d+`)
