package maths

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"compuclick/src/formula"
)

// evaluate works out a formula as it is typeset, numerically, knowing nothing of the families.
func evaluate(t *testing.T, f *formula.Formula, x float64) float64 {
	t.Helper()
	part := func(i int, x float64) float64 { return evaluate(t, f.Parts[i], x) }
	switch f.Kind {
	case formula.Symbol:
		if value, ok := map[string]float64{"x": x, "π": math.Pi, "∞": 1e9, formula.Minus: -1}[f.Text]; ok {
			return value
		}
		value, err := strconv.ParseFloat(strings.Replace(f.Text, formula.Minus, "-", 1), 64)
		if err != nil {
			t.Fatal(err)
		}
		return value
	case formula.Row:
		return evaluateRow(t, f.Parts, x)
	case formula.Brackets:
		return part(0, x)
	case formula.Fraction:
		return part(0, x) / part(1, x)
	case formula.Power:
		return math.Pow(part(0, x), part(1, x))
	case formula.Root:
		return math.Sqrt(part(0, x))
	case formula.Derivative:
		const step = 1e-5
		return (part(0, part(1, x)+step) - part(0, part(1, x)-step)) / (2 * step)
	case formula.Integral:
		const strips = 4000
		from, width, sum := part(1, x), (part(2, x)-part(1, x))/strips, 0.0
		for i := range strips {
			sum += width * part(0, from+(float64(i)+0.5)*width)
		}
		return sum
	case formula.Limit:
		const step = 1e-4
		return (part(0, part(1, x)+step) + part(0, part(1, x)-step)) / 2
	}
	t.Fatalf("no way to evaluate %q", f.Text)
	return 0
}

func evaluateRow(t *testing.T, parts []*formula.Formula, x float64) float64 {
	t.Helper()
	if function, ok := map[string]func(float64) float64{"sin": math.Sin, "cos": math.Cos, "tan": math.Tan}[parts[0].Text]; ok {
		return function(evaluate(t, parts[1], x))
	}
	sum, term := 0.0, 1.0
	for _, part := range parts {
		switch part.Text {
		case " + ":
			sum, term = sum+term, 1
		case " − ":
			sum, term = sum+term, -1
		case " × ", " ":
		default:
			term *= evaluate(t, part, x)
		}
	}
	return sum + term
}

func allFamilies() []*family {
	return slices.Concat([]*family{smallPairs, triples, largePairs}, slices.Concat(hardTopics...))
}

func TestEveryProblemMatchesItsNumericValue(t *testing.T) {
	for _, f := range allFamilies() {
		for p := range f.all() {
			s, answer := p.settings, p.answer
			want, got := evaluate(t, f.write(s), 0), evaluate(t, answer.Formula(), 0)
			if !(math.Abs(want-got) < 1e-4) {
				t.Errorf("%s is %v, not %s", f.write(s).Text, want, answer.Formula().Text)
			}
		}
	}
}

func TestHardProblemsAreManyAndOneInTen(t *testing.T) {
	const dealt = 3000
	deck := NewDeck(Large, rand.New(rand.NewPCG(1, 1)))
	distinct, kinds, hard := map[string]bool{}, map[formula.Kind]bool{}, 0
	for range dealt {
		if q := deck.Next(2); IsHard(&q) {
			hard++
			distinct[q.Prompt.Plain()] = true
			kinds[q.Prompt.Formula.Kind] = true
		}
	}
	if share := float64(hard) / dealt; share < 0.08 || share > 0.12 {
		t.Errorf("%.3f of the questions are very hard, want a tenth", share)
	}
	if len(distinct) < 100 || len(kinds) != 4 {
		t.Errorf("%d distinct hard problems on %d topics, want 100 or more on 4", len(distinct), len(kinds))
	}
}

// A walk looks for a new answer until it finds one.
func TestEveryFamilyHasAnswersEnoughForARing(t *testing.T) {
	for _, f := range allFamilies() {
		counts := map[Value]int{}
		for p := range f.all() {
			counts[p.answer]++
		}
		if len(counts) < 3*MostChoices/2 || f.manyZeros && counts[Whole(0)] < 2 {
			t.Errorf("%s has %d answers, and %d zeros", f.skill(settings{}), len(counts), counts[Whole(0)])
		}
	}
}

func TestValuesAreWrittenInLowestTerms(t *testing.T) {
	for want, value := range map[string]Value{
		"0": exact(0, 2, 3), "−18": Whole(-18), "2/3": exact(4, 6, 1), "−√3/2": exact(-2, 4, 3), "3√2": exact(6, 2, 2),
	} {
		if got := value.Formula().Text; got != want {
			t.Errorf("%v is written %q, want %q", value, got, want)
		}
	}
}
