// Package formula is mathematics as a tree, which can be typeset or read as one line of text.
package formula

import (
	"strconv"
	"strings"
)

// Kind is what a Formula is. The comments give the order of its Parts.
type Kind uint8

// The kinds of formula.
const (
	Symbol     Kind = iota // none: a number, x, π, an operator or a function's name
	Row                    // side by side
	Brackets               // the inside
	Fraction               // above, below
	Power                  // base, exponent
	Root                   // the inside
	Derivative             // the function of x, the point
	Integral               // the function of x, from, to
	Limit                  // the function of x, what x tends to
)

// Minus is the real sign, as wide as a plus.
const Minus = "−"

// Formula is a piece of mathematics. It is never changed once made.
type Formula struct {
	Kind  Kind
	Parts []*Formula
	// Text is the formula on one line.
	Text string
	// Flat is true when Text is all there is to draw: nothing is raised or stacked.
	Flat bool
}

// Sym returns a symbol.
func Sym(text string) *Formula { return &Formula{Kind: Symbol, Text: text, Flat: true} }

// Int returns a whole number.
func Int(n int) *Formula { return Sym(strings.Replace(strconv.Itoa(n), "-", Minus, 1)) }

// Op returns an operator with space on both sides.
func Op(sign string) *Formula { return Sym(" " + sign + " ") }

// Join returns its parts side by side.
func Join(parts ...*Formula) *Formula {
	row := &Formula{Kind: Row, Parts: parts, Flat: true}
	for _, part := range parts {
		row.Text += part.Text
		row.Flat = row.Flat && part.Flat
	}
	return row
}

// Times returns a coefficient before f, leaving out a coefficient of 1.
func Times(coefficient int, f *Formula) *Formula {
	if coefficient == 1 {
		return f
	}
	return Join(Int(coefficient), f)
}

// Bracket returns f in round brackets.
func Bracket(f *Formula) *Formula {
	return &Formula{Kind: Brackets, Parts: []*Formula{f}, Text: "(" + f.Text + ")", Flat: f.Flat}
}

// Over returns a stacked fraction.
func Over(above, below *Formula) *Formula {
	top, bottom := above.Text, below.Text
	if strings.Contains(top, " ") {
		top = "(" + top + ")"
	}
	if below.Kind != Symbol {
		bottom = "(" + bottom + ")"
	}
	return &Formula{Kind: Fraction, Parts: []*Formula{above, below}, Text: top + "/" + bottom}
}

// Raise returns base to a power from 1 to 9, leaving out a power of 1.
func Raise(base *Formula, exponent int) *Formula {
	if exponent == 1 {
		return base
	}
	raised := string([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[exponent])
	return &Formula{Kind: Power, Parts: []*Formula{base, Int(exponent)}, Text: base.Text + raised}
}

// Sqrt returns the square root of a whole number.
func Sqrt(n int) *Formula {
	return &Formula{Kind: Root, Parts: []*Formula{Int(n)}, Text: "√" + strconv.Itoa(n)}
}

// DerivativeAt returns the slope of f at x = point.
func DerivativeAt(f, point *Formula) *Formula {
	return &Formula{Kind: Derivative, Parts: []*Formula{f, point}, Text: "d/dx " + f.Text + " at x = " + point.Text}
}

// IntegralOf returns the definite integral of f.
func IntegralOf(f, from, to *Formula) *Formula {
	text := "∫ from " + from.Text + " to " + to.Text + " of " + f.Text + " dx"
	return &Formula{Kind: Integral, Parts: []*Formula{f, from, to}, Text: text}
}

// LimitOf returns the limit of f as x tends to goal.
func LimitOf(f, goal *Formula) *Formula {
	return &Formula{Kind: Limit, Parts: []*Formula{f, goal}, Text: "lim x→" + goal.Text + " of " + f.Text}
}

// Equals returns the equation left = right.
func Equals(left, right *Formula) *Formula { return Join(left, Op("="), right) }
