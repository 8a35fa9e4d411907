package bank

import (
	"go/token"
	"go/types"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func deckOf(year Year, memory Memory) *Deck {
	return NewDeck(Options{Year: year}, memory, rand.New(rand.NewPCG(1, 1)), rand.New(rand.NewPCG(2, 2)))
}

func TestNoQuestionComesAgainUntilTheRestHaveBeenAsked(t *testing.T) {
	for _, subject := range []Subject{Chinese, English, Maths, Social} {
		deck, all := deckOf(2, Memory{}), len(Items(subject, Options{Year: 2}))
		for range 2 {
			seen := map[Fact]bool{}
			for i := range all {
				if i == all/2 {
					deck = deckOf(2, deck.Memory) // as after a save
				}
				seen[deck.Next(subject).Fact] = true
			}
			if len(seen) != all {
				t.Errorf("%s: %d different facts in a round of %d", subject, len(seen), all)
			}
		}
	}
}

func TestAMissComesBackSoonAndLeavesTheOrderAlone(t *testing.T) {
	careful, careless := deckOf(3, Memory{}), deckOf(3, Memory{})
	missed := careless.Next(Maths).Fact
	careless.Miss(missed)
	want, got := []Fact{careful.Next(Maths).Fact}, []Fact{missed}
	for range 8 {
		want, got = append(want, careful.Next(Maths).Fact), append(got, careless.Next(Maths).Fact)
	}
	if want = slices.Insert(want, reviewGap+1, missed)[:len(got)]; !slices.Equal(got, want) {
		t.Errorf("asked %q, want %q", got, want)
	}
}

func TestSumsAreExactNeverNegativeAndCannotBeGuessedBySize(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for year := FirstYear; year <= LastYear; year++ {
		var ranks [WrongAnswers + 1]int
		items := Items(Maths, Options{Year: year})
		for _, item := range slices.Repeat(items, 8) {
			q := item.Pose(rng)
			exact, err := types.Eval(token.NewFileSet(), nil, token.NoPos, strings.NewReplacer("×", "*", "−", "-", "÷", "*1.0/").Replace(q.Prompt))
			if err != nil || exact.Value.String() != q.Answer || strings.Contains(q.Answer+strings.Join(q.Wrong[:], ""), "-") {
				t.Fatalf("%+v: the answer is %v (%v)", q, exact.Value, err)
			}
			answer, _ := strconv.Atoi(q.Answer)
			ranks[len(slices.DeleteFunc(q.Wrong[:], func(w string) bool { n, _ := strconv.Atoi(w); return n > answer }))]++
		}
		if best := slices.Max(ranks[:]); best*100 > len(items)*8*31 {
			t.Errorf("year %d: the answer's rank by size is %v", year, ranks)
		}
	}
}
