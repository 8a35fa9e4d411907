package maths

import (
	"cmp"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"compuclick/src/property"
)

func TestQuestionsFitTheirLevelAndOfferOneRightChoice(t *testing.T) {
	patterns := [LevelCount]*regexp.Regexp{
		regexp.MustCompile(`^\d [+−×] \d$`),
		regexp.MustCompile(`^\d [+−×] \d [+−×] \d$`),
		regexp.MustCompile(`^(\d [+−×] \d\d?|\d\d [+−×] \d)$`),
	}
	property.Check(t, func(rt *rapid.T) {
		level := Level(rapid.IntRange(0, int(LevelCount)-1).Draw(rt, "level"))
		count := rapid.IntRange(2, MostChoices).Draw(rt, "count")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))
		q := NewDeck(level, rng).Next()
		if !q.Hard && !patterns[level].MatchString(q.Prompt.Text) || q.Hard && level != Large {
			rt.Fatalf("%q does not belong to level %d", q.Prompt.Text, level)
		}
		right, texts := 0, map[string]bool{}
		for _, choice := range q.Choices(count, rng) {
			texts[choice.Formula().Text] = true
			if math.Abs(evaluate(t, choice.Formula(), 0)-evaluate(t, q.Prompt, 0)) < 1e-4 {
				right++
			}
		}
		if right != 1 || len(texts) != count {
			rt.Fatalf("%q has %d right and %d different choices of %d", q.Prompt.Text, right, len(texts), count)
		}
	})
}

func TestSlipsAreTheMistakesThatPupilsMake(t *testing.T) {
	for _, c := range []struct {
		from     *family
		settings settings
		mistake  string
		want     int
	}{
		{smallPairs, settings{6, times, 3}, "a neighbouring fact", 24},
		{smallPairs, settings{6, times, 3}, "the other operation", 9},
		{smallPairs, settings{3, minus, 8}, "the sign", 5},
		{triples, settings{2, plus, 3, times, 4}, "left-to-right order", 20},
		{largePairs[1], settings{47, plus, 8}, "a lost carry", 45},
	} {
		if p := c.from.problem(c.settings); !slices.Contains(p.slips, Whole(c.want)) {
			t.Errorf("%s lacks %d, %s", c.from.write(c.settings).Text, c.want, c.mistake)
		}
	}
}

func TestNeighboursInARingAreSlipsForEachOther(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, f := range allFamilies() {
		ring := f.ring(rng)
		for i, p := range ring {
			if next := ring[(i+1)%len(ring)]; !confusable(p, next) {
				t.Errorf("%s stands beside %s", f.write(p.settings).Text, f.write(next.settings).Text)
			}
		}
	}
}

// A guesser picks a choice's index without reading the question.
type guesser func(values []float64) int

func lowest(cost func(v float64, all []float64) float64) guesser {
	return func(values []float64) int {
		best := slices.MinFunc(values, func(a, b float64) int { return cmp.Compare(cost(a, values), cost(b, values)) })
		return slices.Index(values, best)
	}
}

func sumOver(all []float64, term func(float64) float64) (sum float64) {
	for _, v := range all {
		sum += term(v)
	}
	return sum
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

var guessers = map[string]guesser{
	"first":     func([]float64) int { return 0 },
	"last":      func(values []float64) int { return len(values) - 1 },
	"smallest":  lowest(func(v float64, _ []float64) float64 { return v }),
	"largest":   lowest(func(v float64, _ []float64) float64 { return -v }),
	"near zero": lowest(func(v float64, _ []float64) float64 { return math.Abs(v) }),
	"positive":  lowest(func(v float64, _ []float64) float64 { return oneIf(v < 0) }),
	"even":      lowest(func(v float64, _ []float64) float64 { return math.Abs(math.Mod(v, 2)) }),
	"signed twin": lowest(func(v float64, all []float64) float64 {
		return oneIf(v <= 0 || !slices.Contains(all, -v))
	}),
	"median": lowest(func(v float64, all []float64) float64 {
		return sumOver(all, func(w float64) float64 { return math.Abs(v - w) })
	}),
	"near the mean": lowest(func(v float64, all []float64) float64 {
		return sumOver(all, func(w float64) float64 { return (v - w) * (v - w) })
	}),
	"most neighbours": lowest(func(v float64, all []float64) float64 {
		return sumOver(all, func(w float64) float64 { return oneIf(math.Abs(v-w) > 2) })
	}),
}

func TestGuessingDoesNoBetterOrWorseThanChance(t *testing.T) {
	const dealt = 1500
	for level := range LevelCount {
		rng := rand.New(rand.NewPCG(4, uint64(level)))
		deck, questions := NewDeck(level, rng), make([]Question, dealt)
		for i := range questions {
			questions[i] = deck.Next()
		}
		for _, count := range []int{2, 3, 5, 12, MostChoices} {
			wins := map[string]float64{}
			for _, q := range questions {
				choices, values := q.Choices(count, rng), make([]float64, count)
				for i, choice := range choices {
					values[i] = evaluate(t, choice.Formula(), 0)
				}
				for name, guess := range guessers {
					wins[name] += oneIf(choices[guess(values)] == q.Answer)
				}
			}
			chance := 1 / float64(count)
			for name, won := range wins {
				if math.Abs(won-dealt*chance) > 4*math.Sqrt(dealt*chance*(1-chance)) {
					t.Errorf("level %d, %d choices: %q wins %.3f, chance is %.3f", level, count, name, won/dealt, chance)
				}
			}
		}
	}
}

func TestEveryOperationIsAskedOftenAndNothingTwiceRunning(t *testing.T) {
	const dealt = 600
	for level := range LevelCount {
		deck, asked := NewDeck(level, rand.New(rand.NewPCG(5, 5))), make([]string, dealt)
		for i := range asked {
			asked[i] = deck.Next().Prompt.Text
		}
		for _, sign := range []string{"+", "−", "×"} {
			if count := strings.Count(strings.Join(asked, ""), sign); count < dealt/6 {
				t.Errorf("level %d asks %s only %d times in %d", level, sign, count, dealt)
			}
		}
		if len(slices.Compact(asked)) != dealt {
			t.Errorf("level %d repeats a question at once", level)
		}
	}
}

func BenchmarkNext(b *testing.B) {
	deck := NewDeck(Triples, rand.New(rand.NewPCG(6, 6)))
	for b.Loop() {
		deck.Next()
	}
}
