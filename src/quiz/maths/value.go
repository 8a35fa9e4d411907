package maths

import "compuclick/src/formula"

// Value is an exact number, Num/Den × √Root, in lowest terms: equal numbers are equal Values.
type Value struct{ Num, Den, Root int }

// Whole returns the Value of an integer.
func Whole(n int) Value { return Value{n, 1, 1} }

// exact returns num/den × √root, for a positive den and a root with no square factor.
func exact(num, den, root int) Value {
	if num == 0 {
		return Whole(0)
	}
	divisor := max(num, -num)
	for rest := den; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	return Value{num / divisor, den / divisor, root}
}

func (v Value) negated() Value { return Value{-v.Num, v.Den, v.Root} }

// Formula returns v as it is written on a chip.
func (v Value) Formula() *formula.Formula {
	if v.Num < 0 {
		return formula.Join(formula.Sym(formula.Minus), v.negated().Formula())
	}
	top := formula.Int(v.Num)
	if v.Root != 1 {
		top = formula.Times(v.Num, formula.Sqrt(v.Root))
	}
	if v.Den == 1 {
		return top
	}
	return formula.Over(top, formula.Int(v.Den))
}
