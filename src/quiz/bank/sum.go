package bank

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/words"
)

// Op is an operation.
type Op string

// The operations.
const (
	Plus   Op = "+"
	Minus  Op = "−"
	Times  Op = "×"
	Divide Op = "÷"
)

// Ops lists them all.
var Ops = [...]Op{Plus, Minus, Times, Divide}

func (o Op) apply(a, b int) int {
	switch o {
	case Plus:
		return a + b
	case Minus:
		return a - b
	case Times:
		return a * b
	default:
		return a / b
	}
}

// Sum is A Op B or, with a Then, A Op B Then C by the order of operations.
type Sum struct {
	A, B, C  int
	Op, Then Op
}

// FactOf returns the sum that two numbers make in a table of an operation. For − and ÷ the first
// is the answer, so that nothing is negative and every division is exact.
func FactOf(op Op, first, second int) Sum {
	switch op {
	case Minus:
		first += second
	case Divide:
		first *= second
	default:
	}
	return Sum{A: first, B: second, Op: op}
}

// Step does the operation that comes first.
func (s Sum) Step() (done, left Sum) {
	if s.Then == Times && s.Op != Times {
		return Sum{A: s.B, B: s.C, Op: Times}, Sum{A: s.A, B: s.B * s.C, Op: s.Op}
	}
	return Sum{A: s.A, B: s.B, Op: s.Op}, Sum{A: s.Op.apply(s.A, s.B), B: s.C, Op: s.Then}
}

// Value returns the answer.
func (s Sum) Value() int {
	if s.Then != "" {
		_, s = s.Step()
	}
	return s.Op.apply(s.A, s.B)
}

// Numeral writes a number with a real minus sign.
func Numeral(n int) string { return strings.Replace(strconv.Itoa(n), "-", string(Minus), 1) }

func (s Sum) String() string {
	text := Numeral(s.A) + " " + string(s.Op) + " " + Numeral(s.B)
	if s.Then != "" {
		text += " " + string(s.Then) + " " + Numeral(s.C)
	}
	return text
}

// Solved returns the sum with its answer.
func (s Sum) Solved() string { return s.String() + " = " + Numeral(s.Value()) }

// Fact returns the sum's name.
func (s Sum) Fact() Fact { return MathsFact(s.String()) }

// MathsFact returns the name of any maths problem, from how it is written.
func MathsFact(written string) Fact { return Fact("maths/" + strings.ReplaceAll(written, " ", "")) }

var writtenSum = regexp.MustCompile(`^maths/(−?\d{1,6})([+−×÷])(\d{1,6})(?:([+−×])(\d{1,6}))?$`)

// Sum returns the sum that a fact names, if it names one.
func (f Fact) Sum() (Sum, bool) {
	match := writtenSum.FindStringSubmatch(string(f))
	if match == nil {
		return Sum{}, false
	}
	number := func(text string) int {
		n, _ := strconv.Atoi(strings.Replace(text, string(Minus), "-", 1)) // a missing third is 0
		return n
	}
	s := Sum{number(match[1]), number(match[3]), number(match[5]), Op(match[2]), Op(match[4])}
	return s, s.Op != Divide || s.B != 0
}

// Ask returns the sum as something to ask. Its wrong answers are negative only where right ones may be.
func (s Sum) Ask(negatives bool) quiz.Item {
	pose := func(rng *rand.Rand) quiz.Question { return s.pose(negatives || s.Value() < 0, rng) }
	return quiz.Item{ID: quiz.ID(s.Fact()), Pose: pose}
}

var skills = map[Op]quiz.Skill{Plus: "maths/add", Minus: "maths/subtract", Times: "maths/multiply", Divide: "maths/divide"}

func (s Sum) skill() quiz.Skill {
	if s.Then != "" {
		return "maths/order"
	}
	return skills[s.Op]
}

// pose makes the choices an even ladder, with the answer on a random rung, so that neither their
// sizes nor their order give it away. A rung is a likely slip: one more, ten more, one more group,
// or the distance to the answer that working from left to right gives.
func (s Sum) pose(negatives bool, rng *rand.Rand) quiz.Question {
	answer, rungs := s.Value(), []int{1}
	switch {
	case s.Then != "":
		rungs = []int{1, s.Then.apply(s.Op.apply(s.A, s.B), s.C) - answer}
	case s.Op == Times:
		rungs = []int{s.A, s.B}
	case s.Op != Divide && answer >= 100:
		rungs = []int{10}
	case s.Op != Divide && answer >= 30:
		rungs = []int{1, 10}
	}
	rung := rungs[rng.IntN(len(rungs))]
	wrong := Ladder(answer, max(rung, -rung, 1), negatives, Numeral, rng)
	return quiz.Question{
		ID: quiz.ID(s.Fact()), Skill: s.skill(), Ask: words.Phrase{ID: askSum},
		Prompt: quiz.Text(s.String()), Answer: quiz.Text(Numeral(answer)), Wrong: quiz.Texts(wrong[:]...),
		Typeable: true, Explanation: quiz.Text(s.Solved()),
	}
}

// Ladder returns wrong answers that, with the right one, go up in even steps.
func Ladder(answer, rung int, negatives bool, write func(int) string, rng *rand.Rand) [WrongAnswers]string {
	below := rng.IntN(WrongAnswers + 1)
	if !negatives {
		below = min(below, answer/rung)
	}
	var choices []string
	for i := range WrongAnswers + 1 {
		choices = append(choices, write(answer+(i-below)*rung))
	}
	return [WrongAnswers]string(slices.Delete(choices, below, below+1))
}
