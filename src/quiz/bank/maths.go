package bank

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
)

type operation rune

const (
	plus   operation = '+'
	minus  operation = '−'
	times  operation = '×'
	divide operation = '÷'
)

// span is the numbers from least to most, in steps.
type span struct{ least, most, step int }

// drill is a block of facts. For − and ÷, first is the answer, so that nothing is negative and
// every division is exact.
type drill struct {
	op            operation
	first, second span
}

var drills = map[Year][]drill{
	1: {{plus, span{1, 9, 1}, span{1, 5, 1}}, {minus, span{1, 8, 1}, span{1, 5, 1}}},
	2: {
		{plus, span{12, 58, 9}, span{3, 9, 1}}, {minus, span{13, 57, 11}, span{3, 9, 1}},
		{times, span{2, 10, 1}, span{2, 5, 1}}, {divide, span{2, 10, 1}, span{2, 5, 3}},
	},
	3: {
		{plus, span{14, 68, 9}, span{12, 38, 5}}, {minus, span{12, 54, 7}, span{11, 39, 7}},
		{times, span{3, 9, 1}, span{3, 9, 1}}, {divide, span{2, 9, 1}, span{3, 8, 1}},
	},
	4: {
		{plus, span{120, 480, 60}, span{25, 95, 14}}, {minus, span{105, 465, 60}, span{20, 95, 15}},
		{times, span{6, 12, 1}, span{6, 12, 1}}, {divide, span{6, 12, 1}, span{6, 12, 1}},
	},
	5: {
		{plus, span{145, 595, 75}, span{110, 335, 45}}, {minus, span{135, 495, 60}, span{115, 290, 35}},
		{times, span{13, 25, 1}, span{3, 6, 1}}, {divide, span{12, 24, 1}, span{3, 6, 1}},
	},
	6: {
		{plus, span{475, 2475, 400}, span{198, 698, 100}}, {minus, span{351, 1851, 300}, span{199, 699, 100}},
		{times, span{15, 75, 6}, span{6, 12, 1}}, {divide, span{14, 50, 4}, span{6, 12, 1}},
	},
}

type sum struct {
	op          operation
	left, right int
}

func (s sum) value() int {
	switch s.op {
	case plus:
		return s.left + s.right
	case minus:
		return s.left - s.right
	case times:
		return s.left * s.right
	default:
		return s.left / s.right
	}
}

func (s sum) String() string { return fmt.Sprintf("%d %c %d", s.left, s.op, s.right) }

func mathsItems(options Options) (items []Item) {
	for _, d := range drills[options.Year] {
		for a := d.first.least; a <= d.first.most; a += d.first.step {
			for b := d.second.least; b <= d.second.most; b += d.second.step {
				s := sum{d.op, map[operation]int{plus: a, minus: a + b, times: a, divide: a * b}[d.op], b}
				items = append(items, Item{s.fact(), s.pose})
			}
		}
	}
	return items
}

func (s sum) fact() Fact { return Fact(fmt.Sprintf("maths/%d%c%d", s.left, s.op, s.right)) }

// pose makes the choices an even ladder, with the answer on a random rung, so that neither their
// sizes nor their order give it away. A rung is a likely slip: one more, ten more, or one more group.
func (s sum) pose(rng *rand.Rand) Question {
	answer, rungs := s.value(), []int{1}
	switch {
	case s.op == times:
		rungs = []int{s.left, s.right}
	case s.op != divide && answer >= 100:
		rungs = []int{10}
	case s.op != divide && answer >= 30:
		rungs = []int{1, 10}
	}
	rung := rungs[rng.IntN(len(rungs))]
	below := min(rng.IntN(WrongAnswers+1), answer/rung)
	var choices []string
	for i := range WrongAnswers + 1 {
		choices = append(choices, strconv.Itoa(answer+(i-below)*rung))
	}
	return Question{
		Fact: s.fact(), Ask: askSum, Prompt: s.String(), Answer: strconv.Itoa(answer), Why: fmt.Sprintf("%v = %d", s, answer),
		Wrong: [WrongAnswers]string(slices.Delete(choices, below, below+1)),
	}
}
