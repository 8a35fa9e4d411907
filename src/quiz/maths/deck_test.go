package maths

import (
	"fmt"
	"maps"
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
		regexp.MustCompile(`^\d [+−×] \d\d?$`),
	}
	property.Check(t, func(rt *rapid.T) {
		level := Level(rapid.IntRange(0, int(LevelCount)-1).Draw(rt, "level"))
		count := rapid.IntRange(2, MostChoices).Draw(rt, "count")
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))
		q := NewDeck(level, rng).Next(count)
		text := q.Prompt.Plain()
		if hard := IsHard(&q); !hard && !patterns[level].MatchString(text) || hard && level != Large {
			rt.Fatalf("%q does not belong to level %d", text, level)
		}
		if string(q.ID) != "maths/"+strings.ReplaceAll(text, " ", "") || q.Explanation.Plain() != text+" = "+q.Answer.Plain() {
			rt.Fatalf("%q has the ID %q and the explanation %q", text, q.ID, q.Explanation.Plain())
		}
		texts := map[string]bool{}
		for _, choice := range q.Choices(count, rng) {
			texts[choice.Plain()] = true
			isRight := math.Abs(evaluate(t, choice.Formula, 0)-evaluate(t, q.Prompt.Formula, 0)) < 1e-4
			if isRight != (choice == q.Answer) {
				rt.Fatalf("%q offers %q, and its answer is %q", text, choice.Plain(), q.Answer.Plain())
			}
		}
		if len(texts) != count || !texts[q.Answer.Plain()] {
			rt.Fatalf("%q offers %v for %d choices", text, texts, count)
		}
	})
}

func TestTheNumberOfChoicesLeavesTheQuestionsAlone(t *testing.T) {
	for level := range LevelCount {
		planned := NewDeck(level, rand.New(rand.NewPCG(7, 7)))
		other := NewDeck(level, rand.New(rand.NewPCG(7, 7)))
		for i := range 100 {
			plan, choices := 2+i%25, 2+7*i%25
			want, got := planned.Next(plan), other.NextAs(plan, choices)
			if level == Pairs {
				choices = min(choices, max(plan, smallRing))
			}
			if got.ID != want.ID || len(got.Wrong)+1 != choices {
				t.Fatalf("level %d: %s with %d wrong, want %s with %d choices", level, got.ID, len(got.Wrong), want.ID, choices)
			}
		}
	}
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
		{largePairs, settings{8, plus, 47}, "a lost carry", 45},
	} {
		answer, _ := c.from.solve(c.settings)
		if slips := c.from.appendSlips(nil, problem{c.settings, answer}); !slices.Contains(slips, Whole(c.want)) {
			t.Errorf("%s lacks %d, %s", c.from.write(c.settings).Text, c.want, c.mistake)
		}
	}
}

func TestMostNeighboursInARingAreSlipsForEachOther(t *testing.T) {
	for _, f := range allFamilies() {
		r := ring{family: f, rng: rand.New(rand.NewPCG(3, 3))}
		size, least := MostChoices, 0.88
		if f == smallPairs {
			r.tally = newTally(f)
			size, least = smallRing, 0.76
		}
		const rings = 100
		slips := 0.0
		for range rings {
			r.fill(size)
			for i, p := range r.problems {
				slips += oneIf(slices.Contains(f.appendSlips(nil, p), r.problems[(i+1)%size].answer))
			}
		}
		if share := slips / float64(rings*size); share < least {
			t.Errorf("%s: %.2f of the neighbours are slips, want %.2f", f.skill(settings{}), share, least)
		}
	}
}

// checkShares fails unless every first-level sum was asked between half and twice its even share.
func checkShares(t *testing.T, asked map[problem]int, dealt int) {
	t.Helper()
	even := dealt / smallPairs.size()
	for p := range smallPairs.all() {
		if asked[p] < even/2 || asked[p] > 2*even {
			t.Errorf("%s came %d times, and its share is %d", smallPairs.write(p.settings).Text, asked[p], even)
		}
	}
}

func TestEachFirstLevelSumComesBetweenHalfAndTwiceItsShare(t *testing.T) {
	const dealt = 30000
	t.Run("from one deck", func(t *testing.T) {
		deck := NewDeck(Pairs, rand.New(rand.NewPCG(8, 8)))
		asked := map[problem]int{}
		for range dealt {
			p, _ := deck.deal(2, 2)
			asked[p]++
		}
		checkShares(t, asked, dealt)
	})
	t.Run("in runs of 25, as the chips grow", func(t *testing.T) {
		rng := rand.New(rand.NewPCG(9, 9))
		asked := map[problem]int{}
		for range dealt / 25 {
			deck, chips := NewDeck(Pairs, rng), 2
			for range 25 {
				p, _ := deck.deal(chips, chips)
				asked[p]++
				chips += rng.IntN(2)
			}
		}
		checkShares(t, asked, dealt)
	})
}

// Each problem of a ring is as likely to be asked, so rings show the shares in a 26th of the time.
func TestEveryProblemComesAboutAsOftenAsAnother(t *testing.T) {
	const even = 40
	for _, f := range allFamilies()[1:] {
		r := ring{family: f, rng: rand.New(rand.NewPCG(10, 10))}
		all := slices.Collect(f.all())
		held := map[problem]int{}
		for range even * len(all) / MostChoices {
			r.fill(MostChoices)
			for _, p := range r.problems {
				held[p]++
			}
		}
		for _, p := range all {
			// An answer that many problems share can still have only one place in a ring.
			if held[p] < even/10 || held[p] > 3*even {
				t.Errorf("%s came %d times, and its share is %d", f.write(p.settings).Text, held[p], even)
			}
		}
	}
}

// A guesser picks a choice's index without reading the question.
type guesser func(values []float64) int

func lowest(cost func(v float64, all []float64) float64) guesser {
	return func(values []float64) int {
		costs := make([]float64, len(values))
		for i, v := range values {
			costs[i] = cost(v, values)
		}
		return slices.Index(costs, slices.Min(costs))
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
	"zero":      lowest(func(v float64, _ []float64) float64 { return oneIf(v != 0) }),
	"not zero":  lowest(func(v float64, _ []float64) float64 { return oneIf(v == 0) }),
	"one digit": lowest(func(v float64, _ []float64) float64 { return oneIf(v < 1 || v > 9) }),
	"loneliest": lowest(func(v float64, all []float64) float64 {
		return sumOver(all, func(w float64) float64 { return oneIf(math.Abs(v-w) <= 2) })
	}),
	"positive": lowest(func(v float64, _ []float64) float64 { return oneIf(v < 0) }),
	"even":     lowest(func(v float64, _ []float64) float64 { return math.Abs(math.Mod(v, 2)) }),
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

// offer is the values on the chips, and which of them is right.
type offer struct {
	values []float64
	right  int
}

func dealOffers(t *testing.T, level Level, count, dealt int, rng *rand.Rand) []offer {
	t.Helper()
	deck := NewDeck(level, rng)
	offers := make([]offer, dealt)
	for i := range offers {
		q := deck.Next(count)
		choices := q.Choices(count, rng)
		offers[i].right = slices.Index(choices, q.Answer)
		for _, choice := range choices {
			offers[i].values = append(offers[i].values, evaluate(t, choice.Formula, 0))
		}
	}
	return offers
}

// learnedGuessers have watched other games, and know how often each value is shown and is right.
func learnedGuessers(watched []offer) map[string]guesser {
	shown, right := map[float64]float64{}, map[float64]float64{}
	for _, o := range watched {
		right[o.values[o.right]]++
		for _, v := range o.values {
			shown[v]++
		}
	}
	return map[string]guesser{
		"commonest answer": lowest(func(v float64, _ []float64) float64 { return -right[v] }),
		"rarest answer":    lowest(func(v float64, _ []float64) float64 { return right[v] }),
		"best odds":        lowest(func(v float64, _ []float64) float64 { return -right[v] / (shown[v] + 10) }),
	}
}

func checkChance(t *testing.T, offers []offer, name string, guess guesser) {
	t.Helper()
	won := 0.0
	for _, o := range offers {
		won += oneIf(guess(o.values) == o.right)
	}
	count, dealt := len(offers[0].values), float64(len(offers))
	chance := 1 / float64(count)
	if math.Abs(won-dealt*chance) > 4*math.Sqrt(dealt*chance*(1-chance)) {
		t.Errorf("%d choices: %q wins %.3f, chance is %.3f", count, name, won/dealt, chance)
	}
}

func TestGuessingDoesNoBetterOrWorseThanChance(t *testing.T) {
	const dealt, watched = 1500, 500
	for level := range LevelCount {
		t.Run(fmt.Sprint("level ", level), func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(4, uint64(level)))
			counts := []int{2, 3, 5, 12, MostChoices}
			if level == Pairs {
				counts = append(counts, smallRing+1, 19)
			}
			for _, count := range counts {
				offers := dealOffers(t, level, count, watched+dealt, rng)
				all := learnedGuessers(offers[:watched])
				maps.Copy(all, guessers)
				for name, guess := range all {
					checkChance(t, offers[watched:], name, guess)
				}
			}
		})
	}
}

// 0 is where even shares and fair guessing pull apart, so it gets a sharper test.
func TestZeroIsRightNoMoreOftenThanAnyOtherChip(t *testing.T) {
	offers := dealOffers(t, Pairs, MostChoices, 8000, rand.New(rand.NewPCG(11, 11)))
	checkChance(t, offers, "zero", guessers["zero"])
}

// With two chips there are few enough pairs to test the best guess that the values allow: in no
// pair is one value right more often than the other.
func TestNoPairOfValuesFavoursEither(t *testing.T) {
	rightAgainst := map[[2]float64]float64{}
	for _, o := range dealOffers(t, Pairs, 2, 20000, rand.New(rand.NewPCG(12, 12))) {
		rightAgainst[[2]float64{o.values[o.right], o.values[1-o.right]}]++
	}
	// Among hundreds of pairs some will be lopsided by luck, so they are judged together.
	chiSquared, pairs := 0.0, 0.0
	for pair, wins := range rightAgainst {
		losses := rightAgainst[[2]float64{pair[1], pair[0]}]
		if pair[0] < pair[1] || losses == 0 {
			chiSquared += (wins - losses) * (wins - losses) / (wins + losses)
			pairs++
		}
	}
	if chiSquared > pairs+4*math.Sqrt(2*pairs) {
		t.Errorf("χ² is %.0f over %.0f pairs", chiSquared, pairs)
	}
}

func TestEveryOperationIsAskedOftenAndNothingTwiceRunning(t *testing.T) {
	const dealt = 600
	for level := range LevelCount {
		deck, asked := NewDeck(level, rand.New(rand.NewPCG(5, 5))), make([]string, dealt)
		for i := range asked {
			asked[i] = deck.Next(2).Prompt.Plain()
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
	for level := range LevelCount {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			deck := NewDeck(level, rand.New(rand.NewPCG(6, 6)))
			for b.Loop() {
				deck.Next(MostChoices)
			}
		})
	}
}

func BenchmarkFirstQuestion(b *testing.B) {
	rng := rand.New(rand.NewPCG(6, 6))
	for b.Loop() {
		NewDeck(Pairs, rng).Next(2)
	}
}
