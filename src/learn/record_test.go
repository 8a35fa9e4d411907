package learn

import (
	"math/rand/v2"
	"slices"
	"testing"

	"compuclick/src/quiz/bank"
)

const fact bank.Fact = "maths/7×8"

func (r *Record) answer(f bank.Fact, day, choices int, outcome Outcome) {
	r.Add(&Answer{When: Instant(Span(day) * Day), Fact: f, Choices: choices, Took: 6 * Second, Outcome: outcome})
}

func TestAFactIsKnownAfterRightAnswersOnSeparateDays(t *testing.T) {
	for choices, days := range map[int]int{0: 2, 4: 3, 2: 4} {
		var r Record
		for day := range days {
			if r.Card(fact).State() == Known {
				t.Errorf("known after %d days of picking one in %d", day, choices)
			}
			r.answer(fact, day, choices, Right)
		}
		if card := r.Card(fact); card.State() != Known || card.IsDue(Instant(Span(days)*Day)) || !card.IsDue(Instant(Span(days+2)*Day)) || r.Known != 1 {
			t.Errorf("one in %d: %+v", choices, card)
		}
	}
}

func TestCrammingMakesNothingKnown(t *testing.T) {
	var r Record
	for range 50 {
		r.answer(fact, 1, 4, Right)
	}
	if r.Card(fact).State() != Shaky {
		t.Errorf("%+v", r.Card(fact))
	}
}

func TestOnlyAWrongAnswerCountsAgainstAFact(t *testing.T) {
	var r Record
	r.answer(fact, 0, 0, Right)
	r.answer(fact, 1, 0, Right)
	known := r.Card(fact)
	r.answer(fact, 2, 4, TimeOut)
	r.answer(fact, 2, 4, Stray)
	if r.answer("maths/1+1", 2, 4, TimeOut); r.Card(fact) != known || len(r.Cards) != 1 || r.Answers != 2 {
		t.Errorf("%+v", r)
	}
	r.answer(fact, 3, 4, Wrong)
	if want := []Tally{{0, 1, 1, 0}, {1, 1, 1, 1}, {3, 1, 0, 0}}; !r.Card(fact).IsDue(Instant(3*Day)) || !slices.Equal(r.Days, want) || r.Grid(bank.Times)[6][7] != Shaky {
		t.Errorf("%+v", r)
	}
}

func TestAClockThatWasFarAheadFreezesNothing(t *testing.T) {
	var r Record
	r.answer(fact, 9000, 0, Right)
	if !r.Card(fact).IsDue(Instant(Day)) {
		t.Error("it will not be due for 24 years")
	}
	if r.answer(fact, 1, 0, Right); r.Card(fact).State() != Known {
		t.Errorf("%+v", r.Card(fact))
	}
}

func tables() (items []bank.Item) {
	for i := range GridSize * GridSize {
		items = append(items, bank.FactOf(bank.Times, i/GridSize+1, i%GridSize+1).Item(false))
	}
	return items
}

func TestARoundMixesDueWeakAndNewAndBringsAMissBack(t *testing.T) {
	var r Record
	topic := tables()
	for i, item := range topic[:60] {
		r.answer(item.Fact, 0, 0, Right)
		if i < 6 {
			r.answer(item.Fact, 1, 0, Wrong)
		} else if i >= 12 {
			r.answer(item.Fact, 1, 0, Right)
		}
	}
	round, kinds := r.NewRound(topic, Instant(2*Day), rand.New(rand.NewPCG(1, 1))), [4]int{}
	for _, item := range round.Items {
		switch card := r.Card(item.Fact); {
		case card.Wrongs > 0:
			kinds[0]++
		case card.State() == New:
			kinds[2]++
		case card.State() == Shaky:
			kinds[1]++
		default:
			kinds[3]++
		}
	}
	missed := round.Items[0].Fact
	if round.Advance(true); kinds != [4]int{6, 6, 8, 0} || round.Items[1+retryGap].Fact != missed {
		t.Errorf("missed, due, new and resting: %v", kinds)
	}
	for !round.Over() {
		round.Advance(true)
	}
	if round.At != longestRound {
		t.Errorf("a round of misses lasted %d", round.At)
	}
}
