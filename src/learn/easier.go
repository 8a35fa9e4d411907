package learn

import "compuclick/src/quiz/bank"

// easierThan returns a sum that is needed for working another out: 8 × 5 for 8 × 7, or 8 + 2 for
// 8 + 7. Step after step, it ends at 1 + 1, for which it reports false.
func easierThan(s bank.Sum) (bank.Sum, bool) {
	large, small := max(s.A, s.B), min(s.A, s.B)
	switch {
	case s.Then != "":
		first, _ := s.Step()
		return first, true
	case s.A < 0:
		return bank.Sum{A: -s.A, B: s.B, Op: s.Op}, true
	case s.Value() < 0:
		return bank.Sum{A: s.B, B: s.A, Op: s.Op}, true
	case s.Op == bank.Divide:
		return bank.Sum{A: s.Value(), B: s.B, Op: bank.Times}, true
	case s.Op == bank.Times:
		return easierProduct(large, small), true
	case s.Op == bank.Minus:
		return easierDifference(s.A, s.B), true
	}
	return easierTotal(large, small), large > 1 || small < 1
}

func plus(a, b int) bank.Sum { return bank.Sum{A: max(a, 1), B: max(b, 1), Op: bank.Plus} }

func easierProduct(large, small int) bank.Sum {
	times := func(a, b int) bank.Sum { return bank.Sum{A: a, B: b, Op: bank.Times} }
	switch {
	case large > 10:
		return times(10, small)
	case small > 5:
		return times(large, 5)
	case small > 2:
		return times(large, 2)
	case small == 2:
		return plus(large, large)
	}
	return plus(large, 1)
}

func easierDifference(from, taken int) bank.Sum {
	minus := func(a, b int) bank.Sum { return bank.Sum{A: a, B: b, Op: bank.Minus} }
	ones, takenOnes := from%10, taken%10
	switch {
	case from > 20 && takenOnes > ones:
		return minus(10+ones, takenOnes)
	case from > 10 && takenOnes > ones:
		return minus(10, takenOnes-ones) // what is left to take after going down to ten
	case from > 10:
		return minus(max(ones, 2), max(takenOnes, 1))
	case taken > 1:
		return minus(from, min(taken-1, 2))
	case from > 2:
		return minus((from+1)/2, 1)
	}
	return plus(1, 1)
}

func easierTotal(large, small int) bank.Sum {
	switch {
	case large > 10:
		return plus(large%10, small%10)
	case large == 10:
		return plus(min(small, 9), 1)
	case large+small > 10:
		return plus(large, 10-large) // making ten
	case small > 1:
		return plus(large, min(small-1, 2))
	}
	return plus((large+1)/2, 1)
}
