package calculator

import "math/rand/v2"

// sum is five legends, such as 2+2=5.
type sum [5]rune

const equalsAt = 3

var signs = [...]rune{'+', '−', '×', '÷'}

// worked returns the right answer, and whether it is a single digit.
func worked(a int, sign rune, b int) (answer int, isDigit bool) {
	switch {
	case sign == '+':
		answer = a + b
	case sign == '−':
		answer = a - b
	case sign == '×':
		answer = a * b
	case b == 0 || a%b != 0:
		return 0, false
	default:
		answer = a / b
	}
	return answer, answer >= 0 && answer <= 9
}

// wrongSum returns a small sum that is out by one, has no key twice, and uses a legend other than C.
func wrongSum(with rune, rng *rand.Rand) sum {
	for {
		a, sign, b := rng.IntN(10), signs[rng.IntN(len(signs))], 1+rng.IntN(9)
		right, isDigit := worked(a, sign, b)
		wrong := right + 2*rng.IntN(2) - 1
		if !isDigit || wrong < 0 || wrong > 9 || a == b || wrong == a || wrong == b {
			continue
		}
		typed := sum{'0' + rune(a), sign, '0' + rune(b), '=', '0' + rune(wrong)}
		if typed[0] == with || typed[1] == with || typed[equalsAt] == with {
			return typed
		}
	}
}
