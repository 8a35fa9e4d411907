package maths

import (
	"compuclick/src/formula"
	"compuclick/src/quiz"
)

// The settings of an operation's dial.
const (
	plus = iota
	minus
	times
)

func operate(a, operation, b int) int {
	return [3]int{plus: a + b, minus: a - b, times: a * b}[operation]
}

func operator(operation int) *formula.Formula {
	return formula.Op([3]string{plus: "+", minus: formula.Minus, times: "×"}[operation])
}

var operationSkills = [3]quiz.Skill{plus: "maths/add", minus: "maths/subtract", times: "maths/multiply"}

func digit() dial { return number(0, 9) }

// twoDigits slips by ten as well, as a forgotten carry does.
func twoDigits() dial { return dial{0, 99, []int{1, 10}} }

func pairOf(left, right dial) *family {
	return &family{
		dials: []dial{left, oneOfThree(), right},
		solve: func(s settings) (Value, bool) { return Whole(operate(s[0], s[1], s[2])), true },
		write: func(s settings) *formula.Formula {
			return formula.Join(formula.Int(s[0]), operator(s[1]), formula.Int(s[2]))
		},
		skill:     func(s settings) quiz.Skill { return operationSkills[s[1]] },
		manyZeros: true,
	}
}

func leftToRight(s settings) Value { return Whole(operate(operate(s[0], s[1], s[2]), s[3], s[4])) }

var (
	smallPairs = pairOf(digit(), digit())
	largePairs = pairOf(digit(), twoDigits())
	triples    = &family{
		dials: []dial{digit(), oneOfThree(), digit(), oneOfThree(), digit()},
		solve: func(s settings) (Value, bool) {
			if s[3] == times {
				return Whole(operate(s[0], s[1], s[2]*s[4])), true
			}
			return leftToRight(s), true
		},
		write: func(s settings) *formula.Formula {
			return formula.Join(formula.Int(s[0]), operator(s[1]), formula.Int(s[2]), operator(s[3]), formula.Int(s[4]))
		},
		skill:     always("maths/order"),
		blunder:   leftToRight,
		manyZeros: true,
	}
)
