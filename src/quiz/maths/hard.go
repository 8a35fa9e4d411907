package maths

import "compuclick/src/formula"

// hardTopics holds the very hard problems: each topic is as likely as the others.
var hardTopics = [][]*family{{trigonometry}, {derivatives}, {integrals}, {sineLimits, endlessLimits, holeLimits}}

var x = formula.Sym("x")

func power(base, exponent int) int {
	product := 1
	for range exponent {
		product *= base
	}
	return product
}

// The settings of the trigonometric function's dial.
const (
	sine = iota
	cosine
	tangent
)

// standardAngles are in degrees.
var standardAngles = [...]int{0, 30, 45, 60, 90, 120, 135, 150, 180, 210, 225, 240, 270, 300, 315, 330}

// The values at the angles up to a right angle.
var (
	sines    = map[int]Value{0: Whole(0), 30: {1, 2, 1}, 45: {1, 2, 2}, 60: {1, 2, 3}, 90: Whole(1)}
	tangents = map[int]Value{0: Whole(0), 30: {1, 3, 3}, 45: Whole(1), 60: {1, 1, 3}}
)

func trigValue(function, degrees int) (Value, bool) {
	if function == cosine {
		degrees = (degrees + 90) % 360
	}
	acute := min(degrees%180, 180-degrees%180)
	if function == tangent {
		value, ok := tangents[acute]
		if degrees%180 > 90 {
			value = value.negated()
		}
		return value, ok
	}
	value := sines[acute]
	if degrees > 180 {
		value = value.negated()
	}
	return value, true
}

func radians(degrees int) *formula.Formula {
	if degrees == 0 {
		return formula.Int(0)
	}
	share := exact(degrees, 180, 1)
	top := formula.Times(share.Num, formula.Sym("π"))
	if share.Den == 1 {
		return top
	}
	return formula.Over(top, formula.Int(share.Den))
}

// trigonometry is k sin θ, k cos θ and k tan θ.
var trigonometry = &family{
	skill:     always("maths/trigonometry"),
	manyZeros: true,
	dials:     []dial{number(1, 6), oneOfThree(), number(0, len(standardAngles)-1)},
	solve: func(s settings) (Value, bool) {
		value, ok := trigValue(s[1], standardAngles[s[2]])
		return exact(s[0]*value.Num, value.Den, value.Root), ok
	},
	write: func(s settings) *formula.Formula {
		name := formula.Sym([3]string{sine: "sin", cosine: "cos", tangent: "tan"}[s[1]])
		call := formula.Join(name, formula.Bracket(radians(standardAngles[s[2]])))
		if s[0] == 1 {
			return call
		}
		return formula.Join(formula.Int(s[0]), formula.Sym(" "), call)
	},
}

// derivatives is the slope of axⁿ + bx at a point.
var derivatives = &family{
	skill: always("maths/derivatives"),
	dials: []dial{number(1, 5), number(2, 3), number(1, 6), number(-2, 3)},
	solve: func(s settings) (Value, bool) {
		a, n, b, point := s[0], s[1], s[2], s[3]
		return Whole(a*n*power(point, n-1) + b), true
	},
	write: func(s settings) *formula.Formula {
		sum := formula.Join(formula.Times(s[0], formula.Raise(x, s[1])), formula.Op("+"), formula.Times(s[2], x))
		return formula.DerivativeAt(formula.Bracket(sum), formula.Int(s[3]))
	},
}

// integrals is the area under axⁿ between two small whole numbers.
var integrals = &family{
	skill:     always("maths/integrals"),
	manyZeros: true,
	dials:     []dial{number(1, 6), number(1, 3), number(-1, 2), number(1, 3)},
	solve: func(s settings) (Value, bool) {
		a, n, from, to := s[0], s[1], s[2], s[3]
		return exact(a*(power(to, n+1)-power(from, n+1)), n+1, 1), from < to
	},
	write: func(s settings) *formula.Formula {
		return formula.IntegralOf(formula.Times(s[0], formula.Raise(x, s[1])), formula.Int(s[2]), formula.Int(s[3]))
	},
}

// factor slips by two as well: many ratios are equal, and a ring needs room to get round them.
func factor() dial { return dial{1, 10, []int{1, 2}} }

func firstOverSecond(s settings) (Value, bool) { return exact(s[0], s[1], 1), true }

// sineLimits is sin(ax) / bx as x tends to 0.
var sineLimits = &family{
	skill: always("maths/limits"),
	dials: []dial{factor(), factor()},
	solve: firstOverSecond,
	write: func(s settings) *formula.Formula {
		top := formula.Join(formula.Sym("sin"), formula.Bracket(formula.Times(s[0], x)))
		return formula.LimitOf(formula.Over(top, formula.Times(s[1], x)), formula.Int(0))
	},
}

// endlessLimits is (ax² + x) / (bx² + 1) as x grows without end.
var endlessLimits = &family{
	skill: always("maths/limits"),
	dials: []dial{factor(), factor()},
	solve: firstOverSecond,
	write: func(s settings) *formula.Formula {
		top := formula.Join(formula.Times(s[0], formula.Raise(x, 2)), formula.Op("+"), x)
		bottom := formula.Join(formula.Times(s[1], formula.Raise(x, 2)), formula.Op("+"), formula.Int(1))
		return formula.LimitOf(formula.Over(top, bottom), formula.Sym("∞"))
	},
}

// holeLimits is (x² − a²) / (bx − ab) as x tends to a, where the fraction itself is 0/0.
var holeLimits = &family{
	skill: always("maths/limits"),
	dials: []dial{factor(), factor()},
	solve: func(s settings) (Value, bool) { return exact(2*s[0], s[1], 1), true },
	write: func(s settings) *formula.Formula {
		a, b := s[0], s[1]
		top := formula.Join(formula.Raise(x, 2), formula.Op(formula.Minus), formula.Int(a*a))
		bottom := formula.Join(formula.Times(b, x), formula.Op(formula.Minus), formula.Int(a*b))
		return formula.LimitOf(formula.Over(top, bottom), formula.Int(a))
	},
}
